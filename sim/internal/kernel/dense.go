package kernel

// The three products of a dense layer. x, z and delta have a row for each sample, and w is
// indexed [from][to].
var (
	// Affine sets z = x·w + b.
	Affine = affine
	// Propagate sets back = delta·wᵀ.
	Propagate = propagate
	// Accumulate adds xᵀ·delta to dw, and the rows of delta to db.
	Accumulate = accumulate
)

func affine(z, x, w *Matrix, b []float64) {
	for s := range x.Rows {
		sums := z.Row(s)
		copy(sums, b)
		for i, xi := range x.Row(s) {
			addScaled(sums, xi, w.Row(i))
		}
	}
}

func propagate(back, delta, w *Matrix) {
	for s := range delta.Rows {
		d := delta.Data[s*delta.Stride:][:delta.Stride]
		for i := range w.Rows {
			row := w.Data[i*w.Stride:][:len(d)]
			var even, odd float64
			for j := 0; j < w.Cols; j += 2 {
				even += float64(d[j] * row[j])
				odd += float64(d[j+1] * row[j+1])
			}
			back.Data[s*back.Stride+i] = even + odd
		}
	}
}

func accumulate(dw *Matrix, db []float64, x, delta *Matrix) {
	for s := range x.Rows {
		d := delta.Row(s)
		addScaled(db, 1, d)
		for i, xi := range x.Row(s) {
			addScaled(dw.Row(i), xi, d)
		}
	}
}

func addScaled(sums []float64, scale float64, terms []float64) {
	sums = sums[:len(terms)]
	for j, term := range terms {
		sums[j] += float64(scale * term)
	}
}
