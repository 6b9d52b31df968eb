package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Regions is the picture of what a model predicts over a view. It is aimed at a model and then eased
// towards it, so that a line can swing into place and a thrashing one's tint need not flash.
type Regions struct {
	surveyor      run.Surveyor
	view          View
	kind          regionKind
	detail        int
	target, shown [][]float32
	moving        bool
	lag           float64 // about how far the picture has lately been from the model
	fields        []scene.Field
	coarse        []float32 // see coarsen
}

type regionKind uint8

const (
	linearRegions regionKind = iota // distances in scene units, at the four corners
	scoreRegions                    // one score, whose sign is the class
	classRegions                    // for each class, its lead over the next best
	valueRegions                    // a regression's value, from −1 to 1 over the targets' range
)

// sureScore is the score, as a logit, at which a region has its full colour.
const sureScore = 3

// Aim asks the model about a grid of detail × detail points over the view, and aims the picture
// there. It changes nothing until the answer is whole.
func (g *Regions) Aim(s *run.State, v View, axes Axes, output, detail int, pace sim.Pace) error {
	if plane, ok := s.Plane(); ok && !s.Settings().Curved() {
		g.setTarget(v, linearRegions, 2, [][]float32{cornerDistances(v, axes.Slice(plane, s))})
		return nil
	}
	maps, err := g.surveyor.Scores(s, v.grid(axes, detail), pace)
	if err != nil {
		return err
	}
	kind := scoreRegions
	switch {
	case s.Points().Regression():
		middle, half := TargetRange(s.Points(), output)
		kind, maps = valueRegions, maps[output:output+1]
		for i, value := range maps[0] {
			maps[0][i] = float32(max(-2, min(2, (float64(value)-middle)/half)))
		}
	case len(maps) > 1:
		kind = classRegions
		toLeads(maps)
	}
	if s.Multiclass() != nil && len(maps) == 2 { // two classes take their colours from their signs
		kind, maps = scoreRegions, maps[s.Points().Positive:][:1]
	}
	if s.Network() == nil {
		rescale(maps)
	}
	if net := s.Network(); net != nil && net.Activation.IsStep() && kind != valueRegions {
		if kind == scoreRegions {
			breakTies(maps[0], net.Tie)
		}
		for _, values := range maps {
			if net.Layers() > 1 && !allZero(values) {
				straighten(values, s, v.grid(axes, detail))
			}
		}
	}
	g.setTarget(v, kind, detail, maps)
	return nil
}

// AimAt is Aim for a model that belongs to no run. scores are one map whose sign is the class, or one
// for each class, each of detail × detail values from the view's top left to its bottom right.
func (g *Regions) AimAt(v View, detail int, scores [][]float32) {
	kind := scoreRegions
	if len(scores) > 1 {
		kind, scores = classRegions, copyMaps(nil, scores)
		toLeads(scores)
	}
	g.setTarget(v, kind, detail, scores)
}

// rescale gives a size to a perceptron's scores, which have none of their own.
func rescale(maps [][]float32) {
	var most float32
	for _, values := range maps {
		for _, v := range values {
			if v > most || -v > most { // max is a call in wasm
				most = max(v, -v)
			}
		}
	}
	for _, values := range maps {
		for i := 0; most > 1e-30 && i < len(values); i++ {
			values[i] = values[i] / most * 8 * sureScore
		}
	}
}

// breakTies puts each score of 0, which step units give over whole regions, on the side that it
// predicts, or such a region would be all boundary. Scores that are all 0 are no weights yet, and stay so.
func breakTies(scores []float32, tie sim.Tie) {
	const slightly = 1e-3
	if allZero(scores) {
		return
	}
	for i, score := range scores {
		if score == 0 {
			scores[i] = float32(slightly * tie.Predict(0))
		}
	}
}

func allZero(values []float32) bool {
	return !slices.ContainsFunc(values, func(v float32) bool { return v != 0 })
}

// grid returns detail × detail points over the view.
func (v View) grid(axes Axes, detail int) sim.Grid {
	low, high := v.Corners()
	return sim.Grid{Axes: axes, First: sim.Point{X: low.X, Y: high.Y}, Last: sim.Point{X: high.X, Y: low.Y}, Cols: detail, Rows: detail}
}

func cornerDistances(v View, line Line) []float32 {
	line = v.OnScreen(line)
	reach := math.Hypot(v.Rect.W, v.Rect.H) * 0.6
	line.B = max(-reach, min(reach, line.B))
	values := make([]float32, 4)
	for i := range values {
		values[i] = float32(line.Score(scene.Pt((float64(i%2)-0.5)*v.Rect.W, (float64(i/2)-0.5)*v.Rect.H)))
	}
	return values
}

// toLeads turns each class's score into its lead over the best of the others.
func toLeads(maps [][]float32) {
	for i := range maps[0] {
		best, second := float32(-math.MaxFloat32), float32(-math.MaxFloat32)
		for _, scores := range maps {
			if score := scores[i]; score > best {
				best, second = score, best
			} else if score > second {
				second = score
			}
		}
		for _, scores := range maps {
			if scores[i] == best {
				scores[i] -= second
			} else {
				scores[i] -= best
			}
		}
	}
}

func (g *Regions) setTarget(v View, kind regionKind, detail int, maps [][]float32) {
	alike := g.view == v && g.kind == kind && g.detail == detail && len(g.shown) == len(maps)
	g.view = v
	g.kind = kind
	g.detail = detail
	g.moving = true
	g.target = copyMaps(g.target, maps)
	if !alike {
		g.Ease(1)
	}
}

func copyMaps(to, from [][]float32) [][]float32 {
	to = slices.Grow(to[:0], len(from))[:len(from)]
	for k := range from {
		to[k] = append(to[k][:0], from[k]...)
	}
	return to
}

// Moving reports whether the picture has yet to reach the model.
func (g *Regions) Moving() bool { return g.moving }

// Ease takes the picture a share of the way to the model, and all the way once it is close.
func (g *Regions) Ease(share float64) {
	if share < 1 {
		var gap, size float32
		for k, target := range g.target {
			shown := g.shown[k][:len(target)]
			for i, value := range target {
				left := value - shown[i]
				shown[i] += float32(share) * left
				gap, size = gap+left*left, size+value*value
			}
		}
		g.lag += share * (math.Sqrt(float64(gap))/float64(g.detail) - g.lag)
		if gap > size*2e-6+1e-4 && gap < math.MaxFloat32 {
			return
		}
	}
	g.shown = copyMaps(g.shown, g.target)
	g.moving = false
	g.lag = 0
}

// Line returns a linear model's line, in the terms of View.OnScreen: the one aimed at, or else the
// one that the picture has got to, whose W is shorter than 1 while it turns.
func (g *Regions) Line(aimed bool) (line Line, ok bool) {
	if g.kind != linearRegions || g.shown == nil {
		return line, false
	}
	v, r := g.shown[0], g.view.Rect
	if aimed {
		v = g.target[0]
	}
	return Line{scene.Pt(float64(v[1]-v[0])/r.W, float64(v[2]-v[0])/r.H), float64(v[0]+v[3]) / 2}, true
}

// RegionStyle says how regions are drawn.
type RegionStyle struct {
	Radius    float64 // of the picture's corners
	Hard      bool    // the tint does not fade where the model is unsure
	LineWidth float64
	LineLeads bool // the line is drawn where the picture is aimed, while only the tint eases
}

// Regions draws the tinted regions and the line between them.
func (p Pen) Regions(g *Regions, style RegionStyle) {
	g.fields = slices.Grow(g.fields[:0], 2*len(g.shown)) // the scene points into it
	g.coarse = g.coarse[:0]
	add := func(field scene.Field) {
		if !allZero(field.Values) { // else there are no weights yet
			g.fields = append(g.fields, field)
			p.Field(g.view.Rect, style.Radius, &g.fields[len(g.fields)-1])
		}
	}
	hasLine := g.kind != valueRegions
	apart := hasLine && style.LineLeads && g.moving
	for k := range g.shown {
		field := g.tint(p.Theme, k, style)
		if apart {
			g.coarsen(&field)
		} else if hasLine {
			field.Contour, field.ContourWidth = p.Theme.Ink, style.LineWidth
		}
		add(field)
	}
	for k := 0; apart && k < len(g.target); k++ {
		add(scene.Field{Cols: g.detail, Rows: g.detail, Values: g.target[k], Contour: p.Theme.Ink, ContourWidth: style.LineWidth})
	}
}

// Boundary draws only the line between the regions that g is aimed at.
func (p Pen) Boundary(g *Regions, color scene.Color, width float64) {
	g.fields = slices.Grow(g.fields[:0], len(g.target))
	for _, values := range g.target {
		if !allZero(values) {
			g.fields = append(g.fields, scene.Field{Cols: g.detail, Rows: g.detail, Values: values, Contour: color, ContourWidth: width})
			p.Field(g.view.Rect, 0, &g.fields[len(g.fields)-1])
		}
	}
}

// coarsen keeps only some of a tint's samples. With no line to follow it needs few, and each costs
// the renderer time.
func (g *Regions) coarsen(f *scene.Field) {
	const side = 32
	if f.Cols <= side {
		return
	}
	nearest := func(i int) int { return (i*(g.detail-1) + (side-1)/2) / (side - 1) }
	start := len(g.coarse)
	for row := range side {
		for col := range side {
			g.coarse = append(g.coarse, f.Values[nearest(row)*g.detail+nearest(col)])
		}
	}
	f.Cols, f.Rows = side, side
	f.Values = g.coarse[start:]
}

// tint returns the colouring of one of the maps.
func (g *Regions) tint(t *scene.Theme, k int, style RegionStyle) scene.Field {
	strength, soft := 0.34, float64(sureScore)
	switch line, linear := g.Line(false); {
	case linear:
		steady := min(1, line.W.Len()+math.Abs(line.B)/(0.6*math.Hypot(g.view.Rect.W, g.view.Rect.H)))
		strength, soft = 0.15, 12+400*(1-steady)
		if style.LineLeads { // blurred, or its edge would read as a second line
			soft += min(g.lag, 60)
		}
	case g.kind == valueRegions:
		strength, soft = 0.8, 1
	case style.Hard:
		strength, soft = 0.22, 0
	}
	field := scene.Field{Cols: g.detail, Rows: g.detail, Values: g.shown[k], Soft: soft, Positive: t.Classes[k].Fade(strength)}
	if g.kind != classRegions {
		field.Negative = t.Classes[1].Fade(strength)
	}
	return field
}
