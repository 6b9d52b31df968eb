package sim

import "perceptronlab/sim/internal/fast"

// passRows is the most samples that go through a network at once. Larger batches take several
// passes, so that working memory stays in the processor's cache.
const passRows = 32

// pass is the working memory of backpropagation: the network's layers, linked both ways.
type pass struct {
	first, output *fast.Layer
	layers        []*fast.Layer
	samples, room int
	key           int // see passKey
}

// pass returns the network's working memory, set for so many samples.
func (n *Network) pass(samples int) *pass {
	if n.work.key != n.passKey(samples) {
		n.fitPass(samples)
	}
	return &n.work
}

// passKey packs what a pass is set for into one number, so that one test checks it all.
func (n *Network) passKey(samples int) int { return samples<<8 | int(n.Activation)<<4 | int(n.Loss) }

func (n *Network) fitPass(samples int) {
	p := &n.work
	if p.room < samples || p.key != n.passKey(p.samples) {
		p.room = fast.Padded(samples)
		p.layers = fast.Stack(n.layers, activations[n.Activation].f, losses[n.Loss].f, p.room)
		p.first, p.output = p.layers[0], p.layers[len(p.layers)-1]
	}
	p.samples, p.key = samples, n.passKey(samples)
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
