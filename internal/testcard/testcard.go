// Package testcard holds the scenes on which the back ends are compared and timed.
//
// The CPU's picture of them is checked against known areas and centres, against the real window under
// Xvfb at 1×, 1.25× and 2×, and against Chromium's drawing of the SVG.
package testcard

import (
	"fmt"
	"math"
	"math/rand/v2"

	"perceptronlab/render/scene"
)

var theme = &scene.Light

// Sampled returns the regions of fn, over −1 to 1 each way, on an n × n grid.
func Sampled(n int, fn func(x, y float64) float64) *scene.Field {
	f := &scene.Field{
		Cols: n, Rows: n, Soft: 0.3, Contour: theme.Ink, ContourWidth: 2.5,
		Positive: theme.Classes[0].Fade(0.3), Negative: theme.Classes[1].Fade(0.3),
	}
	for i := range n * n {
		f.Values = append(f.Values, float32(fn(2*float64(i%n)/float64(n-1)-1, 2*float64(i/n)/float64(n-1)-1)))
	}
	return f
}

// Everything returns a scene of 640 × 480 with each kind of item in its awkward forms.
func Everything() *scene.Scene {
	var c scene.Canvas
	c.Reset(640, 480, theme)
	c.Box(scene.R(8, 8, 624, 464), 12, theme.Card, theme.Border, 1)
	fields(&c)
	strokes(&c)
	pictures(&c)
	for class := range scene.ClassMarkers {
		c.ClassPoints([]scene.Point{{X: 36 + 30*float64(class), Y: 270}, {X: 42.3 + 30*float64(class), Y: 275.6}}, class, 9)
		c.ClassPoints([]scene.Point{{X: 36 + 30*float64(class), Y: 296}}, class, 2)
	}
	c.Circle(scene.Pt(350, 275), 14, scene.Color{}, theme.Mistake, 1.5)
	c.Box(scene.R(380, 260, 70, 32), 16, theme.AccentWash, theme.Accent, 2)
	c.Box(scene.R(460, 260, 50, 32), 0, scene.Color{}, theme.Ink, 3)
	c.Polygon([]scene.Point{{X: 530, Y: 255}, {X: 600, Y: 262}, {X: 618, Y: 290}, {X: 545, Y: 303}}, theme.Good.Fade(0.4))
	for i, font := range []scene.Font{{Size: 13}, {Size: 14, Bold: true}, {Size: 14, Mono: true}, {Size: 22}} {
		text := "w ← w + η yᵢ xᵢ = (2.5, −0.3)  ‖w‖ ŷ x̂ ∂L/∂wᵀ ✓ 感知机，收敛。"
		c.Text(scene.R(20, 320+26*float64(i), 900, 24), text, font, theme.Ink, scene.Left)
	}
	c.Within(scene.R(20, 430, 200, 26), func() {
		c.Fill(scene.R(10, 420, 230, 60), 30, theme.Well)
		c.Text(scene.R(14, 438, 900, 30), "Cut off at each edge", scene.Font{Size: 24}, theme.Accent, scene.Left)
		c.Line(scene.Pt(-1e7+100, -1e7+440), scene.Pt(1e7+100, 1e7+440), theme.Mistake, 3)
	})
	return &c.Scene
}

func fields(c *scene.Canvas) {
	hard := Sampled(2, func(x, y float64) float64 { return x * y })
	hard.Soft = 0
	hard.Contour = scene.Color{}
	hard.Values[0] = 0.5
	for i, f := range []*scene.Field{
		Sampled(2, func(x, y float64) float64 { return x + 0.3*y - 0.2 }),
		Sampled(48, func(x, y float64) float64 { return math.Sin(4*x) + math.Cos(5*y) + 0.3 }),
		Sampled(24, func(x, y float64) float64 { return math.Exp(-40 * (x*x + y*y)) }), // falls steeply, but never to 0
		hard,
	} {
		c.Field(scene.R(20+152*float64(i), 20, 144, 130), 12, f)
	}
}

// pictures has pixels that are large, not square, and in a single row.
func pictures(c *scene.Canvas) {
	values := make([]float64, 24)
	for i := range values {
		values[i] = math.Sin(float64(i * i))
	}
	for i, cols := range []int{6, 3, 24} {
		c.Pixels(scene.R(240+128*float64(i), 424, 120, 40), 6, cols, values, 0.8, theme.Classes[0], theme.Classes[1])
	}
}

func strokes(c *scene.Canvas) {
	var wave []scene.Point
	for x := 0.0; x < 200; x += 5 {
		wave = append(wave, scene.Pt(20+x, 200+30*math.Sin(x/15)))
	}
	c.Path(wave, theme.Accent.Fade(0.5), 6, 0)
	c.Path([]scene.Point{{X: 235, Y: 235}, {X: 250, Y: 165}, {X: 265, Y: 230}, {X: 310, Y: 175}}, theme.Muted, 2, 6)
	for i, width := range []float64{0.4, 1, 1.5, 3, 7} {
		c.Line(scene.Pt(325+16*float64(i), 165), scene.Pt(345+16*float64(i), 235), theme.Ink, width)
	}
	c.Line(scene.Pt(430, 170.5), scene.Pt(500, 170.5), theme.Ink, 1)
	c.Arrow(scene.Pt(440, 230), scene.Pt(520, 185), theme.Ink, 2.5, 0)
	c.Arrow(scene.Pt(610, 230), scene.Pt(540, 170), theme.Muted, 1.5, 5)
}

// Load says how much a crowded scene holds.
type Load struct{ Labels, Fields, Edges, Markers int }

// Crowded returns a scene of 1440 × 900 like the app's, with one large field and the given load.
func Crowded(load Load) *scene.Scene {
	var c scene.Canvas
	c.Reset(1440, 900, theme)
	random, plot := rand.New(rand.NewPCG(1, 2)), scene.R(660, 60, 770, 770)
	within := func(r scene.Rect) scene.Point { return scene.Pt(r.X+r.W*random.Float64(), r.Y+r.H*random.Float64()) }
	c.Box(scene.R(10, 60, 640, 770), 10, theme.Card, theme.Border, 1)
	c.Box(plot, 10, theme.Card, theme.Border, 1)
	c.Field(plot, 10, Sampled(128, func(x, y float64) float64 { return math.Sin(9*math.Hypot(x, y) + math.Atan2(y, x)) }))
	for i := range load.Edges {
		from := within(scene.R(20, 70, 520, 750))
		c.Line(from, scene.Pt(from.X+90, 70+750*random.Float64()), theme.Classes[i%2].Fade(0.4), 0.5+random.Float64())
	}
	for i := range load.Fields {
		r := scene.R(20+float64(i%10)*62, 70+float64(i/10)*37, 32, 32)
		heat := Sampled(16, func(x, y float64) float64 { return math.Tanh(x*float64(i%7-3) + y) })
		heat.Contour = scene.Color{}
		c.Box(r, 4, theme.Card, theme.Outline, 1)
		c.Field(r, 4, heat)
	}
	points := make([]scene.Point, load.Markers/2)
	for class := range 2 {
		for i := range points {
			points[i] = within(plot)
		}
		c.Within(plot, func() { c.ClassPoints(points, class, max(2, 6-float64(load.Markers)/1000)) })
	}
	for i := range load.Labels {
		r := scene.R(20+float64(i%4)*155, 70+float64(i/4)*30, 150, 26)
		c.Box(r, 6, theme.Card, theme.Outline, 1)
		c.Text(r, fmt.Sprint("Learning rate ", i), scene.Font{Size: 14}, theme.Ink, scene.Left)
	}
	return &c.Scene
}
