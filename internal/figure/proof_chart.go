package figure

import (
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

const leastChart = 130

// In this much room the steps are written to be read from the back of a hall.
const lectureWidth, lectureHeight = 1000, 400

// drawArgument draws Novikoff's argument as a chart, with its steps beside it or, in a narrow column, under it.
func (f proof) drawArgument(c *ui.Column, m lab.Moment, a run.Argument) {
	const leastBeside, theoremHeight = 600, 50
	steps := f.steps(a)
	if c.W < leastBeside && c.Left() < theoremHeight+leastChart+stepsHeight(c, steps) {
		f.drawBriefly(c, m, a, steps)
		return
	}
	f.addTheorem(c, m, a)
	if c.W < leastBeside {
		f.drawChart(c.Next(max(leastChart, min(c.W*0.7, c.Left()-stepsHeight(c, steps)))), m, a, true)
		addSteps(c, steps, proofStep.addWhole)
		f.addTerms(c, m, a)
		f.addSmallPrint(c, m)
		return
	}
	room := scene.R(c.X, c.Y, c.W, c.Left())
	width, addStep := max(270, min(400, c.W*0.4)), proofStep.addWhole
	if room.W >= lectureWidth && room.H >= lectureHeight {
		width, addStep = 440, proofStep.addLarge
	}
	beside := c.Column(room.CutRight(width))
	room.CutRight(ui.Padding)
	addSteps(beside, steps, addStep)
	f.addSmallPrint(beside, m)
	chart := c.Column(room)
	f.addTerms(chart, m, a)
	f.drawChart(chart.Next(max(leastChart, min(room.W*0.8, chart.Left()))), m, a, true)
	c.Next(max(beside.Used(), chart.Used()))
}

// drawBriefly is for a low pane. The bound in words, the chart and the three inequalities are in view together.
func (f proof) drawBriefly(c *ui.Column, m lab.Moment, a run.Argument, steps []proofStep) {
	gap := c.Gap
	c.Gap = 1
	const keyHeight = 24
	usual := fromZero(a) && m.Model().Novikoff
	if usual {
		c.Write(f.T("proof.theorem.brief", "bound", scene.ToneStrong.Mark(plot.BoundText(a.Bound))), scene.Small, c.Theme.Ink)
	} else {
		f.addTheorem(c, m, a)
	}
	f.drawChart(c.Next(max(leastChart-keyHeight, min(c.W*0.7, c.Left()-sumsHeight(c, steps)))), m, a, false) // the inequalities have the lines' colours
	addSteps(c, steps, proofStep.addSum)
	c.Gap = gap
	c.Next(0)
	addSteps(c, steps, proofStep.addReason)
	if usual {
		f.addTheorem(c, m, a)
	}
	f.addTerms(c, m, a)
	f.addSmallPrint(c, m)
}

func fromZero(a run.Argument) bool { return a.From == 0 && a.Start.Length == 0 }

// addTheorem states the bound, which after a start by hand or an edit is for the updates from there on.
func (f proof) addTheorem(c *ui.Column, m lab.Moment, a run.Argument) {
	if fromZero(a) {
		c.Body(f.Say(m, "proof.theorem", "bound", scene.ToneStrong.Mark(widget.Unbroken("(R/γ)² = "+plot.BoundText(a.Bound)))))
	} else {
		key := "proof.edited"
		if a.From == 0 {
			key = "proof.started"
		}
		c.Write(f.T(key, "step", locale.Count(a.From), "bound", plot.BoundText(a.Crossing())), scene.Body, c.Theme.Warn)
	}
	if !m.Model().Novikoff {
		c.Write(f.T("proof.other-model"), scene.Body, c.Theme.Warn)
	}
}

// addTerms adds the numbers that the argument is made of.
func (f proof) addTerms(c *ui.Column, m lab.Moment, a run.Argument) {
	stats := []plot.Stat{
		{Value: locale.Digits(a.R, 3), Label: "R"},
		{Value: locale.Digits(a.Gamma, 3), Label: "γ"},
		{Value: plot.BoundText(a.Crossing()), Label: f.T("proof.bound")},
	}
	if m.Model().Novikoff {
		stats = append(stats, plot.Stat{Value: locale.Count(m.Step() - a.From), Label: f.T("proof.updates")})
	}
	f.Pen().Stats(c.Next(plot.StatsHeight), stats...)
}

// proofStep is a step of the argument: a reason, and the inequality that follows.
type proofStep struct{ reason, sum string }

func (s proofStep) addReason(c *ui.Column) { c.Body(s.reason) }

func (s proofStep) addSum(c *ui.Column) { c.Write(s.sum, scene.Reading, c.Theme.Ink) }

func (s proofStep) addWhole(c *ui.Column) {
	s.addReason(c)
	s.addSum(c)
}

func (s proofStep) addLarge(c *ui.Column) {
	c.Write(s.reason, scene.Font{Size: 17}, c.Theme.Ink)
	c.Write(s.sum, scene.Font{Size: 22}, c.Theme.Ink)
	c.Next(ui.Gutter)
}

const stepIndent = 26

// steps returns the argument, with the run's numbers if it has any.
func (f proof) steps(a run.Argument) []proofStep {
	along, length, k := "w·w*", "‖w‖", "k"
	floor, ceiling := plot.LimitNames(a)
	bound := plot.BoundText(a.Crossing())
	if a.Start.Length == 0 {
		bound = "(R/γ)² = " + bound
	}
	if len(a.Path) > 0 {
		now := a.Path[a.Now]
		along += " = " + locale.Num(now.Along)
		floor += " = " + locale.Num(a.Floor(float64(now.K)))
		length += " = " + locale.Num(now.Length)
		ceiling += " = " + locale.Num(a.Ceiling(float64(now.K)))
		k += " = " + locale.Count(now.K)
	}
	return []proofStep{
		{f.T("proof.step.floor"), scene.ToneAccent.Mark(along) + " ≥ " + scene.ToneGood.Mark(floor)},
		{f.T("proof.step.ceiling"), scene.ToneStrong.Mark(length) + " ≤ " + scene.ToneGood.Mark(ceiling)},
		{f.T("proof.step.crossing"), scene.ToneStrong.Mark(k) + " ≤ " + scene.ToneGood.Mark(bound)},
	}
}

// sumsHeight returns the room that the inequalities take, if none needs two lines.
func sumsHeight(c *ui.Column, steps []proofStep) float64 {
	return float64(len(steps)) * (scene.Reading.LineHeight() + c.Gap)
}

// stepsHeight is sumsHeight with the reasons too.
func stepsHeight(c *ui.Column, steps []proofStep) float64 {
	height := sumsHeight(c, steps)
	for _, step := range steps {
		height += c.TextHeight(step.reason, scene.Body, c.W-stepIndent)
	}
	return height
}

// addSteps adds a part of each step beside its number.
func addSteps(c *ui.Column, steps []proofStep, addPart func(proofStep, *ui.Column)) {
	for i, step := range steps {
		badge := scene.R(c.X, c.Y, 20, 20)
		c.Fill(badge, 10, c.Theme.GoodWash)
		c.Text(badge, strconv.Itoa(i+1), scene.Small, c.Theme.Good, scene.Center)
		words := c.Column(scene.R(c.X+stepIndent, c.Y, c.W-stepIndent, 0))
		words.Gap = 0
		addPart(step, words)
		c.Next(words.Used())
	}
}

// addSmallPrint says what the symbols stand for.
func (f proof) addSmallPrint(c *ui.Column, m lab.Moment) {
	c.Aside(f.Say(m, "proof.terms", "margin", locale.Num(f.Separation(m).SVM.Margin)))
	if m.Model().KeepsAnswer {
		c.Aside(f.T("proof.trained"))
	}
	f.noteUnits(c, m)
}

// drawChart draws the chart, on which a click or a tap goes to that update.
func (f proof) drawChart(r scene.Rect, m lab.Moment, a run.Argument, withKey bool) {
	const mostDrawn = 1e100
	u, crossing := f.UI, a.Crossing()
	if crossing > mostDrawn {
		u.Paragraph(r, f.T("proof.too-far"), scene.Small, u.Theme.Muted, scene.Left)
		return
	}
	if withKey {
		f.Pen().SqueezeKey(&r, a)
	}
	area, last := f.Pen().Squeeze(r, a)
	label := f.T("proof.picture", "bound", plot.BoundText(crossing))
	if len(a.Path) == 0 {
		u.Say(r, scene.RoleImage, label)
		return
	}
	furthest := a.Path[len(a.Path)-1].K
	control := scene.Control{ID: f.ID("proof.chart"), Role: scene.RoleSurface, Bounds: area, Cursor: scene.CursorPointer, Label: label}
	u.On(control, func(action ui.Action) bool {
		return f.seekAt(m, action, a.From+min(furthest, plot.StepAt(area, last, action.Pos.X)))
	})
}
