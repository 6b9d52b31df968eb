package plot

import (
	"math"
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// BestWindow holds all of a Best.
var BestWindow = Window{Half: scene.Pt(1.1, 1.1)}

// BetweenCaptions is In, with the window clear of the words along the top and the bottom of r.
func (w Window) BetweenCaptions(r scene.Rect) View {
	view := w.In(r.Inset(0, min(36, r.H/10)))
	view.Rect = r
	return view
}

// Best is the best view of points with many features: their run.Projection, stretched to run from −1
// to 1 both ways, with the boundary always in one place. It never changes.
type Best struct {
	*run.Projection
	Points []int  // that it has placed, in order
	Wrong  []bool // for each point of the set: it is placed, and strays

	state        *run.State
	output       int
	at           []scene.Point
	middle, half scene.Point // of the projection
	depth        float64     // in place of half.Y under the line of strips, where one gross mistake would flatten the rest
}

// SampleBest fits the view to some of the points, and places those. The only error is sim.ErrStopped.
func SampleBest(s *run.State, spread run.Spread, output int, some []int, pace sim.Pace) (*Best, error) {
	projection, err := s.Projection(spread, output, some, pace)
	if err != nil {
		return nil, err
	}
	return Best{Projection: projection, state: s, output: output}.with(some, pace)
}

// Whole returns the view with every point in it. The only error is sim.ErrStopped.
func (b *Best) Whole(pace sim.Pace) (*Best, error) {
	return b.with(b.state.SomePoints(math.MaxInt), pace)
}

// with returns the view fitted to these points.
func (b Best) with(points []int, pace sim.Pace) (*Best, error) {
	places, err := b.Place(points, pace)
	b.Points, b.at = points, make([]scene.Point, len(places))
	b.Wrong = make([]bool, b.state.Points().Len())
	for i, place := range places {
		b.at[i] = scene.Point(place)
		b.Wrong[points[i]] = b.Strays(points[i], place)
	}
	b.fit()
	for i, place := range places {
		b.at[i] = b.stretch(points[i], place)
	}
	return &b, err
}

func (b *Best) fit() {
	const least = 1e-300
	low, high := scene.Extent(b.at)
	b.middle = low.Lerp(high, 0.5)
	switch b.Kind {
	case run.NoScores:
	case run.ByThree:
		b.middle = scene.Point{}
	default:
		b.middle.Y = 0
	}
	b.half = scene.Pt(max(high.X-b.middle.X, b.middle.X-low.X), max(high.Y-b.middle.Y, b.middle.Y-low.Y))
	if b.Kind == run.ByValue {
		b.middle.Y, b.half.Y = TargetRange(b.state.Points(), b.output)
	}
	if level := b.level(); b.InStrips() {
		b.half.Y = max(high.Y/(1-level), -low.Y/10)
		b.depth = max(b.half.Y, -low.Y/(1+level), least)
	}
	if b.Kind == run.ByThree { // or a wedge would close up
		b.half = scene.Pt(max(b.half.X, b.half.Y/20), max(b.half.Y, b.half.X/20))
	}
	b.half = scene.Pt(max(b.half.X, 1e-9*math.Abs(b.middle.X), least), max(b.half.Y, 1e-9*math.Abs(b.middle.Y), least))
}

// InStrips reports whether each class has an upright strip to itself, since so many would hide one another.
func (b *Best) InStrips() bool { return b.Kind == run.ByLead || b.Kind == run.ByWorst }

// strip returns the middle of a class's strip, and half its width.
func (b *Best) strip(class int) (middle, half float64) {
	half = 1 / float64(len(b.state.Points().Classes))
	return float64(2*class+1)*half - 1, half
}

// level returns the height of the boundary. Where only mistakes lie below it, they get the lesser part.
func (b *Best) level() float64 {
	if b.InStrips() {
		return -0.45
	}
	return 0
}

// stretch brings a point that was not fitted to, and lies beyond the rest, in to the edge on its own side.
func (b *Best) stretch(point int, place sim.Point) scene.Point {
	const edge = 1.08
	at := scene.Pt((place.X-b.middle.X)/b.half.X, (place.Y-b.middle.Y)/b.half.Y)
	if b.InStrips() {
		middle, half := b.strip(b.state.Points().Class(point))
		_, scatter := math.Modf(float64(point) * math.Phi) // which fills the strip evenly
		at = scene.Pt(middle+1.4*half*(scatter-0.5), b.level()+max(at.Y, place.Y/b.depth))
	}
	if far := max(math.Abs(at.X), math.Abs(at.Y)); far > edge && b.Kind == run.ByThree {
		at = at.Mul(edge / far)
	}
	return scene.Pt(max(-edge, min(edge, at.X)), max(-edge, min(edge, at.Y)))
}

// Of returns where in BestWindow any one point lies.
func (b *Best) Of(point int) scene.Point {
	if i, placed := slices.BinarySearch(b.Points, point); placed {
		return b.at[i]
	}
	places, _ := b.Place([]int{point}, nil) // only a Pace can stop it
	return b.stretch(point, places[0])
}

// From returns the view a share of the way here from an earlier one of the same points.
func (b *Best) From(before *Best, share float64) *Best {
	between := *b
	between.at = make([]scene.Point, len(b.at))
	for i, at := range b.at {
		between.at[i] = before.Of(b.Points[i]).Lerp(at, share)
	}
	if before.Kind == run.ByThree { // its wedges open and close with the stretch
		between.half = before.half.Unit().Lerp(b.half.Unit(), share)
	}
	return &between
}

// Sides tints each side of the boundary, and draws the boundary.
func (p Pen) Sides(v View, b *Best, radius float64) {
	t := p.Theme
	field := &scene.Field{
		Cols: 2, Rows: 2, Values: cornerDistances(v, Line{scene.Pt(0, 1), -b.level()}), Soft: 12,
		Positive: t.Classes[0].Fade(0.15), Negative: t.Classes[1].Fade(0.15), Contour: t.Ink, ContourWidth: 2.2,
	}
	switch b.Kind {
	case run.NoScores:
		return
	case run.ByThree:
		p.wedges(v, b)
		return
	case run.ByLead, run.ByWorst:
		field.Positive, field.Negative = scene.Color{}, t.Mistake.Fade(0.08)
	case run.ByValue:
		low, high := v.Corners()
		field = &scene.Field{
			Cols: 2, Rows: 2, Values: []float32{float32(high.Y), float32(high.Y), float32(low.Y), float32(low.Y)}, Soft: 1,
			Positive: t.Classes[0].Fade(0.8), Negative: t.Classes[1].Fade(0.8),
		}
	case run.ByScore:
	}
	p.Field(v.Rect, radius, field)
}

// wedges draws the regions of three classes. The boundary of two runs straight away from the third.
func (p Pen) wedges(v View, b *Best) {
	middle := v.At(scene.Point{})
	far := 2 * (v.Rect.W + v.Rect.H + middle.Sub(v.Rect.Center()).Len())
	toward := func(way scene.Point) scene.Point {
		shape := b.half.Mul(1 / max(b.half.X, b.half.Y))
		return middle.Add(scene.Pt(way.X/shape.X*v.Scale.X, -way.Y/shape.Y*v.Scale.Y).Unit().Mul(far))
	}
	var ends [3]scene.Point
	for k, way := range run.ClassWays {
		ends[k] = toward(scene.Point(way).Mul(-1))
	}
	for k := range ends {
		from, to := ends[(k+1)%3], ends[(k+2)%3]
		outward := from.Sub(middle).Add(to.Sub(middle)).Unit().Mul(far)
		p.Polygon([]scene.Point{middle, from, middle.Add(outward), to}, p.Theme.Classes[k].Fade(0.15))
	}
	for _, end := range ends {
		p.Line(middle, end, p.Theme.Ink, 2.2)
	}
}

// Margin draws the band in which the score is between −1 and 1, and a diamond on each support vector.
func (p *Plane) Margin(svm *sim.SVM) {
	if p.Best.Kind != run.ByScore {
		return
	}
	r, edge := p.View.Rect, 1/p.Best.half.Y
	top, bottom := p.View.At(scene.Pt(0, edge)).Y, p.View.At(scene.Pt(0, -edge)).Y
	p.Fill(r.Intersect(scene.R(r.X, top, r.W, bottom-top)), 0, p.Theme.Good.Fade(0.1))
	for _, side := range []float64{-1, 1} {
		p.Rule(p.View, Line{scene.Pt(0, 1), side * edge}, p.Theme.Good.Fade(0.7), 1, 5)
	}
	p.supportVectors(svm)
}

// Drops draws the way from each mistake straight to the line of a Best.
func (p *Plane) Drops(wrong []bool) {
	drawn, level := 0, p.View.At(scene.Point{}).Y
	for _, point := range p.Best.Points {
		if p.Best.Kind == run.ByScore && wrong != nil && wrong[point] && !p.State.Held(point) && drawn < mostMarks {
			at := p.Place(point)
			p.Line(at, scene.Pt(at.X, level), p.Theme.Mistake, 1.4)
			drawn++
		}
	}
}

// nameStrips writes each class under its strip.
func (p *Plane) nameStrips() {
	r, font := p.View.Rect, scene.Strong
	for class, name := range p.State.Points().Classes {
		middle, half := p.Best.strip(class)
		left, right := p.View.At(scene.Pt(middle-half, 0)).X, p.View.At(scene.Pt(middle+half, 0)).X
		box := scene.R(left, r.Bottom()-font.LineHeight()-4, right-left, font.LineHeight())
		p.Labels.Reserve(p.Text(box, font.Shorten(name, box.W-4), font, p.Theme.Muted, scene.Center))
	}
}

// axisNames says what the view's two directions are.
func (b *Best) axisNames(p Pen) (across, up string) {
	across = "best.across"
	switch b.Kind {
	case run.NoScores:
		return "", ""
	case run.ByThree:
		up = "best.up.three"
	case run.ByLead:
		up = "best.up.lead"
	case run.ByWorst:
		up = "best.up.worst"
	case run.ByValue:
		across, up = "best.across.any", "best.up.value"
	case run.ByScore:
		up = "best.up.score"
	}
	if b.state.Settings().Model().Linear {
		up = "best.up.w"
	}
	if b.InHidden {
		across = "best.across.hidden"
	}
	if b.Kind == run.ByThree || b.InStrips() {
		return "", p.T(up)
	}
	return p.T(across), p.T(up)
}
