package run

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/internal/vec"
)

// cloud returns points of some classes. Feature 0 tells them apart, feature 1 spreads the most, and the rest are noise.
func cloud(rows, features, classes int) *dataset.Set {
	random := rand.New(rand.NewPCG(7, 0))
	set := &dataset.Set{Labels: []string{"y"}, Positive: 1}
	for j := range features {
		set.Features = append(set.Features, fmt.Sprint("f", j))
	}
	for k := range classes {
		set.Classes = append(set.Classes, fmt.Sprint("c", k))
	}
	for i := range rows {
		set.X = append(set.X, 8*float64(i%classes)+3*random.NormFloat64(), 3*random.NormFloat64())
		for range features - 2 {
			set.X = append(set.X, 1+random.NormFloat64())
		}
		set.Y = append(set.Y, float64(i%classes))
	}
	return set
}

func project(t *testing.T, s *State) (*Projection, []sim.Point) {
	t.Helper()
	spread, err := s.Spread(nil)
	check(t, err)
	all := s.SomePoints(math.MaxInt)
	p, err := s.Projection(spread, 0, all, nil)
	check(t, err)
	places, err := p.Place(all, nil)
	check(t, err)
	return p, places
}

// ownSide returns how far a place is on the side of a point's own class.
func ownSide(s *State, kind ProjectionKind, point int, at sim.Point) float64 {
	switch kind {
	case ByScore:
		return s.Sign(point) * at.Y
	case ByThree: // its angle from the middle of its class's third of the plane
		way := ClassWays[s.Points().Class(point)]
		return (way.X*at.X+way.Y*at.Y)/math.Hypot(at.X, at.Y) - math.Cos(math.Pi/3)
	default:
		return at.Y
	}
}

func TestAProjectedPointIsOnTheWrongSideExactlyWhenItIsAMistake(t *testing.T) {
	links := []string{
		"model=svm&c=1", "model=least-squares", "model=pocket&scale=standard&test=0.3", "model=averaged&biases=frozen", "model=logistic&rate=0.01",
		"model=dual&inputs=x1,x2,x1x2", "model=kernel&gamma=0.05", "model=multiclass", "model=multiclass&scale=standard&positive=c0",
		"model=mlp&hidden=none", "model=mlp&hidden=1", "model=mlp&hidden=6,2&test=0.3", "model=mlp&hidden=9&activation=relu&loss=squared",
		"model=mlp&output=sigmoid", "model=mlp&hidden=5&norm=batch&batch=8&dropout=0.2", "",
	}
	kinds, mistakes, right := map[ProjectionKind]bool{}, 0, 0
	for _, classes := range []int{2, 3, 5} {
		for _, link := range links {
			r := startOn(t, cloud(90, 12, classes), link)
			for _, step := range []int{0, 1, 9, 120} {
				check(t, r.Seek(step, nil))
				p, places := project(t, r.State)
				kinds[p.Kind] = true
				wrong, err := r.Mistakes(nil)
				check(t, err)
				for point, at := range places {
					side := ownSide(r.State, p.Kind, point, at)
					if p.Kind == NoScores || !(math.Abs(side) > 1e-12) { // on the line, where the rule for ties decides
						continue
					}
					if side < 0 != wrong[point] || p.Strays(point, at) != wrong[point] {
						t.Fatalf("%d classes, %s, step %d: point %d is at %v, and its being a mistake is %v", classes, link, step, point, at, wrong[point])
					}
					if wrong[point] {
						mistakes++
					} else {
						right++
					}
				}
			}
		}
	}
	if len(kinds) != 5 || min(mistakes, right) < 3000 {
		t.Errorf("only %v were tried, with %d mistakes and %d others", kinds, mistakes, right)
	}
}

func TestAcrossIsTheWidestSpreadThatDoesNotTellTheClassesApart(t *testing.T) {
	spread, err := startOn(t, cloud(2000, 20, 2), "").Spread(nil)
	check(t, err)
	if spread.Up[0] < 0.98 || math.Abs(spread.Across[1]) < 0.98 {
		t.Errorf("up is %v, and across %v", spread.Up, spread.Across)
	}
}

func TestAProjectionNeverJittersOrFlipsSideways(t *testing.T) {
	for _, link := range []string{"order=shuffled", "model=kernel&gamma=0.05", "model=mlp&hidden=8,6", "model=mlp&hidden=12&activation=relu"} {
		r := startOn(t, cloud(60, 10, 2), link)
		_, before := project(t, r.State)
		for step := 1; step <= 150; step++ {
			check(t, r.Seek(step, nil))
			_, now := project(t, r.State)
			a, b := centredAcross(before), centredAcross(now)
			if r.Network() == nil && !slices.Equal(a, b) || vec.Dot(a, b) < 0.95*vec.Norm(a)*vec.Norm(b) {
				t.Fatalf("%s: update %d moves the points sideways", link, step)
			}
			before = now
		}
	}
}

func centredAcross(places []sim.Point) (across []float64) {
	mean := 0.0
	for _, at := range places {
		mean += at.X / float64(len(places))
	}
	for _, at := range places {
		across = append(across, at.X-mean)
	}
	return across
}

func TestARegressionIsProjectedAtItsPrediction(t *testing.T) {
	points := cloud(40, 5, 4)
	points.Classes = nil
	r := startOn(t, points, "model=mlp")
	check(t, r.Seek(50, nil))
	_, places := project(t, r.State)
	for point, at := range places {
		if want := r.Predict(points.Row(point)).Outputs[0]; math.Abs(at.Y-want) > 1e-12 {
			t.Fatalf("point %d is at %v, want %v", point, at.Y, want)
		}
	}
}
