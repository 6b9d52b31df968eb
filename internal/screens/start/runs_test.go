package start

import (
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

// hasLine looks for a line without the simulator. If one exists, another runs through two of the
// fruit with no plum to its right and no orange to its left. The others must clear it by slack.
func hasLine(plums []scene.Point, slack float64) bool {
	all := slices.Concat(basket, plums)
	set := fruit(locale.English, plums)
	for i, a := range all {
		for j, b := range all {
			sorts := i != j
			for k := 0; sorts && k < len(all); k++ {
				sorts = k == i || k == j || (2*set.Y[k]-1)*b.Sub(a).Perp().Dot(all[k].Sub(a)) > slack
			}
			if sorts {
				return true
			}
		}
	}
	return false
}

// neuronsFor returns how many neurons the opening comes to before it sorts the fruit.
func neuronsFor(t *testing.T, plums []scene.Point) int {
	t.Helper()
	points := fruit(locale.English, plums)
	play := func(script run.Script, updates int) *run.Run {
		r, err := run.Open(script.At(updates), nil)
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
	proof, _ := play(perceptron(points, machinesLine), 0).Separation(nil)
	if exists := hasLine(plums, 1e-9); proof.Separable != exists && exists == hasLine(plums, -1e-9) { // else three are in a row
		t.Errorf("%v: a line is said to exist: %v", plums, proof.Separable)
	}
	if proof.Separable {
		return 1
	}
	for _, neurons := range widths {
		script, err := bestNetwork(points, neurons, nil)
		if err != nil {
			t.Fatal(err)
		}
		if play(script, networkUpdates).Metrics().Train.Mistakes == 0 {
			return neurons
		}
	}
	t.Errorf("%v: no network sorts them", plums)
	return 0
}

func TestAPlumAnywhereIsSorted(t *testing.T) {
	places := slices.Clone(basket) // right on top of each fruit
	for x := -20; x <= 20; x++ {
		for y := -20; y <= 20; y++ {
			places = append(places, scene.Pt(float64(x)/10, float64(y)/10))
		}
	}
	counts := map[int]int{}
	for _, place := range places {
		at := settle(place, nil)
		if at.Sub(within(place)).Len() > 1.5*apart || slices.ContainsFunc(basket, func(other scene.Point) bool { return other.Sub(at).Len() < apart }) {
			t.Errorf("a plum dropped at %v comes to rest at %v", place, at)
		}
		counts[neuronsFor(t, []scene.Point{at})]++
	}
	t.Log("places by neurons:", counts)
	if neuronsFor(t, []scene.Point{awkward}) != widths[0] {
		t.Error("the plum that is dropped for the visitor needs more neurons than a link to the last step has")
	}
}

func TestSeveralPlumsAmongTheOrangesAreSorted(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(1, 2)), map[int]int{}
	for round := range 40 {
		var plums []scene.Point
		for range 2 + round%(mostPlums-1) {
			near := basket[1+2*random.IntN(len(basket)/2)]
			plums = append(plums, settle(near.Add(scene.Pt(random.NormFloat64(), random.NormFloat64()).Mul(0.3)), plums))
		}
		counts[neuronsFor(t, plums)]++
	}
	t.Log("rounds by neurons:", counts)
}
