//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package sim

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim/internal/fast"
)

func needVectors(t *testing.T) {
	t.Helper()
	if fast.VectorRules == nil {
		t.Skip("this processor lacks the instructions")
	}
}

// everyNumber takes a network through batches of several sizes and through lone updates, and returns
// every number that came out, with the padding.
func everyNumber(t *testing.T, seed uint64, sizes []int, f Activation, loss Loss, vector bool) (out []float64) {
	t.Helper()
	const rows = 12
	r := rand.New(rand.NewPCG(seed, 1))
	draw := func() float64 { return r.NormFloat64() * []float64{0, 0.1, 1, 1, 1, 1, 1, 500}[r.IntN(8)] }
	net := NewNetwork(sizes, f, loss)
	if seed%4 == 0 {
		net.Normalise()
	}
	if seed%3 == 0 {
		net.SetDropout(Dropout{Share: 0.3})
	}
	for at := range net.All() {
		net.Set(at, draw())
	}
	d := Data{Dim: net.Inputs(), Outputs: net.Outputs()}
	for range rows * d.Dim {
		d.X = append(d.X, draw())
	}
	for range rows * d.Outputs {
		d.Y = append(d.Y, draw())
	}
	p := net.pass(rows)
	if !p.vector {
		t.Fatalf("%v has kernels, but does not run them", f)
	}
	p.vector = vector
	trainer := NewTrainer(net, Descent{})
	for _, samples := range []int{rows, 1, 5, 2, 1, 11} {
		batch := r.Perm(rows)[:samples]
		_ = trainer.backpropagate(&d, batch, true, nil)
		out = append(out, trainer.gradient.all...)
		for _, l := range p.layers {
			out = slices.Concat(out, l.A.Data[:samples*l.A.Stride], l.Delta.Data[:samples*l.Delta.Stride])
		}
		if samples > 1 {
			continue
		}
		trainer.Rate = []float64{1e-9, 1e-9, 1e14}[r.IntN(3)]
		err := trainer.Update(d, []int{r.IntN(rows)}, nil)
		out = append(out, net.all...)
		if errors.Is(err, ErrDiverged) {
			break
		}
	}
	if p.vector != vector {
		t.Fatal("the pass was rebuilt")
	}
	return out
}

func TestVectorLayersGiveThePlainBits(t *testing.T) {
	needVectors(t)
	widths := []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 13, 23, 32, 35, 128}
	r, seed := rand.New(rand.NewPCG(1, 2)), uint64(0)
	for _, f := range Activations {
		if activations[f].vector == nil {
			continue
		}
		for _, first := range widths {
			for _, second := range widths {
				seed++
				sizes := []int{widths[r.IntN(9)], first, second, []int{1, 1, 1, 2, 3, 10}[r.IntN(6)]}
				loss := []Loss{CrossEntropy, CrossEntropy, SoftmaxCrossEntropy, SquaredSigmoid, SquaredLinear}[r.IntN(5)]
				if !slices.Equal(everyNumber(t, seed, sizes, f, loss, true), everyNumber(t, seed, sizes, f, loss, false)) {
					t.Fatalf("sizes %v, %v, loss %d, seed %d", sizes, f, loss, seed)
				}
			}
		}
	}
	if seed == 0 {
		t.Error("no activation has kernels")
	}
}

func TestVectorOptimisersGiveThePlainBits(t *testing.T) {
	needVectors(t)
	r := rand.New(rand.NewPCG(1, 2))
	step := &fast.AdamStep{Beta1: 0.9, Beta2: 0.999, Epsilon: 1e-8, Unbias1: 3, Unbias2: 70}
	for _, edge := range []float64{0, fast.Limit, -fast.Limit, math.Nextafter(fast.Limit, 0), math.Inf(1)} {
		var plain, vector [4][]float64 // w, g, m and v
		for k := range plain {
			for range 3 * fast.Block {
				plain[k] = append(plain[k], float64(r.IntN(3)-1)*r.Float64())
			}
			if k == 3 {
				for i, v := range plain[k] {
					plain[k][i] = v * v
				}
			}
			vector[k] = slices.Clone(plain[k])
		}
		penalise(plain[1], plain[0], 0.1, 0.3)
		fast.VectorRules.Penalise(vector[1], vector[0], 0.1, 0.3)
		momentum(plain[1], plain[2], 0.9)
		fast.VectorRules.Momentum(vector[1], vector[2], 0.9)
		adam(plain[1], plain[2], plain[3], step)
		fast.VectorRules.Adam(vector[1], vector[2], vector[3], step)
		i := r.IntN(3 * fast.Block)
		plain[0][i], vector[0][i] = edge, edge
		want, got := descend(plain[0], plain[1], 1e-4), fast.VectorRules.Descend(vector[0], vector[1], 1e-4)
		if got != want || (got != 0) != (math.Abs(edge) >= fast.Limit) || !slices.Equal(slices.Concat(plain[:]...), slices.Concat(vector[:]...)) {
			t.Errorf("with a weight of %v: overflow %d, want %d, or the bits differ", edge, got, want)
		}
	}
}
