package screens

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// pictureVerdict says how many pictures are read right, from the counts that the mistakes show, and
// then what the model can do.
func (e *Env) pictureVerdict(m lab.Moment) Verdict {
	counts, key := e.Figures.Confusion(m), "verdict.pictures.training"
	switch {
	case counts.Held && m.DataName() == dataset.Digits:
		key = "verdict.pictures.digits"
	case counts.Held:
		key = "verdict.pictures.unseen"
	}
	score := e.T(key, "share", figure.ShareRight(counts), "count", locale.Count(counts.Total))
	v := e.pictureRemark(m)
	v.Text = e.T("sentences", "first", scene.ToneStrong.Mark(score), "second", v.Text)
	v.Actions = append(v.Actions, e.multiclassOffer(m)...)
	if len(v.Actions) == 0 && !hasHiddenLayer(m) && !m.Hides("learner") {
		v.Actions = []ui.Button{e.hiddenLayerOffer()}
	}
	return v
}

func hasHiddenLayer(m lab.Moment) bool { return m.Network() != nil && m.Network().Layers() > 1 }

func (e *Env) pictureRemark(m lab.Moment) Verdict {
	switch verdict, model := m.Verdict(), m.Model(); {
	case verdict == run.Converged && !model.Solved:
		return Verdict{Text: e.T("verdict.pictures.converged"), Tone: scene.ToneGood}
	case verdict == run.Limit && m.Settings().Given("epochs") && !model.Solved:
		return Verdict{Text: e.T("verdict.pictures.capped"), Actions: []ui.Button{e.Button("offer.uncap", e.uncap)}}
	case hasHiddenLayer(m):
		return Verdict{Text: e.T("verdict.pictures.hidden")}
	case model.EachClass() && len(m.Points().Classes) > 2:
		return Verdict{Text: e.T("verdict.pictures.templates")}
	case model.EachClass() || model.Linear:
		return Verdict{Text: e.T("verdict.pictures.template")}
	}
	return Verdict{Text: e.T("verdict.pictures.kernel")}
}

func (e *Env) hiddenLayerOffer() ui.Button {
	b := e.Button("hidden.add", func() {
		e.Lab.PlayNext()
		e.Lab.Change("", func(p lab.Place) (lab.Place, error) { return p.Starting(p.Script.Suggested()), nil }, e.Lab.Resume)
	})
	b.ID = "offer.hidden"
	return b
}
