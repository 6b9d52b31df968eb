package sim_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"perceptronlab/sim"
)

// linearCase is a case of testdata/oracle.json or testdata/margins.json.
type linearCase struct {
	Name   string
	Points [][]float64
	Labels []float64

	Eta         float64
	Epochs      int
	W           []float64
	B           float64
	TrainErrors int `json:"train_errors"`
	Replay      struct {
		Updates         int
		UpdateCounts    []float64 `json:"update_counts"`
		FirstUpdates    []int     `json:"first_updates"`
		Converged       bool
		CleanEpoch      int `json:"clean_epoch"`
		FinalViolations int `json:"final_violations"`
	}

	Separable  bool
	HardMargin *struct {
		W         []float64
		B, Margin float64
		OnMargin  []int `json:"on_margin"`
	} `json:"hard_margin"`
	Novikoff *struct{ R, Gamma, Bound float64 }

	Soft, Logistic []struct {
		C, B float64
		W    []float64
	}
}

func (c linearCase) data() sim.Data { return labelled(c.Points, c.Labels...) }

func labelled(points [][]float64, labels ...float64) sim.Data {
	return sim.Data{Dim: len(points[0]), X: slices.Concat(points...), Outputs: 1, Y: labels}
}

func eachLinearCase(t *testing.T, path string, check func(*testing.T, linearCase)) {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	var file struct{ Perceptron []linearCase }
	if err := json.Unmarshal(text, &file); err != nil || len(file.Perceptron) == 0 {
		t.Fatalf("no cases in %s: %v", path, err)
	}
	for _, c := range file.Perceptron {
		t.Run(c.Name, func(t *testing.T) { check(t, c) })
	}
}

// failer is what testing.T and rapid.T have in common.
type failer interface {
	Helper()
	Errorf(format string, args ...any)
}

// agree checks that got is want to within tolerance times want's largest entry.
func agree(t failer, what string, tolerance float64, got, want []float64) {
	t.Helper()
	size := 0.0
	for _, v := range want {
		size = max(size, math.Abs(v))
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= tolerance*size }) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func list(values ...float64) []float64 { return values }

func flat(p sim.Plane) []float64 { return append(slices.Clone(p.W), p.B) }

// unstopped drops the error of work that has no Pace to stop it.
func unstopped[T any](result T, err error) T {
	if err != nil {
		panic(err)
	}
	return result
}

// updatedPoints trains for so many epochs and lists the points updated.
func updatedPoints(trainer *sim.OnlineTrainer, epochs int) (points []int) {
	for trainer.Step(epochs) == sim.Updated {
		points = append(points, trainer.Learner().Last().Point)
	}
	return points
}

func TestPerceptronMatchesOracle(t *testing.T) {
	eachLinearCase(t, "testdata/oracle.json", func(t *testing.T, c linearCase) {
		p := sim.NewDual(c.data(), c.Eta)
		trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
		points := updatedPoints(trainer, c.Epochs)
		if len(points) != c.Replay.Updates || !slices.Equal(points[:len(c.Replay.FirstUpdates)], c.Replay.FirstUpdates) {
			t.Errorf("%d updates, want %d starting %v", len(points), c.Replay.Updates, c.Replay.FirstUpdates)
		}
		epochs, outcome := c.Epochs, sim.AtLimit
		if c.Replay.Converged {
			epochs, outcome = c.Replay.CleanEpoch, sim.Converged
		}
		want := sim.Counts{Updates: c.Replay.Updates, Visits: epochs * len(c.Labels), Epochs: epochs}
		if got := trainer.Step(c.Epochs); got != outcome || trainer.Counts() != want {
			t.Errorf("ended %v with %+v, want %v with %+v", got, trainer.Counts(), outcome, want)
		}
		if got := p.Tally(); got.Mistakes != c.Replay.FinalViolations || got.Errors != c.TrainErrors {
			t.Errorf("tally %+v, want %d mistakes and %d errors", got, c.Replay.FinalViolations, c.TrainErrors)
		}
		for i := range c.Replay.UpdateCounts {
			c.Replay.UpdateCounts[i] *= c.Eta
		}
		agree(t, "w, b", 1e-9, flat(p.Plane()), append(c.W, c.B))
		agree(t, "α", 1e-15, p.Alpha(), c.Replay.UpdateCounts)
	})
}

func TestProofsMatchOracle(t *testing.T) { eachLinearCase(t, "testdata/oracle.json", checkProofs) }

func checkProofs(t *testing.T, c linearCase) {
	d := c.data()
	s, n := unstopped(sim.Separate(d, nil)), unstopped(sim.NovikoffBound(d, nil))
	if s.Separable != c.Separable || n.Holds() != c.Separable {
		t.Fatalf("separable %v, bound %v, want %v", s.Separable, n.Holds(), c.Separable)
	}
	checkEvidence(t, d, s)
	if !c.Separable {
		return
	}
	agree(t, "w", 1e-6, s.SVM.Plane.W, c.HardMargin.W)
	agree(t, "b", 1e-6, list(s.SVM.Plane.B, 1), list(c.HardMargin.B, 1))
	agree(t, "margin", 1e-6, list(s.SVM.Margin), list(c.HardMargin.Margin))
	if c.HardMargin.OnMargin != nil && !slices.Equal(s.SVM.Support, c.HardMargin.OnMargin) {
		t.Errorf("support vectors %v, want %v", s.SVM.Support, c.HardMargin.OnMargin)
	}
	agree(t, "R, γ, bound over the oracle's", 1e-6,
		list(n.R/c.Novikoff.R, n.Gamma/c.Novikoff.Gamma, n.Bound/c.Novikoff.Bound), list(1, 1, 1))
}

// checkEvidence checks a verdict by its own witness, with no need of a reference.
func checkEvidence(t failer, d sim.Data, s sim.Separation) {
	t.Helper()
	if s.Separable {
		if tally := s.SVM.Plane.Tally(d); tally.Mistakes > 0 {
			t.Errorf("the separating plane makes %d mistakes", tally.Mistakes)
		}
		return
	}
	for _, y := range list(1, -1) {
		mean, size, total := make([]float64, d.Dim), make([]float64, d.Dim), 0.0
		for k, i := range s.Witness.Rows {
			for j, v := range d.Row(i) {
				size[j] = max(size[j], math.Abs(v))
			}
			if weight := s.Witness.Weights[k]; d.Y[i] == y && weight > 0 {
				total += weight
				for j, v := range d.Row(i) {
					mean[j] += weight * v
				}
			}
		}
		agree(t, "sum of a class's weights", 1e-12, list(total), list(1))
		for j := range mean {
			// Features shifted by 10⁶ times their spacing have only ten digits left to agree in.
			agree(t, "a class's mean", 1e-9, list(mean[j], size[j]), list(s.Witness.X[j], size[j]))
		}
	}
}
