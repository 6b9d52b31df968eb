package export

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"iter"
	"math"
	"strconv"
	"strings"
	"unicode"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

// SVG returns s as an SVG file, which can also be put straight into a page. Text stays text, and is
// stretched to its place in the layout whatever fonts the reader has.
func SVG(s *scene.Scene, pace Pace) ([]byte, error) {
	w, p := newSVGWriter(s), &progress{pace: pace}
	p.startStage(1)
	for items := range runs(s.Items, func(item scene.Item) scene.Rect { return item.Clip }) {
		if clip, shows := w.clipTo(items[0].Clip); shows {
			w.clipped(clip, func() {
				for i := 0; i < len(items) && p.advance(svgWork(&items[i])); i++ {
					w.item(&items[i])
					p.done += 1 / float64(len(s.Items))
				}
			})
		}
	}
	if p.stopped {
		return nil, problem.ErrStopped
	}
	return w.finish(), nil
}

// svgWork returns the work of writing an item, in pixels or their like. A field is a PNG of its own.
func svgWork(item *scene.Item) int {
	if item.Kind == scene.KindField {
		return 20_000
	}
	return 20 * (1 + len(item.Points))
}

// runs yields each stretch of values that have the same key.
func runs[V any, K comparable](values []V, key func(V) K) iter.Seq[[]V] {
	return func(yield func([]V) bool) {
		for len(values) > 0 {
			n := 1
			for n < len(values) && key(values[n]) == key(values[0]) {
				n++
			}
			if !yield(values[:n]) {
				return
			}
			values = values[n:]
		}
	}
}

// newSVGWriter begins a file with the scene's size, title and background.
func newSVGWriter(s *scene.Scene) *svgWriter {
	w := &svgWriter{bounds: scene.R(0, 0, s.Width, s.Height), defined: map[string]bool{}}
	w.defs = w
	w.tag("svg").attr("xmlns", "http://www.w3.org/2000/svg").num("width", s.Width).num("height", s.Height)
	w.attr("viewBox", "0 0 "+number(s.Width)+" "+number(s.Height)).attr("fill", "none")
	w.attr("font-family", "Inter,system-ui,Arial,Noto Sans CJK SC,sans-serif").num("font-size", svgTextSize)
	w.attr("style", "font-variant-numeric:tabular-nums;font-kerning:none").attr("text-rendering", "geometricPrecision")
	if s.Lang != "" {
		w.attr("lang", s.Lang)
	}
	w.WriteByte('>')
	if s.Title != "" {
		w.WriteString("<title>" + escape(s.Title) + "</title>")
	}
	w.box(&scene.Item{Rect: w.bounds, Fill: s.Background})
	return w
}

func (w *svgWriter) finish() []byte {
	w.WriteString("</svg>")
	return w.Bytes()
}

const svgTextSize = 14 // the commonest, which is therefore left unsaid

type svgWriter struct {
	bytes.Buffer
	bounds  scene.Rect
	window  pixel.Window // what shows of the current group
	defs    *svgWriter   // where definitions go
	defined map[string]bool
}

// clipTo prepares for items with a clip, and returns the part of it that is in the picture.
func (w *svgWriter) clipTo(clip scene.Rect) (_ scene.Rect, shows bool) {
	clip = clip.Intersect(w.bounds)
	w.window = pixel.WindowOf(clip)
	return clip, clip.W > 0 && clip.H > 0
}

// clipped cuts whatever write adds to a clip.
func (w *svgWriter) clipped(clip scene.Rect, write func()) {
	if clip != w.bounds {
		w.openClip(clip, 0)
		defer w.WriteString("</g>")
	}
	write()
}

func (w *svgWriter) item(item *scene.Item) {
	switch item.Kind {
	case scene.KindBox:
		w.box(item)
	case scene.KindPath:
		w.path(item)
	case scene.KindPolygon:
		w.polygon(item)
	case scene.KindMarkers:
		w.markers(item)
	case scene.KindText:
		w.text(item)
	case scene.KindField:
		w.field(item)
	}
}

func (w *svgWriter) openClip(r scene.Rect, radius float64) {
	var shape svgWriter
	shape.rect(r, radius).end()
	url := w.define("clipPath", ">"+shape.String())
	w.tag("g").attr("clip-path", url).WriteByte('>')
}

// define writes an element once, and returns a reference to it. Its id comes from its content and
// the picture's size, so that several pictures can share a page.
func (w *svgWriter) define(tag, rest string) string {
	id := "p" + strconv.FormatUint(uint64(crc32.ChecksumIEEE(fmt.Append(nil, w.bounds, rest))), 36)
	if !w.defs.defined[id] {
		w.defs.defined[id] = true
		w.defs.tag(tag).attr("id", id).WriteString(rest + "</" + tag + ">")
	}
	return "url(#" + id + ")"
}

func (w *svgWriter) text(item *scene.Item) {
	font, text := item.Font, strings.TrimLeft(item.Text, " ")
	at := scene.Pt(item.Rect.X+font.Width(item.Text[:len(item.Text)-len(text)]), font.Baseline(item.Rect))
	text = strings.TrimRight(text, " ")
	width, reach := font.Width(text), w.window.Grow(1.5*font.Size)
	if _, _, shows := reach.Span(at, scene.Pt(at.X+width, at.Y)); !shows || text == "" || !(font.Size > 0) {
		return
	}
	w.tag("text").num("x", at.X).num("y", at.Y).paint("fill", item.Fill)
	if font.Size != svgTextSize {
		w.num("font-size", font.Size)
	}
	if font.Bold {
		w.attr("font-weight", "600")
	}
	if font.Mono {
		w.attr("font-family", "DejaVu Sans Mono,Menlo,Consolas,monospace")
	}
	if len([]rune(text)) > 1 {
		w.num("textLength", width)
	}
	w.WriteString(">" + escape(strings.ReplaceAll(text, "  ", "\u00a0\u00a0")) + "</text>")
}

func (w *svgWriter) tag(name string) *svgWriter {
	w.WriteString("<" + name)
	return w
}

func (w *svgWriter) attr(name, value string) *svgWriter {
	w.WriteString(" " + name + `="` + escape(value) + `"`)
	return w
}

func (w *svgWriter) num(name string, value float64) *svgWriter { return w.attr(name, number(value)) }

func (w *svgWriter) end() { w.WriteString("/>") }

// paint sets "fill" or "stroke", neither of which is there by default.
func (w *svgWriter) paint(name string, c scene.Color) *svgWriter {
	if c.A > 0 {
		w.attr(name, hex(c))
		if c.A < 255 {
			w.attr(name+"-opacity", opacity(c))
		}
	}
	return w
}

func (w *svgWriter) stroke(item *scene.Item) *svgWriter {
	if width := pixel.StrokeWidth(item); width > 0 {
		w.paint("stroke", item.Stroke)
		if width != 1 {
			w.num("stroke-width", width)
		}
	}
	return w
}

func hex(c scene.Color) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func opacity(c scene.Color) string { return decimal(float64(c.A)/255, 1000) }

func number(x float64) string { return decimal(x, 100) }

// decimal writes x to the nearest 1/parts.
func decimal(x, parts float64) string {
	x = math.Round(x*parts) / parts
	if x == 0 || !pixel.Finite(scene.Pt(x, 0)) {
		return "0"
	}
	return strings.TrimPrefix(strconv.FormatFloat(x, 'f', -1, 64), "0")
}

var entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;", `"`, "&quot;")

// escape also drops what XML forbids, and mends bad UTF-8.
func escape(text string) string {
	return entities.Replace(strings.Map(func(r rune) rune {
		if r == '\t' {
			return ' '
		}
		if unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
			return -1
		}
		return r
	}, text))
}
