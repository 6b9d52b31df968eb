package sim

import (
	"errors"
	"math"

	"perceptronlab/sim/internal/fast"
)

// ErrDiverged is returned by an update that left the network [Network.Diverged].
var ErrDiverged = errors.New("diverged")

// Descent holds the settings of gradient descent. Any of them may change between updates; a new
// Optimiser starts with no memory.
type Descent struct {
	Optimiser    Optimiser
	Rate         float64 // η
	L1, L2       float64 // 0 or more: they add L1·Σ|w| + L2·Σw²/2 to the loss, biases apart
	FreezeBiases bool
}

// Trainer trains a network, one update at a time. Which samples make up each is its caller's choice.
type Trainer struct {
	Descent
	Net     *Network
	Updates int // made so far

	moments  Moments
	gradient Parameters  // working memory, zero between updates
	inked    *fast.Layer // the first layer, if it knows every input that the gradient was taken from
}

// NewTrainer returns a trainer that changes net in place.
func NewTrainer(net *Network, descent Descent) *Trainer {
	return &Trainer{Descent: descent, Net: net, moments: newMoments(descent.Optimiser, &net.Parameters)}
}

// Clone returns a checkpoint: a copy of the network and of the optimiser's memory, and nothing else.
func (t *Trainer) Clone() *Trainer {
	return &Trainer{Descent: t.Descent, Net: t.Net.Clone(), Updates: t.Updates, moments: t.moments.clone()}
}

// Bytes returns about how much memory a Clone takes.
func (t *Trainer) Bytes() int {
	return 600 + t.Net.Bytes() + t.moments.First.Bytes() + t.moments.Second.Bytes()
}

// Update makes one step down the mean gradient of the listed rows of d. After the first it
// allocates nothing. Only a batch that takes over a millisecond calls pace, unless it is normalised and
// must go through whole; ErrStopped then leaves everything as it was. The other error is ErrDiverged.
func (t *Trainer) Update(d Data, rows []int, pace Pace) error {
	if len(rows) != 1 || !t.isPlain() {
		return t.update(&d, rows, pace)
	}
	// Plain SGD on one sample needs no gradient kept, and has a short cut to the same bits.
	var p *pass
	if d.Rows == nil {
		p = t.Net.pass(1)
		p.first.LoadLone(d.X, d.Y, rows[0])
	} else {
		p = t.Net.load(&d, rows)
	}
	if p.vector {
		return t.count(p.first.Learn(t.Rate))
	}
	p.forward()
	p.backward(1)
	return t.count(p.descend(t.Rate))
}

// UpdateEach makes an Update on each of the rows by itself, and is quicker than a call for each.
// The only error is ErrDiverged, after which Updates tells how far it got.
func (t *Trainer) UpdateEach(d Data, rows []int) error {
	for len(rows) > 0 {
		before := t.Updates
		if err := t.updateSome(&d, rows[:min(len(rows), flushEvery-before%flushEvery)]); err != nil {
			return err
		}
		rows = rows[t.Updates-before:]
	}
	return nil
}

// updateSome makes an update on the first of the rows, or on each where the kernels can do that in one go.
func (t *Trainer) updateSome(d *Data, rows []int) error {
	if !t.isPlain() || d.Rows != nil || !t.Net.pass(1).vector {
		return t.Update(*d, rows[:1], nil)
	}
	if sound := t.Net.pass(1).first.LearnEach(d.X, d.Y, rows, t.Rate); sound < len(rows) {
		t.Updates += sound
		return t.count(1)
	}
	t.Updates += len(rows) - 1
	return t.count(0)
}

// isPlain reports whether an update is w ← w − η∂E/∂w and no more.
func (t *Trainer) isPlain() bool {
	return t.Optimiser|t.moments.Optimiser == SGD && t.L1+t.L2 == 0 && !t.FreezeBiases && !t.Net.staged
}

func (t *Trainer) update(d *Data, rows []int, pace Pace) error {
	if err := t.backpropagate(d, rows, true, pace); err != nil {
		return err
	}
	t.penalise()
	return t.descend()
}

// backpropagate sets the gradient to the mean over the rows, with vector kernels if allowed and there are any.
func (t *Trainer) backpropagate(d *Data, rows []int, allowVector bool, pace Pace) error {
	if t.gradient.all == nil {
		t.gradient = t.Net.zeros()
	}
	share, size := 1/float64(len(rows)), t.Net.passSize(len(rows))
	for done := 0; done < len(rows); done += size {
		if done > 0 && !t.Net.keepPace(done, len(rows), pace) {
			clear(t.gradient.all)
			t.inked = nil
			return ErrStopped
		}
		p := t.Net.loadBatch(d, rows, t.Updates, done)
		if d.Rows != nil {
			t.followInk(p.first, done == 0)
		}
		if p.vector && allowVector {
			p.first.Forward()
			p.output.Backward(share)
			p.first.AddGradient(t.gradient.layers)
		} else {
			p.forward()
			p.backward(share)
			p.addGradient(&t.gradient)
		}
		if p.norms != nil {
			p.finishNorms(&t.gradient)
		}
	}
	return nil
}

// followInk keeps inked for as long as every pass of a batch goes through one layer's ink.
func (t *Trainer) followInk(first *fast.Layer, starts bool) {
	if first.UsesInk() && (starts || t.inked == first) {
		t.inked = first
	} else {
		t.inked = nil
	}
}

func (t *Trainer) penalise() {
	if t.L1 != 0 || t.L2 != 0 {
		rules.Penalise(t.gradient.weights, t.Net.weights, t.L1, t.L2)
	}
}

// descend lets the optimiser use up the gradient.
func (t *Trainer) descend() error {
	if t.Optimiser != SGD || t.moments.Optimiser != SGD {
		t.matchMoments()
		t.moments.steer(t.gradient.all)
	}
	if t.FreezeBiases || t.Net.Normalised() {
		t.holdBiases()
	}
	if t.inked != nil {
		return t.count(t.descendInked())
	}
	return t.count(rules.Descend(t.Net.all, t.gradient.all, t.Rate)) // w ← w − ηg
}

// Holds reports whether updates leave a parameter of the network as it is. Before a normalisation a bias
// has nothing to do, since β takes its place.
func (d Descent) Holds(n *Network, at Param) bool {
	return at.From == Bias && (d.FreezeBiases || at.Layer < len(n.norms))
}

func (t *Trainer) holdBiases() {
	for l, layer := range t.gradient.layers {
		if t.Holds(t.Net, Param{Layer: l, From: Bias}) {
			clear(layer.B)
		}
	}
}

// descendInked passes over the weights of the pixels that were 0 in the whole batch, whose gradient is 0.
func (t *Trainer) descendInked() fast.Overflow {
	w, g, first := t.Net.all, t.gradient.all, t.inked
	t.inked = nil
	if t.Optimiser != SGD || t.L1+t.L2 != 0 { // these move every weight
		return rules.Descend(w, g, t.Rate)
	}
	later := len(first.W.Data)
	overflow := rules.Descend(w[later:], g[later:], t.Rate)
	first.EachInked(func(from, to int) { overflow |= rules.Descend(w[from:to], g[from:to], t.Rate) })
	return overflow
}

// flushEvery is the number of updates between two sweeps for tiny values.
const flushEvery = 1024

// count ends an update.
func (t *Trainer) count(overflow fast.Overflow) error {
	t.Updates++
	if t.Updates%flushEvery == 0 || overflow != 0 {
		return t.checkWeights(overflow)
	}
	return nil
}

// checkWeights reports weights that have grown too large, and zeroes those that have grown too small.
func (t *Trainer) checkWeights(overflow fast.Overflow) error {
	if overflow != 0 {
		t.Net.work.sound = false
		return ErrDiverged
	}
	flushTiny(t.Net.all)
	flushTiny(t.moments.First.all)
	flushTiny(t.moments.Second.all)
	for _, layer := range t.Net.running {
		for j, running := range layer {
			layer[j] = statistics{unlessTiny(running.mean), unlessTiny(running.variance)}
		}
	}
	return nil
}

// flushTiny zeroes values that are decaying towards the subnormal numbers, on which some
// processors are a hundred times slower.
func flushTiny(values []float64) {
	for i, v := range values {
		values[i] = unlessTiny(v)
	}
}

func unlessTiny(v float64) float64 {
	if math.Abs(v) < 1e-150 {
		return 0
	}
	return v
}

func (t *Trainer) matchMoments() {
	if t.moments.Optimiser != t.Optimiser {
		t.moments = newMoments(t.Optimiser, &t.Net.Parameters)
	}
}
