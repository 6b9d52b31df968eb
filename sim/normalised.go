package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/errs"
)

// What a network keeps for batch normalisation. The arithmetic is in batchnorm.go.

// Norm is the form in which a hidden layer's normalisation is saved, with a number for each unit.
type Norm struct {
	Gamma    []float64 `json:"gamma"`
	Beta     []float64 `json:"beta"`
	Mean     []float64 `json:"mean"` // the running averages
	Variance []float64 `json:"variance"`
}

// Normalise gives every hidden unit batch normalisation, with γ = 1, β = 0, and running averages μ = 0 and
// σ² = 1. It must come before NewTrainer.
func (n *Network) Normalise() {
	plain := n.Parameters
	n.Parameters = newParameters(n.sizes, true)
	copy(n.all, plain.all)
	n.running = nil
	for l, units := range n.hiddenSizes() {
		copy(n.norms[l].gamma, slices.Repeat([]float64{1}, units))
		n.running = append(n.running, slices.Repeat([]statistics{{variance: 1}}, units))
	}
	n.restage()
}

// Running returns the running averages of a normalised unit.
func (n *Network) Running(layer, unit int) (mean, variance float64) {
	return n.running[layer][unit].mean, n.running[layer][unit].variance
}

// Folded returns a network with no normalisation that computes what n does at test time, when γû + β is
// only another weighted sum. That is n itself if it has none.
func (n *Network) Folded() *Network {
	if !n.Normalised() {
		return n
	}
	plain := NewNetwork(n.sizes, n.Activation, n.Loss)
	plain.Tie = n.Tie
	copy(plain.all, n.all)
	for l, norm := range n.norms {
		layer := &plain.layers[l]
		for j, running := range n.running[l] {
			gain := norm.gamma[j] / running.deviation()
			layer.B[j] = float64(gain*(layer.B[j]-running.mean)) + norm.beta[j]
			for i := range layer.W.Rows {
				layer.W.Row(i)[j] *= gain
			}
		}
	}
	return plain
}

// Weights returns a copy of every number that the network's answers depend on.
func (n *Network) Weights() Weights {
	out := n.Parameters.Weights()
	for l, norm := range n.norms {
		saved := Norm{Gamma: slices.Clone(norm.gamma), Beta: slices.Clone(norm.beta)}
		for _, running := range n.running[l] {
			saved.Mean = append(saved.Mean, running.mean)
			saved.Variance = append(saved.Variance, running.variance)
		}
		out.Norm = append(out.Norm, saved)
	}
	return out
}

// SetWeights replaces every number, and normalises the network if they have a Norm. If they do not fit
// it says why and changes nothing.
func (n *Network) SetWeights(from Weights) error {
	if err := from.CheckNorm(); err != nil {
		return err
	}
	if err := n.Parameters.SetWeights(from); err != nil {
		return err
	}
	if len(from.Norm) > 0 && !n.Normalised() {
		n.Normalise()
	}
	for l, saved := range from.Norm {
		copy(n.norms[l].gamma, saved.Gamma)
		copy(n.norms[l].beta, saved.Beta)
		for j := range n.running[l] {
			n.running[l][j] = statistics{saved.Mean[j], saved.Variance[j]}
		}
	}
	return nil
}

// CheckNorm says why the weights' Norm, if they have one, does not fit their hidden layers.
func (w Weights) CheckNorm() error {
	fits := len(w.Norm) == 0 || len(w.Norm) == len(w.B)-1
	for l, norm := range w.Norm {
		fits = fits && norm.fits(len(w.B[l]))
	}
	if fits {
		return nil
	}
	return errs.New("mlp.weights.norm",
		"The weights' norm does not fit. Each hidden layer needs gamma, beta, mean and variance, with a number for each unit. Keep gamma and beta within ±1e15, and no variance below 0.")
}

func (n Norm) fits(units int) bool {
	if len(n.Gamma) != units || len(n.Beta) != units || len(n.Mean) != units || len(n.Variance) != units {
		return false
	}
	for j, variance := range n.Variance {
		if outOfBounds(n.Gamma[j]) || outOfBounds(n.Beta[j]) || !(math.Abs(n.Mean[j]) < 1e150) || !(variance >= 0 && variance < 1e300) {
			return false
		}
	}
	return true
}

func (n *Network) newNormUnits(room int) [][]normUnit {
	var all [][]normUnit
	for l, norm := range n.norms {
		units := make([]normUnit, len(norm.gamma))
		for j := range units {
			units[j] = normUnit{
				gamma: &norm.gamma[j], beta: &norm.beta[j], running: &n.running[l][j],
				u: make([]float64, room), hat: make([]float64, room), d: make([]float64, room),
			}
		}
		all = append(all, units)
	}
	return all
}
