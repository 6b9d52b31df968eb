package sim

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Components are the directions along which some vectors spread the most: their principal components.
type Components struct {
	Mean []float64

	// Directions are of unit length and at right angles, the widest first. Those past the
	// vectors' own number of dimensions are zero.
	Directions [][]float64

	// Shares holds the part of the vectors' variance that lies along each direction.
	Shares []float64
}

// The power iteration ends after so many rounds, or once a round moves a direction by less than
// this, squared. It is slow only between directions of nearly the same spread, where either serves.
const (
	principalRounds = 60
	principalMove   = 1e-14
)

// Principal returns the first count principal components of one or more vectors of one length. Each
// points to the side of a fixed vector, so a small change in them does not as a rule reverse it.
// The only error is ErrStopped.
func Principal(vectors [][]float64, count int, pace Pace) (Components, error) {
	dim := len(vectors[0])
	c := Components{Mean: slices.Clone(vectors[0])}
	offset, shift := make([]float64, dim), make([]float64, dim)
	centre := func(x []float64) []float64 {
		for j := range offset {
			offset[j] = x[j] - c.Mean[j]
		}
		return offset
	}
	meter, done := vec.Meter{Report: pace}, 0.0
	each := func(visit func(centred []float64)) {
		for i := 0; i < len(vectors) && meter.Spend(3*dim, done); i++ {
			visit(centre(vectors[i]))
		}
	}
	each(func(x []float64) { vec.AddScaled(shift, 1/float64(len(vectors)), x) })
	vec.AddScaled(c.Mean, 1, shift) // from the first vector, so that a constant's mean is exact
	total := 0.0
	each(func(x []float64) { total += vec.Dot(x, x) })

	for k := range count {
		v, share := anyAcross(dim, c.Directions), 0.0
		for round := 0; round < principalRounds && total > 0; round++ {
			done = (float64(k) + float64(round)/principalRounds) / float64(count)
			next := make([]float64, dim)
			each(func(x []float64) { vec.AddScaled(next, vec.Dot(x, v)/total, x) })
			share = vec.Dot(next, v)
			if share < 1e-20 || !vec.Across(next, c.Directions...) { // only rounding is left
				break
			}
			moved := vec.SquaredDistance(next, v)
			v = next
			if moved < principalMove {
				break
			}
		}
		c.Directions = append(c.Directions, v)
		c.Shares = append(c.Shares, share)
	}
	if meter.Stopped() {
		return Components{}, ErrStopped
	}
	return c, nil
}

// anyAcross returns a unit vector at right angles to the others, which depends on nothing else.
// It is zero if they leave no room.
func anyAcross(dim int, others [][]float64) []float64 {
	v := make([]float64, dim)
	for j := range v {
		v[j] = 1 + float64((j+1)*(j+1)*7919%1009)/1009 // uneven, so that no symmetry of the data is across it
	}
	for j := 0; !vec.Across(v, others...) && j < dim; j++ {
		v[j] = 1
	}
	return v
}
