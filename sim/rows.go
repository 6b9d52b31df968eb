package sim

import (
	"cmp"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Rows is a list of rows that are held elsewhere, so that a split or an edit of a large set copies
// none of them. It never changes. [PixelRows] makes one, and so do the methods of Data in this file.
type Rows struct {
	dim    int
	places []int32 // for each row its place among the stored ones, or ^k for added[k]

	// The stored rows are one of these.
	numbers []float64
	columns []Column
	pixels  *pixels
	stride  int // from one row of numbers to the next

	added [][]float64
	scale InputMap // applied to a row as it is read
}

// narrowRow is the most features of a row that is copied, not viewed. A copy is a little quicker to
// train on, and at this width hardly larger.
const narrowRow = 8

func (d Data) isNarrow() bool { return d.Rows == nil && d.Dim <= narrowRow }

// view returns d's features as Rows of the caller's own, whose slices it may replace but not write to.
func (d Data) view() *Rows {
	if d.Rows != nil {
		view := *d.Rows
		return &view
	}
	return &Rows{dim: d.Dim, places: firstPlaces(d.Len()), numbers: d.X, stride: d.Dim}
}

func firstPlaces(n int) []int32 {
	places := make([]int32, n)
	for i := range places {
		places[i] = int32(i)
	}
	return places
}

// Pick returns the listed samples, with their targets.
func (d Data) Pick(rows []int) Data {
	some := Data{Dim: d.Dim, Outputs: d.Outputs}
	if d.Y != nil {
		some.Y = pick(d.Y, d.Outputs, rows)
	}
	if d.isNarrow() {
		some.X = pick(d.X, d.Dim, rows)
		return some
	}
	some.Rows = d.view()
	some.Rows.places = pick(some.Rows.places, 1, rows)
	return some
}

// Span returns the samples from one place up to another, and copies nothing.
func (d Data) Span(from, to int) Data {
	if d.Y != nil {
		d.Y = d.Y[from*d.Outputs : to*d.Outputs]
	}
	if d.Rows == nil {
		d.X = d.X[from*d.Dim : to*d.Dim]
		return d
	}
	view := *d.Rows
	view.places = view.places[from:to]
	d.Rows = &view
	return d
}

func pick[T any](table []T, width int, rows []int) []T {
	some := make([]T, 0, len(rows)*width)
	for _, row := range rows {
		some = append(some, table[row*width:][:width]...)
	}
	return some
}

// TableRows returns dim adjacent columns of a table, from the column first on, for [Data.Rows]. The
// table has so many columns, row after row. It is not copied, and must not change.
func TableRows(table []float64, columns, first, dim int) *Rows {
	return &Rows{dim: dim, places: firstPlaces(len(table) / columns), numbers: table[first:], stride: columns}
}

// Column is one feature of some rows, where it lies: that of row i is Values[i*Stride].
type Column struct {
	Values []float64
	Stride int
}

// ColumnRows returns so many rows of columns that lie apart, for [Data.Rows]. They are not copied,
// and must not change.
func ColumnRows(columns []Column, rows int) *Rows {
	return &Rows{dim: len(columns), places: firstPlaces(rows), columns: columns}
}

// MostCopied is the size, in numbers, up to which rows are copied where a copy is quicker to train
// on than a view.
const MostCopied = 1 << 23

// Columns returns the listed features of d, with no targets.
func (d Data) Columns(features []int) Data {
	const mostAtOnce = MostCopied / 8 // since nothing paces this
	some := Data{Dim: len(features)}
	if d.Len()*some.Dim <= mostAtOnce || d.Rows != nil && (d.Rows.pixels != nil || d.Rows.isMapped()) {
		some.X = make([]float64, 0, d.Len()*some.Dim)
		for i := range d.Len() {
			for _, j := range features {
				some.X = append(some.X, d.At(i, j))
			}
		}
		return some
	}
	all := d.view()
	some.Rows = &Rows{dim: some.Dim, places: all.places}
	for _, j := range features {
		if all.columns != nil {
			some.Rows.columns = append(some.Rows.columns, all.columns[j])
		} else {
			some.Rows.columns = append(some.Rows.columns, Column{all.numbers[j:], all.stride})
		}
	}
	for _, x := range all.added {
		some.Rows.added = append(some.Rows.added, pick(x, 1, features))
	}
	return some
}

// Concat returns the features of d and then those of more, with no targets. d must not be from
// [InputMap.View]. The only error is ErrStopped.
func (d Data) Concat(more Data, pace Pace) (Data, error) {
	both := Data{Dim: d.Dim}
	if size := (d.Len() + more.Len()) * d.Dim; size <= MostCopied {
		both.X = make([]float64, 0, size)
		keep := func(_ int, x []float64) { both.X = append(both.X, x...) }
		err := cmp.Or(d.EachRow(pace, keep), more.EachRow(pace, keep))
		return both, err
	}
	r := d.view()
	r.places, r.added = slices.Clip(r.places), slices.Clip(r.added)
	both.Rows = r
	return both, pace.EachRow(more.Len(), d.Dim, func(i int) {
		r.places = append(r.places, ^int32(len(r.added)))
		r.added = append(r.added, more.Row(i))
	})
}

// WithRow returns d with x as the features of sample i. If i is Len() that adds a sample, whose
// targets are for the caller to add. d must not be from [InputMap.View]: edit first, and then scale.
func (d Data) WithRow(i int, x []float64) Data {
	after := min(i+1, d.Len())
	if d.isNarrow() {
		d.X = slices.Concat(d.X[:i*d.Dim], x, d.X[after*d.Dim:])
		return d
	}
	r := d.view()
	if r.isMapped() {
		panic("sim: an edit of scaled rows")
	}
	r.places = slices.Concat(r.places[:i], []int32{^int32(len(r.added))}, r.places[after:])
	r.added = append(slices.Clip(r.added), slices.Clone(x))
	d.X, d.Rows = nil, r
	return d
}

// isMapped reports whether a row changes as it is read.
func (r *Rows) isMapped() bool { return r.scale.Mean != nil || r.scale.Terms != nil }

// needsRoom reports whether a row cannot be read where it lies.
func (r *Rows) needsRoom() bool { return r.numbers == nil || r.isMapped() }

// score is vec.Score of row i. A pass over a large table must not leave a row of garbage for each.
func (r *Rows) score(i int, w []float64, b, slack float64) float64 {
	const roomOnStack = 1032 // the widest table, with every derived input
	if !r.needsRoom() || r.dim > roomOnStack {
		return vec.Score(w, b, r.read(i, nil), slack)
	}
	var room [roomOnStack]float64
	return vec.Score(w, b, r.read(i, room[:]), slack)
}

// read returns row i, in room if it has to be unpacked or mapped. Nil room is allocated.
func (r *Rows) read(i int, room []float64) []float64 {
	place := int(r.places[i])
	if room == nil && r.needsRoom() {
		room = make([]float64, r.dim)
	}
	var x []float64
	switch {
	case r.scale.Terms != nil:
		return r.readTerms(i, room[:r.dim])
	case place < 0:
		x = r.added[^place]
	case r.columns != nil:
		x = room[:r.dim]
		for j, c := range r.columns {
			x[j] = c.Values[place*c.Stride]
		}
	case r.pixels == nil:
		x = r.numbers[place*r.stride:][:r.dim]
	default:
		x = r.pixels.unpack(place, room[:r.dim])
	}
	if r.scale.Mean == nil {
		return x
	}
	for j := range x {
		room[j] = r.scale.standard(x[j], j)
	}
	return room[:r.dim]
}

func (r *Rows) readTerms(i int, inputs []float64) []float64 {
	place := int(r.places[i])
	inTable := place >= 0 && r.numbers != nil
	for k, t := range r.scale.Terms {
		if inTable && t.Kind == TermFeature { // as nearly all are. Calls would take five times as long
			inputs[k] = r.scale.standard(r.numbers[place*r.stride+t.I], t.I)
		} else {
			inputs[k] = r.at(i, k)
		}
	}
	return inputs
}

func (r *Rows) at(i, j int) float64 {
	if r.scale.Terms == nil {
		return r.feature(i, j)
	}
	t := r.scale.Terms[j]
	return t.of(r.feature(i, t.I), r.feature(i, t.J))
}

// feature returns a stored number, standardised.
func (r *Rows) feature(i, j int) float64 {
	switch place := int(r.places[i]); {
	case place < 0:
		return r.scale.standard(r.added[^place][j], j)
	case r.columns != nil:
		return r.scale.standard(r.columns[j].Values[place*r.columns[j].Stride], j)
	case r.pixels == nil:
		return r.scale.standard(r.numbers[place*r.stride+j], j)
	default:
		return r.scale.standard(r.pixels.at(place, j), j)
	}
}

// shares reports whether row i of two lists, which may be nil, is one stored picture.
func (r *Rows) shares(other *Rows, i int) bool {
	return r.arePixels() && other.arePixels() && r.pixels == other.pixels && r.places[i] == other.places[i] && r.places[i] >= 0
}

func (r *Rows) bytes() int {
	if r == nil {
		return 0
	}
	return 4*len(r.places) + 24*len(r.added)
}
