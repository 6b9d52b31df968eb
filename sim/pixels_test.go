package sim_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

// sameNumbers is equality of bits, but for the sign of a zero and the kind of a NaN.
func sameNumbers(a, b []float64) bool {
	return slices.EqualFunc(a, b, func(x, y float64) bool { return x == y || math.IsNaN(x) && math.IsNaN(y) })
}

// randomPictures returns the same mostly blank pictures, packed and as plain numbers, with one-hot targets.
func randomPictures(r *rand.Rand, dim, count, classes int) (packed, plain sim.Data) {
	levels, ink := make([]byte, dim*count), 1+r.IntN(12)
	plain = sim.Data{Dim: dim, Outputs: classes, Y: make([]float64, count*classes)}
	for i := range levels {
		if r.IntN(ink) == 0 {
			levels[i] = byte(r.IntN(256))
		}
		plain.X = append(plain.X, float64(levels[i])/255)
	}
	for i := range count {
		plain.Target(i)[r.IntN(classes)] = 1
	}
	packed = plain
	packed.X, packed.Rows = nil, unstopped(sim.PixelRows(dim, nil, levels))
	return packed, plain
}

func TestANetworkOnPicturesHasTheBitsOfPlainRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const count = 80
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		oneOf := func(values ...float64) float64 { return values[r.IntN(len(values))] }
		sizes := []int{1 + r.IntN(40), 1 + r.IntN(45), 1 + r.IntN(45), 1 + r.IntN(10)}
		sizes = slices.Delete(sizes, 1, 1+r.IntN(3))
		packed, plain := randomPictures(r, sizes[0], count, sizes[len(sizes)-1])
		for range r.IntN(3) {
			row, x := r.IntN(count), slices.Repeat([]float64{oneOf(0.123, -2, 1e100)}, plain.Dim)
			packed, plain = packed.WithRow(row, x), plain.WithRow(row, x)
		}
		net := sim.NewNetwork(sizes, sim.Activations[r.IntN(len(sim.Activations))], sim.Loss(r.IntN(4)))
		net.Initialise(sim.InitRandom, r)
		if net.Activation == sim.Sign {
			net.Tie = sim.Ties[r.IntN(len(sim.Ties))]
		}
		ours := sim.NewTrainer(net, sim.Descent{})
		theirs := ours.Clone()
		for range 16 {
			if r.IntN(3) == 0 || ours.Rate == 0 {
				ours.Descent = sim.Descent{
					Optimiser: sim.Optimisers[max(0, r.IntN(7)-4)], Rate: oneOf(0.1, 0.1, 0.1, 0.1, 0.01, 0.01, 0.01, 1e16),
					L1: oneOf(0, 0, 0, 0, 0.01), L2: oneOf(0, 0, 0, 0, 0.01), FreezeBiases: r.IntN(8) == 0,
				}
				theirs.Descent = ours.Descent
			}
			if r.IntN(20) == 0 {
				at, value := sim.Param{From: r.IntN(sizes[0])}, oneOf(math.Copysign(0, -1), math.Inf(1), math.NaN(), 1e20)
				ours.Net.Set(at, value)
				theirs.Net.Set(at, value)
			}
			rows := r.Perm(count)[:int(oneOf(1, 1, 1, 2, 3, 10, 33, 70))]
			got, want := ours.Update(packed, rows, nil), theirs.Update(plain, rows, nil)
			if !errors.Is(got, want) || !sameNumbers(ours.Net.Flat(), theirs.Net.Flat()) {
				t.Fatalf("%v, %+v, %d rows: %v, want %v, or the weights differ", sizes, ours.Descent, len(rows), got, want)
			}
			if r.IntN(3) == 0 && measures(ours.Net, packed) != measures(theirs.Net, plain) {
				t.Fatalf("%v, want %v", measures(ours.Net, packed), measures(theirs.Net, plain))
			}
		}
	})
}

func measures(net *sim.Network, d sim.Data) string {
	wrong := make([]bool, d.Len())
	return fmt.Sprint(unstopped(net.Score(d, wrong, nil)), wrong, unstopped(net.Health(d, nil)), net.Predict(d.Row(0)))
}

func TestLinearLearnersOnPicturesHaveTheBitsOfPlainRows(t *testing.T) {
	for seed := range uint64(20) {
		r := rand.New(rand.NewPCG(seed, 1))
		packed, plain := randomPictures(r, 1+r.IntN(30), 25, 1)
		for i := range plain.Y {
			plain.Y[i] = float64(2*r.IntN(2) - 1)
		}
		drawn := slices.Repeat([]float64{0.123}, plain.Dim)
		for _, l := range learners {
			story := func(d sim.Data) string {
				trainer := sim.NewOnlineTrainer(l.make(d, 0.3), sim.Shuffled, seed)
				unstopped(trainer.Run(2, nil))
				earlier := trainer.Clone()
				trainer.SetData(d.WithRow(3, drawn), nil)
				trainer.SetRate(0.07)
				unstopped(trainer.Run(5, nil))
				return fmt.Sprint(visibleState(earlier), visibleState(trainer))
			}
			if got, want := story(packed), story(plain); got != want {
				t.Fatalf("%s, seed %d:\n%s, want\n%s", l.name, seed, got, want)
			}
		}
	}
}

func TestTrainingOnPicturesAllocatesNothing(t *testing.T) {
	d, _ := randomPictures(rand.New(rand.NewPCG(1, 1)), 100, 50, 1)
	trainer := sim.NewTrainer(sim.NewNetwork([]int{100, 20, 1}, sim.ReLU, sim.CrossEntropy), sim.Descent{Rate: 0.01})
	rows, perceptron := cyclicRows(0, 50, 50), sim.NewPerceptron(d, 1)
	if n := testing.AllocsPerRun(10, func() {
		_, _ = trainer.Update(d, rows, nil), trainer.Update(d, rows[:1], nil)
		_, _ = perceptron.Test(1), perceptron.Learn(1)
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
