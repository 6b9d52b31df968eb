package dataset

import (
	"cmp"
	"strings"
)

// blanks is the separator that stands for any run of spaces and tabs.
const blanks = " "

// place is where a record starts.
type place struct{ offset, line int32 }

// record is a line of a table, or several when a quoted cell holds a line end.
type record struct {
	place
	cells    []string // without quotes and the space around them
	unclosed bool     // a quote opens a cell and nothing closes it
}

// splitter cuts text into records. It does encoding/csv's job with any separator and any line end,
// copies nothing, and can start again at any record.
type splitter struct {
	text      string
	separator string
	at, line  int
}

func newSplitter(text, separator string, from place) *splitter {
	return &splitter{text, separator, int(from.offset), int(from.line)}
}

func (s *splitter) done() bool { return s.at >= len(s.text) }

// mostCells leaves room for the empty cells that a spreadsheet may write after the last column.
const mostCells = 4 * MaxColumns

// next reads a record, reusing the memory of cells.
func (s *splitter) next(cells []string) record {
	r := record{place: place{int32(s.at), int32(s.line)}, cells: cells[:0]}
	// A stray quote in a comment must not swallow the lines below it.
	multiline := !startsComment(s.text[s.at:])
	for len(r.cells) < mostCells {
		s.skipPadding()
		if s.separator == blanks && (s.endsLine(s.at) || len(r.cells) > 0 && strings.HasPrefix(s.text[s.at:], "# ")) {
			break
		}
		cell, quoted := s.quotedCell(multiline)
		if !quoted {
			cell = s.plainCell()
			r.unclosed = r.unclosed || cell != "" && cell[0] == '"' && !strings.Contains(cell[1:], `"`)
		}
		r.cells = append(r.cells, trim(cell))
		if s.endsLine(s.at) {
			break
		}
		s.at += len(s.separator)
	}
	s.skipLine()
	return r
}

func (s *splitter) endsLine(i int) bool {
	return i >= len(s.text) || s.text[i] == '\n' || s.text[i] == '\r'
}

func (s *splitter) endsCell(i int) bool {
	return s.endsLine(i) || strings.HasPrefix(s.text[i:], s.separator) || s.separator == blanks && s.text[i] == '\t'
}

func (s *splitter) skipPadding() {
	for s.at < len(s.text) && (s.text[s.at] == ' ' || s.text[s.at] == '\t' && s.separator != "\t") {
		s.at++
	}
}

// skipLine moves to the next line, and returns what was left of this one.
func (s *splitter) skipLine() string {
	start := s.at
	for !s.endsLine(s.at) {
		s.at++
	}
	rest := s.text[start:s.at]
	if strings.HasPrefix(s.text[s.at:], "\r\n") {
		s.at++
	}
	s.at = min(s.at+1, len(s.text))
	s.line++
	return rest
}

func (s *splitter) plainCell() string {
	text, start, first := s.text, s.at, s.separator[0]
	i := start
	for i < len(text) && (text[i] > '\r' && text[i] != first || !s.endsCell(i)) {
		i++
	}
	s.at = i
	return text[start:i]
}

// quotedCell reads a cell in double or single quotes. A quote inside is doubled or follows a
// backslash. If the cell is not well formed it reads nothing.
func (s *splitter) quotedCell(multiline bool) (cell string, ok bool) {
	if s.done() || s.text[s.at] != '"' && s.text[s.at] != '\'' {
		return "", false
	}
	quote, escaped := s.text[s.at], false
	for i := s.at + 1; i < len(s.text); i++ {
		if s.text[i] != quote {
			if s.endsLine(i) && (!multiline || quote == '\'') {
				break
			}
			continue
		}
		end := i + 1
		for s.separator != blanks && end < len(s.text) && s.text[end] == ' ' {
			end++
		}
		switch {
		case s.endsCell(end):
			cell = s.text[s.at+1 : i]
			s.at = end
			s.line += countLineEnds(cell)
			if escaped {
				q := string(quote)
				cell = strings.NewReplacer(q+q, q, `\`+q, q).Replace(cell)
			}
			return cell, true
		case s.text[i+1] == quote:
			i++
		case s.text[i-1] != '\\':
			return "", false
		}
		escaped = true
	}
	return "", false
}

// trim removes space of any kind, and the invisible characters that copying and joining files leave.
func trim(cell string) string {
	if n := len(cell); n == 0 || cell[0] > ' ' && cell[0] < 0x80 && cell[n-1] > ' ' && cell[n-1] < 0x80 {
		return cell
	}
	return strings.TrimSpace(strings.Trim(strings.TrimSpace(cell), "\ufeff\u200b\u200e\u200f\x1a"))
}

func startsComment(text string) bool {
	return text != "" && (text[0] == '#' || text[0] == '%' || text[0] == '@' || strings.HasPrefix(text, "//"))
}

// length returns the number of cells up to the last that is not empty.
func (r record) length() int {
	n := len(r.cells)
	for n > 0 && r.cells[n-1] == "" {
		n--
	}
	return n
}

// lead returns the first cell that is not empty.
func (r record) lead() string { return cmp.Or(r.cells...) }

// blank reports whether a record is empty or only a rule, such as the one under a Markdown header.
func (r record) blank() bool {
	rule := false
	for _, cell := range r.cells {
		if cell != "" && (cell[0] >= '0' && cell[0] <= '9' || strings.Trim(cell, "-=:+|_") != "") {
			return false
		}
		rule = rule || len(cell) > 2
	}
	return rule || r.length() == 0
}
