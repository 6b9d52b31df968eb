package run

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// paper is a perceptron in its dual form, worked in exact fractions.
type paper struct {
	x      [][2]*big.Rat
	y      []int
	tie    string
	degree int // of the kernel; 0 is the plain product

	counts, pocket, summed []int64 // updates on each point: now, of the best so far, and summed over visits
}

func (p *paper) sign(counts []int64, i int) int {
	sum := new(big.Rat)
	for j, n := range counts {
		k := new(big.Rat).Mul(p.x[j][0], p.x[i][0])
		k.Add(k, new(big.Rat).Mul(p.x[j][1], p.x[i][1]))
		if p.degree == 2 {
			k.Add(k, big.NewRat(1, 1))
			k.Mul(k, k)
		}
		k.Add(k, big.NewRat(1, 1)) // b
		sum.Add(sum, k.Mul(k, big.NewRat(n*int64(p.y[j]), 1)))
	}
	return sum.Sign()
}

func (p *paper) predicts(counts []int64, i int) int {
	if sign := p.sign(counts, i); sign != 0 {
		return sign
	}
	return map[string]int{"mistake": 1, "positive": 1, "negative": -1}[p.tie]
}

func (p *paper) wrong(counts []int64) (wrong []bool, total int) {
	for i, y := range p.y {
		wrong = append(wrong, p.predicts(counts, i) != y || p.tie == "mistake" && p.sign(counts, i) == 0)
		if wrong[i] {
			total++
		}
	}
	return wrong, total
}

// update makes the next update in turn after a point, and returns its point, or −1 if there is none.
func (p *paper) update(last int) int {
	wrong, total := p.wrong(p.counts)
	for i := last + 1; total > 0; i++ {
		i %= len(p.y)
		if wrong[i] {
			p.counts[i]++
		}
		for j, n := range p.counts {
			p.summed[j] += n
		}
		if wrong[i] {
			_, now := p.wrong(p.counts)
			if _, fewest := p.wrong(p.pocket); now < fewest {
				p.pocket = slices.Clone(p.counts)
			}
			return i
		}
	}
	return -1
}

// tiedCase returns a few points on a coarse grid, where ties abound, with their run and its copy on paper.
func tiedCase(t *testing.T, seed uint64, model, tie string) (*Run, *paper) {
	random := rand.New(rand.NewPCG(seed, 14))
	n, unit := 3+random.IntN(4), []int64{1, 10, 5}[seed%3]
	p := &paper{tie: tie, counts: make([]int64, n), pocket: make([]int64, n), summed: make([]int64, n)}
	points := &dataset.Set{Features: []string{"a", "b"}, Labels: []string{"y"}, Classes: []string{"-1", "+1"}, Positive: 1}
	for range n {
		a, b, class := random.Int64N(5)-2, random.Int64N(5)-2, random.IntN(2)
		if unit == 10 {
			a, b = 7*a, 3*b
		}
		p.x = append(p.x, [2]*big.Rat{big.NewRat(a, unit), big.NewRat(b, unit)})
		p.y = append(p.y, 2*class-1)
		points.X = append(points.X, float64(a)/float64(unit), float64(b)/float64(unit))
		points.Y = append(points.Y, float64(class))
	}
	if model == Kernel {
		p.degree = 2
	}
	settings, err := NewSettings("model", model, "tie", tie, "kernel", "polynomial", "scale", None, "rate", []string{"1", "0.1", "0.3", "7"}[seed%4])
	check(t, err)
	return start(t, NewScript(settings, points)), p
}

func TestEachTieAgreesWithExactFractions(t *testing.T) {
	for _, model := range []string{Perceptron, Dual, Pocket, Averaged, Kernel} {
		for _, tie := range Choices("tie") {
			ties := 0
			for seed := range uint64(60) {
				r, p := tiedCase(t, seed, model, tie)
				ties += followOnPaper(t, fmt.Sprintf("%s, tie=%s, seed %d", model, tie, seed), r, p)
			}
			if ties < 25 {
				t.Errorf("%s with tie=%s met only %d ties after its first update", model, tie, ties)
			}
		}
	}
}

// followOnPaper compares each step, and returns how many scores of 0 it met after the first update.
func followOnPaper(t *testing.T, name string, r *Run, p *paper) (ties int) {
	model, last := r.Settings().Model(), -1
	for step := range 20 {
		wrong, left := p.wrong(p.counts)
		for i := range p.y {
			if step > 0 && p.sign(p.counts, i) == 0 {
				ties++
			}
			forced := r.Fork()
			check(t, forced.Edit(Force(i), nil))
			if _, ok := forced.Forced(); ok != wrong[i] {
				t.Fatalf("%s, step %d: forcing point %d gives %v", name, step, i, ok)
			}
		}
		answer := map[string][]int64{Pocket: p.pocket, Averaged: p.summed}[model.Name]
		if answer == nil || left == 0 && model.Name == Averaged {
			answer = p.counts // which the mean is heading for
		}
		compareFit(t, fmt.Sprintf("%s, step %d", name, step), r, p, answer, left > 0 || model.Name != Averaged)
		if converged := r.Verdict() == Converged; converged != (left == 0) {
			t.Fatalf("%s, step %d: %s with %d mistakes", name, step, r.Verdict(), left)
		}
		best, err := r.Best(nil)
		check(t, err)
		if _, fewest := p.wrong(p.pocket); best != nil && best.Mistakes != fewest {
			t.Fatalf("%s, step %d: the best line is %+v, want %d mistakes", name, step, best, fewest)
		}
		last = p.update(last)
		if last < 0 {
			got := result(t, r)
			if model.Linear && (!*got.Separable || float64(step) > got.Novikoff.Bound) {
				t.Fatalf("%s converged in %d updates: %+v", name, step, got)
			}
			break
		}
		check(t, r.Seek(step+1, nil))
		if got := r.LastPoints(); !slices.Equal(got, []int{last}) {
			t.Fatalf("%s: update %d is on %v, want %d", name, step+1, got, last)
		}
	}
	return ties
}

func compareFit(t *testing.T, name string, r *Run, p *paper, answer []int64, exact bool) {
	want, total := p.wrong(answer)
	rings, err := r.Mistakes(nil)
	check(t, err)
	right := 0
	for i, y := range p.y {
		predicted := p.predicts(answer, i)
		if predicted == y {
			right++
		}
		if got := 2*r.Predict(r.Points().Row(i)).Class - 1; exact && got != predicted {
			t.Fatalf("%s: point %d is predicted as %d", name, i, got)
		}
	}
	fit := r.Metrics().Train
	if !slices.Equal(rings, want) || fit.Mistakes != total || fit.Accuracy() != float64(right)/float64(len(p.y)) {
		t.Fatalf("%s: rings %v and %+v, want %v and %d right", name, rings, fit, want, right)
	}
}

func TestEveryOrderConvergesWithinTheBoundUnderEachTie(t *testing.T) {
	for _, model := range []string{Perceptron, Dual, Pocket, Averaged} {
		for _, rest := range []string{"data=and", "data=or&scale=standard", "data=nand&rate=0.1", "data=textbook&scale=standard"} {
			for _, order := range sim.OrderNames() {
				for _, tie := range Choices("tie") {
					link := "model=" + model + "&order=" + order + "&tie=" + tie + "&" + rest
					got := result(t, finish(t, link))
					if got.Verdict != Converged || *got.Mistakes != 0 || *got.Accuracy != 1 || float64(got.Updates) > got.Novikoff.Bound {
						t.Errorf("%s: %+v", link, got)
					}
				}
			}
		}
	}
}

func TestASignNetworkWithTheNegativeTieIsItsCircuit(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 3))
	tenth := func() float64 { return float64(random.IntN(9)-4) / 10 }
	neuron := func() sim.Plane { return sim.Plane{W: []float64{tenth(), tenth()}, B: tenth()} }
	for range 2000 {
		c := sim.Circuit{Hidden: [2]sim.Plane{neuron(), neuron()}, Output: neuron()}
		r := open(t, "data=xor&activation=sign&scale=none&tie=negative&weights="+WeightsJSON(c.Weights()))
		rings, err := r.Mistakes(nil)
		check(t, err)
		for row := range sim.GateRows {
			x := sim.GateInputs(row)
			if r.Predict(x).Class != c.Fire(x) || rings[row] != (c.Fire(x) != sim.XOR.Output(row)) {
				t.Fatalf("%+v at %v: %+v, with rings %v", c, x, r.Predict(x), rings)
			}
		}
	}
}

func TestPointsEditedAtTheStartAreStandardised(t *testing.T) {
	typed := parse(t, "points=0&scale=standard").
		Edit(0, AddPoint([]float64{170, 60}, 1)).Edit(0, AddPoint([]float64{180, 80}, 1)).Edit(0, AddPoint([]float64{160, 58}, 0))
	if got := start(t, typed).Train().Row(2); !slices.Equal(got, []float64{160, 58}) {
		t.Errorf("a link without scale-from trains on %v", got)
	}
	r := start(t, typed.ScaledAsEdited())
	if got := r.Train().Row(2); math.Abs(got[0]+math.Sqrt(1.5)) > 1e-12 || math.Abs(got[1]+8/math.Sqrt(296.0/3)) > 1e-12 {
		t.Errorf("(160, 58) becomes %v", got)
	}
	check(t, r.Edit(MovePoint(0, []float64{140, 60}), nil))
	check(t, r.Seek(1, nil))
	check(t, r.Edit(AddPoint([]float64{500, 500}, 1), nil))
	if got := r.Inputs().Mean; !slices.Equal(got, []float64{160, 66}) || !slices.Equal(got, open(t, linkOf(t, r.Script())).Inputs().Mean) {
		t.Errorf("the means are %v", got)
	}
	_, err := New(typed.ScaledAsEdited().Edit(0, ErasePoint(7)), nil)
	wantProblem(t, err, "run.bad-edit")
}
