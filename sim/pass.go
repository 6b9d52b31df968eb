package sim

import (
	"slices"

	"perceptronlab/sim/internal/fast"
)

// passRows is the most samples that go through a network at once. Larger batches take several
// passes, so that working memory stays in the processor's cache.
const passRows = 32

// pass is the working memory of backpropagation: the network's layers, linked both ways.
type pass struct {
	first, output *fast.Layer
	layers        []*fast.Layer
	f             []function // of each layer
	loss          Loss
	tie           Tie
	vector        bool // the layers have vector kernels, which stand in for backprop.go
	samples, room int
	key           int  // see passKey
	sound         bool // the weights were found to be within bounds, and have not left them

	// See stages.go.
	norms    [][]normUnit  // of each hidden layer, or nil
	masks    []fast.Matrix // likewise
	training bool
}

// pass returns the network's working memory, set for so many samples.
func (n *Network) pass(samples int) *pass {
	if n.work.key != n.passKey(samples) {
		n.fitPass(samples, 0)
	}
	return &n.work
}

// passKey packs what a pass is set for into one number, so that one test checks it all.
func (n *Network) passKey(samples int) int {
	return samples<<16 | int(n.Activation)<<6 | int(n.Tie)<<4 | int(n.Loss)
}

// inkKey marks the key of a pass that is set for pictures.
const inkKey = 1 << 15

func (n *Network) fitPass(samples, ink int) {
	p := &n.work
	if p.room < samples || p.key&^inkKey != n.passKey(p.samples) {
		*p = n.newPass(fast.Padded(samples))
		if n.staged && p.vector {
			p.stageKernels()
		}
	}
	p.samples, p.key = samples, n.passKey(samples)|ink
	p.first.UseInk(ink != 0)
	for _, layer := range p.layers {
		layer.SetSamples(samples)
	}
}

func (n *Network) newPass(room int) pass {
	layers, hidden, loss := fast.Stack(n.layers, room), &activations[n.Activation], &losses[n.Loss]
	last := len(layers) - 1
	at, vector := hidden.at, hidden.vector
	if n.Tie != TieMistake {
		at, vector = n.Tie.sign, nil
	}
	f := slices.Repeat([]function{at}, len(layers))
	f[last] = loss.f
	return pass{
		first: layers[0], output: layers[last], layers: layers, f: f, loss: n.Loss, tie: n.Tie, room: room,
		vector: fast.Vectorise(layers, vector, loss.vector),
		norms:  n.newNormUnits(room), masks: n.newMasks(room),
	}
}

// keepPace is called before each pass of a long job, and calls pace about once a millisecond.
func (n *Network) keepPace(done, total int, pace Pace) bool {
	return done == 0 || done%(passRows*(1+40_000/(len(n.all)+200))) != 0 || pace.Continue(float64(done)/float64(total))
}

// load returns a pass that holds the listed samples, as at test time. d needs no targets.
func (n *Network) load(d *Data, rows []int) *pass {
	var p *pass
	if d.Rows == nil {
		p = n.pass(len(rows))
		p.first.Load(d.X, rows)
	} else {
		p = n.loadRows(d.Rows, rows)
	}
	p.training = false
	if d.Y != nil {
		p.output.LoadTargets(d.Y, rows)
	}
	return p
}

// loadRows loads the inputs from a view. Of pictures it takes only the ink, where that gives the same bits.
func (n *Network) loadRows(all *Rows, rows []int) *pass {
	if !all.areStoredPixels(rows) || n.Tie != TieMistake || !n.work.sound && n.Diverged() {
		p := n.pass(len(rows))
		for s, row := range rows {
			x := p.first.X.Row(s)
			copy(x, all.read(row, x))
		}
		return p
	}
	p := &n.work
	if p.key != n.passKey(len(rows))|inkKey {
		n.fitPass(len(rows), inkKey)
	}
	p.sound = true
	for s, row := range rows {
		p.first.Inks[s], _ = all.ink(row)
	}
	return p
}

// forwardRows loads the listed samples and runs them forward.
func (n *Network) forwardRows(d *Data, rows []int) *pass {
	p := n.load(d, rows)
	p.runForward()
	return p
}

// runForward is forward, by the vector kernels if there are any.
func (p *pass) runForward() {
	if p.vector {
		p.first.Forward()
	} else {
		p.forward()
	}
}

// runBackward is backward likewise, with each sample counting for a whole E.
func (p *pass) runBackward() {
	if p.vector {
		p.output.Backward(1)
	} else {
		p.backward(1)
	}
}

// sweep runs every sample of d forward, and hands visit each pass with the index of its first row.
func (n *Network) sweep(d Data, pace Pace, visit func(first int, p *pass)) error {
	total := d.Len()
	for first := 0; first < total; first += passRows {
		if !n.keepPace(first, total, pace) {
			return ErrStopped
		}
		var rest Data
		if d.Rows == nil {
			rest.X = d.X[first*d.Dim:]
		} else {
			view := *d.Rows
			view.places = view.places[first:]
			rest.Rows = &view
		}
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
