package screens

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// advised is the advice on one stall of one script.
type advised struct {
	script  run.Script
	step    int
	edition int // counts the changes of those

	trials work.Lazy[int, run.Advice]
	known  *run.Advice
}

// advice returns the advice for a moment, or none until its trials are done. They take a slice of
// each frame, so they wait while the run races or a point is dragged.
func (e *Env) advice(m lab.Moment) run.Advice {
	a := &e.advised
	step, stalled := m.Stall()
	if !stalled {
		return run.Advice{}
	}
	if a.edition == 0 || step != a.step || !m.Script().Equal(a.script) {
		a.script = m.Script()
		a.step = step
		a.edition++
		a.known = nil
	}
	if a.known == nil && !m.Racing && !e.UI.Dragging() {
		if advice, ready := a.trials.Poll(e.Work, a.edition, m.Advise); ready {
			a.known = &advice
		}
	}
	if a.known == nil {
		return run.Advice{}
	}
	return *a.known
}

func (e *Env) offerButton(offer run.Offer) ui.Button {
	b := e.Button("offer."+offer.Name, func() {
		e.Lab.PlayNext()
		e.Lab.Load(offer.Script, 0, e.Lab.Resume)
	})
	b.Label = e.T("label.offer."+offer.Name, "rate", locale.Num(offer.Script.Settings().Float("rate")))
	return b
}
