package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/runfile"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// exporter is what the Export sheet remembers.
type exporter struct {
	tab, figure, format, shape, program string
	dark                                bool

	visit   int // counts openings of the sheet, between which the view may have changed
	preview lazy[previewKey, *scene.Scene]
	listing lazy[listingKey, listing]
}

type previewKey struct {
	state   *run.State
	picture Picture
	lang    locale.Lang
	dark    bool
	visit   int
}

// shapes are the proportions on offer, as width over height.
var shapes = map[string]float64{"wide": 16.0 / 9, "classic": 4.0 / 3, "square": 1}

func (a *App) openExport() {
	a.pause()
	e := &a.exporter
	if e.visit == 0 {
		*e = exporter{tab: "picture", figure: plotFigure, format: PNG, shape: "wide", program: runfile.Python.Name}
	}
	e.visit, e.dark = e.visit+1, a.theme() == &scene.Dark
	a.showSheet(func() ui.Sheet {
		sheet := ui.Sheet{ID: "export/sheet", Title: a.t("label.export"), Width: 880, Close: a.closeSheet}
		content := a.drawTableExports
		switch e.tab {
		case "picture":
			save := a.primaryButton("export.save", a.savePicture)
			save.Label = a.t("export.save-as", "format", strings.ToUpper(e.format))
			content, sheet.Actions = a.drawPictureExport, []ui.Button{save}
		case "code":
			content, sheet.Actions = a.drawCodeExport, a.codeActions()
		}
		sheet.Content = func(c *ui.Column) {
			a.sheetTabs(c, a.choice("export.tab", e.tab, func(tab string) { e.tab = tab }, "picture", "data", "code"))
			content(c)
		}
		return sheet
	})
}

// picture returns what the sheet is set to export.
func (a *App) picture() Picture {
	e := &a.exporter
	p := Picture{Figure: e.figure, Format: e.format}
	if a.lacksFigure(p.Figure) && p.Figure != WholeScreen {
		p.Figure = plotFigure
	}
	if p.Format == GIF && !makesUpdates(a.run.Settings()) {
		p.Format, e.format = PNG, PNG
	}
	p = p.sized()
	p.Width = int(float64(p.Height)*shapes[e.shape] + 0.5)
	return p
}

func (a *App) drawPictureExport(c *ui.Column) {
	const sideWidth = 250
	side, width := c, c.W
	if c.W > 640 {
		side, width = c.Column(scene.R(c.X+c.W-sideWidth, c.Y, sideWidth, 0)), c.W-sideWidth-20
	}
	row := c.Next(min(width/shapes["wide"], max(120, c.Height-200)))
	a.drawPreview(row.CutLeft(width))

	e, p := &a.exporter, a.picture()
	formats := []string{PNG, SVG, GIF}
	if !makesUpdates(a.run.Settings()) {
		formats = formats[:2]
	}
	side.SelectRow(a.anyFigureChoice("export.figure", p.Figure, func(name string) { e.figure = name }, WholeScreen))
	side.Segments(side.Row(), a.choice("export.format", e.format, func(format string) { e.format = format }, formats...))
	side.Segments(side.Row(), a.choice("export.shape", e.shape, func(shape string) { e.shape = shape }, "wide", "classic", "square"))
	side.SwitchRow(a.toggle("export.dark", e.dark, func(on bool) { e.dark = on }))
	side.Y += side.Gap
	about := "export.about." + p.Format
	if p.Format == GIF && a.lastStep() == 0 {
		about += ".untrained"
	}
	side.Aside(a.t(about, "width", p.Width, "height", p.Height, "last", locale.Count(a.lastStep())))
	c.Y = max(c.Y, side.Y)
}

// anyFigureChoice offers every figure that suits the run, and any others named.
func (a *App) anyFigureChoice(id, value string, set func(string), others ...string) ui.Choice {
	choice := a.choice("figure", value, set, append(a.figureNames(), others...)...)
	choice.ID = id
	return choice
}

// drawPreview shows the picture in small, as large as fits in r.
func (a *App) drawPreview(r scene.Rect) {
	e, p, u := &a.exporter, a.picture(), a.ui
	u.Fill(r, ui.Corner, u.Theme.Well)
	u.Add(scene.Control{ID: "export.preview", Role: scene.RoleImage, Bounds: r, Label: a.t("export.preview", "figure", a.t("label.figure."+p.Figure))})
	if len(a.jobs.queue) > 0 { // the run is on its way somewhere
		return
	}
	picture, ready := e.preview.get(a, previewKey{a.run.State, p, a.lang, e.dark, e.visit}, func(pace sim.Pace) (*scene.Scene, error) {
		return a.studio(p, e.dark).compose(pace)
	})
	if !ready || picture == nil {
		u.Text(r, a.t("export.drawing"), scene.Body, u.Theme.Muted, scene.Center)
		return
	}
	box := scene.Around(r.Center(), r.H*picture.Width/picture.Height, r.H)
	u.Reduced(box, picture)
	u.Box(box, 0, scene.Color{}, u.Theme.Outline.Fade(0.55), 1)
}

func (a *App) savePicture() {
	p, dark := a.picture(), a.exporter.dark
	a.whenStill(func() {
		name := a.fileStem() + "-" + p.Figure
		if p.Format != GIF {
			name += "-" + strconv.Itoa(a.run.Step())
		}
		a.saveFile(name+"."+p.Format, a.studio(p, dark).render)
	})
}

// saveFile makes a file while the user carries on, and hands it over.
func (a *App) saveFile(name string, write func(pace sim.Pace) ([]byte, error)) {
	a.runErrand(task{label: "work.exporting", work: func(pace sim.Pace) error {
		data, err := write(pace)
		if err == nil {
			a.host.SaveFile(name, data)
		}
		return err
	}})
}

// fileStem returns a start for the names of this run's files: its data and its model.
func (a *App) fileStem() string {
	name := a.dataName()
	if r := a.currentReading(); r != nil {
		name, _, _ = strings.Cut(r.file, ".")
	}
	name = strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`<>:"/\|?*= `, r) {
			return '-'
		}
		return r
	}, strings.ToValidUTF8(name[:min(len(name), 60)], "")), "-")
	return cmp.Or(name, "points") + "-" + a.run.Settings().Model().Name
}

// runFileOf returns the work that writes a file of the run as it is now.
func (a *App) runFileOf(kind runfile.Kind) func(pace sim.Pace) ([]byte, error) {
	r, lang := a.run.Fork(), string(a.lang)
	return func(pace sim.Pace) ([]byte, error) { return kind.Bytes(r, lang, pace) }
}

func (a *App) drawTableExports(c *ui.Column) {
	_, hasWeights := a.run.Weights()
	for _, kind := range runfile.Tables() {
		needsUpdates := slices.Contains([]string{runfile.Updates.Name, runfile.History.Name}, kind.Name)
		if needsUpdates && !makesUpdates(a.run.Settings()) || kind.Name == runfile.Weights.Name && !hasWeights {
			continue
		}
		save := a.button("export."+kind.Name, func() {
			a.whenStill(func() { a.saveFile(a.fileStem()+"-"+kind.File, a.runFileOf(kind)) })
		})
		about := a.t("export.about."+kind.Name, "step", locale.Count(a.run.Step()))
		if c.W < 520 {
			c.Button(c.Row(), save)
			c.Aside(about)
			c.Y += c.Gap / 2
			continue
		}
		const buttonWidth = 200
		height := c.TextHeight(about, scene.Body, c.W-buttonWidth-ui.Padding)
		row := c.Next(max(c.Size(), height))
		c.Button(scene.Around(row.CutLeft(buttonWidth).Center(), buttonWidth, c.Size()), save)
		row.CutLeft(ui.Padding)
		c.Paragraph(row.Inset(0, (row.H-height)/2), about, scene.Body, c.Theme.Muted, scene.Left)
	}
}
