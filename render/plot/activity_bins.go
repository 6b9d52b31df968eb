package plot

import (
	"math"

	"perceptronlab/sim"
)

const activityBins = 40

// Activity is a network's activations and gradients, sorted into bins on two axes that all layers share.
type Activity struct {
	Layers      []LayerActivity
	Low, High   float64 // of the activations
	Least, Most float64 // of the gradients' sizes, as powers of ten
}

// LayerActivity is one layer's histograms.
type LayerActivity struct {
	A, TestA, Delta Bins
	Dead            int // units
}

// Bins holds the share of some values in each stretch of an axis. Those past an end count with that end.
type Bins struct {
	Shares []float64 // nil if there are no values
	Zeros  float64   // the share that is exactly 0, which is in no bin
	Size   float64   // the root mean square
}

// NewActivity sorts a network's values into bins.
func NewActivity(spreads *sim.Spreads) *Activity {
	a := &Activity{Least: math.Inf(1), Most: math.Inf(-1)}
	for _, layer := range spreads.Layers {
		a.stretchTo(layer.A)
		a.stretchTo(layer.TestA)
		if power := math.Log10(rootMeanSquare(layer.Delta)); math.Abs(power) < 300 {
			a.Least, a.Most = min(a.Least, math.Floor(power-2.5)), max(a.Most, math.Ceil(power+0.7))
		}
	}
	if a.Low == a.High {
		a.High = 1
	}
	if a.Least > a.Most { // there is no gradient at all
		a.Least, a.Most = -4, 0
	}
	for _, layer := range spreads.Layers {
		a.Layers = append(a.Layers, LayerActivity{
			A: newBins(layer.A, a.placeOfValue), TestA: newBins(layer.TestA, a.placeOfValue),
			Delta: newBins(layer.Delta, func(delta float64) float64 { return a.placeOfPower(math.Log10(math.Abs(delta))) }),
			Dead:  DeadUnits(sim.LayerHealth{Dead: layer.Dead}),
		})
	}
	return a
}

// stretchTo makes room on the axis for some activations, short of a long tail.
func (a *Activity) stretchTo(values []float64) {
	reach := min(1e300, 5*rootMeanSquare(values))
	for _, v := range values {
		if v < a.Low && v >= -reach {
			a.Low = v
		} else if v > a.High && v <= reach {
			a.High = v
		}
	}
}

func (a *Activity) placeOfValue(v float64) float64 { return (v - a.Low) / (a.High - a.Low) }

func (a *Activity) placeOfPower(power float64) float64 { return (power - a.Least) / (a.Most - a.Least) }

// newBins sorts values by their place on an axis, from 0 to 1. It leaves out what is not a number.
func newBins(values []float64, place func(float64) float64) Bins {
	if len(values) == 0 {
		return Bins{}
	}
	b, share := Bins{Shares: make([]float64, activityBins), Size: rootMeanSquare(values)}, 1/float64(len(values))
	for _, v := range values {
		if v == 0 {
			b.Zeros += share
		} else if !math.IsNaN(v) {
			b.Shares[int(max(0, min(activityBins-1, activityBins*place(v))))] += share
		}
	}
	return b
}

// rootMeanSquare does not overflow, however far the values have exploded.
func rootMeanSquare(values []float64) float64 {
	largest, sum := min(largestSize(values), math.MaxFloat64), 0.0
	for _, v := range values {
		if scaled := v / largest; math.Abs(scaled) <= 1 {
			sum += scaled * scaled
		}
	}
	return largest * math.Sqrt(sum/float64(max(1, len(values))))
}
