package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/convex"
	"perceptronlab/sim/internal/vec"
)

// Separation answers, with evidence, whether any hyperplane separates two classes.
type Separation struct {
	Separable bool

	// SVM is the evidence for yes: the separating plane with the widest margin. With one class or
	// none it has w = 0, and b alone decides.
	SVM SVM

	// Witness is the evidence for no.
	Witness Witness
}

// Witness is a point in the convex hulls of both classes. A separating plane would have to give it
// both a positive and a negative score.
type Witness struct {
	X []float64

	// X is the weighted mean of the +1 points among Rows, and also of the −1 points. Weights has an
	// entry for each of Rows, and sums to 1 over each class.
	Rows    []int
	Weights []float64
}

// Separate decides from the points themselves whether they are linearly separable, in any number
// of features. Hulls that touch on paper are not, nor are those whose gap is lost in the rounding
// of a score, at about 15 digits. Where one feature varies by less than another's rounding, the
// plane separates but may not be the widest. The only error is ErrStopped.
func Separate(d Data, pace Pace) (Separation, error) {
	if !d.hasBothClasses() {
		return Separation{Separable: true, SVM: trivialSVM(d)}, nil
	}
	work := vec.Meter{Report: pace}
	widest := convex.BetweenClasses(d.points(), &work)
	var s Separation
	if widest.Found {
		s.SVM, s.Separable = hardSVM(d, widest, &work)
	}
	if work.Stopped() {
		return Separation{}, ErrStopped
	}
	if !s.Separable {
		s.Witness = witnessOf(d, widest.Share)
	}
	return s, nil
}

// hardSVM puts the plane midway between the classes, and checks that it does separate them.
func hardSVM(d Data, widest convex.Widest, work *vec.Meter) (SVM, bool) {
	w := widest.U
	lowestPositive, highestNegative := math.Inf(1), math.Inf(-1)
	for i := 0; i < len(d.Y) && work.Spend(d.Dim+4, 1); i++ {
		if score := vec.Dot(w, d.Row(i)); d.Y[i] > 0 && score < lowestPositive {
			lowestPositive = score
		} else if d.Y[i] < 0 && score > highestNegative {
			highestNegative = score
		}
	}
	p := Plane{w, signed(-1, lowestPositive+highestNegative) / 2}
	for i, y := range d.Y {
		if !work.Spend(d.Dim+4, 1) || !(p.FunctionalMargin(d.Row(i), y) > 0) {
			return SVM{}, false
		}
	}
	alpha := widest.Share
	vec.Scale(alpha, min(vec.Dot(w, w)/2, math.MaxFloat64)) // Σα = ‖w‖²
	return newSVM(d, p, alpha, math.Inf(1), work), true
}

func witnessOf(d Data, shares []float64) Witness {
	w := Witness{X: make([]float64, d.Dim)}
	for i, share := range shares {
		if share > 0 {
			w.Rows, w.Weights = append(w.Rows, i), append(w.Weights, share)
			vec.AddScaled(w.X, share/2, d.Row(i))
		}
	}
	return w
}

func (d Data) hasBothClasses() bool { return slices.Contains(d.Y, 1) && slices.Contains(d.Y, -1) }

func (d Data) points() convex.Points {
	return convex.Points{Dim: d.Dim, X: d.X, Y: d.Y, Read: d.reader()}
}

// constantPlane is the answer for one class or none: w = 0, and b is the label.
func constantPlane(d Data) Plane {
	p := Plane{make([]float64, d.Dim), 1}
	if d.Len() > 0 {
		p.B = d.Y[0]
	}
	return p
}
