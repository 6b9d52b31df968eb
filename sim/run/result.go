package run

import (
	"errors"
	"math"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

// Result describes a run at one step, for `train --json` and the page. Keys that do not apply are left out.
type Result struct {
	Model    string         `json:"model"`
	Rows     int            `json:"rows"`
	TestRows int            `json:"test_rows,omitempty"`
	Skipped  int            `json:"skipped"`
	Features []string       `json:"features"`
	Label    string         `json:"label"`
	Classes  map[string]int `json:"classes,omitempty"`
	Positive string         `json:"positive,omitempty"`

	Ignored []string `json:"ignored,omitempty"` // the settings that were given and have no effect

	Verdict Verdict `json:"verdict"`
	Hint    Hint    `json:"hint,omitempty"`
	Updates int     `json:"updates"`
	Visits  int     `json:"visits"`
	Epochs  int     `json:"epochs"`

	Mistakes     *int     `json:"mistakes,omitempty"`
	Accuracy     *float64 `json:"accuracy,omitempty"`
	Loss         *float64 `json:"loss,omitempty"`
	TestAccuracy *float64 `json:"test_accuracy,omitempty"`
	TestLoss     *float64 `json:"test_loss,omitempty"`
	TrueError    *float64 `json:"true_error,omitempty"` // see Disagreement

	Confusion [][]int `json:"confusion,omitempty"` // see Confusion.Counts

	Line
	Best      *Best        `json:"best,omitempty"`
	Separable *bool        `json:"separable,omitempty"`
	Margin    *float64     `json:"margin,omitempty"`
	Novikoff  *Bound       `json:"novikoff,omitempty"`
	Optimum   *Line        `json:"optimum,omitempty"` // that logistic regression is heading for
	Weights   *WeightsFile `json:"weights,omitempty"`

	Repeats *Summary `json:"repeats,omitempty"` // left to whoever has trained them

	Checksum string `json:"checksum"`
	Link     string `json:"link,omitempty"` // none for a run too large for one
}

// Line is a two-class model's numbers, with w and b in the file's units.
type Line struct {
	W     []float64 `json:"w,omitempty"`
	B     *float64  `json:"b,omitempty"`
	Alpha []float64 `json:"alpha,omitempty"`
}

// Bound is Novikoff's bound on a perceptron's updates.
type Bound struct {
	R     float64 `json:"R"`
	Gamma float64 `json:"gamma"`
	Bound float64 `json:"bound"`
}

// Setup returns the part of the Result that takes no work: what is trained on what, and how far it has got.
func (r *Run) Setup() Result {
	points, counts := r.data.points, r.Counts()
	result := Result{
		Model: r.settings.Model().Name, Rows: points.Len(), TestRows: r.data.test.Len(), Skipped: points.Skipped,
		Features: points.Features, Label: strings.Join(points.Labels, ","), Classes: map[string]int{},
		Updates: counts.Updates, Visits: counts.Visits, Epochs: counts.Epochs, Checksum: r.Checksum(),
	}
	for _, ignored := range r.script.Ignored() {
		result.Ignored = slices.Compact(append(result.Ignored, ignored.Name))
	}
	for class, count := range points.Counts() {
		result.Classes[points.Classes[class]] = count
	}
	if !points.Regression() && r.data.twoSided() {
		result.Positive = points.Classes[points.Positive]
	}
	return result
}

// Result returns the run's result at this step. It measures exactly and proves what it reports.
func (r *Run) Result(pace sim.Pace) (Result, error) {
	result := r.Setup()
	if err := r.addProofs(&result, pace); err != nil {
		return result, err
	}
	if !r.Unsolvable() {
		if err := r.addModel(&result, pace); err != nil {
			return result, err
		}
	}
	result.Verdict = r.Verdict()
	result.Hint = r.Hint()
	var err error
	result.Best, err = r.Best(pace)
	if err != nil {
		return result, err
	}
	result.Link, err = r.script.At(r.Step()).WithoutIgnored().Link(pace)
	if errors.Is(err, sim.ErrStopped) {
		return result, err
	}
	return result, nil
}

func (s *State) addProofs(result *Result, pace sim.Pace) error {
	if s.data.network || s.data.train.Len() == 0 {
		return nil
	}
	if s.data.multiclass {
		proof, err := s.ClassSeparation(pace)
		if proof.Separable || proof.Inseparable {
			result.Separable = &proof.Separable
		}
		return err
	}
	if !s.Provable() {
		return nil
	}
	proof, err := s.Separation(pace)
	if err != nil {
		return err
	}
	result.Separable = &proof.Separable
	if _, err := s.hopeless(pace); err != nil {
		return err
	}
	switch model := s.settings.Model(); {
	case proof.Separable && model.MayShowBound():
		bound, err := s.Novikoff(pace)
		if err == nil && bound.Holds() {
			result.Novikoff = &Bound{bound.R, bound.Gamma, bound.Bound}
		}
		return err
	case !proof.Separable && model.Loss == marginloss.Logistic:
		optimum, err := s.Logistic(math.Inf(1), pace)
		if err == nil {
			result.Optimum = new(lineOf(s.data.toFile(*optimum)))
		}
		return err
	}
	return nil
}

func (s *State) addModel(result *Result, pace sim.Pace) error {
	metrics, err := s.Measure(pace)
	if err != nil {
		return err
	}
	classes := !s.data.points.Regression()
	if train := metrics.Train; train.Points > 0 {
		result.Loss = &train.Loss
		if classes {
			result.Mistakes = &train.Mistakes
			result.Accuracy = new(train.Accuracy())
		}
	}
	if test := metrics.Test; test.Points > 0 {
		result.TestLoss = &test.Loss
		if classes {
			result.TestAccuracy = new(test.Accuracy())
		}
	}
	disagreement, err := s.Disagreement(pace)
	if err != nil {
		return err
	}
	if disagreement != nil {
		result.TrueError = &disagreement.Share
	}
	confusion, err := s.Confusion(pace)
	if err != nil {
		return err
	}
	result.Confusion = confusion.Counts
	if s.settings.Model().EachClass() {
		file, _ := s.WeightsFile()
		result.Weights = &file
		return nil
	}
	plane, linear := s.Plane()
	if !linear {
		plane.B = s.kernelSum().B
	}
	result.Line = lineOf(plane)
	result.Alpha = s.Alpha()
	if s.SVM() != nil {
		result.Alpha = s.data.byPoint(s.SVM().Alpha)
	}
	if plane.Exists() && metrics.Train.Points > 0 {
		raw, err := s.PlanePoints(pace)
		if err != nil {
			return err
		}
		fit, err := sim.TieMistake.Measure(plane, raw, pace)
		if err != nil {
			return err
		}
		result.Margin = new(finite(fit.Margin))
	}
	return nil
}

func lineOf(p sim.Plane) Line {
	line := Line{B: new(finite(p.B))}
	for _, w := range p.W {
		line.W = append(line.W, finite(w))
	}
	return line
}
