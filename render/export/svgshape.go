package export

import (
	"math"
	"strings"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

func (w *svgWriter) place(r scene.Rect) *svgWriter {
	return w.num("x", r.X).num("y", r.Y).num("width", r.W).num("height", r.H)
}

func (w *svgWriter) rect(r scene.Rect, radius float64) *svgWriter {
	w.tag("rect").place(r)
	if radius > 0 {
		w.num("rx", min(radius, r.W/2, r.H/2))
	}
	return w
}

func (w *svgWriter) box(item *scene.Item) {
	if r := item.Rect; !r.Empty() && pixel.Finite(r.Center()) && (item.Fill.A > 0 || pixel.StrokeWidth(item) > 0) {
		w.rect(r, item.Radius).paint("fill", item.Fill).stroke(item).end()
	}
}

// pair writes a point to a tenth of a unit.
func pair(p scene.Point) string { return decimal(p.X, 10) + " " + decimal(p.Y, 10) }

// path leaves out what is far from the clip: viewers lose lines that run on for millions of units.
func (w *svgWriter) path(item *scene.Item) {
	var data strings.Builder
	reach, joined := w.window.Grow(item.Width+1000), false
	for i := 1; i < len(item.Points); i++ {
		a, b := item.Points[i-1], item.Points[i]
		from, to, shows := reach.Span(a, b)
		if shows {
			if !joined {
				data.WriteString("M" + pair(a.Lerp(b, from)))
			}
			data.WriteString(" " + pair(a.Lerp(b, to)))
		}
		joined = shows && to == 1
	}
	if data.Len() == 0 || pixel.StrokeWidth(item) == 0 {
		return
	}
	w.tag("path").attr("d", data.String()).stroke(item)
	if len(item.Points) > 2 {
		w.attr("stroke-linejoin", "round")
	}
	if item.Dash > 0 {
		w.num("stroke-dasharray", item.Dash)
	} else if item.Width > 1 {
		w.attr("stroke-linecap", "round")
	}
	w.end()
}

func pairs(points []scene.Point) string {
	texts := make([]string, len(points))
	for i, p := range points {
		texts[i] = pair(p)
	}
	return strings.Join(texts, " ")
}

func (w *svgWriter) polygon(item *scene.Item) {
	reach := w.window.Grow(2)
	if near := reach.Cut(item.Points, new([2][]scene.Point)); near != nil {
		w.tag("path").attr("d", "M"+pairs(near)+"z").paint("fill", item.Fill).end()
	}
}

func (w *svgWriter) markers(item *scene.Item) {
	if !(item.Radius > 0) {
		return
	}
	outline := markerOutline(item.Marker, item.Radius)
	reach := w.window.Grow(2 * (item.Radius + item.Width))
	var moves []string
	for _, p := range item.Points {
		if reach.Holds(p) {
			moves = append(moves, "M"+pair(p))
		}
	}
	if len(moves) == 0 {
		return
	}
	if plain := item.Fill.A == 255 && pixel.StrokeWidth(item) == 0; plain && item.Marker.Turn == 0 {
		// A round or square dot is the end of a very short line, which takes a third of the bytes.
		if ending := map[uint8]string{0: "round", 4: "square"}[item.Marker.Sides]; ending != "" {
			w.tag("path").attr("d", strings.Join(moves, "h.01")+"h.01").attr("stroke-linecap", ending)
			w.paint("stroke", item.Fill).num("stroke-width", 2*item.Radius).end()
			return
		}
	}
	w.tag("g").paint("fill", item.Fill).stroke(item).WriteByte('>')
	for _, move := range moves {
		w.tag("path").attr("d", move+outline).end()
	}
	w.WriteString("</g>")
}

// markerOutline returns the path data that moves from a marker's centre to its edge, and round it.
func markerOutline(m scene.Marker, radius float64) string {
	if m.Sides < 3 {
		arc := "a" + number(radius) + " " + number(radius) + " 0 1 0 "
		return "m" + number(radius) + " 0" + arc + number(-2*radius) + " 0" + arc + number(2*radius) + " 0z"
	}
	half, last := math.Pi/float64(m.Sides), scene.Point{}
	var steps []string
	for i := range int(m.Sides) {
		sin, cos := math.Sincos(math.Pi/2 + float64(m.Turn)*math.Pi/4 + half*float64(2*i+1))
		corner := scene.Pt(cos, sin).Mul(radius / math.Cos(half))
		steps = append(steps, number(corner.X-last.X)+" "+number(corner.Y-last.Y))
		last = corner
	}
	return "m" + strings.Join(steps, " ") + "z"
}
