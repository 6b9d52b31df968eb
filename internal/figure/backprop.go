package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// The significant digits of an update's numbers.
const (
	fewDigits  = 4
	manyDigits = 9
)

// networkUpdate is the arithmetic of backpropagation, for the picked weight.
type networkUpdate struct {
	*Set
	check work.Lazy[checkKey, *sim.Difference]
}

type checkKey struct {
	trace *sim.Trace
	at    sim.Param
}

// digitsShown returns how precisely an update is written. A published example is there to be compared with.
func (f *networkUpdate) digitsShown(m lab.Moment) int {
	switch {
	case f.digits > 0:
		return f.digits
	case m.DataName() == "mazur":
		return manyDigits
	}
	return fewDigits
}

// backprop returns the update, for the picked weight. It is nil if there is none, or if
// updates are coming too fast to be worth working out.
func (f *networkUpdate) backprop(m lab.Moment) *plot.Backprop {
	if m.Network() == nil || m.Racing && lab.Skips(m.Speed) {
		return nil
	}
	trace := f.trace(m)
	if trace == nil {
		return nil
	}
	b := &plot.Backprop{
		Lang: f.Lang, Names: plot.NamesOf(m.State), At: f.picked(m), Digits: f.digitsShown(m), Paths: 4,
		Trace: trace, Sample: &trace.Samples[f.tracedSample(trace)],
	}
	b.Check, _ = f.check.Get(f.Work, checkKey{trace, b.At}, func(pace sim.Pace) (*sim.Difference, error) {
		d, err := trace.Check(b.At, pace)
		return &d, err
	})
	return b
}

func (f *networkUpdate) Draw(c *ui.Column, m lab.Moment) {
	const oneRow, headingWidth = 500, 260 // from that width, the tools stand beside the heading
	b, tools := f.backprop(m), !m.Hides("tools")
	switch {
	case !tools:
		f.addUpdateHeading(c, m)
		c.Aside(f.paramName(m, f.picked(m)))
	case hasPixelWeights(m) && (!slices.Contains(f.Staged, "pixels") || m.View.Given("enlarged")):
		f.addUpdateHeading(c, m)
		f.addPictureTools(c, m)
	case c.W >= oneRow:
		row := c.Row()
		f.addUpdateHeading(c.Column(row.CutLeft(headingWidth).Inset(0, (row.H-22)/2)), m)
		row.CutLeft(ui.Gutter)
		f.drawTools(row, m)
		c.Y -= 4
	default:
		f.addUpdateHeading(c, m)
		f.drawTools(c.Row(), m)
	}
	if b == nil {
		f.addPhases(c, m, plot.BackpropRule(f.Lang, m.Network(), m.Trainer().Optimiser, f.picked(m)), 0)
		return
	}
	switch {
	case hasPixelWeights(m): // of ten paths, one or two carry nearly all
		b.Paths = 2
	case c.W > oneRow:
		b.Paths = 8
	}
	f.addPhases(c, m, b.Phases(), 0)
	if !m.Phase.UnderWay() && m.EditedSinceUpdate() {
		c.Aside(f.T("update.edited"))
	}
}

// addPictureTools adds the update's picture and a unit's weights, on which to pick a pixel, and the other tools.
func (f *networkUpdate) addPictureTools(c *ui.Column, m lab.Moment) {
	const side, toolsWidth = 84, 250
	r := c.Next(side)
	if point, ok := f.updatePoint(m); ok {
		f.drawPixelPicker(&r, m, "follow.pixel", m.Points().Row(point), c.Theme.Accent)
	}
	if r.W < toolsWidth {
		r = c.Row()
	}
	f.drawTools(scene.Around(r.Center(), r.W, c.Size()), m)
}

// drawTools draws the choice of the weight to follow, and the way to all the numbers.
func (f *networkUpdate) drawTools(r scene.Rect, m lab.Moment) {
	u := f.UI
	f.drawParamChoice(&r, m, "follow")
	numbers := f.Button("numbers", func() { f.openNumbersSheet(m) })
	numbers.Disabled = m.Updated().Step() == 0
	if u.ButtonWidth(numbers) > r.W {
		numbers.Icon = ui.IconMenu
	}
	u.Button(r.CutRight(u.ButtonWidth(numbers)), numbers)
}
