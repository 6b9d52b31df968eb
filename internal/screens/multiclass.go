package screens

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// multiclassVerdict says only what has been proved: of many pictures, that may be nothing.
func (e *Env) multiclassVerdict(m lab.Moment, hint run.Hint) Verdict {
	if m.Verdict() == run.Converged {
		return e.convergedVerdict(m)
	}
	switch proof := e.Figures.ClassSeparation(m); {
	case proof.Inseparable:
		return Verdict{Text: e.T("verdict.inseparable.multiclass"), Tone: scene.ToneMistake}
	case proof.Separable && hint == run.Slow:
		return Verdict{Text: e.T(m.HintKey(hint))}
	case proof.Separable:
		return Verdict{Text: e.T("verdict.separable.multiclass")}
	}
	return Verdict{Text: e.T("verdict.multiclass")}
}

// multiclassOffer offers to tell all the classes apart, where a perceptron takes one against the rest.
func (e *Env) multiclassOffer(m lab.Moment) []ui.Button {
	classes := len(m.Points().Classes)
	if classes < 3 || m.Model().Updates != run.Perceptron || m.Hides("learner") {
		return nil
	}
	b := e.Button("offer.multiclass", func() {
		e.Lab.PlayNext()
		e.Lab.Set("", "model", run.Multiclass)
	})
	b.Label = e.T("label.offer.multiclass", "classes", classes)
	return []ui.Button{b}
}
