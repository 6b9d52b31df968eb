package sim

import "perceptronlab/sim/internal/kernel"

// passRows is the most samples that go through a network at once. Larger batches take several
// passes, so that working memory stays in the processor's cache.
const passRows = 32

// pass is the working memory of backpropagation: the network's layers, linked both ways.
type pass struct {
	first, output *kernel.Layer
	layers        []*kernel.Layer
	samples, room int
	activation    Activation
	loss          Loss
}

// pass returns the network's working memory, set for so many samples.
func (n *Network) pass(samples int) *pass {
	if p := &n.work; p.samples != samples || p.activation != n.Activation || p.loss != n.Loss {
		n.fitPass(samples)
	}
	return &n.work
}

func (n *Network) fitPass(samples int) {
	p := &n.work
	if p.room < samples || p.activation != n.Activation || p.loss != n.Loss {
		*p = pass{room: kernel.Padded(samples), activation: n.Activation, loss: n.Loss}
		for l, weights := range n.layers {
			f := activations[n.Activation].f
			if l == n.Layers()-1 {
				f = losses[n.Loss].f
			}
			p.output = kernel.NewLayer(p.output, weights, f, p.room)
			p.layers = append(p.layers, p.output)
		}
		p.first = p.layers[0]
	}
	p.samples = samples
	for _, layer := range p.layers {
		layer.SetSamples(samples)
	}
}

// keepPace is called before each pass of a long job, and calls pace about once a millisecond.
func (n *Network) keepPace(done, total int, pace Pace) bool {
	return done == 0 || done%(passRows*(1+40_000/(len(n.all)+200))) != 0 || pace.Continue(float64(done)/float64(total))
}

// forwardRows runs the listed samples forward, passRows at most. d needs no targets.
func (n *Network) forwardRows(d *Data, rows []int) *pass {
	p := n.pass(len(rows))
	p.first.Load(d.X, rows)
	if d.Y != nil {
		p.output.LoadTargets(d.Y, rows)
	}
	p.forward()
	return p
}

// sweep runs every sample of d forward, and hands visit each pass with the index of its first row.
func (n *Network) sweep(d Data, pace Pace, visit func(first int, p *pass)) error {
	total := d.Len()
	for first := 0; first < total; first += passRows {
		if !n.keepPace(first, total, pace) {
			return ErrStopped
		}
		rest := Data{X: d.X[first*d.Dim:]}
		if d.Y != nil {
			rest.Y = d.Y[first*d.Outputs:]
		}
		visit(first, n.forwardRows(&rest, leadingRows[:min(passRows, total-first)]))
	}
	return nil
}

// leadingRows is 0, 1, 2…
var leadingRows = func() (rows [passRows]int) {
	for i := range rows {
		rows[i] = i
	}
	return rows
}()
