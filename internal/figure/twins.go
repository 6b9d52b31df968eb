package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
)

// AddTwins adds one figure twice, to be looked at: of the moment's run, and of the first that is pinned.
func (s *Set) AddTwins(c *ui.Column, m lab.Moment, name string, titles [2]string) {
	const title = 20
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
	widget.Abreast(c, 0.5, 2*ui.Padding, func(c *ui.Column) {
		s.drawRunTitle(c.Next(title), titles[0], c.Theme.Ink)
		s.Add(c, m, name)
	}, func(c *ui.Column) {
		s.drawRunTitle(c.Next(title), titles[1], pin.color(c.Theme))
		if follower := s.follow(m, pin); follower != nil {
			still := lab.Still(follower, 0, m.View.Without("pins"), nil)
			pin.figures.Join(still)
			pin.figures.Add(c, still, name)
		}
	})
}
