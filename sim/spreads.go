package sim

import "slices"

// Spreads holds the values that each layer's units take over some samples.
type Spreads struct {
	Layers []LayerSpread // the output last

	// The fit to those samples as training meets them, and at test time.
	Training, Test Fit
}

// LayerSpread has a number for every unit and sample.
type LayerSpread struct {
	A, Delta []float64 // in training
	TestA    []float64 // nil unless the network TrainsDifferently
	Dead     []bool    // as in LayerHealth
}

// Spreads runs d forward and back as training would, in batches of about a size, and changes nothing.
// The only error is ErrStopped.
func (n *Network) Spreads(d Data, batch int, pace Pace) (*Spreads, error) {
	out := &Spreads{Layers: make([]LayerSpread, n.Layers()), Training: Fit{Points: d.Len()}}
	for l, units := range n.hiddenSizes() {
		out.Layers[l].Dead = slices.Repeat([]bool{d.Len() > 0}, units)
	}
	err := n.sweepBack(d, batch, pace, func(_ func(int) int, p *pass) {
		out.Training.Loss += n.totalLoss(p) / float64(d.Len())
		for s := range p.samples {
			if n.Loss.mistake(p.output.Z.Row(s), p.output.Target.Row(s), n.Tie) {
				out.Training.Mistakes++
				out.Training.Errors++
			}
		}
		for l, layer := range p.layers {
			spread := &out.Layers[l]
			spread.A = layer.A.AppendTo(spread.A)
			spread.Delta = layer.Delta.AppendTo(spread.Delta)
			markAlive(spread.Dead, &layer.Slope)
		}
	})
	out.Test = out.Training
	if err != nil || !n.staged {
		return out, err
	}
	out.Test, err = n.Score(d, nil, pace)
	if err != nil {
		return out, err
	}
	return out, n.sweep(d, pace, func(_ int, p *pass) {
		for l, layer := range p.layers {
			out.Layers[l].TestA = layer.A.AppendTo(out.Layers[l].TestA)
		}
	})
}
