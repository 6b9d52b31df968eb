package exercise

import (
	"math/rand/v2"
	"strconv"

	"perceptronlab/internal/numpy"
)

// kind is what a given value holds.
type kind string

const (
	weights  kind = "weights"
	fraction kind = "fraction"
	uniform  kind = "uniform" // drawn afresh at each step
	index    kind = "index"   // of the point whose turn it is
	step     kind = "step"    // from 1

	points       kind = "points"
	pointsAndOne kind = "points-and-1" // with a last column of ones
	bits         kind = "bits"         // points that are judged on 0s and 1s

	labels kind = "labels" // 0 and 1
	signs  kind = "signs"  // −1 and +1
	oneHot kind = "one-hot"
)

var kinds = []string{
	string(weights), string(fraction), string(uniform), string(index), string(step),
	string(points), string(pointsAndOne), string(bits), string(labels), string(signs), string(oneHot),
}

func (k kind) isPoints() bool { return k == points || k == pointsAndOne || k == bits }
func (k kind) isLabels() bool { return k == labels || k == signs || k == oneHot }

// rows is the size that counts the points.
const rows = "n"

func sizesScope(sizes map[string]int) scope {
	s := scope{}
	for name, size := range sizes {
		s[name] = numpy.Integer(size)
	}
	return s
}

func (s scope) size(name string) int {
	if size, err := strconv.Atoi(name); err == nil {
		return size
	}
	return int(s[name].Data[0])
}

// fill returns the given's shape under the scope's sizes, filled row by row with what at gives.
func (g *Given) fill(s scope, at func(row, column int) float64) numpy.Array {
	if g.Shape == nil {
		return numpy.Number(at(0, 0))
	}
	var shape []int
	count := 1
	for _, name := range g.Shape {
		shape = append(shape, s.size(name))
		count *= s.size(name)
	}
	data, width := make([]float64, count), count/shape[0]
	for k := range data {
		data[k] = at(k/width, k%width)
	}
	return numpy.New(data, shape...)
}

// between returns a number from −1 to 1 that is never 0. It has so few bits that sums and products
// of such numbers are exact, so an edge case's score of 0 is 0 in any order of adding.
func between(r *rand.Rand) float64 { return float64(2*r.IntN(1024)-1023) / 1024 }

// draw returns a random value for a trial.
func (g *Given) draw(s scope, r *rand.Rand) numpy.Array {
	switch g.kind {
	case index:
		return numpy.Integer(r.IntN(s.size(rows)))
	case step:
		return numpy.Integer(2 + r.IntN(4))
	case oneHot:
		first := r.IntN(s.size(g.Shape[1]))
		return g.fill(s, func(row, column int) float64 { return truth((first+row)%s.size(g.Shape[1]) == column) })
	}
	return g.fill(s, func(int, int) float64 {
		switch g.kind {
		case bits, labels:
			return float64(r.IntN(2))
		case signs:
			return float64(2*r.IntN(2) - 1)
		case fraction:
			return 0.5 + float64(0.4*between(r))
		case uniform:
			return r.Float64()
		}
		return between(r)
	})
}

// initial returns the value with which training starts.
func (ex *Exercise) initial(g *Given, s scope, r *rand.Rand) numpy.Array {
	return g.fill(s, func(row, column int) float64 {
		switch {
		case g.kind.isPoints():
			return feature(ex.Points.Row(row), column)
		case g.kind == oneHot:
			return truth(ex.Points.Class(row) == column)
		case g.kind == labels:
			return truth(ex.sign(row) > 0)
		case g.kind == signs:
			return ex.sign(row)
		case g.kind == weights && g.start != 0:
			return g.start * between(r)
		}
		return g.start
	})
}

// feature returns a point's feature or, past the last, 1.
func feature(x []float64, j int) float64 {
	if j < len(x) {
		return x[j]
	}
	return 1
}

func (ex *Exercise) sign(point int) float64 {
	return 2*truth(ex.Points.Class(point) == ex.Points.Positive) - 1
}

func truth(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}
