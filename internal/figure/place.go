package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// Add adds a figure to a column, with no title.
func (s *Set) Add(c *ui.Column, m lab.Moment, name string) { s.Figure(m, name).Draw(c, m) }

// AddTitled adds a figure to a column under its title.
func (s *Set) AddTitled(c *ui.Column, m lab.Moment, name string) {
	name = OrPlot(m, name)
	if !Find(m, name).Titled {
		c.Heading(s.T("label.figure." + name))
	}
	s.Add(c, m, name)
}

// AddUpdateCard adds a card with the arithmetic of the update, if the model has one.
func (s *Set) AddUpdateCard(c *ui.Column, m lab.Moment) {
	if Find(m, "update") != nil {
		c.Card(func(c *ui.Column) { s.Steady("update", c, m.Playing, func() { s.Add(c, m, "update") }) })
	}
}

// Pane draws a figure with its title or its tools, on a card that fills r.
func (s *Set) Pane(r scene.Rect, m lab.Moment, name string) {
	if f := s.Figure(m, name); f.Fill != nil {
		f.Fill(r, m, true)
		return
	}
	s.UI.Panel(r)
	s.scroll(r, m, name, ui.Gutter, s.AddTitled)
}

// Fill draws a figure alone in r, which is on a card, over the sentence on what its marks mean.
func (s *Set) Fill(r scene.Rect, m lab.Moment, name string) {
	f := s.Figure(m, name)
	if f.Fill == nil {
		s.scroll(r, m, name, 4, s.Add)
		return
	}
	if s.Cramped() {
		r.CutTop(ui.Gap)
	}
	r = r.Inset(ui.Gap, 0)
	r.CutBottom(ui.Gap)
	about := s.cutAbout(&r, m, name)
	f.Fill(r, m, false)
	about()
}

// scroll draws a figure that is a column. In a low pane, what its marks mean comes below the fold.
func (s *Set) scroll(r scene.Rect, m lab.Moment, name string, margin float64, add func(*ui.Column, lab.Moment, string)) {
	padding := ui.Padding
	if s.Cramped() {
		padding = ui.Gap + 2
	}
	s.UI.Scroll(s.ID("figure/"+name), r.Inset(1, 1), scene.Pt(padding, margin), func(c *ui.Column) {
		room, about := scene.R(c.X, c.Y, c.W, c.Left()), s.about(m, name)
		if about != "" && room.H >= roomForAbout {
			room.H -= c.TextHeight(about, scene.Small, c.W) + c.Gap
		}
		inner := c.Column(room)
		s.Steady("pane/"+name, inner, m.Playing, func() { add(inner, m, name) })
		c.Y = inner.Y
		s.AddAbout(c, m, name)
	})
}

// roomForAbout is the least height at which a figure gives up room to say what its marks mean.
const roomForAbout = 280

// about returns what a figure's marks mean, or "" if it says so itself or a lesson is speaking.
func (s *Set) about(m lab.Moment, name string) string {
	spec := Find(m, OrPlot(m, name))
	if spec.About == nil || m.Hides("verdict") {
		return ""
	}
	return s.T(spec.About(m))
}

// AddAbout adds what a figure's marks mean, for one that is shown with no room to say so.
func (s *Set) AddAbout(c *ui.Column, m lab.Moment, name string) {
	if about := s.about(m, name); about != "" {
		c.Aside(about)
	}
}

// cutAbout takes room for what a picture's marks mean from the foot of r, and returns the way to write it.
func (s *Set) cutAbout(r *scene.Rect, m lab.Moment, name string) (write func()) {
	about, width := s.about(m, name), r.W-ui.Gap
	if about == "" || r.H < roomForAbout {
		return func() {}
	}
	foot := r.CutBottom(s.UI.TextHeight(about, scene.Small, width)+4).Inset(ui.Gap/2, 6)
	return func() { s.UI.Paragraph(foot, about, scene.Small, s.Theme().Muted, scene.Left) }
}
