package screens

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// bestOffer returns the way to the best line of a perceptron that is getting nowhere, while it is
// at rest on a worse one.
func (e *Env) bestOffer(m lab.Moment) []ui.Button {
	hopeful := m.Verdict() == run.Running && m.Hint() != run.Slow
	if !m.HasBest() || hopeful || m.Playing || e.UI.Dragging() || !lab.IsFree(m.Screen()) {
		return nil
	}
	best := e.Figures.Best(m)
	if best == nil || best.Update == m.Step() || best.Accuracy <= m.Metrics().Train.Accuracy() {
		return nil
	}
	return []ui.Button{{
		ID:    e.ID("offer.best"),
		Label: e.T("best.offer", "accuracy", locale.Percent(best.Accuracy)),
		Hint:  e.T("best.hint", "update", locale.Count(best.Update)),
		Do:    func() { m.Do.Seek(best.Update) },
	}}
}
