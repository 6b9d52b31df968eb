package app_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// dragOnFigure makes a whole stroke on a picture, which separate presses and moves seldom add up to.
// It starts on one of the picture's marks if there are any, and is a tap at times.
func (m *monkey) dragOnFigure() {
	surfaces := slices.DeleteFunc(slices.Clone(m.View().Live()), func(c scene.Control) bool { return c.Role != scene.RoleSurface })
	if len(surfaces) == 0 {
		return
	}
	surface := pick(m, surfaces...)
	r := surface.Bounds
	within := func() scene.Point { return scene.Pt(r.X+m.Float64()*r.W, r.Y+m.Float64()*r.H) }
	starts := []scene.Point{within()}
	for _, item := range m.View().Items {
		if item.Kind == scene.KindMarkers && len(item.Points) > 0 && r.Contains(item.Points[0]) {
			starts = append(starts, item.Points[0])
		}
	}
	at := pick(m, starts...)
	send := func(kind ui.EventKind) {
		m.note("event %d on %s at %.0f", kind, surface.ID, at)
		m.Handle(ui.Event{Kind: kind, Time: m.Clock, Pos: at.Mul(m.UI.Zoom), Touch: m.UI.Env.Touch})
		m.checkFrame()
	}
	send(ui.EventDown)
	for range m.IntN(4) {
		at = within()
		send(ui.EventMove)
	}
	send(ui.EventUp)
}

// checkLectureFigures holds the curve, the landscape and the proof to the moment.
func (w *watcher) checkLectureFigures() {
	m := w.moment
	if w.control("curve") != nil {
		w.checkCurve()
	}
	if c := w.control("landscape"); c != nil {
		for _, text := range w.Written() {
			for _, shown := range find(w.message("landscape.run"), text) {
				w.expectNumber("landscape's loss", shown["loss"], exactly(m.Metrics().Train.Loss), 3)
			}
		}
	}
	if w.control("proof.chart") != nil {
		for _, shown := range find("‖w‖ = {length} ≤ {ceiling:any}", w.labels...) {
			plane := m.Learner().Current()
			w.expectNumber("proof's length", shown["length"], exactly(math.Hypot(plane.Norm(), plane.B)), 4)
		}
	}
}

// checkCurve compares the network's line with its answers, wherever the line is in view.
func (w *watcher) checkCurve() {
	for _, item := range w.scene.Items {
		if item.Kind != scene.KindPath || item.Stroke != w.Theme().Ink || item.Width != 2.6 || item.Clip != w.control("curve").Bounds {
			continue
		}
		view := w.Figures.Window(w.moment).In(item.Clip)
		for _, at := range item.Points {
			if x := view.Data(at).X; view.Rect.Contains(at) && !w.moment.Network().Activation.IsStep() {
				want := view.At(scene.Pt(x, w.moment.Predict([]float64{x}).Outputs[w.Figures.Output]))
				w.expect("curve", math.Abs(at.Y-want.Y) < 0.5, "the line passes %v, and the network says %v", at, want)
			}
		}
	}
}

func TestMonkeysDragsReachTheLectureFigures(t *testing.T) {
	edited := func(kind run.EditKind) func(*monkey) bool {
		return func(m *monkey) bool {
			return slices.ContainsFunc(m.Moment().Script().Edits(), func(e run.Edit) bool { return e.Kind == kind })
		}
	}
	given := func(name string) func(*monkey) bool {
		return func(m *monkey) bool { return m.Moment().View.Given(name) }
	}
	const bowl = "data=textbook&model=adaline&step=3&figure=landscape"
	for link, reached := range map[string]func(*monkey) bool{
		"data=sine&hidden=5&step=40":            edited(run.SetsBias),
		"data=sine&hidden=5&norm=batch&step=40": edited(run.SetsBeta),
		"data=sine&hidden=none":                 func(m *monkey) bool { return m.Moment().DataName() == "" },
		"data=textbook&step=7&figure=proof":     func(m *monkey) bool { return m.Moment().Step() < 7 },
		bowl:                                    given("race"),
		bowl + "&surface=true":                  given("turn"),
	} {
		m := &monkey{Rand: rand.New(rand.NewPCG(1, 0)), watcher: watch(apptest.Start(t, link+"&embed=true"))}
		for drags := 0; !reached(m); drags++ {
			if drags == 30 {
				t.Fatalf("%s: no drag has acted: %q", link, m.log)
			}
			m.dragOnFigure()
			m.FinishWork()
		}
	}
}
