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
// to 1 both ways, with the boundary through the middle. It never changes.
type Best struct {
	*run.Projection
	Points []int // that it has placed, in order

	state        *run.State
	at           []scene.Point
	middle, half scene.Point // of the projection
}

// SampleBest fits the view to some of the points, and places those. The only error is sim.ErrStopped.
func SampleBest(s *run.State, spread run.Spread, output int, some []int, pace sim.Pace) (*Best, error) {
	projection, err := s.Projection(spread, output, some, pace)
	if err != nil {
		return nil, err
	}
	places, err := projection.Place(some, pace)
	b := &Best{Projection: projection, Points: some, state: s}
	for _, place := range places {
		b.at = append(b.at, scene.Point(place))
	}
	b.fit(output)
	for i, place := range places {
		b.at[i] = b.stretch(place)
	}
	return b, err
}

func (b *Best) fit(output int) {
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
		b.middle.Y, b.half.Y = TargetRange(b.state.Points(), output)
	}
	const least = 1e-300
	if b.Kind == run.ByThree { // or a wedge would close up
		b.half = scene.Pt(max(b.half.X, b.half.Y/20), max(b.half.Y, b.half.X/20))
	}
	b.half = scene.Pt(max(b.half.X, 1e-9*math.Abs(b.middle.X), least), max(b.half.Y, 1e-9*math.Abs(b.middle.Y), least))
}

// stretch brings a point that was not fitted to, and lies beyond the rest, in to the edge on its own side.
func (b *Best) stretch(place sim.Point) scene.Point {
	const edge = 1.08
	at := scene.Pt((place.X-b.middle.X)/b.half.X, (place.Y-b.middle.Y)/b.half.Y)
	if math.Abs(at.X) <= edge && math.Abs(at.Y) <= edge {
		return at
	}
	if b.Kind == run.ByThree {
		at = at.Mul(edge / max(math.Abs(at.X), math.Abs(at.Y)))
	}
	return scene.Pt(max(-edge, min(edge, at.X)), max(-edge, min(edge, at.Y)))
}

// Whole returns the same view with every point in it. The only error is sim.ErrStopped.
func (b *Best) Whole(pace sim.Pace) (*Best, error) {
	whole := *b
	whole.Points = b.state.SomePoints(math.MaxInt)
	places, err := b.Place(whole.Points, pace)
	whole.at = make([]scene.Point, len(places))
	for i, place := range places {
		whole.at[i] = b.stretch(place)
	}
	return &whole, err
}

// Of returns where in BestWindow any one point lies.
func (b *Best) Of(point int) scene.Point {
	if i, placed := slices.BinarySearch(b.Points, point); placed {
		return b.at[i]
	}
	places, _ := b.Place([]int{point}, nil) // only a Pace can stop it
	return b.stretch(places[0])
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
		Cols: 2, Rows: 2, Values: cornerDistances(v, Line{W: scene.Pt(0, 1)}), Soft: 12,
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

// axisNames says what the view's two directions are.
func (b *Best) axisNames(p Pen) (across, up string) {
	across = "best.across"
	switch b.Kind {
	case run.NoScores:
		return "", ""
	case run.ByThree:
		up = "best.up.three"
	case run.ByLead:
		across, up = "best.across.any", "best.up.lead"
	case run.ByWorst:
		across, up = "best.across.any", "best.up.worst"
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
	if b.Kind == run.ByThree {
		return "", p.T(up)
	}
	return p.T(across), p.T(up)
}
