package sim_test

import (
	"math"
	"math/big"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim"
)

func textbook() sim.Data { return labelled([][]float64{{3, 3}, {4, 3}, {1, 1}}, 1, 1, -1) }

func anyOrder(t *rapid.T) sim.Order {
	return sim.Order(rapid.IntRange(0, len(sim.OrderNames())-1).Draw(t, "order"))
}

func anyRate(t *rapid.T) float64 {
	return rapid.SampledFrom(list(1, 0.1, 0.3, 1.0/3, 7, 1e-9, 1e6)).Draw(t, "rate")
}

func TestTextbookTable(t *testing.T) {
	p := sim.NewDual(textbook(), 1)
	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
	before := list(0, 0, 0)
	for k, want := range [][]float64{ // point, w₁, w₂, b, α₁, α₂, α₃, L
		{1, 3, 3, 1, 1, 0, 0, 7}, {3, 2, 2, 0, 1, 0, 1, 4}, {3, 1, 1, -1, 1, 0, 2, 1}, {3, 0, 0, -2, 1, 0, 3, 4},
		{1, 3, 3, -1, 2, 0, 3, 5}, {3, 2, 2, -2, 2, 0, 4, 2}, {3, 1, 1, -3, 2, 0, 5, 0},
	} {
		if trainer.FinalPass(sim.NoLimit) || trainer.Step(sim.NoLimit) != sim.Updated {
			t.Fatalf("no update %d", k+1)
		}
		u := p.Last()
		agree(t, "row", 0, slices.Concat(list(float64(u.Point+1)), flat(u.After), p.Alpha(), list(p.Tally().Loss)), want)
		agree(t, "before", 0, flat(u.Before), before)
		agree(t, "score", 0, list(u.Score), list(before[0]*u.X[0]+before[1]*u.X[1]+before[2]))
		if before = flat(p.Plane()); p.Plane().Exists() == (k == 3) {
			t.Errorf("update %d: there should be no line after update 4 alone", k+1)
		}
	}
	if !trainer.FinalPass(sim.NoLimit) || trainer.Counts() != (sim.Counts{Updates: 7, Visits: 18, Epochs: 6}) {
		t.Errorf("ended with %+v", trainer.Counts())
	}
	for i, row := range [][]float64{{18, 21, 6}, {21, 25, 7}, {6, 7, 2}} {
		agree(t, "Gram row", 0, list(p.Data().Gram(i, 0), p.Data().Gram(i, 1), p.Data().Gram(i, 2)), row)
	}
}

func TestForcedPointsEndOnAnotherLine(t *testing.T) {
	p := sim.NewPerceptron(textbook(), 1)
	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
	for _, point := range []int{1, 3, 3, 3, 2, 3, 3, 3, 1, 3, 3} {
		if !trainer.Force(point - 1) {
			t.Fatalf("point %d refused at %v", point, p.Plane())
		}
	}
	agree(t, "w, b", 0, flat(p.Plane()), list(2, 1, -5))
	if trainer.Force(0) || trainer.Force(3) || trainer.Force(-1) || trainer.Step(sim.NoLimit) != sim.Converged {
		t.Error("only mistakes can be forced, and none is left")
	}
}

func TestNovikoffCountsTheBias(t *testing.T) {
	d := labelled([][]float64{{0.1, 0}, {0.2, 0}}, 1, -1)
	checkOnPaper(t, d, 99) // naive floating point misses a tie, and takes 103
	updates := len(updatedPoints(sim.NewOnlineTrainer(sim.NewPerceptron(d, 1), sim.Cyclic, 0), sim.NoLimit))
	if bound := unstopped(sim.NovikoffBound(d, nil)).Bound; updates != 105 || math.Abs(bound-425.4) > 0.05 {
		t.Errorf("%d updates under a bound of %v, want 105 and 425.4", updates, bound)
	}
}

func TestHomeworkFile(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(testenv.PublicFiles(t), "hw1_15_train.dat"))
	if err != nil {
		t.Fatal(err)
	}
	d := sim.Data{Dim: 4, Outputs: 1}
	for k, field := range strings.Fields(string(text)) {
		if v := unstopped(strconv.ParseFloat(field, 64)); k%5 == 4 {
			d.Y = append(d.Y, v)
		} else {
			d.X = append(d.X, v)
		}
	}
	p := sim.NewPerceptron(d, 1)
	updates := len(updatedPoints(sim.NewOnlineTrainer(p, sim.Cyclic, 0), sim.NoLimit))
	agree(t, "w, b, updates", 1e-9, append(flat(p.Plane()), float64(updates)), list(3.0841436, -1.583081, 2.391305, 4.5287635, -3, 45))
}

func TestANDTakes18UpdatesAtAnyRate(t *testing.T) {
	for _, rate := range list(1, 0.1, 0.7, 1e-12) {
		if got := updatedPoints(sim.NewOnlineTrainer(sim.NewPerceptron(sim.AND.Data(), rate), sim.Cyclic, 0), 99); len(got) != 18 {
			t.Errorf("η = %v: %d updates", rate, len(got))
		}
	}
}

func TestScoreIsZeroOnlyWhenItIsOnPaper(t *testing.T) {
	for _, c := range []struct {
		plane sim.Plane
		x     []float64
		want  float64
	}{
		{sim.Plane{W: list(0.1, 0.2), B: -0.3}, list(1, 1), 0},
		{sim.Plane{W: list(1e20, 1e20, -1e20)}, list(0.1, 0.2, 0.3), 0},
		{sim.Plane{W: list(1e-100)}, list(1e-100), 1e-200},
		{sim.Plane{W: list(1e6), B: -1e12}, list(1e6 + 0x1p-20), 1e6 * 0x1p-20},
	} {
		agree(t, "score", 1e-3, list(c.plane.Score(c.x)), list(c.want))
	}
}

// onPaper runs the cyclic perceptron in rational arithmetic, on the decimals that d prints as.
func onPaper(d sim.Data, epochs int) (points []int, plane []float64) {
	rows, w := make([][]*big.Rat, d.Len()), make([]big.Rat, d.Dim+1)
	for i := range rows {
		for _, v := range append(slices.Clone(d.Row(i)), 1) {
			r, _ := new(big.Rat).SetString(strconv.FormatFloat(d.Y[i]*v, 'g', -1, 64))
			rows[i] = append(rows[i], r)
		}
	}
	for visit := range epochs * len(rows) {
		var margin, term big.Rat
		row := rows[visit%len(rows)]
		for j := range row {
			margin.Add(&margin, term.Mul(&w[j], row[j]))
		}
		if margin.Sign() <= 0 {
			points = append(points, visit%len(rows))
			for j := range row {
				w[j].Add(&w[j], row[j])
			}
		}
	}
	for j := range w {
		v, _ := w[j].Float64()
		plane = append(plane, v)
	}
	return points, plane
}

func checkOnPaper(t failer, d sim.Data, epochs int) {
	t.Helper()
	p := sim.NewPerceptron(d, 1)
	got := updatedPoints(sim.NewOnlineTrainer(p, sim.Cyclic, 0), epochs)
	if want, plane := onPaper(d, epochs); !slices.Equal(got, want) || !slices.Equal(flat(p.Plane()), plane) {
		t.Errorf("%d updates to %v, want %d to %v", len(got), p.Plane(), len(want), plane)
	}
}

func TestUpdatesAreThoseOfExactArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		checkOnPaper(t, awkwardData(t, rapid.IntRange(-6, 6).Draw(t, "places")), 30)
	})
	checkOnPaper(t, labelled([][]float64{{0.1, 0.7}, {0.2, 0.1}, {0.3, 0.8}, {0, 0}}, 1, 1, -1, -1), 5000)
	checkOnPaper(t, labelled([][]float64{{100000000.1, 1}, {100000000.1, -1}}, 1, -1), 5)
	checkOnPaper(t, labelled([][]float64{{1e-15}, {-3e-15}}, 1, -1), 5)
}

func TestRateOnlyScales(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, order, rate := awkwardData(t, 1), anyOrder(t), anyRate(t)
		if rapid.Bool().Draw(t, "any numbers") {
			d.X = rapid.SliceOfN(rapid.Float64Range(-1e6, 1e6), len(d.X), len(d.X)).Draw(t, "x")
		}
		for _, l := range learners[1:] {
			unit, scaled := l.make(d, 1), l.make(d, rate)
			want := updatedPoints(sim.NewOnlineTrainer(unit, order, 5), 20)
			if got := updatedPoints(sim.NewOnlineTrainer(scaled, order, 5), 20); !slices.Equal(got, want) {
				t.Errorf("%s: updates %v, want %v", l.name, got, want)
			}
		}
	})
}

// The kernel perceptron with K = x·z never forms w, so it checks the other two independently.
func TestPrimalAndDualAgreeAtEveryStep(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, order, rate := awkwardData(t, rapid.IntRange(-1, 2).Draw(t, "places")), anyOrder(t), anyRate(t)
		primal, dual := sim.NewPerceptron(d, rate), sim.NewDual(d, rate)
		gram := sim.NewKernelPerceptron(d, rate, sim.Polynomial{Degree: 1})
		a, b, c := sim.NewOnlineTrainer(primal, order, 1), sim.NewOnlineTrainer(dual, order, 1), sim.NewOnlineTrainer(gram, order, 1)
		for range 60 {
			if outcome := a.Step(sim.NoLimit); b.Step(sim.NoLimit) != outcome || c.Step(sim.NoLimit) != outcome {
				t.Fatal("the outcomes differ")
			}
			agree(t, "Σαyx", 1e-15, flat(dual.Rebuilt()), flat(primal.Plane()))
			agree(t, "remainder", 0, flat(dual.Remainder()), make([]float64, d.Dim+1))
			agree(t, "α", 0, gram.Alpha(), dual.Alpha())
		}
		score, size := dual.Rebuilt().B, rate
		for _, term := range dual.Terms(0) {
			score, size = score+term, size+math.Abs(term)
		}
		agree(t, "score by the Gram matrix", 1e-13, list(score, size), list(primal.Plane().Score(d.Row(0)), size))
	})
}

func TestUpdatesStayWithinTheBound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := awkwardData(t, rapid.IntRange(0, 1).Draw(t, "places"))
		n := unstopped(sim.NovikoffBound(d, nil))
		trainer := sim.NewOnlineTrainer(sim.NewPerceptron(d, anyRate(t)), anyOrder(t), 3)
		outcome := unstopped(trainer.Run(3000, nil))
		if updates := float64(trainer.Counts().Updates); n.Holds() && updates > n.Bound || !n.Holds() && outcome == sim.Converged {
			t.Errorf("ended %v after %v updates, with %+v", outcome, updates, n)
		}
	})
}

func TestDualKeepsTheTruthThroughEdits(t *testing.T) {
	p := sim.NewDual(textbook(), 0.1)
	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
	updatedPoints(trainer, sim.NoLimit) // α = (0.2, 0, 0.5)
	check := func(edit string, remainder ...float64) {
		t.Helper()
		agree(t, edit+": remainder", 0, flat(p.Remainder()), remainder)
		agree(t, edit+": plane", 0, flat(p.Plane()), list(0.1, 0.1, -0.3))
	}
	trainer.SetData(moved(textbook(), 1, 9, 9), nil)
	check("moving a point with α = 0", 0, 0, 0)
	trainer.SetData(moved(textbook(), 2, 1.2, 1), nil)
	check("moving a point", 0.1, 0, 0)
	trainer.SetData(labelled([][]float64{{3, 3}, {4, 3}, {1, 1}, {7, 7}}, 1, 1, 1, -1), nil)
	check("relabelling and adding", -1, -1, -1)
	trainer.SetData(textbook(), nil)
	check("putting them back", 0, 0, 0)
	trainer.SetData(labelled([][]float64{{4, 3}, {1, 1}}, 1, -1), sim.Without(3, 0))
	check("erasing", 0.6, 0.6, 0.2)

	trainer.SetPlane(sim.Plane{W: list(1, 0), B: 2})
	trainer.SetRate(0.3)
	remainder := p.Remainder()
	agree(t, "remainder after setting the plane", 0, flat(remainder), list(1.5, 0.5, 2.5))
	if updatedPoints(trainer, sim.NoLimit) == nil || !reflect.DeepEqual(p.Remainder(), remainder) {
		t.Errorf("training changed the remainder to %v", p.Remainder())
	}
}
