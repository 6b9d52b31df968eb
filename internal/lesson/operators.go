package lesson

import (
	"math"
	"slices"

	"perceptronlab/internal/marking"
	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/problem"
)

type operator struct {
	rank  int // a higher one binds more tightly
	apply func(a, b vector) (vector, error)
}

var operators = map[string]operator{
	"or":  {1, func(a, b vector) (vector, error) { return truth(isTrue(a) || isTrue(b)), nil }},
	"and": {2, func(a, b vector) (vector, error) { return truth(isTrue(a) && isTrue(b)), nil }},
	"=":   comparison(marking.Equal),
	"~":   comparison(marking.Right),
	"<":   comparison(func(a, b float64) bool { return a < b && !marking.Equal(a, b) }),
	">":   comparison(func(a, b float64) bool { return a > b && !marking.Equal(a, b) }),
	"<=":  comparison(func(a, b float64) bool { return a < b || marking.Equal(a, b) }),
	">=":  comparison(func(a, b float64) bool { return a > b || marking.Equal(a, b) }),
	"!=": {3, func(a, b vector) (vector, error) {
		same, err := comparison(marking.Equal).apply(a, b)
		return truth(!isTrue(same)), err
	}},
	"+": arithmetic(4, func(a, b float64) float64 { return a + b }),
	"-": arithmetic(4, func(a, b float64) float64 { return a - b }),
	"*": arithmetic(5, func(a, b float64) float64 { return a * b }),
	"/": arithmetic(5, func(a, b float64) float64 { return a / b }),
	"^": arithmetic(6, math.Pow),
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
func arithmetic(rank int, f func(a, b float64) float64) operator {
	return operator{rank, func(a, b vector) (vector, error) {
		if len(a) != len(b) && min(len(a), len(b)) != 1 {
			return nil, problem.New("lesson.lengths", "first", len(a), "second", len(b))
		}
		result := make(vector, max(len(a), len(b)))
		for i := range result {
			result[i] = f(a[i%len(a)], b[i%len(b)])
		}
		return result, nil
	}}
}

// comparison is true when it is so of every pair of numbers.
func comparison(f func(a, b float64) bool) operator {
	pairwise := arithmetic(0, func(a, b float64) float64 { return truth(f(a, b))[0] })
	return operator{3, func(a, b vector) (vector, error) {
		v, err := pairwise.apply(a, b)
		return truth(isTrue(v)), err
	}}
}

func each(f func(float64) float64) func(vector) vector {
	return func(v vector) vector {
		for i, x := range v {
			v[i] = f(x)
		}
		return v
	}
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
