package run

import (
	"maps"
	"slices"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// Training is what weights need beside them in order to mean the same on other rows.
type Training struct {
	Features []string `json:"features"`
	Labels   []string `json:"labels"`
	Classes  []string `json:"classes,omitempty"` // in the order of the outputs; none for a regression
	Positive string   `json:"positive,omitempty"`

	// A linear model's weights are in the file's units, and need neither of these unless it is Curved.
	FeatureScale *Scale `json:"feature_scale,omitempty"`
	TargetScale  *Scale `json:"target_scale,omitempty"`

	Settings map[string]string `json:"settings,omitempty"` // some of readingSettings
}

// Scale is a standardisation: a value becomes (x − Mean)/Spread.
type Scale struct {
	Mean   []float64 `json:"mean"`
	Spread []float64 `json:"spread"`
}

// The settings that decide what given weights compute: those that a network's file always has, and
// those that a file has if they were given.
var (
	networkReading  = []string{"model", "scale", "activation", "loss"}
	readingOptions  = []string{"output", "inputs", "tie", "norm"}
	readingSettings = slices.Concat(networkReading, readingOptions)
)

// training describes the state's model for a weights file.
func (s *State) training() *Training {
	points := s.data.points
	t := &Training{Features: points.Features, Labels: points.Labels, Classes: points.Classes, Settings: map[string]string{}}
	if !points.Regression() && s.data.twoSided() {
		t.Positive = points.Classes[points.Positive]
	}
	applies := Script{settings: s.settings, points: points}.Applies
	names := slices.DeleteFunc(slices.Clone(readingOptions), func(name string) bool { return !s.settings.Given(name) })
	if s.settings.Curved() {
		t.FeatureScale = scaleOf(s.data.inputs)
		names = append(names, "scale")
	}
	if s.data.network {
		t.FeatureScale = scaleOf(s.data.inputs)
		t.TargetScale = scaleOf(s.data.targets)
		names = append(names, networkReading...)
	}
	if s.data.multiclass {
		names = append(names, "model")
	}
	for _, name := range names {
		if applies(name) {
			t.Settings[name] = s.settings.Get(name)
		}
	}
	return t
}

func scaleOf(m sim.InputMap) *Scale {
	if m.Mean == nil {
		return nil
	}
	return &Scale{m.Mean, m.Spread}
}

// or returns the scale as a map, or the other map if there is none.
func (s *Scale) or(other sim.InputMap) sim.InputMap {
	if s == nil {
		return other
	}
	return sim.InputMap{Mean: s.Mean, Spread: s.Spread}
}

// fits reports whether the scale is absent, or is for so many columns and keeps every value finite.
func (s *Scale) fits(columns int) bool {
	const leastSpread = 1e-170
	return s == nil ||
		len(s.Mean) == columns && len(s.Spread) == columns && allInRange(slices.Concat(s.Mean, s.Spread)) && slices.Min(s.Spread) >= leastSpread
}

// check refuses a description that contradicts itself.
func (t *Training) check() error {
	outline := dataset.Set{Features: t.Features, Labels: t.Labels, Classes: t.Classes}
	distinct := len(slices.Compact(slices.Sorted(slices.Values(t.Classes)))) == len(t.Classes)
	if outline.Check(nil) != nil || !distinct || t.Positive != "" && !slices.Contains(t.Classes, t.Positive) ||
		!t.FeatureScale.fits(len(t.Features)) || !t.TargetScale.fits(len(t.Labels)) || t.TargetScale != nil && t.Classes != nil {
		return problem.New("run.weights-training")
	}
	for _, name := range slices.Sorted(maps.Keys(t.Settings)) {
		if !slices.Contains(readingSettings, name) {
			return problem.New("run.weights-training")
		}
		if _, err := NewSettings(name, t.Settings[name]); err != nil {
			return err
		}
	}
	return nil
}

// training returns what the setting "weights" says of how they were trained, or nil.
func (s Settings) training() *Training {
	if s.start == nil {
		return nil
	}
	return s.start.Training
}

// withTraining writes down the settings that come with the weights, where no others are given.
func (s Settings) withTraining() Settings {
	if t := s.training(); t != nil {
		for name, value := range t.Settings {
			if !s.Given(name) {
				s, _ = s.With(name, value) // checked with the weights
			}
		}
	}
	return s
}

// ColumnsIn is Columns, with no guess at what given weights were trained on and the table has.
func (s Settings) ColumnsIn(table *dataset.Table) dataset.Choice {
	return s.training().ColumnsIn(table, s.Columns())
}

// FindsFeatures reports whether the points have every feature, by its name.
func (t *Training) FindsFeatures(points *dataset.Set) bool {
	return containsAll(points.Features, t.Features)
}

// ColumnsIn fills what a choice leaves empty with the table's columns that were trained on.
func (t *Training) ColumnsIn(table *dataset.Table, choice dataset.Choice) dataset.Choice {
	if t == nil || table == nil {
		return choice
	}
	var names []string
	for _, column := range table.Columns {
		names = append(names, column.Name)
	}
	columns, words := t.columnsAmong(names)
	choice.Words = words
	if len(choice.Features) == 0 && containsAll(names, columns) && !slices.Contains(columns, choice.Label) {
		choice.Features = columns
		if choice.Label == "" && containsAll(names, t.Labels) {
			choice.Label = strings.Join(t.Labels, ",")
		}
	}
	if choice.Task == dataset.Guess {
		choice.Task = dataset.Classification
		if t.Classes == nil {
			choice.Task = dataset.Regression
		}
	}
	return choice
}

// columnsAmong returns the columns that the features come from, and the words of those that gave a
// feature "column=word" for each.
func (t *Training) columnsAmong(names []string) (columns []string, words map[string][]string) {
	words = map[string][]string{}
	for _, column := range t.Features {
		source := slices.IndexFunc(names, func(name string) bool { return strings.HasPrefix(column, name+"=") })
		if source >= 0 && !slices.Contains(names, column) {
			word := strings.TrimPrefix(column, names[source]+"=")
			column = names[source]
			words[column] = append(words[column], word)
		}
		if !slices.Contains(columns, column) {
			columns = append(columns, column)
		}
	}
	return columns, words
}

// mayStandFor reports whether a feature can take the place of another. One made from a word cannot,
// since its 1 would mean something else.
func mayStandFor(name, other string) bool {
	return name == other || !strings.Contains(name+other, "=")
}

func containsAll(all, some []string) bool {
	return !slices.ContainsFunc(some, func(name string) bool { return !slices.Contains(all, name) })
}

// arrange returns points with the features and classes that the weights were trained on, in that
// order. Those with other names are taken in the order they have.
func (t *Training) arrange(points *dataset.Set) (_ *dataset.Set, err error) {
	if t == nil {
		return points, nil
	}
	if !slices.Equal(points.Features, t.Features) && t.FindsFeatures(points) {
		points, err = points.Choose(t.Features, "")
	}
	switch {
	case err != nil:
		return nil, err
	case !slices.EqualFunc(points.Features, t.Features, mayStandFor):
		return nil, problem.New("run.weights-features",
			"names", Excerpt(strings.Join(t.Features, ", ")), "found", Excerpt(strings.Join(points.Features, ", ")))
	case points.Regression() != (t.Classes == nil) || len(points.Labels) != len(t.Labels):
		return nil, problem.New("run.weights-task", "label", Excerpt(strings.Join(t.Labels, ", ")))
	case points.Regression():
		return points, nil
	}
	next, ok := points.WithClasses(t.Classes)
	if !ok {
		return nil, problem.New("run.weights-classes", "names", Excerpt(strings.Join(t.Classes, ", ")))
	}
	if t.Positive != "" {
		next.Positive = slices.Index(t.Classes, t.Positive)
	}
	return next, nil
}

// keepsEdits reports whether edits of the script's points, which go by the places of features and
// classes, mean the same with the other's weights.
func (s Script) keepsEdits(other Script) bool {
	if s.settings.training() == other.settings.training() {
		return true
	}
	outline := s.outline()
	outline = &dataset.Set{Features: outline.Features, Labels: outline.Labels, Classes: outline.Classes}
	a, errA := s.settings.training().arrange(outline)
	b, errB := other.settings.training().arrange(outline)
	return errA == nil && errB == nil && slices.Equal(a.Features, b.Features) && slices.Equal(a.Classes, b.Classes)
}

// WithWeights returns the script that starts from a weights file, with the network that it describes.
func (s Script) WithWeights(file WeightsFile) (Script, error) {
	if len(file.W) > 1 && !s.settings.Model().Network {
		s = s.Suggested()
	}
	s.settings = s.settings.Without("hidden")
	if t := file.Training; t != nil {
		s.settings = s.settings.Without("positive").Without(readingOptions...)
		if t.Settings["model"] != "" {
			s.settings = s.settings.Without(networkReading...)
		} else if s.settings.Model().EachClass() {
			s, _ = s.With("model", Perceptron) // a choice of the setting
		}
	}
	if file.text == "" {
		return s.With("weights", file.JSON())
	}
	return s.changed("weights", func(settings Settings) (Settings, error) { return settings.withWeights(file), nil })
}
