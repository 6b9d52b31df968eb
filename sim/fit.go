package sim

// Fit is how well a model does on a set of points.
type Fit struct {
	Points int

	// Mistakes are the points with y·score ≤ 0, on which a perceptron would update. Errors are
	// those predicted wrongly: the mistakes, less the +1 points with a score of 0. For a network
	// the two are the same.
	Mistakes, Errors int

	// Loss is L = −Σ y·score over the mistakes, or for a network the mean of E, with no penalty.
	Loss float64

	// FunctionalMargin is the least y·score. A network has none.
	FunctionalMargin float64

	// These two are lengths, so only a Plane with w ≠ 0 has them.
	Distance float64 // L/‖w‖, the sum of the mistakes' distances
	Margin   float64 // the least geometric margin, negative if a point is on the wrong side

	// Estimated says that the numbers were scaled up from a sample of the points. Package run does
	// that where measuring all would take too long.
	Estimated bool
}

// Accuracy returns the share of points predicted rightly, or 0 if there are none.
func (f Fit) Accuracy() float64 {
	return float64(f.Points-f.Errors) / float64(max(f.Points, 1))
}

func fitOf(d Data, score func(i int) float64) Fit {
	f := Fit{Points: d.Len()}
	for i := range f.Points {
		s := score(i)
		margin := signed(d.Y[i], s)
		if i == 0 || margin < f.FunctionalMargin {
			f.FunctionalMargin = margin
		}
		if margin > 0 {
			continue
		}
		f.Mistakes++
		f.Loss -= margin
		if labelOf(s) != d.Y[i] {
			f.Errors++
		}
	}
	return f
}
