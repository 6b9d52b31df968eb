package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/convex"
	"perceptronlab/sim/internal/vec"
)

// SVM is a linear support vector machine: the w and b that minimise
//
//	‖w‖²/2 + C Σ max(0, 1 − yᵢ(w·xᵢ + b))
//
// [Separate] gives the hard margin, C = +Inf, and [SoftMargin] any other.
type SVM struct {
	Plane  Plane   // the edges of the band are where its score is ±1
	Margin float64 // 1/‖w‖, half the band's width; 0 when w = 0
	C      float64

	// Alpha holds the multipliers in w = Σ αᵢyᵢxᵢ, from 0 to C. They are not the dual perceptron's.
	// Where several sets give the same w, this is one of them.
	Alpha []float64

	// Support lists the support vectors: every point with y(w·x + b) ≤ 1, so on the band's edge,
	// inside it or beyond. It includes all with α > 0.
	Support []int
}

func newSVM(d Data, p Plane, alpha []float64, c float64, work *vec.Meter) SVM {
	const onEdge = 1 + 1e-9
	svm := SVM{Plane: p, Margin: p.distance(1), C: c, Alpha: alpha}
	for i := 0; i < len(d.Y) && work.Spend(d.Dim+4, 1); i++ {
		if alpha[i] > 0 || d.Y[i]*(vec.Dot(p.W, d.Row(i))+p.B) <= onEdge {
			svm.Support = append(svm.Support, i)
		}
	}
	return svm
}

func trivialSVM(d Data) SVM {
	return SVM{Plane: constantPlane(d), C: math.Inf(1), Alpha: make([]float64, d.Len())}
}

// SoftMargin solves the SVM for a finite C > 0. While a point is dragged, pass the last answer as
// near, which saves most of the work and changes the result only past its ninth digit or so;
// otherwise pass nil. The only error is ErrStopped.
func SoftMargin(d Data, c float64, near *SVM, pace Pace) (SVM, error) {
	// Where the hard margin needs no α above C it is the answer, and far better conditioned.
	if near == nil || !slices.Contains(near.Alpha, near.C) {
		hard, err := Separate(d, pace.Part(0, 0.5))
		if err != nil || hard.Separable && vec.MaxAbs(hard.SVM.Alpha) <= c {
			hard.SVM.C = c
			return hard.SVM, err
		}
	} else if !d.hasBothClasses() {
		return SoftMargin(d, c, nil, pace)
	}
	var start convex.Soft
	if near != nil && near.C == c {
		start = convex.Soft{W: near.Plane.W, B: near.Plane.B, Share: slices.Clone(near.Alpha)}
		vec.Scale(start.Share, 1/c)
	}
	work := vec.Meter{Report: pace.Part(0.5, 1)}
	soft := convex.SoftMargin(d.points(), c, start, &work)
	vec.Scale(soft.Share, c)
	svm := newSVM(d, Plane{soft.W, soft.B}, soft.Share, c, &work)
	if work.Stopped() {
		return SVM{}, ErrStopped
	}
	return svm, nil
}
