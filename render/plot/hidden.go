package plot

import (
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Hidden is a grid over the plane and the points, both as they are and as a hidden layer sees them.
type Hidden struct {
	Space sim.HiddenSpace

	points       *dataset.Set
	names        Names
	output       int
	lines        int           // of the grid, in each direction
	shown        []int         // the points, which follow the grid in input and bent
	input, bent  []scene.Point // in the data's units, and in the layer's
	around, from Window        // on bent, and on input
}

const meshSamples = 25 // along each line of the grid

// SampleHidden sends a grid and up to a few hundred training points through to a hidden layer.
// The only error is sim.ErrStopped.
func SampleHidden(s *run.State, axes Axes, layer, output int, pace sim.Pace) (*Hidden, error) {
	const mostPoints = 400
	net, points, rows := s.Network(), s.Points(), s.Rows()
	h := &Hidden{Space: net.HiddenSpace(s.Train(), layer, output), points: points, names: NamesOf(s), output: output, lines: 9}
	h.Space.HasLine = HasOutputLine(s, layer)
	count := min(len(rows), mostPoints)
	for k := range count {
		h.shown = append(h.shown, rows[k*len(rows)/count])
	}
	total := 2*h.lines*meshSamples + count
	h.input, h.bent = make([]scene.Point, 0, total), make([]scene.Point, 0, total)
	data := sim.Data{Dim: net.Inputs(), X: make([]float64, 0, total*net.Inputs())}
	add := func(x []float64) {
		h.input, data.X = append(h.input, axes.Of(x)), s.Inputs().Append(data.X, x)
	}
	low, high := h.extent(axes)
	for line := range h.lines {
		for _, across := range []bool{true, false} {
			for sample := range meshSamples {
				u, v := float64(sample)/(meshSamples-1), float64(line)/float64(h.lines-1)
				if !across {
					u, v = v, u
				}
				add(axes.Put(s.Means(), scene.Pt(low.X+u*(high.X-low.X), low.Y+v*(high.Y-low.Y))))
			}
		}
	}
	for _, point := range h.shown {
		add(points.Row(point))
	}
	uv, err := net.Place(make([]float64, 0, 2*len(h.input)), h.Space, data, pace)
	for i := 0; i < len(uv); i += 2 {
		h.bent = append(h.bent, h.upright(finite(uv[i]), finite(uv[i+1])))
	}
	framed := h.bent
	if count > 8 { // the grid's corners can be flung far from any point
		framed = framed[max(0, len(framed)-count):]
	}
	h.from, h.around = Enclose(low, high), Enclose(scene.Extent(framed))
	h.around.Square = h.around.Square && h.Space.Exact
	if h.Space.Exact {
		h.around.Half = h.around.Half.Mul(1.2) // room for the scales
	}
	return h, err
}

// HasOutputLine reports whether a hidden layer's space has a straight line that means something.
func HasOutputLine(s *run.State, layer int) bool {
	net := s.Network()
	return layer == net.Layers()-2 && (!s.Points().Regression() || net.Loss == sim.SquaredLinear)
}

func finite(x float64) float64 {
	if !(math.Abs(x) < 1e100) {
		return 0
	}
	return x
}

// extent returns the corners of the grid: those of the points, unless they have none apart.
func (h *Hidden) extent(axes Axes) (low, high scene.Point) {
	places := make([]scene.Point, 0, len(h.shown))
	for _, point := range h.shown {
		places = append(places, axes.OfRow(h.points.Data(), point))
	}
	low, high = scene.Extent(places)
	if low.X == high.X {
		low.X, high.X = low.X-1, high.X+1
	}
	if low.Y == high.Y {
		low.Y, high.Y = low.Y-1, high.Y+1
	}
	return low, high
}

// upright turns a projection so that the output grows upwards.
func (h *Hidden) upright(u, v float64) scene.Point {
	if h.Space.Exact {
		return scene.Pt(u, v)
	}
	return scene.Pt(v, u)
}

// Hidden draws the grid and the points in r, a share bend of the way from the plane to the layer's view.
func (p Pen) Hidden(r scene.Rect, h *Hidden, bend float64) {
	flat, view := h.from.In(r), h.around.In(r)
	place := func(i int) scene.Point { return flat.At(h.input[i]).Lerp(view.At(h.bent[i]), bend) }
	p.Within(r, func() {
		p.outputLine(view, h, math.Pow(bend, 4))
		line := make([]scene.Point, meshSamples)
		for k := range 2 * h.lines {
			for i := range line {
				line[i] = place(k*meshSamples + i)
			}
			p.Path(line, p.Theme.Outline.Fade(0.55), 1, 0)
		}
		var groups [len(scene.ClassMarkers)][]scene.Point
		look := looks(h.points, h.output)
		for k, point := range h.shown {
			groups[look(point)] = append(groups[look(point)], place(2*h.lines*meshSamples+k))
		}
		for look, at := range groups {
			p.ClassPoints(at, look, max(3, dotRadius(r, len(h.shown))))
		}
		if h.Space.Exact && bend == 1 {
			name := func(index int) string {
				if u := (Unit{h.Space.Layer + 1, index}); u.In(h.names.sizes) {
					return h.names.Unit(u)
				}
				return ""
			}
			p.Scales(view, &Labels{Within: r}, name(0), name(1))
		}
	})
	p.Box(r, 8, scene.Color{}, p.Theme.Border, 1)
}

// outputLine draws the output's regions, whose boundary is straight in the last hidden layer.
func (p Pen) outputLine(view View, h *Hidden, strength float64) {
	if !h.Space.HasLine || strength < 0.02 {
		return
	}
	line := Line{h.upright(h.Space.Line[0], h.Space.Line[1]), h.Space.Line[2]}
	field := &scene.Field{
		Cols: 2, Rows: 2, Values: cornerDistances(view, line), Soft: 14, Contour: p.Theme.Ink.Fade(strength), ContourWidth: 2,
		Positive: p.Theme.Classes[0].Fade(0.15 * strength), Negative: p.Theme.Classes[1].Fade(0.15 * strength),
	}
	if len(h.points.Classes) > 2 {
		field.Positive, field.Negative = p.Theme.Classes[h.output].Fade(0.15*strength), scene.Color{}
	}
	if line.W != (scene.Point{}) {
		p.Field(view.Rect, 8, field)
	}
}
