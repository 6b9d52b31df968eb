// Package runfile writes a run out as text: tables as CSV, weights as JSON, and programs that
// repeat its training in Python, NumPy, PyTorch or Go.
package runfile

import (
	"bufio"
	"bytes"
	"io"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Kind is something to write.
type Kind struct {
	Name string // as --as spells it
	File string // a name to save it under

	write func(out *bufio.Writer, r *run.Run, lang string, pace sim.Pace) error
}

// The kinds that are data.
var (
	Points  = Kind{"points", "points.csv", writePoints}
	Updates = Kind{"updates", "updates.csv", writeUpdates}
	History = Kind{"history", "history.csv", writeHistory}
	Weights = Kind{"weights", "weights.json", writeWeights}
	Repeats = Kind{"repeats", "repeats.csv", writeRepeats}
)

// The kinds that are programs. No file is named after a library that it imports.
var (
	Python  = Kind{"python", "train.py", python("python", "").write}
	NumPy   = Kind{"numpy", "train_numpy.py", python("numpy", "np").write}
	PyTorch = Kind{"pytorch", "train_pytorch.py", python("pytorch", "torch").write}
	Go      = Kind{"go", "train.go", golang.write}
)

// Tables returns the kinds that are data.
func Tables() []Kind { return []Kind{Points, Updates, History, Weights, Repeats} }

// Programs returns the kinds that are programs.
func Programs() []Kind { return []Kind{Python, NumPy, PyTorch, Go} }

// Write writes the run up to its current step, and leaves the run as it is. A program's comments are
// in lang, "en" or "zh". A refusal comes before anything is written.
func (k Kind) Write(w io.Writer, r *run.Run, lang string, pace sim.Pace) error {
	out := bufio.NewWriter(w)
	if err := k.write(out, r, lang, pace); err != nil {
		return err
	}
	return out.Flush()
}

// Bytes returns what Write writes.
func (k Kind) Bytes(r *run.Run, lang string, pace sim.Pace) ([]byte, error) {
	var text bytes.Buffer
	err := k.Write(&text, r, lang, pace)
	return text.Bytes(), err
}

// eachRow visits n rows of so many numbers, and keeps pace.
func eachRow(n, numbers int, pace sim.Pace, visit func(i int)) error {
	const writingCost = 25 // of a number, against copying it
	return pace.EachRow(n, writingCost*numbers, visit)
}
