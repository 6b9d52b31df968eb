package sim

import "perceptronlab/sim/internal/kernel"

// passRows is the most samples that go through a network at once. Larger batches take several
// passes, so that working memory stays in the processor's cache.
const passRows = 32

// pass is the working memory of backpropagation. Each matrix has a row for each sample.
type pass struct {
	input, target kernel.Matrix
	layers        []layerPass
	output        *layerPass // the last of layers
	room          int        // rows allocated
}

type layerPass struct {
	x           *kernel.Matrix // the input, or the a of the layer before
	z, a, delta kernel.Matrix
}

func newPass(sizes []int, rows int) *pass {
	p := &pass{
		input:  kernel.NewMatrix(rows, sizes[0]),
		target: kernel.NewMatrix(rows, sizes[len(sizes)-1]),
		layers: make([]layerPass, len(sizes)-1),
		room:   rows,
	}
	x := &p.input
	for l, units := range sizes[1:] {
		p.layers[l] = layerPass{x, kernel.NewMatrix(rows, units), kernel.NewMatrix(rows, units), kernel.NewMatrix(rows, units)}
		p.output, x = &p.layers[l], &p.layers[l].a
	}
	return p
}

// pass returns the network's working memory, sized for so many samples.
func (n *Network) pass(rows int) *pass {
	if n.work == nil || n.work.room < rows {
		n.work = newPass(n.sizes, rows)
	}
	p := n.work
	if p.input.Rows != rows {
		p.input.Rows, p.target.Rows = rows, rows
		for l := range p.layers {
			layer := &p.layers[l]
			layer.z.Rows, layer.a.Rows, layer.delta.Rows = rows, rows, rows
		}
	}
	return p
}

// load returns working memory that holds the listed samples, passRows at most.
func (n *Network) load(d *Data, rows []int) *pass {
	p := n.work
	if p == nil || p.input.Rows != len(rows) {
		p = n.pass(len(rows))
	}
	p.input.Gather(d.X, rows)
	if d.Y != nil {
		p.target.Gather(d.Y, rows)
	}
	return p
}

// keepPace is called before each pass of a long job, and calls pace about once a millisecond.
func (n *Network) keepPace(done, total int, pace Pace) bool {
	return done == 0 || done%(passRows*(1+20_000/(len(n.all)+200))) != 0 || pace.Continue(float64(done)/float64(total))
}

// sweep runs every sample of d forward, and hands visit each pass with the index of its first row.
func (n *Network) sweep(d Data, pace Pace, visit func(first int, p *pass)) error {
	var rows [passRows]int
	total := d.Len()
	for first := 0; first < total; first += passRows {
		if !n.keepPace(first, total, pace) {
			return ErrStopped
		}
		batch := rows[:min(passRows, total-first)]
		for i := range batch {
			batch[i] = first + i
		}
		p := n.load(&d, batch)
		n.forward(p)
		visit(first, p)
	}
	return nil
}
