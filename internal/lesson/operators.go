package lesson

import (
	"math"
	"slices"

	"perceptronlab/internal/marking"
	"perceptronlab/internal/numpy"
	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/problem"
)

// ranks say how tightly each operator binds.
var ranks = map[string]int{
	"or": 1, "and": 2, "=": 3, "~": 3, "<": 3, ">": 3, "<=": 3, ">=": 3, "!=": 3, "+": 4, "-": 4, "*": 5, "/": 5, "^": 6,
}

type operator func(a, b vector) (vector, error)

// operators differ from NumPy's in that a comparison forgives rounding, and gives one answer for a whole vector.
var operators = map[string]operator{
	"or":  func(a, b vector) (vector, error) { return truth(isTrue(a) || isTrue(b)), nil },
	"and": func(a, b vector) (vector, error) { return truth(isTrue(a) && isTrue(b)), nil },
	"=":   comparison(marking.Equal),
	"~":   comparison(marking.Right),
	"<":   comparison(func(a, b float64) bool { return a < b && !marking.Equal(a, b) }),
	">":   comparison(func(a, b float64) bool { return a > b && !marking.Equal(a, b) }),
	"<=":  comparison(func(a, b float64) bool { return a < b || marking.Equal(a, b) }),
	">=":  comparison(func(a, b float64) bool { return a > b || marking.Equal(a, b) }),
	"!=": func(a, b vector) (vector, error) {
		same, err := comparison(marking.Equal)(a, b)
		return truth(!isTrue(same)), err
	},
	"+": arithmetic(func(a, b float64) float64 { return a + b }),
	"-": arithmetic(func(a, b float64) float64 { return a - b }),
	"*": arithmetic(func(a, b float64) float64 { return a * b }),
	"/": arithmetic(func(a, b float64) float64 { return a / b }),
	"^": arithmetic(math.Pow),
}

// functions work on all their arguments joined into one vector.
var functions = map[string]func(vector) vector{
	"abs":  each(math.Abs),
	"sum":  func(v vector) vector { return vector{sum(v)} },
	"norm": func(v vector) vector { return vector{sim.Plane{W: v}.Norm()} },
	"min":  func(v vector) vector { return vector{slices.Min(v)} },
	"max":  func(v vector) vector { return vector{slices.Max(v)} },

	"perceptron_loss": each(marginloss.Perceptron.At),
	"hinge_loss":      each(marginloss.Hinge.At),
	"logistic_loss":   each(marginloss.Logistic.At),
}

// arithmetic works number by number. A lone number goes with each of a vector's.
func arithmetic(f func(a, b float64) float64) operator {
	return func(a, b vector) (vector, error) {
		result, err := numpy.Zip(numpy.Vector(a...), numpy.Vector(b...), f)
		if err != nil {
			return nil, problem.New("lesson.lengths", "first", len(a), "second", len(b))
		}
		return result.Data, nil
	}
}

// comparison is true when it is so of every pair of numbers.
func comparison(f func(a, b float64) bool) operator {
	pairwise := arithmetic(func(a, b float64) float64 { return truth(f(a, b))[0] })
	return func(a, b vector) (vector, error) {
		v, err := pairwise(a, b)
		return truth(isTrue(v)), err
	}
}

func each(f func(float64) float64) func(vector) vector {
	return func(v vector) vector { return numpy.Vector(v...).Map(f).Data }
}

func sum(v vector) (total float64) {
	for _, x := range v {
		total += x
	}
	return total
}

func truth(b bool) vector {
	if b {
		return vector{1}
	}
	return vector{0}
}

func isTrue(v vector) bool { return !slices.Contains(v, 0) }

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }
