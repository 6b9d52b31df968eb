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

// fitOf measures the scores of d, which score gives for a few points at a time, from the first on.
func (t Tie) fitOf(d Data, score func(scores []float64, first int)) Fit {
	f, room := Fit{Points: d.Len()}, make([]float64, min(d.Len(), 256))
	for first := 0; first < f.Points; first += len(room) {
		scores := room[:min(len(room), f.Points-first)]
		score(scores, first)
		for k, s := range scores {
			y := d.Y[first+k]
			margin := signed(y, s)
			if first+k == 0 || margin < f.FunctionalMargin {
				f.FunctionalMargin = margin
			}
			if !t.Mistake(y, margin) {
				continue
			}
			f.Mistakes++
			f.Loss -= margin
			if t.Predict(s) != y {
				f.Errors++
			}
		}
	}
	return f
}

// oneByOne adapts the score of one point to fitOf.
func oneByOne(score func(i int) float64) func(scores []float64, first int) {
	return func(scores []float64, first int) {
		for k := range scores {
			scores[k] = score(first + k)
		}
	}
}
