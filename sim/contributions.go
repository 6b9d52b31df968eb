package sim

// Contributions takes one output of a network apart, for each row of some inputs.
type Contributions struct {
	Outputs []float64
	Units   [][]float64 // for each unit j of the last hidden layer: wⱼaⱼ, where wⱼ is its weight to the output
	Bias    float64     // with the Units it adds up to the output's z
}

// Contributions runs the rows of d, which needs no targets, through the network. The only error is ErrStopped.
func (n *Network) Contributions(d Data, output int, pace Pace) (Contributions, error) {
	last := n.Layers() - 1
	c := Contributions{Bias: n.layers[last].B[output]}
	if last > 0 {
		c.Units = make([][]float64, n.sizes[last])
	}
	for j := range c.Units {
		c.Units[j] = make([]float64, d.Len())
	}
	err := n.sweep(d, pace, func(first int, p *pass) {
		for s := range p.samples {
			c.Outputs = append(c.Outputs, p.output.A.Row(s)[output])
		}
		for j, unit := range c.Units {
			w := n.layers[last].W.Row(j)[output]
			for s := range p.samples {
				unit[first+s] = w * p.layers[last-1].A.Row(s)[j]
			}
		}
	})
	return c, err
}
