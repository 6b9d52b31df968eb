package drill

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

func mistakeQuestion(d *draft) bool {
	// Points on the line are the case that people get wrong, so they get more than their share.
	onLine := d.random.IntN(8) == 0
	p, data := d.plane(3), d.points(1, -4, 4)
	x, y := data.Row(0), data.Y[0]
	switch {
	case onLine && d.NoBias:
		p.W = []float64{-x[1], x[0]}
	case onLine:
		p.B -= p.Score(x)
	}
	margin, score := p.FunctionalMargin(x, y), p.Score(x)
	wrong := d.Tie.Mistake(y, margin)
	d.givePlane(p)
	d.givePoints(data)
	d.step(d.t("score"), equals(d.score("x₁"), d.scoreText(p, x), locale.Num(score)))
	if d.Binary {
		d.ask(d.score("x₁"), score)
	} else {
		d.ask(d.test("x₁", "y₁"), margin)
		d.step(d.t("label"), equals(d.test("x₁", "y₁"), times(y, score), locale.Num(margin)))
	}
	d.Blanks = append(d.Blanks, yesNo(d.t("blank"), wrong))
	switch {
	case margin == 0 && d.Tie == sim.TieMistake:
		d.step(d.t("on-line"))
	case (d.Binary || margin == 0) && wrong:
		d.step(d.t("differs"), d.testText(p, data, 0))
	case d.Binary || margin == 0:
		d.step(d.t("agrees"), d.testText(p, data, 0))
	case wrong:
		d.step(d.t("wrong"))
	default:
		d.step(d.t("right"))
	}
	return p.B >= -9 && p.B <= 9
}

func updateQuestion(d *draft) bool {
	p, data, rate := d.plane(3), d.points(3, -3, 3), pick(d, 1, 1, 0.5, 2, 0.1)
	trainer := sim.NewOnlineTrainer(d.perceptron(data, rate), sim.Cyclic, 0)
	trainer.SetPlane(p)
	if trainer.Step(1) != sim.Updated {
		return false
	}
	u := trainer.Learner().Last()
	d.give(d.planeText(p) + ",  η = " + locale.Num(rate))
	d.givePoints(data)
	d.askPlane(u.After)
	var tests []string
	for i := range u.Point + 1 {
		tests = append(tests, d.testText(p, data, i))
	}
	x := nth("x", u.Point)
	step, numbers := d.stepText(u.Point, rate, u.Y)
	move := []string{equals("w + "+step+x, locale.Vector(p.W)+" + "+numbers+"×"+locale.Vector(u.X), locale.Vector(u.After.W))}
	if !d.NoBias {
		move = append(move, equals("b + "+step, locale.Num(p.B)+" + "+numbers, locale.Num(u.After.B)))
	}
	d.step(d.t("find", "test", d.test("x", "y")), tests...)
	d.step(d.t("move", "point", x), move...)
	d.Sketch.Given, d.Sketch.Marked = p, []int{u.Point}
	return u.After.Exists()
}

// converge trains from zero in file order. It returns the updates, or none if so many epochs do not do.
func converge(learner sim.Learner, epochs int) (updates []sim.Update) {
	trainer := sim.NewOnlineTrainer(learner, sim.Cyclic, 0)
	for {
		switch trainer.Step(epochs) {
		case sim.Updated:
			updates = append(updates, learner.Last())
		case sim.Converged:
			return updates
		default:
			return nil
		}
	}
}

func convergeQuestion(d *draft) bool {
	data := d.points(3, -2, 3)
	updates := converge(d.perceptron(data, 1), 4)
	if len(updates) < 3 || len(updates) > 5 {
		return false
	}
	end := updates[len(updates)-1].After
	d.givePoints(data)
	d.ask(d.t("blank"), float64(len(updates)))
	d.askPlane(end)
	for n, u := range updates {
		d.step(d.t("update", "count", n+1, "point", nth("x", u.Point)), d.testText(u.Before, data, u.Point), "→  "+d.planeText(u.After))
	}
	d.step(d.t("clean"), d.tests(end, data)...)
	return true
}

// tests writes out the test of every point.
func (c Conventions) tests(p sim.Plane, data sim.Data) (lines []string) {
	for i := range data.Len() {
		lines = append(lines, c.testText(p, data, i))
	}
	return lines
}

func gramQuestion(d *draft) bool {
	data := d.points(3, -4, 4)
	order := d.random.Perm(3)
	i, j, k := order[0], order[1], order[2]
	d.givePoints(data)
	d.Sketch.Arrows = true
	var names, lines []string
	for _, at := range [][2]int{{i, i}, {i, j}, {k, j}} {
		name, entry := nth(nth("G", at[0]), at[1]), data.Gram(at[0], at[1])
		d.ask(name, entry)
		names = append(names, name)
		lines = append(lines, equals(name, nth("x", at[0])+"·"+nth("x", at[1]), dotText(data.Row(at[0]), data.Row(at[1])), locale.Num(entry)))
	}
	d.Ask = d.t("ask", "a", names[0], "b", names[1], "c", names[2])
	d.step(d.t("entries"), lines...)
	var rows []string
	for row := range 3 {
		rows = append(rows, locale.Vector([]float64{data.Gram(row, 0), data.Gram(row, 1), data.Gram(row, 2)}))
	}
	d.step(d.t("whole"), rows...)
	return d.Blanks[1].Want != d.Blanks[2].Want
}

func dualQuestion(d *draft) bool {
	data := d.points(3, -3, 4)
	dual := sim.NewDual(data, pick(d, 1, 1, 0.5))
	if len(converge(dual, 7)) < 3 {
		return false
	}
	alpha, p := dual.Alpha(), dual.Rebuilt()
	d.givePoints(data)
	d.give("α = " + locale.Vector(alpha))
	d.askPlane(p)
	var vectors, signs []string
	for i, a := range alpha {
		signs = append(signs, times(a, data.Y[i]))
		vectors = append(vectors, locale.Factor(a*data.Y[i])+"×"+locale.Vector(data.Row(i)))
		if a > 0 {
			d.Sketch.Marked = append(d.Sketch.Marked, i)
		}
	}
	d.step(d.t("w"), equals("w", strings.Join(vectors, " + "), locale.Vector(p.W)))
	d.step(d.t("b"), equals("b", strings.Join(signs, " + "), locale.Num(p.B)))
	return slices.Max(alpha) > 1
}
