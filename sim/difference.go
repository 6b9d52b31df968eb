package sim

import "math"

// differenceStep is the h of a [Difference].
const differenceStep = 1e-5

// Difference checks a gradient without calculus: it nudges one parameter each way and measures the loss.
type Difference struct {
	Step         float64 // h
	Above, Below float64 // the loss at w + h and at w − h
	Estimate     float64 // (Above − Below)/2h
	Gradient     float64 // what backpropagation found

	// Kink is set where the nudge crosses a corner of ReLU or of |w|, or the jump of sign. The loss
	// has no one slope there, and the two need not agree.
	Kink bool
}

// Agrees reports whether the two match as closely as h and rounding allow.
func (d Difference) Agrees() bool {
	rounding := 1e-15 * (1 + math.Abs(d.Above)) / d.Step
	return math.Abs(d.Estimate-d.Gradient) <= 1e-5*math.Abs(d.Gradient)+10*rounding
}

// CheckSample checks the gradient of a sample from TraceSample: the one that Chain spells out.
func (n *Network) CheckSample(s *SampleTrace, at Param) Difference {
	one := Data{Dim: len(s.Input), X: s.Input, Outputs: len(s.Target), Y: s.Target}
	d, _ := n.difference(1, func(n *Network, _ int) *pass { return n.load(&one, leadingRows[:1]) }, at, Descent{}, nil)
	d.Gradient = s.Gradient(at)
	return d
}

// Check checks the gradient that the optimiser is given: that of the batch's mean loss plus the
// penalty. Of the penalty it counts only this weight's part. The only error is ErrStopped.
func (t *Trace) Check(at Param, pace Pace) (Difference, error) {
	load := func(n *Network, place int) *pass { return n.loadBatch(&t.data, t.Rows, t.update, place) }
	d, err := t.Before.difference(len(t.Rows), load, at, t.Descent, pace)
	d.Gradient = t.Gradient.At(at)
	return d, err
}

// difference measures the mean loss of so many samples. load gives a network those from a place on.
func (n *Network) difference(samples int, load func(n *Network, place int) *pass, at Param, descent Descent, pace Pace) (Difference, error) {
	d := Difference{Step: differenceStep}
	above, below := n.Clone(), n.Clone()
	above.Set(at, n.At(at)+differenceStep)
	below.Set(at, n.At(at)-differenceStep)
	for done := 0; done < samples; done += n.passSize(samples) {
		if !n.keepPace(done, samples, pace) {
			return Difference{}, ErrStopped
		}
		p, q := load(above, done), load(below, done)
		p.runForward()
		q.runForward()
		d.Above += n.totalLoss(p) / float64(samples)
		d.Below += n.totalLoss(q) / float64(samples)
		d.Kink = d.Kink || activations[n.Activation].kinked && switched(p, q)
	}
	if at.IsWeight() {
		d.Above += weightPenalty(above.At(at), descent.L1, descent.L2)
		d.Below += weightPenalty(below.At(at), descent.L1, descent.L2)
		d.Kink = d.Kink || descent.L1 != 0 && math.Abs(n.At(at)) < differenceStep
	}
	d.Estimate = (d.Above - d.Below) / (2 * differenceStep)
	return d, nil
}

// switched reports whether a hidden unit's z has one sign in p and another in q.
func switched(p, q *pass) bool {
	for l := range len(p.layers) - 1 {
		for s := range p.samples {
			other := q.layers[l].Z.Row(s)
			for j, z := range p.layers[l].Z.Row(s) {
				if z != other[j] && z*other[j] <= 0 {
					return true
				}
			}
		}
	}
	return false
}
