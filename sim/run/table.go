package run

import (
	"fmt"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// The limits of a run. Those of a table are in package dataset.
const (
	MaxStep   = 50_000_000
	MaxLayers = 6
	MaxUnits  = 128
	MaxEdits  = 20_000
)

// maxParameters is more than any network within those limits has.
const maxParameters = 10_000_000

// None is the value of an empty list: no hidden layers, no overlays.
const None = "none"

// Kind is the form of a setting's value.
type Kind int

// The kinds of setting.
const (
	Choice  Kind = iota // one of Choices
	Subset              // some of Choices, or none
	List                // some of Choices, in an order that matters
	Whole               // a whole number from Min to Max
	Number              // a number from Min to Max
	Switch              // true or false
	Numbers             // up to Most whole numbers from Min to Max, or none
	Words               // free text
)

// Group says what a setting affects.
type Group string

// The groups, in the order of the table.
const (
	DataGroup   Group = "data"   // which points there are
	ModelGroup  Group = "model"  // what learns, and how
	LengthGroup Group = "length" // where the run stops
	ViewGroup   Group = "view"   // what the app shows; never the run itself
)

// Setting is a row of the table from which flags, link keys, lesson fields, validation and the
// reference page all come.
type Setting struct {
	Name     string
	Group    Group
	Kind     Kind
	Choices  []string
	Min, Max float64
	Most     int
	Default  string // unless the model or the data calls for another: see Settings.Get
}

// HelpKey returns the key of the setting's description in the message catalogues.
func (s Setting) HelpKey() string { return "setting." + s.Name }

// Table returns every setting.
func Table() []Setting { return slices.Clone(table) }

// Lookup returns the setting of that name.
func Lookup(name string) (Setting, bool) {
	if row := rowOf(name); row != nil {
		return *row, true
	}
	return Setting{}, false
}

// rows finds a setting by name. Each frame asks for hundreds.
var rows = func() map[string]*Setting {
	rows := make(map[string]*Setting, len(table))
	for i := range table {
		rows[table[i].Name] = &table[i]
	}
	return rows
}()

func rowOf(name string) *Setting { return rows[name] }

// Choices returns a copy of the values that the named setting can take.
func Choices(name string) []string {
	setting, _ := Lookup(name)
	return slices.Clone(setting.Choices)
}

// The bounds of a setting that may be any positive number.
const (
	tiny = 1e-100
	huge = 1e100
)

var figureNames = []string{
	"plot", "curve", "update", "neuron", "progress", "compare", "table", "gram", "weight-space", "losses", "proof",
	"pixels", "pad", "best", "confusion", "mistakes", "network", "hidden", "lifted", "gradients", "landscape", "repeats", "seeds", "activations", "circuit",
	"activity", "shapes", "softmax", "step",
}

var table = slices.Concat(
	group(DataGroup,
		choice("data", "blobs", builtinNames()...),
		whole("points", "", 0, dataset.MaxRows),
		number("noise", "", 0, 1),
		number("flip", "0", 0, 1),
		whole("seed", "1", 0, math.MaxUint32),
		whole("points-seed", "", 0, math.MaxUint32),
		whole("start-seed", "", 0, math.MaxUint32),
		whole("order-seed", "", 0, math.MaxUint32),
		number("test", "0", 0, 0.9),
		choice("scale-from", "first", "first", "edited"),
		words("features"),
		words("label"),
		words("classes"),
		words("positive"),
		choice("task", "auto", "auto", "classification", "regression"),
		words("encoding"),
		choice("header", "auto", "auto", "yes", "no"),
		words("sheet"),
		choice("pixels", "auto", "auto", "yes", "no"),
	),
	group(ModelGroup,
		choice("model", Perceptron), // Register adds the choices
		choice("order", "cyclic", sim.OrderNames()...),
		choice("tie", "mistake", names(sim.Ties)...),
		choice("notation", "signed", "signed", "binary"),
		number("rate", "1", tiny, huge),
		choice("scale", None, None, "standard"),
		words("weights"),
		choice("kernel", "rbf", "rbf", "polynomial"),
		whole("degree", "2", 1, 10),
		number("gamma", "1", tiny, huge),
		number("c", "", tiny, huge),
		numbers("hidden", "4", MaxLayers, MaxUnits),
		choice("activation", "tanh", names(sim.Activations)...),
		choice("output", "auto", "auto", "sigmoid", "linear"),
		choice("loss", "cross-entropy", "cross-entropy", "squared"),
		choice("optimizer", "sgd", names(sim.Optimisers)...),
		whole("batch", "1", 0, dataset.MaxRows),
		number("l1", "0", 0, huge),
		number("l2", "0", 0, huge),
		number("dropout", "0", 0, 0.9),
		choice("norm", None, None, NormBatch),
		subset("inputs", "x1,x2", "x1", "x2", "x1x1", "x2x2", "x1x2", "sinx1", "sinx2"),
		choice("init", "random", names(sim.Inits)...),
		choice("biases", "trained", "trained", "frozen"),
	),
	group(LengthGroup,
		whole("epochs", "", 0, MaxStep),
		whole("step", "", 0, MaxStep),
	),
	group(ViewGroup,
		choice("screen", Perceptron, Perceptron, "gates", "network", "digits", "lessons", "drill", "start"),
		choice("speed", "frame", "explain", "slow", "frame", "epoch", "turbo"),
		whole("phase", "", 1, 2),
		subset("show", "weights,previous",
			"weights", "previous", "distances", SVM, Logistic, "fan", "hulls", "test", "hard"),
		choice("figure", "plot", figureNames...),
		list("panes", figureNames...),
		words("pins"),
		whole("enlarged", "", 1, 3),
		whole("repeat", "1000", 1, MaxRepeats),
		choice("vary", "all", "all", VaryOrder, VaryStart),
		whole("repeat-step", "", 0, MaxStep),
		choice("measure", "", measureNames...),
		numbers("axes", None, 2, dataset.MaxColumns),
		toggle("surface"),
		numbers("slice", None, 2, maxParameters),
		words("race"),
		whole("turn", "330", 0, 359),
		whole("tilt", "20", 0, 90),
		choice("lang", "en", "en", "zh"),
		choice("theme", "light", "light", "dark"),
		words("lesson"),
		words("card"),
		words("question"),
		words("exercise"),
		toggle("embed"),
		words("hide"),
		toggle("present"),
	),
)

func group(g Group, settings ...Setting) []Setting {
	for i := range settings {
		settings[i].Group = g
	}
	return settings
}

func choice(name, fallback string, choices ...string) Setting {
	return Setting{Name: name, Kind: Choice, Default: fallback, Choices: choices}
}

func subset(name, fallback string, choices ...string) Setting {
	return Setting{Name: name, Kind: Subset, Default: fallback, Choices: choices}
}

func list(name string, choices ...string) Setting {
	return Setting{Name: name, Kind: List, Default: None, Choices: choices}
}

func whole(name, fallback string, least, most float64) Setting {
	return Setting{Name: name, Kind: Whole, Default: fallback, Min: least, Max: most}
}

func number(name, fallback string, least, most float64) Setting {
	return Setting{Name: name, Kind: Number, Default: fallback, Min: least, Max: most}
}

func numbers(name, fallback string, count int, most float64) Setting {
	return Setting{Name: name, Kind: Numbers, Default: fallback, Min: 1, Max: most, Most: count}
}

func toggle(name string) Setting { return Setting{Name: name, Kind: Switch, Default: "false"} }

func words(name string) Setting { return Setting{Name: name, Kind: Words} }

func builtinNames() []string {
	var names []string
	for _, b := range dataset.Builtins() {
		names = append(names, b.Name)
	}
	return names
}

func names[T fmt.Stringer](values []T) []string {
	var all []string
	for _, value := range values {
		all = append(all, value.String())
	}
	return all
}

// named returns the one of values that a checked setting names.
func named[T fmt.Stringer](values []T, name string) T {
	return values[slices.Index(names(values), name)]
}
