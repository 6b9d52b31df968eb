package sim

import (
	"errors"
	"math"
	"testing"

	"perceptronlab/sim/internal/vec"
)

func TestPrincipalFindsTheAxesThatACloudWasBuiltOn(t *testing.T) {
	axes := [][]float64{{1. / 3, 2. / 3, 2. / 3}, {2. / 3, 1. / 3, -2. / 3}, {2. / 3, -2. / 3, 1. / 3}}
	for _, unit := range []float64{1, 1e-60, 1e90} {
		var cloud [][]float64
		for k, reach := range []float64{4, 2, 1} {
			for _, side := range []float64{-1, 1} {
				x := []float64{7 * unit, -3 * unit, 5 * unit}
				vec.AddScaled(x, side*reach*unit, axes[k])
				cloud = append(cloud, x)
			}
		}
		c, _ := Principal(cloud, 3, nil)
		for k, share := range []float64{16. / 21, 4. / 21, 1. / 21} {
			if !(math.Abs(math.Abs(vec.Dot(c.Directions[k], axes[k]))-1) < 1e-9 && math.Abs(c.Shares[k]-share) < 1e-9) {
				t.Errorf("in units of %g, component %d is %v with %v, want ±%v with %v", unit, k, c.Directions[k], c.Shares[k], axes[k], share)
			}
		}
		if math.Abs(c.Mean[1]/unit+3) > 1e-12 {
			t.Errorf("the mean is %v", c.Mean)
		}
	}
}

func TestPrincipalGivesRightAnglesWhereThereIsNoSpread(t *testing.T) {
	for _, cloud := range [][][]float64{{{1, 2}}, {{0.1, 0.7}, {0.1, 0.7}, {0.1, 0.7}}, {{0, 0}, {1, -1}, {3, -3}}} {
		c, _ := Principal(cloud, 3, nil)
		u, v, none := c.Directions[0], c.Directions[1], c.Directions[2]
		if !(math.Abs(vec.Norm(u)-1)+math.Abs(vec.Norm(v)-1)+math.Abs(vec.Dot(u, v))+vec.Norm(none)+c.Shares[1] < 1e-9) {
			t.Errorf("%v gives %+v", cloud, c)
		}
	}
}

func TestPrincipalStops(t *testing.T) {
	cloud := [][]float64{make([]float64, 100_000), make([]float64, 100_000)}
	if _, err := Principal(cloud, 2, func(float64) bool { return false }); !errors.Is(err, ErrStopped) {
		t.Errorf("the error is %v", err)
	}
}
