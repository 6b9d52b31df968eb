package interview_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/run"
)

// exhibit is a card's demonstration, open in the app.
type exhibit struct{ *apptest.Driver }

func (e exhibit) line() sim.Plane {
	p, _ := e.Moment().Plane()
	return p
}

func (e exhibit) tally() sim.Fit { return e.line().Tally(e.Moment().Train()) }

func (e exhibit) mistakes() int { return e.Moment().Metrics().Train.Mistakes }

// with returns the same run with other settings, at a step.
func (e exhibit) with(step int, pairs ...string) *run.Run {
	place, err := e.Moment().Place().With(pairs...)
	r, _ := run.New(place.Script, nil)
	if err != nil || r.Seek(step, nil) != nil {
		e.TB.Fatal(pairs, err)
	}
	return r
}

// history returns a measure at every step so far.
func (e exhibit) history(measure func(fit sim.Fit) float64) (values []float64) {
	_ = e.Moment().Walk(0, e.Moment().Step(), nil, func(s *run.State) { values = append(values, measure(s.Metrics().Train)) })
	return values
}

func rises(values []float64) bool {
	slices.Reverse(values)
	return !slices.IsSorted(values)
}

func (e exhibit) proof() *sim.Separation {
	proof, _ := e.Moment().Separation(nil)
	return proof
}

func (e exhibit) gradients() []sim.LayerHealth { return healthOf(e.Moment().State) }

func (e exhibit) endsAsTheTextbook(scale float64) bool {
	p := e.line()
	return e.Moment().Step() == 7 && slices.Equal(p.W, []float64{scale, scale}) && math.Abs(p.B+3*scale) < 1e-12
}

func mistakesOf(fit sim.Fit) float64 { return float64(fit.Mistakes) }

// claims hold what each card says that its demonstration shows.
var claims = map[string]func(e exhibit) bool{
	"what":   func(e exhibit) bool { return e.endsAsTheTextbook(1) && e.mistakes() == 0 },
	"normal": func(e exhibit) bool { return e.Moment().Shows("weights") && e.line().Exists() && e.mistakes() == 0 },
	"bias":   func(e exhibit) bool { return e.line().Gate() == sim.AND && e.mistakes() == 0 && e.line().B < 0 },
	"loss": func(e exhibit) bool {
		nudged := e.line()
		nudged.B += 1e-3
		after := nudged.Tally(e.Moment().Train())
		return e.Moment().Shows("distances") && e.mistakes() >= 3 && after.Mistakes == e.mistakes() && after.Distance != e.tally().Distance
	},
	"norm": func(e exhibit) bool {
		return e.Moment().Shows("distances") && e.mistakes() == 1 && e.tally().Loss > 3*e.tally().Distance
	},
	"update": func(e exhibit) bool {
		u := e.Moment().Learner().Last()
		return e.line().FunctionalMargin(u.X, u.Y) < 0
	},
	"zero": func(e exhibit) bool { return e.Moment().Step() == 1 && e.Moment().Learner().Last().Score == 0 },
	"falling": func(e exhibit) bool {
		return rises(e.history(mistakesOf)) && rises(e.history(lossOf)) && e.mistakes() == 0 && e.Figures.Metric == "loss"
	},
	"rate": func(e exhibit) bool { return e.endsAsTheTextbook(0.1) && e.mistakes() == 0 },
	"unique": func(e exhibit) bool {
		fan, _ := e.Moment().Fan(nil)
		slopes := map[float64]bool{}
		for _, ending := range fan {
			slopes[ending.Plane.W[0]/ending.Plane.W[1]] = true
		}
		return e.Moment().Shows("fan") && len(slopes) >= 5 && e.mistakes() == 0
	},
	"novikoff": func(e exhibit) bool {
		return e.mistakes() == 0 && e.Result().Novikoff.Bound > 10*float64(e.Moment().Step())
	},
	"pocket": func(e exhibit) bool { return !e.proof().Separable && !rises(e.history(mistakesOf)) },
	"cap": func(e exhibit) bool {
		return e.Moment().Shows("hulls") && e.mistakes() > 0 && e.proof().Separable && e.with(100_000).Verdict() == "converged"
	},
	"dual": func(e exhibit) bool {
		return e.endsAsTheTextbook(1) && slices.Equal(e.Moment().Alpha(), []float64{2, 0, 5})
	},
	"kernel": func(e exhibit) bool {
		return !e.proof().Separable && e.mistakes() == 0 && e.Moment().Settings().Int("degree") == 2
	},
	"svm": func(e exhibit) bool {
		return e.Moment().Shows("svm") && e.mistakes() == 0 && e.proof().SVM.Margin > 1.5*e.tally().Margin
	},
	"margins": func(e exhibit) bool {
		return math.Abs(e.tally().FunctionalMargin-1) < 1e-9 && math.Abs(e.tally().Margin*e.line().Norm()-1) < 1e-9
	},
	"logistic": func(e exhibit) bool {
		return e.Moment().Settings().Model().Name == run.Logistic && marginloss.Perceptron.At(2) == 0 && marginloss.Logistic.At(2) > 0
	},
	"outlier": func(e exhibit) bool { return e.with(0, "c", "1").SVM().Margin > 2*e.Moment().SVM().Margin },
	"xor": func(e exhibit) bool {
		return e.Moment().Shows("hulls") && math.Hypot(e.proof().Witness.X[0]-0.5, e.proof().Witness.X[1]-0.5) < 1e-9
	},
	"hidden": func(e exhibit) bool { return e.Moment().Network().Sizes()[1] == 2 && e.mistakes() == 0 },
	"sign":   func(e exhibit) bool { return e.gradients()[0].Gradient == 0 && e.gradients()[1].Gradient > 0 },
	"linear": func(e exhibit) bool {
		logit := func(x1, x2 float64) float64 {
			p := e.Moment().Network().Predict([]float64{x1, x2})[0]
			return math.Log(p / (1 - p))
		}
		return e.Moment().Network().Layers() == 3 && e.mistakes() > 0 && math.Abs(logit(-1, 2)+logit(3, -1)-2*logit(1, 0.5)) < 1e-6
	},
	"vanishing": func(e exhibit) bool {
		return len(e.gradients()) == 7 && e.gradients()[0].Gradient < e.gradients()[5].Gradient/100
	},
	"backprop": func(e exhibit) bool {
		trace, _ := e.Moment().LastTrace(nil)
		return math.Abs(trace.Change(sim.Param{})+trace.Rate*trace.Gradient.At(sim.Param{})) < 1e-15 && trace.Change(sim.Param{}) != 0
	},
	"batch": func(e exhibit) bool {
		counts := e.Moment().Counts()
		return counts.Visits == 10*counts.Updates && counts.Epochs > 1 && counts.Epochs < counts.Updates
	},
	"symmetry": func(e exhibit) bool {
		weights := e.Moment().Network().Weights().W[0][0]
		return e.Moment().Step() >= 2000 && len(weights) > 1 && slices.Min(weights) == slices.Max(weights) && weights[0] != 0.5
	},
	"universal": func(e exhibit) bool {
		e.Settle()
		for solved := 1; solved < 24; solved++ {
			if strings.Contains(e.Text(), fmt.Sprintf("\n%d of 24 solved", solved)) {
				return true
			}
		}
		return false
	},
	"overfit": func(e exhibit) bool {
		r, early := e.Result(), e.with(100).Metrics()
		return e.Moment().Shows("test") && *r.Accuracy == 1 && *r.TestAccuracy < 0.9 && *r.Loss < early.Train.Loss && *r.TestLoss > early.Test.Loss
	},
	"classes": func(e exhibit) bool { return e.Moment().Network().Outputs() == 3 && *e.Result().Accuracy > 0.95 },
	"parameters": func(e exhibit) bool {
		return len(e.Moment().Network().Flat()) == 75 && e.says("2×8; 8; 24", "8×4; 4; 36", "4×3; 3; 15", "; 75")
	},
	"shapes": func(e exhibit) bool {
		trace, _ := e.Moment().LastTrace(nil)
		bias, sum := sim.Param{From: sim.Bias}, 0.0
		for _, sample := range trace.Samples {
			sum += sample.Layers[0].Delta[0] / 10
		}
		return math.Abs(sum-trace.Gradient.At(bias)) < 1e-15 && e.says("10×2; 10×8; 2×8; 8", "10×8; 10×3; 8×3; 3")
	},
	"softmax": func(e exhibit) bool {
		steps := softmaxOf(e.Moment().State)
		return length(steps[0].Measured, steps[1].Measured, steps[2].Measured) > 0.01 &&
			!slices.ContainsFunc(steps, func(s sim.SoftmaxStep) bool { return math.Abs(s.Measured-(s.P-s.T)) > 1e-8 })
	},
	"overflow": func(e exhibit) bool {
		return slices.EqualFunc(softmaxOf(e.Moment().State), softmaxOf(e.pinned().State), func(high, low sim.SoftmaxStep) bool {
			return math.Abs(high.Z-low.Z-1000) < 1e-9 && math.IsInf(high.Power, 1) && math.Abs(high.Shifted-low.Shifted) < 1e-9 && math.Abs(high.P-low.P) < 1e-9
		})
	},
	"entropy": func(e exhibit) bool {
		start := e.with(0).Metrics().Train.Accuracy()
		return start < 0.3 && *e.Result().Accuracy > 0.85 && e.pinned().Metrics().Train.Accuracy() < start+0.1
	},
	"exploding": func(e exhibit) bool {
		return slices.EqualFunc(e.gradients(), healthOf(e.pinned().State), func(own, scaled sim.LayerHealth) bool { return own.Gradient > 1000*scaled.Gradient })
	},
	"dead": func(e exhibit) bool { return deadUnits(e.Moment().State) >= deadUnits(e.pinned().State)+8 },
	"adam": func(e exhibit) bool { return *e.Result().Loss < 0.35 && e.pinned().Metrics().Train.Loss > 0.68 },
	"correction": func(e exhibit) bool {
		trace, _ := e.Moment().LastTrace(nil)
		for layer := range 3 {
			at := sim.Param{Layer: layer}
			g := trace.Gradient.At(at)
			mHat, _ := trace.MomentsAfter.Unbiased(at)
			if math.Abs(trace.MomentsAfter.First.At(at)/g-0.1) > 1e-12 || math.Abs(mHat/g-1) > 1e-12 || math.Abs(math.Abs(trace.Change(at))-0.01) > 5e-6 {
				return false
			}
		}
		return math.Abs(trace.Gradient.At(sim.Param{Layer: 2})) > 2*math.Abs(trace.Gradient.At(sim.Param{}))
	},
	"stopping": func(e exhibit) bool {
		history := e.Moment().History()
		best := slices.MinFunc(history, func(a, b run.Sample) int { return cmp.Compare(a.Test.Loss, b.Test.Loss) })
		return best.Updates > 0 && *e.Result().TestLoss > 1.5*best.Test.Loss && *e.Result().Loss < best.Train.Loss/2
	},
	"l1": func(e exhibit) bool {
		l1, l2 := firstWeights(e.Moment().State), firstWeights(e.pinned().State)
		const step = 2 * 0.02 * 0.07 // the penalty's ηλ, and at most as much from the data
		return max(math.Abs(l1[0]), math.Abs(l1[1]), math.Abs(l1[4])) <= step && max(l1[2], l1[3]) < -0.25 && length(l2[0], l2[1], l2[4]) > 10*step
	},
	"decay": func(e exhibit) bool {
		start := length(firstWeights(e.with(0).State)...)
		decayed := start * math.Pow(1-0.01*0.0001, 500) // all that AdamW does to a weight with no gradient
		return length(firstWeights(e.Moment().State)...) < start/1000 && math.Abs(length(firstWeights(e.pinned().State)...)-decayed) < 1e-9
	},
	"he": func(e exhibit) bool {
		kept := func(s *run.State) float64 { return length(spreadOf(s, 5).A...) / length(spreadOf(s, 0).A...) }
		he, xavier := kept(e.Moment().State), kept(e.pinned().State)
		return he > 0.5 && he < 2 && xavier < 0.3
	},
	"momentum": func(e exhibit) bool {
		least := e.with(1000).Metrics().Train.Loss
		sgd, momentum := e.pinned().Metrics().Train.Loss, *e.Result().Loss
		return momentum-least < (sgd-least)/10 && e.says(locale.Digits(sgd, 3)) // which only the race writes
	},
	"dropout": func(e exhibit) bool {
		spread := spreadOf(e.Moment().State, 0)
		kept := slices.DeleteFunc(slices.Clone(spread.A), func(a float64) bool { return a == 0 })
		unscaled := func(a float64) bool { return !slices.Contains(spread.TestA, a/2) }
		return math.Abs(float64(len(kept))/float64(len(spread.A))-0.5) < 0.06 && !slices.ContainsFunc(kept, unscaled) && !slices.Contains(spread.TestA, 0)
	},
	"batchnorm": func(e exhibit) bool {
		return *e.Result().Accuracy > 0.9 && math.Abs(e.pinned().Metrics().Train.Loss-math.Ln2) < 0.01
	},
	"redundant": func(e exhibit) bool {
		own, other := e.Moment().Network(), e.pinned().Network()
		for unit := range 3 {
			bias, beta := sim.Param{From: sim.Bias, To: unit}, sim.Param{From: sim.Beta, To: unit}
			if math.Abs(own.At(bias)-5) > 1e-9 || math.Abs(other.At(bias)) > 1e-9 || own.At(beta) == 0 {
				return false
			}
		}
		for at := range own.All() {
			if (at.From != sim.Bias || at.Layer > 0) && math.Abs(own.At(at)-other.At(at)) > 1e-6 {
				return false
			}
		}
		for i := range e.Moment().Train().Len() {
			if x := e.Moment().Train().Row(i); math.Abs(own.Predict(x)[0]-other.Predict(x)[0]) > 1e-6 {
				return false
			}
		}
		return *e.Result().Accuracy > 0.85
	},
	"running": func(e exhibit) bool {
		gap := func(s *run.State) (mean float64) { // between the two histograms
			spread := spreadOf(s, 0)
			slices.Sort(spread.A)
			slices.Sort(spread.TestA)
			for i, a := range spread.A {
				mean += math.Abs(a-spread.TestA[i]) / float64(len(spread.A))
			}
			return mean
		}
		all := spreadOf(e.Moment().State, 0).A
		others := slices.DeleteFunc(slices.Clone(all), func(a float64) bool { return math.Abs(math.Abs(a)-math.Tanh(1)) < 0.1 })
		return len(others) < len(all)/10 && gap(e.Moment().State) > 0.1 && gap(e.pinned().State) < 0.04
	},
	"code-perceptron": func(e exhibit) bool { return e.endsAsTheTextbook(1) },
	"code-gates": func(e exhibit) bool {
		g, _ := figure.AsGate(e.Moment().State)
		return e.Lab.ScreenName() == lab.GatesScreen && g.IsCircuit() && g.Got() == sim.XOR && g.Wanted == sim.XOR &&
			g.Neurons[0].Gate() == sim.NAND && g.Neurons[1].Gate() == sim.OR && g.Neurons[2].Gate() == sim.AND
	},
	"code-mlp": func(e exhibit) bool {
		return slices.Equal(e.Moment().Network().Sizes(), []int{2, 4, 1}) && e.mistakes() == 0
	},
}

// pinned returns the run that the demonstration is compared with, at the same step.
func (e exhibit) pinned() *run.Run {
	m := e.Moment()
	script, err := m.Script().Pinned(m.PinnedRuns()[0], nil)
	r, _ := run.New(script, nil)
	if err != nil || r.Seek(m.Step(), nil) != nil {
		e.TB.Fatal(m.PinnedRuns(), err)
	}
	return r
}

func healthOf(s *run.State) []sim.LayerHealth {
	health, _ := s.Network().Health(s.Train(), nil)
	return health
}

func spreadOf(s *run.State, layer int) sim.LayerSpread {
	spreads, _ := s.Spreads(nil)
	return spreads.Layers[layer]
}

func deadUnits(s *run.State) (dead int) {
	for _, layer := range healthOf(s) {
		dead += plot.DeadUnits(layer)
	}
	return dead
}

// firstWeights returns the first layer's weights, input by input.
func firstWeights(s *run.State) []float64 { return slices.Concat(s.Network().Weights().W[0]...) }

func length(v ...float64) (norm float64) {
	for _, x := range v {
		norm = math.Hypot(norm, x)
	}
	return norm
}

func softmaxOf(s *run.State) []sim.SoftmaxStep {
	row, _ := s.Row(s.LastPoints()[0])
	return s.Network().SoftmaxSteps(s.Train().Row(row), s.Train().Target(row))
}

func (e exhibit) says(lines ...string) bool {
	return !slices.ContainsFunc(lines, func(line string) bool { return !strings.Contains(e.Text(), line) })
}

func lossOf(fit sim.Fit) float64 { return fit.Loss }
