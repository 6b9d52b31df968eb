package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

// tickStep returns the smallest of 1, 2 or 5 times a power of ten that is at least least.
func tickStep(least float64) float64 {
	power := powerBelow(least)
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*power >= least {
			return multiple * power
		}
	}
	return 10 * power
}

// ticks returns the multiples of step from low to high.
func ticks(low, high, step float64) []float64 {
	const most = 200
	var values []float64
	for k := math.Ceil(low / step); k*step <= high && len(values) < most; k++ {
		values = append(values, k*step)
	}
	return values
}

// tickText writes a tick with just the digits that set it apart from the next.
func tickText(value, step float64) string {
	digits := 1
	if value != 0 {
		digits = int(math.Floor(math.Log10(math.Abs(value)))-math.Floor(math.Log10(step))) + 1
	}
	return locale.Digits(value, max(1, min(15, digits)))
}

func (v View) tickSteps() scene.Point {
	const spacing = 64
	step := scene.Pt(tickStep(spacing/v.Scale.X), tickStep(spacing*0.8/v.Scale.Y))
	if v.Square {
		step.Y = step.X
	}
	return step
}

// Grid draws the grid lines and the two axes.
func (p Pen) Grid(v View) {
	low, high := v.Corners()
	step, r := v.tickSteps(), v.Rect
	shade := func(value float64) scene.Color {
		if value == 0 {
			return p.Theme.Ink.Fade(0.28)
		}
		return p.Theme.Ink.Fade(0.06)
	}
	for _, x := range ticks(low.X, high.X, step.X) {
		p.Fill(scene.R(v.At(scene.Pt(x, low.Y)).X-0.5, r.Y, 1, r.H), 0, shade(x))
	}
	for _, y := range ticks(low.Y, high.Y, step.Y) {
		p.Fill(scene.R(r.X, v.At(scene.Pt(low.X, y)).Y-0.5, r.W, 1), 0, shade(y))
	}
}

// Scales writes the axes' names and the ticks' values along the left and bottom edges,
// leaving out any that would touch another label.
func (p Pen) Scales(v View, labels *Labels, xName, yName string) {
	low, high := v.Corners()
	step, r := v.tickSteps(), v.Rect
	p.nameAxes(r, labels, scene.Strong.Shorten(xName, r.W/2), scene.Strong.Shorten(yName, r.W/2))
	for _, x := range ticks(low.X, high.X, step.X) {
		p.scaleText(labels, v.At(scene.Pt(x, low.Y)).X+4, r.Bottom()-scaleHeight-scaleEdge/2, tickText(x, step.X), scene.Small)
	}
	for _, y := range ticks(low.Y, high.Y, step.Y) {
		p.scaleText(labels, r.X+scaleEdge, v.At(scene.Pt(low.X, y)).Y-scaleHeight, tickText(y, step.Y), scene.Small)
	}
}

const scaleHeight, scaleEdge = 18.0, 6.0

func (p Pen) nameAxes(r scene.Rect, labels *Labels, xName, yName string) {
	p.scaleText(labels, r.Right()-scaleEdge-2-scene.Strong.Measure(xName), r.Bottom()-scaleHeight-scaleEdge/2, xName, scene.Strong)
	p.scaleText(labels, r.X+scaleEdge+2, r.Y+scaleEdge/2, yName, scene.Strong)
}

func (p Pen) scaleText(labels *Labels, x, y float64, text string, font scene.Font) {
	if box := scene.R(x, y, font.Measure(text), scaleHeight); labels.Claim(box) {
		p.Text(box, text, font, p.Theme.Muted, scene.Left)
	}
}
