package importer

import (
	"maps"
	"slices"
	"strconv"

	"perceptronlab/render/locale"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// tableEdits are the user's edits of points, in terms of the table's rows and columns. So they
// outlive a change of columns, and those of a column that is not in use wait for its return.
type tableEdits struct {
	rows  map[int]*editedRow
	added []*editedRow
}

type editedRow struct {
	erased bool
	values map[feature]float64
	labels map[int]string // by column; a class's name, or a number
}

// feature is the same whatever else is chosen. A column of words gives several, each with a name of its own.
type feature struct {
	column int
	name   string
}

func newEditedRow() *editedRow {
	return &editedRow{values: map[feature]float64{}, labels: map[int]string{}}
}

func (e *editedRow) clone() *editedRow {
	return &editedRow{e.erased, maps.Clone(e.values), maps.Clone(e.labels)}
}

// editsIn returns r's edits together with those made since, in a script of its points.
func (r *reading) editsIn(script run.Script) tableEdits {
	all := tableEdits{rows: map[int]*editedRow{}}
	for row, e := range r.edits.rows {
		all.rows[row] = e.clone()
	}
	var carried []*editedRow // the added points that the script starts with
	for _, e := range r.edits.added {
		all.added = append(all.added, e.clone())
		if _, ok := r.target(e, nil); ok && !e.erased {
			carried = append(carried, all.added[len(all.added)-1])
		}
	}

	rows, added := slices.Clone(r.Rows), []*editedRow(nil) // together, the points in order
	at := func(point int) *editedRow {
		if point >= len(rows) {
			return added[point-len(rows)]
		}
		if all.rows[rows[point]] == nil {
			all.rows[rows[point]] = newEditedRow()
		}
		return all.rows[rows[point]]
	}
	for _, e := range script.Edits() {
		switch point := e.At[0]; e.Kind {
		case run.Adds:
			if len(carried) == 0 {
				carried = append(carried, newEditedRow())
				all.added = append(all.added, carried[0])
			}
			added = append(added, carried[0])
			r.setValues(carried[0], e.Values)
			r.setLabels(carried[0], e.Values[r.points.Dim():])
			carried = carried[1:]
		case run.Moves:
			r.setValues(at(point), e.Values)
		case run.Relabels:
			r.setLabels(at(point), e.Values)
		case run.Erases:
			at(point).erased = true
			if point < len(rows) {
				rows = slices.Delete(rows, point, point+1)
			} else {
				added = slices.Delete(added, point-len(rows), point-len(rows)+1)
			}
		default:
		}
	}
	return all
}

func (r *reading) setValues(e *editedRow, x []float64) {
	for j, column := range r.Sources {
		e.values[feature{column, r.points.Features[j]}] = x[j]
	}
}

func (r *reading) setLabels(e *editedRow, y []float64) {
	for j, column := range r.Labels {
		if r.points.Regression() {
			e.labels[column] = strconv.FormatFloat(y[j], 'g', -1, 64)
		} else {
			e.labels[column] = r.points.Classes[int(y[j])]
		}
	}
}

// place returns a point's features: the edited values, and otherwise those of x.
func (r *reading) place(e *editedRow, x []float64) []float64 {
	x = slices.Clone(x)
	for j, column := range r.Sources {
		if value, ok := e.values[feature{column, r.points.Features[j]}]; ok {
			x[j] = value
		}
	}
	return x
}

// target returns a point's edited label as r's points hold labels, or else y, and whether it has one.
func (r *reading) target(e *editedRow, y []float64) (edited []float64, ok bool) {
	for _, column := range r.Labels {
		label, known := e.labels[column]
		value, valid := labelValue(r.points, label)
		if !known || !valid {
			return y, y != nil
		}
		edited = append(edited, value)
	}
	return edited, true
}

func labelValue(points *dataset.Set, label string) (float64, bool) {
	if points.Regression() {
		return locale.Parse(label)
	}
	class := slices.Index(points.Classes, label)
	return float64(class), class >= 0
}

// withEdits returns a script of r's points with its edits made, and whether any added point had to
// be left out for want of a label.
func (r *reading) withEdits(script run.Script) (_ run.Script, leftOut bool) {
	var edits, erasures []run.Edit
	for point, row := range r.Rows {
		e := r.edits.rows[row]
		if e == nil {
			continue
		}
		if e.erased {
			erasures = append(erasures, run.ErasePoint(point-len(erasures)))
			continue
		}
		if x := r.place(e, r.points.Row(point)); !slices.Equal(x, r.points.Row(point)) {
			edits = append(edits, run.MovePoint(point, x))
		}
		if y, _ := r.target(e, r.points.Target(point)); !slices.Equal(y, r.points.Target(point)) {
			edits = append(edits, run.RelabelPoint(point, y...))
		}
	}
	edits = append(edits, erasures...)
	var means []float64
	if len(r.edits.added) > 0 {
		means, _ = r.points.Means(nil) // only a Pace can stop it
	}
	for _, e := range r.edits.added {
		switch y, ok := r.target(e, nil); {
		case e.erased:
		case ok:
			edits = append(edits, run.AddPoint(r.place(e, means), y...))
		default:
			leftOut = true
		}
	}
	for _, e := range edits {
		script = script.Edit(0, e)
	}
	return script, leftOut
}
