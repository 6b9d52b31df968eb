package sim

import (
	"math/rand/v2"

	"perceptronlab/sim/internal/fast"
)

// Dropout is inverted dropout. In training, each sample meets a network with some hidden units left out:
//
//	m = 0 with probability p, and otherwise 1/(1 − p)
//	a = m·f(z)
//	δ = m·f′(z)·Σ w δ
//
// The mean of m is 1, so at test time every unit is kept and nothing needs scaling.
type Dropout struct {
	Share float64 // p, from 0 to less than 1
	Seed  uint32
}

// DropoutStream keeps dropout's random numbers apart from others drawn from the same seed.
const DropoutStream = 0x64726f70

// draw fills a row of m for each hidden layer, for the sample at a place in an update's batch. Both count
// from 0. Nothing else decides it, so a run can be rewound and an update looked at again.
func (d Dropout) draw(update, place int, masks []fast.Matrix, row int) {
	var dice rand.PCG
	dice.Seed(DropoutStream<<32|uint64(d.Seed), uint64(update)<<32|uint64(place))
	kept := 1 / (1 - d.Share)
	for l := range masks {
		m := masks[l].Row(row)
		for j := range m {
			m[j] = kept
			if float64(dice.Uint64()>>32) < d.Share*(1<<32) {
				m[j] = 0
			}
		}
	}
}

// applyMask multiplies each value by its m: a on the way forward, and δ on the way back.
func applyMask(values, mask *fast.Matrix) {
	for s := range values.Rows {
		row := values.Row(s)
		for j, m := range mask.Row(s) {
			row[j] *= m
		}
	}
}

// SetDropout makes training leave hidden units out.
func (n *Network) SetDropout(d Dropout) {
	n.dropout = d
	n.restage()
}

// Dropout returns what SetDropout was given.
func (n *Network) Dropout() Dropout { return n.dropout }

// Mask returns the m of each hidden layer's units, for the sample at a place in an update's batch. Both
// count from 0. It is nil without dropout.
func (n *Network) Mask(update, place int) (m [][]float64) {
	masks := n.newMasks(1)
	n.dropout.draw(update, place, masks, 0)
	for l := range masks {
		m = append(m, masks[l].Row(0))
	}
	return m
}

func (n *Network) newMasks(room int) (masks []fast.Matrix) {
	if n.dropout.Share == 0 {
		return nil
	}
	for _, units := range n.hiddenSizes() {
		masks = append(masks, fast.NewMatrix(room, units))
	}
	return masks
}
