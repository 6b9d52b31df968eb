package figure

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// columnOverlays are lines of other models and outlines, which only a plot of two columns can show.
var columnOverlays = []string{run.SVM, run.Logistic, "fan", "hulls"}

// InBestView reports whether the plot shows the best view of many features, and not two columns.
func InBestView(m lab.Moment) bool {
	if m.Settings().Pictures() {
		return true
	}
	_, named := namedAxes(m)
	movesByHand := m.Rules.Allows != nil && !m.Hides("editing") // as a lesson asks
	return hasBestView(m) && !named && !movesByHand && m.Rules.Pins == nil &&
		!slices.ContainsFunc(columnOverlays, func(overlay string) bool { return m.Shows(overlay) && m.Script().Suits("show", overlay) })
}

func hasBestView(m lab.Moment) bool { return m.Points().Dim() > 2 && !m.Settings().Pictures() }

// newBestOfPictures is the plot with no editing, since a picture cannot be put at a place.
func newBestOfPictures(s *Set) Figure {
	locked := func(m lab.Moment) lab.Moment {
		m.Rules.Hidden = append(slices.Clip(m.Rules.Hidden), "editing")
		return m
	}
	return Figure{
		Draw:      func(c *ui.Column, m lab.Moment) { s.Plot.Draw(c, locked(m)) },
		Fill:      func(r scene.Rect, m lab.Moment, framed bool) { s.Plot.Fill(r, locked(m), framed) },
		DrawTools: func(r scene.Rect, m lab.Moment) { s.Plot.DrawTools(r, locked(m)) },
	}
}

// aboutBest returns the message that says how to read the best view.
func aboutBest(m lab.Moment) string {
	switch m.ProjectionKind() {
	case run.NoScores:
		return "about.best.none"
	case run.ByThree:
		return "about.best.three"
	case run.ByLead, run.ByWorst:
		return "about.best.lead"
	case run.ByValue:
		return "about.best.value"
	default:
		return "about.best"
	}
}

// OrBestView adds the best view to a choice of column for an axis.
func (s *Set) OrBestView(m lab.Moment, choice ui.Choice) ui.Choice {
	const best = "best"
	if !hasBestView(m) {
		return choice
	}
	if InBestView(m) {
		choice.Value = best
	}
	choice.Options = slices.Insert(choice.Options, 0, ui.Option{Value: best, Label: s.T("best.choice")})
	setColumn := choice.Set
	choice.Set = func(value string) {
		if value != best {
			setColumn(value)
			return
		}
		m.Do.SetView("axes", "")
		shown := m.View.List("show")
		if kept := slices.DeleteFunc(slices.Clone(shown), func(overlay string) bool { return slices.Contains(columnOverlays, overlay) }); len(kept) < len(shown) {
			m.Do.SetView("show", cmp.Or(strings.Join(kept, ","), run.None))
		}
	}
	return choice
}

// ShowColumns makes the plot show two features.
func ShowColumns(do lab.Actions, axes plot.Axes) {
	do.SetView("axes", strconv.Itoa(axes[0]+1)+","+strconv.Itoa(axes[1]+1))
}

// offerColumns says why no point can be put anywhere in the best view, and offers the way to do it.
func (s *Set) offerColumns(m lab.Moment) {
	s.Notify(widget.Notice{
		Text: func() string { return s.T("best.no-place") },
		Actions: func() []ui.Button {
			return []ui.Button{s.Button("best.columns", func() {
				s.Dismiss()
				ShowColumns(m.Do, Axes(m))
			})}
		},
		Left: 12 * time.Second,
	})
}

// bestView works out one run's best view. Its line holds still, so at Slow and Explain it is the
// points that glide after an update.
type bestView struct {
	spread work.Lazy[run.DataID, run.Spread]
	some   work.Lazy[bestKey, *plot.Best]
	whole  work.Lazy[*plot.Best, *plot.Best]

	glide       motion
	before, now *plot.Best
	state       *run.State // of now
	script      run.Script
}

type bestKey struct {
	state  *run.State
	output int
}

// mostInBestView is how many points are drawn in each frame while the run plays.
const mostInBestView = 3000

// frameWork is the multiplications that take about a millisecond in a browser.
const frameWork = 400_000

// pointsInAFrame returns as many points as can be scored and drawn in a frame while the run plays.
func pointsInAFrame(s *run.State, most int) []int {
	const least = 60
	return s.SomePoints(max(least, min(most, s.Affordable(frameWork))))
}

// follow returns the view to draw, or nil while it is being worked out. Of many points it has only
// some, until the run rests and the others have been placed.
func (v *bestView) follow(s *Set, m lab.Moment) *plot.Best {
	var spread run.Spread
	if m.ProjectionKind().UsesSpread() {
		var ready bool
		if spread, ready = v.spread.Get(s.Work, m.DataID(), m.Spread); !ready {
			return nil
		}
	}
	key := bestKey{m.State, s.outputOf(m.State)}
	best, _ := v.some.Get(s.Work, key, func(pace sim.Pace) (*plot.Best, error) {
		return plot.SampleBest(key.state, spread, key.output, pointsInAFrame(key.state, mostInBestView), pace)
	})
	if best == nil {
		return nil
	}
	if best != v.now {
		v.arriveAt(s, m, best)
	}
	if v.glide.left > GlideTime(m.Speed) { // the speed has gone up
		v.glide.left = 0
	}
	if share := v.glide.share(s); share < 1 {
		return best.From(v.before, share)
	}
	if len(best.Points) < m.Points().Len() && !m.Playing {
		if whole, _ := v.whole.Poll(s.Work, best, best.Whole); whole != nil {
			return whole
		}
	}
	return best
}

func (v *bestView) arriveAt(s *Set, m lab.Moment, best *plot.Best) {
	sameRun := v.glide.wasOnScreen(s) && m.Script().Equal(v.script) && m.DataID() == v.state.DataID()
	switch {
	case sameRun && m.Step() == v.state.Step(): // a copy of the same state
	case sameRun && m.Step() == v.state.Step()+1:
		v.before = v.now
		v.glide.start(s, GlideTime(m.Speed))
	default:
		v.glide.left = 0
	}
	v.now = best
	v.state = m.State
	v.script = m.Script()
}
