package app

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func (a *App) drawProof(c *ui.Column) {
	switch proof, hint := a.separation(), a.run.Hint(); {
	case hint == run.NoPoints || hint == run.OneClass:
		c.Body(a.t(hint.Key()))
	case proof == nil:
		c.Body(a.t("verdict.proving"))
	case proof.Separable:
		a.drawBound(c, proof)
	default:
		a.drawWitness(c, proof.Witness)
	}
	if a.run.Inputs().Mean != nil {
		c.Aside(a.t("proof.scaled"))
	}
}

func (a *App) drawBound(c *ui.Column, proof *sim.Separation) {
	bound := a.novikoff()
	if bound == nil || !bound.Holds() {
		c.Body(a.t("verdict.separable"))
		return
	}
	stats := []plot.Stat{
		{Value: locale.Digits(bound.R, 3), Label: "R"},
		{Value: locale.Digits(bound.Gamma, 3), Label: "γ"},
		{Value: locale.Digits(bound.Bound, 3), Label: a.t("proof.bound")},
	}
	perceptron := a.run.Settings().Model().Perceptron
	if perceptron {
		stats = append(stats, plot.Stat{Value: locale.Count(a.run.Step()), Label: a.t("proof.updates")})
	}
	a.pen().Stats(c.Next(plot.StatsHeight), stats...)
	c.Body(a.t("proof.theorem", "bound", scene.ToneStrong.Mark("(R/γ)² = "+locale.Num(bound.Bound))))
	_, startsByHand := a.run.Settings().Start()
	if perceptron && (startsByHand || slices.ContainsFunc(a.run.Script().Edits(), voidsBound)) {
		c.Note(a.t("proof.edited"), c.Theme.Warn, c.Theme.WarnWash)
	}
	c.Aside(a.t("proof.terms", "margin", locale.Num(proof.SVM.Margin)))
	c.Aside(a.t("proof.reason"))
}

// voidsBound reports whether an edit takes a run outside Novikoff's theorem, which is about a zero
// start, one rate and one set of points.
func voidsBound(e run.Edit) bool { return e.Kind == run.SetsLine || e.Step > 0 && e.Kind != run.Forces }

func (a *App) drawWitness(c *ui.Column, witness sim.Witness) {
	const mostTerms = 4
	train, points := a.run.Train(), a.run.Rows()
	mixture := func(sign float64, tone scene.Tone) string {
		var terms []string
		for k, row := range witness.Rows {
			if row < train.Len() && train.Y[row] == sign && witness.Weights[k] > 0 {
				terms = append(terms, locale.Digits(witness.Weights[k], 3)+" x"+locale.Subscript(points[row]+1))
			}
		}
		if len(terms) > mostTerms {
			terms = append(terms[:mostTerms-1], "…")
		}
		return tone.Mark(strings.Join(terms, " + "))
	}
	c.Body(a.t("proof.witness", "p", scene.ToneMistake.Mark("p = "+locale.Vector(witness.X))))
	c.Write(a.t("proof.mixtures", "positive", mixture(1, scene.TonePositive), "negative", mixture(-1, scene.ToneNegative)), scene.Reading, c.Theme.Ink)
	c.Body(a.t("proof.contradiction"))
	c.Aside(a.t("proof.not-a-cap"))
}
