package dataset

import (
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// readARFF takes the columns from ARFF's declarations, if the text starts with those.
func (t *Table) readARFF(pace sim.Pace) (*layout, error) {
	var names []string
	var kinds []Kind
	lines := newSplitter(t.text[:min(len(t.text), sampleBytes)], blanks, place{0, 1})
	for !t.arff {
		if lines.done() {
			return nil, nil
		}
		r := newSplitter(strings.Replace(lines.skipLine(), "{", " {", 1), blanks, place{}).next(nil)
		switch keyword := strings.ToLower(r.lead()); {
		case keyword == "@attribute" && len(r.cells) > 1:
			kind := Text
			if len(r.cells) > 2 && numericTypes.has(strings.Split(r.cells[2], "[")[0]) {
				kind = Numbers
			}
			names = append(names, r.cells[1])
			kinds = append(kinds, kind)
		case keyword != "" && !startsComment(keyword):
			return nil, nil
		default:
			t.arff = keyword == "@data" && names != nil
		}
	}
	start := place{int32(lines.at), int32(lines.line)}
	s, err := t.bestSample(start, pace)
	switch {
	case err != nil:
		return nil, err
	case len(names) > MaxColumns:
		return nil, errManyColumns
	case slices.ContainsFunc(s.records, func(r record) bool { return strings.HasPrefix(r.lead(), "{") }):
		return nil, problem.New("data.sparse-arff")
	}
	t.nameColumns(names, len(names))
	s.width = len(names)
	l := &layout{sample: s, used: s.width, start: start}
	for j, kind := range kinds {
		t.Columns[j].Kind = kind
		t.Columns[j].declared = true
		l.numeric = append(l.numeric, kind == Numbers)
	}
	return l, nil
}
