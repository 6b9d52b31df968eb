package app_test

import (
	"math"
	"regexp"
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// picture is the part of a scene that is drawn in one plot.
type picture struct {
	view   plot.View
	axes   plot.Axes
	place  func(point int) scene.Point
	lines  []*scene.Field // with a contour
	rings  []scene.Point
	dots   []scene.Point
	paths  [][]scene.Point               // as thick as a model's line
	areas  map[scene.Color][]scene.Point // polygons, by their fill
	texts  []string
	labels []string
}

func (w *watcher) pictureIn(c *scene.Control, view plot.View, axes plot.Axes) picture {
	p, clip, theme := picture{view: view, axes: axes, areas: map[scene.Color][]scene.Point{}}, c.Visible(), w.Theme()
	for i := range w.scene.Items {
		switch item := &w.scene.Items[i]; {
		case item.Clip != clip:
		case item.Kind == scene.KindField && item.Field.Contour == theme.Ink: // a pinned run's has another colour
			w.expect("view", item.Rect == view.Rect, "the line is drawn in %v, and the plot in %v", item.Rect, view.Rect)
			p.lines = append(p.lines, item.Field)
		case item.Kind == scene.KindMarkers && item.Stroke == theme.Mistake && item.Fill.A == 0:
			p.rings = append(p.rings, item.Points...)
		case item.Kind == scene.KindMarkers && item.Fill.A == 255:
			p.dots = append(p.dots, item.Points...)
		case item.Kind == scene.KindPath && item.Stroke == theme.Ink && item.Width == 2.2:
			p.paths = append(p.paths, item.Points)
		case item.Kind == scene.KindPolygon:
			p.areas[item.Fill] = item.Points
		case item.Kind == scene.KindText:
			p.texts = append(p.texts, item.Text)
		}
	}
	for _, other := range w.scene.Controls {
		if other.Clip == clip {
			p.labels = append(p.labels, other.Label)
		}
	}
	return p
}

func (w *watcher) checkPlot() {
	c := w.control("plot")
	if c == nil || c.Visible().Empty() {
		return
	}
	p := w.pictureIn(c, w.Figures.Plot.View(), figure.Axes(w.moment))
	p.place = func(point int) scene.Point { return p.view.At(p.axes.Of(w.moment.Points().Row(point))) }
	w.checkEquation(p.labels)
	switch opened := len(w.read("network.opened", "unit"))+len(w.read("network.silent", "unit")) > 0; {
	case opened:
	case !figure.InBestView(w.moment):
		w.checkLine(p)
	case len(p.dots) == 0 && !w.Work.Idle() || len(find(w.message("best.some"), p.texts...)) > 0:
		return
	default:
		p.place = func(point int) scene.Point { return w.Figures.Plot.Place(w.moment, point) }
		w.checkSides(p)
	}
	if w.moment.Points().Len() <= 3000 { // of more, those that would hide one another are left out
		w.checkRings(p)
	}
	w.checkTooltip(p.texts)
	w.checkTooltip(strings.Split(c.Value, "; "))
}

var (
	termBreak = regexp.MustCompile(` [+−] `)
	term      = regexp.MustCompile(`^(` + numberPattern + `)?(?: ?(\D.*))?$`)
)

func (w *watcher) checkEquation(labels []string) {
	plane, _ := w.moment.Plane()
	for _, v := range find(w.message("plot.no-line"), labels...) {
		w.expect("equation", !slices.ContainsFunc(plane.W, func(w float64) bool { return w != 0 }), "no line, with w = %v", plane.W)
		w.expectNumber("equation", v["b"], exactly(plane.B), 4)
	}
	for _, v := range find("{sum:any} = 0", labels...) {
		shown := map[string]string{}
		sum := " + " + v["sum"]
		if rest, negative := strings.CutPrefix(v["sum"], "−"); negative {
			sum = " − " + rest
		}
		signs := termBreak.FindAllString(sum, -1)
		for i, text := range termBreak.Split(sum, -1)[1:] {
			parts := term.FindStringSubmatch(text)
			if parts[1] == "" {
				parts[1] = "1"
			}
			shown[parts[2]] = strings.TrimSpace(signs[i]) + parts[1]
		}
		expect := func(symbol string, want float64) {
			if text, written := shown[symbol]; written || want != 0 {
				w.expectNumber("equation", text, exactly(want), 4)
			}
		}
		expect("", plane.B)
		for j := 0; j < len(plane.W) && shown["w·x"] == ""; j++ {
			expect(plot.InputName(w.moment.State, j), plane.W[j])
		}
	}
}

// valueAt interpolates a field that is stretched over r.
func valueAt(f *scene.Field, r scene.Rect, at scene.Point) float64 {
	x, y := (at.X-r.X)/r.W*float64(f.Cols-1), (at.Y-r.Y)/r.H*float64(f.Rows-1)
	col, row := max(0, min(int(x), f.Cols-2)), max(0, min(int(y), f.Rows-2))
	across := func(row int) float64 {
		left, right := float64(f.Values[row*f.Cols+col]), float64(f.Values[row*f.Cols+col+1])
		return left + (right-left)*(x-float64(col))
	}
	return across(row) + (across(row+1)-across(row))*(y-float64(row))
}

// placesBeside returns places on both sides of a field's contour, as close as it is exact, and a
// few from all over.
func (w *watcher) placesBeside(f *scene.Field, r scene.Rect) (places []scene.Point) {
	node := func(i int) scene.Point {
		return scene.Pt(r.X+r.W*float64(i%f.Cols)/float64(f.Cols-1), r.Y+r.H*float64(i/f.Cols)/float64(f.Rows-1))
	}
	for range 6 {
		places = append(places, node(w.probes.IntN(len(f.Values))))
	}
	for range 8 { // along a row or a column
		first, stride, length := w.probes.IntN(f.Rows)*f.Cols, 1, f.Cols
		if w.probes.IntN(2) == 0 {
			first, stride, length = w.probes.IntN(f.Cols), f.Cols, f.Rows
		}
		for i := first; i < first+(length-1)*stride; i += stride {
			a, b := float64(f.Values[i]), float64(f.Values[i+stride])
			if a > 0 == (b > 0) {
				continue
			}
			from, to := node(i), node(i+stride)
			if len(f.Values) == 4 { // a straight line, exact between the corners too
				crossing, nudge := from.Lerp(to, a/(a-b)), to.Sub(from).Unit().Mul(0.1)
				from, to = crossing.Sub(nudge), crossing.Add(nudge)
			}
			places = append(places, from, to)
			break
		}
	}
	return places
}

// side returns the sign that a model gives the k-th field at a place, or 0 if that is in doubt.
func (p picture) side(m *model, k int, at scene.Point) int {
	score := lead(m.scores(p.axes.Put(m.Means(), p.view.Data(at)), pictureRounding), k)
	return count(score.positive()) - count(score.negative())
}

func (w *watcher) checkLine(p picture) {
	if w.moment.Points().Regression() || p.view.Rect.Empty() {
		return
	}
	what, fields := "line", 1
	if _, linear := w.moment.Plane(); !linear || w.moment.Settings().Curved() {
		what = "contour"
	}
	if net := w.moment.Network(); net != nil {
		fields = net.Outputs()
	}
	first := 0 // the class of the first field
	if classes := len(w.moment.Planes()); classes > 2 {
		fields = classes
	} else if classes == 2 {
		first = w.moment.Points().Positive
	}
	if w.mayGlide() {
		what += " that may glide"
	} else if w.moment.Racing {
		what += " while racing"
	}
	// Half way through a glide, the line is somewhere between the two updates' lines.
	want := func(k int, at scene.Point) int {
		k += first
		side := p.side(w.now, k, at)
		if w.mayGlide() && p.side(w.glidesFrom, k, at) != side {
			return 0
		}
		return side
	}
	if len(p.lines) != fields {
		blank := len(p.lines) == 0 && !w.Work.Idle()
		w.expect("missing line", blank || want(0, p.view.Rect.Center()) == 0, "%d of %d lines are drawn in %v", len(p.lines), fields, p.view.Rect)
		return
	}
	for k, f := range p.lines {
		for _, at := range w.placesBeside(f, p.view.Rect) {
			value := valueAt(f, p.view.Rect, at)
			onLine := len(f.Values) == 4 && math.Abs(value) < 1e-3
			w.expect(what, onLine || value*float64(want(k, at)) >= 0, "field %d is %v at %v, on the model's other side", k, value, p.view.Data(at))
		}
	}
}

// checkSides expects a point of the best view to be on the wrong side of its line just when it is a mistake.
func (w *watcher) checkSides(p picture) {
	m := w.moment
	if w.Figures.Moving() {
		return
	}
	if m.ProjectionKind() == run.ByThree {
		w.checkWedges(p)
	}
	for point := 0; len(p.lines) == 1 && point < m.Points().Len(); point++ {
		side := valueAt(p.lines[0], p.view.Rect, p.place(point))
		if !m.Model().EachClass() || len(m.Points().Classes) == 2 {
			side *= m.Sign(point)
		}
		unsure := w.now.doubtful[point] || math.Abs(side) < 1e-3 || !p.view.Rect.Contains(p.place(point))
		w.expect("best view", unsure || side < 0 == w.now.wrong[point], "point %d is %v from the line", point+1, side)
	}
}

// checkWedges expects a point to lie in the wedge of its own colour just when it is no mistake.
func (w *watcher) checkWedges(p picture) {
	for point := range w.moment.Points().Len() {
		at, wedge := p.place(point), p.areas[w.Theme().Classes[w.moment.Points().Class(point)].Fade(0.15)]
		inside, edge := within(wedge, at)
		unsure := w.now.doubtful[point] || edge < 1e-3 || !p.view.Rect.Contains(at)
		w.expect("best view's wedges", unsure || inside != w.now.wrong[point], "point %d is at %v, and its wedge is %v", point+1, at, wedge)
	}
}

// within says whether a place is inside a polygon, and how far it is from the nearest line along a side.
func within(polygon []scene.Point, at scene.Point) (inside bool, edge float64) {
	edge = math.Inf(1)
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		if a.Y > at.Y != (b.Y > at.Y) && at.X < a.X+(at.Y-a.Y)/(b.Y-a.Y)*(b.X-a.X) {
			inside = !inside
		}
		way := b.Sub(a).Unit()
		edge = min(edge, math.Abs(way.X*(at.Y-a.Y)-way.Y*(at.X-a.X)))
	}
	return inside, edge
}

func (w *watcher) checkRings(p picture) {
	const mostRings = 600
	m := w.moment
	dots, rings := map[scene.Point]bool{}, map[scene.Point]int{}
	for _, at := range p.dots {
		dots[at] = true
	}
	for _, at := range p.rings {
		rings[at]++
	}
	sure, possible, mistakes := map[scene.Point]int{}, map[scene.Point]int{}, 0
	for point := range m.Points().Len() {
		at := p.place(point)
		if !p.view.Rect.Inset(-8, -8).Contains(at) || m.Held(point) && m.Network() != nil && !m.Shows("test") {
			continue
		}
		w.expect("dots", dots[at], "point %d is not drawn at %v", point+1, at)
		sure[at] += count(w.now.wrong[point])
		possible[at] += count(w.now.wrong[point] || w.now.doubtful[point])
		mistakes += count(w.now.wrong[point] || w.now.doubtful[point])
	}
	for at, n := range rings {
		w.expect("rings", n <= possible[at], "%v is ringed, and is no mistake", p.view.Data(at))
	}
	if len(rings) == 0 && (mistakes > mostRings || m.Network() != nil && m.Step() == 0 || !w.Work.Idle()) {
		return
	}
	for at, n := range sure {
		w.expect("rings", rings[at] >= n, "%v is a mistake, and is not ringed", p.view.Data(at))
	}
	for _, key := range []string{"verdict.converged", "verdict.converged.one"} {
		if len(w.read(key)) > 0 {
			w.expect("converged with no ring", len(rings) == 0, "%d points are ringed", len(rings))
		}
	}
}

func (w *watcher) checkTooltip(lines []string) {
	m := w.moment
	for _, title := range find(w.message("point.title"), lines...) {
		point := int(parseNumber(title["n"])) - 1
		w.expect("tooltip", point < m.Points().Len(), "there is no point %s", title["n"])
		x := m.Points().Row(point)
		scores := w.now.scores(x, numberRounding)
		w.expectVector("tooltip", title["x"], x)
		for _, v := range find(w.message("point.score"), lines...) {
			w.expectNumber("tooltip", v["y"], exactly(m.Sign(point)), 0)
			w.expectNumber("tooltip's score", v["score"], scores[0], 4)
		}
		for _, v := range find(w.message("point.functional"), lines...) {
			w.expectNumber("tooltip", v["margin"], scores[0].times(m.Sign(point)), 4)
		}
		for _, v := range find(w.message("point.output", "class"), lines...) {
			if len(scores) == 1 { // sim's σ stops short of 0, at about 10⁻¹⁵⁰
				w.expectNumber("tooltip", v["output"], scores[0].through(logistic).plus(estimate{doubt: 1e-150}), 4)
			}
		}
	}
}

// fires is a gate's neuron.
func fires(neuron sim.Plane, x []float64) float64 {
	return float64(count(lineScore(neuron, x).positive()))
}

func (w *watcher) checkGates() {
	g, isGate := figure.AsGate(w.moment.State)
	if !isGate {
		return
	}
	var wrong [][]float64
	for row := range sim.GateRows {
		x, last := sim.GateInputs(row), sim.GateInputs(row)
		if g.IsCircuit() {
			last = []float64{fires(g.Neurons[0], x), fires(g.Neurons[1], x)}
		}
		output := g.Neurons[len(g.Neurons)-1]
		score := lineScore(output, last)
		tied := !g.IsCircuit() && !score.positive() && !score.negative() && !w.now.excuses(row)
		if tied || score.positive() != (w.moment.Sign(row) > 0) {
			wrong = append(wrong, x)
		}
		if c := w.control("truth." + string(rune('0'+row))); c != nil {
			for _, v := range find("{before:any}"+w.message("gates.score")+" {score}, y {after:any}", c.Label) {
				w.expectNumber("truth table", v["score"], lineScore(output, last), 3)
			}
		}
	}
	if len(w.read("gates.right", "gate")) > 0 {
		w.expect("gate's verdict", len(wrong) == 0, "it is called right, with %v wrong", wrong)
	}
	if len(w.read("gates.differs", "got", "gate")) > 0 {
		w.expect("gate's verdict", len(wrong) > 0, "it is called wrong")
	}
	first := slices.IndexFunc(w.scene.Controls, func(c scene.Control) bool { return find(w.message("gates.picture", "gate"), c.Label) != nil })
	if first < 0 || w.scene.Controls[first].Visible().Empty() {
		return
	}
	c := &w.scene.Controls[first]
	p := w.pictureIn(c, plot.GateWindow.In(c.Bounds), plot.Axes{0, 1})
	var rings []scene.Point
	for _, x := range wrong {
		rings = append(rings, p.view.At(p.axes.Of(x)))
	}
	w.expect("gate's rings", slices.Equal(p.rings, rings), "%v are ringed, and %v are wrong", p.rings, rings)
	if !g.IsCircuit() {
		w.checkEquation(w.labels[first-1 : first])
		w.checkLine(p)
		return
	}
	for _, ends := range p.paths {
		onLine := func(neuron sim.Plane) bool {
			return !slices.ContainsFunc(ends, func(end scene.Point) bool {
				x := p.view.Data(end)
				return math.Abs(lineScore(neuron, []float64{x.X, x.Y}).value) > 1e-6*math.Hypot(neuron.W[0], neuron.W[1])
			})
		}
		w.expect("circuit's lines", slices.ContainsFunc(g.Neurons[:2], onLine), "%v is no hidden neuron's line", ends)
	}
}
