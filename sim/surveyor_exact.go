package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// A view can be 10¹⁰⁰ wide, and a network's weights 10¹⁵. Where float32 might overflow, a Surveyor
// uses the network's own forward pass, which is several times slower.

// mayOverflow bounds the size of every layer's values over the grid.
func (s *Surveyor) mayOverflow(n *Network, grid Grid) bool {
	bound := 1.0
	for _, x := range s.features {
		bound = max(bound, math.Abs(x.origin)+math.Abs(x.across)*float64(grid.Cols)+math.Abs(x.down)*float64(grid.Rows))
	}
	if s.terms != nil {
		bound *= bound
	}
	for _, layer := range n.layers {
		sums := resized(s.point, layer.W.Cols)
		for j, b := range layer.B {
			sums[j] = math.Abs(b)
		}
		for i := range layer.W.Rows {
			for j, w := range layer.W.Row(i) {
				sums[j] += math.Abs(w) * bound
			}
		}
		z := slices.Max(sums)
		above, _ := n.Activation.At(z)
		below, _ := n.Activation.At(-z)
		bound = max(bound, z, math.Abs(above), math.Abs(below))
		s.point = sums
	}
	return !(bound < fast.Largest32)
}

// forwardExactly is forward in float64.
func (s *Surveyor) forwardExactly() {
	n, inputs := s.exact, InputMap{Terms: s.terms}
	s.rows = s.rows[:0]
	for p := range fast.Width {
		s.point = s.point[:0]
		for _, x := range s.features {
			s.point = append(s.point, x.at(s.lanes[0][p], s.lanes[1][p]))
		}
		s.rows = inputs.Append(s.rows, s.point)
	}
	pass := n.forwardRows(&Data{X: s.rows}, leadingRows[:fast.Width])
	shown := s.layers
	if s.terms != nil {
		narrow(shown[0].out, &pass.first.X)
		shown = shown[1:]
	}
	for l, layer := range pass.layers {
		if layer == pass.output {
			narrow(shown[l].out, &layer.Z)
		} else {
			narrow(shown[l].out, &layer.A)
		}
	}
}

// narrow converts to float32. It scales down a point's values together, so the largest stays so.
func narrow(units []fast.Lanes, from *fast.Matrix) {
	for p := range fast.Width {
		row, scale := from.Row(p), 1.0
		if top := math.Abs(row[vec.Argmax(row)]); top > fast.Largest32/2 {
			scale = fast.Largest32 / 2 / top
		}
		for j, v := range row {
			units[j][p] = float32(max(-fast.Largest32, scale*v))
		}
	}
}
