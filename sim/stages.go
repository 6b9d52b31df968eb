package sim

// Batch normalisation and dropout are stages around a hidden layer's activation. The plain loops and the
// vector kernels both call them here. They act as at test time, unless the pass has been told to train.

// TrainsDifferently reports whether the network computes one thing in training and another at test time.
// All but a Trainer, Health and Spreads see it as at test time.
func (n *Network) TrainsDifferently() bool { return n.staged }

func (n *Network) restage() {
	n.staged = n.Layers() > 1 && (n.Normalised() || n.dropout.Share > 0)
	n.work = pass{}
}

// passSize returns how many rows of a batch go through at once. Normalisation needs them all.
func (n *Network) passSize(batch int) int {
	if n.Normalised() {
		return max(batch, 1)
	}
	return passRows
}

// loadBatch loads the part of an update's batch that starts at a place, for a pass that trains.
func (n *Network) loadBatch(d *Data, batch []int, update, place int) *pass {
	p := n.load(d, batch[place:min(place+n.passSize(len(batch)), len(batch))])
	p.training = true
	if p.masks != nil {
		for s := range p.samples {
			n.dropout.draw(update, place+s, p.masks, s)
		}
	}
	return p
}

// byBatch reports whether the pass is normalised by its own statistics.
func (p *pass) byBatch() bool { return p.training && p.samples > 1 }

func (p *pass) drops(l int) bool { return p.training && l < len(p.masks) }

// beforeActivation follows layer l's weighted sums.
func (p *pass) beforeActivation(l int) {
	if l < len(p.norms) {
		for j := range p.norms[l] {
			p.norms[l][j].forward(&p.layers[l].Z, j, p.byBatch())
		}
	}
}

func (p *pass) afterActivation(l int) {
	if p.drops(l) {
		applyMask(&p.layers[l].A, &p.masks[l])
	}
}

// afterDeltas takes layer l's δ back through both stages.
func (p *pass) afterDeltas(l int) {
	if p.drops(l) {
		applyMask(&p.layers[l].Delta, &p.masks[l])
	}
	if l < len(p.norms) {
		for j := range p.norms[l] {
			p.norms[l][j].backward(&p.layers[l].Delta, j, p.byBatch())
		}
	}
}

// stageKernels has the vector kernels call the stages where backprop.go does.
func (p *pass) stageKernels() {
	for l, layer := range p.layers[:len(p.layers)-1] {
		layer.Interpose(func() { p.beforeActivation(l) }, func() { p.afterActivation(l) }, func() { p.afterDeltas(l) })
	}
}

// finishNorms follows a batch's backward pass. It adds the gradients of γ and β, and moves the running averages.
func (p *pass) finishNorms(gradient *Parameters) {
	for l, units := range p.norms {
		for j := range units {
			gradient.norms[l].gamma[j] += units[j].dGamma
			gradient.norms[l].beta[j] += units[j].dBeta
			if p.byBatch() {
				gradient.layers[l].B[j] = 0 // μ takes b away again, so all that was summed is rounding
				units[j].remember(p.samples)
			}
		}
	}
}

// sweepBack runs d forward and back as training would, and changes nothing. Where that matters it deals
// shuffled batches of about a size. It hands visit each pass, in which a sample counts for a whole E.
func (n *Network) sweepBack(d Data, size int, pace Pace, visit func(rowOf func(sample int) int, p *pass)) error {
	if !n.staged {
		return n.sweep(d, pace, func(first int, p *pass) {
			p.runBackward()
			visit(func(s int) int { return first + s }, p)
		})
	}
	total := d.Len()
	order := NewSampler(total, true, 0).Batch(nil, total)
	batches := max(1, total/n.passSize(size))
	for update := range batches {
		batch := order[update*total/batches : (update+1)*total/batches]
		if update > 0 && !pace.Continue(float64(update)/float64(batches)) {
			return ErrStopped
		}
		for place := 0; place < len(batch); place += n.passSize(len(batch)) {
			p := n.loadBatch(&d, batch, update, place)
			p.runForward()
			p.runBackward()
			visit(func(s int) int { return batch[place+s] }, p)
		}
	}
	return nil
}
