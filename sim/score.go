package sim

import "perceptronlab/sim/internal/fast"

// Score says how well a network fits a set of samples.
type Score struct {
	Samples  int
	Loss     float64 // the mean of E, with no penalty
	Mistakes int     // always 0 in regression
}

// Accuracy returns the fraction classified rightly, or 0 when there are no samples.
func (s Score) Accuracy() float64 {
	return float64(s.Samples-s.Mistakes) / float64(max(s.Samples, 1))
}

// Score measures the network on d. Unless wrong is nil, it marks there which samples are mistakes.
// The only error is ErrStopped.
func (n *Network) Score(d Data, wrong []bool, pace Pace) (Score, error) {
	score := Score{Samples: d.Len()}
	err := n.sweep(d, pace, func(first int, p *pass) {
		score.Loss += n.totalLoss(p)
		for s := range p.samples {
			mistake := n.Loss.mistake(p.output.Z.Row(s), p.output.Target.Row(s))
			if mistake {
				score.Mistakes++
			}
			if wrong != nil {
				wrong[first+s] = mistake
			}
		}
	})
	score.Loss /= float64(max(score.Samples, 1))
	return score, err
}

// totalLoss returns the sum of E over the samples of a forward pass.
func (n *Network) totalLoss(p *pass) float64 {
	return losses[n.Loss].total(&p.output.Z, &p.output.A, &p.output.Target)
}

// mistake reports whether a sample is misclassified. A lone output says yes from z = 0 up, as does
// each of several under CrossEntropy; otherwise the largest output names the class.
func (loss Loss) mistake(z, t []float64) bool {
	if loss == SquaredLinear {
		return false
	}
	if loss.competes(len(z)) {
		return fast.Argmax(z) != fast.Argmax(t)
	}
	for j, zj := range z {
		if (zj >= 0) != (t[j] > 0.5) {
			return true
		}
	}
	return false
}

// competes reports whether the largest of so many outputs names the class.
func (loss Loss) competes(outputs int) bool {
	return outputs > 1 && (loss == SoftmaxCrossEntropy || loss == SquaredSigmoid)
}
