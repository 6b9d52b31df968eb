package app

import (
	"bytes"
	"strings"

	"perceptronlab/internal/lesson"
	"perceptronlab/internal/sheets/importer"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// paste opens spreadsheet cells, a link or a saved run from the clipboard.
func (a *App) paste(text string) {
	line := strings.Trim(strings.TrimSpace(text), `'"`)
	if !strings.ContainsAny(line, "\n\r\t{") && strings.Contains(line, "=") {
		a.Lab.OpenLink(run.Fragment(line))
		return
	}
	a.openFile("", []byte(text))
}

// openFile opens a file by what it holds, whatever it is called.
func (a *App) openFile(name string, data []byte) {
	name = scene.Literal(name)
	text := bytes.TrimLeft(data, "\ufeff \t\r\n")
	switch {
	case run.IsSaved(data):
		a.Lab.Open(func(pace sim.Pace) (run.Script, error) {
			script, err := run.Parse(string(data), pace)
			return script, importer.InFile(name, err)
		})
	case lesson.Is(data):
		a.lessons.OpenFile(name, data)
	case bytes.HasPrefix(text, []byte("{")) && bytes.Contains(text, []byte(`"W"`)):
		a.importer.OpenWeights(name, string(text))
	default:
		a.importer.OpenTable(name, data, "")
	}
}
