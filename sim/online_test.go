package sim_test

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

// learners lists logistic regression and then the perceptrons.
var learners = []struct {
	name string
	make func(d sim.Data, rate float64) sim.Learner
}{
	{"logistic", func(d sim.Data, rate float64) sim.Learner { return sim.NewLogistic(d, rate) }},
	{"primal", func(d sim.Data, rate float64) sim.Learner { return sim.NewPerceptron(d, rate) }},
	{"dual", func(d sim.Data, rate float64) sim.Learner { return sim.NewDual(d, rate) }},
	{"pocket", func(d sim.Data, rate float64) sim.Learner { return sim.NewPocket(d, rate) }},
	{"averaged", func(d sim.Data, rate float64) sim.Learner { return sim.NewAveraged(d, rate) }},
	{"polynomial", func(d sim.Data, rate float64) sim.Learner {
		return sim.NewKernelPerceptron(d, rate, sim.Polynomial{Degree: 2, Offset: 1})
	}},
	{"rbf", func(d sim.Data, rate float64) sim.Learner { return sim.NewKernelPerceptron(d, rate, sim.RBF{Gamma: 1}) }},
}

func anyTrainer(t *rapid.T) *sim.OnlineTrainer {
	l := learners[rapid.IntRange(0, len(learners)-1).Draw(t, "learner")]
	return sim.NewOnlineTrainer(l.make(awkwardData(t, 1), anyRate(t)), anyOrder(t), 7)
}

// anyAction draws something that a user can do to a trainer with these points.
func anyAction(t *rapid.T, d sim.Data) func(*sim.OnlineTrainer) {
	x := rapid.SliceOfN(rapid.SampledFrom(list(0, 0.1, -0.3, 2)), d.Dim, d.Dim).Draw(t, "x")
	i := rapid.IntRange(0, max(d.Len()-1, 0)).Draw(t, "row")
	d.X, d.Y = slices.Clone(d.X), slices.Clone(d.Y)
	var from []int
	switch kind := rapid.IntRange(0, 11).Draw(t, "action"); {
	case kind == 0 || d.Len() == 0:
		d.X, d.Y = append(d.X, x...), append(d.Y, 1)
	case kind == 1:
		copy(d.Row(i), x)
	case kind == 2:
		d.Y[i] *= -1
	case kind == 3:
		from = sim.Without(d.Len(), i)
		d.X, d.Y = slices.Delete(d.X, i*d.Dim, (i+1)*d.Dim), slices.Delete(d.Y, i, i+1)
	case kind == 4:
		return func(o *sim.OnlineTrainer) { o.SetPlane(sim.Plane{W: x, B: 0.2}) }
	case kind == 5:
		rate, order := anyRate(t), anyOrder(t)
		return func(o *sim.OnlineTrainer) { o.SetRate(rate); o.SetOrder(order) }
	case kind == 6:
		return func(o *sim.OnlineTrainer) { o.Force(i) }
	default:
		return func(o *sim.OnlineTrainer) { o.Step(sim.NoLimit) }
	}
	return func(o *sim.OnlineTrainer) { o.SetData(d, from) }
}

func visibleState(o *sim.OnlineTrainer) []any {
	f := o.Learner().Tally()
	measured := struct{ points, mistakes, errors, loss, functional, distance, margin any }{
		f.Points, f.Mistakes, f.Errors, f.Loss, f.FunctionalMargin, f.Distance, f.Margin,
	}
	return []any{o.Counts(), o.Learner().Model(), o.Learner().Last(), measured}
}

func TestClonesGoOnAlikeAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trainer := anyTrainer(t)
		for range 30 {
			act := anyAction(t, trainer.Learner().Data())
			clone, before := trainer.Clone(), visibleState(trainer)
			act(trainer)
			if !reflect.DeepEqual(visibleState(clone), before) {
				t.Fatal("acting on the original changed the clone")
			}
			if act(clone); !reflect.DeepEqual(visibleState(clone), visibleState(trainer)) {
				t.Fatalf("the clone is at %v, the original at %v", visibleState(clone), visibleState(trainer))
			}
		}
	})
}

func TestConvergedMeansNoMistakes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trainer := anyTrainer(t)
		for range 12 {
			anyAction(t, trainer.Learner().Data())(trainer)
			if unstopped(trainer.Run(trainer.Counts().Epochs+rapid.IntRange(0, 200).Draw(t, "epochs"), nil)) != sim.Converged {
				continue
			}
			l := trainer.Learner()
			for i, y := range l.Data().Y {
				if y*l.Model().Score(l.Data().Row(i)) <= 0 || l.Tally().Mistakes > 0 {
					t.Fatalf("converged on %v, with %+v, but point %d is a mistake", l.Model(), l.Tally(), i)
				}
			}
		}
	})
}

func TestStoppingAtEachEpochChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		trainer := anyTrainer(t)
		straight := trainer.Clone()
		for limit := range 16 {
			outcome := unstopped(trainer.Run(limit, nil))
			if c := trainer.Counts(); outcome == sim.AtLimit && (c.Epochs != limit || c.Visits != limit*trainer.Learner().Data().Len()) {
				t.Fatalf("limit %d stopped at %+v", limit, c)
			}
		}
		if unstopped(straight.Run(15, nil)); !reflect.DeepEqual(visibleState(trainer), visibleState(straight)) {
			t.Errorf("in stages %v, at once %v", visibleState(trainer), visibleState(straight))
		}
	})
}

func TestMistakeOrdersPickWhatTheySay(t *testing.T) {
	d := cloud(5, 30, 2, 1)
	for _, order := range []sim.Order{sim.FirstMistake, sim.WorstMistake} {
		p := sim.NewPerceptron(d, 1)
		trainer := sim.NewOnlineTrainer(p, order, 0)
		for range 50 {
			var margins []float64
			for i, y := range d.Y {
				margins = append(margins, p.Plane().FunctionalMargin(d.Row(i), y))
			}
			want := slices.Index(margins, slices.Min(margins))
			if order == sim.FirstMistake {
				want = slices.IndexFunc(margins, func(m float64) bool { return m <= 0 })
			}
			if trainer.Step(sim.NoLimit); p.Last().Point != want {
				t.Fatalf("%v picked %d, want %d", order, p.Last().Point, want)
			}
		}
	}
	picks := make([]float64, 5)
	for seed := range uint64(3000) {
		p := sim.NewPerceptron(labelled([][]float64{{1}, {1}, {1}, {1}, {1}}, -1, 1, 1, -1, -1), 1)
		p.SetPlane(sim.Plane{W: list(1)})
		sim.NewOnlineTrainer(p, sim.RandomMistake, seed).Step(sim.NoLimit)
		picks[p.Last().Point]++
	}
	agree(t, "picks of a random mistake", 0.1, picks, list(1000, 0, 0, 1000, 1000))
}

func TestSamplerDealsEveryRowOnceAPass(t *testing.T) {
	s := sim.NewSampler(7, true, 1)
	var passes [][]int
	for _, n := range []int{7, 7, 9, 4} {
		s.Resize(n)
		pass := s.Batch(nil, 3)
		for !s.PassOver() {
			pass = append(pass, s.Batch(nil, 3)...)
		}
		if !slices.Equal(slices.Sorted(slices.Values(pass)), sim.Without(n, -1)) {
			t.Errorf("a pass over %d rows dealt %v", n, pass)
		}
		passes = append(passes, pass)
	}
	if slices.Equal(passes[0], passes[1]) {
		t.Errorf("two passes were both %v", passes[0])
	}
	if s.Resize(0); len(s.Batch(nil, 3)) != 0 {
		t.Error("a batch of no rows is not empty")
	}
}

func TestSamplerShufflesWithTheStandardPCG(t *testing.T) {
	const n = 1000
	for _, seed := range []uint64{0, 1, 1 << 63} {
		random, want := rand.NewPCG(seed, sim.OrderStream), sim.Without(n, -1)
		for i := range want {
			j := i + int(random.Uint64()>>32*uint64(n-i)>>32)
			want[i], want[j] = want[j], want[i]
		}
		if !slices.Equal(sim.NewSampler(n, true, seed).Batch(nil, n), want) {
			t.Errorf("seed %d deals another order", seed)
		}
	}
}

func TestStepAllocatesNothing(t *testing.T) {
	for _, l := range learners {
		for order := range sim.OrderNames() {
			trainer := sim.NewOnlineTrainer(l.make(cloud(1, 200, 2, 1), 1), sim.Order(order), 1)
			if n := testing.AllocsPerRun(50, func() { trainer.Step(sim.NoLimit) }); n > 0 {
				t.Errorf("%s, %v: %v allocations", l.name, sim.Order(order), n)
			}
		}
	}
}

func TestOverflowEndsAsDivergedOnTheLastGoodWeights(t *testing.T) {
	for _, l := range learners {
		for _, c := range [][2]float64{{1e308, 1}, {1e200, 1e200}, {1, 1e200}, {1e100, 1e100}} {
			rate, size := c[0], c[1]
			trainer := sim.NewOnlineTrainer(l.make(labelled([][]float64{{1}, {size}, {size}}, 1, 1, -1), rate), sim.Cyclic, 0)
			outcome, tally := unstopped(trainer.Run(9, nil)), trainer.Learner().Tally()
			if bounded := l.name == "rbf" && rate < 1e150; outcome != sim.Diverged && !bounded || math.IsNaN(tally.Loss-tally.Loss) {
				t.Errorf("%s at η = %v, x = %v: ended %v with %+v", l.name, rate, size, outcome, tally)
			}
		}
	}
}

func TestPocketHoldsTheBestPlaneSoFar(t *testing.T) {
	grid := cloud(6, 400, 2, 0.3)
	for i, v := range grid.X {
		grid.X[i] = math.Round(v*3) / 10
	}
	for _, d := range []sim.Data{grid, cloud(6, 500, 1, 0.5), cloud(6, 900, 3, 0.2), cloud(6, 100, 9, 0.5)} {
		p := sim.NewPocket(d, 0.1)
		trainer, best := sim.NewOnlineTrainer(p, sim.Shuffled, 1), p.Plane()
		for range 300 {
			if trainer.Step(sim.NoLimit); p.Current().Tally(d).Mistakes < best.Tally(d).Mistakes {
				best = p.Current()
			}
			agree(t, "pocket", 0, flat(p.Plane()), flat(best))
		}
	}
}

func TestAveragedIsTheMeanOverVisits(t *testing.T) {
	for _, d := range []sim.Data{cloud(7, 20, 2, 1), textbook()} {
		a := sim.NewAveraged(d, 0.5)
		trainer := sim.NewOnlineTrainer(a, sim.Cyclic, 0)
		unstopped(trainer.Run(40, nil))
		p, mean, visits := sim.NewPerceptron(d, 0.5), make([]float64, 3), trainer.Counts().Visits
		for visit := range visits {
			if i := visit % d.Len(); p.Test(i) <= 0 {
				p.Learn(i)
			}
			for j, v := range flat(p.Plane()) {
				mean[j] += v / float64(visits)
			}
		}
		agree(t, "mean", 1e-12, flat(a.Plane()), mean)
	}
}

func TestLogisticStepsDownTheGradient(t *testing.T) {
	d := labelled([][]float64{{0.4, -1.3}}, -1)
	l := sim.NewLogistic(d, 0.3)
	start := list(0.2, 0.5, -0.1)
	l.SetPlane(sim.Plane{W: start[:2], B: start[2]})
	sim.NewOnlineTrainer(l, sim.Cyclic, 0).Step(1)
	loss := func(j int, nudge float64) float64 {
		v := slices.Clone(start)
		v[j] += nudge
		return marginloss.Logistic.Mean(sim.Plane{W: v[:2], B: v[2]}, d)
	}
	var want []float64
	for j, v := range start {
		want = append(want, v-0.3*(loss(j, 1e-5)-loss(j, -1e-5))/2e-5)
	}
	agree(t, "plane", 1e-9, flat(l.Plane()), want)
	agree(t, "reported", 0, slices.Concat(flat(l.Last().Before), flat(l.Last().After)), slices.Concat(start, flat(l.Plane())))
}

func TestKernelsSolveXORAndTheCircle(t *testing.T) {
	circle := cloud(8, 80, 2, 0)
	for i := range circle.Y {
		circle.Y[i] = math.Copysign(1, 1.2-sim.Plane{W: circle.Row(i)}.Norm())
	}
	for _, d := range []sim.Data{sim.XOR.Data(), circle} {
		for _, k := range []sim.Kernel{sim.Polynomial{Degree: 2, Offset: 1}, sim.RBF{Gamma: 1}} {
			p := sim.NewKernelPerceptron(d, 1, k)
			outcome := unstopped(sim.NewOnlineTrainer(p, sim.Cyclic, 0).Run(5000, nil))
			if tally := unstopped(p.Sum().Tally(d, nil)); outcome != sim.Converged || tally.Mistakes > 0 {
				t.Errorf("%#v on %d points: ended %v with %+v", k, d.Len(), outcome, tally)
			}
		}
	}
}

func TestFanEndsOnDifferentSolutions(t *testing.T) {
	d, seen := cloud(9, 30, 2, 0), map[float64]bool{}
	for _, end := range unstopped(sim.Fan(d, 8, 1, 10_000, nil)) {
		if seen[end.Plane.W[0]] = true; end.Outcome != sim.Converged || end.Plane.Tally(d).Mistakes > 0 {
			t.Errorf("%+v is no solution", end)
		}
	}
	if len(seen) < 6 {
		t.Errorf("only %d different planes in 8", len(seen))
	}
}
