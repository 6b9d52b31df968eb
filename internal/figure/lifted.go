package figure

import (
	"cmp"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// lifted is the points in three dimensions, where a flat plane cuts them.
type lifted struct {
	*Set
	turner turner
	rough  work.Lazy[*run.State, *plot.Lifted]
	fine   work.Lazy[*run.State, *plot.Lifted]
	rise   motion
	rose   riseKey
}

// riseKey changes when the points are to rise afresh.
type riseKey struct {
	data   fitKey
	kind   run.LiftKind
	inputs string
}

const (
	riseTime    = 1400 * time.Millisecond
	leastLifted = 190  // the height that the picture needs
	mostLifted  = 1000 // points, beyond which they hide the plane
)

func (f *lifted) Draw(c *ui.Column, m lab.Moment) {
	lift, space := m.Lift(), f.follow(m)
	caption := f.caption(m, lift, space)
	below := c.TextHeight(caption, scene.Small, c.W) + c.Gap
	if c.Left()-below < leastLifted { // in a low pane the words come below the fold
		below = 0
	}
	r := widget.RestAbove(c, below, 100)

	f.turner.addSurface(f.Set, m, "lifted", r, f.describe(m, space), func(action ui.Action) bool {
		again := action.Kind == ui.Activate || action.Kind == ui.Key && action.Text == "Enter"
		if again {
			f.rise.start(f.Set, riseTime)
		}
		return again
	})
	if space != nil {
		if now := (riseKey{keyToFit(m), lift.Kind, m.Settings().Get("inputs")}); now != f.rose {
			f.rose = now
			f.rise.start(f.Set, riseTime)
		}
		c.Within(r, func() { f.Pen().Lifted(r, space, f.style(m)) })
	}
	c.Column(r).Buttons(f.buttons(m, lift)...) // in the room that the points have yet to rise into
	c.Aside(caption)
}

// follow returns the picture, or nil while it is being worked out. It has as much as a frame has time
// for, until the run rests and a finer one is ready.
func (f *lifted) follow(m lab.Moment) *plot.Lifted {
	const finest = 6
	s := m.State
	rough, _ := f.rough.Get(f.Work, s, func(pace sim.Pace) (*plot.Lifted, error) {
		detail := 1
		for _, samples := range []int{21 * 21, 31 * 31} {
			if s.Affordable(frameWork) >= samples {
				detail++
			}
		}
		return plot.SampleLifted(s, pointsInAFrame(s, mostLifted), detail, pace)
	})
	if m.Playing {
		return rough
	}
	fine, _ := f.fine.Get(f.Work, s, func(pace sim.Pace) (*plot.Lifted, error) {
		return plot.SampleLifted(s, s.SomePoints(mostLifted), finest, pace)
	})
	return cmp.Or(fine, rough)
}

func (f *lifted) style(m lab.Moment) plot.LiftedStyle {
	style := plot.LiftedStyle{Turn: turnOf(m), Risen: f.rise.share(f.Set), WithHeld: showsHeld(m), Used: ringedAsUsed(m)}
	style.Keys = f.Plot.keys(m)
	if ringsMistakes(m) {
		style.Wrong, _ = f.Plot.mistakes.Get(f.Work, m.State, m.Mistakes)
	}
	return style
}

// caption says what the points rise by, and what the plane is.
func (f *lifted) caption(m lab.Moment, lift run.Lift, space *plot.Lifted) string {
	var text string
	switch {
	case lift.Kind == run.Unlifted:
		return f.T("lifted.flat")
	case m.ProjectionKind() == run.NoScores:
		text = f.T("lifted.untrained")
	case lift.Kind == run.ByInputs:
		text = f.T("lifted.inputs")
	case lift.Kind == run.ByBend:
		text = f.T("lifted.bend")
	case lift.Kind == run.ByUnits && m.Points().Dim() == 2:
		text = f.T("lifted.units")
	case lift.Kind == run.ByUnits:
		text = f.T("lifted.units.many")
	case lift.Planes == nil:
		text = f.T("lifted.features.curved")
	default:
		text = f.T("lifted.features")
	}
	if space != nil && len(space.Points) < m.Points().Len() {
		text = f.T("lifted.some", "text", text, "shown", locale.Count(len(space.Points)), "total", locale.Count(m.Points().Len()))
	}
	return f.inviting(m, text, "lifted.invitation")
}

// buttons offers points that lie flat something to rise by.
func (f *lifted) buttons(m lab.Moment, lift run.Lift) []ui.Button {
	set := func(id string, pairs ...string) ui.Button { return f.Button(id, func() { m.Do.Set("", pairs...) }) }
	switch {
	case lift.Kind != run.Unlifted || m.Hides("learner"):
		return nil
	case m.Network() != nil:
		return []ui.Button{set("lifted.units", "hidden", "3")}
	case m.Model().Takes("inputs"):
		return []ui.Button{set("lifted.squares", "inputs", "x1,x2,x1x1,x2x2"), set("lifted.product", "inputs", "x1,x2,x1x2")}
	}
	return nil
}

// describe is for those who cannot see the picture.
func (f *lifted) describe(m lab.Moment, space *plot.Lifted) string {
	count := locale.Count(m.Points().Len())
	if space == nil || space.Kind == run.Unlifted {
		return f.T("lifted.image.flat", "count", count)
	}
	x, y, z := space.AxisNames(f.Pen())
	fit := m.Metrics().Train
	return f.T("lifted.image", "count", count, "x", x, "y", y, "z", z, "wrong", Roughly(fit)+locale.Count(fit.Mistakes))
}
