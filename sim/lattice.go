package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Lattice is an even grid of samples over two features, or two weights. Values on it are stored row
// after row. First and Last are samples themselves, and either may be the greater.
type Lattice struct {
	Axes        [2]int // which two, from 0; one that does not exist has no effect
	First, Last Point
	Cols, Rows  int
}

// At returns the place of one sample.
func (l Lattice) At(col, row int) Point {
	step := l.step()
	return Point{l.First.X + float64(float64(col)*step.X), l.First.Y + float64(float64(row)*step.Y)}
}

func (l Lattice) step() Point {
	return Point{(l.Last.X - l.First.X) / float64(max(l.Cols-1, 1)), (l.Last.Y - l.First.Y) / float64(max(l.Rows-1, 1))}
}

// place returns a copy of v with p along the axes.
func (l Lattice) place(v []float64, p Point) []float64 {
	v = slices.Clone(v)
	for k, value := range [2]float64{p.X, p.Y} {
		if j := l.Axes[k]; j >= 0 && j < len(v) {
			v[j] = value
		}
	}
	return v
}

// Sample returns f over a lattice, with the other features as in rest, which may be nil for zeros.
// It costs one multiplication for each term and sample with an RBF, and far less with a
// Polynomial. The only error is ErrStopped.
func (f KernelSum) Sample(l Lattice, rest []float64, pace Pace) ([]float64, error) {
	if rest == nil {
		rest = make([]float64, f.Terms.Dim)
	}
	scores, work := make([]float64, l.Cols*l.Rows), vec.Meter{Report: pace}
	for k := range scores {
		scores[k] = f.B
	}
	f.Kernel.sample(scores, f.Terms, l, rest, &work)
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
func (k RBF) sample(scores []float64, terms Data, l Lattice, rest []float64, work *vec.Meter) {
	const faint = 1e-100 // keeps products clear of subnormal numbers, which are slow
	present := project(slices.Repeat([]float64{1}, terms.Dim), l.Axes)
	bell := func(offset float64) float64 { return portable.Exp(-k.Gamma * offset * offset) }
	across := make([]float64, l.Cols)
	for i, coefficient := range terms.Y {
		if !work.Spend(len(scores)+(l.Cols+l.Rows)*expCost, float64(i)/float64(len(terms.Y))) {
			return
		}
		centre := project(terms.Row(i), l.Axes)
		coefficient *= k.At(terms.Row(i), l.place(rest, centre))
		for col := range across {
			across[col] = bell(present.X * (l.At(col, 0).X - centre.X))
			if across[col] < faint {
				across[col] = 0
			}
		}
		for row := range l.Rows {
			if down := bell(present.Y * (l.At(0, row).Y - centre.Y)); down >= faint {
				vec.AddScaled(scores[row*l.Cols:(row+1)*l.Cols], coefficient*down, across)
			}
		}
	}
}

// sample multiplies the whole sum out into one polynomial in the offsets (u, v) from the middle.
func (k Polynomial) sample(scores []float64, terms Data, l Lattice, rest []float64, work *vec.Meter) {
	middle := l.First.towards(l.Last, 0.5)
	origin, size := l.place(rest, middle), k.Degree+1
	total, term := make([]float64, size*size), make([]float64, size*size) // uᵃvᵇ at a·size + b
	for i, coefficient := range terms.Y {
		if !work.Spend(terms.Dim+3*size*size*size, float64(i)/float64(len(terms.Y))) {
			return
		}
		clear(term)
		term[0] = coefficient
		for range k.Degree {
			timesLinear(term, size, vec.Dot(terms.Row(i), origin)+k.Offset, project(terms.Row(i), l.Axes))
		}
		vec.AddScaled(total, 1, term)
	}
	inU := make([]float64, size)
	for row := 0; row < l.Rows && work.Spend(l.Cols*(size+expCost), 1); row++ {
		for a := range inU {
			inU[a] = horner(total[a*size:(a+1)*size], l.At(0, row).Y-middle.Y)
		}
		for col := range l.Cols {
			scores[row*l.Cols+col] += horner(inU, l.At(col, 0).X-middle.X)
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
