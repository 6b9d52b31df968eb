package figure

import (
	"cmp"
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

type hullsKey struct {
	data run.DataID
	axes plot.Axes
}

func (p *Plot) drawUnderPoints(plane *plot.Plane, m lab.Moment, wrong []bool) {
	if m.Settings().Curved() { // the rest are straight lines
		if m.SVM() != nil {
			plane.Band(m.SVM(), "")
		}
		return
	}
	t := plane.Theme
	if m.Shows("hulls") || p.provedStuck(m) && m.Points().Dim() <= 2 {
		hulls, _ := p.hulls.Get(p.Work, hullsKey{m.DataID(), plane.Axes}, func(pace sim.Pace) (plot.Hulls, error) {
			return plot.FindHulls(m.TwoClasses(), Axes(m), pace)
		})
		plane.Hulls(hulls)
	}
	if m.Shows("fan") {
		plane.Fan(p.fan(m))
	}
	if m.SVM() != nil {
		plane.Band(m.SVM(), "")
	} else if m.Shows(run.SVM) {
		if svm := p.comparedSVM(m); svm != nil {
			plane.Band(svm, p.T("plot.svm"))
		}
	}
	if m.Shows(run.Logistic) {
		if line := p.comparedLogistic(m); line != nil {
			plane.Hyperplane(m.InFileUnits(*line), p.T("plot.logistic"), t.Classes[3], 2, 10)
		}
	}
	answer, linear := m.Plane()
	if !linear {
		return
	}
	if model := m.Model(); model.KeepsAnswer {
		current, _ := m.CurrentPlane()
		plane.Keys = append(plane.Keys, plot.Stroke(p.T("plot.answer."+model.Name), t.Ink, 0))
		plane.Hyperplane(current, p.T("plot.current"), t.Accent.Fade(0.75), 1.4, 0)
	}
	if before, _, ok := lastMove(m); ok {
		plane.Hyperplane(before, "", t.Muted, 1.3, 5)
	}
	if m.Shows("distances") && !m.Racing {
		plane.Distances(answer, wrong)
	}
}

// drawTarget draws the rule that labelled the points, if there is one, and where the model differs from it.
func (p *Plot) drawTarget(plane *plot.Plane, m lab.Moment) {
	if target, ok := m.Target(); ok {
		disagreement, _ := p.disagreement.Get(p.Work, m.State, m.Disagreement)
		plane.Target(target, disagreement, !m.Racing) // a shade that raced would flash
	}
}

// provedStuck reports whether a line is being asked to do what none can, because the plotted hulls meet.
func (p *Plot) provedStuck(m lab.Moment) bool {
	if n := Notation(m); !NeedsSeparable(m) || m.Hides("verdict") || n.NoBias || n.Curved {
		return false
	}
	proof := p.Separation(m)
	return proof != nil && !proof.Separable
}

// lastMove returns the plane before and after the last update, in the file's units, as long as
// that update is what put things where they are and the eye has time for it.
func lastMove(m lab.Moment) (before, after sim.Plane, ok bool) {
	if !m.Shows("previous") || m.Racing || m.Phase.UnderWay() || m.EditedSinceUpdate() {
		return before, after, false
	}
	u, made := m.LastUpdate()
	if !made || u.After.W == nil {
		return before, after, false
	}
	return m.InFileUnits(u.Before), m.InFileUnits(u.After), true
}

func (p *Plot) drawOverPoints(plane *plot.Plane, m lab.Moment) {
	if m.Shows("weights") && !p.inBest && m.Points().Len() > 0 && m.Model().Linear && !m.Settings().Curved() {
		p.drawWeight(plane, m)
	}
	if !p.inBest && p.provedStuck(m) {
		if witness := p.Separation(m).Witness; len(witness.X) == m.Points().Dim() {
			plane.Witness(witness)
		}
	}
	if m.Model().DualForm && !m.Racing {
		plane.Alphas(m.Alpha(), largest(m.Alpha(), 14))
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

func (p *Plot) drawWeight(plane *plot.Plane, m lab.Moment) {
	b := p.boundary
	if !plane.View.Square {
		line, _ := b.regions.Line(b.calming)
		plane.Side(line)
		return
	}
	before, after, moved := lastMove(m)
	moved = moved && m.Verdict() != run.Converged
	from, to := plane.Axes.Of(before.W), plane.Axes.Of(after.W)
	switch {
	case p.grab.kind == grabsWeight: // the scale holds still under the hand
	case moved:
		p.arrows = plot.NewArrows(plane.View, from, to)
	default:
		p.arrows = plot.NewArrows(plane.View, b.weight)
	}
	p.hasHandle = LineIsEditable(m) && !m.Hides("editing")
	name := "w"
	if m.Model().KeepsAnswer {
		name = p.T("plot.current-w")
	}
	plane.Weight(p.arrows, b.weight, name, p.hasHandle && !m.Playing)
	if step := Notation(m).Step(); moved && step != "" {
		old := p.T("plot.before")
		step += " x"
		if lab.IsFirstLine(m.Script()) { // in the words of the welcome
			old, step = p.T("plot.before.plain"), p.T("plot.nudge")
		}
		plane.Addition(p.arrows, from, to, old, step, min(1, m.Phase.Through*4))
	}
}
