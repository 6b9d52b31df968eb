package dataset

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/thedatashed/xlsxreader"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// The limits of a workbook.
const (
	maxUnpacked = 200 << 20 // bytes of XML; archive/zip holds each part to the size that it states
	maxHeld     = 200_000   // elements that the library would hold at once: a row's, or the styles
	maxLine     = 1 << 20   // Excel's last row
)

var (
	neededParts = []string{"xl/workbook.xml", "xl/_rels/", "xl/styles.xml", "xl/sharedstrings.xml", "xl/worksheets/", "xl/chartsheets/"}
	errWorkbook = problem.New("data.damaged-workbook")
)

// readWorkbook reads the wanted sheet of an .xlsx file, or else the first that holds a table.
func readWorkbook(r io.Reader, format Format, pace sim.Pace) (t *Table, err error) {
	book, err := openWorkbook(r, pace.Part(0, 0.4))
	if err != nil {
		return nil, err
	}
	defer book.Close()
	sheets := book.Sheets
	if format.Sheet != "" {
		found, err := findColumns(sheets, []string{format.Sheet})
		if err != nil {
			return nil, problem.New("data.no-sheet", "name", clip(format.Sheet), "names", listed(sheets))
		}
		sheets = sheets[found[0]:][:1]
	}
	err = errWorkbook
	for _, sheet := range sheets {
		t = &Table{Sheets: book.Sheets, Sheet: sheet, separator: "\t"}
		if len(sheets) > 1 {
			t.note("data.note.sheet", "sheet", clip(sheet), "names", listed(sheets))
		}
		if format.Encoding != "" {
			t.note("data.note.no-encoding")
		}
		t.text, t.lines, err = sheetText(book.ReadRows(sheet), pace.Part(0.4, 0.9))
		if err == nil {
			err = t.readDense(format.Header, pace.Part(0.9, 1))
		}
		if !problem.Is(err, "data.no-table") && !problem.Is(err, "data.empty") {
			break
		}
	}
	return t, err
}

// openWorkbook shows the library only the parts that it needs, once they have been checked.
func openWorkbook(r io.Reader, pace sim.Pace) (*xlsxreader.XlsxFileCloser, error) {
	data, err := readWhole(r, pace.Part(0, 0))
	if err != nil {
		return nil, err
	}
	file := &pacedFile{ReaderAt: strings.NewReader(data)}
	archive, err := zip.NewReader(file, int64(len(data)))
	if err != nil {
		return nil, errWorkbook
	}
	parts := slices.DeleteFunc(archive.File, func(part *zip.File) bool {
		return !slices.ContainsFunc(neededParts, func(start string) bool { return strings.HasPrefix(strings.ToLower(part.Name), start) })
	})
	if !slices.ContainsFunc(parts, func(part *zip.File) bool { return part.Name == neededParts[0] }) {
		return nil, problem.New("data.archive")
	}
	var size, done float64
	for _, part := range parts {
		size += float64(part.UncompressedSize64)
	}
	if size > maxUnpacked {
		return nil, problem.New("data.large-workbook", "limit", maxUnpacked>>20)
	}
	for _, part := range parts {
		if err := checkPart(part, func(at int64) bool { return pace.Continue((done + float64(at)) / size) }); err != nil {
			return nil, err
		}
		done += float64(part.UncompressedSize64)
	}
	file.pace = pace.Part(1, 1) // the library reads all the shared strings in one call
	book, err := xlsxreader.OpenReaderZip(&zip.ReadCloser{Reader: zip.Reader{File: parts}})
	file.pace = nil // and the rows on a goroutine of its own
	switch {
	case file.stopped:
		return nil, sim.ErrStopped
	case err != nil:
		return nil, errWorkbook
	}
	return book, nil
}

func readWhole(r io.Reader, pace sim.Pace) (string, error) {
	var chunks []string
	for size, buffer := 0, make([]byte, chunkSize); ; {
		n, err := r.Read(buffer)
		chunks = append(chunks, string(buffer[:n]))
		size += n
		switch {
		case size > MaxBytes:
			return "", errLarge
		case errors.Is(err, io.EOF):
			return join(chunks, pace)
		case err != nil:
			return "", unreadable(err)
		case !pace.Continue(0):
			return "", sim.ErrStopped
		}
	}
}

// pacedFile gives a pace to code that takes none, through its reads.
type pacedFile struct {
	io.ReaderAt
	pace    sim.Pace
	stopped bool
}

func (f *pacedFile) ReadAt(p []byte, offset int64) (int, error) {
	if !f.pace.Continue(0) {
		f.stopped = true
		return 0, sim.ErrStopped
	}
	return f.ReaderAt.ReadAt(p, offset)
}

// checkPart refuses what the library would take for the end of a sheet, run out of memory on, or
// panic at: broken XML, an endless row, a false count of strings, or a negative index into them.
func checkPart(part *zip.File, goOn func(offset int64) bool) error {
	file, err := part.Open()
	if err != nil {
		return errWorkbook
	}
	defer file.Close()
	decoder := xml.NewDecoder(file)
	depth, itemDepth, held, shared := 0, 0, 0, false
	for n := 1; err == nil; n++ {
		var token xml.Token
		token, err = decoder.Token()
		switch token := token.(type) {
		case xml.StartElement:
			depth++
			held++
			if itemDepth == 0 && (token.Name.Local == "row" || token.Name.Local == "si") {
				itemDepth = depth
				held = depth
			}
			shared = shared && token.Name.Local != "c"
			for _, a := range token.Attr {
				shared = shared || a.Name.Local == "t" && a.Value == "s"
				if depth == 1 && a.Name.Local == "count" && (len(a.Value) > 7 || strings.HasPrefix(a.Value, "-")) {
					return errWorkbook
				}
			}
		case xml.EndElement:
			if depth == itemDepth {
				itemDepth = 0
			}
			depth--
		case xml.CharData:
			if shared && bytes.HasPrefix(token, []byte("-")) {
				return errWorkbook
			}
		}
		if held > maxHeld {
			return errWorkbook
		}
		if n%512 == 0 && !goOn(decoder.InputOffset()) {
			return sim.ErrStopped
		}
	}
	if !errors.Is(err, io.EOF) {
		return errWorkbook
	}
	return nil
}

// sheetText writes rows as a spreadsheet would save them with tabs, each on the line of its number.
func sheetText(rows <-chan xlsxreader.Row, pace sim.Pace) (text string, lineEnds int, err error) {
	var lines []string
	width, size := 0, 0
	for row := range rows {
		var cells []string
		for _, cell := range row.Cells {
			text := cellText(cell)
			size += len(text) + 1
			if size > MaxBytes {
				return "", 0, errLarge
			}
			cells = append(cells, make([]string, max(0, min(cell.ColumnIndex(), MaxColumns)-len(cells)))...)
			cells = append(cells, text)
		}
		width = max(width, len(cells))
		switch {
		case row.Error != nil:
			return "", 0, errWorkbook
		case width > MaxColumns:
			return "", 0, errManyColumns
		case max(row.Index, len(lines)) > maxLine:
			return "", 0, errManyRows
		case !pace.Continue(min(1, float64(len(lines))/MaxRows)):
			return "", 0, sim.ErrStopped
		}
		lines = append(lines, make([]string, max(0, row.Index-1-len(lines)))...)
		lines = append(lines, strings.Join(cells, "\t"))
	}
	ending := strings.Repeat("\t", width) + "\n"
	var texts []string
	err = pace.Part(1, 1).EachRow(len(lines), width, func(i int) {
		missing := 0
		if lines[i] != "" {
			missing = width - 1 - strings.Count(lines[i], "\t")
		}
		texts = append(texts, lines[i], ending[width-missing:])
	})
	if err == nil {
		text, err = join(texts, pace.Part(1, 1))
	}
	return text, len(lines), err
}

func cellText(cell xlsxreader.Cell) string {
	x, err := strconv.ParseFloat(cell.Value, 64)
	switch {
	case cell.Type == xlsxreader.TypeBoolean:
		return strings.ToUpper(strconv.FormatBool(x != 0))
	case cell.Type == xlsxreader.TypeNumerical && err == nil:
		return strconv.FormatFloat(x, 'f', -1, 64) // 5.1 is stored as 5.0999999999999996
	}
	return `"` + strings.ReplaceAll(strings.Join(strings.Fields(cell.Value), " "), `"`, `""`) + `"`
}
