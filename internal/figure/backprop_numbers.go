package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// sampleChoice offers the points of the last batch whose own numbers were kept.
func (f *networkUpdate) sampleChoice(m lab.Moment, trace *sim.Trace) ui.Choice {
	var names []string
	for k, point := range m.Updated().LastPoints() {
		if k < len(trace.Samples) {
			names = append(names, f.T("update.point", "n", locale.Count(point+1)))
		}
	}
	return f.NamesChoice("sample", names, f.tracedSample(trace), func(k int) { f.sample = k })
}

// openNumbersSheet lists every number of the update, and so takes it to its end.
func (f *networkUpdate) openNumbersSheet(m lab.Moment) {
	m.Do.ShowPhase(lab.LastPhase)
	f.OpenSheet("numbers", 780, func(c *ui.Column) {
		m := f.moment
		b := f.backprop(m)
		if b == nil {
			c.Aside(f.T("update.first"))
			return
		}
		c.SwitchRow(f.Toggle("digits", b.Digits == manyDigits, func(on bool) {
			f.digits = fewDigits
			if on {
				f.digits = manyDigits
			}
		}))
		if len(b.Trace.Samples) > 1 && len(m.LastPoints()) == len(b.Trace.Rows) { // or one has been erased
			c.SelectRow(f.sampleChoice(m, b.Trace))
		}
		c.Y += c.Gap
		var units []plot.Unit
		for column, count := range b.Trace.Before.Sizes() {
			for index := range count {
				units = append(units, plot.Unit{Column: column, Index: index})
			}
		}
		c.Heading(f.T("numbers.units"))
		c.Aside(f.aboutUnitNumbers(b.Trace.Before))
		f.numberRows(c, m, len(units), len(b.UnitNumbers(plot.Unit{Column: 1})), func(i int) (string, []string) { return b.Names.Unit(units[i]), b.UnitNumbers(units[i]) })
		var params []sim.Param
		for at := range b.Trace.Before.All() {
			params = append(params, at)
		}
		c.Heading(f.T("numbers.weights"))
		c.Aside(f.T("numbers.weights.about"))
		if b.Trace.Before.Normalised() {
			c.Aside(f.T("numbers.weights.norm"))
		}
		f.numberRows(c, m, len(params), 3, func(i int) (string, []string) { return b.Names.Param(params[i]), b.ParamNumbers(params[i]) })
	})
}

func (f *networkUpdate) aboutUnitNumbers(net *sim.Network) string {
	if !net.TrainsDifferently() {
		return f.T("numbers.units.about")
	}
	forward, backward := plot.UnitRule(net)
	return f.T("numbers.units.stages", "rule", strings.Join(append(forward, backward...), ",  "))
}

// numberRows adds a table whose rows are a name and some cells, folded where the column is narrow.
func (f *networkUpdate) numberRows(c *ui.Column, m lab.Moment, rows, cells int, row func(i int) (name string, cells []string)) {
	const line, nameWidth = 22.0, 132.0
	cellWidth := scene.Small.Measure("δ = −0.000"+strings.Repeat("0", f.digitsShown(m))) + ui.Gap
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
