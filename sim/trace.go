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

	data Data
}

// SampleTrace follows one sample forward and its error back.
type SampleTrace struct {
	Input, Target []float64
	Layers        []LayerTrace // the hidden layers, then the output layer
	Loss          float64      // E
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
}

// Trace works out the update that Update would make from the same rows, and changes nothing.
// The only error is ErrStopped.
func (t *Trainer) Trace(d Data, rows []int, pace Pace) (*Trace, error) {
	next := t.Clone()
	next.matchMoments()
	trace := &Trace{
		Descent: t.Descent, Rows: slices.Clone(rows), data: d,
		Before: t.Net.Clone(), After: next.Net, MomentsBefore: next.moments.clone(),
	}
	for _, row := range rows[:min(len(rows), tracedSamples)] {
		trace.Samples = append(trace.Samples, trace.Before.TraceSample(d.Row(row), d.Target(row)))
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
	return trace, nil
}

// Change returns how far the update moves one weight or bias.
func (t *Trace) Change(at Param) float64 { return t.After.At(at) - t.Before.At(at) }

// Unbiased returns Adam's m̂ and v̂ for one weight or bias. It needs at least one update to have been made.
func (m *Moments) Unbiased(at Param) (mHat, vHat float64) {
	return m.First.At(at) * m.adam.Unbias1, m.Second.At(at) * m.adam.Unbias2
}

// TraceSample runs one sample forward and back, and changes no weight.
func (n *Network) TraceSample(input, target []float64) SampleTrace {
	p := n.load(&Data{X: input, Y: target}, leadingRows[:1])
	p.forward()
	p.backward(1)
	trace := SampleTrace{
		Input: slices.Clone(input), Target: slices.Clone(target),
		Loss: n.totalLoss(p), Mistake: n.Loss.mistake(p.output.Z.Row(0), target, n.Tie),
	}
	for _, layer := range p.layers {
		trace.Layers = append(trace.Layers, n.traceLayer(layer))
	}
	return trace
}

func (n *Network) traceLayer(layer *fast.Layer) LayerTrace {
	trace := LayerTrace{
		Z: slices.Clone(layer.Z.Row(0)), A: slices.Clone(layer.A.Row(0)), Delta: slices.Clone(layer.Delta.Row(0)),
	}
	if layer.Above == nil && !losses[n.Loss].squared {
		return trace
	}
	trace.Slope = slices.Clone(layer.Slope.Row(0))
	for unit, a := range trace.A {
		if layer.Above == nil {
			trace.Upstream = append(trace.Upstream, a-layer.Target.Row(0)[unit])
		} else {
			trace.Upstream = append(trace.Upstream, dot(layer.Above.W.Row(unit), layer.Above.Delta.Row(0)))
		}
	}
	return trace
}

// Feed returns what a weight multiplies: an input or an activation. For a bias it is 1.
func (s *SampleTrace) Feed(at Param) float64 {
	switch {
	case at.From == Bias:
		return 1
	case at.Layer == 0:
		return s.Input[at.From]
	}
	return s.Layers[at.Layer-1].A[at.From]
}

// Gradient returns this sample's ∂E/∂w.
func (s *SampleTrace) Gradient(at Param) float64 {
	return s.Feed(at) * s.Layers[at.Layer].Delta[at.To]
}
