package interview

import (
	"slices"

	"perceptronlab/internal/drill"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// drawSketch draws a question's picture. Until it is solved, that holds only what the question gives.
// own is the learner's plane, if the question asked for any that works.
func (s *Screen) drawSketch(r scene.Rect, q *drill.Question, solved bool, own sim.Plane) {
	s.UI.Say(r, scene.RoleImage, s.T("drill.sketch"))
	sketch := sketcher{Pen: s.Pen(), Sketch: q.Sketch, solved: solved}
	switch {
	case sketch.Panels != nil:
		sketch.drawPanels(r)
	case sketch.Products != nil && solved:
		sketch.drawProducts(r)
	case sketch.Sizes != nil:
		sketch.drawNetwork(r)
	default:
		sketch.drawPlane(r, own)
	}
}

type sketcher struct {
	plot.Pen
	drill.Sketch
	solved bool
	view   plot.View
	labels plot.Labels
}

func flat(x []float64) scene.Point { return plot.Axes{0, 1}.Of(x) }

func lineOf(p sim.Plane) plot.Line { return plot.Line{W: flat(p.W), B: p.B} }

// window holds the points, the origin and some of each line, and does not move when the answer is shown.
func (s *sketcher) window() plot.Window {
	if s.Bits {
		return plot.Window{Center: scene.Pt(0.5, 0.5), Half: scene.Pt(1, 1), Square: true}
	}
	places := []scene.Point{flat(s.Foot)}
	for x := range slices.Chunk(s.Points.X, 2) {
		places = append(places, flat(x))
	}
	if given := lineOf(s.Given); s.Given.Exists() {
		places = append(places, given.W.Mul(-given.B/given.W.Dot(given.W)))
	}
	return plot.Roomy(places)
}

func (s *sketcher) drawPlane(r scene.Rect, own sim.Plane) {
	t, given, answer := s.Theme, s.Given, s.Found
	if !s.solved {
		answer, own = sim.Plane{}, sim.Plane{}
	}
	keys, sided := []plot.Key{{Label: "+1"}, {Label: "−1", Class: 1}}, given
	names := []string{"x⁽¹⁾", "x⁽²⁾"}
	if s.Bits || s.Binary {
		keys[0].Label = "1"
		keys[1].Label = "0"
	}
	if s.Bits {
		names = []string{"x₁", "x₂"}
	}
	type rule struct {
		plane sim.Plane
		key   plot.Key
	}
	rules := []rule{
		{given, plot.Stroke(s.T("drill.line.given"), t.Ink, 0)},
		{answer, plot.Stroke(s.T("drill.line.found"), t.Ink, 0)},
		{own, plot.Stroke(s.T("drill.line.own"), t.Accent, 4)},
	}
	if answer.Exists() {
		sided = answer
		rules[0].key.Color = t.Muted
		rules[0].key.Dash = 6
	}
	rules = slices.DeleteFunc(rules, func(l rule) bool { return !l.plane.Exists() })
	for _, l := range rules {
		keys = append(keys, l.key)
	}
	s.KeyRows(&r, keys)
	r.CutTop(4)
	s.view, s.labels.Within = s.window().In(r), r
	s.Within(r, func() {
		if s.solved && sided.Exists() {
			s.tintSides(sided)
		}
		s.Grid(s.view)
		for _, l := range rules {
			s.Rule(s.view, lineOf(l.plane), l.key.Color, 2, l.key.Dash)
		}
		if s.solved {
			s.drawEvidence()
		}
		s.drawPoints()
		s.Scales(s.view, &s.labels, names[0], names[1])
	})
	s.Box(r, 0, scene.Color{}, t.Border, 1)
}

func (s *sketcher) tintSides(p sim.Plane) {
	line := s.view.OnScreen(lineOf(p))
	if from, to, visible := s.view.Ends(line); visible {
		for _, side := range []float64{1, -1} {
			away := line.W.Mul(side * (s.view.Rect.W + s.view.Rect.H))
			s.Polygon([]scene.Point{from, to, to.Add(away), from.Add(away)}, s.Theme.Signed(side).Fade(0.12))
		}
	}
}

// drawEvidence marks what the solution turns on: points, a distance, or a place in both hulls.
func (s *sketcher) drawEvidence() {
	accent := s.Theme.Accent
	for _, i := range s.Marked {
		s.Circle(s.view.At(flat(s.Points.Row(i))), 14, scene.Color{}, accent, 2.5)
	}
	if s.Foot != nil {
		s.Line(s.view.At(flat(s.Points.Row(0))), s.view.At(flat(s.Foot)), accent, 2.5)
	}
	if s.Witness == nil {
		return
	}
	for _, label := range []float64{1, -1} {
		hull, _ := sim.Hull(s.Points, label, [2]int{0, 1}, nil) // only a Pace can stop it
		s.Area(s.view.Outline(hull), s.Theme.Signed(label), 0.14, 1.5)
	}
	s.Circle(s.view.At(flat(s.Witness)), 12, scene.Color{}, accent, 2.5)
}

func (s *sketcher) drawPoints() {
	for i, y := range s.Points.Y {
		at := s.view.At(flat(s.Points.Row(i)))
		if origin := s.view.At(scene.Point{}); s.Arrows {
			s.Arrow(origin, at.Sub(at.Sub(origin).Unit().Mul(8)), s.Theme.Muted, 1.5, 0)
		}
		s.ClassPoints([]scene.Point{at}, map[bool]int{true: 1}[y < 0], 7.5)
		s.labels.Reserve(scene.Around(at, 28, 28))
		s.labels.Avoid = append(s.labels.Avoid, at)
	}
	for i, at := range s.labels.Avoid {
		if toward := scene.Pt(1, -1); !s.Bits {
			s.Tag(&s.labels, at.Add(toward.Mul(9)), toward, "x"+locale.Subscript(i+1), scene.Strong, s.Theme.Ink)
		}
	}
}

// drawNetwork draws the layers and, if the question has them, every weight and value.
func (s *sketcher) drawNetwork(r scene.Rect) {
	r = scene.Around(r.Center(), min(r.W, 760), min(r.H, 460))
	captions := r.CutBottom(22)
	radius := min(26, r.H/float64(slices.Max(s.Sizes))/2-3)
	place := func(layer, unit int) scene.Point {
		x := r.X + 34 + (r.W-68)*float64(layer)/float64(len(s.Sizes)-1)
		pitch := r.H / float64(slices.Max(s.Sizes))
		return scene.Pt(x, r.Center().Y+pitch*(float64(unit)-float64(s.Sizes[layer]-1)/2))
	}
	for layer, units := range s.Sizes[1:] {
		for k := range units * s.Sizes[layer] {
			at := sim.Param{Layer: layer, From: k / units, To: k % units}
			s.drawEdge(at, place(layer, at.From), place(layer+1, at.To))
		}
	}
	for layer, units := range s.Sizes {
		for unit := range units {
			s.Circle(place(layer, unit), radius, s.Theme.Card, s.Theme.Ink, 1.5)
			if s.Net != nil {
				s.labelUnit(layer, unit, place(layer, unit), radius)
			}
		}
		caption := locale.Count(units)
		if s.Normalised && layer > 0 && layer < len(s.Sizes)-1 {
			caption += scene.ToneAccent.Mark(" + BN")
		}
		if s.Net != nil {
			caption = s.T([]string{"drill.layer.input", "drill.layer.hidden", "drill.layer.output"}[layer])
		}
		s.Text(scene.Around(scene.Pt(place(layer, 0).X, captions.Center().Y), 68, captions.H), caption, scene.Strong, s.Theme.Muted, scene.Center)
	}
}

func (s *sketcher) drawEdge(at sim.Param, from, to scene.Point) {
	t := s.Theme
	if s.Net == nil {
		s.Line(from, to, t.Outline.Fade(0.7), 1)
		return
	}
	weight := s.Net.At(at)
	text, border := locale.Num(weight), t.Border
	if s.Weight != nil && *s.Weight == at {
		text, border = scene.ToneAccent.Mark("u = "+text), t.Accent
		s.Line(from, to, t.Accent.Fade(0.3), 11)
	}
	s.Line(from, to, t.Signed(weight), 1+max(weight, -weight))
	along := 0.5
	if at.Layer == 0 && at.From != at.To { // these two cross in the middle
		along = 0.3
	}
	box := scene.Around(from.Lerp(to, along), scene.Body.Measure(text)+12, 22)
	s.Box(box, 6, t.Card, border, 1)
	s.Text(box, text, scene.Body, t.Ink, scene.Center)
}

// labelUnit writes a unit's name and its bias around it, and inside it its value if that is known.
func (s *sketcher) labelUnit(layer, unit int, at scene.Point, radius float64) {
	write := func(dy float64, text string, font scene.Font) {
		s.Text(scene.Around(at.Add(scene.Pt(0, dy)), 68, 20), text, font, s.Theme.Ink, scene.Center)
	}
	name, value := []string{"x", "h"}[min(layer, 1)]+locale.Subscript(unit+1), "?"
	if layer == 2 {
		name = "o"
	}
	write(-radius-11, name, scene.Strong)
	switch {
	case layer == 0:
		value = locale.Num(s.Pass.Input[unit])
	case s.solved:
		value = scene.ToneAccent.Mark(locale.Num(s.Pass.Layers[layer-1].A[unit]))
	}
	write(0, value, scene.Title)
	if layer > 0 {
		bias := s.Net.At(sim.Param{Layer: layer - 1, From: sim.Bias, To: unit})
		write(radius+11, []string{"b = ", "c = "}[layer-1]+locale.Num(bias), scene.Small)
	}
}
