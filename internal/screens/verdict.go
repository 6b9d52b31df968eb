package screens

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Verdict is how the run stands, and what can be done about it.
type Verdict struct {
	Text    string
	Tone    scene.Tone // good, mistake or none
	Actions []ui.Button
}

// Verdict returns how the run stands at a moment.
func (e *Env) Verdict(m lab.Moment) Verdict {
	hint := m.Hint()
	if hint == run.NoPoints || hint == run.OneClass {
		return Verdict{Text: e.T(m.HintKey(hint))}
	}
	if m.Points().IsPictures() && !m.Points().Regression() && m.Verdict() != run.Diverged {
		return e.pictureVerdict(m)
	}
	v, advice := e.standing(m, hint), e.advice(m)
	if v.Tone == scene.ToneNone && m.Verdict() == run.Running && !m.Points().Regression() && figure.MakesUpdates(m) {
		v.Text = e.T("sentences", "first", e.score(m), "second", v.Text)
	}
	if advice.Cause != run.NoCause {
		v.Text = e.T("verdict.because", "verdict", v.Text, "cause", e.T(advice.Cause.Key()))
	}
	for _, offer := range advice.Offers {
		v.Actions = append(v.Actions, e.offerButton(offer))
	}
	v.Actions = append(v.Actions, e.bestOffer(m)...)
	v.Actions = append(v.Actions, e.multiclassOffer(m)...)
	return v
}

// score says how many points the model has right.
func (e *Env) score(m lab.Moment) string {
	fit, key := m.Metrics().Train, "verdict.score"
	if m.Test().Len() > 0 {
		key = "verdict.score.training"
	}
	right := figure.Roughly(fit) + locale.Count(fit.Points-fit.Mistakes)
	return scene.ToneStrong.Mark(e.T(key, "right", right, "total", locale.Count(fit.Points)))
}

// standing returns the verdict without any advice.
func (e *Env) standing(m lab.Moment, hint run.Hint) Verdict {
	step, verdict := locale.Count(m.Step()), m.Verdict()
	switch {
	case verdict == run.Diverged:
		return Verdict{Text: e.T("verdict.diverged", "n", step), Tone: scene.ToneMistake}
	case m.Stuck() && hint == run.Stuck, hint == run.Overshoots:
		return Verdict{Text: e.T(hint.Key()), Tone: scene.ToneMistake}
	case verdict == run.Limit && !m.Model().Solved && !m.Stuck():
		return e.limitVerdict(m, hint)
	case m.Model().Network:
		return e.networkVerdict(m, hint)
	case m.Model().Multiclass:
		return e.multiclassVerdict(m, hint)
	}
	return e.linearVerdict(m, hint)
}

func (e *Env) limitVerdict(m lab.Moment, hint run.Hint) Verdict {
	key, goOn := "verdict.limit", e.Lab.Play
	switch {
	case m.Points().Regression():
		key = "verdict.limit.regression"
	case !m.Model().Perceptron:
		key = "verdict.limit.classes"
	}
	if m.Settings().Given("epochs") {
		goOn = e.uncap
	}
	v := Verdict{Text: e.T(key, "n", locale.Count(m.Step()), "share", locale.Percent(m.FitShare()))}
	if hint == run.Learning {
		v.Text = e.T("verdict.because", "verdict", v.Text, "cause", e.T(hint.Key()))
	}
	if m.Step() < run.MaxStep {
		v.Actions = []ui.Button{e.Button("offer.uncap", goOn)}
	}
	return v
}

func (e *Env) uncap() {
	e.Lab.Change("", func(p lab.Place) (_ lab.Place, err error) {
		p.Script, err = p.Script.With("epochs", "")
		return p, err
	}, e.Lab.Play)
}

func (e *Env) networkVerdict(m lab.Moment, hint run.Hint) Verdict {
	loss, share := locale.Num(m.Metrics().Train.Loss), locale.Percent(m.FitShare())
	switch verdict, regression := m.Verdict(), m.Points().Regression(); {
	case verdict == run.Converged && regression:
		return Verdict{Text: e.T("verdict.fitted", "loss", loss), Tone: scene.ToneGood}
	case verdict == run.Converged:
		return Verdict{Text: e.T("verdict.learned", "loss", loss), Tone: scene.ToneGood}
	case verdict == run.Levelled && regression:
		return Verdict{Text: e.T("verdict.levelled.regression", "share", share), Tone: scene.ToneGood}
	case verdict == run.Levelled:
		return Verdict{Text: e.T("verdict.levelled", "share", share), Tone: scene.ToneGood}
	case hint == run.SignNetwork:
		return Verdict{Text: e.T(hint.Key()), Tone: scene.ToneMistake}
	case hint == run.Overlap:
		return Verdict{Text: e.T(hint.Key())}
	}
	if m.Points().Regression() {
		return Verdict{Text: e.T("verdict.training.regression", "loss", loss)}
	}
	return Verdict{Text: e.T("verdict.training")}
}

func (e *Env) linearVerdict(m lab.Moment, hint run.Hint) Verdict {
	model := m.Model()
	why := e.Button("offer.why", func() { e.Lab.ShowFigure("proof") })
	converged := m.Verdict() == run.Converged
	switch {
	case (!model.Linear || !m.Provable()) && converged:
		return e.convergedVerdict(m)
	case hint == run.Coinciding, hint == run.NoUsefulLine:
		return Verdict{Text: e.T(hint.Key()), Tone: scene.ToneMistake}
	case model.Linear && !m.Provable():
		return Verdict{Text: e.T("verdict.unproved")}
	case !model.Linear:
		return Verdict{Text: e.modelMessage(m, "verdict."+model.Name, "verdict.learning")}
	}

	switch proof := e.Figures.Separation(m); {
	case proof == nil:
		return Verdict{Text: e.Figures.Say(m, "verdict.proving")}
	case m.Unsolvable():
		return Verdict{Text: e.Figures.Say(m, "verdict.no-margin"), Tone: scene.ToneMistake}
	case model.WidestMargin && m.Metrics().Train.Mistakes > 0:
		return Verdict{Text: e.T("verdict.svm.soft",
			"margin", locale.Num(figure.PlottedMargin(m)), "support", len(m.SVM().Support), "wrong", m.Metrics().Train.Mistakes)}
	case model.WidestMargin:
		return Verdict{Text: e.T("verdict.svm", "margin", locale.Num(figure.PlottedMargin(m)), "n", len(m.SVM().Support)), Tone: scene.ToneGood}
	case model.Solved:
		return e.solvedVerdict(m, proof.Separable)
	case m.Verdict() == run.Levelled:
		return Verdict{Text: e.T("verdict.levelled", "share", locale.Percent(m.FitShare())), Tone: scene.ToneGood}
	case converged && (!proof.Separable || model.Levels): // with no bias, the rule for a score of 0 can excuse points on the line
		return e.convergedVerdict(m)
	case !proof.Separable && model.NeedsSeparable:
		return Verdict{Text: e.modelMessage(m, "verdict.inseparable", "verdict.no-line"), Tone: scene.ToneMistake}
	case !proof.Separable:
		return Verdict{Text: e.modelMessage(m, "verdict.inseparable."+model.Name, "verdict.no-line")}
	case !model.Perceptron || !model.Novikoff && !converged:
		return Verdict{Text: e.modelMessage(m, "verdict."+model.Name, "verdict.line-exists")}
	case converged:
		return e.convergedVerdict(m, why)
	case hint == run.Slow:
		return Verdict{Text: e.T(hint.Key())}
	}
	return Verdict{Text: e.Figures.Say(m, "verdict.separable"), Actions: []ui.Button{why}}
}

// solvedVerdict is for least squares, whose optimum may make mistakes that another line would not.
func (e *Env) solvedVerdict(m lab.Moment, separable bool) Verdict {
	wrong := m.Metrics().Train.Mistakes
	switch {
	case wrong == 0:
		return Verdict{Text: e.T("verdict.solved"), Tone: scene.ToneGood}
	case separable:
		return Verdict{Text: e.T("verdict.solved.separable", "n", wrong)}
	}
	return Verdict{Text: e.T("sentences", "first", e.T("verdict.solved.wrong", "n", wrong), "second", e.Figures.Say(m, "verdict.no-line"))}
}

// convergedVerdict accounts for any ring that is left on the plot.
func (e *Env) convergedVerdict(m lab.Moment, actions ...ui.Button) Verdict {
	step := locale.Count(m.Step())
	if m.Metrics().Test.Mistakes > 0 {
		return Verdict{e.T("verdict.converged.training", "n", step), scene.ToneGood, actions}
	}
	return Verdict{e.T("verdict.converged", "n", step), scene.ToneGood, actions}
}

// modelMessage returns what a model has to say for itself, or else what is true of any. Its own
// words are about a line that may lie anywhere.
func (e *Env) modelMessage(m lab.Moment, own, general string) string {
	if n := figure.Notation(m); e.Lang.Has(own) && !n.NoBias && !n.Curved {
		return e.T(own)
	}
	return e.Figures.Say(m, general)
}

// InkAndWash returns the colours for its tone.
func (v Verdict) InkAndWash(t *scene.Theme) (ink, wash scene.Color) {
	switch v.Tone {
	case scene.ToneGood:
		return t.Good, t.GoodWash
	case scene.ToneMistake:
		return t.Mistake, t.MistakeWash
	default:
		return t.Ink, t.Card
	}
}
