package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Sample returns f over a grid, with the other features as in rest, which may be nil for zeros.
// It costs one multiplication for each term and sample with an RBF, and far less with a
// Polynomial. The only error is ErrStopped.
func (f KernelSum) Sample(g Grid, rest []float64, pace Pace) ([]float64, error) {
	if rest == nil {
		rest = make([]float64, f.Terms.Dim)
	}
	scores, work := make([]float64, g.Cols*g.Rows), vec.Meter{Report: pace}
	for k := range scores {
		scores[k] = f.B
	}
	f.Kernel.sample(scores, f.Terms, g, rest, &work)
	if work.Stopped() {
		return nil, ErrStopped
	}
	// Terms that cancel everywhere, as on one point with both labels, leave only rounding error,
	// which a picture would magnify.
	size := 0.0
	for i, coefficient := range f.Terms.Y {
		size += math.Abs(coefficient * f.Kernel.At(f.Terms.Row(i), f.Terms.Row(i)))
	}
	if vec.MaxAbs(scores) < 1e-13*size {
		clear(scores)
	}
	return scores, nil
}

// sample uses that a Gaussian is the product of one along the columns and one along the rows.
func (k RBF) sample(scores []float64, terms Data, g Grid, rest []float64, work *vec.Meter) {
	const faint = 1e-100 // keeps products clear of subnormal numbers, which are slow
	present := project(slices.Repeat([]float64{1}, terms.Dim), g.Axes)
	bell := func(offset float64) float64 { return portable.Exp(-k.Gamma * offset * offset) }
	across := make([]float64, g.Cols)
	for i, coefficient := range terms.Y {
		if !work.Spend(len(scores)+(g.Cols+g.Rows)*expCost, float64(i)/float64(len(terms.Y))) {
			return
		}
		centre := project(terms.Row(i), g.Axes)
		coefficient *= k.At(terms.Row(i), g.Place(rest, centre))
		for col := range across {
			across[col] = bell(present.X * (g.At(col, 0).X - centre.X))
			if across[col] < faint {
				across[col] = 0
			}
		}
		for row := range g.Rows {
			if down := bell(present.Y * (g.At(0, row).Y - centre.Y)); down >= faint {
				vec.AddScaled(scores[row*g.Cols:(row+1)*g.Cols], coefficient*down, across)
			}
		}
	}
}

// sample multiplies the whole sum out into one polynomial in the offsets (u, v) from the middle.
func (k Polynomial) sample(scores []float64, terms Data, g Grid, rest []float64, work *vec.Meter) {
	middle := g.First.towards(g.Last, 0.5)
	origin, size := g.Place(rest, middle), k.Degree+1
	total, term := make([]float64, size*size), make([]float64, size*size) // uᵃvᵇ at a·size + b
	for i, coefficient := range terms.Y {
		if !work.Spend(terms.Dim+3*size*size*size, float64(i)/float64(len(terms.Y))) {
			return
		}
		clear(term)
		term[0] = coefficient
		for range k.Degree {
			timesLinear(term, size, vec.Dot(terms.Row(i), origin)+k.Offset, project(terms.Row(i), g.Axes))
		}
		vec.AddScaled(total, 1, term)
	}
	inU := make([]float64, size)
	for row := 0; row < g.Rows && work.Spend(g.Cols*(size+expCost), 1); row++ {
		for a := range inU {
			inU[a] = horner(total[a*size:(a+1)*size], g.At(0, row).Y-middle.Y)
		}
		for col := range g.Cols {
			scores[row*g.Cols+col] += horner(inU, g.At(col, 0).X-middle.X)
		}
	}
}

// timesLinear multiplies a polynomial in u and v by constant + slope.X·u + slope.Y·v.
func timesLinear(poly []float64, size int, constant float64, slope Point) {
	for at := len(poly) - 1; at >= 0; at-- {
		v := float64(poly[at] * constant)
		if at >= size {
			v += float64(poly[at-size] * slope.X)
		}
		if at%size > 0 {
			v += float64(poly[at-1] * slope.Y)
		}
		poly[at] = v
	}
}

func horner(coefficients []float64, x float64) float64 {
	sum := 0.0
	for k := len(coefficients) - 1; k >= 0; k-- {
		sum = float64(sum*x) + coefficients[k]
	}
	return sum
}
