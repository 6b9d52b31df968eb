package export

import (
	"encoding/base64"
	"image"
	"math"
	"slices"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

func (w *svgWriter) field(item *scene.Item) {
	if !pixel.Drawable(item) || !pixel.Finite(item.Rect.Center()) {
		return
	}
	f, area := item.Field, item.Rect
	w.openClip(area, item.Radius)
	defer w.WriteString("</g>")
	switch {
	case f.Pixels:
		// The attribute is SVG 1.1's way to ask for sharp pixels, and the style is the browsers'.
		w.image(area, fieldPNG(f, scene.R(0, 0, float64(f.Cols), float64(f.Rows))))
		w.attr("image-rendering", "optimizeSpeed").attr("style", "image-rendering:pixelated").end()
		return
	case linear(f):
		w.linearField(f, area)
	default:
		w.image(area, fieldPNG(f, area)).end()
	}
	if line := (scene.Item{Stroke: f.Contour, Width: f.ContourWidth}); pixel.StrokeWidth(&line) > 0 {
		for _, line.Points = range contours(f, area, line.Width) {
			w.path(&line)
		}
	}
}

// image starts the tag that stretches a PNG file over area.
func (w *svgWriter) image(area scene.Rect, file []byte) *svgWriter {
	w.tag("image").place(area).attr("preserveAspectRatio", "none")
	// Older editors know only this spelling of href, and every reader accepts it.
	w.attr("xmlns:xlink", "http://www.w3.org/1999/xlink")
	return w.attr("xlink:href", "data:image/png;base64,"+base64.StdEncoding.EncodeToString(file))
}

// linearField paints a linear field exactly, as a gradient from its lowest corner to its highest.
func (w *svgWriter) linearField(f *scene.Field, area scene.Rect) {
	samples := newSampler(f, area)
	samples.seek(area.Center().Y)
	middle, gradient := samples.at(area.Center().X)
	spread := (math.Abs(gradient.X)*area.W + math.Abs(gradient.Y)*area.H) / 2
	if spread <= 1e-6*math.Abs(middle) {
		color, strength := samples.paint(area.Center().X)
		w.box(&scene.Item{Rect: area, Fill: color.Fade(strength)})
		return
	}
	low, high := middle-spread, middle+spread
	soft := max(f.Soft, gradient.Len()/2)
	reach := gradient.Unit().Mul(spread / gradient.Len())
	from, to := area.Center().Sub(reach), area.Center().Add(reach)

	var stops svgWriter
	stops.attr("gradientUnits", "userSpaceOnUse").num("x1", from.X).num("y1", from.Y).num("x2", to.X).num("y2", to.Y)
	stops.WriteByte('>')
	side := func(color scene.Color, values ...float64) {
		for i, v := range values {
			values[i] = max(low, min(high, v))
		}
		for _, v := range slices.Compact(values) {
			stops.tag("stop").attr("offset", decimal((v-low)/(high-low), 1e5)).attr("stop-color", hex(color))
			stops.attr("stop-opacity", opacity(color.Fade(math.Abs(v)/soft))).end()
		}
	}
	if low < 0 {
		side(f.Negative, -soft, 0)
	}
	if high > 0 {
		side(f.Positive, 0, soft)
	}
	url := w.define("linearGradient", stops.String())
	w.rect(area, 0).attr("fill", url).end()
}

// fieldPNG returns a field's colours as a PNG that is small enough to embed.
func fieldPNG(f *scene.Field, area scene.Rect) []byte {
	const longestSide = 320
	side := func(units float64) int { return int(max(1, min(longestSide, units))) }
	picture := image.NewNRGBA(image.Rect(0, 0, side(area.W), side(area.H)))
	size := picture.Rect.Max
	samples := newSampler(f, scene.R(0, 0, float64(size.X), float64(size.Y)))
	for y := range size.Y {
		samples.seek(float64(y) + 0.5)
		for x := range size.X {
			color, strength := samples.paint(float64(x) + 0.5)
			color = color.Fade(strength)
			copy(picture.Pix[picture.PixOffset(x, y):], []uint8{color.R, color.G, color.B, color.A})
		}
	}
	return encodePNG(picture, &progress{})
}
