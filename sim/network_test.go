package sim_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

var allLosses = []sim.Loss{sim.CrossEntropy, sim.SoftmaxCrossEntropy, sim.SquaredSigmoid, sim.SquaredLinear}

// randomNetwork returns a network with no weight or bias zero, and so many samples for it.
func randomNetwork(seed uint64, sizes []int, f sim.Activation, loss sim.Loss, samples int) (*sim.Network, sim.Data) {
	r := rand.New(rand.NewPCG(seed, 7))
	net := sim.NewNetwork(sizes, f, loss)
	for at := range net.All() {
		net.Set(at, r.NormFloat64()/math.Sqrt(float64(sizes[at.Layer])))
	}
	d := sim.Data{Dim: net.Inputs(), Outputs: net.Outputs(), Y: make([]float64, samples*net.Outputs())}
	for i := range samples {
		for range d.Dim {
			d.X = append(d.X, r.NormFloat64())
		}
		if class := r.IntN(max(d.Outputs, 2)); class < d.Outputs {
			d.Target(i)[class] = 1
		}
	}
	return net, d
}

func anyNetwork(t *rapid.T, widest int) (*sim.Network, sim.Data) {
	sizes := rapid.SliceOfN(rapid.IntRange(1, widest), 2, 5).Draw(t, "sizes")
	loss := rapid.SampledFrom(allLosses).Draw(t, "loss")
	if loss == sim.SoftmaxCrossEntropy {
		sizes[len(sizes)-1]++
	}
	return randomNetwork(rapid.Uint64().Draw(t, "seed"), sizes,
		rapid.SampledFrom(sim.Activations).Draw(t, "activation"), loss, rapid.IntRange(1, 80).Draw(t, "samples"))
}

func anyDescent(t *rapid.T) sim.Descent {
	penalty := rapid.SampledFrom([]float64{0, 0, 0, 0.01})
	return sim.Descent{
		Optimiser: rapid.SampledFrom(sim.Optimisers).Draw(t, "optimiser"), Rate: 0.01,
		L1: penalty.Draw(t, "l1"), L2: penalty.Draw(t, "l2"), FreezeBiases: rapid.IntRange(0, 4).Draw(t, "frozen") == 4,
	}
}

func anyBatch(t *rapid.T, d sim.Data) []int {
	size := rapid.SampledFrom([]int{1, 1, 2, 7, 33, 70}).Draw(t, "batch")
	return cyclicRows(rapid.IntRange(0, 100).Draw(t, "first"), size, d.Len())
}

func TestGradientMatchesFiniteDifferences(t *testing.T) {
	for _, f := range sim.Activations {
		for _, loss := range allLosses {
			for _, descent := range []sim.Descent{{}, {L1: 0.1}, {L2: 0.1}, {L1: 0.03, L2: 0.2}} {
				net, d := randomNetwork(3, []int{3, 5, 9, 2}, f, loss, 5)
				trace := unstopped(sim.NewTrainer(net, descent).Trace(d, cyclicRows(0, 5, 5), nil))
				objective := func(at sim.Param, nudge float64) float64 {
					moved := net.Clone()
					moved.Set(at, net.At(at)+nudge)
					total := unstopped(moved.Score(d, nil, nil)).Loss
					for at, w := range moved.All() {
						if at.From != sim.Bias {
							total += descent.L1*math.Abs(w) + descent.L2*w*w/2
						}
					}
					return total
				}
				for at, got := range trace.Gradient.All() {
					want := (objective(at, 1e-6) - objective(at, -1e-6)) / 2e-6
					shown := unstopped(trace.Check(at, nil))
					if !(math.Abs(got-want) < 1e-7) || !shown.Agrees() || shown.Kink {
						t.Fatalf("%v, loss %d, %+v, %+v: gradient %v, estimate %v, shown %+v", f, loss, descent, at, got, want, shown)
					}
				}
			}
		}
	}
}

func TestCheckOwnsUpToAKink(t *testing.T) {
	net := sim.NewNetwork([]int{1, 1, 1}, sim.ReLU, sim.SquaredLinear)
	net.Set(sim.Param{Layer: 1}, 1)
	sample := net.TraceSample(list(1), list(1))
	if check := net.CheckSample(&sample, sim.Param{}); !check.Kink || check.Agrees() {
		t.Errorf("at the corner of ReLU: %+v", check)
	}
}

// A trace foretells the update to the bit, whichever short cut that takes; and neither looking nor
// cloning changes what follows.
func TestLookingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 11)
		watched := sim.NewTrainer(net, anyDescent(t))
		for range 6 {
			if rapid.Bool().Draw(t, "change") {
				watched.Descent = anyDescent(t)
			}
			rows, twin, before := anyBatch(t, d), watched.Clone(), net.Clone()
			trace := unstopped(watched.Trace(d, rows, nil))
			unstopped(net.Score(d, nil, nil))
			unstopped(net.Health(d, nil))
			if err := errors.Join(watched.Update(d, rows, nil), twin.Update(d, rows, nil)); err != nil {
				t.Skip(err)
			}
			agree(t, "before", 0, trace.Before.Flat(), before.Flat())
			agree(t, "after", 0, trace.After.Flat(), net.Flat())
			agree(t, "clone", 0, twin.Net.Flat(), net.Flat())
		}
	})
}

func TestTraceIsEnoughToRedoTheUpdate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 5)
		trainer, rows := sim.NewTrainer(net, anyDescent(t)), cyclicRows(0, 3, d.Len())
		for range 2 {
			_ = trainer.Update(d, rows, nil)
		}
		trace := unstopped(trainer.Trace(d, rows, nil))
		for at, g := range trace.Gradient.All() {
			mean := 0.0
			for _, sample := range trace.Samples {
				mean += sample.Gradient(at) / 3
			}
			direction := g
			switch trace.Optimiser {
			case sim.Momentum:
				direction = sim.MomentumMu*trace.MomentsBefore.First.At(at) + g
			case sim.Adam:
				m, v := trace.MomentsAfter.Unbiased(at)
				direction = m / (math.Sqrt(v) + sim.AdamEpsilon)
			}
			if trace.FreezeBiases && at.From == sim.Bias {
				direction = 0
			}
			agreeToRounding(t, "gradient and change", list(trace.DataGradient.At(at), trace.Change(at)), list(mean, -trace.Rate*direction))
		}
		for _, layer := range trace.Samples[0].Layers {
			for unit, slope := range layer.Slope {
				agree(t, "δ", 0, list(layer.Delta[unit]), list(layer.Upstream[unit]*slope))
			}
		}
	})
}

func TestChainMultipliesOutToTheGradient(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 5)
		sample, limit := net.TraceSample(d.Row(0), d.Target(0)), rapid.IntRange(1, 30).Draw(t, "limit")
		for at := range net.All() {
			chain := net.Chain(&sample, at, limit)
			total, count, ways := chain.Rest.Value, chain.Rest.Count, 1
			for _, path := range chain.Paths {
				total, count = total+factorsProduct(path.Factors), count+path.Count
			}
			for _, units := range net.Sizes()[at.Layer+2:] {
				ways *= units
			}
			agreeToRounding(t, "chain", list(total, total*factorsProduct(chain.Shared)), list(chain.Sum, chain.Gradient))
			if count != ways || len(chain.Paths) > limit || chain.Grouped && ways <= limit {
				t.Fatalf("%d of %d paths in %d lines, grouped: %v", count, ways, len(chain.Paths), chain.Grouped)
			}
		}
	})
}

func factorsProduct(factors []sim.Factor) float64 {
	product := 1.0
	for _, factor := range factors {
		product *= factor.Value
	}
	return product
}

func TestScoreCountsWhatPredictSays(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 4)
		wrong, mistakes := make([]bool, d.Len()), 0
		score := unstopped(net.Score(d, wrong, nil))
		for i := range d.Len() {
			a, want := net.Predict(d.Row(i)), false
			switch {
			case net.Loss == sim.SquaredLinear:
			case net.Loss == sim.CrossEntropy || len(a) == 1:
				want = !slices.EqualFunc(a, d.Target(i), func(a, t float64) bool { return (a >= 0.5) == (t == 1) })
			default:
				want = d.Target(i)[slices.Index(a, slices.Max(a))] != 1
			}
			if wrong[i] != want {
				t.Fatalf("sample %d: outputs %v, targets %v, wrong: %v", i, a, d.Target(i), wrong[i])
			}
			if want {
				mistakes++
			}
		}
		agree(t, "accuracy", 1e-15, list(score.Accuracy()), list(float64(d.Len()-mistakes)/float64(d.Len())))
	})
}

func TestLossOfAConfidentMistakeIsFinite(t *testing.T) {
	for _, loss := range []sim.Loss{sim.CrossEntropy, sim.SoftmaxCrossEntropy} {
		net := sim.NewNetwork([]int{1, 2}, sim.Tanh, loss)
		net.Set(sim.Param{To: 0}, 5000)
		net.Set(sim.Param{To: 1}, -5000)
		agree(t, "loss", 1e-15, list(net.TraceSample(list(1), list(0, 1)).Loss), list(10_000))
	}
}

func TestDivergenceIsReportedAtOnce(t *testing.T) {
	for _, sizes := range [][]int{{2, 1}, {2, 4, 1}, {3, 20, 9, 2}} {
		for _, batch := range []int{1, 5} {
			net, d := randomNetwork(1, sizes, sim.Identity, sim.SquaredLinear, 10)
			trainer := sim.NewTrainer(net, sim.Descent{Rate: 10})
			for !net.Diverged() && trainer.Updates < 1000 {
				err := trainer.Update(d, cyclicRows(trainer.Updates, batch, 10), nil)
				if errors.Is(err, sim.ErrDiverged) != net.Diverged() {
					t.Fatalf("%v, update %d: %v", sizes, trainer.Updates, err)
				}
				if loss := unstopped(net.Score(d, nil, nil)).Loss; err == nil && !(loss < math.MaxFloat64) {
					t.Fatalf("%v: the last good step has loss %v", sizes, loss)
				}
			}
			if !net.Diverged() {
				t.Errorf("%v never diverged", sizes)
			}
		}
	}
}

func TestUpdateEachIsAnUpdateForEachRow(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyNetwork(t, 11)
		descent := sim.Descent{Rate: rapid.SampledFrom([]float64{0.01, 1, 1e13}).Draw(t, "rate")}
		if rapid.Bool().Draw(t, "any descent") {
			descent = anyDescent(t)
		}
		for i := range d.Len() {
			d.Row(i)[0] = 0
		}
		net.Set(sim.Param{}, 1e-200) // no update moves it, so it shows whether tiny weights were flushed
		each := sim.NewTrainer(net, descent)
		each.Updates = 1000
		single, rows := each.Clone(), cyclicRows(0, rapid.IntRange(1, 50).Draw(t, "updates"), d.Len())
		var want error
		for k := 0; k < len(rows) && want == nil; k++ {
			want = single.Update(d, rows[k:k+1], nil)
		}
		if err := each.UpdateEach(d, rows); !errors.Is(err, want) || each.Updates != single.Updates {
			t.Fatalf("%v after %d updates, want %v after %d", err, each.Updates, want, single.Updates)
		}
		if want == nil && !slices.Equal(net.Flat(), single.Net.Flat()) {
			t.Fatal("the weights differ")
		}
	})
}

func TestBatchesAreDealtAsSingleRowsAre(t *testing.T) {
	for _, order := range []sim.Order{sim.Cyclic, sim.Shuffled, sim.ShuffledOnce} {
		batches, singles := order.Sampler(13, 1), order.Sampler(13, 1)
		for size := 1; size < 20; size++ {
			want := []int{singles.Next()}
			for len(want) < size && !singles.PassOver() {
				want = append(want, singles.Next())
			}
			if got := batches.Batch(nil, size); !slices.Equal(got, want) {
				t.Fatalf("%v: %v, want %v", order, got, want)
			}
		}
	}
}

func TestStoppedUpdateLeavesNoMark(t *testing.T) {
	net, d := randomNetwork(1, []int{2, 32, 32, 1}, sim.Tanh, sim.CrossEntropy, 50)
	trainer, rows := sim.NewTrainer(net, sim.Descent{Optimiser: sim.Adam, Rate: 0.1}), cyclicRows(0, 3000, 50)
	twin := trainer.Clone()
	if err := trainer.Update(d, rows, func(float64) bool { return false }); !errors.Is(err, sim.ErrStopped) {
		t.Fatal(err)
	}
	meddle := func(float64) bool { return net.TraceSample(d.Row(0), d.Target(0)).Loss > 0 }
	if err := errors.Join(trainer.Update(d, rows, meddle), twin.Update(d, rows, nil)); err != nil {
		t.Fatal(err)
	}
	agree(t, "weights", 0, net.Flat(), twin.Net.Flat())
}

func TestUpdateAllocatesNothing(t *testing.T) {
	for _, optimiser := range sim.Optimisers {
		net, d := randomNetwork(1, []int{2, 9, 5, 3}, sim.Sigmoid, sim.SoftmaxCrossEntropy, 50)
		trainer, rows := sim.NewTrainer(net, sim.Descent{Optimiser: optimiser, Rate: 0.01}), cyclicRows(0, 50, 50)
		if n := testing.AllocsPerRun(10, func() {
			_, _ = trainer.Update(d, rows, nil), trainer.Update(d, rows[:1], nil)
			_, _ = net.Score(d, nil, nil)
		}); n != 0 {
			t.Errorf("%v: %v allocations", optimiser, n)
		}
	}
}

func TestWeightsThatDoNotFitAreRefused(t *testing.T) {
	net, _ := randomNetwork(1, []int{2, 3, 1}, sim.Tanh, sim.CrossEntropy, 0)
	before := net.Flat()
	for i, c := range []struct {
		key   string
		spoil func(*sim.Weights)
	}{
		{"layers", func(w *sim.Weights) { w.W = w.W[:1] }},
		{"layers", func(w *sim.Weights) { w.B = nil }},
		{"shape", func(w *sim.Weights) { w.W[1] = w.W[1][:2] }},
		{"shape", func(w *sim.Weights) { w.W[1][2] = list(1, 2) }},
		{"shape", func(w *sim.Weights) { w.B[1] = nil }},
		{"range", func(w *sim.Weights) { w.W[1][0][0] = math.NaN() }},
		{"range", func(w *sim.Weights) { w.B[1][0] = -1e300 }},
	} {
		w := net.Weights()
		w.W[0][0][0] = 9
		c.spoil(&w)
		err := net.SetWeights(w)
		if !problem.Is(err, "mlp.weights."+c.key) {
			t.Fatalf("case %d: %v", i, err)
		}
		english, chinese := problem.Text(err, "en"), problem.Text(err, "zh")
		if err.Error() != english || !strings.Contains(chinese, "权重") || strings.Contains(english+chinese, "{") {
			t.Errorf("case %d: sim says %q, and the catalogues %q and %q", i, err, english, chinese)
		}
		agree(t, "weights", 0, net.Flat(), before)
	}
}

func TestEqualUnitsStayEqual(t *testing.T) {
	for _, how := range sim.Inits {
		net, d := randomNetwork(1, []int{2, 3, 1}, sim.Tanh, sim.CrossEntropy, 20)
		net.Initialise(how, rand.New(rand.NewPCG(1, 1)))
		trainer := sim.NewTrainer(net, sim.Descent{Rate: 0.1})
		for i := range 100 {
			_ = trainer.Update(d, []int{i % 20}, nil)
		}
		row := net.Weights().W[0][0]
		if alike := slices.Min(row) == slices.Max(row); alike != (how == sim.InitEqual || how == sim.InitZero) {
			t.Errorf("%v: the first input's weights are %v", how, row)
		}
	}
}

// agreeToRounding is for sums of terms near 1, which may cancel to almost nothing.
func agreeToRounding(t failer, what string, got, want []float64) {
	t.Helper()
	agree(t, what, 1e-13, slices.Concat(got, list(1)), slices.Concat(want, list(1)))
}
