package ink_test

import (
	"math"
	"math/rand/v2"

	"perceptronlab/sim/ink"
)

// A pen stroke is a list of curves, each through its points x, y, x, y…, with a corner between two curves.
type (
	curve  []float64
	stroke []curve
)

// hands holds some ways to write each digit, in a box 10 high and about 6 wide.
var hands = [10][][]stroke{
	{{{{3, 0, 0.6, 2, 0, 5.5, 1, 9, 3, 10, 5.2, 8.6, 6, 4.5, 5.2, 1, 3, 0}}}, {{{4, 0.4, 2, 0.3, 0.2, 4, 0.6, 8.6, 3, 10, 5.6, 7.5, 5.8, 3, 3.4, 0.6}}}},
	{{{{3, 0, 3, 10}}}, {{{3.3, 0, 3, 5, 2.8, 10}}}, {{{1.6, 1.8, 3, 0}, {3, 0, 3, 10}}}},
	{
		{{{0.3, 2.2, 1.5, 0.4, 3.6, 0, 5.4, 1.8, 4.6, 5, 0, 10}, {0, 10, 6.4, 9.8}}},
		{{{0.8, 1.5, 3, 0, 5, 1.8, 4.2, 6.4, 1.4, 9.8, 0, 8.8, 1.6, 7.4, 4.2, 8.6, 6.8, 9.8}}},
	},
	{
		{{{0.4, 1.2, 2.8, 0, 5.2, 1.4, 4.6, 3.8, 2.2, 4.8}, {2.2, 4.8, 5, 5.4, 6, 7.8, 3.6, 10, 0, 9}}},
		{{{0.5, 0, 5.5, 0}, {5.5, 0, 2.2, 4.2}, {2.2, 4.2, 5, 4.8, 5.8, 7.6, 3.4, 10, 0, 9}}},
	},
	{
		{{{1, 0, 0, 5.6}, {0, 5.6, 6.4, 5.4}}, {{5, 0, 4.8, 10}}},
		{{{4.4, 0, 0, 6.6}, {0, 6.6, 6.8, 6.6}}, {{4.6, 0, 4.6, 10}}},
		{{{0.6, 0.4, 0.2, 4, 2, 5.4, 5.2, 4.6}}, {{5.4, 0, 5, 10}}},
	},
	{
		{{{5.8, 0, 1.2, 0}, {1.2, 0, 0.6, 4.4}, {0.6, 4.4, 3.4, 3.9, 5.8, 6, 5, 9, 2.4, 10, 0, 8.8}}},
		{{{1.4, 0.6, 0.8, 4.4}, {0.8, 4.4, 3.6, 4.4, 5.2, 7, 3.2, 10, 0, 9}}, {{1.4, 0.8, 6.6, 0}}},
	},
	{
		{{{4.8, 0, 2, 1.8, 0.2, 6, 1, 9.3, 3.4, 10, 5.8, 7.8, 4.6, 5.2, 2.2, 5.4, 0.4, 7.2}}},
		{{{3.6, 0, 1, 3.4, 0.2, 7.6, 2.4, 10, 5.4, 8.4, 5.4, 5.8, 3.2, 6.2, 2, 9.4}}},
	},
	{
		{{{0, 0, 6, 0}, {6, 0, 2.2, 10}}}, {{{0, 1.8, 0.2, 0.2}, {0.2, 0.2, 6, 0}, {6, 0, 4.4, 5, 3.4, 10}}},
		{{{0, 0, 6, 0}, {6, 0, 2.6, 10}}, {{1.8, 5.2, 6.4, 5}}},
	},
	{
		{{{5.2, 1.2, 3, 0, 0.7, 1.6, 1.8, 4, 4.6, 6, 5.4, 8.4, 3, 10, 0.5, 8.4, 1.6, 5.8, 4.2, 3.6, 5.2, 1.2}}},
		{{{3, 0, 0.8, 2.2, 3, 4.6, 5.2, 2.2, 3, 0}}, {{3, 4.6, 0.3, 7.4, 3, 10, 5.7, 7.4, 3, 4.6}}},
	},
	{
		{{{5.4, 1.2, 3, 0, 0.4, 1.8, 0.8, 4.4, 3.2, 4.8, 5.5, 2}, {5.5, 1.2, 4.8, 10}}},
		{{{5.6, 2, 3.2, 0, 0.4, 1.8, 1, 4.6, 3.6, 4.8, 5.6, 2.4}, {5.6, 2, 5.6, 6.4, 3.8, 9.6, 1, 9.4}}},
	},
}

// manner is how a digit is put on a pad of side 1.
type manner struct {
	height, width [2]float64 // the least and the most; width is a share of the usual
	slant         float64    // the most that it leans either way, as a slope
	anywhere      bool
}

var manners = map[string]manner{
	"plain":       {height: [2]float64{0.6, 0.8}, width: [2]float64{0.9, 1.3}, slant: 0.1},
	"small":       {height: [2]float64{0.12, 0.3}, width: [2]float64{0.9, 1.3}, slant: 0.1},
	"off-centre":  {height: [2]float64{0.3, 0.5}, width: [2]float64{0.9, 1.3}, slant: 0.1, anywhere: true},
	"thin":        {height: [2]float64{0.8, 0.95}, width: [2]float64{0.65, 0.9}, slant: 0.1},
	"slanted":     {height: [2]float64{0.6, 0.8}, width: [2]float64{0.9, 1.3}, slant: 0.4},
	"all at once": {height: [2]float64{0.12, 0.5}, width: [2]float64{0.65, 1.3}, slant: 0.4, anywhere: true},
}

// write returns a digit in one of its hands, with a wobble, at the whole pixels of a pad 240 wide.
func (m manner) write(digit int, random *rand.Rand) (d ink.Drawing) {
	between := func(r [2]float64) float64 { return r[0] + (r[1]-r[0])*random.Float64() }
	height, width, slant := between(m.height), between(m.width), between([2]float64{-m.slant, m.slant})
	centre := ink.Point{X: 0.5, Y: 0.5}
	if room := [2]float64{height / 2, 1 - height/2}; m.anywhere {
		centre = ink.Point{X: between(room), Y: between(room)}
	}
	phaseX, phaseY := between([2]float64{0, 7}), between([2]float64{0, 7})
	for _, s := range hands[digit][random.IntN(len(hands[digit]))] {
		var line []ink.Point
		for _, c := range s {
			for _, p := range c.sampled() {
				x, y := p.X-3+0.3*math.Sin(0.6*p.Y+phaseX), p.Y-5+0.3*math.Sin(0.6*p.X+phaseY)
				x = centre.X + (x*width-y*slant)*height/10
				y = centre.Y + y*height/10
				line = append(line, ink.Point{X: math.Round(240 * x), Y: math.Round(240 * y)})
			}
		}
		d = append(d, line)
	}
	return d
}

// sampled returns points along the Catmull-Rom spline.
func (c curve) sampled() (points []ink.Point) {
	const steps = 6
	last := len(c)/2 - 1
	along := func(axis, i int, t float64) float64 {
		at := func(k int) float64 { return c[2*max(0, min(last, i+k))+axis] }
		return at(0) + t*(at(1)-at(-1)+t*(2*at(-1)-5*at(0)+4*at(1)-at(2)+t*(3*(at(0)-at(1))+at(2)-at(-1))))/2
	}
	for k := range last*steps + 1 {
		t := float64(k%steps) / steps
		points = append(points, ink.Point{X: along(0, k/steps, t), Y: along(1, k/steps, t)})
	}
	return points
}
