package figure

import (
	"cmp"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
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
		f.drawBound(c, m)
	default:
		f.drawWitness(c, m, proof.Witness)
		f.noteUnits(c, m)
	}
}

func (f proof) drawBound(c *ui.Column, m lab.Moment) {
	switch bound := f.novikoff(m); {
	case !m.Model().MayShowBound():
		c.Body(f.Say(m, "verdict.line-exists"))
		c.Body(f.T("proof.other-rule"))
	case bound == nil || !bound.Holds():
		c.Body(f.Say(m, "proof.separable"))
	default:
		f.drawArgument(c, m, m.Argument(*bound))
	}
}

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
	c.Aside(f.T("sentences", "first", f.T("proof.no-bound"), "second", f.T("proof.not-a-cap")))
}
