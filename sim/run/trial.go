package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
)

// Measure is a number by which repeated runs are compared.
type Measure int

// The measures.
const (
	Updates Measure = iota
	Accuracy
	TestAccuracy
	TrueError
	Loss
	TestLoss
	measureCount
)

// Key returns the measure's name in a result.
func (m Measure) Key() string {
	return [...]string{"updates", "accuracy", "test_accuracy", "true_error", "loss", "test_loss"}[m]
}

// String returns its value of the setting "measure", which shows an accuracy as an error.
func (m Measure) String() string { return measureNames[m] }

var measureNames = []string{"updates", "error", "test-error", "true-error", "loss", "test-loss"}

// measures returns those that apply to the state's model and points.
func (s *State) measures() (measures []Measure) {
	classes, tested := !s.data.points.Regression(), s.data.test.Len() > 0
	_, targeted := s.Target()
	applies := [measureCount]bool{
		Updates: !s.settings.Model().Solved, Accuracy: classes, TestAccuracy: classes && tested,
		TrueError: targeted, Loss: true, TestLoss: tested,
	}
	for m := range measureCount {
		if applies[m] {
			measures = append(measures, m)
		}
	}
	return measures
}

// Trial is how one of some Repeats ended.
type Trial struct {
	Seed     uint32
	Step     int
	Verdict  Verdict
	Solved   bool // see State.Solved
	Checksum string
	Values   [measureCount]float64 // NaN where there is no model or no point to measure
}

func (r *Run) trial(seed uint32, pace sim.Pace) (Trial, error) {
	metrics, err := r.Measure(pace)
	if err != nil {
		return Trial{}, err
	}
	disagreement, err := r.Disagreement(pace)
	if err != nil {
		return Trial{}, err
	}
	t := Trial{Seed: seed, Step: r.Step(), Verdict: r.Verdict(), Solved: r.Solved(), Checksum: r.Checksum()}
	none := math.NaN()
	t.Values = [...]float64{float64(t.Step), none, none, none, none, none}
	if train := metrics.Train; train.Points > 0 && !r.Unsolvable() {
		t.Values[Accuracy], t.Values[Loss] = train.Accuracy(), train.Loss
	}
	if test := metrics.Test; test.Points > 0 && !r.Unsolvable() {
		t.Values[TestAccuracy], t.Values[TestLoss] = test.Accuracy(), test.Loss
	}
	if disagreement != nil {
		t.Values[TrueError] = disagreement.Share
	}
	return t, nil
}

// What it takes to count as solved. It is less than converging, which noisy points never do.
const (
	SolvedAccuracy = 0.95 // of the training points are right
	SolvedVariance = 0.05 // of a regression's variance is left
)

// Solved reports whether the model has learned its training points, give or take their noise.
func (s *State) Solved() bool {
	fit := s.Metrics().Train
	if s.data.points.Regression() {
		return fit.Points > 0 && fit.Loss <= SolvedVariance*s.data.constantLoss()
	}
	return fit.Points > 0 && fit.Accuracy() >= SolvedAccuracy
}

// FitShare returns the share of the training points that are right or, in regression, of their
// variance that is explained.
func (s *State) FitShare() float64 { return max(0, 1-s.data.errorOf(s.Metrics().Train)) }

// Summary sums up trials. Its statistics are over all of them, each taken where it ended.
type Summary struct {
	Runs      int             `json:"runs"`
	Converged int             `json:"converged"`
	Verdicts  map[Verdict]int `json:"verdicts"`

	Updates      *Stats `json:"updates,omitempty"`
	Accuracy     *Stats `json:"accuracy,omitempty"`
	TestAccuracy *Stats `json:"test_accuracy,omitempty"`
	TrueError    *Stats `json:"true_error,omitempty"`
	Loss         *Stats `json:"loss,omitempty"`
	TestLoss     *Stats `json:"test_loss,omitempty"`
}

// Summary sums up some of the repeats' trials.
func (p *Repeats) Summary(trials []Trial) *Summary {
	s := &Summary{Runs: len(trials), Verdicts: map[Verdict]int{}}
	for _, t := range trials {
		s.Verdicts[t.Verdict]++
	}
	s.Converged = s.Verdicts[Converged]
	for _, m := range p.Measures {
		values := make([]float64, len(trials))
		for i, t := range trials {
			values[i] = t.Values[m]
		}
		*s.place(m) = StatsOf(values)
	}
	return s
}

// Of returns the statistics of a measure, or nil if it does not apply.
func (s *Summary) Of(m Measure) *Stats { return *s.place(m) }

func (s *Summary) place(m Measure) **Stats {
	return [...]**Stats{&s.Updates, &s.Accuracy, &s.TestAccuracy, &s.TrueError, &s.Loss, &s.TestLoss}[m]
}

// Stats describe some numbers. SD is that of a sample, with n − 1, and 0 for one number.
type Stats struct {
	Mean   float64 `json:"mean"`
	SD     float64 `json:"sd"`
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	Max    float64 `json:"max"`
}

// StatsOf describes the values that are not NaN, or returns nil if there are none.
func StatsOf(values []float64) *Stats {
	values = slices.DeleteFunc(slices.Clone(values), math.IsNaN)
	n := len(values)
	if n == 0 {
		return nil
	}
	slices.Sort(values)
	s := &Stats{Min: values[0], Median: float64(values[(n-1)/2]/2) + float64(values[n/2]/2), Max: values[n-1]}
	var sum, squares float64
	for _, x := range values {
		sum += x
	}
	s.Mean = max(s.Min, min(s.Max, sum/float64(n))) // the sum may round, or overflow
	for _, x := range values {
		squares += float64((x - s.Mean) * (x - s.Mean))
	}
	s.SD = finite(math.Sqrt(squares / float64(max(1, n-1))))
	return s
}
