package plot_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
)

func near(a, b scene.Point, within float64) bool { return a.Sub(b).Len() <= within }

func randomPoint(random *rand.Rand, spread float64) scene.Point {
	return scene.Pt(random.NormFloat64(), random.NormFloat64()).Mul(spread)
}

func randomView(random *rand.Rand, square bool) plot.View {
	window := plot.Window{Center: randomPoint(random, 3), Half: scene.Pt(1+9*random.Float64(), 1+9*random.Float64()), Square: square}
	return window.In(scene.R(30, 50, 200+400*random.Float64(), 200+400*random.Float64()))
}

func TestViewPutsRightToTheRightAndUpAbove(t *testing.T) {
	view := plot.Window{Center: scene.Pt(1, 2), Half: scene.Pt(2, 10)}.In(scene.R(10, 20, 400, 200))
	for _, c := range []struct{ data, drawn scene.Point }{
		{scene.Pt(1, 2), scene.Pt(210, 120)},
		{scene.Pt(3, 12), scene.Pt(410, 20)},
		{scene.Pt(-1, -8), scene.Pt(10, 220)},
	} {
		if got := view.At(c.data); got != c.drawn {
			t.Errorf("%v is drawn at %v, want %v", c.data, got, c.drawn)
		}
	}
}

func TestDataUndoesAt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for i := range 200 {
		view, p := randomView(random, i%2 == 0), randomPoint(random, 10)
		if got := view.Data(view.At(p)); !near(got, p, 1e-9) {
			t.Fatalf("in %+v, %v comes back as %v", view, p, got)
		}
	}
}

func TestZoomHoldsThePivotStill(t *testing.T) {
	window, r := plot.Window{Center: scene.Pt(1, 2), Half: scene.Pt(3, 4), Square: true}, scene.R(10, 20, 400, 200)
	view, pivot, shift := window.In(r), scene.Pt(70, 190), scene.Pt(12, -5)
	zoomed := window.Moved(view, pivot, 2.5, scene.Point{}).In(r)
	if got := zoomed.At(view.Data(pivot)); !near(got, pivot, 1e-9) || math.Abs(zoomed.Scale.X/view.Scale.X-2.5) > 1e-9 {
		t.Errorf("the pivot %v went to %v, and the scale from %v to %v", pivot, got, view.Scale, zoomed.Scale)
	}
	panned := window.Moved(view, pivot, 1, shift).In(r)
	if got := panned.At(view.Data(pivot)); !near(got, pivot.Add(shift), 1e-9) {
		t.Errorf("a pan by %v took %v to %v", shift, pivot, got)
	}
}

func TestLineOnScreenKeepsItsPointsAndSides(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 200 {
		view, w := randomView(random, i%2 == 0), randomPoint(random, 2)
		through := view.Center.Add(randomPoint(random, 0.2))
		screen := view.OnScreen(plot.Line{W: w, B: -w.Dot(through)})
		a, b, visible := view.Ends(screen)
		if !visible {
			t.Fatalf("a line through %v is not visible in %+v", through, view)
		}
		for _, end := range []scene.Point{a, b} {
			if score := w.Dot(view.Data(end).Sub(through)); math.Abs(score) > 1e-9 || view.Rect.Inset(1, 1).Contains(end) {
				t.Fatalf("the line ends at %v in %v, where its score is %v", end, view.Rect, score)
			}
		}
		if ahead := view.At(through.Add(w)).Sub(view.Rect.Center()); screen.Score(ahead) <= 0 {
			t.Fatalf("w = %v points into the negative side of %+v", w, screen)
		}
	}
}

func TestWeightIsDrawnAlongW(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 3))
	var canvas scene.Canvas
	for range 200 {
		view, w := randomView(random, true), randomPoint(random, math.Pow10(random.IntN(9)-4))
		canvas.Reset(700, 700, &scene.Light)
		figure := plot.Plane{Pen: plot.Pen{Canvas: &canvas, Lang: locale.English}, View: view}
		figure.Weight(plot.NewArrows(view, w), w, "w", false)

		shaft, head := canvas.Items[0].Points, canvas.Items[1].Points
		tail, tip := shaft[0], head[0]
		if way, want := tip.Sub(tail).Unit(), scene.Pt(w.X, -w.Y).Unit(); !near(way, want, 1e-6) {
			t.Fatalf("w = %v is drawn towards %v, want %v", w, way, want)
		}
	}
}

func TestDraggingTheTipGivesW(t *testing.T) {
	view := plot.Window{Half: scene.Pt(5, 5), Square: true}.In(scene.R(0, 0, 400, 400))
	for _, w := range []scene.Point{{X: 3, Y: -1.5}, {X: -200, Y: 300}, {X: 0.002, Y: 0.001}} {
		arrows := plot.NewArrows(view, w)
		tip := arrows.Tip(w)
		if got := arrows.Vector(tip); got != w || !view.Rect.Contains(tip) {
			t.Errorf("w = %v ends at %v, which reads as %v", w, tip, got)
		}
	}
}
