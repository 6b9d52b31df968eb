package writing

import (
	"slices"
	"time"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

const (
	frameTime = 90 * time.Millisecond
	detail    = 120 // samples along each side of the trained model's regions
)

// trainingPlot shows the model that trains on the lines last checked.
type trainingPlot struct {
	*screens.Env
	ex      *exercise.Exercise
	window  plot.Window
	trained work.Lazy[*attempt, *exercise.Training]

	due     bool          // it is to be played as soon as it is ready
	started time.Duration // when that was
	playing bool

	aimed   aim
	regions plot.Regions
	dots    plot.Dots
}

type aim struct {
	frame *exercise.Frame
	view  plot.View
}

func newTrainingPlot(env *screens.Env, ex *exercise.Exercise) *trainingPlot {
	window := plot.Axes{0, 1}.Fit(ex.Points)
	half := max(window.Half.X, window.Half.Y)
	window.Half = scene.Pt(half, half) // a square, so that one grid serves at any size
	return &trainingPlot{Env: env, ex: ex, window: window}
}

// play starts the training over, unless the user has asked for no motion.
func (p *trainingPlot) play() {
	p.due = !p.UI.Env.ReducedMotion
	p.playing = p.due
	p.started = p.UI.Now()
}

// tick reports whether it is playing.
func (p *trainingPlot) tick() bool {
	if p.due {
		p.started = p.UI.Now()
	}
	if p.playing {
		p.regions.Ease(0.25) // so that a model that thrashes does not flash
		p.UI.Invalidate()
	}
	return p.playing
}

// follow returns the training and its frame on show. Either is nil while there is none.
func (p *trainingPlot) follow(checked *attempt) (*exercise.Training, *exercise.Frame) {
	if p.unwritten(checked) == len(p.ex.Blanks()) {
		p.due = false
		p.playing = false
		return nil, nil
	}
	training, ready := p.trained.Poll(p.Work, checked, func(pace sim.Pace) (*exercise.Training, error) {
		low, high := p.window.Center.Sub(p.window.Half), p.window.Center.Add(p.window.Half)
		grid := sim.Grid{First: sim.Point{X: low.X, Y: high.Y}, Last: sim.Point{X: high.X, Y: low.Y}, Cols: detail, Rows: detail}
		return p.ex.Train(checked.typed, grid, pace)
	})
	if !ready || training == nil {
		return nil, nil
	}
	p.due = false
	at := len(training.Frames) - 1
	reached := int((p.UI.Now() - p.started) / frameTime)
	p.playing = p.playing && reached < at
	switch {
	case at < 0:
		return training, nil
	case p.playing:
		at = reached
	}
	return training, &training.Frames[at]
}

func (p *trainingPlot) unwritten(checked *attempt) int {
	return len(slices.DeleteFunc(p.ex.Blanks(), checked.typed.Has))
}

// add adds the plot, at most so large, and says what it shows.
func (p *trainingPlot) add(c *ui.Column, checked *attempt, largest float64) {
	training, frame := p.follow(checked)
	side := max(80, min(c.W, largest))
	caption := p.caption(checked, frame, training == nil)
	r := scene.Around(c.Next(side).Center(), side, side)
	p.draw(r, frame)
	c.Add(scene.Control{ID: "write.plot", Role: scene.RoleImage, Bounds: r, Label: p.T("write.plot"), Value: caption})
	if caption != "" {
		c.Body(caption)
	}
	if training != nil && training.Fault != nil && !p.playing {
		c.Note(p.T("write.stopped", "cause", p.Lang.Problem(training.Fault)), c.Theme.Warn, c.Theme.WarnWash)
	}
	if n := p.unwritten(checked); n > 0 && frame != nil {
		c.Aside(p.T("write.stand-in", "n", n))
	}
}

func (p *trainingPlot) caption(checked *attempt, frame *exercise.Frame, waiting bool) string {
	switch {
	case p.unwritten(checked) == len(p.ex.Blanks()):
		return p.T("write.untrained")
	case waiting:
		return p.T("write.training")
	case frame == nil:
		return ""
	}
	right := 0
	for _, wrong := range frame.Wrong {
		if !wrong {
			right++
		}
	}
	key := "write.fit.step"
	if p.ex.Steps() == 1 { // nothing is learned: the lines are the model
		key = "write.fit"
	}
	return p.T(key, "step", locale.Count(frame.Step), "right", right, "all", len(frame.Wrong))
}

func (p *trainingPlot) draw(r scene.Rect, frame *exercise.Frame) {
	pen, view := p.Pen(), p.window.In(r)
	if now := (aim{frame, view}); frame != nil && now != p.aimed {
		p.aimed = now
		p.regions.AimAt(view, frame.Detail, frame.Scores)
	}
	if !p.playing && p.regions.Moving() {
		p.regions.Ease(1)
	}
	p.dots.ArrangeSet(p.ex.Points, view)
	pen.Within(r, func() {
		if frame != nil {
			pen.Regions(&p.regions, plot.RegionStyle{Radius: ui.Corner, LineWidth: 2.2, LineLeads: true})
		}
		pen.Grid(view)
		pen.Dots(&p.dots)
		if frame != nil {
			pen.Rings(&p.dots, func(dot int) bool { return frame.Wrong[p.dots.Index[dot]] })
		}
		pen.Scales(view, &plot.Labels{Within: r}, p.ex.Points.Features[0], p.ex.Points.Features[1])
	})
	pen.Box(r, ui.Corner, scene.Color{}, pen.Theme.Border, 1)
}
