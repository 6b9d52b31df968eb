package dataset

import (
	"bufio"
	"math"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// pixelReader reads a table of pixels line by line, since as a Table it would take ten times the memory.
type pixelReader struct {
	*pixelTable
	Pictures

	rest  string // of the text so far, after the last whole line
	line  int
	cells []string
	width int // the cells that a row must have

	// Until the last row it may be unclear which end is the label, so the blocks have room for both.
	blocks   [][]byte // each has blockRows pictures, but for the last
	ends     [2][]string
	lines    []int32
	known    map[string]string // so that a cell does not keep its chunk of text alive
	row      []byte
	firstGap error
}

// blockRows keeps a block small, so that reading never copies what it has or holds up a frame.
const blockRows = 64

func (p *pixelTable) read(raw *bufio.Reader, format Format, pace sim.Pace) (*File, error) {
	r := &pixelReader{pixelTable: p, line: 1, width: slices.Max(p.columns) + 1, known: map[string]string{}, row: make([]byte, len(p.columns))}
	r.Pictures = Pictures{Shape: p.shape, Table: true}
	start, _ := raw.Peek(8) // the head has been read
	err := eachChunk(raw, string(start), format.Encoding, pace, r.addText)
	if err == nil {
		err = r.addLines(r.rest)
	}
	switch {
	case err != nil:
		return nil, err
	case r.count == 0:
		return nil, problem.New("data.no-rows", "first", r.firstGap)
	}
	return r.finish(pace)
}

func (r *pixelReader) addText(chunk string) error {
	text := r.rest + chunk
	end := strings.LastIndexAny(strings.TrimSuffix(text, "\r"), "\r\n") + 1 // a line feed may follow
	r.rest = text[end:]
	if len(r.rest) > sampleBytes {
		return tooLong(int32(r.line + countLineEnds(text[:end])))
	}
	return r.addLines(text[:end])
}

func (r *pixelReader) addLines(text string) error {
	l := r.head.layout
	s := newSplitter(text, l.separator, place{line: int32(r.line)})
	for !s.done() {
		row := s.next(r.cells)
		r.cells = row.cells
		if row.line < l.start.line || row.blank() || l.comment(row) || l.repeatsTop(row) {
			continue
		}
		if err := r.addRow(row); err != nil {
			return err
		}
	}
	r.line = s.line
	return nil
}

func (r *pixelReader) addRow(row record) error {
	first, last := r.columns[0], r.columns[len(r.columns)-1]
	switch {
	case row.length() < len(r.columns)/2 && r.head.layout.remark(row):
		r.notes = append(r.notes[:0], problem.New("data.note.below", "n", 1, "line", row.line))
		return nil
	case len(row.cells) < r.width:
		return problem.New("data.pixels-short", "line", row.line, "cells", len(row.cells), "columns", r.width)
	case row.length() > len(r.head.Columns):
		return problem.New("data.long-row", "line", row.line, "cells", row.length(), "columns", len(r.head.Columns))
	case r.count == MaxRows:
		return errManyRows
	}
	for k, j := range r.columns {
		var ok bool
		r.row[k], ok = r.level(row.cells[j])
		switch {
		case ok:
		case wordForm(row.cells[j]) == formMissing:
			r.skip(row.line, j)
			return nil
		case j != first && j != last:
			return r.cellProblem("data.not-a-pixel", row.line, j, row.cells[j])
		}
	}
	if r.count%blockRows == 0 {
		r.blocks = append(r.blocks, make([]byte, 0, blockRows*len(r.row)))
	}
	block := &r.blocks[len(r.blocks)-1]
	*block = append(*block, r.row...)
	r.count++
	r.lines = append(r.lines, row.line)
	for end, j := range [2]int{first, last} {
		r.ends[end] = append(r.ends[end], r.keep(row.cells[j]))
	}
	if j := r.head.splitColumn(); j >= 0 {
		r.held = append(r.held, j < len(row.cells) && row.cells[j] == "1")
	}
	return nil
}

// level returns a pixel as a byte: a whole number as it is, and a fraction of 1 times 255.
func (r *pixelReader) level(cell string) (_ byte, ok bool) {
	if cell == "0" {
		return 0, true
	}
	x, f := classify(cell)
	if r.fractions {
		x = math.Round(255 * x)
	}
	return byte(int(x)), f.number() && x >= 0 && x <= 255 && x == math.Trunc(x)
}

func (r *pixelReader) keep(cell string) string {
	kept, ok := r.known[cell]
	if !ok {
		kept = strings.Clone(cell)
		r.known[kept] = kept
	}
	return kept
}

func (r *pixelReader) skip(line int32, column int) {
	r.skipped++
	if r.firstGap == nil {
		r.firstGap = r.cellProblem("data.gap", line, column, "")
	}
}

func (r *pixelReader) cellProblem(key string, line int32, column int, cell string) error {
	return problem.New(key, "line", line, "number", column+1, "column", clip(r.head.Columns[column].Name), "value", clip(cell))
}

// finish parts the labels from the pixels, and makes 255 the full ink.
func (r *pixelReader) finish(pace sim.Pace) (*File, error) {
	f, from := &File{}, 0
	r.notes = slices.Concat(slices.DeleteFunc(slices.Clone(r.head.notes), isAboutRows), r.notes)
	outer := [2]int{r.columns[0], r.columns[len(r.columns)-1]}
	labelAt := unsettled
	if r.labelled() {
		labelAt = min(r.labelPlace, 1)
		if labelAt == unsettled {
			labelAt = labelEnd(r.ends)
			r.note("data.note.label", "column", clip(r.head.Columns[outer[labelAt]].Name), "number", outer[labelAt]+1)
		}
		if c := &r.head.Columns[outer[labelAt]]; c.named {
			r.label = c.Name
		}
		f.Labels = r.ends[labelAt]
		from = 1 - labelAt
	}
	for end, cells := range r.ends {
		bad := slices.IndexFunc(cells, func(cell string) bool {
			_, ok := r.level(cell)
			return !ok
		})
		if end != labelAt && bad >= 0 {
			return nil, r.cellProblem("data.not-a-pixel", r.lines[bad], outer[end], cells[bad])
		}
	}
	full, err := r.dropLabels(from, pace.Part(1, 1))
	if err == nil && full != 255 {
		err = r.stretch(full, pace.Part(1, 1))
	}
	if err == nil {
		r.rows, err = sim.PixelRows(r.shape.Pixels(), pace.Part(1, 1), r.blocks...)
	}
	if r.fractions {
		full = 1
	}
	r.note("data.note.pictures", "shape", r.shape, "full", full)
	if others := r.head.where(func(j int, c *Column) bool { return c.named && c.Kind != Split && !slices.Contains(r.columns, j) }); others != nil {
		r.note("data.note.not-pixels", "columns", r.head.list(others))
	}
	if r.skipped > 0 {
		r.note("data.note.skipped", "n", r.skipped, "first", r.firstGap)
	}
	pictures := r.Pictures // a copy, so that the reader can go
	f.Pictures = &pictures
	return f, err
}

func (r *pixelReader) note(key string, args ...any) {
	r.notes = append(r.notes, problem.New(key, args...))
}

// isAboutRows tells the head's notes that the whole table outdates.
func isAboutRows(note error) bool {
	return problem.Is(note, "data.note.below") || problem.Is(note, "data.note.short")
}

// dropLabels leaves the pixels that start at a place in each row, and returns the value of full ink:
// the first of 1, 16 and 255 that none passes.
func (r *pixelReader) dropLabels(from int, pace sim.Pace) (full int, err error) {
	greatest := byte(0)
	err = pace.EachRow(len(r.blocks), blockRows*len(r.row), func(i int) {
		pixels := r.blocks[i][:0]
		for row := range slices.Chunk(r.blocks[i], len(r.row)) {
			pixels = append(pixels, row[from:][:r.shape.Pixels()]...)
		}
		r.blocks[i] = pixels
		if greatest <= 16 {
			greatest = max(greatest, slices.Max(pixels))
		}
	})
	switch {
	case r.fractions || greatest > 16:
		return 255, err
	case greatest > 1:
		return 16, err
	}
	return 1, err
}

func (r *pixelReader) stretch(full int, pace sim.Pace) error {
	return pace.EachRow(len(r.blocks), blockRows*len(r.row), func(i int) {
		for k, level := range r.blocks[i] {
			r.blocks[i][k] = byte((255*int(level) + full/2) / full)
		}
	})
}
