package screens

import (
	"slices"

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
	v := e.standing(m)
	v.Actions = append(v.Actions, e.bestOffer(m)...)
	return v
}

func (e *Env) standing(m lab.Moment) Verdict {
	step, hint := locale.Count(m.Step()), m.Hint()
	if hint == run.NoPoints || hint == run.OneClass {
		return Verdict{Text: e.T(hint.Key())}
	}
	switch m.Verdict() {
	case run.Diverged:
		return Verdict{e.T("verdict.diverged", "n", step), scene.ToneMistake, []ui.Button{
			e.Button("offer.slower", func() { e.Lab.Set("", "rate", lab.SettingText(m.Settings().Float("rate")/10)) }),
		}}
	case run.Limit:
		return Verdict{Text: e.T("verdict.limit", "n", step), Actions: []ui.Button{e.Button("offer.uncap", e.uncap)}}
	default:
	}
	if m.Model().Network {
		return e.networkVerdict(m, hint)
	}
	return e.linearVerdict(m, hint)
}

func (e *Env) uncap() {
	e.Lab.Change("", func(p lab.Place) (_ lab.Place, err error) {
		p.Script, err = p.Script.With("epochs", "")
		return p, err
	}, e.Lab.Play)
}

func (e *Env) networkVerdict(m lab.Moment, hint run.Hint) Verdict {
	fit := m.Metrics().Train
	suggest := e.Button("offer.setup", func() { e.Lab.Load(m.Script().Suggested(), 0, e.Lab.Play) })
	switch {
	case m.Verdict() == run.Converged && m.Points().Regression():
		return Verdict{Text: e.T("verdict.fitted", "loss", locale.Num(fit.Loss)), Tone: scene.ToneGood}
	case m.Verdict() == run.Converged:
		return Verdict{Text: e.T("verdict.learned", "loss", locale.Num(fit.Loss)), Tone: scene.ToneGood}
	case hint == run.SignNetwork:
		return Verdict{e.T(hint.Key()), scene.ToneMistake, []ui.Button{e.Button("offer.tanh", func() { e.Lab.Set("", "activation", "tanh") })}}
	case hint == run.Stuck:
		return Verdict{e.T(hint.Key()), scene.ToneMistake, []ui.Button{e.Button("offer.seed", e.Lab.NewStart), suggest}}
	case m.Solved() || m.Script().IsSuggested():
		return Verdict{Text: e.T("verdict.training")}
	}
	return Verdict{Text: e.T("verdict.training"), Actions: []ui.Button{suggest}}
}

func (e *Env) linearVerdict(m lab.Moment, hint run.Hint) Verdict {
	model := m.Model()
	offer := func(id string, do func()) ui.Button {
		return e.Button("offer."+id, func() {
			e.Lab.PlayNext()
			do()
		})
	}
	use := func(model string) ui.Button { return offer(model, func() { e.Lab.Set("", "model", model) }) }
	network := offer("network", func() { e.Lab.Show(lab.NetworkScreen) })
	why := e.Button("offer.why", func() {
		e.ShowsSetup = false
		e.Lab.SetView("figure", "proof")
	})
	converged := m.Verdict() == run.Converged
	switch {
	case !model.Linear && converged:
		return e.convergedVerdict(m)
	case !model.Linear:
		return Verdict{Text: e.modelMessage("verdict."+model.Name, "verdict.learning")}
	}

	switch proof := e.Figures.Separation(m); {
	case proof == nil:
		return Verdict{Text: e.T("verdict.proving")}
	case model.Solved && m.SVM() == nil:
		return Verdict{e.T("verdict.no-margin"), scene.ToneMistake, []ui.Button{e.Button("offer.soft", func() { e.Lab.Set("", "c", "1") })}}
	case model.Solved:
		return Verdict{Text: e.T("verdict.svm", "margin", locale.Num(figure.PlottedMargin(m)), "n", len(m.SVM().Support)), Tone: scene.ToneGood}
	case !proof.Separable && model.NeedsSeparable:
		return Verdict{e.T("verdict.inseparable"), scene.ToneMistake, []ui.Button{use(run.Pocket), use(run.Kernel), network}}
	case !proof.Separable:
		return Verdict{Text: e.modelMessage("verdict.inseparable."+model.Name, "verdict.no-line"), Actions: []ui.Button{use(run.Kernel), network}}
	case !model.Perceptron || !model.Novikoff && !converged:
		return Verdict{Text: e.modelMessage("verdict."+model.Name, "verdict.line-exists")}
	case converged:
		return e.convergedVerdict(m, why)
	case hint == run.Slow && m.Settings().Get("scale") == run.None:
		return Verdict{Text: e.T(hint.Key()), Actions: []ui.Button{e.Button("offer.scale", func() { e.Lab.Set("", "scale", "standard") })}}
	}
	return Verdict{Text: e.T("verdict.separable"), Actions: []ui.Button{why}}
}

// convergedVerdict accounts for any ring that is left on the plot.
func (e *Env) convergedVerdict(m lab.Moment, actions ...ui.Button) Verdict {
	step := locale.Count(m.Step())
	if m.Metrics().Test.Mistakes > 0 {
		return Verdict{e.T("verdict.converged.training", "n", step), scene.ToneGood, actions}
	}
	return Verdict{e.T("verdict.converged", "n", step), scene.ToneGood, actions}
}

// modelMessage returns what a model has to say for itself, or else what is true of any.
func (e *Env) modelMessage(own, general string) string {
	if e.Lang.Has(own) {
		return e.T(own)
	}
	return e.T(general)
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

// AddVerdict adds the verdict to a column.
func (e *Env) AddVerdict(c *ui.Column, m lab.Moment) {
	v := e.Verdict(m)
	ink, wash := v.InkAndWash(c.Theme)
	c.Note(v.Text, ink, wash, v.Actions...)
}

// VerdictHeight returns the height of the bar under the stage. It does not depend on the verdict,
// so that the plot holds still.
func VerdictHeight(width float64) float64 {
	if width < 640 {
		return 76
	}
	return 58
}

// DrawVerdict draws the verdict as a bar, with as many of its offers as fit.
func (e *Env) DrawVerdict(r scene.Rect, m lab.Moment) {
	u, v := e.UI, e.Verdict(m)
	if u.Embedded { // it has no tabs to come back by
		v.Actions = slices.DeleteFunc(v.Actions, func(b ui.Button) bool {
			return b.ID == "offer.why" || b.ID == "offer.network" || m.Hides("learner")
		})
	}
	ink, wash := v.InkAndWash(u.Theme)
	u.Box(r, ui.Rounded, wash, u.Theme.Border, 1)
	r = r.Inset(ui.Padding, 4)
	font := scene.Body
	fits := func() bool {
		return u.TextHeight(v.Text, font, max(60, r.W-u.ButtonsWidth(v.Actions...)-ui.Gap)) <= r.H
	}
	if !fits() {
		font = scene.Small
	}
	for len(v.Actions) > 0 && !fits() {
		v.Actions = v.Actions[1:]
	}
	text := scene.R(r.X, r.Y, r.W-u.ButtonsWidth(v.Actions...)-ui.Gap, 0)
	text.Y += (r.H - u.TextHeight(v.Text, font, text.W)) / 2
	u.Paragraph(text, v.Text, font, ink, scene.Left)
	u.ButtonsFromRight(&r, ui.Gap, v.Actions...)
}
