package dataset

import (
	"math"

	"perceptronlab/sim/internal/portable"
)

// sampler returns point i, called for i = 0, 1, 2, …, and its row of Y.
type sampler func(i int) (point, []float64)

// shape is a family of generated sets.
type shape struct {
	start  func(dice) sampler
	empty  Set               // the names
	target func(dice) Target // which start draws first, if the set has one
}

// placer returns point i, whose label is sign.
type placer func(i int, sign float64) point

// twoClasses alternates between +1 and −1, so that a set of any size is balanced.
func twoClasses(start func(dice) placer) shape {
	return shape{empty: plusMinus(), start: func(d dice) sampler {
		place := start(d)
		return func(i int) (point, []float64) {
			if i%2 == 0 {
				return place(i, +1), []float64{1}
			}
			return place(i, -1), []float64{0}
		}
	}}
}

// border is the line normal·x = offset, around which two classes are laid out.
type border struct {
	normal point
	offset float64
}

// newBorder returns a slanting line that misses the origin, so that b has work to do.
func newBorder(d dice, offset float64) border {
	return border{polar(1, d.between(0.6, 1.1)), offset}
}

// at returns the point that lies across from the line and along it by these distances.
func (b border) at(across, along float64) point {
	return b.normal.times(b.offset + across).plus(point{-b.normal.y, b.normal.x}.times(along))
}

// clear draws points to one decimal until one is in view and on its own side by at least gap.
func (b border) clear(sign, gap float64, draw func() point) point {
	for {
		p := draw().rounded(10)
		if p.within(5) && sign*(b.normal.dot(p)-b.offset) >= gap {
			return p
		}
	}
}

// cloud draws from a normal cloud whose centre lies across from the line.
func (b border) cloud(d dice, across, depth, width float64) point {
	n := d.normal()
	return b.at(across+float64(depth*n.x), float64(width*n.y))
}

// blobs surrounds the origin, where w is drawn, but its small gap lies to one side, so that the
// perceptron needs a few seconds to walk b there.
func blobs(d dice) placer {
	line := newBorder(d, 1.9)
	const gap = 0.08
	return func(i int, sign float64) point {
		p := line.clear(sign, gap, func() point {
			if i%12 >= 10 { // a few points on the edge of each cloud keep the gap small
				return line.at(float64(sign*(gap+0.05)), d.between(-3, 3))
			}
			return line.cloud(d, float64(2.4*sign)-0.7, 1.1, 1.6)
		})
		return d.shaken(p).rounded(10)
	}
}

func narrow(d dice) placer {
	line := newBorder(d, 2.5)
	return func(i int, sign float64) point {
		depth := 2.5
		if i%6 >= 4 {
			depth = 0.1
		}
		p := line.clear(sign, 0.03, func() point {
			return line.at(float64(sign*d.between(0, depth)), d.between(-4, 4))
		})
		return d.shaken(p).rounded(10)
	}
}

func overlap(d dice) placer {
	line := newBorder(d, 0.7)
	return func(i int, sign float64) point {
		if i < 4 { // an XOR in the middle, whatever the noise: no line separates these four
			side := float64(i/2*2 - 1)
			return line.at(float64(0.4*side), float64(0.9*side*sign)).rounded(10)
		}
		p := line.clear(sign, math.Inf(-1), func() point { return line.cloud(d, float64(1.4*sign), 1.1, 1.5) })
		return d.shaken(p).rounded(10)
	}
}

// outlier has two clouds far apart, and as its first point a +1 that lies close to the −1s.
func outlier(d dice) placer {
	line := newBorder(d, 0.5)
	return func(i int, sign float64) point {
		p := line.at(-1.1, 0.8)
		if i > 0 {
			p = line.clear(sign, 1.6, func() point { return line.cloud(d, float64(2.7*sign), 0.7, 1.2) })
		}
		return d.shaken(p).rounded(10)
	}
}

func quadrants(d dice) placer {
	return func(i int, sign float64) point {
		p := point{d.between(0.3, 5), float64(sign * d.between(0.3, 5))}
		return d.shaken(p.times(float64(1 - i&2))).rounded(100)
	}
}

func circle(d dice) placer {
	turn := d.spread()
	return func(i int, sign float64) point {
		radius := d.between(3.5, 5)
		if sign > 0 {
			radius = 2.4 * math.Sqrt(d.between(0, 1))
		}
		return d.shaken(polar(radius, float64(2*math.Pi*turn(i/2)))).rounded(100)
	}
}

func moons(d dice) placer {
	turn := d.spread()
	return func(i int, sign float64) point {
		p := polar(3.2, float64(math.Pi*turn(i/2))).plus(point{-1.6, -0.8})
		return d.shaken(p.times(sign)).rounded(100)
	}
}

// spiral has two arms of one and three quarter turns each, as in TensorFlow Playground.
func spiral(d dice) placer {
	along := d.spread()
	return func(i int, sign float64) point {
		t := along(i / 2)
		p := polar(0.5+float64(5.3*t), float64(1.75*2*math.Pi*t))
		return d.shaken(p.times(sign)).rounded(100)
	}
}

func three(d dice) sampler {
	centres := [3]point{{0, 2.8}, {-2.7, -1.8}, {2.7, -1.8}}
	return func(i int) (point, []float64) {
		offset := d.normal()
		for offset.dot(offset) > 2.4*2.4 { // the clouds touch only with noise
			offset = d.normal()
		}
		return d.shaken(centres[i%3].plus(offset)).rounded(100), []float64{float64(i % 3)}
	}
}

// surface samples a function of the plane with one or two outputs. Noise shakes the outputs.
func surface(f func(point) []float64, outputs ...string) shape {
	empty := planar(nil, 0)
	empty.Labels = outputs
	return shape{empty: empty, start: func(d dice) sampler {
		return func(int) (point, []float64) {
			p := d.inSquare(5.5).rounded(100)
			y := f(p)
			for k := range y {
				y[k] = round(y[k]+float64(d.noise*portable.Normal(d.Rand)), 100)
			}
			return p, y
		}
	}}
}

func plane(p point) []float64 { return []float64{(p.x + p.y) / 11} }

// bumps is three hills and three hollows, set out like a chessboard.
func bumps(p point) []float64 {
	height, sign := 0.0, 1.0
	for _, centre := range [...]point{{-4, 2.5}, {0, 2.5}, {4, 2.5}, {4, -2.5}, {0, -2.5}, {-4, -2.5}} {
		away := p.plus(centre.times(-1))
		height += float64(sign * portable.Exp(-away.dot(away)/3))
		sign = -sign
	}
	return []float64{height}
}

func wave(p point) []float64 { return []float64{portable.Sin(p.dot(point{0.8, 0.3}))} }

// sine has one input.
func sine() shape {
	s := surface(func(p point) []float64 { return []float64{portable.Sin(p.x)} }, "y")
	s.empty.Features = s.empty.Features[:1:1]
	return s
}

// pair has two outputs for one hidden layer to share: a slope and a hill.
func pair(p point) []float64 {
	return append(plane(p), float64(2*portable.Exp(-p.dot(p)/18))-1)
}
