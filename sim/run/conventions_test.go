package run

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

func pointsOf(dim int, x, classes []float64) *dataset.Set {
	points := &dataset.Set{Labels: []string{"y"}, Classes: []string{"-1", "+1"}, Positive: 1, X: x, Y: classes}
	for j := range dim {
		points.Features = append(points.Features, fmt.Sprint("x", j+1))
	}
	return points
}

func startOn(t *testing.T, points *dataset.Set, link string) *Run {
	t.Helper()
	return start(t, NewScript(parse(t, link).Settings(), points))
}

func TestTheLineThroughTheOriginOfMITsExercise(t *testing.T) {
	points := pointsOf(2, []float64{-1, -1, 1, 0, -1, 1.5}, []float64{1, 0, 1})
	for _, link := range []string{"", "model=dual", "notation=binary"} {
		r := startOn(t, points, link+"&biases=frozen")
		check(t, r.Finish(nil))
		got := result(t, r)
		if !slices.Equal(got.W, []float64{-2, 0.5}) || *got.B != 0 || got.Updates != 2 || got.Verdict != Converged {
			t.Errorf("%s: %s at w = %v, b = %v after %d updates", link, got.Verdict, got.W, *got.B, got.Updates)
		}
		// The longest x is (−1, 1.5), and the best w is (−1, 0), with a margin of 1 on all three.
		if n := got.Novikoff; n == nil || math.Abs(n.Bound-3.25) > 1e-9 || math.Abs(n.Gamma-1) > 1e-9 {
			t.Errorf("%s: the bound is %+v", link, n)
		}
	}
}

// exact is a vector of fractions.
type exact []*big.Rat

func zeros(n int) (v exact) {
	for range n {
		v = append(v, new(big.Rat))
	}
	return v
}

func (v exact) dot(u exact) *big.Rat {
	sum := new(big.Rat)
	for j := range v {
		sum.Add(sum, new(big.Rat).Mul(v[j], u[j]))
	}
	return sum
}

func (v exact) plus(k *big.Rat, u exact) (sum exact) {
	for j := range v {
		sum = append(sum, new(big.Rat).Add(v[j], new(big.Rat).Mul(k, u[j])))
	}
	return sum
}

func (v exact) near(p sim.Plane, tolerance float64) bool {
	return slices.EqualFunc(v, append(slices.Clone(p.W), p.B), func(want *big.Rat, got float64) bool {
		x, _ := want.Float64()
		return math.Abs(x-got) <= tolerance*max(1, math.Abs(x))
	})
}

// exactCase returns points in halves, which tie often, and their inputs as fractions. The last input is
// 1, or 0 if there is no bias. Derived inputs are x₁, x₂² and x₁x₂, and then the further features.
func exactCase(seed uint64, n, dim int, bias, derived bool) (points *dataset.Set, inputs []exact) {
	random := rand.New(rand.NewPCG(seed, 17))
	points = pointsOf(dim, nil, nil)
	for range n {
		var x exact
		for range dim {
			halves := int64(random.IntN(7) - 3)
			points.X = append(points.X, float64(halves)/2)
			x = append(x, big.NewRat(halves, 2))
		}
		if derived {
			x = append(exact{x[0], new(big.Rat).Mul(x[1], x[1]), new(big.Rat).Mul(x[0], x[1])}, x[2:]...)
		}
		points.Y = append(points.Y, float64(random.IntN(2)))
		inputs = append(inputs, append(x, big.NewRat(map[bool]int64{true: 1}[bias], 1)))
	}
	return points, inputs
}

// eachExactCase tries several sizes, with and without a bias and derived inputs.
func eachExactCase(try func(link string, points *dataset.Set, inputs []exact)) {
	for seed, size := range [][2]int{{2, 2}, {3, 5}, {5, 2}, {12, 3}, {40, 2}, {60, 9}} {
		for k, link := range []string{"", "biases=frozen", "inputs=x1,x2x2,x1x2", "biases=frozen&inputs=x1,x2x2,x1x2"} {
			points, inputs := exactCase(uint64(4*seed+k), size[0], size[1], k%2 == 0, k >= 2)
			try(link, points, inputs)
		}
	}
}

// On paper this is the 0/1 rule, w ← w + η(t − y)x, in either notation.
func TestEveryConventionAgreesWithExactFractions(t *testing.T) {
	ties := 0
	eachExactCase(func(link string, points *dataset.Set, inputs []exact) {
		for _, tie := range Choices("tie") {
			for _, more := range []string{"notation=signed", "notation=binary", "model=dual", "model=pocket&notation=binary", "model=averaged", "order=shuffled-once&seed=5"} {
				link := link + "&rate=0.3&tie=" + tie + "&" + more
				r := startOn(t, points, link)
				order := r.Settings().Order().Sampler(len(inputs), 5).Batch(nil, len(inputs))
				w, updates := zeros(len(inputs[0])), 0
				for visit := 0; visit < 5*len(order) && updates < 40; visit++ {
					i := order[visit%len(order)]
					target := int64(points.Y[i])
					output := map[string]int64{"mistake": 1 - target, "positive": 1, "negative": 0}[tie]
					if sign := w.dot(inputs[i]).Sign(); sign != 0 {
						output = int64(max(0, sign))
					} else {
						ties++
					}
					if output == target {
						continue
					}
					w = w.plus(big.NewRat(3*(target-output), 10), inputs[i])
					updates++
					check(t, r.Seek(updates, nil))
					plane, _ := r.CurrentPlane()
					e, binary := r.LastError()
					if !w.near(plane, 0) || !slices.Equal(r.LastPoints(), []int{i}) || binary && e != float64(target-output) {
						t.Fatalf("%s on %d points, update %d: %v from %v, not %v from %d", link, len(order), updates, plane, r.LastPoints(), w, i)
					}
				}
			}
		}
	})
	if ties < 1000 {
		t.Errorf("only %d scores were 0", ties)
	}
}

func TestAdalineAgreesWithExactFractions(t *testing.T) {
	eachExactCase(func(link string, points *dataset.Set, inputs []exact) {
		for _, size := range []int{1, 4, len(inputs)} {
			r := startOn(t, points, fmt.Sprintf("%s&model=adaline&rate=0.05&batch=%d", link, size))
			w, first := zeros(len(inputs[0])), 0
			for range 8 {
				next, last := w, min(first+size, len(inputs))
				for i := first; i < last; i++ {
					e := new(big.Rat).Sub(big.NewRat(2*int64(points.Y[i])-1, 1), w.dot(inputs[i]))
					next = next.plus(e.Mul(e, big.NewRat(1, int64(20*(last-first)))), inputs[i])
				}
				w, first = next, last%len(inputs)
			}
			check(t, r.Seek(8, nil))
			if plane, _ := r.Plane(); !w.near(plane, 1e-12) {
				t.Errorf("%s in batches of %d of %d: %v, not %v", link, size, len(inputs), plane, w)
			}
		}
	})
}

// A network with no hidden layer is the same descent, by other code.
func TestLogisticBatchesAreThoseOfALoneUnit(t *testing.T) {
	for _, batch := range []string{"7", "0&biases=frozen", "3&inputs=x1x1,sinx2"} {
		link := "data=overlap&test=0&order=shuffled-once&rate=0.1&step=50&batch=" + batch
		line, _ := open(t, link+"&model=logistic").Weights()
		unit, _ := open(t, link+"&hidden=none&init=zero").Weights()
		if !slices.EqualFunc(flatten(line), flatten(unit), func(a, b float64) bool { return math.Abs(a-b) < 1e-12 }) {
			t.Errorf("batch=%s: %v, not %v", batch, line, unit)
		}
	}
}

// ridge solves (XᵀX + λI)v = Xᵀy exactly. As λ goes to 0 that is the shortest least-squares answer.
func ridge(inputs []exact, classes []float64) (v exact) {
	width := len(inputs[0])
	rows := make([]exact, width)
	for j := range rows {
		rows[j] = zeros(width + 1)
		rows[j][j].SetString("1e-30")
		for i, x := range inputs {
			rows[j] = rows[j].plus(x[j], append(slices.Clip(x), big.NewRat(2*int64(classes[i])-1, 1)))
		}
	}
	for j := range rows {
		for k := range rows {
			if factor := new(big.Rat).Quo(rows[k][j], rows[j][j]); k != j {
				rows[k] = rows[k].plus(factor.Neg(factor), rows[j])
			}
		}
	}
	for j, row := range rows {
		v = append(v, new(big.Rat).Quo(row[width], row[j]))
	}
	return v
}

func TestLeastSquaresAgreesWithExactFractions(t *testing.T) {
	compare := func(link string, points *dataset.Set, inputs []exact) {
		plane, _ := startOn(t, points, link+"&model=least-squares").Plane()
		if want := ridge(inputs, points.Y); !want.near(plane, 1e-9) {
			t.Errorf("%s on %d points: %v, not %v", link, len(inputs), plane, want)
		}
	}
	eachExactCase(compare) // some have fewer points than inputs

	_, free := exactCase(1, 30, 2, true, false)
	points, inputs := pointsOf(5, nil, nil), []exact{}
	for i, x := range free { // a constant, and a column that is a sum of others
		sum := x.dot(exact{big.NewRat(1, 10), big.NewRat(-3, 1), big.NewRat(7, 1)})
		row := exact{x[0], big.NewRat(3, 10), x[1], sum, new(big.Rat), x[2]}
		for _, value := range row[:5] {
			f, _ := value.Float64()
			points.X = append(points.X, f)
		}
		points.Y = append(points.Y, float64(i%3/2))
		inputs = append(inputs, row)
	}
	compare("", points, inputs)

	if plane, _ := open(t, "data=xor&model=least-squares").Plane(); plane.Exists() || plane.B != 0 {
		t.Errorf("XOR has the line %v", plane)
	}
}

func TestAdalineLevelsOffAtLeastSquares(t *testing.T) {
	r := finish(t, "data=blobs&model=adaline&batch=0")
	got, _ := r.Plane()
	want, _ := open(t, "data=blobs&model=least-squares").Plane()
	if r.Verdict() != Levelled || math.Abs(got.W[0]-want.W[0])+math.Abs(got.W[1]-want.W[1])+math.Abs(got.B-want.B) > 1e-6 {
		t.Errorf("%s at %v, not %v", r.Verdict(), got, want)
	}
	if r := finish(t, "data=blobs&model=adaline&rate=1"); r.Verdict() != Diverged {
		t.Errorf("at a large rate it is %s", r.Verdict())
	}
}

func TestProofsThroughTheOriginAreTrue(t *testing.T) {
	found := map[bool]int{}
	for seed := range uint64(300) {
		points, _ := exactCase(seed, 2+int(seed%5), 2, false, false)
		r := startOn(t, points, "biases=frozen&epochs=500&tie="+Choices("tie")[seed%3])
		check(t, r.Finish(nil))
		proof, err := r.Separation(nil)
		check(t, err)
		found[proof.Separable]++
		if bound, _ := r.Novikoff(nil); proof.Separable && (r.Verdict() != Converged || float64(r.Step()) > bound.Bound || proof.SVM.Plane.B != 0) {
			t.Errorf("seed %d: %s after %d updates, under a bound of %v", seed, r.Verdict(), r.Step(), bound.Bound)
		}
		var sum [3]float64
		for k, row := range proof.Witness.Rows {
			weight, d := proof.Witness.Weights[k], r.Train()
			sum = [3]float64{sum[0] + weight*d.Y[row]*d.At(row, 0), sum[1] + weight*d.Y[row]*d.At(row, 1), sum[2] + weight}
		}
		if !proof.Separable && math.Abs(sum[0])+math.Abs(sum[1])+math.Abs(sum[2]-1) > 1e-12 {
			t.Errorf("seed %d: the witness adds up to %v", seed, sum)
		}
	}
	if min(found[true], found[false]) < 50 {
		t.Errorf("the cases are lopsided: %v", found)
	}
	for link, want := range map[string]Verdict{"data=or&tie=negative": Converged, "data=or": NotSeparable, "data=and&tie=negative": NotSeparable, "data=textbook": NotSeparable} {
		if got := finish(t, link+"&biases=frozen").Verdict(); got != want {
			t.Errorf("%s is %s", link, got)
		}
	}
}

func TestNoBiasMeansTheOriginOfTheFile(t *testing.T) {
	for _, model := range Models() {
		if !model.Linear {
			continue
		}
		r := open(t, "data=iris&scale=standard&biases=frozen&c=1&step=20&model="+model.Name)
		if !model.Solved {
			check(t, r.Edit(SetLine([]float64{1, 2, 3, 4}, 5), nil))
		}
		if plane, _ := r.Plane(); plane.B != 0 || !plane.Exists() {
			t.Errorf("%s has %v", model.Name, plane)
		}
	}
	_, err := New(parse(t, `biases=frozen&weights={"W":[[[1],[2]]],"b":[[3]]}`), nil)
	wantProblem(t, err, "run.weights-bias")
}

func TestWeightsOnDerivedInputsMeanTheSameOnOtherRows(t *testing.T) {
	r := finish(t, "data=circle&inputs=x1,x1x1,x2x2&scale=standard&biases=frozen&epochs=3")
	file, _ := r.WeightsFile()
	script, err := parse(t, "data=circle&seed=9").WithWeights(file)
	check(t, err)
	x := []float64{0.7, -2}
	if got, want := start(t, script).Predict(x).Outputs[0], r.Predict(x).Outputs[0]; math.Abs(got-want) > 1e-12 {
		t.Errorf("the score is %v, not %v", got, want)
	}
}

func TestAnOrderShuffledOnceIsKept(t *testing.T) {
	var visited []int
	check(t, open(t, "points=9&model=adaline&order=shuffled-once").Walk(1, 27, nil, func(s *State) { visited = append(visited, s.LastPoints()...) }))
	pass := visited[:9]
	if slices.IsSorted(pass) || len(slices.Compact(slices.Sorted(slices.Values(pass)))) != 9 || !slices.Equal(visited, slices.Repeat(pass, 3)) {
		t.Errorf("the points come as %v", visited)
	}
}

func TestVersion1KeepsItsLeftoversFromActing(t *testing.T) {
	const leftovers = "&batch=5&inputs=x1,x1x1&biases=frozen"
	for _, model := range firstLinear {
		link := "data=overlap&c=1&step=9&model=" + model
		plain, old, now := open(t, link), open(t, "v=1&end&"+link+leftovers), open(t, link+leftovers)
		if old.Checksum() != plain.Checksum() || !isIgnored(old.Script(), "biases") || !isIgnored(old.Script(), "inputs") {
			t.Errorf("%s: version 1 opens as %s, with the notes %v", model, old.Checksum(), old.Script().Notes())
		}
		shared := linkOf(t, now.Script())
		if now.Checksum() == plain.Checksum() || !strings.HasPrefix(shared, "#v=2&") || open(t, shared).Checksum() != now.Checksum() {
			t.Errorf("%s: a new link does not act: %s", model, shared)
		}
	}
	if kept := parse(t, "v=1&inputs=x1x2&end").OnPoints(open(t, "data=wave").Points()); !kept.Settings().Given("inputs") {
		t.Error("a network whose table is stored apart loses its inputs")
	}
	line, err := parse(t, "model=mlp"+leftovers).Change("model", Logistic)
	check(t, err)
	if got := linkOf(t, line); got != "#v=1&model=logistic&end" {
		t.Errorf("a network leaves behind %s", got)
	}
}

func TestInputsThatNeedAMissingFeatureBendNothing(t *testing.T) {
	one, err := cloud(30, 2, 2).Choose([]string{"f0"}, "")
	check(t, err)
	for inputs, curved := range map[string]bool{"x1": false, "x1,x2": false, "x1,x2,x1x2": false, "x1,sinx2": false, "x1,x1x1": true, "x2,sinx1": true} {
		link := "model=adaline&scale=standard&inputs=" + inputs
		for _, r := range []*Run{startOn(t, one, link), open(t, "data=iris&features=3&"+link)} {
			reopened, err := New(r.Script().WithoutIgnored(), nil)
			check(t, err)
			check(t, r.Seek(20, nil))
			check(t, reopened.Seek(20, nil))
			got, _ := reopened.Plane()
			want, _ := r.Plane()
			if r.Settings().Curved() != curved || r.Script().Suits("show", "weights") == curved || got.B != want.B || !slices.Equal(got.W, want.W) {
				t.Errorf("%s: curved is %v; it has learnt %v, and %v without what is ignored", inputs, r.Settings().Curved(), want, got)
			}
		}
	}
}
