package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Squeeze draws Novikoff's argument in r: the floor under w·w* and the ceiling over ‖w‖ up to where
// they cross, with the run between them. A run that would be lost in the corner gets a chart of its
// own, on the left. It returns the area of the chart that shows the run best, and the k at its right edge.
func (p Pen) Squeeze(r scene.Rect, a run.Argument) (area scene.Rect, last int) {
	crossing := a.Crossing()
	whole := math.Ceil(max(1, crossing) * 1.12)
	if len(a.Path) > 0 {
		last = max(4, a.Path[len(a.Path)-1].K)
	}
	if len(a.Path) == 0 || float64(last) >= crossing/3 {
		chart := p.squeezeChart(r, a, whole)
		chart.markCrossing()
		chart.nameLimits()
		return chart.view.Rect, int(min(whole, run.MaxStep))
	}
	near := p.squeezeChart(r.CutLeft(r.W*0.57), a, float64(last))
	r.CutLeft(6)
	far := p.squeezeChart(r, a, whole)
	far.markPart(near.view)
	far.markCrossing()
	far.nameLimits()
	return near.view.Rect, last
}

// SqueezeKey names Squeeze's lines, from the highest down, in rows that it cuts from r.
func (p Pen) SqueezeKey(r *scene.Rect, a run.Argument) {
	floor, ceiling := LimitNames(a)
	keys := []Key{Stroke(ceiling, p.Theme.Good, 0)}
	if len(a.Path) > 0 {
		keys = append(keys, Stroke("‖w‖", p.Theme.Ink, 0), Stroke("w·w*", p.Theme.Accent, 0))
	}
	p.KeyRows(r, append(keys, Stroke(floor, p.Theme.Good, 6)))
}

// squeezeChart is an argument drawn from k = 0 to last.
type squeezeChart struct {
	Pen
	argument run.Argument
	last     float64
	view     View
	labels   Labels
}

func (p Pen) squeezeChart(r scene.Rect, a run.Argument, last float64) *squeezeChart {
	c := &squeezeChart{Pen: p, argument: a, last: last}
	c.drawAxes(r, min(0, a.Floor(0)), max(a.Ceiling(last), a.Floor(last), 1e-300)*1.1)
	c.drawLimits()
	if len(a.Path) > 0 {
		c.drawRun(func(at sim.Reach) float64 { return at.Length }, p.Theme.Ink, 2.6)
		c.drawRun(func(at sim.Reach) float64 { return at.Along }, p.Theme.Accent, 1.6)
	}
	return c
}

func (c *squeezeChart) at(k, value float64) scene.Point { return c.view.At(scene.Pt(k, value)) }

func (c *squeezeChart) drawAxes(r scene.Rect, low, high float64) {
	t := c.Theme
	r.CutTop(4)
	below := r.CutBottom(19)
	step := tickStep((high - low) / max(2, min(5, r.H/44)))
	values, gutter := ticks(low, high, step), 0.0
	for _, value := range values {
		gutter = max(gutter, scene.Small.Measure(tickText(value, step)))
	}
	names := r.CutLeft(gutter + 6)
	r.CutRight(6)
	c.view = Window{Center: scene.Pt(c.last/2, low/2+high/2), Half: scene.Pt(c.last/2, high/2-low/2)}.In(r)
	c.labels.Within = r
	for _, value := range values {
		y := c.at(0, value).Y
		c.Fill(scene.R(r.X, y-0.5, r.W, 1), 0, t.Border)
		c.Text(scene.R(names.X, y-8, gutter, 16), tickText(value, step), scene.Small, t.Muted, scene.Right)
	}
	c.Fill(scene.R(r.X-0.5, r.Y, 1, r.H), 0, t.Border)
	c.Text(scene.R(r.X-4, below.Y+4, 12, 15), "0", scene.Small, t.Muted, scene.Left)
	if c.last < c.argument.Crossing() {
		c.Text(scene.R(r.X, below.Y+4, r.W+6, 15), "k = "+locale.Count(int(c.last)), scene.Small, t.Muted, scene.Right)
	}
}

// drawLimits draws the floor and the ceiling, and tints the room between them.
func (c *squeezeChart) drawLimits() {
	const pieces = 40
	a, t := c.argument, c.Theme
	ceiling := func(to float64) (path []scene.Point) {
		for i := range pieces + 1 {
			share := float64(i) / pieces
			k := to * share * share // a root bends most at its start
			path = append(path, c.at(k, a.Ceiling(k)))
		}
		return path
	}
	open := min(c.last, a.Crossing())
	room := append(ceiling(open), c.at(open, a.Floor(open)), c.at(0, a.Floor(0)))
	c.Polygon(slices.Compact(room), t.Good.Fade(0.1))
	c.Path(ceiling(c.last), t.Good, 2, 0)
	c.Path([]scene.Point{c.at(0, a.Floor(0)), c.at(c.last, a.Floor(c.last))}, t.Good, 3, 6)
}

// drawRun draws one of the run's values. What comes after the step on screen is faint.
func (c *squeezeChart) drawRun(value func(sim.Reach) float64, color scene.Color, width float64) {
	a, t := c.argument, c.Theme
	path := make([]scene.Point, len(a.Path))
	for i, reach := range a.Path {
		path[i] = c.at(float64(reach.K), value(reach))
	}
	c.Path(path[a.Now:], t.Card.Mix(color, 0.35), width, 0)
	c.Path(path[:a.Now+1], color, width, 0)
	if c.view.Scale.X >= 9 {
		c.Markers(path[:a.Now], scene.Marker{}, 2.6, color, scene.Color{}, 0)
	}
	c.Circle(path[a.Now], min(4.5, max(2.5, c.view.Rect.W/60))+width/3, color, t.Card, 1)
}

// markPart frames the part of the chart that another shows large.
func (c *squeezeChart) markPart(other View) {
	low, high := other.Corners()
	from, to := c.at(0, high.Y), c.view.At(scene.Pt(high.X, low.Y))
	frame := scene.R(from.X, from.Y, to.X-from.X, to.Y-from.Y).Inset(-4, -4)
	c.labels.Reserve(frame)
	c.Box(frame, 2, scene.Color{}, c.Theme.Outline, 1)
	c.Path([]scene.Point{{X: other.Rect.Right(), Y: other.Rect.Y}, from.Sub(scene.Pt(4, 4))}, c.Theme.Outline.Fade(0.5), 1, 3)
}

func (c *squeezeChart) markCrossing() {
	t, r, k := c.Theme, c.view.Rect, c.argument.Crossing()
	at := c.at(k, c.argument.Floor(k))
	c.Path([]scene.Point{at, {X: at.X, Y: r.Bottom()}}, t.Good, 1, 3)
	c.Circle(at, 5, t.Card, t.Good, 2.5)
	text := "k = " + BoundText(k)
	width := scene.Strong.Measure(text)
	c.Text(scene.R(max(r.X+10, min(at.X-width/2, r.Right()+6-width)), r.Bottom()+4, width, 15), text, scene.Strong, t.Good, scene.Left)
}

// nameLimits labels the ceiling from above and the floor from below.
func (c *squeezeChart) nameLimits() {
	floor, ceiling := LimitNames(c.argument)
	c.nameLimit(ceiling, c.argument.Ceiling, -1)
	c.nameLimit(floor, c.argument.Floor, 1)
}

// nameLimit writes a name outside the room between the limits: up and to the left for a side of −1, and down
// and to the right for 1. Anywhere else it would seem to name the other line, so it may be left out.
func (c *squeezeChart) nameLimit(name string, limit func(k float64) float64, side float64) {
	const gap = 4
	w, h := scene.Strong.Measure(name), scene.Strong.LineHeight()
	for _, share := range []float64{0.5, 0.65, 0.35, 0.8, 0.2, 0.92} {
		k := share * c.argument.Crossing()
		box := scene.Around(c.at(k, limit(k)).Add(scene.Pt(w/2+gap, h/2+gap).Mul(side)), w, h)
		if box.Right() < c.at(c.argument.Crossing(), 0).X && c.labels.Claim(box) {
			c.Fill(box, 4, c.Theme.Card.Fade(0.85))
			c.Text(box, name, scene.Strong, c.Theme.Good, scene.Center)
			return
		}
	}
}

// BoundText writes a bound on the updates, which is set apart like their count once it has no decimals.
func BoundText(bound float64) string {
	if 1000 <= bound && bound < 1e9 {
		return locale.Count(int(math.Round(bound)))
	}
	return locale.Num(bound)
}

// LimitNames returns the formulas of an argument's floor and ceiling.
func LimitNames(a run.Argument) (floor, ceiling string) {
	if a.Start.Length == 0 {
		return "kηγ", "√k ηR"
	}
	return "w₀·w* + kηγ", "√(‖w₀‖² + kη²R²)"
}
