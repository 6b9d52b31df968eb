package run

import (
	"reflect"
	"slices"
	"testing"

	"perceptronlab/sim"
)

func bestOf(t *testing.T, r *Run) *Best {
	t.Helper()
	best, err := r.Best(nil)
	check(t, err)
	return best
}

func TestBestIsThePocketsLine(t *testing.T) {
	for _, link := range []string{"data=overlap", "data=circle&scale=standard", "data=moons&order=shuffled&test=0.3", "data=iris&positive=versicolor"} {
		for _, step := range []string{"&step=3", "&step=40", "&step=900"} {
			pocket := result(t, open(t, link+step+"&model=pocket"))
			for _, model := range []string{Perceptron, Dual} {
				best := bestOf(t, open(t, link+step+"&model="+model))
				if best.Mistakes != *pocket.Mistakes || best.Accuracy != *pocket.Accuracy || !slices.Equal(best.W, pocket.W) || best.B != *pocket.B {
					t.Errorf("%s%s: %+v, but the pocket has %v with %d mistakes", link, step, best, pocket.W, *pocket.Mistakes)
				}
			}
		}
	}
}

func TestOnlyAnUnconvergedPerceptronHasABest(t *testing.T) {
	for _, link := range []string{"data=textbook", "data=overlap&model=pocket", "data=xor&model=kernel", "data=overlap&model=logistic", "points=0"} {
		if best := bestOf(t, finish(t, link)); best != nil {
			t.Errorf("%s has %+v", link, best)
		}
	}
}

func TestBestDependsOnlyOnScriptAndStep(t *testing.T) {
	const step = 400_000 // beyond the updates that are replayed
	script := parse(t, "data=overlap").Edit(50, RelabelPoint(0, 1)).Edit(50, RelabelPoint(1, 0))
	direct, wandering := start(t, script), start(t, script)
	check(t, direct.Seek(step, nil))
	for _, stop := range []int{2 * step, 7, step} {
		check(t, wandering.Seek(stop, nil))
	}
	best := bestOf(t, direct)
	if other := bestOf(t, wandering); !reflect.DeepEqual(best, other) || best.Update < 50 {
		t.Errorf("%+v by one way, and %+v by another", best, other)
	}
	check(t, direct.Seek(best.Update, nil))
	if there := result(t, direct); !slices.Equal(there.W, best.W) || *there.Mistakes != best.Mistakes {
		t.Errorf("%+v, but that update has %v with %d mistakes", best, there.W, *there.Mistakes)
	}
}

// A Pace is called after equal amounts of work, so its calls measure the cost.
func TestBestCostsInProportionToTheRows(t *testing.T) {
	cost := func(rows int) (calls int) {
		r := start(t, NewScript(Settings{}, noisyPoints(rows, 4)))
		check(t, r.Seek(5*rows, nil))
		_, err := r.Best(sim.Pace(func(float64) bool {
			calls++
			return true
		}))
		check(t, err)
		return calls
	}
	if few, many := cost(10_000), cost(80_000); few == 0 || many > 8*few {
		t.Errorf("8 times the rows cost %d, against %d", many, few)
	}
}
