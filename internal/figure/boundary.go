package figure

import (
	"math"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// boundary is the picture of a model's line and regions. The line is the moment's own, except that
// at Slow and Explain it glides there after an update, and arrives before the next. While updates
// race, the regions' tint follows the line slowly, so that it never flashes.
type boundary struct {
	regions plot.Regions
	sampled work.Lazy[regionsKey, bool]
	state   *run.State // that the regions are aimed at
	script  run.Script // of its run
	drawn   bool       // in the current scene
	hidden  bool       // in the scene before, so that there is nothing to glide from

	glide     time.Duration // that is left
	calming   bool
	weight, w scene.Point // the arrow as it is drawn, and as it is
}

type regionsKey struct {
	state          *run.State
	view           plot.View
	axes           plot.Axes
	output, detail int
}

// GlideTime returns how long, at a speed, the line takes to follow an update.
func GlideTime(speed string) time.Duration {
	switch speed {
	case lab.Slow:
		return lab.SlowUpdate * 2 / 3
	case lab.Explain:
		return lab.PhaseTime / 2
	}
	return 0
}

func (s *Set) newBoundary() *boundary {
	b := &boundary{}
	s.boundaries = append(s.boundaries, b)
	return b
}

// follow aims the picture at the moment's model, and reports whether it is ready to be drawn.
func (b *boundary) follow(s *Set, m lab.Moment, view plot.View, axes plot.Axes) bool {
	key := regionsKey{m.State, view, axes, s.Output, 128}
	costly := !m.Model().Linear && (m.Network() == nil || m.Network().Bytes() > 16<<10)
	if costly && (m.Playing || s.UI.Dragging()) {
		key.detail = 64
	}
	if net := m.Network(); net != nil && net.Bytes() > 256<<10 { // several layers of about a hundred units
		key.detail /= 2
	}
	_, ready := b.sampled.Get(s.Work, key, func(pace sim.Pace) (bool, error) {
		if b.glide > 0 || b.calming && !m.Racing { // a glide starts from the last update's own line
			b.arrive()
		}
		err := b.regions.Aim(m.State, view, axes, key.output, key.detail, pace)
		if err == nil {
			b.start(m, axes, s.UI.Env.ReducedMotion)
		}
		return true, err
	})
	if b.glide > GlideTime(m.Speed) || b.hidden && !m.Racing { // the speed may have gone up
		b.arrive()
	}
	b.drawn = true
	return ready
}

// start chooses how the picture gets to where it has just been aimed.
func (b *boundary) start(m lab.Moment, axes plot.Axes, reducedMotion bool) {
	updated := b.state != nil && m.Step() == b.state.Step()+1 && m.Script().Equal(b.script)
	current, _ := m.CurrentPlane()
	b.state = m.State
	b.script = m.Script()
	b.w = axes.Of(current.W)
	switch {
	case m.Racing:
		b.glide = 0
		b.calming = true
		b.weight = b.w
	case updated && GlideTime(m.Speed) > 0 && !reducedMotion:
		b.glide = GlideTime(m.Speed)
		b.calming = false
	default:
		b.arrive()
	}
}

func (b *boundary) arrive() {
	b.regions.Ease(1)
	b.glide = 0
	b.calming = false
	b.weight = b.w
}

func (b *boundary) moving() bool { return b.drawn && (b.glide > 0 || b.regions.Moving()) }

func (b *boundary) tick(elapsed time.Duration) {
	const calmSeconds = 0.2
	switch {
	case b.calming:
		b.regions.Ease(1 - math.Exp(-max(elapsed.Seconds(), 1e-3)/calmSeconds))
	case elapsed >= b.glide:
		b.arrive()
	default:
		share := 1 - math.Pow(1-elapsed.Seconds()/b.glide.Seconds(), 3) // slowing to a stop on time
		b.regions.Ease(share)
		b.weight = b.weight.Lerp(b.w, share)
		b.glide -= elapsed
	}
}

func (b *boundary) draw(p plot.Pen, m lab.Moment, radius float64) {
	p.Regions(&b.regions, plot.RegionStyle{Radius: radius, Hard: m.Shows("hard"), LineWidth: 2.2, LineLeads: b.calming})
}
