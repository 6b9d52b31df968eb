package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Planes is a linear model of several classes: class k scores wₖ·x + bₖ, and the highest wins.
type Planes []Plane

func newPlanes(classes, dim int) Planes {
	planes := make(Planes, classes)
	for k := range planes {
		planes[k].W = make([]float64, dim)
	}
	return planes
}

// Predict returns the class with the highest score, and leaves each class's score in scores. Of
// scores that are equal on paper, whatever their rounding, the first wins.
func (planes Planes) Predict(x, scores []float64) int {
	return planes.PredictNonzeros(Data{Dim: len(x), X: x}.Nonzeros(0, nil), scores)
}

// PredictNonzeros is Predict for what Data.Nonzeros gives.
func (planes Planes) PredictNonzeros(x []Feature, scores []float64) int {
	best, bestSize := 0, 0.0
	for k, p := range planes {
		dot, size := 0.0, math.Abs(p.B)
		for _, f := range x {
			term := float64(p.W[f.J] * f.X)
			dot += term
			size += math.Abs(term)
		}
		scores[k] = vec.ZeroIfTie(dot+p.B, size, len(p.W), planeSlack)
		if k == 0 || vec.ZeroIfTie(scores[k]-scores[best], size+bestSize, len(p.W), learnerSlack) > 0 {
			best, bestSize = k, size
		}
	}
	return best
}

// Cost estimates the multiplications in a prediction.
func (planes Planes) Cost() int { return len(planes) * (len(planes[0].W) + 8) }

// Tally measures the planes against d, whose targets are one-hot. The Loss is the sum, over the
// mistakes, of the predicted class's lead over the right one. Unless predicted is nil, it gets each
// point's predicted class. The only error is ErrStopped.
func (planes Planes) Tally(d Data, predicted []int, pace Pace) (Fit, error) {
	fit, scores := Fit{Points: d.Len()}, make([]float64, len(planes))
	var x []Feature
	err := pace.EachRow(d.Len(), d.Dim, func(i int) {
		x = d.Nonzeros(i, x)
		y, class := d.Class(i), planes.PredictNonzeros(x, scores)
		if class != y {
			fit.Mistakes++
			fit.Loss += max(0, scores[class]-scores[y])
		}
		if predicted != nil {
			predicted[i] = class
		}
	})
	fit.Errors = fit.Mistakes
	return fit, err
}

// Clone returns a copy that shares nothing with the planes.
func (planes Planes) Clone() Planes {
	c := make(Planes, len(planes))
	for k, p := range planes {
		c[k] = p.Clone()
	}
	return c
}

// Weights returns the planes as one layer, with a unit for each class.
func (planes Planes) Weights() Weights {
	w, b := make([][]float64, len(planes[0].W)), make([]float64, len(planes))
	for k, p := range planes {
		for j := range w {
			w[j] = append(w[j], p.W[j])
		}
		b[k] = p.B
	}
	return Weights{W: [][][]float64{w}, B: [][]float64{b}}
}

// Planes returns the w and b of each unit of a layer.
func (w Weights) Planes(layer int) Planes {
	planes := newPlanes(len(w.B[layer]), len(w.W[layer]))
	for k := range planes {
		for j, row := range w.W[layer] {
			planes[k].W[j] = row[k]
		}
		planes[k].B = w.B[layer][k]
	}
	return planes
}

// fit reports whether the planes are for d's classes and features, and short of diverging.
func (planes Planes) fit(d Data) bool {
	return len(planes) == d.Outputs && !slices.ContainsFunc(planes, func(p Plane) bool { return !p.fits(d) })
}

func (p Plane) fits(d Data) bool { return len(p.W) == d.Dim && p.Norm()+math.Abs(p.B) < maxWeight }

// Class returns the class of sample i, whose target is one-hot.
func (d Data) Class(i int) int { return vec.Argmax(d.Target(i)) }

// SeparateClasses decides whether some Planes put every point of d, whose targets are one-hot, in
// its class. The only error is ErrStopped.
//
// It uses Kesler's construction. With all the w and b in one vector v, "class y outscores class k at
// x" reads v·z > 0, where z has (x, 1) in y's place and −(x, 1) in k's. Such a v exists exactly if a
// plane separates every z from every −z. That takes [KeslerSize] numbers.
func SeparateClasses(d Data, pace Pace) (bool, error) {
	width := d.Dim + 1
	stacked := Data{Dim: (d.Outputs - 1) * width, Outputs: 1, X: make([]float64, 0, KeslerSize(d))}
	for i := range d.Len() {
		x, y := append(slices.Clone(d.Row(i)), 1), d.Class(i)
		for k := range d.Outputs {
			for _, sign := range []float64{1, -1} {
				if k != y {
					z := make([]float64, d.Outputs*width)
					vec.AddScaled(z[y*width:][:width], sign, x)
					vec.AddScaled(z[k*width:][:width], -sign, x)
					stacked.X = append(stacked.X, z[width:]...) // only differences count, so class 0 can stay at 0
					stacked.Y = append(stacked.Y, sign)
				}
			}
		}
	}
	proof, err := Separate(stacked, pace)
	return proof.Separable, err
}

// KeslerSize returns how many numbers [SeparateClasses] works on.
func KeslerSize(d Data) int { return 2 * d.Len() * (d.Outputs - 1) * (d.Outputs - 1) * (d.Dim + 1) }
