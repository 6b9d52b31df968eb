package dataset

import (
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// separators are in order of preference, for when two fit equally well.
var separators = []string{"\t", ";", "；", "|", ",", "，", blanks}

// sample is the top of a file, split one way.
type sample struct {
	separator string
	records   []record // all but the blank ones
	width     int      // the commonest number of cells among the records that hold numbers
}

// The sample is long enough to get past a description of every column. No row may be longer.
const (
	sampleRecords = 3 * MaxColumns
	sampleBytes   = 128 << 10
)

// bestSample splits the top of the text with the separator that makes most sense of it.
func bestSample(text string, pace sim.Pace) (sample, error) {
	start, candidates := place{0, 1}, separators
	if first := strings.Trim(newSplitter(text, blanks, start).skipLine(), `"`); len(first) >= 5 && strings.EqualFold(first[:4], "sep=") {
		s := newSplitter(text, blanks, start) // Excel's way to name the separator
		s.skipLine()
		start = place{int32(s.at), 2}
		candidates = []string{string([]rune(first[4:min(8, len(first))])[:1])}
	}
	if len(text) <= sampleBytes && trim(text) == "" {
		return sample{}, problem.New("data.empty")
	}
	if len(text) > sampleBytes {
		text = text[:strings.LastIndexAny(text[:sampleBytes], "\r\n")+1]
		if len(text) <= int(start.offset) {
			return sample{}, tooLong(start.line)
		}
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
				scores[width] += countDigits(cell)
			}
		}
		if numbers > 0 {
			votes[width]++
			if votes[width] > votes[s.width] || votes[width] == votes[s.width] && width > s.width {
				s.width = width
			}
		}
	}
	return s, scores[s.width], nil
}

// holdsSeveral reports whether a cell looks like cells that another separator would part.
func holdsSeveral(cell string) bool {
	numbers := 0
	for field := range strings.FieldsSeq(cell) {
		if isNumber(field) {
			numbers++
		}
	}
	return numbers > 1 || strings.ContainsAny(cell, "\t;；|,，")
}

func countDigits(cell string) (n int) {
	for _, r := range cell {
		if isDigit(r) {
			n++
		}
	}
	return n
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
	for _, start := range []string{"{", "[[", "[{", "[(", "array(", "<?xml", "<!doctype", "<html", "<table"} {
		if strings.HasPrefix(top, start) {
			return true
		}
	}
	return len(top) > 1 && (top[0] == '[' || top[0] == '(') && strings.IndexByte("-0123456789", top[1]) >= 0 &&
		strings.IndexByte(top, ',') < strings.IndexAny(top, "])") && strings.Contains(top, ",")
}
