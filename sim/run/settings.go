package run

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// Settings holds a value for each row of the table and knows which of them were given.
// It is never changed once made. The zero value has every default.
//
// The accessors panic on a name that is not in the table: names typed by users go through With.
type Settings struct {
	given map[string]string
	start *WeightsFile // the setting "weights", parsed

	// What the defaults need to know about a script's own points.
	own, ownRegression bool
	ownPicture         dataset.Picture
	ownFeatures        int
	ownClasses         int
	ownInk             float64 // a picture's usual ‖x‖²
}

// NewSettings returns the defaults with changes. pairs alternate between a name and its value.
func NewSettings(pairs ...string) (Settings, error) {
	var s Settings
	for i := 0; i+1 < len(pairs); i += 2 {
		var err error
		s, err = s.With(pairs[i], pairs[i+1])
		if err != nil {
			return s, err
		}
	}
	return s, nil
}

// With returns the settings with one changed. An empty value brings back the default.
// On an error the settings come back as they were.
func (s Settings) With(name, value string) (Settings, error) {
	setting, ok := Lookup(name)
	if !ok {
		return s, Unknown(name)
	}
	value = strings.TrimSpace(value)
	if value == "" {
		return s.Without(name), nil
	}
	value, err := setting.canonical(value)
	if err != nil {
		return s, err
	}
	if name == "weights" {
		return s.withWeightsText(value, nil)
	}
	return s.set(name, value), nil
}

func (s Settings) withWeightsText(text string, pace sim.Pace) (Settings, error) {
	start, err := ParseWeights(text, pace)
	if err != nil {
		return s, err
	}
	return s.withWeights(start), nil
}

// withWeights takes a file from ParseWeights.
func (s Settings) withWeights(start WeightsFile) Settings {
	s.start = &start
	return s.set("weights", start.text).withTraining()
}

// set is With for a value already in its canonical form.
func (s Settings) set(name, value string) Settings {
	given := map[string]string{}
	maps.Copy(given, s.given)
	given[name] = value
	s.given = given
	return s
}

// Without returns the settings with the named ones back at their defaults.
func (s Settings) Without(names ...string) Settings {
	s.given = maps.Clone(s.given)
	for _, name := range names {
		delete(s.given, name)
	}
	if !s.Given("weights") {
		s.start = nil
	}
	return s
}

// Given reports whether a setting was given, as opposed to having its default.
func (s Settings) Given(name string) bool { return s.given[name] != "" }

// Names returns the names of the given settings, in the order of the table.
func (s Settings) Names() []string {
	var names []string
	for _, setting := range table {
		if s.Given(setting.Name) {
			names = append(names, setting.Name)
		}
	}
	return names
}

// Equal reports whether the same settings were given, with the same values.
func (s Settings) Equal(other Settings) bool { return maps.Equal(s.given, other.given) }

// Get returns a setting as text: as given, or else the default for this model and data.
// It is empty for a setting that has no default.
func (s Settings) Get(name string) string {
	if value, ok := s.given[name]; ok {
		return value
	}
	row := rowOf(name)
	switch {
	case row == nil:
		panic("run: no setting " + name)
	case row.Group == ViewGroup:
		return row.Default
	}
	return cmp.Or(s.dependentDefault(name), row.Default)
}

// Int returns a Whole setting, or 0 if it has no value.
func (s Settings) Int(name string) int {
	n, _ := strconv.Atoi(s.Get(name))
	return n
}

// Float returns a Number setting, or 0 if it has no value.
func (s Settings) Float(name string) float64 {
	x, _ := strconv.ParseFloat(s.Get(name), 64)
	return x
}

// Bool returns a Switch setting.
func (s Settings) Bool(name string) bool { return s.Get(name) == "true" }

// List returns the items of a comma-separated setting.
func (s Settings) List(name string) []string { return splitList(s.Get(name)) }

// Has reports whether a comma-separated setting holds item.
func (s Settings) Has(name, item string) bool { return slices.Contains(s.List(name), item) }

// Ints returns a Numbers setting.
func (s Settings) Ints(name string) []int {
	var values []int
	for _, item := range s.List(name) {
		n, _ := strconv.Atoi(item)
		values = append(values, n)
	}
	return values
}

// Order returns the setting "order".
func (s Settings) Order() sim.Order { return sim.Order(slices.Index(sim.OrderNames(), s.Get("order"))) }

// Tie returns the run's one rule for a score of 0: the setting "tie", where that applies.
func (s Settings) Tie() sim.Tie {
	if !s.Given("tie") || !s.Model().Takes("tie") || needsTie(Script{settings: s}) != applies {
		return sim.TieMistake
	}
	return named(sim.Ties, s.Get("tie"))
}

// Conventions returns the names of the settings on which textbooks differ.
func Conventions() []string { return []string{"biases", "tie", "notation"} }

// Convention returns the run's Tie, and whether it is a linear model with no bias.
func (s Settings) Convention() sim.Convention {
	model := s.Model()
	return sim.Convention{Tie: s.Tie(), NoBias: s.Given("biases") && s.Get("biases") == "frozen" && model.Linear && model.Takes("biases")}
}

// Binary reports whether labels are written as 0 and 1, and the update as η(t − y)x.
func (s Settings) Binary() bool { return s.Get("notation") == "binary" && s.Model().Takes("notation") }

// Curved reports whether a linear model works on other inputs than the features themselves. Its
// planes are then over those inputs, and are no lines on the plot.
func (s Settings) Curved() bool {
	if !s.Given("inputs") || !s.Model().Linear || !s.Model().Takes("inputs") || s.Pictures() {
		return false
	}
	features := min(2, s.features()) // any others are passed on as they are
	chosen, _ := terms(s.List("inputs"), features)
	return !slices.Equal(chosen, []sim.Term{{I: 0}, {I: 1}}[:features])
}

// Batch returns the most points in an update, which is 1 wherever the setting "batch" does not apply.
func (s Settings) Batch() int {
	if !s.Model().Takes("batch") || !s.Order().InTurn() {
		return 1
	}
	return cmp.Or(s.Int("batch"), math.MaxInt)
}

// Seed returns the setting "seed", from which the three below have their defaults.
func (s Settings) Seed() uint64 { return s.seed("seed") }

// PointsSeed returns the setting "points-seed", for generated points and their split.
func (s Settings) PointsSeed() uint64 { return s.seed("points-seed") }

// StartSeed returns the setting "start-seed", for a network's starting weights.
func (s Settings) StartSeed() uint64 { return s.seed("start-seed") }

// OrderSeed returns the setting "order-seed", for a random order.
func (s Settings) OrderSeed() uint64 { return s.seed("order-seed") }

func (s Settings) seed(name string) uint64 {
	seed, _ := strconv.ParseUint(s.Get(name), 10, 64)
	return seed
}

// Format returns the settings for opening a table, as dataset.Open takes them.
func (s Settings) Format() dataset.Format {
	format := dataset.Format{
		Encoding: s.Get("encoding"), Header: strings.TrimPrefix(s.Get("header"), "auto"), Sheet: s.Get("sheet"),
		Pixels: strings.TrimPrefix(s.Get("pixels"), "auto"), AnyWidth: s.asksForPictures(), Label: s.Get("label"),
	}
	if format.Pixels == "" && s.Get("task") == "regression" {
		format.Pixels = "no"
	}
	return format
}

// Columns returns the settings for reading a table, as dataset.Table.Select takes them.
func (s Settings) Columns() dataset.Choice {
	tasks := map[string]dataset.Task{"classification": dataset.Classification, "regression": dataset.Regression}
	return dataset.Choice{
		Features: s.List("features"), Label: s.Get("label"), Positive: s.Get("positive"), Task: tasks[s.Get("task")], Classes: s.List("classes"),
	}
}

// kernel returns the kernel that the settings describe.
func (s Settings) kernel() sim.Kernel {
	if s.Get("kernel") == "rbf" {
		return sim.RBF{Gamma: s.Float("gamma")}
	}
	return sim.Polynomial{Degree: s.Int("degree"), Offset: 1}
}

// sameRun reports whether two settings train alike.
func (s Settings) sameRun(other Settings) bool {
	return !slices.ContainsFunc(table, func(row Setting) bool {
		return row.shapesRun() && s.given[row.Name] != other.given[row.Name]
	})
}

func (s Setting) shapesRun() bool { return s.Group != ViewGroup && s.Name != "step" }
