package export

import (
	"io"
	"strconv"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/picture"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

type previewKey struct {
	state   *run.State
	picture picture.Picture
	lang    locale.Lang
	dark    bool
	visit   int
}

// picture returns what the sheet is set to export.
func (s *Sheet) picture(m lab.Moment) picture.Picture {
	p := picture.Picture{Figure: s.figure, Format: s.format}
	if p.Figure != picture.WholeScreen {
		p.Figure = figure.OrPlot(m, p.Figure)
	}
	if p.Format == picture.GIF && !figure.MakesUpdates(m) {
		p.Format = picture.PNG
	}
	p = p.Sized()
	p.Width = int(float64(p.Height)*shapes[s.shape] + 0.5)
	return p
}

// subject returns a moment as the user sees it now, in the sheet's theme.
func (s *Sheet) subject(m lab.Moment) picture.Subject {
	theme := "light"
	if s.dark {
		theme = "dark"
	}
	view, _ := m.View.With("theme", theme)
	view, _ = view.With("lang", string(s.Lang))
	s.Figures.Window(m) // fitted, in case the plot is not on screen
	return picture.Subject{Run: m.Fork(), Held: m.Phase.Held(), View: view, Options: s.Figures.Options, Screen: s.screen}
}

func (s *Sheet) savePicture() {
	s.Work.AfterTasks(func() {
		m := s.Lab.Moment()
		p, subject := s.picture(m), s.subject(m)
		name := s.fileStem(m) + "-" + p.Figure
		if p.Format != picture.GIF {
			name += "-" + strconv.Itoa(m.Step())
		}
		s.SaveFile(name+"."+p.Format, func(out io.Writer, pace sim.Pace) error {
			data, err := p.Render(subject, pace)
			if err == nil {
				_, err = out.Write(data)
			}
			return err
		})
	})
}

// shapes are the proportions on offer, as width over height.
var shapes = map[string]float64{"wide": 16.0 / 9, "classic": 4.0 / 3, "square": 1}

func (s *Sheet) drawPicture(c *ui.Column, m lab.Moment) {
	const sideWidth = 250
	side, width := c, c.W
	if c.W > 640 {
		side, width = c.Column(scene.R(c.X+c.W-sideWidth, c.Y, sideWidth, 0)), c.W-sideWidth-20
	}
	row := c.Next(min(width/shapes["wide"], max(120, c.Height-200)))
	s.drawPreview(row.CutLeft(width), m)

	p := s.picture(m)
	formats := []string{picture.PNG, picture.SVG, picture.GIF}
	if !figure.MakesUpdates(m) {
		formats = formats[:2]
	}
	figures := s.Choice("figure", p.Figure, func(name string) { s.figure = name }, append(figure.Names(m), picture.WholeScreen)...)
	figures.ID = "export.figure"
	side.SelectRow(figures)
	side.Segments(side.Row(), s.Choice("export.format", p.Format, func(format string) { s.format = format }, formats...))
	side.Segments(side.Row(), s.Choice("export.shape", s.shape, func(shape string) { s.shape = shape }, "wide", "classic", "square"))
	side.SwitchRow(s.Toggle("export.dark", s.dark, func(on bool) { s.dark = on }))
	side.Y += side.Gap
	about := "export.about." + p.Format
	if p.Format == picture.GIF && m.LastStep() == 0 {
		about += ".untrained"
	}
	side.Aside(s.T(about, "width", p.Width, "height", p.Height, "last", locale.Count(m.LastStep())))
	c.Y = max(c.Y, side.Y)
}

// drawPreview shows the picture in small, as large as fits in r.
func (s *Sheet) drawPreview(r scene.Rect, m lab.Moment) {
	p, u := s.picture(m), s.UI
	u.Fill(r, ui.Corner, u.Theme.Well)
	u.Add(scene.Control{ID: "export.preview", Role: scene.RoleImage, Bounds: r, Label: s.T("export.preview", "figure", s.T("label.figure."+p.Figure))})
	if s.Work.Busy() { // the run is on its way somewhere
		return
	}
	drawn, _ := s.preview.Poll(s.Work, previewKey{m.State, p, s.Lang, s.dark, s.visit}, func(pace sim.Pace) (*scene.Scene, error) {
		return p.Scene(s.subject(m), pace)
	})
	if drawn == nil {
		u.Text(r, s.T("export.drawing"), scene.Body, u.Theme.Muted, scene.Center)
		return
	}
	box := scene.Around(r.Center(), r.H*drawn.Width/drawn.Height, r.H)
	u.Reduced(box, drawn)
	u.Box(box, 0, scene.Color{}, u.Theme.Outline.Fade(0.55), 1)
}
