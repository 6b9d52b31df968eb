package disk

import (
	"regexp"

	"perceptronlab/sim/run"
)

// Kind is a sort of file that this program writes. A file is replaced only by one of its own kind.
type Kind string

// The kinds. The tables are named as package runfile names them, and the pictures by their endings.
const (
	Other   Kind = "" // anything else, which is never replaced
	Run     Kind = "run"
	PNG     Kind = "png"
	SVG     Kind = "svg"
	GIF     Kind = "gif"
	Points  Kind = "points"
	Updates Kind = "updates"
	History Kind = "history"
	Weights Kind = "weights"
	Repeats Kind = "repeats"
	Program Kind = "program"
)

// headBytes is how much of a file tells its kind: enough for the widest table's header.
const headBytes = 1 << 18

// An exported table of points has every name in quotes, unless it is a number.
const (
	quoted = `"([^"]|"")*"`
	number = `[-+.0-9eE]+`
	header = `(` + number + `,)*` + quoted + `(,(` + quoted + `|` + number + `))*\n`
)

var openings = map[Kind]string{
	PNG:     `.PNG\r\n`,
	SVG:     `<svg `,
	GIF:     `GIF8[79]a`,
	Points:  `\x{feff}?` + header + `(` + number + `,|$)`,
	Updates: `update,point,`,
	History: `update,visits,`,
	Weights: `\{"(W|b|alpha)":`,
	Repeats: `run,seed,verdict,`,
	Program: `(#|//) .*Perceptron Lab`,
}

// kindOf tells a file's kind by how it starts, since its name can be anything.
func kindOf(data []byte) Kind {
	head := data[:min(len(data), headBytes)]
	if run.IsSaved(head) {
		return Run
	}
	for kind, opening := range openings {
		if regexp.MustCompile("^" + opening).Match(head) {
			return kind
		}
	}
	return Other
}
