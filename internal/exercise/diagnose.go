package exercise

import (
	"errors"
	"strconv"
	"strings"

	"perceptronlab/internal/numpy"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

// mostRepairs bounds the search for a cause. It covers every slip in a line of some 25 parts.
const mostRepairs = 1000

// diagnose says why a line is wrong: as the file foresaw, or by the one change that would put it
// right, or else by what it gives.
func (h *hearing) diagnose(e *numpy.Expr) Mark {
	at, got, err := h.failure(e)
	if at < 0 { // only a stop made it fail
		return Mark{}
	}
	if edge := h.trials[at].edge; edge != nil {
		return Mark{cause: edge.cause}
	}
	for _, m := range h.line.mistakes {
		if h.alike(e, m.line) {
			return Mark{cause: m.cause}
		}
	}
	tried := 0
	for repaired, cause := range h.repairs(e) {
		if tried++; tried > mostRepairs || h.stopped {
			break
		}
		if h.passes(repaired) {
			return Mark{fault: cause}
		}
	}
	return Mark{fault: h.describe(got, err, h.trials[at])}
}

// describe says how what a line gave falls short in a trial.
func (h *hearing) describe(got numpy.Array, err error, t trial) error {
	s := t.before()
	switch fault, _ := errors.AsType[*numpy.Error](err); {
	case fault != nil && fault.Fault == numpy.Mismatch:
		var sizes []string
		for _, name := range h.sizes {
			sizes = append(sizes, name+" = "+strconv.Itoa(s.size(name)))
		}
		return problem.New("exercise.with-sizes", "cause", err, "sizes", strings.Join(sizes, ", "))
	case fault != nil && fault.Fault == numpy.Unknown:
		return problem.New("exercise.with-names", "cause", err, "names", strings.Join(h.Names(h.line), ", "))
	case err != nil:
		return err
	case !fits(got.Shape, t.want.Shape):
		return problem.New("exercise.shape", "got", h.shapeWords(got, s), "want", h.shapeWords(t.want, s))
	case !finite(got):
		return problem.New("exercise.not-finite")
	}
	k := differs(got, t.want)
	key := "exercise.value"
	if h.line.by != "" {
		key = "exercise.value.gradient"
	}
	return problem.New(key, "got", locale.Digits(got.Data[k], 6), "want", locale.Digits(t.want.Data[k], 6))
}

func (h *hearing) shapeWords(a numpy.Array, s scope) error {
	if len(a.Shape) == 0 {
		return problem.New("exercise.shape.number")
	}
	return problem.New("exercise.shape.array", "shape", h.spell(a.Shape, s))
}
