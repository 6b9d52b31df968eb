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

func TestATaughtPointIsTheNextUpdates(t *testing.T) {
	x := []float64{0.25, 0.5}
	teach := func(r *Run, x []float64, points int) {
		t.Helper()
		check(t, r.SetScript(r.Taught(x, 1), r.Step(), nil))
		check(t, r.Seek(r.Step()+1, nil))
		if last := r.LastPoints(); r.Points().Len() != points || len(last) != 1 || !slices.Equal(r.Points().Row(last[0]), x) || r.Points().Class(last[0]) != 1 {
			t.Fatalf("there are %d points, and the update was on %v", r.Points().Len(), last)
		}
	}
	r := finish(t, "data=moons&points=20&model=mlp&batch=5&epochs=2")
	teach(r, x, 21) // past the cap
	teach(r, x, 21)
	check(t, r.Edit(ErasePoint(3), nil))
	teach(r, []float64{1, 1}, 21)
	check(t, r.Seek(2, nil))
	teach(r, []float64{0, 1}, 22) // before all those edits
}
