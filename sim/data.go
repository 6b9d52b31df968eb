package sim

// Data is a training set, stored row after row.
type Data struct {
	Dim int       // features in a row
	X   []float64 // Len() × Dim

	// Y holds Outputs targets a row: one label of ±1 for the linear models; 0 or 1, a one-hot row
	// or real values for a network.
	Outputs int
	Y       []float64
}

// Len returns the number of samples.
func (d Data) Len() int {
	if d.Dim == 0 {
		return 0
	}
	return len(d.X) / d.Dim
}

// Row returns the features of sample i.
func (d Data) Row(i int) []float64 { return d.X[i*d.Dim : (i+1)*d.Dim] }

// Target returns the targets of sample i.
func (d Data) Target(i int) []float64 { return d.Y[i*d.Outputs : (i+1)*d.Outputs] }
