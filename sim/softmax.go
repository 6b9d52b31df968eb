package sim

import (
	"slices"

	"perceptronlab/sim/internal/portable"
)

// SoftmaxStep is one class's way from its score to its gradient, at one point.
type SoftmaxStep struct {
	Z        float64
	Power    float64 // exp(z), which may overflow, and so is never used
	Shifted  float64 // z less the largest score, which is used in its place
	P, T     float64
	Gradient float64 // p − t
	Measured float64 // ∂E/∂z by a central difference
}

// SoftmaxSteps returns a step for each output of a network under SoftmaxCrossEntropy.
func (n *Network) SoftmaxSteps(input, target []float64) []SoftmaxStep {
	sample, last := n.TraceSample(input, target), n.Layers()-1
	output := sample.Layers[last]
	steps := make([]SoftmaxStep, len(output.Z))
	for j, z := range output.Z {
		steps[j] = SoftmaxStep{
			Z: z, Power: portable.Exp(z), Shifted: z - slices.Max(output.Z),
			P: output.A[j], T: target[j], Gradient: output.Delta[j],
			Measured: n.CheckSample(&sample, Param{last, Bias, j}).Estimate, // to nudge the bias is to nudge z
		}
	}
	return steps
}
