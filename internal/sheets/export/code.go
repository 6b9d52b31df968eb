package export

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/runfile"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// listing is a program, whole and as it is shown.
type listing struct {
	source ui.Blob
	folded string
	err    error
}

// tooLongToCopy reports whether the program would hold up the page: a clipboard takes it in one piece.
func (l listing) tooLongToCopy() bool { return l.source != nil && l.source.Len() > 4<<20 }

type listingKey struct {
	state *run.State
	file  string
	lang  locale.Lang
}

func programs(m lab.Moment) []runfile.Kind {
	if figure.IsCircuit(m) {
		return runfile.CircuitPrograms()
	}
	return runfile.Programs()
}

// kind returns the chosen program, or the first if this run has no such one.
func (s *Sheet) kind(m lab.Moment) runfile.Kind {
	kinds := programs(m)
	return kinds[max(0, slices.IndexFunc(kinds, func(kind runfile.Kind) bool { return kind.Name == s.program }))]
}

// listing returns the chosen program, once it has been written.
func (s *Sheet) listing(m lab.Moment) (listing, bool) {
	if s.Work.Busy() { // the run is on its way somewhere
		return listing{}, false
	}
	kind := s.kind(m)
	return s.source.Poll(s.Work, listingKey{m.State, kind.File, s.Lang}, func(pace sim.Pace) (l listing, _ error) {
		l.source, l.err = s.Host.Hold(func(out io.Writer) error { return s.fileOf(m, kind)(out, pace) })
		if l.err == nil {
			l.folded, l.err = s.fold(l.source, pace)
		}
		return l, l.err
	})
}

// fold shortens a program's long lists of numbers, so that its algorithm can be found.
func (s *Sheet) fold(source ui.Blob, pace sim.Pace) (string, error) {
	const keptLines, longestLine = 4, 160
	var text strings.Builder
	numbers, read := 0, 0 // lines of nothing else in a row, and bytes
	lines := bufio.NewScanner(source.Reader())
	lines.Buffer(make([]byte, 64<<10), source.Len()+1)
	for lines.Scan() {
		line := lines.Bytes()
		read += len(line)
		if !pace.Continue(float64(read) / float64(source.Len())) {
			return "", sim.ErrStopped
		}
		start := line[:min(len(line), longestLine)]
		if onlyNumbers(line) {
			numbers++
		} else {
			if numbers > keptLines {
				text.WriteString("    " + s.T("export.folded", "n", locale.Count(numbers-keptLines)) + "\n")
			}
			numbers = 0
		}
		if numbers <= keptLines {
			text.Write(bytes.ToValidUTF8(start, nil))
			if len(start) < len(line) {
				text.WriteString("…")
			}
			text.WriteString("\n")
		}
	}
	return text.String(), nil
}

// onlyNumbers reports whether a line of Python or Go is a row of a list of numbers, or of packed pictures.
func onlyNumbers(line []byte) bool {
	if len(line) > 80 && !bytes.ContainsAny(line, " \t") {
		return true
	}
	line = bytes.ReplaceAll(line, []byte("float64"), nil)
	return len(bytes.Trim(line, "0123456789.,+-e()[]{} \t")) == 0 && bytes.ContainsAny(line, "0123456789")
}

func (s *Sheet) codeActions(m lab.Moment) []ui.Button {
	l, ready := s.listing(m)
	actions := []ui.Button{
		s.Button("export.copy", func() { s.CopyText(string(ui.Whole(l.source)), "export.copied") }),
		s.PrimaryButton("export.save", func() { s.Host.SaveFile(s.kind(m).File, l.source) }),
	}
	for i := range actions {
		actions[i].Disabled = !ready || l.err != nil
	}
	actions[0].Disabled = actions[0].Disabled || l.tooLongToCopy()
	return actions
}

func (s *Sheet) drawCode(c *ui.Column, m lab.Moment) {
	var names []string
	for _, kind := range programs(m) {
		names = append(names, kind.Name)
	}
	choice := s.Choice("export.program", s.kind(m).Name, func(name string) { s.program = name }, names...)
	row := c.Row()
	c.Segments(row.CutLeft(min(row.W, choice.Width(20))), choice)
	about := "export.about.code"
	if figure.IsCircuit(m) {
		about = "export.about.circuit"
	}
	l, ready := s.listing(m)
	if l.err == nil {
		c.Aside(s.T(about, "file", s.kind(m).File, "step", locale.Count(m.Step())))
	}
	if l.tooLongToCopy() {
		c.Aside(s.T("export.too-long", "size", locale.Count(l.source.Len()>>20)))
	}
	switch {
	case !ready:
		c.Text(c.Next(c.Height), s.T("export.writing"), scene.Body, c.Theme.Muted, scene.Center)
	case l.err != nil:
		c.Note(s.Lang.Problem(l.err), c.Theme.Mistake, c.Theme.MistakeWash)
	default:
		c.Code(l.folded)
	}
}
