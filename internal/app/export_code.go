package app

import (
	"bytes"
	"slices"
	"strings"

	"perceptronlab/internal/runfile"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// listing is a program, whole and as it is shown.
type listing struct {
	source []byte
	folded string
	err    error
}

type listingKey struct {
	state   *run.State
	program string
	lang    locale.Lang
}

func (a *App) program() runfile.Kind {
	programs := runfile.Programs()
	return programs[slices.IndexFunc(programs, func(kind runfile.Kind) bool { return kind.Name == a.exporter.program })]
}

// listing returns the chosen program, once it has been written.
func (a *App) listing() (listing, bool) {
	if len(a.jobs.queue) > 0 { // the run is on its way somewhere
		return listing{}, false
	}
	kind := a.program()
	return a.exporter.listing.get(a, listingKey{a.run.State, kind.Name, a.lang}, func(pace sim.Pace) (l listing, _ error) {
		if l.source, l.err = a.runFileOf(kind)(pace); l.err == nil {
			l.folded, l.err = a.fold(l.source, pace)
		}
		return l, l.err
	})
}

// fold shortens a program's long lists of numbers, so that its algorithm can be found.
func (a *App) fold(source []byte, pace sim.Pace) (string, error) {
	const keptLines, longestLine = 4, 160
	var text strings.Builder
	numbers, read := 0, 0 // lines of nothing else in a row, and bytes
	for line := range bytes.Lines(source) {
		read += len(line)
		start := line[:min(len(line), longestLine)]
		if onlyNumbers(line) {
			if numbers++; numbers%1000 == 0 && !pace.Continue(float64(read)/float64(len(source))) {
				return "", sim.ErrStopped
			}
		} else {
			if numbers > keptLines {
				text.WriteString("    " + a.t("export.folded", "n", locale.Count(numbers-keptLines)) + "\n")
			}
			numbers = 0
		}
		if numbers <= keptLines {
			if text.Write(bytes.ToValidUTF8(start, nil)); len(start) < len(line) {
				text.WriteString("…\n")
			}
		}
	}
	return text.String(), nil
}

// onlyNumbers reports whether a line of Python or Go is a row of a list of numbers.
func onlyNumbers(line []byte) bool {
	line = bytes.ReplaceAll(line, []byte("[]float64"), nil)
	return len(bytes.Trim(line, "0123456789.,+-e()[]{} \t\n")) == 0 && bytes.ContainsAny(line, "0123456789")
}

func (a *App) codeActions() []ui.Button {
	l, ready := a.listing()
	actions := []ui.Button{
		a.button("export.copy", func() { a.copyText(string(l.source), "export.copied") }),
		a.primaryButton("export.save", func() { a.host.SaveFile(a.program().File, l.source) }),
	}
	for i := range actions {
		actions[i].Disabled = !ready || l.err != nil
	}
	return actions
}

func (a *App) drawCodeExport(c *ui.Column) {
	var names []string
	for _, kind := range runfile.Programs() {
		names = append(names, kind.Name)
	}
	choice := a.choice("export.program", a.exporter.program, func(name string) { a.exporter.program = name }, names...)
	row := c.Row()
	c.Segments(row.CutLeft(min(row.W, choice.Width(20))), choice)
	c.Aside(a.t("export.about.code", "file", a.program().File, "step", locale.Count(a.run.Step())))
	switch l, ready := a.listing(); {
	case !ready:
		c.Text(c.Next(c.Height), a.t("export.writing"), scene.Body, c.Theme.Muted, scene.Center)
	case l.err != nil:
		c.Note(a.lang.Problem(l.err), c.Theme.Mistake, c.Theme.MistakeWash)
	default:
		c.Code(l.folded)
	}
}
