package fast

// Width is the number of points that the float32 kernels take at once.
const Width = 32

// Lanes holds one unit's value at Width points.
type Lanes [Width]float32

// Padded32 rounds up a count of inputs to one that Affine32 takes.
func Padded32(n int) int {
	if n <= 2 {
		return 2
	}
	return Padded(n)
}

// Largest32 is about the largest value that Finite32 lets through.
const Largest32 = 1e30

// The float32 loops draw pictures. Their vector versions agree with the plain ones below only to about 10⁻⁶.
var (
	// Affine32 sets each of out to a weighted sum of in. For each of out in turn, weights holds a
	// bias and then a weight for each of in, whose length is a [Padded32].
	Affine32 = affine32
	// Coordinates32 sets the column and row of Width points of a grid, from the point first on,
	// multiplied by step.
	Coordinates32 = coordinates32
	// Finite32 copies from to to, with ±Largest32 for whatever is larger or not a number.
	Finite32 = finite32
)

func affine32(out, in []Lanes, weights []float32) {
	for j := range out {
		unit := weights[j*(len(in)+1):]
		sums := &out[j]
		bias, w := unit[0], unit[1:][:len(in)]
		for p := 0; p <= Width-4; p += 4 {
			a, b, c, d := bias, bias, bias, bias
			for i := 1; i < len(in); i += 2 {
				u, x := w[i-1], (*[4]float32)(in[i-1][p:])
				a, b, c, d = a+u*x[0], b+u*x[1], c+u*x[2], d+u*x[3]
				v, y := w[i], (*[4]float32)(in[i][p:])
				a, b, c, d = a+v*y[0], b+v*y[1], c+v*y[2], d+v*y[3]
			}
			*(*[4]float32)(sums[p:]) = [4]float32{a, b, c, d}
		}
	}
}

func coordinates32(cols, rows *Lanes, first, across int, step float32) {
	for p := range Width {
		cols[p], rows[p] = step*float32((first+p)%across), step*float32((first+p)/across)
	}
}

func finite32(to, from *Lanes) {
	for p, v := range from {
		if v < -Largest32 {
			v = -Largest32
		} else if !(v < Largest32) {
			v = Largest32
		}
		to[p] = v
	}
}
