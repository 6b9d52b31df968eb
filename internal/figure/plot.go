package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// leastOutput is just above where a saturated sigmoid stops falling, so less is shown as 0.
const leastOutput = 1e-150

// Plot is the main figure: the points, the regions and the line.
type Plot struct {
	*Set
	view         plot.View
	dots         plot.Dots
	boundary     *boundary
	mistakes     work.Lazy[*run.State, []bool]
	disagreement work.Lazy[*run.State, *run.Disagreement]
	hulls        work.Lazy[hullsKey, plot.Hulls]

	bestView bestView
	inBest   bool       // the best view is on show
	best     *plot.Best // which is nil while it is being worked out

	arrows    plot.Arrows
	hasHandle bool // w's arrow can be dragged
	hand
}

// View returns where the plane was last drawn.
func (p *Plot) View() plot.View { return p.view }

// Place returns where a point was last drawn.
func (p *Plot) Place(m lab.Moment, point int) scene.Point {
	plane := plot.Plane{View: p.view, Axes: Axes(m), State: m.State}
	if p.best != nil && p.bestView.state.DataID() == m.DataID() { // the plot may have left the screen since
		plane.Best = p.best
	}
	return plane.Place(point)
}

// Draw adds the plot to a column.
func (p *Plot) Draw(c *ui.Column, m lab.Moment) { p.Fill(c.Rest(240), m, false) }

// Fill draws the plot in r, on a card of its own if framed.
func (p *Plot) Fill(r scene.Rect, m lab.Moment, framed bool) {
	u, window := p.UI, p.Window(m)
	frame, radius, bleeds := r, ui.Rounded, r.X <= 0 || !framed
	if bleeds {
		radius = 0
	}
	u.Fill(r, radius, u.Theme.Card)
	if framed && !m.Hides("tools") && r.H > 330 {
		p.DrawTools(r.CutTop(u.Size()+ui.Gutter).Inset(ui.Gap, 6), m)
	}
	p.best = nil
	p.hasHandle = false
	p.inBest = InBestView(m) && p.Diagram.openedUnit(m) == noUnit
	p.view = window.In(r)
	if p.inBest {
		p.view = p.bestWindow.BetweenCaptions(r)
		p.best = p.bestView.follow(p.Set, m)
	}
	if p.inBest && p.best == nil {
		p.dots = plot.Dots{}
		p.addSurface(r, m)
	} else {
		p.drawPlane(m, radius)
	}
	if !bleeds {
		u.Box(frame, radius, scene.Color{}, u.Theme.Border, 1)
	}
}

func (p *Plot) drawPlane(m lab.Moment, radius float64) {
	u, r, showsHeld := p.UI, p.view.Rect, showsHeld(m)
	plane := plot.Plane{Pen: p.Pen(), View: p.view, Axes: Axes(m), Best: p.best, State: m.State}
	if p.inBest {
		p.dots.ArrangeBest(p.best, p.view, p.Output, showsHeld)
	} else {
		p.dots.Arrange(m.State, p.view, plane.Axes, p.Output, showsHeld)
	}
	p.addSurface(r, m)
	plane.Labels = plot.Labels{Within: r, Avoid: p.dots.At}
	plane.Keys = p.keys(m)
	if m.Test().Len() > 0 && showsHeld {
		u.Say(r, scene.RoleText, p.heldLabel(m))
	}
	wrong := p.wrong(m)

	u.Within(r, func() {
		if p.inBest {
			p.drawUnderBest(&plane, m, wrong, radius)
		} else {
			p.drawUnderColumns(&plane, m, wrong, radius)
		}
		plane.Dots(&p.dots)
		p.drawRings(&plane, m, wrong)
		if !m.Model().EachClass() {
			p.drawOverPoints(&plane, m)
		}
		p.drawNames(&plane, m)
		p.drawCaptions(&plane, m)
		plane.Finish()
		p.drawReadout(&plane, m)
	})
}

// wrong marks the mistakes. A sample has no time to score the points that it leaves out.
func (p *Plot) wrong(m lab.Moment) []bool {
	if p.inBest && len(p.best.Points) < m.Points().Len() {
		return p.best.Wrong
	}
	wrong, _ := p.mistakes.Get(p.Work, m.State, m.Mistakes)
	return wrong
}

// keys returns the legend of the points.
func (p *Plot) keys(m lab.Moment) []plot.Key {
	keys := p.Pen().ClassKeys(m.State, p.outputOf(m.State))
	if m.Test().Len() > 0 && showsHeld(m) {
		keys = append(keys, plot.Key{Label: p.heldLabel(m), Hollow: true})
	}
	return keys
}

func showsHeld(m lab.Moment) bool { return m.Shows("test") || m.Network() == nil }

func (p *Plot) drawUnderColumns(plane *plot.Plane, m lab.Moment, wrong []bool, radius float64) {
	ready := p.boundary.follow(p.Set, m, p.view, plane.Axes)
	if !p.Diagram.drawOpenedMap(m, p.view, radius) && ready {
		p.boundary.draw(plane.Pen, m, radius)
	}
	plane.Grid(p.view)
	p.drawPinned(plane, m)
	p.drawTarget(plane, m)
	if !m.Model().EachClass() {
		p.drawUnderPoints(plane, m, wrong)
	}
}

func (p *Plot) drawUnderBest(plane *plot.Plane, m lab.Moment, wrong []bool, radius float64) {
	plane.Sides(p.view, p.best, radius)
	if m.SVM() != nil {
		plane.Margin(m.SVM())
	}
	if m.Shows("distances") && m.Model().Linear && !m.Racing {
		plane.Drops(wrong)
	}
}

// heldLabel names the test points. A network's bar has their score, so the others' key gives it.
func (p *Plot) heldLabel(m lab.Moment) string {
	if m.Network() != nil || m.Unsolvable() {
		return p.T("plot.held")
	}
	fit := p.testFit(m)
	return p.T("plot.held.score", "right", Roughly(fit)+locale.Count(fit.Points-fit.Mistakes), "total", locale.Count(fit.Points))
}

// testFit takes the multiclass perceptron's from the counts that its verdict gives.
func (p *Plot) testFit(m lab.Moment) sim.Fit {
	if m.Multiclass() == nil {
		return m.Metrics().Test
	}
	c := p.Confusion(m)
	return sim.Fit{Points: c.Total, Mistakes: len(c.Mistakes) * c.Total / c.Points, Estimated: c.Sampled()}
}

// DrawRegions draws only the regions and the line, for a screen that shows the points its own way.
func (p *Plot) DrawRegions(m lab.Moment, view plot.View, radius float64) {
	if p.boundary.follow(p.Set, m, view, Axes(m)) {
		p.boundary.draw(p.Pen(), m, radius)
	}
}

// aboutPlot returns the message that says what the plot's marks mean.
func aboutPlot(m lab.Moment) string {
	_, targeted := m.Target() // its dashed line is not the one before the update
	switch {
	case InBestView(m):
		return aboutBest(m)
	case m.Points().Regression():
		return "about.plot.regression"
	case !targeted && m.Model().Linear && !m.Model().Solved && !m.Settings().Curved() && m.Shows("weights"):
		return "about.plot.arrow"
	}
	return "about.plot"
}

func (p *Plot) ringRadius() float64 { return p.dots.Radius*1.3 + 7 }

// drawRings circles the mistakes, the points of the update, and the one in hand.
func (p *Plot) drawRings(plane *plot.Plane, m lab.Moment, wrong []bool) {
	t, ring := plane.Theme, p.ringRadius()
	if wrong != nil && ringsMistakes(m) {
		plane.Rings(&p.dots, func(dot int) bool { return wrong[p.dots.Index[dot]] })
	}
	used := ringedAsUsed(m)
	for _, point := range used {
		plane.Circle(plane.Place(point), ring, scene.Color{}, t.Accent, 3-min(1.2, float64(len(used)-1)))
	}
	if point, ok := m.Forced(); ok && !m.Phase.UnderWay() {
		at := plane.Place(point)
		plane.Circle(at, ring, t.Accent.Fade(0.18), t.Accent, 1.2)
		plane.Note(at.Add(scene.Pt(0, -ring/2)), scene.Pt(0, -1), p.T("plot.next"), scene.Strong, t.Accent)
	}
	if point, ok := p.selected(m); ok {
		side := 2*ring + 5
		plane.Box(scene.Around(plane.Place(point), side, side), 5, scene.Color{}, t.Ink, 1.5)
	}
}

func ringsMistakes(m lab.Moment) bool { return m.Network() == nil || m.Step() > 0 }

// ringedAsUsed returns the points of the update, if the eye can take them in.
func ringedAsUsed(m lab.Moment) []int {
	if m.Racing || ringsOnePoint(m) {
		return nil
	}
	used := m.Updated().LastPoints()
	if all := len(used) == m.Train().Len(); len(used) > 32 || len(used) > 8 && all { // rings on all of many would say nothing
		return nil
	}
	return used
}

// ringsOnePoint reports whether a lesson speaks of "the ringed point", which no other may then be.
func ringsOnePoint(m lab.Moment) bool { return len(m.Rules.Named) == 1 }

// drawNames labels the places and points that a lesson speaks of. A lone point is ringed as well.
func (p *Plot) drawNames(plane *plot.Plane, m lab.Moment) {
	points, t := m.Points(), plane.Theme
	for _, pin := range m.Rules.Pins {
		if len(pin.X) == points.Dim() {
			at := plane.View.At(plane.Axes.Of(pin.X))
			plane.Circle(at, 5, t.Card, t.Accent, 3)
			plane.Note(at, scene.Pt(-1, 1), pin.Name+" "+locale.Vector(pin.X), scene.Strong, t.Accent)
		}
	}
	for _, number := range m.Rules.Named {
		if number > points.Len() {
			continue
		}
		at, ink := plane.Place(number-1), t.Ink
		if ringsOnePoint(m) {
			ink = t.Accent
			plane.Circle(at, p.ringRadius(), scene.Color{}, ink, 3)
		}
		text := p.T("lesson.point-label", "n", number, "x", locale.Vector(points.Row(number-1)))
		plane.Note(at.Add(scene.Pt(0, p.ringRadius()*0.8)), scene.Pt(0, 1), text, scene.Strong, ink)
	}
}

// beforeSigns lets an equation wrap only before a + or a −, so that "= 0" is never left alone.
var beforeSigns = strings.NewReplacer("+ ", "+\u00a0", "− ", "−\u00a0", " = ", "\u00a0=\u00a0", " x", "\u00a0x")

// drawCaptions writes the equation, and says what the picture leaves out.
func (p *Plot) drawCaptions(plane *plot.Plane, m lab.Moment) {
	r, t, points := plane.View.Rect.Inset(10, 10), plane.Theme, m.Points()
	chip := func(text string, font scene.Font, color scene.Color) {
		width := min(r.W-44, font.Measure(text)+21)
		box := scene.R(r.Right()-width, r.Y, width, plane.TextHeight(text, font, width-20)+10)
		plane.Box(box, ui.Corner, t.Card.Fade(0.94), t.Border, 1)
		plane.Paragraph(box.Inset(10, 5), text, font, color, scene.Left)
		plane.Labels.Reserve(box)
		r.CutTop(box.H + 4)
	}
	crowded := p.Staged != nil && !p.UI.Embedded && plane.View.Rect.H < 250 // it would hide points
	otherUnits := m.Settings().Curved() && m.Inputs().Mean != nil
	if line, ok := m.Plane(); ok && !m.Hides("equation") && points.Len() > 0 && !crowded && !otherUnits {
		equation, font := plot.DerivedEquation(p.Lang, line, points, m.Inputs().Terms), scene.Reading
		if font.Measure(equation)+21 > r.W-44 {
			font = scene.Small
		}
		if font.Measure(equation)+21 > r.W-44 {
			equation = beforeSigns.Replace(equation)
		}
		chip(equation, font, t.Ink)
	}
	if caption := p.Diagram.openedCaption(m); caption != "" {
		chip(caption, scene.Strong, t.Ink)
	}
	if p.inBest && len(p.best.Points) < points.Len() {
		chip(p.T("best.some", "shown", locale.Count(len(p.best.Points)), "total", locale.Count(points.Len())), scene.Small, t.Muted)
	}
	if !p.inBest && points.Dim() > 2 {
		chip(p.T("plot.slice", "n", points.Dim()-2), scene.Small, t.Muted)
	}
	if points.Len() == 0 && r.H > 120 {
		box := scene.Around(r.Center().Sub(scene.Pt(0, r.H/4)), min(r.W-80, 300), 0)
		box.H = plane.Paragraph(box, p.Say(m, "plot.empty"), scene.Reading, t.Muted, scene.Center)
		plane.Labels.Reserve(box)
	}
}

// drawReadout describes the point under the mouse, or else the selected one.
func (p *Plot) drawReadout(plane *plot.Plane, m lab.Moment) {
	point, ok := p.hovered()
	if !ok {
		point, ok = p.selected(m)
	}
	if ok && p.grab.kind != grabsView && plane.View.Rect.Contains(plane.Place(point)) {
		if points := m.Points(); points.IsPictures() {
			plane.Ink(scene.Around(plane.Place(point), 48, 48), points.Picture.Width, points.Row(point), plane.Theme.Ink)
		}
		plane.Readout(plane.View.Rect, plane.Place(point), p.describe(m, point))
	}
}

// describe says where a point is and what the model makes of it.
func (p *Plot) describe(m lab.Moment, point int) string {
	points := m.Points()
	x := points.Row(point)
	prediction := m.Predict(x)
	title := p.T("point.title", "n", point+1, "x", locale.Vector(x))
	if points.IsPictures() {
		title = p.T("point.picture", "n", point+1)
	}
	lines := []string{scene.ToneStrong.Mark(title)}
	switch {
	case points.Regression():
		lines = append(lines, p.T("point.value", "y", locale.Vector(points.Target(point)), "prediction", locale.Vector(prediction.Outputs)))
	case m.Model().Multiclass:
		lines = append(lines, p.T("point.class", "class", points.Classes[points.Class(point)]),
			p.T("point.scores", "scores", locale.Vector(prediction.Outputs), "class", points.Classes[prediction.Class]))
	case m.Network() != nil:
		predicted := p.T("plot.rest")
		if prediction.Class >= 0 {
			predicted = points.Classes[prediction.Class]
		}
		for i, output := range prediction.Outputs {
			if output < leastOutput {
				prediction.Outputs[i] = 0
			}
		}
		lines = append(lines, p.T("point.class", "class", points.Classes[points.Class(point)]),
			p.T("point.output", "output", locale.Vector(prediction.Outputs), "class", predicted))
	default:
		y, score := m.Sign(point), prediction.Outputs[0]
		lines = append(lines, p.Say(m, "point.score", "y", Notation(m).Label(y), "score", locale.Num(score)),
			p.T("point.functional", "margin", locale.Num(y*score)))
		if line, ok := m.Plane(); ok && line.Exists() && !m.Settings().Curved() {
			lines = append(lines, p.T("point.geometric", "margin", locale.Num(line.GeometricMargin(x, y))))
		}
		if score == 0 {
			lines = append(lines, p.Say(m, "tie."+m.Settings().Tie().String()))
		}
	}
	if m.Held(point) {
		lines = append(lines, p.T("plot.held"))
	}
	return strings.Join(lines, "\n")
}
