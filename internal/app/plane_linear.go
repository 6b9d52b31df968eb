package app

import (
	"cmp"
	"slices"

	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// linearFigures holds what the figures of the Perceptron screen have worked out.
type linearFigures struct {
	separation   lazy[*dataset.Set, *sim.Separation]
	novikoff     lazy[*dataset.Set, *sim.Novikoff]
	softMargin   lazy[costKey, *sim.SVM]
	logistic     lazy[costKey, *sim.Plane]
	fan          lazy[*dataset.Set, []sim.Ending]
	hulls        lazy[hullsKey, plot.Hulls]
	raw          lazy[*dataset.Set, sim.Data]
	tally        lazy[*run.State, sim.Fit]
	landscape    lazy[landscapeKey, plot.Landscape]
	weightWindow plot.Window
}

type costKey struct {
	points *dataset.Set
	c      float64
}

type hullsKey struct {
	points *dataset.Set
	axes   plot.Axes
}

// separation returns the proof that the points are separable or not, or nil until it is known.
func (a *App) separation() *sim.Separation {
	proof, _ := a.linear.separation.get(a, a.run.Points(), a.run.Separation)
	return proof
}

func (a *App) novikoff() *sim.Novikoff {
	bound, _ := a.linear.novikoff.get(a, a.run.Points(), a.run.Novikoff)
	return bound
}

// comparedSVM returns the SVM for these points: the soft one for the setting "c" if that is given,
// and otherwise the hard one. It is nil where there is none, and until it is known.
func (a *App) comparedSVM() *sim.SVM {
	if settings := a.run.Settings(); settings.Given("c") {
		c := settings.Float("c")
		svm, _ := a.linear.softMargin.get(a, costKey{a.run.Points(), c}, func(pace sim.Pace) (*sim.SVM, error) { return a.run.SoftMargin(c, pace) })
		return svm
	}
	if proof := a.separation(); proof != nil && proof.Separable {
		return &proof.SVM
	}
	return nil
}

// comparedLogistic returns the optimum of logistic regression. Without some penalty it would have
// none on separable points, so C is 1 unless it is given.
func (a *App) comparedLogistic() *sim.Plane {
	c, s := 1.0, a.run.State
	if settings := s.Settings(); settings.Given("c") {
		c = settings.Float("c")
	}
	plane, _ := a.linear.logistic.get(a, costKey{s.Points(), c}, func(pace sim.Pace) (*sim.Plane, error) { return s.Logistic(c, pace) })
	return plane
}

func (a *App) drawUnderPoints(figure *plot.Plane, wrong []bool) {
	s, t, model := figure.State, figure.Theme, figure.State.Settings().Model().Name
	if a.shows("hulls") || a.provedStuck() && s.Points().Dim() <= 2 {
		hulls, _ := a.linear.hulls.get(a, hullsKey{s.Points(), figure.Axes}, func(pace sim.Pace) (plot.Hulls, error) {
			return plot.FindHulls(s.TwoClasses(), figure.Axes, pace)
		})
		figure.Hulls(hulls)
	}
	if a.shows("fan") {
		fan, _ := a.linear.fan.get(a, s.Points(), s.Fan)
		figure.Fan(fan)
	}
	if model == run.SVM && s.SVM() != nil {
		figure.Band(s.SVM(), "")
	} else if a.shows(run.SVM) {
		if svm := a.comparedSVM(); svm != nil {
			figure.Band(svm, a.t("plot.svm"))
		}
	}
	if a.shows(run.Logistic) {
		if plane := a.comparedLogistic(); plane != nil {
			figure.Hyperplane(s.InFileUnits(*plane), a.t("plot.logistic"), t.Classes[3], 2, 10)
		}
	}
	plane, linear := s.Plane()
	if !linear {
		return
	}
	if current, _ := s.CurrentPlane(); model == run.Pocket || model == run.Averaged {
		figure.Keys = append(figure.Keys, plot.Stroke(a.t("plot.answer."+model), t.Ink, 0))
		figure.Hyperplane(current, a.t("plot.current"), t.Accent.Fade(0.75), 1.4, 0)
	}
	if before, _, ok := a.lastMove(); ok && a.shows("previous") && s == a.run.State {
		figure.Hyperplane(before, "", t.Muted, 1.3, 5)
	}
	if a.shows("distances") && !a.racing() {
		figure.Distances(plane, wrong)
	}
}

// provedStuck reports whether a line is being asked to do what none can.
func (a *App) provedStuck() bool {
	proof := a.separation()
	return proof != nil && !proof.Separable && a.needsSeparable() && !a.hides("verdict")
}

// needsSeparable reports whether the model has no answer for points that no line separates.
func (a *App) needsSeparable() bool {
	settings := a.run.Settings()
	return settings.Model().Name == run.Perceptron || settings.Model().Name == run.Dual || settings.Model().Name == run.SVM && !settings.Given("c")
}

// lastMove returns the plane before and after the last update, in the file's units, as long as
// that update is what put the plane where it is and the eye has time for it.
func (a *App) lastMove() (before, after sim.Plane, ok bool) {
	u, made := a.run.LastUpdate()
	setByHand := slices.ContainsFunc(a.editsHere(), func(e run.Edit) bool { return e.Kind == run.SetsLine })
	if !made || u.After.W == nil || setByHand || a.racing() {
		return before, after, false
	}
	return a.run.InFileUnits(u.Before), a.run.InFileUnits(u.After), true
}

func (a *App) drawOverPoints(figure *plot.Plane) {
	s := figure.State
	if a.shows("weights") && s.Points().Len() > 0 {
		a.drawWeight(figure)
	}
	if proof := a.separation(); a.provedStuck() && len(proof.Witness.X) == s.Points().Dim() {
		figure.Witness(proof.Witness)
	}
	if s.Settings().Model().DualForm && !a.racing() {
		figure.Alphas(s.Alpha(), largest(s.Alpha(), 14))
	}
}

// largest returns the indices of the n largest positive values, largest first.
func largest(values []float64, n int) []int {
	var indices []int
	for i, value := range values {
		if value > 0 {
			indices = append(indices, i)
		}
	}
	slices.SortStableFunc(indices, func(i, j int) int { return cmp.Compare(values[j], values[i]) })
	return indices[:min(n, len(indices))]
}

func (a *App) drawWeight(figure *plot.Plane) {
	p := &a.plane
	plane, linear := figure.State.CurrentPlane()
	if !linear {
		return
	}
	if line, ok := p.regions.Line(); !figure.View.Square {
		if ok {
			figure.Side(line)
		}
		return
	}
	if p.weightAim = figure.Axes.Of(plane.W); !p.regions.Moving() && !a.playback.animating {
		p.weight = p.weightAim
	}
	before, after, moved := a.lastMove()
	moved = moved && a.shows("previous") && a.run.Verdict() != run.Converged
	from, to := figure.Axes.Of(before.W), figure.Axes.Of(after.W)
	switch {
	case p.grab.kind == grabsWeight: // the scale holds still under the hand
	case moved:
		p.arrows = plot.NewArrows(figure.View, from, to)
	default:
		p.arrows = plot.NewArrows(figure.View, p.weight)
	}
	p.hasHandle = a.lineIsEditable() && !a.hides("editing")
	name := "w"
	if model := a.run.Settings().Model().Name; model == run.Pocket || model == run.Averaged {
		name = a.t("plot.current-w")
	}
	figure.Weight(p.arrows, p.weight, name, p.hasHandle && !a.playback.playing)
	if phase, through := a.phase(); moved && phase == phases-1 {
		step := "η y x"
		if a.run.Settings().Model().Name == run.Logistic {
			step = "η g y x"
		}
		figure.Addition(p.arrows, from, to, step, min(1, through*4))
	}
}
