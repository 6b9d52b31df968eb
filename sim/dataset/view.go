package dataset

import "perceptronlab/sim"

// tableView lets a set read its features where they lie in a table.
type tableView struct {
	rows  *sim.Rows
	words map[int][]float64 // by feature: the values of one that a column of words gives, which the table lacks
}

// view returns a view of the features that these columns give, or nil if a copy serves better.
func (t *Table) view(sources []int) *tableView {
	if t.adjacent(sources) {
		return &tableView{rows: sim.TableRows(t.values, len(t.Columns), sources[0], len(sources))}
	}
	if t.Len()*len(sources) <= sim.MostCopied {
		return nil
	}
	columns, words := make([]sim.Column, len(sources)), map[int][]float64{}
	for feature, j := range sources {
		columns[feature] = sim.Column{Values: t.values[j:], Stride: len(t.Columns)}
		if t.Columns[j].Kind == Text {
			words[feature] = make([]float64, t.Len())
			columns[feature] = sim.Column{Values: words[feature], Stride: 1}
		}
	}
	return &tableView{sim.ColumnRows(columns, t.Len()), words}
}

// adjacent reports whether some columns are many, side by side and all numbers, as in most wide
// tables. Their rows are then as quick to read as a copy's.
func (t *Table) adjacent(columns []int) bool {
	const fewest = 16
	for k, j := range columns {
		if j != columns[0]+k || t.Columns[j].Kind == Text {
			return false
		}
	}
	return len(columns) >= fewest
}

// keepWords takes from a row's features those that the table lacks. v may be nil.
func (v *tableView) keepWords(row int, x []float64) {
	if v != nil {
		for feature, values := range v.words {
			values[row] = x[feature]
		}
	}
}
