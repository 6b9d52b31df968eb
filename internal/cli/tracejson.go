package cli

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"slices"

	"perceptronlab/sim/run"
)

// alphaBlock is how many α are turned into text together.
const alphaBlock = 64

// rowEncoder writes the rows of a trace as JSON. Nearly all of a row is α, of which an update changes
// few, so it keeps their text.
type rowEncoder struct {
	alpha  []float64
	blocks [][]byte
}

func (e *rowEncoder) write(out io.Writer, row run.TraceRow) {
	e.update(row.Alpha)
	row.Alpha = make([]float64, min(1, len(row.Alpha))) // holds the place
	text, _ := json.Marshal(row)                        // its numbers are finite
	if before, after, found := bytes.Cut(text, []byte(`"alpha":[0]`)); found {
		text = slices.Concat(before, []byte(`"alpha":[`), bytes.Join(e.blocks, []byte(",")), []byte("]"), after)
	}
	_, _ = out.Write(text) // the pace notices a failure
}

func (e *rowEncoder) update(alpha []float64) {
	resized := len(alpha) != len(e.alpha)
	if resized {
		e.blocks = make([][]byte, (len(alpha)+alphaBlock-1)/alphaBlock)
	}
	sameBits := func(a, b float64) bool { return math.Float64bits(a) == math.Float64bits(b) }
	for k := range e.blocks {
		from, to := k*alphaBlock, min((k+1)*alphaBlock, len(alpha))
		if resized || !slices.EqualFunc(alpha[from:to], e.alpha[from:to], sameBits) {
			list, _ := json.Marshal(alpha[from:to])
			e.blocks[k] = list[1 : len(list)-1]
		}
	}
	e.alpha = append(e.alpha[:0], alpha...)
}
