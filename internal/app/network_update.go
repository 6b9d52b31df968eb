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

// The significant digits of an update's numbers.
const (
	fewDigits  = 4
	manyDigits = 9
)

type updateState struct {
	trace  lazy[*run.State, *sim.Trace]
	check  lazy[checkKey, *sim.Difference]
	sample int // which of a batch is followed
	digits int // 0 until the user chooses

	// The state last asked about, from which the next update is traced with no replay.
	previous       *run.State
	previousScript run.Script
}

type checkKey struct {
	trace *sim.Trace
	at    sim.Param
}

// lastTrace returns the numbers of the last update, or of an earlier one while those are worked out.
func (a *App) lastTrace() (trace *sim.Trace, fresh bool) {
	n := &a.network.update
	work := a.run.LastTrace
	if n.previous != nil && n.previous.Step()+1 == a.run.Step() && n.previousScript.Equal(a.run.Script()) {
		work = n.previous.NextTrace
	}
	n.previous, n.previousScript = a.run.State, a.run.Script()
	return n.trace.get(a, a.run.State, work)
}

func (a *App) tracedSample(trace *sim.Trace) int {
	return min(a.network.update.sample, len(trace.Samples)-1)
}

// digits returns how precisely an update is written. A published example is there to be compared with.
func (a *App) digits() int {
	switch {
	case a.network.update.digits > 0:
		return a.network.update.digits
	case a.dataName() == "mazur":
		return manyDigits
	}
	return fewDigits
}

// backprop returns the last update, for the picked weight. It is nil if there is none, or if
// updates are coming too fast to be worth working out.
func (a *App) backprop() *plot.Backprop {
	if a.run.Network() == nil || a.run.Step() == 0 || a.racing() && a.speed() == turboSpeed {
		return nil
	}
	trace, _ := a.lastTrace()
	if trace == nil || !slices.Equal(trace.Before.Sizes(), a.run.Network().Sizes()) {
		return nil
	}
	b := &plot.Backprop{
		Lang: a.lang, Names: plot.NamesOf(a.run.State), At: a.picked(), Digits: a.digits(), Paths: 4,
		Trace: trace, Sample: &trace.Samples[a.tracedSample(trace)],
	}
	check, fresh := a.network.update.check.get(a, checkKey{trace, b.At}, func(pace sim.Pace) (*sim.Difference, error) {
		d, err := trace.Check(b.At, pace)
		return &d, err
	})
	if fresh {
		b.Check = check
	}
	return b
}

func (a *App) drawNetworkUpdate(c *ui.Column) {
	a.updateHeading(c)
	b, tools := a.backprop(), !a.hides("tools")
	if tools {
		c.Y -= 4
		row := c.Row()
		a.drawParamChoice(&row, "follow")
		numbers := a.button("numbers", a.openNumbersSheet)
		if numbers.Disabled = a.run.Step() == 0; c.ButtonWidth(numbers) > row.W {
			numbers.Icon = ui.IconMenu
		}
		c.Button(row.CutRight(c.ButtonWidth(numbers)), numbers)
	} else {
		c.Aside(a.paramName(a.picked()))
	}
	if b == nil {
		a.drawPhases(c, plot.BackpropRule(a.lang, a.run.Network(), a.run.Trainer().Optimiser, a.picked()))
		return
	}
	if c.W > 500 {
		b.Paths = 8
	}
	a.drawPhases(c, b.Phases())
}

// sampleChoice offers the points of the last batch whose own numbers were kept.
func (a *App) sampleChoice(trace *sim.Trace) ui.Choice {
	var names []string
	for k, point := range a.run.LastPoints() {
		if k < len(trace.Samples) {
			names = append(names, a.t("update.point", "n", locale.Count(point+1)))
		}
	}
	return a.namesChoice("sample", names, a.tracedSample(trace), func(k int) { a.network.update.sample = k })
}

// openNumbersSheet lists every number of the last update.
func (a *App) openNumbersSheet() {
	a.pause()
	a.openSheet("numbers", 780, func(c *ui.Column) {
		b := a.backprop()
		if b == nil {
			c.Aside(a.t("update.first"))
			return
		}
		c.SwitchRow(a.toggle("digits", b.Digits == manyDigits, func(on bool) {
			a.network.update.digits = map[bool]int{true: manyDigits, false: fewDigits}[on]
		}))
		if len(b.Trace.Samples) > 1 {
			c.SelectRow(a.sampleChoice(b.Trace))
		}
		c.Y += c.Gap
		var units []plot.Unit
		for column, count := range b.Trace.Before.Sizes() {
			for index := range count {
				units = append(units, plot.Unit{Column: column, Index: index})
			}
		}
		c.Heading(a.t("numbers.units"))
		c.Aside(a.t("numbers.units.about"))
		a.numberRows(c, len(units), 4, func(i int) (string, []string) { return b.Names.Unit(units[i]), b.UnitNumbers(units[i]) })
		var params []sim.Param
		for at := range b.Trace.Before.All() {
			params = append(params, at)
		}
		c.Heading(a.t("numbers.weights"))
		c.Aside(a.t("numbers.weights.about"))
		a.numberRows(c, len(params), 3, func(i int) (string, []string) { return b.Names.Param(params[i]), b.ParamNumbers(params[i]) })
	})
}

// numberRows adds a table whose rows are a name and some cells, folded where the column is narrow.
func (a *App) numberRows(c *ui.Column, rows, cells int, row func(i int) (name string, cells []string)) {
	const line, nameWidth = 22.0, 132.0
	cellWidth := scene.Small.Measure("δ = −0.000"+strings.Repeat("0", a.digits())) + ui.Gap
	across, beside := cells, c.W-nameWidth >= float64(cells)*cellWidth
	lines := 1
	if !beside {
		across = max(1, min(cells, int(c.W/cellWidth)))
		lines = 1 + (cells+across-1)/across
	}
	gap := c.Gap
	c.Gap = 0
	c.Rows(rows, line*float64(lines), func(i int, r scene.Rect) {
		name, texts := row(i)
		if i%2 == 0 {
			c.Fill(r.Inset(-6, 0), 4, c.Theme.Well.Fade(0.6))
		}
		c.Say(r, scene.RoleText, name+": "+strings.Join(texts, ", "))
		if beside {
			c.Text(r.CutLeft(nameWidth), name, scene.Strong, c.Theme.Ink, scene.Left)
		} else {
			c.Text(r.CutTop(line), name, scene.Strong, c.Theme.Ink, scene.Left)
		}
		for k, text := range texts {
			c.Text(scene.R(r.X, r.Y+float64(k/across)*line, r.W, line).Column(k%across, across, 0), text, scene.Small, c.Theme.Ink, scene.Left)
		}
	})
	c.Gap, c.Y = gap, c.Y+2*gap
}
