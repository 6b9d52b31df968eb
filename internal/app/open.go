package app

import (
	"bytes"
	"strings"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/sheets/importer"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// paste opens spreadsheet cells, a link or a saved run from the clipboard.
func (a *App) paste(text string) {
	switch line := strings.Trim(strings.TrimSpace(text), `'"`); {
	case strings.ContainsAny(line, "\n\r") || strings.HasPrefix(line, "{"):
		a.openFile("", []byte(text))
	case lab.IsAddress(line):
		a.Lab.OpenAddress(line)
	default: // one line is no table
		a.Complain(importer.ErrPaste)
	}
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
	case exercise.Is(data):
		a.interview.OpenExercise(name, data)
	case lesson.Is(data):
		a.lessons.OpenFile(name, data)
	case bytes.HasPrefix(text, []byte("{")) && bytes.Contains(text, []byte(`"W"`)):
		a.importer.OpenWeights(name, string(text))
	default:
		a.importer.OpenData(name, data)
	}
}
