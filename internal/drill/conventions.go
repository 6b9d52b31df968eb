package drill

import (
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Conventions are those of the questions that apply the perceptron's rule. The zero value is Li Hang's.
type Conventions struct {
	NoBias bool    `json:"noBias,omitempty"`
	Tie    sim.Tie `json:"tie,omitempty"`
	Binary bool    `json:"binary,omitempty"` // labels are t, 0 or 1, and y is the output
}

// ConventionsOf returns the conventions that some settings would give a perceptron.
func ConventionsOf(s run.Settings) Conventions {
	s, _ = s.With("model", run.Perceptron) // one of its choices
	return Conventions{NoBias: s.Convention().NoBias, Tie: s.Tie(), Binary: s.Binary()}
}

func (c Conventions) sound() bool { return c.Tie >= 0 && int(c.Tie) < len(sim.Ties) }

func (c Conventions) perceptron(data sim.Data, rate float64) *sim.Perceptron {
	p := sim.NewPerceptron(data, rate)
	p.SetTie(c.Tie)
	if c.NoBias {
		p.FreezeBias()
	}
	return p
}

// rules states conventions other than the usual ones.
func (c Conventions) rules(lang locale.Lang) string {
	notation, bias := "signed", "drill.rule.bias"
	if c.Binary {
		notation = "binary"
	}
	if c.NoBias {
		bias = "drill.rule.no-bias"
	}
	rule := lang.T("drill.rule."+notation+"."+c.Tie.String(), "score", c.score("x"), "test", c.test("x", "y"))
	return lang.T("sentences", "first", rule, "second", lang.T(bias))
}

// score returns the formula of a point's score.
func (c Conventions) score(x string) string {
	if c.NoBias {
		return "w·" + x
	}
	return "w·" + x + " + b"
}

// test returns the formula that is held against 0: the score, times the label unless that is 0 or 1.
func (c Conventions) test(x, y string) string {
	if c.Binary {
		return c.score(x)
	}
	return y + "(" + c.score(x) + ")"
}

// labelText writes the label of point i.
func (c Conventions) labelText(i int, y float64) string {
	if c.Binary {
		return nth("t", i) + " = " + locale.Num(max(0, y))
	}
	return nth("y", i) + " = " + locale.Signed(y)
}

// stepText returns the formula of what an update on point i adds to b, and its numbers.
func (c Conventions) stepText(i int, rate, y float64) (formula, numbers string) {
	if c.Binary {
		return "η(" + nth("t", i) + " − y)", locale.Num(rate) + "×(" + locale.Num(max(0, y)) + " − " + locale.Num(max(0, -y)) + ")"
	}
	return "η" + nth("y", i), times(rate, y)
}

func (c Conventions) planeText(p sim.Plane) string {
	if c.NoBias {
		return "w = " + locale.Vector(p.W)
	}
	return "w = " + locale.Vector(p.W) + ",  b = " + locale.Num(p.B)
}

// scoreText writes out w·x + b.
func (c Conventions) scoreText(p sim.Plane, x []float64) string {
	if c.NoBias {
		return dotText(p.W, x)
	}
	return dotText(p.W, x) + " + " + locale.Factor(p.B)
}

// testText writes out the test of point i, and how it comes out.
func (c Conventions) testText(p sim.Plane, data sim.Data, i int) string {
	x, y := data.Row(i), data.Y[i]
	margin := p.FunctionalMargin(x, y)
	wrong := c.Tie.Mistake(y, margin)
	if c.Binary {
		outcome := "y = " + locale.Num(max(0, y)) + " = "
		if wrong {
			outcome = "y = " + locale.Num(max(0, -y)) + " ≠ "
		}
		return nth("x", i) + ":  " + equals(c.scoreText(p, x), locale.Num(p.Score(x))) + ",  " + outcome + nth("t", i)
	}
	text := nth("x", i) + ":  " + equals(locale.Signed(y)+" × ("+c.scoreText(p, x)+")", locale.Num(margin))
	switch {
	case margin != 0 || c.Tie == sim.TieMistake:
		return text + againstZero(!wrong)
	case wrong:
		return text + ",  sign 0 = " + locale.Signed(-y) + " ≠ " + nth("y", i)
	}
	return text + ",  sign 0 = " + locale.Signed(y) + " = " + nth("y", i)
}
