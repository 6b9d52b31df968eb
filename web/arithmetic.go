package web

import (
	"fmt"

	"perceptronlab/sim/run"
)

// knownAnswers are short runs through the vector kernels, with the checksum that each has everywhere.
var knownAnswers = []struct{ link, checksum string }{
	{"data=moons&hidden=8,4,2", "3e01ff6179eefd11"},
	{"data=three&hidden=5,13&batch=7&activation=relu&optimizer=adam&rate=0.01&l2=0.01", "e415667aa546d21d"},
	{"data=circle&hidden=20&activation=sigmoid&optimizer=momentum", "0d9091a7fbdb67c5"},
}

// checkArithmetic finds a browser that accepts vector instructions and then gets them wrong, as
// Safari did in iOS 16.
func checkArithmetic() error {
	for _, known := range knownAnswers {
		script, err := run.Parse("model=mlp&points=40&step=30&"+known.link, nil)
		if err != nil {
			return err
		}
		r, err := run.Open(script, nil)
		if err != nil {
			return err
		}
		if got := r.Checksum(); got != known.checksum {
			return fmt.Errorf("%s: checksum %s, not %s", known.link, got, known.checksum)
		}
	}
	return nil
}
