package export

import (
	"slices"
	"strconv"
	"time"

	"perceptronlab/render/scene"
)

// AnimatedSVG makes an SVG that plays scenes of one size once, and stays on the last. What they share is
// written once. Each control that takes input is an unseen rectangle with its ID in data-control.
// The zero value is ready to use.
type AnimatedSVG struct {
	w      *svgWriter
	marks  []*mark // of all scenes, from back to front
	length time.Duration
}

// mark is the markup of an item or a control, which shows for one stretch of time.
type mark struct {
	markup string
	clip   scene.Rect
	span
}

type span struct{ from, to time.Duration }

// Add shows a scene for some time.
func (a *AnimatedSVG) Add(s *scene.Scene, hold time.Duration) {
	if a.w == nil {
		a.w = newSVGWriter(s)
	}
	now, next := a.length, 0
	a.length += hold
	for _, m := range a.marksOf(s) {
		goesOn := func(old *mark) bool { return old.to == now && old.clip == m.clip && old.markup == m.markup }
		if i := slices.IndexFunc(a.marks[next:], goesOn); i >= 0 {
			next += i
		} else {
			m.from = now
			a.marks = slices.Insert(a.marks, next, m)
		}
		a.marks[next].to = a.length
		next++
	}
}

func (a *AnimatedSVG) marksOf(s *scene.Scene) (marks []*mark) {
	w := svgWriter{bounds: a.w.bounds, defs: a.w} // a definition within a hidden mark would be lost
	keep := func(clip scene.Rect) {
		if w.Len() > 0 {
			marks = append(marks, &mark{markup: w.String(), clip: clip})
		}
		w.Reset()
	}
	for i := range s.Items {
		if clip, shows := w.clipTo(s.Items[i].Clip); shows {
			w.item(&s.Items[i])
			keep(clip)
		}
	}
	for _, c := range s.Live() {
		if c.Role.Focusable() && !c.Visible().Empty() {
			w.rect(c.Visible(), 0).attr("data-control", c.ID).end()
			keep(w.bounds)
		}
	}
	return marks
}

// Bytes returns the file. Nothing may be added after it.
func (a *AnimatedSVG) Bytes() []byte {
	for marks := range runs(a.marks, func(m *mark) scene.Rect { return m.clip }) {
		a.w.clipped(marks[0].clip, func() {
			for marks := range runs(marks, func(m *mark) span { return m.span }) {
				a.writeTimed(marks)
			}
		})
	}
	return a.w.finish()
}

// writeTimed writes marks that share a span.
func (a *AnimatedSVG) writeTimed(marks []*mark) {
	w, shown := a.w, marks[0].span
	if shown != (span{0, a.length}) {
		w.tag("g").attr("display", "none").WriteByte('>')
		w.tag("set").attr("attributeName", "display").attr("to", "inline").attr("begin", seconds(shown.from))
		if shown.to < a.length {
			w.attr("end", seconds(shown.to))
		}
		w.end()
		defer w.WriteString("</g>")
	}
	for _, m := range marks {
		w.WriteString(m.markup)
	}
}

func seconds(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 3, 64) }
