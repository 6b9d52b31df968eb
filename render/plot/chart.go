package plot

import (
	"math"
	"slices"
	"sort"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

// Series is one curve of a chart: a value for each of the chart's steps.
type Series struct {
	Label  string
	Color  scene.Color
	Dash   float64
	Values []float64
	// Steps, if set, are those of another run, whose curve is drawn whole.
	Steps []int
}

// Chart is a set of curves over the updates of a run.
type Chart struct {
	Steps  []int // ascending
	Series []Series
	Now    int // the step on screen; what comes after it is drawn faint
	Last   int // the right end of the axis
	Whole  bool
	Top    float64              // the top of the axis; 0 fits the values
	Format func(float64) string // of the values
	// Probe is a position, such as the mouse's, at which to write the values.
	Probe scene.Point
}

// StepAt returns the step drawn at scene position x of a chart's area.
func StepAt(area scene.Rect, last int, x float64) int {
	return int(math.Round(max(0, min(1, (x-area.X)/area.W)) * float64(last)))
}

// Chart draws c in r and returns the area inside its axes.
func (p Pen) Chart(r scene.Rect, c Chart) scene.Rect {
	if len(c.Series) > 1 {
		keys := make([]Key, len(c.Series))
		for i, s := range c.Series {
			keys[i] = Stroke(s.Label, s.Color, s.Dash)
		}
		p.KeyRows(&r, keys)
	}
	r.CutTop(9)
	below := r.CutBottom(20)
	top, step := c.axis(r.H)
	values, gutter := ticks(0, top*1.001, step), 0.0
	for _, value := range values {
		gutter = max(gutter, scene.Small.Measure(c.Format(value)))
	}
	names := r.CutLeft(max(gutter, 24) + 8)
	r.W -= 4
	last := max(1, c.Last)
	at := func(step int, value float64) scene.Point {
		return scene.Pt(r.X+r.W*float64(step)/float64(last), r.Bottom()-r.H*min(1.02, value/top))
	}
	for _, value := range values {
		y := at(0, value).Y
		p.Fill(scene.R(r.X, y-0.5, r.W, 1), 0, p.Theme.Border)
		p.Text(scene.R(names.X, y-8, names.W-8, 16), c.Format(value), scene.Small, p.Theme.Muted, scene.Right)
	}
	below = scene.R(r.X, below.Y+5, r.W, 15)
	p.Text(below, "0", scene.Small, p.Theme.Muted, scene.Left)
	p.Text(below, p.T("chart.updates", "n", locale.Count(last)), scene.Small, p.Theme.Muted, scene.Right)

	for _, s := range slices.Backward(c.Series) { // the first lies on top
		past, future := c.curves(s, at)
		p.Path(future, p.Theme.Card.Mix(s.Color, 0.35), 1.5, s.Dash)
		p.Path(past, s.Color, 1.8, s.Dash)
	}
	x := at(c.Now, 0).X
	p.Fill(scene.R(x-0.75, r.Y-4, 1.5, r.H+4), 0, p.Theme.Accent)
	if r.Contains(c.Probe) && len(c.Steps) > 0 {
		p.probe(r, c, at)
	}
	return r
}

// Trend draws c's first curve as far as the step on screen, with no axes.
func (p Pen) Trend(r scene.Rect, c Chart) {
	top, _ := c.axis(r.H)
	past, _ := c.curves(c.Series[0], func(step int, value float64) scene.Point {
		return scene.Pt(r.X+r.W*float64(step)/float64(max(1, c.Now)), r.Bottom()-r.H*min(1, value/top))
	})
	p.Fill(scene.R(r.X, r.Bottom(), r.W, 1), 0, p.Theme.Border)
	p.Path(past, c.Series[0].Color, 1.5, 0)
}

func (c Chart) axis(height float64) (top, step float64) {
	top = c.Top
	if top == 0 {
		for _, s := range c.Series {
			for _, value := range s.Values {
				if value < 1e300 {
					top = max(top, value)
				}
			}
		}
	}
	if top < 1e-300 {
		top = 1
	}
	step = tickStep(top / max(1, min(4, math.Floor(height/44))))
	if c.Whole {
		step = max(1, step)
	}
	return math.Ceil(top/step) * step, step
}

// curves splits a series at the current step, keeping about a point for every two scene units.
func (c Chart) curves(s Series, at func(int, float64) scene.Point) (past, future []scene.Point) {
	if s.Steps != nil {
		c.Steps, c.Now = s.Steps, c.Last
	}
	points, split := make([]scene.Point, 0, min(len(s.Values), 512)), 0
	for i, value := range s.Values {
		if !(value >= 0) {
			continue
		}
		point := at(c.Steps[i], value)
		if n := len(points); n == 0 || point.X-points[n-1].X >= 1.5 || c.Steps[i] == c.Now || i == len(s.Values)-1 {
			points = append(points, point)
			if c.Steps[i] <= c.Now {
				split = n
			}
		}
	}
	if len(points) == 0 {
		return nil, nil
	}
	return points[:split+1], points[split:]
}

func (p Pen) probe(r scene.Rect, c Chart, at func(int, float64) scene.Point) {
	i := min(sort.SearchInts(c.Steps, StepAt(r, max(1, c.Last), c.Probe.X)), len(c.Steps)-1)
	text := p.T("chart.at", "n", locale.Count(c.Steps[i]))
	for _, s := range c.Series {
		if s.Steps == nil && s.Values[i] >= 0 {
			p.Circle(at(c.Steps[i], s.Values[i]), 3.5, s.Color, p.Theme.Card, 1)
			text += "\n" + s.Label + "  " + scene.ToneStrong.Mark(c.Format(s.Values[i]))
		}
	}
	x := at(c.Steps[i], 0).X
	p.Fill(scene.R(x-0.5, r.Y, 1, r.H), 0, p.Theme.Outline)
	p.Readout(r, scene.Pt(x, r.Y), text)
}
