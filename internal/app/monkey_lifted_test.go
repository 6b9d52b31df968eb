package app_test

import (
	"slices"

	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
)

// checkLifted holds the lifted figure to the moment. Which dot is which point cannot be seen, so it counts.
func (w *watcher) checkLifted() {
	c, m := w.control("lifted"), w.moment
	if c == nil || c.Visible().Empty() {
		return
	}
	for _, v := range find(w.message("lifted.image", "x", "y", "z")+"{rest:any}", c.Label) {
		w.expectCount("lifted points", v["count"], m.Points().Len())
		w.expectNumber("lifted mistakes", v["wrong"], w.now.train.mistakeCount(), 0)
	}
	sampled := len(w.read("lifted.some", "text")) > 0 || m.Playing && m.Points().Len() > 60
	if !w.Work.Idle() || sampled || c.Visible() != c.Bounds || min(c.Bounds.W, c.Bounds.H) < 100 {
		return
	}
	var shown, sure, possible int
	for point := range m.Points().Len() {
		if !m.Held(point) || m.Network() == nil || m.Shows("test") {
			shown++
			sure += count(w.now.wrong[point] && !w.now.doubtful[point])
			possible += count(w.now.wrong[point] || w.now.doubtful[point])
		}
	}
	p := w.pictureIn(c, plot.View{}, plot.Axes{})
	dots, plane := w.liftedDots(c), p.areas[w.Theme().Card.Mix(w.Theme().Muted, 0.3).Fade(0.42)]
	w.expect("lifted points", len(dots) == shown, "%d of %d are drawn", len(dots), shown)
	if len(p.rings) > 0 || plane != nil && possible <= 600 && (m.Network() == nil || m.Step() > 0) {
		w.expect("lifted rings", sure <= len(p.rings) && len(p.rings) <= possible, "%d are ringed, and %d to %d are mistakes", len(p.rings), sure, possible)
	}
	if plane != nil && (!m.Model().EachClass() || len(m.Points().Classes) == 2) {
		w.checkLiftedSides(dots, sure)
	}
}

// liftedDot is a point of the lifted figure.
type liftedDot struct {
	positive, behindPlane bool
}

func (w *watcher) liftedDots(c *scene.Control) (dots []liftedDot) {
	theme, behind := w.Theme(), true
	for _, item := range w.scene.Items {
		switch {
		case item.Clip != c.Visible():
		case item.Kind == scene.KindPolygon && item.Fill != theme.Well.Fade(0.7): // which is the floor
			behind = false
		case item.Kind == scene.KindText: // the legend comes after the names of the axes
			return dots
		case item.Kind == scene.KindMarkers && item.Fill.A == 255:
			dot := liftedDot{item.Fill == theme.Classes[0] || item.Stroke == theme.Classes[0], behind}
			dots = append(dots, slices.Repeat([]liftedDot{dot}, len(item.Points))...)
		}
	}
	return dots
}

// checkLiftedSides expects as many points on the other class's side of the plane as there are mistakes.
// Either side may face the eye.
func (w *watcher) checkLiftedSides(dots []liftedDot, mistakes int) {
	m, strays, onPlane := w.moment, 0, 0
	for _, dot := range dots {
		strays += count(dot.positive == dot.behindPlane)
	}
	for point := range m.Points().Len() {
		score := w.now.scores(m.Points().Row(point), pictureRounding)[0]
		onPlane += count(!score.positive() && !score.negative())
	}
	fits := func(n int) bool { return mistakes-onPlane <= n && n <= mistakes+onPlane }
	edgeOn := m.View.Float("tilt") == 0 || m.View.Float("turn") == 0
	w.expect("lifted plane", edgeOn || fits(strays) || fits(len(dots)-strays), "%d of %d points stray, and %d are mistakes", strays, len(dots), mistakes)
}
