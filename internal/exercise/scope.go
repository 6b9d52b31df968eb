package exercise

import (
	"math"
	"slices"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// scope is the value of each name, as it stands between two lines.
type scope map[string]numpy.Array

var functions = map[string]numpy.Func{"sigmoid": numpy.Elementwise("sigmoid", sim.Probability)}

// value evaluates an expression. Each is bounded, so the pace is asked only between them.
func (s scope) value(e *numpy.Expr, pace sim.Pace) (numpy.Array, error) {
	if !pace.Continue(0) {
		return numpy.Array{}, sim.ErrStopped
	}
	return e.Eval(numpy.Env{Values: s, Funcs: functions})
}

// reaches reports whether a line's condition, if it has one, holds.
func (s scope) reaches(l *Line) (bool, error) {
	if l.If == "" {
		return true, nil
	}
	condition := s[l.If]
	if len(condition.Data) != 1 {
		return false, problem.New("exercise.condition", "name", l.If, "shape", numpy.ShapeText(condition.Shape))
	}
	return condition.Data[0] != 0, nil
}

// run carries out a line, with e as its right-hand side.
func (s scope) run(l *Line, e *numpy.Expr, pace sim.Pace) error {
	if reached, err := s.reaches(l); !reached {
		return err
	}
	v, err := s.value(e, pace)
	if err != nil {
		return err
	}
	if l.At == "" {
		s[l.Name] = v
		return nil
	}
	if len(v.Shape) > 0 {
		return problem.New("exercise.one-number", "name", l.Target(), "shape", numpy.ShapeText(v.Shape))
	}
	s[l.Name] = with(s[l.Name], int(s[l.At].Data[0]), v.Data[0])
	return nil
}

// with returns a copy of a that has x as its k-th number.
func with(a numpy.Array, k int, x float64) numpy.Array {
	a.Data = slices.Clone(a.Data)
	a.Data[k] = x
	return a
}

func finite(a numpy.Array) bool {
	return !slices.ContainsFunc(a.Data, func(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) })
}

// fits reports whether a shape will do for the wanted one. A row may lack its leading 1, as a sum
// without keepdims does.
func fits(shape, want []int) bool {
	for len(want) > len(shape) && want[0] == 1 {
		want = want[1:]
	}
	return slices.Equal(shape, want)
}

// differs returns the place of the first number that is not as wanted, or −1. The tolerance allows
// for the small number that people add inside a logarithm.
func differs(got, want numpy.Array) int {
	for k, x := range want.Data {
		if !(math.Abs(got.Data[k]-x) <= 1e-4*(1+math.Abs(x))) {
			return k
		}
	}
	return -1
}

func agrees(got, want numpy.Array) bool { return fits(got.Shape, want.Shape) && differs(got, want) < 0 }
