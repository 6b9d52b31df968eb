package sim

import (
	"errors"
	"slices"

	"perceptronlab/sim/internal/fast"
)

// tracedSamples is the most samples of a batch whose own numbers a Trace keeps.
const tracedSamples = 32

// Trace holds every number of one update, enough to redo it by hand.
type Trace struct {
	Descent
	Rows    []int         // the batch
	Samples []SampleTrace // its first 32 samples

	DataGradient Parameters // the mean of the samples' gradients
	Gradient     Parameters // g: DataGradient plus the penalties' gradient

	MomentsBefore, MomentsAfter Moments
	Before, After               *Network
	Diverged                    bool // After holds numbers not fit to show

	data   Data
	update int // from 0
}

// SampleTrace follows one sample forward and its error back.
type SampleTrace struct {
	Input, Target []float64
	Layers        []LayerTrace // the hidden layers, then the output layer
	Loss          float64      // E
	LossAfter     float64      // in a Trace: E with the new weights, in the same batch and with the same units dropped
	Mistake       bool

	// Source says how Input and Target were made from a point in its own units. A Trainer sees only
	// the result and leaves this empty; package run fills it in.
	Source struct {
		Point, Target       []float64
		InputMap, TargetMap InputMap
	}
}

// LayerTrace holds a number for each unit of a layer.
type LayerTrace struct {
	Z, A  []float64
	Delta []float64 // δ = ∂E/∂z

	// Delta is Upstream × Slope. Both are nil for an output under cross-entropy, whose δ is a − t.
	Upstream []float64 // ∂E/∂a
	Slope    []float64 // f′(z)

	// Mask is dropout's m, or nil. It is a further factor of A and of Delta.
	Mask []float64
	// Norm is nil without batch normalisation. With it Z is γû + β, the product above is only Norm's D, and
	// Delta is ∂E/∂u. A sample then affects the others in its batch, and E is the sum of their losses.
	Norm []NormTrace
}

// NormTrace follows a sample through one unit's batch normalisation, in the symbols of batchnorm.go.
type NormTrace struct {
	U, Hat, D      float64
	Mean, Variance float64
	Deviation      float64 // √(σ² + ε)

	ByBatch         bool    // Mean and Variance are the batch's, and not the running averages
	MeanD, MeanDHat float64 // over the batch
}

// Trace works out the update that Update would make from the same rows, and changes nothing.
// The only error is ErrStopped.
func (t *Trainer) Trace(d Data, rows []int, pace Pace) (*Trace, error) {
	next := t.Clone()
	next.matchMoments()
	trace := &Trace{
		Descent: t.Descent, Rows: slices.Clone(rows), data: d, update: t.Updates,
		Before: t.Net.Clone(), After: next.Net, MomentsBefore: next.moments.clone(),
	}
	// A batch too large to spell out is left to the vector kernels, which give the same bits sooner.
	if err := next.backpropagate(&d, rows, len(rows) > tracedSamples, pace); err != nil {
		return nil, err
	}
	trace.DataGradient = next.gradient.clone()
	next.penalise()
	trace.Gradient = next.gradient.clone()
	trace.Diverged = errors.Is(next.descend(), ErrDiverged)
	trace.MomentsAfter = next.moments
	trace.traceBatch()
	return trace, nil
}

// Change returns how far the update moves one weight or bias.
func (t *Trace) Change(at Param) float64 { return t.After.At(at) - t.Before.At(at) }

// Unbiased returns Adam's m̂ and v̂ for one weight or bias. It needs at least one update to have been made.
func (m *Moments) Unbiased(at Param) (mHat, vHat float64) {
	return m.First.At(at) * m.adam.Unbias1, m.Second.At(at) * m.adam.Unbias2
}

// TraceSample runs one sample forward and back as at test time, and changes no weight.
func (n *Network) TraceSample(input, target []float64) SampleTrace {
	p := n.load(&Data{X: input, Y: target}, leadingRows[:1])
	p.forward()
	p.backward(1)
	return n.traceSample(p, 0, input)
}

// traceBatch fills in the first samples as the update meets them, and what it makes of their losses.
func (t *Trace) traceBatch() {
	p := t.Before.loadBatch(&t.data, t.Rows, t.update, 0)
	p.runForward()
	p.runBackward()
	after := t.After.loadBatch(&t.data, t.Rows, t.update, 0)
	after.runForward()
	for s := range min(len(t.Rows), tracedSamples) {
		sample := t.Before.traceSample(p, s, t.data.Row(t.Rows[s]))
		sample.LossAfter = after.lossOf(s)
		t.Samples = append(t.Samples, sample)
	}
}

func (n *Network) traceSample(p *pass, s int, input []float64) SampleTrace {
	target := p.output.Target.Row(s)
	trace := SampleTrace{
		Input: slices.Clone(input), Target: slices.Clone(target),
		Loss: p.lossOf(s), Mistake: n.Loss.mistake(p.output.Z.Row(s), target, n.Tie),
	}
	for l := range p.layers {
		trace.Layers = append(trace.Layers, p.traceLayer(l, s))
	}
	return trace
}

// lossOf returns the E of one sample.
func (p *pass) lossOf(s int) float64 {
	only := func(m fast.Matrix) *fast.Matrix {
		m.Data, m.Rows = m.Row(s), 1
		return &m
	}
	return losses[p.loss].total(only(p.output.Z), only(p.output.A), only(p.output.Target))
}

func (p *pass) traceLayer(l, s int) LayerTrace {
	layer := p.layers[l]
	trace := LayerTrace{
		Z: slices.Clone(layer.Z.Row(s)), A: slices.Clone(layer.A.Row(s)), Delta: slices.Clone(layer.Delta.Row(s)),
	}
	if layer.Above == nil && !losses[p.loss].squared {
		return trace
	}
	trace.Slope = slices.Clone(layer.Slope.Row(s))
	for unit, a := range trace.A {
		if layer.Above == nil {
			trace.Upstream = append(trace.Upstream, a-layer.Target.Row(s)[unit])
		} else {
			trace.Upstream = append(trace.Upstream, dot(layer.Above.W.Row(unit), layer.Above.Delta.Row(s)))
		}
	}
	if p.drops(l) {
		trace.Mask = slices.Clone(p.masks[l].Row(s))
	}
	if l < len(p.norms) {
		for _, n := range p.norms[l] {
			trace.Norm = append(trace.Norm, NormTrace{
				U: n.u[s], Hat: n.hat[s], D: n.d[s], Mean: n.mean, Variance: n.variance, Deviation: n.deviation(),
				ByBatch: p.byBatch(), MeanD: n.dBeta / float64(p.samples), MeanDHat: n.dGamma / float64(p.samples),
			})
		}
	}
	return trace
}

// Feed returns what a weight multiplies: an input or an activation. For a bias or β it is 1, and for γ it is û.
func (s *SampleTrace) Feed(at Param) float64 {
	switch {
	case at.From == Bias, at.From == Beta:
		return 1
	case at.From == Gamma:
		return s.Layers[at.Layer].Norm[at.To].Hat
	case at.Layer == 0:
		return s.Input[at.From]
	}
	return s.Layers[at.Layer-1].A[at.From]
}

// Gradient returns this sample's ∂E/∂w.
func (s *SampleTrace) Gradient(at Param) float64 {
	if at.From == Gamma || at.From == Beta {
		return s.Feed(at) * s.Layers[at.Layer].Norm[at.To].D
	}
	return s.Feed(at) * s.Layers[at.Layer].Delta[at.To]
}
