package sim

import "perceptronlab/sim/internal/vec"

// Score measures the network on d. Unless wrong is nil, it marks there which samples are mistakes.
// A regression has none. The only error is ErrStopped.
func (n *Network) Score(d Data, wrong []bool, pace Pace) (Fit, error) {
	fit := Fit{Points: d.Len()}
	err := n.sweep(d, pace, func(first int, p *pass) {
		fit.Loss += n.totalLoss(p)
		for s := range p.samples {
			mistake := n.Loss.mistake(p.output.Z.Row(s), p.output.Target.Row(s), n.Tie)
			if mistake {
				fit.Mistakes++
			}
			if wrong != nil {
				wrong[first+s] = mistake
			}
		}
	})
	fit.Loss /= float64(max(fit.Points, 1))
	fit.Errors = fit.Mistakes
	return fit, err
}

// Classify returns the class of each sample: that of the largest output, or for a lone output 1 if it
// says yes and 0 if no. The only error is ErrStopped.
func (n *Network) Classify(d Data, pace Pace) ([]int, error) {
	classes := make([]int, d.Len())
	err := n.sweep(d, pace, func(first int, p *pass) {
		for s := range p.samples {
			if z := p.output.Z.Row(s); len(z) > 1 {
				classes[first+s] = vec.Argmax(z)
			} else if n.Tie.Predict(z[0]) > 0 {
				classes[first+s] = 1
			}
		}
	})
	return classes, err
}

// totalLoss returns the sum of E over the samples of a forward pass.
func (n *Network) totalLoss(p *pass) float64 {
	return losses[n.Loss].total(&p.output.Z, &p.output.A, &p.output.Target)
}

// mistake reports whether a sample is misclassified. A lone output says yes where z predicts +1, as does
// each of several under CrossEntropy; otherwise the largest output names the class.
func (loss Loss) mistake(z, t []float64, tie Tie) bool {
	if loss == SquaredLinear {
		return false
	}
	if loss.competes(len(z)) {
		return vec.Argmax(z) != vec.Argmax(t)
	}
	for j, zj := range z {
		if (tie.Predict(zj) > 0) != (t[j] > 0.5) {
			return true
		}
	}
	return false
}

// Competes reports whether a sample is right when its largest output is. Otherwise each output must be.
func (n *Network) Competes() bool { return n.Loss.competes(n.Outputs()) }

func (loss Loss) competes(outputs int) bool {
	return outputs > 1 && (loss == SoftmaxCrossEntropy || loss == SquaredSigmoid)
}
