//go:build goexperiment.simd && (amd64 || arm64 || wasm)

package fast

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// train builds a stack of layers, takes it through every kernel several times over, and returns
// every number that came out, with the padding of the weights.
func train(seed uint64, sizes []int, hidden, output Function, choose func(*Layer) kernels) []float64 {
	defer func(usual func(*Layer) kernels) { chooseKernels = usual }(chooseKernels)
	chooseKernels = choose
	r := rand.New(rand.NewPCG(seed, 1))
	fill := func(values []float64) []float64 {
		for i := range values {
			values[i] = r.NormFloat64() * []float64{0, 0.1, 1, 1, 1, 1, 1, 500}[r.IntN(8)]
		}
		return values
	}
	weights := func(inputs, units int) Weights {
		w := Weights{NewMatrix(inputs, units), fill(make([]float64, units, Padded(units)))}
		for i := range inputs {
			fill(w.W.Row(i))
		}
		return w
	}
	var all []Weights
	for l, units := range sizes[1:] {
		all = append(all, weights(sizes[l], units))
	}
	layers := Stack(all, hidden, output, 12)
	top := layers[len(layers)-1]
	var out []float64
	inputs, targets := fill(make([]float64, 12*sizes[0])), fill(make([]float64, 12*top.W.Cols))
	for _, samples := range []int{12, 1, 5, 2, 1, 11} {
		rows := r.Perm(12)[:samples]
		for _, l := range layers {
			l.SetSamples(samples)
		}
		layers[0].Load(inputs, rows)
		top.LoadTargets(targets, rows)
		for _, l := range layers {
			l.Weigh()
			l.Activate()
		}
		top.Compare(0.3)
		for l := top; l != nil; l = l.Below {
			if l.Below != nil {
				l.Propagate()
			}
			g := weights(l.W.Rows, l.W.Cols)
			l.Accumulate(&g)
			out = slices.Concat(out, l.A.used(), l.Delta.used(), g.W.Data, g.B[:cap(g.B)])
		}
		if samples == 1 {
			layers[0].LoadLone(top, inputs, targets, r.IntN(12))
			excess := layers[0].Learn([]float64{1e-9, 1e-9, 1e14}[r.IntN(3)])
			for _, l := range layers {
				out = slices.Concat(out, l.W.Data, l.B[:cap(l.B)])
			}
			if excess != 0 {
				return out
			}
		}
	}
	return out
}

func TestVectorLayersGiveThePlainBits(t *testing.T) {
	widths := []int{1, 2, 3, 4, 5, 8, 9, 13, 17, 24, 27, 32, 35}
	r, seed := rand.New(rand.NewPCG(1, 2)), uint64(0)
	for _, hidden := range []Function{Tanh, ReLU, Leaky, Sigmoid, Sign, Linear} {
		for _, first := range widths {
			for _, second := range widths {
				seed++
				sizes := []int{widths[r.IntN(7)], first, second, []int{1, 1, 1, 2, 3, 10}[r.IntN(6)]}
				output := []Function{Logistic, Logistic, Softmax, Sigmoid, Linear}[r.IntN(5)]
				if !slices.Equal(train(seed, sizes, hidden, output, chooseKernels), train(seed, sizes, hidden, output, plainKernels)) {
					t.Fatalf("sizes %v, functions %d and %d, seed %d", sizes, hidden, output, seed)
				}
			}
		}
	}
}

func TestVectorOptimisersGiveThePlainBits(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	step := &AdamStep{Beta1: 0.9, Beta2: 0.999, Epsilon: 1e-8, Unbias1: 3, Unbias2: 70}
	for _, edge := range []float64{0, Limit, -Limit, math.Nextafter(Limit, 0), math.Inf(1)} {
		var plain, vector [4][]float64 // w, g, m and v
		for k := range plain {
			for range 3 * Block {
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
		Penalise(vector[1], vector[0], 0.1, 0.3)
		momentum(plain[1], plain[2], 0.9)
		Momentum(vector[1], vector[2], 0.9)
		adam(plain[1], plain[2], plain[3], step)
		Adam(vector[1], vector[2], vector[3], step)
		i := r.IntN(3 * Block)
		plain[0][i], vector[0][i] = edge, edge
		want, got := descend(plain[0], plain[1], 1e-4), Descend(vector[0], vector[1], 1e-4)
		if got != want || (got != 0) != (math.Abs(edge) >= Limit) || !slices.Equal(slices.Concat(plain[:]...), slices.Concat(vector[:]...)) {
			t.Errorf("with a weight of %v: excess %d, want %d, or the bits differ", edge, got, want)
		}
	}
}
