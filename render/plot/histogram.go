package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

// Histogram sorts values into bars of one width. A last bar may gather a long tail.
type Histogram struct {
	Bars []Bar

	low, width float64
	grain      float64
	hasTail    bool
}

// Bar is the values in one stretch.
type Bar struct {
	Members     []int // their places among all the values
	Least, Most float64
	Flagged     int // how many of them
}

// NewHistogram makes no more than about so many bars of the values, none of which is negative. It
// leaves out NaN. If the values are multiples of a grain, every bar spans as many multiples as the next.
func NewHistogram(values []float64, flagged func(i int) bool, grain float64, bars int) Histogram {
	sorted := slices.DeleteFunc(slices.Sorted(slices.Values(values)), math.IsNaN)
	if len(sorted) == 0 {
		return Histogram{}
	}
	least, most := sorted[0], sorted[len(sorted)-1]
	top := most
	if usual := sorted[(len(sorted)-1)*97/100]; usual > least && most-usual > usual-least {
		top = usual // or the tail would squeeze the rest into a bar or two
	}
	top = min(top, 1e300)
	if least < top/2 || least >= top {
		least = 0
	}
	h := Histogram{width: tickStep(max((top-least)/float64(bars), 1e-12)), grain: grain}
	if grain > 0 {
		h.width = grain * math.Ceil((top-least)/float64(bars)/grain+1e-9)
	}
	h.low = h.width*math.Floor(least/h.width) - grain/2
	count := 1 + int((top-h.low)/h.width)
	h.hasTail = most >= h.low+h.width*float64(count)
	if h.hasTail {
		count++
	}
	h.Bars = make([]Bar, max(count, 5))
	if h.hasTail {
		count = len(h.Bars)
	}
	for i, value := range values {
		if !math.IsNaN(value) {
			h.Bars[int(min((value-h.low)/h.width, float64(count-1)))].add(i, value, flagged(i))
		}
	}
	return h
}

func (b *Bar) add(place int, value float64, flagged bool) {
	if b.Members == nil {
		b.Least = value
	}
	b.Members = append(b.Members, place)
	b.Least = min(b.Least, value)
	b.Most = max(b.Most, value)
	if flagged {
		b.Flagged++
	}
}

// HistogramStyle says how to draw one.
type HistogramStyle struct {
	Percent     bool // the values are shares
	Mean        float64
	Picked, Lit int // bars, or −1
}

// histogramFoot is the room for the ticks.
const histogramFoot = 20.0

// Column returns the full height of a bar's place, in a histogram drawn in r.
func (h Histogram) Column(r scene.Rect, bar int) scene.Rect {
	width := r.W / float64(len(h.Bars))
	return scene.R(r.X+width*float64(bar), r.Y, width, r.H-histogramFoot)
}

// Nearest returns the bar with any values that is nearest to x, or −1. So a finger need not hit a thin one.
func (h Histogram) Nearest(r scene.Rect, x float64) int {
	nearest, distance := -1, math.Inf(1)
	for i, bar := range h.Bars {
		if d := math.Abs(h.Column(r, i).Center().X - x); bar.Members != nil && d < distance {
			nearest, distance = i, d
		}
	}
	return nearest
}

// Histogram draws h in r, with the flagged part of each bar in the colour of a warning.
func (p Pen) Histogram(r scene.Rect, h Histogram, style HistogramStyle) {
	t, tallest := p.Theme, 1
	for _, bar := range h.Bars {
		tallest = max(tallest, len(bar.Members))
	}
	floor := r.Bottom() - histogramFoot
	p.Fill(scene.R(r.X, floor, r.W, 1), 0, t.Border)
	if h.Bars == nil {
		return
	}
	labels := Labels{Within: r}
	for i, bar := range h.Bars {
		column := h.Column(r, i)
		if i == style.Lit {
			p.Fill(column, 3, t.Well)
		}
		column = column.Inset(max(min(1.5, column.W/10), column.W/2-28), 0)
		column.CutTop(scene.Small.LineHeight())
		rise := func(count int, color scene.Color) scene.Rect {
			height := max(3, column.H*float64(count)/float64(tallest))
			box := scene.R(column.X, floor-height, column.W, height)
			if count > 0 {
				p.Fill(box, 1.5, color)
			}
			return box
		}
		plain, flagged := t.Outline, t.Card.Mix(t.Warn, 0.75)
		if i == style.Picked {
			plain, flagged = t.Accent, t.Accent
		}
		box := rise(len(bar.Members), plain)
		rise(bar.Flagged, flagged)
		if len(bar.Members) == tallest || i == style.Picked {
			p.centred(&labels, box.Center().X, box.Y-scene.Small.LineHeight(), locale.Count(len(bar.Members)))
		}
	}
	p.histogramAxis(&labels, r, h, style)
}

func (p Pen) histogramAxis(labels *Labels, r scene.Rect, h Histogram, style HistogramStyle) {
	span, floor := h.width*float64(len(h.Bars)), r.Bottom()-histogramFoot
	at := func(value float64) float64 { return r.X + r.W*(value-h.low)/span }
	step := tickStep(span * 56 / max(56, r.W))
	if h.grain > step/2 { // few values are possible, and each has its bar
		step = h.grain
	}
	text := func(value float64) string { return tickText(value, step) }
	switch {
	case style.Percent:
		text = locale.FinePercent
	case h.grain == 1:
		text = func(value float64) string { return locale.Count(int(math.Ceil(value))) }
	}
	last := h.low + span
	if h.hasTail {
		last -= h.width
		p.centred(labels, at(last+h.width/2), floor+2, "≥ "+text(last))
	}
	if style.Percent {
		last = min(last, 1)
	}
	for _, value := range ticks(max(0, h.low), last, step) {
		p.Fill(scene.R(at(value)-0.5, floor, 1, 3), 0, p.Theme.Outline)
		p.centred(labels, at(value), floor+2, text(value))
	}
	if style.Mean <= last {
		x := at(style.Mean)
		p.Path([]scene.Point{{X: x, Y: floor}, {X: x, Y: r.Y + scene.Small.LineHeight()}}, p.Theme.Ink, 1.2, 4)
		p.Tag(labels, scene.Pt(x, r.Y+scene.Small.LineHeight()+8), scene.Pt(1, 0), p.T("histogram.mean"), scene.Small, p.Theme.Ink)
	}
}

// centred writes a label around x, moved in from the edge if need be, unless it would touch another.
func (p Pen) centred(labels *Labels, x, top float64, text string) {
	width, r := scene.Small.Measure(text), labels.Within
	box := scene.R(max(r.X+0.01, min(x-width/2, r.Right()-width-0.01)), top+0.01, width, scene.Small.LineHeight()-2)
	if labels.Claim(box) {
		p.Text(box, text, scene.Small, p.Theme.Muted, scene.Left)
	}
}
