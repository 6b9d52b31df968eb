package sim

// Activity runs one row of inputs forward, and returns each layer's z, a and slopes.
func (n *Network) Activity(x []float64) []LayerTrace {
	return n.TraceSample(x, make([]float64, n.Outputs())).Layers
}

// InputSlopes returns ∂z/∂xᵢ for each input, where z is the weighted sum of one output. It is
// backpropagation of that z in place of the error, carried on to the inputs.
func (n *Network) InputSlopes(x []float64, output int) []float64 {
	n = n.Folded()
	activity := n.Activity(x)
	above := make([]float64, n.Outputs())
	above[output] = 1
	for l := n.Layers() - 1; l >= 0; l-- {
		below := make([]float64, n.sizes[l])
		for i := range below {
			below[i] = dot(n.layers[l].W.Row(i), above)
			if l > 0 {
				below[i] *= activity[l-1].Slope[i]
			}
		}
		above = below
	}
	return above
}

// UnitWeights returns the weights into each unit of a layer, one unit after another, in the memory of room.
func (p *Parameters) UnitWeights(layer int, room []float64) []float64 {
	w := &p.layers[layer].W
	room = append(room[:0], make([]float64, w.Rows*w.Cols)...)
	for from := range w.Rows {
		for to, weight := range w.Row(from) {
			room[to*w.Rows+from] = weight
		}
	}
	return room
}
