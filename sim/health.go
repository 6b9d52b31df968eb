package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// deadSlope is the slope below which a unit passes back too little to learn from.
const deadSlope = 1e-4

// LayerHealth says how much of the error reaches a layer. Sizes are root mean squares, so that
// layers of different widths compare.
type LayerHealth struct {
	Gradient float64 // of a sample's ∂E/∂w, over the layer's weights and the samples
	Delta    float64 // of δ, over the layer's units and the samples
	Dead     []bool  // for each hidden unit: its slope is below 10⁻⁴ at every sample
}

// Health measures every layer, the output last, over d, as training sees it. The only error is ErrStopped.
func (n *Network) Health(d Data, pace Pace) ([]LayerHealth, error) {
	health := make([]LayerHealth, n.Layers())
	for l := range n.Layers() - 1 {
		health[l].Dead = slices.Repeat([]bool{d.Len() > 0}, n.sizes[l+1])
	}
	row := d.reader()
	err := n.sweepBack(d, passRows, pace, func(rowOf func(sample int) int, p *pass) {
		for l, layer := range p.layers {
			for s := range p.samples {
				// A sample's gradient is the outer product of x and δ, so their mean squares multiply.
				delta := meanSquare(layer.Delta.Row(s)) / float64(d.Len())
				health[l].Delta += delta
				if layer.UsesInk() {
					health[l].Gradient += delta * meanSquare(row(rowOf(s)))
				} else {
					health[l].Gradient += delta * meanSquare(layer.X.Row(s))
				}
			}
			markAlive(health[l].Dead, &layer.Slope)
		}
	})
	for l := range health {
		health[l].Gradient, health[l].Delta = math.Sqrt(health[l].Gradient), math.Sqrt(health[l].Delta)
	}
	return health, err
}

func markAlive(dead []bool, slopes *fast.Matrix) {
	for j := range dead {
		for s := 0; dead[j] && s < slopes.Rows; s++ {
			dead[j] = slopes.Row(s)[j] < deadSlope
		}
	}
}

func meanSquare(values []float64) float64 {
	return vec.Dot(values, values) / float64(len(values))
}
