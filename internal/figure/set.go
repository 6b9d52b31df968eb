package figure

import (
	"slices"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Set is the figures of one run on one display, with what they have worked out. To show two runs
// at once, give each a set, and one of them a [widget.Kit.Prefixed].
type Set struct {
	*widget.Kit
	Options
	Work *work.Queue

	// These two follow each other, and screens place them by hand.
	Plot    *Plot
	Diagram *Diagram

	// Staged lists the figures on the stage, if this scene has one.
	Staged []string

	figures    map[*Spec]Figure
	moment     lab.Moment // of the scene, for a sheet that a figure has opened
	boundaries []*boundary
	motions    []*motion // in this scene
	scene      int       // counts them
	proofs     proofs
	traces     traces
	tightness  int // of the update's arithmetic: an index into phaseStyles
	confusions confusions
	pinned     [run.MaxPins]*pinned
	training   work.Lazy[seriesKey, bool]
	best       work.Lazy[*run.State, *run.Best]

	prepared    prepared
	unitWeights unitWeights
	revealsUnit bool // one has been tapped, and its detail may be below the fold
}

// Options are what the user has chosen within the figures. Another set that is given them draws
// the same pictures.
type Options struct {
	Output int       // which of a regression's targets is shown
	Metric string    // the progress chart's curve
	Weight sim.Param // whose update is spelt out, if the network has it

	window     plot.Window
	whole      plot.Window // as it was last fitted
	bestWindow plot.Window
	fitted     fitKey // what the window was last fitted to

	fittedOutput int          // the target that a curve's window was fitted to
	sketched     *dataset.Set // the points that were last drawn in the window

	sample     int // which of a batch is followed
	digits     int // of an update's numbers; 0 until the user chooses
	series     series
	hiddenView hiddenView
	picks      errorPicks
	gateInputs gateInputs
	sketch     sketch
	chosen     bool // Weight has been picked, even if it is the first
}

// NewSet returns the figures for one run.
func NewSet(kit *widget.Kit, queue *work.Queue) *Set {
	s := &Set{Kit: kit, Work: queue, figures: map[*Spec]Figure{}}
	s.Plot = &Plot{Set: s, boundary: s.newBoundary()}
	s.Diagram = &Diagram{Set: s}
	return s
}

// BeginScene starts a scene that shows m. zoom is the CSS pixels to a scene unit. A second set on
// the same display calls Join in its place.
func (s *Set) BeginScene(m lab.Moment, zoom float64) {
	s.Begin(m.View, zoom)
	s.Work.NewScene()
	s.Join(m)
}

// Join says which moment this set's figures show in the scene that has been begun.
func (s *Set) Join(m lab.Moment) {
	s.moment = m
	s.Staged = nil
	s.motions = s.motions[:0]
	s.scene++
	for _, b := range s.allBoundaries() {
		b.hidden = !b.drawn
		b.drawn = false
	}
}

func (s *Set) allBoundaries() []*boundary {
	all := slices.Clip(s.boundaries)
	for _, pin := range s.pinned {
		if pin != nil {
			all = append(all, &pin.tile.boundary)
		}
	}
	return all
}

// Moving reports whether a picture on screen has yet to come to rest.
func (s *Set) Moving() bool {
	return slices.ContainsFunc(s.allBoundaries(), (*boundary).moving) || slices.ContainsFunc(s.motions, (*motion).moving)
}

// Tick lets time pass in the pictures.
func (s *Set) Tick(elapsed time.Duration) {
	for _, b := range s.allBoundaries() {
		if b.moving() {
			b.tick(elapsed)
			s.UI.Invalidate()
		}
	}
	for _, motion := range s.motions {
		if motion.moving() {
			motion.left -= elapsed
			s.UI.Invalidate()
		}
	}
}

// Figure returns the figure of that name, or the plot if it does not suit the moment.
func (s *Set) Figure(m lab.Moment, name string) Figure {
	spec := Find(m, OrPlot(m, name))
	if s.figures[spec].Draw == nil {
		s.figures[spec] = spec.New(s)
	}
	return s.figures[spec]
}

// inviting adds to a caption the message that says what to try, unless the figure is only to be looked at.
func (s *Set) inviting(m lab.Moment, caption, invitation string) string {
	if m.Hides("editing") {
		return caption
	}
	return s.T("sentences", "first", caption, "second", s.T(invitation))
}

// modelTile makes a picture a way to change the model, or only describes it where that is not allowed.
func (s *Set) modelTile(m lab.Moment, control scene.Control, choose func()) {
	if m.Hides("learner") {
		s.UI.Say(control.Bounds, scene.RoleImage, control.Label)
	} else {
		s.UI.Clickable(control, choose)
	}
}

// stagesPlot reports whether a pane of the stage has the plot, or the curve in its place.
func (s *Set) stagesPlot(m lab.Moment) bool { return slices.Contains(s.Staged, standIn(m, PlotName)) }

// noteUnits says so if the numbers above it are not in the plot's units.
func (s *Set) noteUnits(c *ui.Column, m lab.Moment) {
	if m.Inputs().Mean != nil {
		c.Aside(s.T("proof.scaled"))
	}
	if m.Settings().Curved() {
		c.Aside(s.T("proof.derived"))
	}
}
