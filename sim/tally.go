package sim

// Tally is how well a two-class model does on a set of points.
type Tally struct {
	Points   int
	Mistakes int // points with y·score ≤ 0, on which a perceptron would update
	Errors   int // points predicted wrongly: the mistakes, less the +1 points with a score of 0

	Loss             float64 // L = −Σ y·score over the mistakes
	FunctionalMargin float64 // the least y·score

	// These two are lengths, so only a Plane with w ≠ 0 has them.
	Distance float64 // L/‖w‖, the sum of the mistakes' distances
	Margin   float64 // the least geometric margin, negative if a point is on the wrong side
}

// Accuracy returns the share of points predicted rightly, or 0 if there are none.
func (t Tally) Accuracy() float64 {
	return float64(t.Points-t.Errors) / float64(max(t.Points, 1))
}

func tallyOf(d Data, score func(i int) float64) Tally {
	t := Tally{Points: d.Len()}
	for i := range t.Points {
		s := score(i)
		margin := signed(d.Y[i], s)
		if i == 0 || margin < t.FunctionalMargin {
			t.FunctionalMargin = margin
		}
		if margin > 0 {
			continue
		}
		t.Mistakes++
		t.Loss -= margin
		if labelOf(s) != d.Y[i] {
			t.Errors++
		}
	}
	return t
}
