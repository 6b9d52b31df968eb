package dataset

import (
	"math"
	"math/rand/v2"

	"perceptronlab/sim/internal/portable"
)

// point is a place in the plane. Throughout the generators, float64(a*b) stops the compiler from
// fusing a product with a sum, which would change the last bit on some processors.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) times(k float64) point { return point{float64(k * p.x), float64(k * p.y)} }
func (p point) dot(q point) float64   { return float64(p.x*q.x) + float64(p.y*q.y) }
func (p point) within(r float64) bool { return math.Abs(p.x) <= r && math.Abs(p.y) <= r }

// rounded keeps arithmetic on screen readable: steps is 10 for one decimal, 100 for two.
func (p point) rounded(steps float64) point { return point{round(p.x, steps), round(p.y, steps)} }

func round(x, steps float64) float64 {
	x = math.Round(x*steps) / steps
	if x != 0 {
		return x
	}
	return 0 // never −0
}

func polar(radius, angle float64) point {
	return point{portable.Cos(angle), portable.Sin(angle)}.times(radius)
}

// dice is a generator's source of chance.
type dice struct {
	*rand.Rand
	noise float64
}

func newDice(seed uint64, noise float64) dice {
	return dice{rand.New(rand.NewPCG(seed, dataStream)), noise}
}

func (d dice) between(low, high float64) float64 {
	return low + float64((high-low)*float64(d.Float64()))
}

func (d dice) inSquare(r float64) point { return point{d.between(-r, r), d.between(-r, r)} }

func (d dice) normal() point { return point{portable.Normal(d.Rand), portable.Normal(d.Rand)} }

// shaken returns p moved by the noise. At noise 0.1 the standard deviation is 0.3.
func (d dice) shaken(p point) point { return p.plus(d.normal().times(3 * d.noise)) }

// spread returns a sequence that covers [0, 1) evenly however many of its terms are taken.
func (d dice) spread() func(k int) float64 {
	start := d.between(0, 1)
	return func(k int) float64 {
		_, fraction := math.Modf(start + float64(float64(k)*(math.Phi-1)))
		return fraction
	}
}
