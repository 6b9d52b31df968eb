package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// AddTwins adds one figure twice, to be looked at: of the moment's run, and of the first that is pinned.
func (s *Set) AddTwins(c *ui.Column, m lab.Moment, name string, titles [2]string) {
	const title, least = 20, 240
	pins := s.pins(m)
	if len(pins) == 0 {
		s.Add(c, m, name)
		return
	}
	pin := pins[0]
	if pin.figures == nil {
		pin.figures = NewSet(s.Prefixed("pinned/"), s.Work)
	}
	pin.figures.Options = s.Options
	m.View, _ = m.View.With("hide", "all") // free text
	height := c.Left() - title - c.Gap
	if !widget.RoomForTwo(c) {
		height = max(least, c.Left()/2-title-2*c.Gap)
	}
	add := func(c *ui.Column, set *Set, m lab.Moment) {
		inner := c.Column(scene.R(c.X, c.Y, c.W, height))
		set.Staged = []string{name} // so that a diagram picks out no weight of its own accord
		set.Add(inner, m, name)
		c.Y = inner.Y
	}
	widget.Abreast(c, 0.5, 2*ui.Padding, func(c *ui.Column) {
		s.drawRunTitle(c.Next(title), titles[0], c.Theme.Ink)
		add(c, s, m)
	}, func(c *ui.Column) {
		s.drawRunTitle(c.Next(title), titles[1], pin.color(c.Theme))
		if follower := s.follow(m, pin); follower != nil {
			still := lab.Still(follower, 0, m.View.Without("pins"), nil)
			pin.figures.Join(still)
			add(c, pin.figures, still)
		}
	})
}
