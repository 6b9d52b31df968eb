package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

// The least height of a layer's row in Activity, and that of its headings and ticks.
const (
	ActivityRow    = 20.0
	ActivityMargin = 38.0
)

// zeroSlot is the room for the gradients that are 0, to the left of the powers of ten.
const zeroSlot = 20.0

// Activity draws a row for each layer, with the histogram of its activations beside that of its gradients.
func (p Pen) Activity(r scene.Rect, a *Activity) {
	const gap, sizesFrom = 14, 520
	t, gutter, sizeWidth := p.Theme, 0.0, 0.0
	for l, layer := range a.Layers {
		gutter = max(gutter, scene.Small.Measure(LayerName(p.Lang, l, len(a.Layers))+deadMark(layer))+12)
	}
	if r.W >= sizesFrom {
		sizeWidth = 68
	}
	head, foot := r.CutTop(20), r.CutBottom(ActivityMargin-20)
	both := scene.R(r.X+gutter, r.Y, r.W-gutter, r.H)
	left, right := both.Column(0, 2, gap), both.Column(1, 2, gap)
	heading := func(over scene.Rect, key string) {
		at := scene.R(over.X, head.Y, over.W, head.H)
		p.Text(at, p.T(key), scene.Font{Size: 13, Bold: true}, t.Ink, scene.Left)
		if sizeWidth > 0 {
			p.Text(at, p.T("activity.size"), scene.Small, t.Muted, scene.Right)
		}
	}
	heading(left, "activity.a")
	heading(right, "activity.delta")
	leftSizes, rightSizes := left.CutRight(sizeWidth), right.CutRight(sizeWidth)
	zeros := right.CutLeft(zeroSlot)
	p.activityAxes(a, left, right, zeros, foot)

	pitch := r.H / float64(len(a.Layers))
	for l, layer := range a.Layers {
		row, name := r.CutTop(pitch), LayerName(p.Lang, l, len(a.Layers))
		in := func(column scene.Rect) scene.Rect { return scene.R(column.X, row.Y+3, column.W, row.H-3) }
		size, delta := locale.Digits(layer.A.Size, 2), locale.Digits(layer.Delta.Size, 2)
		p.Say(row, scene.RoleText, p.T("activity.row", "layer", name, "a", size, "zeros", locale.FinePercent(layer.A.Zeros), "delta", delta, "dead", layer.Dead))
		p.Text(in(row), name+scene.ToneMistake.Mark(deadMark(layer)), scene.Small, t.Ink, scene.Left)
		p.bins(in(left), layer.A, layer.TestA, left.X+left.W*a.placeOfValue(0), t.Outline)
		p.bins(in(right), layer.Delta, Bins{}, zeros.X+4, t.Accent)
		if sizeWidth > 0 {
			p.Text(in(leftSizes), size, scene.Small, t.Ink, scene.Right)
			p.Text(in(rightSizes), delta, scene.Small, t.Ink, scene.Right)
		}
	}
}

func deadMark(layer LayerActivity) string {
	if layer.Dead == 0 {
		return ""
	}
	return " ×" + locale.Count(layer.Dead)
}

func (p Pen) activityAxes(a *Activity, values, powers, zeros, foot scene.Rect) {
	labels := Labels{Within: foot}
	tick := func(x float64, text string) {
		p.Fill(scene.R(x-0.5, values.Y, 1, values.H), 0, p.Theme.Border.Fade(0.6))
		p.centred(&labels, x, foot.Y, text)
	}
	tick(zeros.X+4, "0")
	step := tickStep((a.High - a.Low) * 44 / max(88, values.W))
	for _, value := range ticks(a.Low, a.High, step) {
		tick(values.X+values.W*a.placeOfValue(value), tickText(value, step))
	}
	for power, step := a.Most, math.Ceil((a.Most-a.Least)*44/max(44, powers.W)); power >= a.Least; power -= step {
		tick(powers.X+powers.W*a.placeOfPower(power), "10"+locale.Superscript(int(power)))
	}
}

// bins draws a histogram as bars, and another over it as a line. The zeros would dwarf the rest, so they
// stand apart at x, in a bar that is full when every value is 0.
func (p Pen) bins(r scene.Rect, bars, line Bins, x float64, color scene.Color) {
	t, width := p.Theme, r.W/activityBins
	tallest := largestSize(slices.Concat(bars.Shares, line.Shares))
	p.Fill(scene.R(r.X, r.Bottom(), r.W, 1), 0, t.Border)
	for i, share := range bars.Shares {
		if height := max(1, r.H*share/tallest); share > 0 {
			p.Fill(scene.R(r.X+width*float64(i), r.Bottom()-height, width-min(1, width/6), height), 0, color)
		}
	}
	if height := max(2, r.H*bars.Zeros); bars.Zeros > 0 {
		p.Box(scene.R(x-3, r.Bottom()-height, 6, height), 0, t.WarnWash, t.Warn, 1)
	}
	var steps []scene.Point
	for i, share := range line.Shares {
		y := r.Bottom() - r.H*share/tallest
		steps = append(steps, scene.Pt(r.X+width*float64(i), y), scene.Pt(r.X+width*float64(i+1), y))
	}
	if steps != nil {
		p.Path(steps, t.Ink, 1.2, 0)
	}
}
