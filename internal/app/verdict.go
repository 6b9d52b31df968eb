package app

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// verdict is how the run stands, and what can be done about it.
type verdict struct {
	text    string
	tone    scene.Tone // good, mistake or none
	actions []ui.Button
}

func (a *App) verdict() verdict {
	step, hint := locale.Count(a.run.Step()), a.run.Hint()
	if hint == run.NoPoints || hint == run.OneClass {
		return verdict{text: a.t(hint.Key())}
	}
	switch a.run.Verdict() {
	case run.Diverged:
		return verdict{a.t("verdict.diverged", "n", step), scene.ToneMistake, []ui.Button{
			a.button("offer.slower", func() { a.set("", "rate", settingText(a.run.Settings().Float("rate")/10)) }),
		}}
	case run.Limit:
		return verdict{text: a.t("verdict.limit", "n", step), actions: []ui.Button{a.button("offer.uncap", a.uncap)}}
	default:
	}
	if a.run.Settings().Model().Network {
		return a.networkVerdict(hint)
	}
	return a.linearVerdict(hint)
}

func (a *App) uncap() {
	a.change("", func(m moment) (_ moment, err error) {
		m.script, err = m.script.With("epochs", "")
		return m, err
	}, a.play)
}

func (a *App) networkVerdict(hint run.Hint) verdict {
	fit := a.run.Metrics().Train
	suggest := a.button("offer.setup", func() { a.load(a.run.Script().Suggested(), 0, a.play) })
	switch {
	case a.run.Verdict() == run.Converged && a.run.Points().Regression():
		return verdict{text: a.t("verdict.fitted", "loss", locale.Num(fit.Loss)), tone: scene.ToneGood}
	case a.run.Verdict() == run.Converged:
		return verdict{text: a.t("verdict.learned", "loss", locale.Num(fit.Loss)), tone: scene.ToneGood}
	case hint == run.SignNetwork:
		return verdict{a.t(hint.Key()), scene.ToneMistake, []ui.Button{a.button("offer.tanh", func() { a.set("", "activation", "tanh") })}}
	case hint == run.Stuck:
		return verdict{a.t(hint.Key()), scene.ToneMistake, []ui.Button{a.button("offer.seed", a.newSeed), suggest}}
	case a.run.Solved() || a.run.Script().IsSuggested():
		return verdict{text: a.t("verdict.training")}
	}
	return verdict{text: a.t("verdict.training"), actions: []ui.Button{suggest}}
}

func (a *App) linearVerdict(hint run.Hint) verdict {
	settings, proof := a.run.Settings(), a.separation()
	model, step := settings.Model().Name, locale.Count(a.run.Step())
	use := func(model string) ui.Button {
		return a.button("offer."+model, func() { a.playback.eager = true; a.set("", "model", model) })
	}
	network := a.button("offer.network", func() { a.playback.eager = true; a.show(networkScreen) })
	why := a.button("offer.why", func() { a.panel = "story"; a.setView("figure", "proof") })
	converged := a.run.Verdict() == run.Converged
	switch {
	case model == run.Kernel && converged:
		return verdict{text: a.t("verdict.converged", "n", step), tone: scene.ToneGood}
	case model == run.Kernel:
		return verdict{text: a.t("verdict.kernel")}
	case proof == nil:
		return verdict{text: a.t("verdict.proving")}
	case model == run.SVM && a.run.SVM() == nil:
		return verdict{a.t("verdict.no-margin"), scene.ToneMistake, []ui.Button{a.button("offer.soft", func() { a.set("", "c", "1") })}}
	case model == run.SVM:
		return verdict{text: a.t("verdict.svm", "margin", locale.Num(a.run.SVM().Margin), "n", len(a.run.SVM().Support)), tone: scene.ToneGood}
	case !proof.Separable && a.needsSeparable():
		return verdict{a.t("verdict.inseparable"), scene.ToneMistake, []ui.Button{use(run.Pocket), use(run.Kernel), network}}
	case !proof.Separable:
		return verdict{text: a.t("verdict.inseparable." + model), actions: []ui.Button{use(run.Kernel), network}}
	case model == run.Logistic:
		return verdict{text: a.t("verdict.logistic")}
	case converged:
		return verdict{a.t("verdict.converged", "n", step), scene.ToneGood, []ui.Button{why}}
	case hint == run.Slow && settings.Get("scale") == run.None:
		return verdict{text: a.t(hint.Key()), actions: []ui.Button{a.button("offer.scale", func() { a.set("", "scale", "standard") })}}
	}
	return verdict{text: a.t("verdict.separable"), actions: []ui.Button{why}}
}

func (v verdict) colors(t *scene.Theme) (ink, wash scene.Color) {
	switch v.tone {
	case scene.ToneGood:
		return t.Good, t.GoodWash
	case scene.ToneMistake:
		return t.Mistake, t.MistakeWash
	default:
		return t.Ink, t.Card
	}
}

// verdictNote adds the verdict to a column.
func (a *App) verdictNote(c *ui.Column) {
	v := a.verdict()
	ink, wash := v.colors(c.Theme)
	c.Note(v.text, ink, wash, v.actions...)
}

// verdictHeight returns the height of the bar under the stage. It does not depend on the verdict,
// so that the plot holds still.
func (a *App) verdictHeight(width float64) float64 {
	if width < 640 {
		return 76
	}
	return 58
}

func (a *App) drawVerdict(r scene.Rect) {
	u, v := a.ui, a.verdict()
	if u.Embedded { // it has no tabs to come back by
		v.actions = slices.DeleteFunc(v.actions, func(b ui.Button) bool {
			return b.ID == "offer.why" || b.ID == "offer.network" || a.hides("learner")
		})
	}
	ink, wash := v.colors(u.Theme)
	u.Box(r, ui.Rounded, wash, u.Theme.Border, 1)
	r = r.Inset(ui.Padding, 4)
	font := scene.Body
	fits := func() bool {
		return u.TextHeight(v.text, font, max(60, r.W-u.ButtonsWidth(v.actions...)-ui.Gap)) <= r.H
	}
	if !fits() {
		font = scene.Small
	}
	for len(v.actions) > 0 && !fits() {
		v.actions = v.actions[1:]
	}
	text := scene.R(r.X, r.Y, r.W-u.ButtonsWidth(v.actions...)-ui.Gap, 0)
	text.Y += (r.H - u.TextHeight(v.text, font, text.W)) / 2
	u.Paragraph(text, v.text, font, ink, scene.Left)
	u.ButtonsFromRight(&r, ui.Gap, v.actions...)
}
