package app

import (
	"bytes"
	"strings"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/sheets/importer"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// paste opens spreadsheet cells, a link or a saved run from the clipboard.
func (a *App) paste(text string) {
	switch line := strings.Trim(strings.TrimSpace(text), `'"`); {
	case strings.ContainsAny(line, "\n\r") || strings.HasPrefix(line, "{"):
		a.openFile("", ui.Bytes(text))
	case lab.IsAddress(line):
		a.Lab.OpenAddress(line)
	default: // one line is no table
		a.Complain(importer.ErrPaste)
	}
}

// openFile opens a file by what it holds, whatever it is called.
func (a *App) openFile(name string, file ui.Blob) {
	name = scene.Literal(name)
	data := ui.Head(file, 4<<10) // enough to tell a table or a saved run, which may be far too large to copy
	if bytes.ContainsRune(data, '{') {
		data = ui.Head(file, 3*run.MaxWeightsBytes) // more than any JSON file may have
	}
	text, _ := run.ReadWeights(bytes.NewReader(data)) // if that is what it is. Memory cannot fail to be read
	switch {
	case run.IsSaved(data):
		a.Lab.Open(func(pace sim.Pace) (run.Script, error) {
			script, err := run.Read(file.Reader(), pace)
			return script, importer.InFile(name, err)
		})
	case exercise.Is(data):
		a.interview.OpenExercise(name, data)
	case lesson.Is(data):
		a.lessons.OpenFile(name, data)
	case strings.HasPrefix(strings.TrimSpace(text), "{") && strings.Contains(text, `"W"`):
		a.importer.OpenWeights(name, text)
	default:
		a.importer.OpenData(name, file)
	}
}
