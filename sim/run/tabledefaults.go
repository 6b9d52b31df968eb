package run

import (
	"math"
	"slices"
	"strconv"

	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// What a table needs is written into a new run's settings, and is no default of theirs. So a link
// says all that was chosen for it, and these rules may change without changing any link.

// Features are of an ordinary size, as in homework, within these bounds. A feature's size is its
// largest absolute value.
const (
	leastSize    = 0.03
	greatestSize = 30
	widestRatio  = 50
)

// NeedsScaling reports whether the features' sizes are far from 1 or from each other.
func NeedsScaling(points *dataset.Set) bool {
	if points.IsPictures() {
		return false
	}
	const sampled = 2000 // rows, so that it needs no Pace
	rows := sample(points.Data(), sampled)
	sizes := make([]float64, rows.Dim)
	_ = rows.EachRow(nil, func(_ int, row []float64) { // only a Pace can stop it
		for j, x := range row {
			if math.Abs(x) > sizes[j] { // max is a slow call in wasm
				sizes[j] = math.Abs(x)
			}
		}
	})
	sizes = slices.DeleteFunc(sizes, func(size float64) bool { return size == 0 })
	if len(sizes) == 0 {
		return false
	}
	least, greatest := slices.Min(sizes), slices.Max(sizes)
	return least < leastSize || greatest > greatestSize || greatest > widestRatio*least
}

// widthFor returns the hidden units that suit so many features and outputs.
func widthFor(points *dataset.Set) int {
	switch size := points.Dim() + 2*networkOutputs(points); {
	case size <= 4:
		return 8
	case size <= 16:
		return 16
	}
	return 32
}

// penaltyFor returns the L2 penalty that keeps a network from learning a table's noise. It is "" for
// a table so short that it is an exercise, and for a curve or a surface, which it would flatten.
func penaltyFor(points *dataset.Set) string {
	const leastRows, strongest = 30, 0.02
	if points.Len() < leastRows || points.Regression() && points.Dim() <= 2 {
		return ""
	}
	return strconv.FormatFloat(min(strongest, 1/float64(points.Len())), 'g', 1, 64)
}

// tableChoice is a setting that a table calls for. Its note is the message "run.chosen.NAME".
type tableChoice struct{ name, value string }

// tableChoices returns what the script's own points call for, with its model.
func (s Script) tableChoices() (choices []tableChoice) {
	if s.points == nil {
		return nil
	}
	if NeedsScaling(s.points) {
		choices = append(choices, tableChoice{"scale", "standard"})
	}
	if s.settings.Model().Network && s.points.IsPictures() {
		return append(choices, tableChoice{"hidden", pictureNetwork["hidden"]})
	}
	if s.settings.Model().Network {
		choices = append(choices, tableChoice{"hidden", strconv.Itoa(widthFor(s.points))})
		if penalty := penaltyFor(s.points); penalty != "" {
			choices = append(choices, tableChoice{"l2", penalty})
		}
	}
	return choices
}

// WithTableDefaults returns the script for a new run on a table: what the table calls for, in every
// setting that has not been given. The notes say what was chosen, and which flag undoes it.
// A run from given weights goes on with someone's calculation, so it is left as it is.
func (s Script) WithTableDefaults() (_ Script, notes []error) {
	if s.settings.Given("weights") {
		return s, nil
	}
	for _, choice := range s.tableChoices() {
		if !s.settings.Given(choice.name) {
			s.settings = s.settings.set(choice.name, choice.value)
			notes = append(notes, problem.New("run.chosen."+choice.name, "value", choice.value))
		}
	}
	return s.withRateAlone(), notes
}

// withoutTableDefaults returns the script for taking to other points: without the scale and the
// penalty that its table called for. A network keeps its shape.
func (s Script) withoutTableDefaults() Script {
	for _, choice := range s.tableChoices() {
		if choice.name != "hidden" && s.settings.given[choice.name] == choice.value {
			s.settings = s.settings.Without(choice.name)
		}
	}
	return s
}

// WithTable returns the script for a new run on a table, with a model that can learn it.
func (s Script) WithTable(points *dataset.Set) Script {
	next, _ := s.ModelFor(s.withoutTableDefaults().WithPoints(points)).WithTableDefaults()
	return next
}
