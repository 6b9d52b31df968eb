package sim

import "slices"

// Data is a training set, stored row after row.
type Data struct {
	Dim int       // features in a row
	X   []float64 // Len() × Dim

	// Y holds Outputs targets a row: one label of ±1 for the linear models; 0 or 1, a one-hot row
	// or real values for a network.
	Outputs int
	Y       []float64

	// Rows stands in for X, which is then nil, in pictures and in views of other data. Code that may be
	// given either reads the features through the methods.
	Rows *Rows
}

// Len returns the number of samples.
func (d Data) Len() int {
	switch {
	case d.Rows != nil:
		return len(d.Rows.places)
	case d.Dim == 0:
		return 0
	}
	return len(d.X) / d.Dim
}

// Row returns the features of sample i, to be read only. For a picture it allocates: see ReadRow.
func (d Data) Row(i int) []float64 {
	if d.Rows != nil {
		return d.Rows.read(i, nil)
	}
	return d.X[i*d.Dim:][:d.Dim]
}

// ReadRow is Row with no allocation. A row that has to be unpacked goes into room, which has Dim numbers.
func (d Data) ReadRow(i int, room []float64) []float64 { return d.row(i, room) }

// row spares the learners' loops a copy of d.
func (d *Data) row(i int, room []float64) []float64 {
	if d.Rows != nil {
		return d.Rows.read(i, room)
	}
	return d.X[i*d.Dim:][:d.Dim]
}

// reader returns ReadRow with room of its own.
func (d Data) reader() func(i int) []float64 {
	room := make([]float64, d.Dim)
	return func(i int) []float64 { return d.ReadRow(i, room) }
}

// plainRow is Row where there are no Rows, for the loops that a jump would slow.
func (d *Data) plainRow(i int) []float64 { return d.X[i*d.Dim:][:d.Dim] }

// At returns feature j of sample i.
func (d Data) At(i, j int) float64 {
	if d.Rows != nil {
		return d.Rows.at(i, j)
	}
	return d.X[i*d.Dim+j]
}

// Target returns the targets of sample i.
func (d Data) Target(i int) []float64 { return d.Y[i*d.Outputs : (i+1)*d.Outputs] }

// EachRow visits the features of every sample, which visit must not keep. The only error is ErrStopped.
func (d Data) EachRow(pace Pace, visit func(i int, x []float64)) error {
	row := d.reader()
	return pace.EachRow(d.Len(), d.Dim, func(i int) { visit(i, row(i)) })
}

// SameRows reports whether two sets have the same features in the same order, however they hold them.
func (d Data) SameRows(other Data) bool {
	if d.Dim != other.Dim || d.Len() != other.Len() {
		return false
	}
	ours, theirs := d.reader(), other.reader()
	for i := range d.Len() {
		if !d.Rows.shares(other.Rows, i) && !slices.Equal(ours(i), theirs(i)) {
			return false
		}
	}
	return true
}

// Bytes returns about how much memory d takes, apart from what it is a view of.
func (d Data) Bytes() int { return 8*(len(d.X)+len(d.Y)) + d.Rows.bytes() }
