package sim_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// stage gives a network dropout and, if asked, a normalisation that is not at its start.
func stage(net *sim.Network, share float64, normalise bool) {
	net.SetDropout(sim.Dropout{Share: share, Seed: 5})
	if !normalise {
		return
	}
	net.Normalise()
	r, weights := rand.New(rand.NewPCG(1, 2)), net.Weights()
	for _, norm := range weights.Norm {
		for j := range norm.Gamma {
			norm.Gamma[j], norm.Beta[j], norm.Mean[j], norm.Variance[j] = 1+r.NormFloat64(), r.NormFloat64(), r.NormFloat64(), 0.5+r.Float64()
		}
	}
	_ = net.SetWeights(weights)
}

func anyStagedNetwork(t *rapid.T) (*sim.Network, sim.Data) {
	net, d := anyNetwork(t, 7)
	stage(net, rapid.SampledFrom([]float64{0, 0.4}).Draw(t, "dropout"), rapid.Bool().Draw(t, "norm"))
	return net, d
}

// lossByTheBook is the mean squared loss of a first update on all of d, from the saved weights alone.
func lossByTheBook(net *sim.Network, d sim.Data) (loss float64) {
	w, n := net.Weights(), float64(d.Len())
	var a [][]float64
	for s := range d.Len() {
		a = append(a, d.Row(s))
	}
	for l, biases := range w.B {
		next := make([][]float64, len(a))
		for j, b := range biases {
			u, mean, variance := make([]float64, len(a)), 0.0, 0.0
			for s := range u {
				u[s] = b
				for i, x := range a[s] {
					u[s] += x * w.W[l][i][j]
				}
				mean += u[s] / n
				variance += u[s] * u[s] / n
			}
			variance -= mean * mean
			for s, z := range u {
				if l < len(w.Norm) && n == 1 {
					mean, variance = w.Norm[l].Mean[j], w.Norm[l].Variance[j]
				}
				if l < len(w.Norm) {
					z = w.Norm[l].Gamma[j]*(z-mean)/math.Sqrt(variance+1e-5) + w.Norm[l].Beta[j]
				}
				if l == len(w.B)-1 {
					loss += math.Pow(z-d.Target(s)[j], 2) / 2 / n
					continue
				}
				value, _ := net.Activation.At(z)
				if mask := net.Mask(0, s); mask != nil {
					value *= mask[l][j]
				}
				next[s] = append(next[s], value)
			}
		}
		a = next
	}
	return loss
}

func TestDropoutAndNormalisationMatchFiniteDifferences(t *testing.T) {
	for _, f := range sim.Activations {
		for _, samples := range []int{1, 5, 40} {
			for stages := 1; stages < 4; stages++ {
				net, d := randomNetwork(3, []int{3, 5, 4, 2}, f, sim.SquaredLinear, samples)
				stage(net, 0.3*float64(stages&1), stages&2 != 0)
				trace := unstopped(sim.NewTrainer(net, sim.Descent{}).Trace(d, cyclicRows(0, samples, samples), nil))
				nudged := func(at sim.Param, nudge float64) float64 {
					moved := net.Clone()
					moved.Set(at, net.At(at)+nudge)
					return lossByTheBook(moved, d)
				}
				for at, got := range trace.Gradient.All() {
					want, shown := (nudged(at, 1e-6)-nudged(at, -1e-6))/2e-6, unstopped(trace.Check(at, nil))
					if !(math.Abs(got-want) < 1e-6) || !shown.Agrees() && !shown.Kink {
						t.Fatalf("%v, %d samples, stages %d, %+v: gradient %v, estimate %v, shown %+v", f, samples, stages, at, got, want, shown)
					}
				}
			}
		}
	}
}

func TestAStagedTraceForetellsTheUpdateAndAddsUp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyStagedNetwork(t)
		watched := sim.NewTrainer(net, anyDescent(t))
		for range 3 {
			rows, twin := anyBatch(t, d), watched.Clone()
			trace := unstopped(watched.Trace(d, rows, nil))
			unstopped(net.Score(d, nil, nil))
			unstopped(net.Health(d, nil))
			if watched.Update(d, rows, nil) != nil || twin.Update(d, rows, nil) != nil {
				t.Skip("diverged")
			}
			agree(t, "after", 0, trace.After.Folded().Flat(), net.Folded().Flat())
			agree(t, "clone", 0, twin.Net.Folded().Flat(), net.Folded().Flat())
			for at, g := range trace.DataGradient.All() {
				mean := 0.0
				for s := range trace.Samples {
					chain := trace.Before.Chain(&trace.Samples[s], at, 4)
					for _, factor := range chain.Shared {
						chain.Sum *= factor.Value
					}
					mean += chain.Sum / float64(len(rows))
				}
				if len(rows) == len(trace.Samples) && math.Abs(mean-g) > 1e-8*(1+math.Abs(g)) {
					t.Fatalf("%+v: the chains give %v, and the gradient is %v", at, mean, g)
				}
			}
		}
	})
}

func TestAtTestTimeNothingIsDroppedAndNoOtherRowMatters(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		net, d := anyStagedNetwork(t)
		_ = sim.NewTrainer(net, sim.Descent{Rate: 0.01}).Update(d, anyBatch(t, d), nil)
		plain := sim.NewNetwork(net.Sizes(), net.Activation, net.Loss)
		if err := plain.SetWeights(net.Folded().Weights()); err != nil || plain.TrainsDifferently() {
			t.Fatal(err)
		}
		agree(t, "outputs", 1e-9, net.Predict(d.Row(0)), plain.Predict(d.Row(0)))
		agree(t, "slopes", 1e-9, net.InputSlopes(d.Row(0), 0), plain.InputSlopes(d.Row(0), 0))
		agree(t, "loss", 1e-9, list(unstopped(net.Score(d, nil, nil)).Loss), list(unstopped(plain.Score(d, nil, nil)).Loss))
	})
}

func TestUnitsAreDroppedIndependentlyAndKeepTheirMean(t *testing.T) {
	const share, draws = 0.3, 20_000
	net := sim.NewNetwork([]int{1, 2, 1, 1}, sim.ReLU, sim.SquaredLinear)
	net.SetDropout(sim.Dropout{Share: share, Seed: 1})
	var mean float64
	var together [4]float64
	for update := range draws {
		m := net.Mask(update, 0)
		mean += m[0][0] / draws
		for k, other := range []float64{m[0][1], m[1][0], net.Mask(update+1, 0)[0][0], net.Mask(update, 1)[0][0]} {
			if m[0][0] == 0 && other == 0 {
				together[k] += 1.0 / draws
			}
		}
	}
	if math.Abs(mean-1) > 0.015 || slices.ContainsFunc(together[:], func(p float64) bool { return math.Abs(p-share*share) > 0.007 }) {
		t.Errorf("m has mean %v, and pairs are dropped together with chances %v", mean, together)
	}
}

func TestHeKeepsTheSignalThroughReLULayers(t *testing.T) {
	net, d := randomNetwork(1, []int{128, 128, 128, 128, 128, 128, 128, 1}, sim.ReLU, sim.SquaredLinear, 1)
	lastSize := func(how sim.Init) (meanSquare float64) {
		for seed := range uint64(8) {
			net.Initialise(how, rand.New(rand.NewPCG(seed, 1)))
			for _, a := range net.Activity(d.Row(0))[5].A {
				meanSquare += a * a / 128 / 8
			}
		}
		return meanSquare
	}
	if he, xavier := lastSize(sim.InitHe), lastSize(sim.InitXavier); he < 0.6 || he > 1.6 || xavier > 0.03 {
		t.Errorf("after six layers the mean square is %v with He's start, and %v with Xavier's", he, xavier)
	}
}

func TestANormThatDoesNotFitIsRefused(t *testing.T) {
	net := sim.NewNetwork([]int{1, 2, 1}, sim.Tanh, sim.CrossEntropy)
	net.Normalise()
	for _, spoil := range []func(*sim.Weights){
		func(w *sim.Weights) { w.Norm = slices.Repeat(w.Norm, 3) },
		func(w *sim.Weights) { w.Norm[0].Mean = nil },
		func(w *sim.Weights) { w.Norm[0].Variance[1] = -1 },
		func(w *sim.Weights) { w.Norm[0].Gamma[0] = 1e16 },
	} {
		weights := net.Weights()
		spoil(&weights)
		if err := net.SetWeights(weights); !problem.Is(err, "mlp.weights.norm") {
			t.Errorf("%+v: %v", weights, err)
		}
	}
}
