package plot_test

import (
	"cmp"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const (
	smallNetwork = "data=quadrants&points=60&model=mlp&hidden=2&step=40"
	deepNetwork  = "data=circle&points=80&model=mlp&hidden=4,3&step=3000"
)

var goldens = []golden{
	{"plane-linear", 320, 260, "data=overlap&points=30&step=3", plane(weight)},
	{"plane-linear-dark", 320, 260, "data=overlap&points=30&step=3&theme=dark", plane(weight)},
	{"plane-start", 280, 220, "data=textbook&step=0", plane(weight)},
	{"plane-addition", 320, 260, "data=blobs&points=20&step=2", plane(addition)},
	{"plane-addition-chinese", 320, 260, "data=textbook&step=2&lang=zh", plane(addition)},
	{"plane-side", 320, 220, "data=blobs&points=20&step=2", side},
	{"plane-slice", 320, 260, "data=iris&axes=3,4&step=5", plane()},
	{"plane-kernel", 280, 240, "data=circle&points=40&model=kernel&step=12", plane(alphas)},
	{"plane-network", 280, 240, "data=moons&points=60&model=mlp&step=600", plane()},
	{"plane-network-hard", 240, 200, "data=moons&points=60&model=mlp&step=600&show=hard", plane()},
	{"plane-sign-units", 240, 200, "data=quadrants&points=40&model=mlp&activation=sign&step=300", plane()},
	{"plane-classes", 280, 240, "data=three&points=60&model=mlp&step=600", plane()},
	{"plane-regression", 280, 240, "data=bumps&points=60&model=mlp&step=3000", plane()},
	{"plane-readout", 280, 220, "data=textbook&step=7", readout},
	{"bare-view", 280, 220, "data=textbook&step=7", bareView},
	{"plane-multiclass", 280, 240, "data=three&points=60&model=multiclass&step=3", plane()},
	{"confusion", 340, 210, "data=digits&step=300", confusion},
	{"confusion-names", 340, 170, "data=iris&model=multiclass&order=shuffled&step=30&lang=zh&theme=dark", confusion},
	{"mistakes", 240, 76, "data=digits&step=300", mistakes},
	{"mistakes-listed", 300, 100, "data=overlap&step=5", mistakes},
	{"picture-sum", 680, 220, "data=digits&step=300", pictureSums},
	{"picture-sum-narrow", 340, 100, "data=digits&classes=3,8&rate=0.5&step=20&lang=zh", pictureSums},
	{"svm-band", 320, 260, "data=blobs&points=20&step=2", plane(band)},
	{"svm-band-standardised", 320, 260, "data=blobs&points=20&step=2&scale=standard", plane(band)},
	{"target", 320, 260, "data=target&points=10&seed=3&step=99", plane(target)},
	{"target-circle", 320, 260, "data=target-circle&points=30&model=kernel&step=99", plane(target)},
	{"fan", 320, 260, "data=blobs&points=20&step=2", plane(fan)},
	{"distances", 320, 260, "data=overlap&points=30&step=1", plane(distances)},
	{"hulls-witness", 320, 260, "data=overlap&points=30&step=3", plane(hulls, witness)},
	{"hulls-witness-standardised", 320, 260, "data=overlap&points=30&step=3&scale=standard", plane(hulls, witness)},
	{"alphas", 280, 220, "data=textbook&model=dual&step=7", plane(alphas)},
	{"chart-mistakes", 320, 160, "data=overlap&points=30&step=24", mistakesChart},
	{"chart-loss", 320, 160, "data=moons&points=60&model=mlp&step=600", lossChart},
	{"histogram", 350, 130, "data=target&points=10&flip=0.1&repeat=300", histogram},
	{"stats", 320, plot.StatsHeight, "data=overlap&points=30&step=3", stats},
	{"gram", 220, 124, "data=textbook&model=dual&step=6", gram},
	{"gram-kernel", 270, 144, "data=xor&model=kernel&step=3", gram},
	{"losses", 340, 220, "data=overlap&points=30&rate=0.3&step=3", losses},
	{"weight-space", 280, 240, "data=textbook&step=7", weightSpace},
	{"network", 420, 240, deepNetwork, diagram(atRest)},
	{"network-opened-dark", 420, 240, deepNetwork + "&theme=dark", diagram(opened)},
	{"network-wide", 380, 190, "data=three&points=60&model=mlp&hidden=12&step=200", diagram(atRest)},
	{"network-forward", 480, 220, smallNetwork, diagram(flowing(plot.Forward))},
	{"network-forward-standardised", 480, 220, "data=xor&model=mlp&hidden=2&order=cyclic&step=2", diagram(flowing(plot.Forward))},
	{"network-backward", 480, 220, smallNetwork, diagram(flowing(plot.Backward))},
	{"network-stepping", 480, 220, smallNetwork, diagram(flowing(plot.Stepping))},
	{"unit-maps", 320, 100, deepNetwork, unitMaps},
	{"hidden", 260, 220, "data=moons&points=60&model=mlp&hidden=2&step=3000", hidden(1)},
	{"hidden-half-way", 260, 220, deepNetwork, hidden(0.5)},
	{"landscape", 340, 240, longBowl + "&rate=0.1&step=30", terrainMap},
	{"landscape-bouncing-dark", 300, 220, longBowl + "&rate=0.8&step=12&theme=dark", terrainMap},
	{"landscape-surface", 340, 260, longBowl + "&rate=0.1&step=30", terrainSurface},
	{"lifted-circle", 360, 260, "data=circle&points=80&inputs=x1,x2,x1x1,x2x2&step=999", lifted(1)},
	{"lifted-rising", 300, 220, "data=xor&inputs=x1,x2,x1x2&step=999&turn=320", lifted(0.6)},
	{"lifted-units", 360, 260, "data=circle&points=80&model=mlp&hidden=3&step=2000&theme=dark", lifted(1)},
	{"lifted-gate", 300, 220, "data=majority&step=3", lifted(1)},
	{"lifted-classes", 360, 260, "data=iris&features=2,3,4&model=mlp&hidden=none&step=3000", lifted(1)},
	{"best-margin", 340, 240, "data=iris&positive=virginica&model=svm&c=1", best},
	{"best-strips", 340, 240, "data=iris&model=mlp&output=sigmoid&step=900", best},
	{"best-three", 280, 240, "data=iris&model=mlp&step=600&lang=zh", best},
	{"box", 260, 180, "", emptyBox},
	{"gradients", 340, 170, "data=circle&points=80&model=mlp&hidden=6,6,6&activation=relu&step=300", gradients},
	{"activity", 560, 200, "data=circle&points=80&hidden=6,6,6&activation=relu&dropout=0.2&step=300", activity},
	{"network-dropout", 420, 240, "data=circle&points=80&hidden=4,3&dropout=0.4&norm=batch&step=30", diagram(dropping)},
	{"dropped-tiles", 120, 60, "", droppedTiles},
	{"activations", 330, 190, "", activations},
	{"neuron", 322, plot.NeuronHeight, "data=blobs&step=3", neuron},
	{"neuron-large", 860, 360, "data=textbook&step=1&lang=zh", neuron},
	{"neuron-many-inputs", 420, plot.NeuronHeight, "data=iris&model=logistic&step=30&theme=dark", neuron},
	{"fruit", 140, 80, "", fruit},
	{"machine", 362, 90, smallNetwork, machine},
	{"gate-neuron", 240, 220, "data=xor", gateNeuron},
	{"gate-circuit-plane", 440, 260, "data=xor", gateCircuitPlane},
	{"gate-circuit", 480, 220, "data=xor", gateCircuit},
	{"miniature", 180, 120, "data=moons&points=60&model=mlp&step=600", miniature},
	{"thumbnails", 280, 70, "", thumbnails},
	{"tiles", 333, 84, "", tiles},
	{"tiles-small", 160, 50, "data=digits&classes=3,8&step=200", smallTiles},
	{"pinned-boundary", 160, 120, "data=circle&model=kernel&step=12", pinnedBoundary},
	{"digit-reading", 400, 190, "data=digits&model=multiclass&order=cyclic&step=700", digitReading},
	{"digit-units", 400, 130, "data=digits&model=mlp&hidden=12,40&activation=tanh&batch=1&rate=0.02&optimizer=sgd&init=xavier&step=1000", digitUnits},
}

var firstTwo = plot.Axes{0, 1}

// regions draws what the plane's model predicts.
func regions(p *plot.Plane) {
	var g plot.Regions
	if err := g.Aim(p.State, p.View, p.Axes, 0, 64, nil); err != nil {
		panic(err)
	}
	p.Regions(&g, plot.RegionStyle{Hard: p.State.Settings().Has("show", "hard"), LineWidth: 2.2})
}

func pinnedBoundary(p plot.Pen, r *run.Run) {
	figure := newPlane(p, r.State, firstTwo, firstTwo.Fit(r.Points()))
	var g plot.Regions
	if err := g.Aim(r.State, figure.View, firstTwo, 0, 64, nil); err != nil {
		panic(err)
	}
	p.Boundary(&g, p.Theme.Classes[3], 1.6)
}

// overlay draws on a plane after its points.
type overlay func(p *plot.Plane)

func plane(overlays ...overlay) func(plot.Pen, *run.Run) {
	return func(p plot.Pen, r *run.Run) {
		axes := firstTwo
		if chosen := r.Settings().Ints("axes"); chosen != nil {
			axes = plot.Axes{chosen[0] - 1, chosen[1] - 1}
		}
		drawPlane(newPlane(p, r.State, axes, axes.Fit(r.Points())), overlays...)
	}
}

func newPlane(p plot.Pen, s *run.State, axes plot.Axes, window plot.Window) *plot.Plane {
	return &plot.Plane{Pen: p, View: window.In(p.Bounds()), Axes: axes, State: s, Labels: plot.Labels{Within: p.Bounds()}}
}

func drawPlane(p *plot.Plane, overlays ...overlay) {
	var dots plot.Dots
	dots.Arrange(p.State, p.View, p.Axes, 0, true)
	p.Labels.Avoid = dots.At
	p.Keys = p.ClassKeys(p.State, 0)
	regions(p)
	p.Grid(p.View)
	p.Dots(&dots)
	if wrong := must(p.State.Mistakes(nil)); len(wrong) > 0 {
		p.Rings(&dots, func(dot int) bool { return wrong[dots.Index[dot]] })
	}
	for _, draw := range overlays {
		draw(p)
	}
	p.Finish()
}

func hyperplane(s *run.State) sim.Plane {
	h, _ := s.Plane()
	return h
}

func weight(p *plot.Plane) {
	w := p.Axes.Of(hyperplane(p.State).W)
	p.Weight(plot.NewArrows(p.View, w), w, "w", true)
}

func addition(p *plot.Plane) {
	u, _ := p.State.LastUpdate()
	before, after := p.Axes.Of(u.Before.W), p.Axes.Of(u.After.W)
	arrows := plot.NewArrows(p.View, before, after)
	p.Hyperplane(u.Before, "", p.Theme.Muted, 1.3, 5)
	p.Weight(arrows, after, "w", false)
	p.Addition(arrows, before, after, p.T("plot.before"), "η y x", 1)
}

func side(p plot.Pen, r *run.Run) {
	window := firstTwo.Fit(r.Points())
	window.Square = false
	drawPlane(newPlane(p, r.State, firstTwo, window), func(p *plot.Plane) {
		p.Side(p.View.OnScreen(p.Axes.Slice(hyperplane(p.State), p.State)))
	})
}

func readout(p plot.Pen, r *run.Run) {
	figure := newPlane(p, r.State, firstTwo, firstTwo.Fit(r.Points()))
	drawPlane(figure, func(p *plot.Plane) { p.Note(p.Place(2), scene.Pt(0, 1), "x₃", scene.Strong, p.Theme.Accent) })
	x := r.Points().Row(0)
	p.Readout(p.Bounds(), figure.Place(0), "x = "+locale.Vector(x)+"\nw·x + b = "+locale.Num(hyperplane(r.State).Score(x)))
}

// bareView uses the parts of a plane with no Plane, as a sketch does.
func bareView(p plot.Pen, r *run.Run) {
	corners := []scene.Point{firstTwo.Of(r.Points().Row(0)), firstTwo.Of(r.Points().Row(1)), firstTwo.Of(r.Points().Row(2))}
	view, labels := plot.Roomy(corners).In(p.Bounds()), plot.Labels{Within: p.Bounds()}
	for i, corner := range corners {
		corners[i] = view.At(corner)
	}
	p.Grid(view)
	p.Area(corners, p.Theme.Good, 0.2, 1.4)
	p.Rule(view, firstTwo.Slice(hyperplane(r.State), r.State), p.Theme.Accent, 2, 4)
	p.Scales(view, &labels, "x₁", "x₂")
	p.Legend(&labels, []plot.Key{{Label: "+1"}, {Label: p.T("plot.held"), Hollow: true}, plot.Stroke("w·x + b = 0", p.Theme.Accent, 4)})
	p.Tag(&labels, corners[0], scene.Pt(0, -1), locale.Vector(r.Points().Row(0)), scene.Small, p.Theme.Ink)
}

func band(p *plot.Plane) { p.Band(&must(p.State.Separation(nil)).SVM, p.T("plot.svm")) }
func target(p *plot.Plane) {
	rule, _ := p.State.Target()
	p.Target(rule, must(p.State.Disagreement(nil)), true)
}

func histogram(p plot.Pen, r *run.Run) {
	trials := must(r.Repeats(r.Script().Settings()).TryAll(1, nil))
	var updates []float64
	for _, trial := range trials {
		updates = append(updates, trial.Values[run.Updates])
	}
	h := plot.NewHistogram(updates, func(i int) bool { return trials[i].Verdict != run.Converged }, 1, 24)
	p.Histogram(p.Bounds().Inset(8, 4), h, plot.HistogramStyle{Mean: run.StatsOf(updates).Mean, Picked: 2, Lit: -1})
}

func fan(p *plot.Plane)       { p.Fan(must(p.State.Fan(nil))) }
func distances(p *plot.Plane) { p.Distances(hyperplane(p.State), must(p.State.Mistakes(nil))) }
func hulls(p *plot.Plane)     { p.Hulls(must(plot.FindHulls(p.State.TwoClasses(), p.Axes, nil))) }
func witness(p *plot.Plane)   { p.Witness(must(p.State.Separation(nil)).Witness) }

func alphas(p *plot.Plane) {
	alpha := p.State.Alpha()
	used := slices.DeleteFunc(upTo(len(alpha)), func(point int) bool { return alpha[point] == 0 })
	slices.SortStableFunc(used, func(i, j int) int { return cmp.Compare(alpha[j], alpha[i]) })
	p.Alphas(alpha, used)
}

func upTo(n int) []int {
	indices := make([]int, n)
	for i := range indices {
		indices[i] = i
	}
	return indices
}

func threeDigits(x float64) string { return locale.Digits(x, 3) }

// mistakesChart is rewound, so that its end is drawn faint.
func mistakesChart(p plot.Pen, r *run.Run) {
	chart := plot.Chart{Now: 15, Last: r.Step(), Whole: true, Format: threeDigits}
	mistakes := plot.Series{Label: p.T("label.metric.mistakes"), Color: p.Theme.Ink}
	for _, sample := range r.History() {
		chart.Steps = append(chart.Steps, sample.Updates)
		mistakes.Values = append(mistakes.Values, float64(sample.Train.Mistakes))
	}
	chart.Series = []plot.Series{mistakes}
	room := p.Bounds().Inset(4, 4)
	p.Trend(room.CutTop(24), chart)
	p.Chart(room, chart)
}

func lossChart(p plot.Pen, r *run.Run) {
	chart := plot.Chart{Now: r.Step(), Last: r.Step(), Format: threeDigits, Probe: scene.Pt(120, 90)}
	train := plot.Series{Label: p.T("chart.train"), Color: p.Theme.Ink}
	test := plot.Series{Label: p.T("chart.test"), Color: p.Theme.Classes[2], Dash: 4}
	for _, sample := range r.History() {
		chart.Steps = append(chart.Steps, sample.Updates)
		train.Values = append(train.Values, sample.Train.Loss)
		test.Values = append(test.Values, sample.Test.Loss)
	}
	chart.Series = []plot.Series{train, test}
	p.Chart(p.Bounds().Inset(4, 4), chart)
}

func stats(p plot.Pen, r *run.Run) {
	fit := r.Metrics().Train
	p.Stats(p.Bounds().Inset(4, 0),
		plot.Stat{Value: locale.Count(fit.Mistakes), Label: p.T("losses.mistakes")},
		plot.Stat{Value: locale.Percent(fit.Accuracy()), Label: p.T("stat.accuracy")},
		plot.Stat{Value: threeDigits(fit.Loss), Label: p.T("stat.loss")})
}

func gram(p plot.Pen, r *run.Run) {
	p.Gram(p.Bounds(), r.State, upTo(r.Train().Len()), r.LastPoints()[0])
}

func losses(p plot.Pen, r *run.Run) {
	d := r.Train()
	margins := make([]float64, d.Len())
	for row := range margins {
		margins[row] = hyperplane(r.State).FunctionalMargin(d.Row(row), d.Y[row])
	}
	p.LossCurves(p.Bounds().Inset(4, 4), margins)
}

func weightSpace(p plot.Pen, r *run.Run) {
	var path []scene.Point
	for _, sample := range r.History() {
		path = append(path, firstTwo.Of(sample.Plane.W))
	}
	view, now := plot.Roomy(path).In(p.Bounds()), hyperplane(r.State)
	p.WeightSpace(view, must(plot.SampleWeights(r.Train(), now, firstTwo, view, nil)), r.Points(), firstTwo, path, firstTwo.Of(now.W))
}

func surveyUnits(s *run.State) *plot.UnitMaps {
	var maps plot.UnitMaps
	maps.Sample(s, firstTwo.Fit(s.Points()).In(scene.R(0, 0, 100, 100)), firstTwo, 6_000_000, 32, 1)
	return &maps
}

func diagram(prepare func(*plot.Diagram, *run.Run)) func(plot.Pen, *run.Run) {
	return func(p plot.Pen, r *run.Run) {
		d := plot.Diagram{
			Layout: plot.LayOutNetwork(p.Bounds().Inset(4, 4), r.Network().Sizes()),
			Net:    r.Network(), Names: plot.NamesOf(r.State), Maps: surveyUnits(r.State),
			Picked: sim.Param{To: 1}, Pointed: sim.Param{Layer: -1}, Opened: plot.Unit{Column: -1},
		}
		prepare(&d, r)
		p.Diagram(&d)
	}
}

func atRest(*plot.Diagram, *run.Run) {}

func opened(d *plot.Diagram, _ *run.Run) {
	d.Opened = plot.Unit{Column: 2, Index: 0}
	d.Pointed = sim.Param{Layer: 1, From: 3, To: 0}
}

func flowing(phase int) func(*plot.Diagram, *run.Run) {
	return func(d *plot.Diagram, r *run.Run) {
		trace := must(r.LastTrace(nil))
		d.Flow = &plot.Flow{Trace: trace, Sample: &trace.Samples[0], Phase: phase, Through: 0.65}
	}
}

func unitMaps(p plot.Pen, r *run.Run) {
	maps := surveyUnits(r.State)
	for i, unit := range []plot.Unit{{Column: 0, Index: 1}, {Column: 1}, {Column: 3}} {
		p.UnitMap(p.Bounds().Column(i, 3, 10), 6, maps, unit, 0.5)
	}
}

func hidden(bend float64) func(plot.Pen, *run.Run) {
	return func(p plot.Pen, r *run.Run) {
		last := r.Network().Layers() - 2
		p.Hidden(p.Bounds(), must(plot.SampleHidden(r.State, firstTwo, last, 0, nil)), bend)
	}
}

func activity(p plot.Pen, r *run.Run) {
	p.Activity(p.Bounds().Inset(4, 4), plot.NewActivity(must(r.Spreads(nil))))
}

func dropping(d *plot.Diagram, r *run.Run) { d.Mask = r.LastMask(0) }

func droppedTiles(p plot.Pen, _ *run.Run) {
	p.DroppedTiles(plot.NewUnitGrid(p.Bounds(), 3, 0), []float64{0, 2, 0})
}

func gradients(p plot.Pen, r *run.Run) {
	p.Gradients(p.Bounds().Inset(4, 4), must(r.Network().Health(r.Train(), nil)))
}

// activations goes by name, so that a new activation leaves the picture as it is.
func activations(p plot.Pen, _ *run.Run) {
	area := p.Bounds().Inset(4, 4)
	p.KeyRows(&area, []plot.Key{plot.Stroke("f(z)", p.Theme.Ink, 0), plot.Stroke(p.T("activations.slope"), p.Theme.Accent, 4)})
	for _, names := range [][]string{{"tanh", "relu", "leaky-relu"}, {"sigmoid", "sign", "linear"}} {
		row := area.CutTop(80).Inset(0, 4)
		for i, name := range names {
			p.Activation(row.Column(i, len(names), 8), open("model=mlp&points=4&activation="+name).Network().Activation)
		}
	}
}

func xorCircuit() sim.Circuit {
	circuit, _ := sim.NewCircuit(sim.AND, sim.NAND, sim.OR)
	return circuit
}

// xorCorners returns the rows of XOR's truth table, as a gate answers them.
func xorCorners(answers sim.Gate) []plot.GatePoint {
	var corners []plot.GatePoint
	for row := range sim.GateRows {
		wanted := sim.XOR.Output(row)
		corners = append(corners, plot.GatePoint{At: sim.GateInputs(row), Wanted: wanted, Wrong: answers.Output(row) != wanted, Selected: row == 1})
	}
	return corners
}

func neuron(p plot.Pen, r *run.Run) { p.Neuron(p.Bounds(), plot.NeuronOf(r.State)) }

func fruit(p plot.Pen, _ *run.Run) {
	p.Fruit(scene.Pt(40, 45), 24, 1)
	p.Fruit(scene.Pt(100, 45), 24, -1)
}

func machine(p plot.Pen, r *run.Run) {
	p.Machine(p.Bounds(), r.Network().Weights(), []string{"size", "darkness"}, "which fruit?")
}

func gateNeuron(p plot.Pen, r *run.Run) {
	figure := newPlane(p, r.State, firstTwo, plot.GateWindow)
	neuron, _ := sim.OR.Neuron()
	corners := xorCorners(neuron.Gate())
	corners[1].Label = locale.Vector(corners[1].At)
	figure.NeuronRegions(neuron)
	figure.Grid(figure.View)
	figure.GatePoints(corners, "x₁", "x₂")
}

func gateCircuitPlane(p plot.Pen, r *run.Run) {
	figure := newPlane(p, r.State, firstTwo, plot.GateWindow)
	figure.CircuitRegions(xorCircuit())
	figure.Grid(figure.View)
	figure.GatePoints(xorCorners(xorCircuit().Gate()), "x₁", "x₂")
}

func gateCircuit(p plot.Pen, _ *run.Run) {
	c := xorCircuit()
	wiring := plot.Wiring{Layers: [][]sim.Plane{c.Hidden[:], {c.Output}}, Inputs: []float64{1, 1}}
	for _, input := range p.Circuit(p.Bounds(), wiring) {
		p.Circle(input, 4, p.Theme.Ink, scene.Color{}, 0)
	}
}

func thumbnails(p plot.Pen, _ *run.Run) {
	for i, name := range []string{"xor", "spiral", "three", "plane"} {
		p.Thumbnail(p.Bounds().Column(i, 4, 4), plot.NewThumbnail(open("data="+name).Points()))
	}
}
