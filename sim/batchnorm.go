package sim

import (
	"math"

	"perceptronlab/sim/internal/fast"
)

// Batch normalisation, in the form that PyTorch uses. It stands between a hidden unit's weighted sum,
// here called u, and its activation f(z):
//
//	û = (u − μ)/√(σ² + ε)
//	z = γû + β
//
// In training μ and σ² are the mean and variance of u over the batch. At test time they are running
// averages of those, and so they are for a batch of one, which has no variance.
const (
	NormEpsilon  = 1e-5 // ε
	NormMomentum = 0.1  // the share of the way that the running averages move to each batch's
)

// normUnit is one unit's normalisation, with the working memory of a pass through it.
type normUnit struct {
	gamma, beta *float64
	running     *statistics

	statistics           // μ and σ², as used in this pass
	u, hat, d  []float64 // for each sample: u, û and d = ∂E/∂z

	dGamma, dBeta float64 // ∂E/∂γ and ∂E/∂β
}

type statistics struct{ mean, variance float64 }

func (s statistics) deviation() float64 { return math.Sqrt(s.variance + NormEpsilon) }

// forward turns column j of z from u into γû + β.
func (n *normUnit) forward(z *fast.Matrix, j int, byBatch bool) {
	u := n.u[:z.Rows]
	for s := range u {
		u[s] = z.Row(s)[j]
	}
	n.statistics = *n.running
	if byBatch {
		n.statistics = statisticsOf(u)
	}
	deviation := n.deviation()
	for s := range u {
		n.hat[s] = (u[s] - n.mean) / deviation
		z.Row(s)[j] = float64(*n.gamma*n.hat[s]) + *n.beta
	}
}

func statisticsOf(u []float64) statistics {
	var sum, squares float64
	for _, x := range u {
		sum += x
	}
	mean := sum / float64(len(u))
	for _, x := range u {
		squares += float64((x - mean) * (x - mean))
	}
	return statistics{mean, squares / float64(len(u))}
}

// backward turns column j of delta from d = ∂E/∂z into δ = ∂E/∂u. Each u moves the batch's μ and σ², and
// through them every sample's z, which is where the two means come from:
//
//	δ = γ/√(σ² + ε) · (d − mean(d) − û·mean(dû))
func (n *normUnit) backward(delta *fast.Matrix, j int, byBatch bool) {
	d := n.d[:delta.Rows]
	n.dGamma, n.dBeta = 0, 0
	for s := range d {
		d[s] = delta.Row(s)[j]
		n.dGamma += float64(d[s] * n.hat[s])
		n.dBeta += d[s]
	}
	var meanD, meanDHat float64 // the running averages are constants
	if byBatch {
		meanD, meanDHat = n.dBeta/float64(len(d)), n.dGamma/float64(len(d))
	}
	gain := *n.gamma / n.deviation()
	for s := range d {
		delta.Row(s)[j] = gain * (d[s] - meanD - float64(n.hat[s]*meanDHat))
	}
}

// remember moves the running averages towards a batch of so many samples, with its variance unbiased.
func (n *normUnit) remember(samples int) {
	unbiased := n.variance * float64(samples) / float64(samples-1)
	n.running.mean += float64(NormMomentum * (n.mean - n.running.mean))
	n.running.variance += float64(NormMomentum * (unbiased - n.running.variance))
}
