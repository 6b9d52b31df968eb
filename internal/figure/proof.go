package figure

import (
	"cmp"
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// proof says why a line exists, with Novikoff's bound, or why none does.
type proof struct{ *Set }

func (f proof) Draw(c *ui.Column, m lab.Moment) {
	switch proof, hint := f.Separation(m), m.Hint(); {
	case hint == run.NoPoints || hint == run.OneClass:
		c.Body(f.T(hint.Key()))
	case !m.Provable():
		c.Body(f.T("verdict.unproved"))
	case proof == nil:
		c.Body(f.T("verdict.proving"))
	case proof.Separable:
		f.drawBound(c, m, proof)
	default:
		f.drawWitness(c, m, proof.Witness)
	}
	f.noteUnits(c, m)
}

func (f proof) drawBound(c *ui.Column, m lab.Moment, proof *sim.Separation) {
	if !m.Model().MayShowBound() {
		c.Body(f.Say(m, "verdict.line-exists"))
		return
	}
	bound := f.novikoff(m)
	if bound == nil || !bound.Holds() {
		c.Body(f.Say(m, "proof.separable"))
		return
	}
	stats := []plot.Stat{
		{Value: locale.Digits(bound.R, 3), Label: "R"},
		{Value: locale.Digits(bound.Gamma, 3), Label: "γ"},
		{Value: locale.Digits(bound.Bound, 3), Label: f.T("proof.bound")},
	}
	bounded := m.Model().Novikoff
	if bounded {
		stats = append(stats, plot.Stat{Value: locale.Count(m.Step()), Label: f.T("proof.updates")})
	}
	f.Pen().Stats(c.Next(plot.StatsHeight), stats...)
	c.Body(f.Say(m, "proof.theorem", "bound", scene.ToneStrong.Mark("(R/γ)² = "+locale.Num(bound.Bound))))
	_, startsByHand := m.Settings().Start()
	if bounded && (startsByHand || slices.ContainsFunc(m.Script().Edits(), voidsBound)) {
		c.Note(f.T("proof.edited"), c.Theme.Warn, c.Theme.WarnWash)
	}
	c.Aside(f.Say(m, "proof.terms", "margin", locale.Num(proof.SVM.Margin)))
	c.Aside(f.Say(m, "proof.reason"))
}

// voidsBound reports whether an edit takes a run outside Novikoff's theorem, which is about a zero
// start, one rate and one set of points.
func voidsBound(e run.Edit) bool { return e.Kind == run.SetsLine || e.Step > 0 && e.Kind != run.Forces }

func (f proof) drawWitness(c *ui.Column, m lab.Moment, witness sim.Witness) {
	const mostTerms = 4
	train, points := m.Train(), m.Rows()
	mixture := func(sign float64, tone scene.Tone) string {
		var terms []string
		for k, row := range witness.Rows {
			if row < train.Len() && train.Y[row] == sign && witness.Weights[k] > 0 {
				terms = append(terms, locale.Digits(witness.Weights[k], 3)+" "+locale.PointName(points[row]))
			}
		}
		if len(terms) > mostTerms {
			terms = append(terms[:mostTerms-1], "…")
		}
		return tone.Mark(cmp.Or(strings.Join(terms, " + "), "0"))
	}
	notation := Notation(m)
	classes := []any{"plus", notation.Label(1), "minus", notation.Label(-1)}
	c.Body(f.Say(m, "proof.witness", append(classes, "p", scene.ToneMistake.Mark("p = "+locale.Vector(witness.X)))...))
	c.Write(f.Say(m, "proof.mixtures", append(classes, "positive", mixture(1, scene.TonePositive), "negative", mixture(-1, scene.ToneNegative))...), scene.Reading, c.Theme.Ink)
	c.Body(f.Say(m, "proof.contradiction"))
	c.Aside(f.T("proof.not-a-cap"))
}
