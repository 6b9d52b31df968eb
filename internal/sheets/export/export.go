// Package export is the Export sheet: the moment as a picture, a table or a program.
package export

import (
	"io"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/picture"
	"perceptronlab/internal/runfile"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Sheet is the Export sheet.
type Sheet struct {
	*screens.Env
	fileStem func(m lab.Moment) string
	screen   picture.Screen

	tab, figure, format, shape, program string
	dark                                bool

	visit   int // counts openings of the sheet, between which the view may have changed
	preview work.Lazy[previewKey, *scene.Scene]
	source  work.Lazy[listingKey, listing]
}

// New returns the sheet, closed. fileStem names its files, and screen draws a whole screen.
func New(env *screens.Env, fileStem func(m lab.Moment) string, screen picture.Screen) *Sheet {
	return &Sheet{
		Env: env, fileStem: fileStem, screen: screen,
		tab: "picture", figure: figure.PlotName, format: picture.PNG, shape: "wide", program: runfile.Python.Name,
	}
}

// Open pauses the run and shows the sheet.
func (s *Sheet) Open() {
	s.Lab.Pause()
	s.visit++
	s.dark = s.Theme() == &scene.Dark
	s.ShowSheet(func() ui.Sheet {
		m := s.Lab.Moment()
		sheet := ui.Sheet{ID: "export/sheet", Title: s.T("label.export"), Width: 880, Close: s.CloseSheet}
		content := s.drawTables
		switch s.tab {
		case "picture":
			save := s.PrimaryButton("export.save", s.savePicture)
			save.Label = s.T("export.save-as", "format", strings.ToUpper(s.picture(m).Format))
			content, sheet.Actions = s.drawPicture, []ui.Button{save}
		case "code":
			content, sheet.Actions = s.drawCode, s.codeActions(m)
		}
		sheet.Content = func(c *ui.Column) {
			widget.SheetTabs(c, s.Choice("export.tab", s.tab, func(tab string) { s.tab = tab }, "picture", "data", "code"))
			content(c, m)
		}
		return sheet
	})
}

// fileOf returns the work that writes a file of the run at a moment.
func (s *Sheet) fileOf(m lab.Moment, kind runfile.Kind) func(out io.Writer, pace sim.Pace) error {
	r, lang := m.Fork(), string(s.Lang)
	return func(out io.Writer, pace sim.Pace) error {
		if kind.Name == runfile.Repeats.Name { // which the view describes
			if err := r.SetScript(m.Shared(), r.Step(), pace); err != nil {
				return err
			}
		}
		return kind.Write(out, r, lang, pace)
	}
}
