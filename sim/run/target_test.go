package run

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"testing"

	"perceptronlab/sim"
)

func trueError(t *testing.T, r *Run) float64 {
	t.Helper()
	result, err := r.Result(nil)
	check(t, err)
	return *result.TrueError
}

// betweenLines integrates in exact fractions. Between the places where either line leaves the square
// or the two cross, the length of a vertical cut on which they disagree is linear in x.
func betweenLines(f, g [3]float64) float64 {
	rat := func(x float64) *big.Rat { return new(big.Rat).SetFloat64(x) }
	one, minusOne := rat(1), rat(-1)
	clamp := func(x *big.Rat) *big.Rat {
		return slices.MinFunc([]*big.Rat{one, slices.MaxFunc([]*big.Rat{minusOne, x}, (*big.Rat).Cmp)}, (*big.Rat).Cmp)
	}
	var slope, offset [2]*big.Rat
	cuts := []*big.Rat{minusOne, one}
	for i, l := range [][3]float64{f, g} {
		slope[i], offset[i] = new(big.Rat).Quo(rat(-l[0]), rat(l[1])), new(big.Rat).Quo(rat(-l[2]), rat(l[1]))
		for _, edge := range []*big.Rat{minusOne, one} {
			cuts = append(cuts, clamp(new(big.Rat).Quo(new(big.Rat).Sub(edge, offset[i]), slope[i])))
		}
	}
	cuts = append(cuts, clamp(new(big.Rat).Quo(new(big.Rat).Sub(offset[1], offset[0]), new(big.Rat).Sub(slope[0], slope[1]))))
	slices.SortFunc(cuts, (*big.Rat).Cmp)
	area := new(big.Rat)
	for k := range len(cuts) - 1 {
		x := new(big.Rat).Quo(new(big.Rat).Add(cuts[k], cuts[k+1]), rat(2))
		y := func(i int) *big.Rat { return clamp(new(big.Rat).Add(new(big.Rat).Mul(slope[i], x), offset[i])) }
		gap := new(big.Rat).Sub(y(0), y(1))
		area.Add(area, gap.Mul(gap.Abs(gap), new(big.Rat).Sub(cuts[k+1], cuts[k])))
	}
	between, _ := area.Float64()
	if f[1]*g[1] < 0 {
		return 1 - between/4
	}
	return between / 4
}

func TestTrueErrorOfALineAgreesWithFractions(t *testing.T) {
	for seed := range 200 {
		r := open(t, fmt.Sprintf("data=target&points=20&seed=%d&step=%d&scale=%s", seed, 1+seed%9, Choices("scale")[seed%2]))
		line, _ := r.Plane()
		target, _ := r.Target()
		want := betweenLines([3]float64{line.W[0], line.W[1], line.B}, [3]float64{target.W.X, target.W.Y, target.B})
		if got := trueError(t, r); math.Abs(got-want) > 1e-12 {
			t.Errorf("seed %d: %v, want %v", seed, got, want)
		}
	}
}

func TestTrueErrorAgreesWithTheModelsPredictions(t *testing.T) {
	links := []string{"step=0", "step=0&tie=negative", "step=9&positive=-1", "model=multiclass&step=0", "model=multiclass&step=0&positive=-1",
		"model=multiclass&step=9", "model=kernel&step=30", "model=svm&c=1", "model=least-squares", "model=least-squares&inputs=x1x1,x2x2&scale=standard",
		"model=mlp&step=2000&rate=0.1",
		"model=mlp&step=900&inputs=x1x1,x2x2&activation=relu&positive=-1", "model=mlp&activation=sign&step=50"}
	for _, data := range []string{"target", "target-circle"} {
		for _, link := range links {
			r := open(t, "points=30&data="+data+"&"+link)
			target, _ := r.Target()
			const places = 46368 // of a Fibonacci lattice
			differ := 0
			for i := range places {
				p := sim.Point{X: (2*float64(i)+1)/places - 1, Y: (2*float64(i*28657%places)+1)/places - 1}
				if (r.Points().Classes[r.Predict([]float64{p.X, p.Y}).Class] == "+1") != (target.Score(p) >= 0) {
					differ++
				}
			}
			allowed := 1e-3
			if r.Settings().Get("activation") == "sign" {
				allowed = 1e-2 // a step can be anywhere in its cell
			}
			if got, want := trueError(t, r), float64(differ)/places; math.Abs(got-want) > allowed {
				t.Errorf("%s, %s: %v, want %v", data, link, got, want)
			}
		}
	}
	if got := trueError(t, open(t, "data=target-circle&step=0")); math.Abs(got-0.6*math.Pi/4) > 1e-4 {
		t.Errorf("a model that always says +1 is wrong on %v, and not on the disc", got)
	}
	for _, link := range []string{"data=blobs", "data=target&features=2,1", "data=target&features=1", "data=target-circle&model=svm"} {
		if result, _ := open(t, link).Result(nil); result.TrueError != nil {
			t.Errorf("%s has a true error", link)
		}
	}
}

func TestFlipChangesItsShareOfTheTargetsLabels(t *testing.T) {
	for link, want := range map[string]int{
		"data=target": 0, "data=target&flip=0.29": 29, "data=target-circle&points=1000&flip=0.1": 100, "data=target&points=7&flip=1": 7,
	} {
		r := open(t, link)
		target, _ := r.Target()
		flipped := 0
		for i := range r.Points().Len() {
			if x := r.Points().Row(i); r.Sign(i)*target.Score(sim.Point{X: x[0], Y: x[1]}) < 0 {
				flipped++
			}
		}
		if flipped != want {
			t.Errorf("%s: %d labels are flipped, want %d", link, flipped, want)
		}
	}
}
