package fast

const (
	// Quad is what rows and columns are padded to a multiple of.
	Quad = 4
	// Block is the number of elements that an elementwise kernel may take at once.
	Block = Quad * Quad
)

// Padded rounds a count of rows or columns up to a multiple of Quad.
func Padded(n int) int { return (n + Quad - 1) &^ (Quad - 1) }

// Blocks rounds a count of elements up to a multiple of Block.
func Blocks(n int) int { return (n + Block - 1) &^ (Block - 1) }

// Matrix is stored row after row. Data has room for Padded(Rows) rows of Stride elements.
type Matrix struct {
	Data       []float64
	Rows, Cols int
	Stride     int // Padded(Cols)
}

// NewMatrix returns a matrix of zeros. Lowering Rows afterwards leaves the later rows unused.
func NewMatrix(rows, cols int) Matrix {
	return View(make([]float64, Padded(rows)*Padded(cols)), rows, cols)
}

// View returns the matrix at the start of data.
func View(data []float64, rows, cols int) Matrix {
	return Matrix{Data: data[:Padded(rows)*Padded(cols)], Rows: rows, Cols: cols, Stride: Padded(cols)}
}

// Row returns row i without its padding.
func (m *Matrix) Row(i int) []float64 { return m.Data[i*m.Stride:][:m.Cols] }

// AppendTo appends every row, without its padding.
func (m *Matrix) AppendTo(values []float64) []float64 {
	for i := range m.Rows {
		values = append(values, m.Row(i)...)
	}
	return values
}

// gather copies the listed rows of a table with no padding into m.
func (m *Matrix) gather(table []float64, rows []int) {
	for i, row := range rows {
		copy(m.Row(i), table[row*m.Cols:][:m.Cols])
	}
}
