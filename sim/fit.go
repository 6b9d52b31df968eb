package sim

// Fit is how well a model does on a set of points.
type Fit struct {
	Points int

	// Mistakes are the points on which a perceptron would update, and Errors those predicted wrongly.
	// They differ only under TieMistake, by the +1 points with a score of 0, and never for a network.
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

func (t Tie) fitOf(d Data, score func(i int) float64) Fit {
	f := Fit{Points: d.Len()}
	for i := range f.Points {
		s := score(i)
		margin := signed(d.Y[i], s)
		if i == 0 || margin < f.FunctionalMargin {
			f.FunctionalMargin = margin
		}
		if !t.Mistake(d.Y[i], margin) {
			continue
		}
		f.Mistakes++
		f.Loss -= margin
		if t.Predict(s) != d.Y[i] {
			f.Errors++
		}
	}
	return f
}
