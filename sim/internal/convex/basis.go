package convex

import (
	"slices"

	"perceptronlab/sim/internal/decimal"
)

type number = decimal.Number

var one = number{Hi: 1}

// basis is a QR factorisation of a few independent vectors, which can be added and removed one at
// a time. It works to 32 digits, so features of very different sizes do no harm.
type basis struct {
	q [][]number // orthonormal vectors
	r [][]number // r[k] is vector k in terms of q[0 … k]
}

// split returns a's coordinates along the basis and the part of a at right angles to it.
func (b *basis) split(a []number) (along, across []number) {
	along, across = make([]number, len(b.q), len(b.q)+1), slices.Clone(a)
	// What is left after heavy cancellation is not quite at right angles, so it goes round again.
	for range 4 {
		before := decimal.Dot(across, across).Hi
		for k, q := range b.q {
			c := decimal.Dot(q, across)
			decimal.AddScaled(across, c.Signed(-1), q)
			along[k] = along[k].Plus(c)
		}
		if decimal.Dot(across, across).Hi >= 1e-8*before {
			break
		}
	}
	return along, across
}

// combination returns the weights on the vectors that give these coordinates.
func (b *basis) combination(along []number) []number {
	weights := slices.Clone(along)
	for k, r := range slices.Backward(b.r) {
		weights[k] = weights[k].Over(r[k])
		decimal.AddScaled(weights, weights[k].Signed(-1), r[:k])
	}
	return weights
}

// add appends a vector that has been split. It keeps both slices.
func (b *basis) add(along, across []number) {
	length := decimal.Dot(across, across).Sqrt()
	decimal.Scale(across, one.Over(length))
	b.q, b.r = append(b.q, across), append(b.r, append(along, length))
}

// remove deletes vector gone, and makes r triangular again by Givens rotations.
func (b *basis) remove(gone int) {
	b.r = slices.Delete(b.r, gone, gone+1)
	spare := make([]number, len(b.q[0]))
	for k := gone; k < len(b.r); k++ {
		pair := b.r[k][k : k+2]
		length := decimal.Dot(pair, pair).Sqrt()
		cos, sin := pair[0].Over(length), pair[1].Over(length)
		for _, r := range b.r[k:] {
			rotate(r[k:k+1], r[k+1:k+2], cos, sin, spare)
		}
		rotate(b.q[k], b.q[k+1], cos, sin, spare)
		b.r[k] = b.r[k][:k+1]
	}
	b.q = b.q[:len(b.r)]
}

func rotate(u, v []number, cos, sin number, spare []number) {
	spare = spare[:copy(spare, u)]
	decimal.Scale(u, cos)
	decimal.AddScaled(u, sin, v)
	decimal.Scale(v, cos)
	decimal.AddScaled(v, sin.Signed(-1), spare)
}
