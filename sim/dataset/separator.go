package dataset

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// separators are in order of preference, for when two fit equally well.
var separators = []string{"\t", ";", "；", "|", ",", "，", blanks}

func isSeparator(r rune) bool { return slices.Contains(separators, string(r)) }

// sample is the top of a file, split one way.
type sample struct {
	separator string
	records   []record // all but the blank ones
	width     int      // the commonest number of cells among the records that hold values
}

// The sample is long enough to get past a description of every column. No row may be longer.
const (
	sampleRecords = 768
	sampleBytes   = 128 << 10
)

// bestSample splits the text below start with the table's separator, or the one that makes most sense of it.
func (t *Table) bestSample(start place, pace sim.Pace) (sample, error) {
	text, candidates := t.text, separators
	s := newSplitter(text, blanks, start)
	if first := strings.Trim(s.skipLine(), `"`); t.separator != "" {
		candidates = []string{t.separator}
	} else if len(first) >= 5 && strings.EqualFold(first[:4], "sep=") { // Excel's way to name it
		start = place{int32(s.at), 2}
		candidates = []string{string([]rune(first[4:min(8, len(first))])[:1])}
	}
	if end := int(start.offset) + sampleBytes; len(text) > end {
		text = text[:strings.LastIndexAny(text[:end], "\r\n")+1]
		if len(newSplitter(t.text, blanks, place{offset: int32(len(text))}).skipLine()) >= sampleBytes {
			return sample{}, tooLong(int32(1 + countLineEnds(text)))
		}
	} else if trim(text) == "" {
		return sample{}, problem.New("data.empty")
	}
	var best sample
	bestScore := 0
	for _, separator := range candidates {
		if !strings.Contains(text, separator) && (separator != blanks || !strings.Contains(text, "\t")) {
			continue
		}
		s, score, err := takeSample(newSplitter(text, separator, start), pace)
		if err != nil {
			return sample{}, err
		}
		if score > bestScore {
			best = s
			bestScore = score
		}
	}
	if bestScore == 0 {
		return sample{}, problem.New("data.no-table")
	}
	return best, nil
}

// takeSample scores a separator by the digits that it leaves in tidy cells of equally wide records.
func takeSample(from *splitter, pace sim.Pace) (s sample, score int, err error) {
	s.separator = from.separator
	votes, scores := map[int]int{}, map[int]int{}
	for !from.done() && len(s.records) < sampleRecords {
		if from.line%16 == 0 && !pace.Continue(0) {
			return s, 0, sim.ErrStopped
		}
		r := from.next(nil)
		if r.blank() {
			continue
		}
		s.records = append(s.records, r)
		if r.length() < 2 || r.commented() {
			continue
		}
		width, numbers := len(r.cells), 0
		scores[width]++
		for _, cell := range r.cells {
			number := isNumber(cell)
			if number {
				numbers++
			}
			if number || !holdsSeveral(cell) {
				scores[width] += len(slices.DeleteFunc([]rune(cell), func(r rune) bool { return !isDigit(r) }))
			}
		}
		if numbers > 0 || s.recurs(r) {
			votes[width]++
			if votes[width] > votes[s.width] || votes[width] == votes[s.width] && width > s.width {
				s.width = width
			}
		}
	}
	return s, scores[s.width], nil
}

// recurs reports whether a word of r is found in its column of another record, as a label is and a name is not.
func (s *sample) recurs(r record) bool {
	for j, cell := range r.cells {
		same := func(other record) bool {
			return other.line != r.line && len(other.cells) == len(r.cells) && strings.EqualFold(other.cells[j], cell)
		}
		if cell != "" && !isNumber(cell) && slices.ContainsFunc(s.records, same) {
			return true
		}
	}
	return false
}

// holdsSeveral reports whether a cell looks like cells that another separator would part.
func holdsSeveral(cell string) bool {
	return len(numbersIn(strings.Fields(cell))) > 1 || strings.ContainsAny(cell, "\t;；|,，")
}

func numbersIn(cells []string) []string {
	return slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isNumber(cell) })
}

func tooLong(line int32) error {
	return problem.New("data.long-line", "line", line, "size", sampleBytes>>10, "limit", MaxColumns)
}

// commented reports whether a record starts as a comment does. #N/A is a value.
func (r record) commented() bool {
	return len(r.cells) > 0 && startsComment(r.cells[0]) && wordForm(r.cells[0]) != formMissing
}

// isMarkup reports whether text is JSON, a list from a program, HTML or XML.
func isMarkup(text string) bool {
	top := strings.ToLower(strings.Join(strings.Fields(text[:min(len(text), 200)]), ""))
	starts := []string{"{", "[[", "[{", "[(", "array(", "<?xml", "<!doctype", "<html", "<table"}
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(top, start) }) ||
		len(top) > 1 && (top[0] == '[' || top[0] == '(') && strings.IndexByte("-0123456789", top[1]) >= 0 &&
			strings.IndexByte(top, ',') < strings.IndexAny(top, "])") && strings.Contains(top, ",")
}
