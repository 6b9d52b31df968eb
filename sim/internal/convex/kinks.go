package convex

import (
	"math"

	"perceptronlab/sim/internal/vec"
)

// kink is a place where the slope of a piecewise linear function changes by bend.
type kink struct{ at, bend float64 }

// firstZero returns the t ≥ 0 at which a rising piecewise linear function, with the given value and
// slope at 0, reaches zero. Like quickselect it discards kinks instead of sorting them, in linear
// time. It overwrites kinks.
func firstZero(value, slope float64, kinks []kink, work *vec.Meter) float64 {
	if !(value < 0) {
		return 0
	}
	// Newton's own step is the first guess. Later ones reach out by stages, since opposite bends
	// cancel badly when seen from far away.
	low, high := 0.0, math.Inf(1)
	for pivot := 1.0; ; pivot = min(kinks[len(kinks)/2].at, 64*max(low, 1)) {
		valueThere, slopeThere := value+float64(slope*(pivot-low)), slope
		for _, k := range kinks {
			if k.at <= pivot {
				valueThere += float64(k.bend * (pivot - k.at))
				slopeThere += k.bend
			}
		}
		if valueThere < 0 {
			low = pivot
			value = valueThere
			slope = slopeThere
		} else {
			high = pivot
		}
		kept := kinks[:0]
		for _, k := range kinks {
			if valueThere < 0 && k.at > pivot || valueThere >= 0 && k.at < pivot {
				kept = append(kept, k)
			}
		}
		if !work.Spend(4*len(kinks), 0) || len(kept) == 0 {
			break
		}
		kinks = kept
	}
	if slope > 0 {
		return min(low-value/slope, high)
	}
	return low
}
