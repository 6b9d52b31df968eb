package run

import (
	"math"
	"slices"
	"testing"
)

// Taking a feature away should cost a class what its evidence says. Between two of a network's
// classes that shows in the logarithm of the ratio of their outputs.
func TestEvidenceIsWhatAFeatureAddsToAScore(t *testing.T) {
	for _, link := range []string{
		"data=iris&model=perceptron&positive=versicolor&step=9", "data=overlap&model=logistic&scale=standard&step=50",
		"data=iris&model=multiclass&scale=standard&step=30", "data=digits&model=multiclass&step=50",
		"data=iris&model=mlp&hidden=5,4&activation=tanh&step=200", "data=moons&model=mlp&step=200",
		"data=digits&model=mlp&hidden=12&activation=relu&step=200",
	} {
		s := open(t, link).State
		x := s.Points().Row(1)
		reading := s.Read(x)
		lead := func(x []float64) float64 {
			scores := s.Read(x).Scores
			if reading.Chances {
				return math.Log(scores[1] / scores[0])
			}
			return scores[1] - scores[0]
		}
		first, second := s.Evidence(x, reading.Classes[0]), s.Evidence(x, reading.Classes[1])
		if reading.Scores[reading.Read] != slices.Max(reading.Scores) || slices.Max(second) == slices.Min(second) {
			t.Errorf("%s: the reading is %v, with the evidence %v", link, reading, second)
		}
		for i := range x {
			const share = 1e-6
			less := slices.Clone(x)
			less[i] *= 1 - share
			want, got := (lead(x)-lead(less))/share, second[i]-first[i]
			if reading.Chances && s.Network().Outputs() == 1 { // its one sum is the lead itself
				got /= 2
			}
			if math.Abs(got-want) > 1e-4*(1+math.Abs(want)) {
				t.Fatalf("%s: feature %d counts for %v, want %v", link, i, got, want)
			}
		}
	}
}

func TestAKernelHasNoEvidence(t *testing.T) {
	s := open(t, "data=circle&model=kernel&step=5").State
	if got := s.Evidence(s.Points().Row(0), 0); got != nil {
		t.Errorf("the evidence is %v", got)
	}
}

func TestTeachingUpdatesOnThePointUntilItIsRight(t *testing.T) {
	r := finish(t, "data=moons&points=20&model=mlp&batch=5&epochs=2&rate=0.1")
	teach := func(x []float64, class, points int) {
		t.Helper()
		from := r.Step()
		check(t, r.Teach(x, class, nil))
		if r.Points().Len() != points || r.Step() == from || r.Predict(x).Class != class {
			t.Fatalf("after %d updates there are %d points, and %v is in class %d", r.Step()-from, r.Points().Len(), x, r.Predict(x).Class)
		}
		check(t, r.Walk(from+1, r.Step(), nil, func(s *State) {
			if last := s.LastPoints(); len(last) != 1 || !slices.Equal(s.Points().Row(last[0]), x) || s.Step() < r.Step() && s.Predict(x).Class == class {
				t.Errorf("update %d is on %v, and gives %v", s.Step(), last, s.Predict(x))
			}
		}))
	}
	x := []float64{0.25, 0.5}
	other := 1 - r.Predict(x).Class
	teach(x, other, 21) // past the cap
	teach(x, other, 21)
	check(t, r.Edit(ErasePoint(3), nil))
	teach([]float64{1, 1}, 1-other, 21)
	check(t, r.Seek(2, nil))
	teach([]float64{0, 1}, other, 22) // before all those edits
}
