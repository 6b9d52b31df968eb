package run

import (
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// mazur is the set-up of Matt Mazur's worked example, which its data brings along as defaults.
var mazur = map[string]string{
	"hidden": "2", "activation": "sigmoid", "output": "sigmoid", "rate": "0.5", "biases": "frozen", "scale": None,
}

var mazurWeights = sim.Weights{
	W: [][][]float64{{{0.15, 0.25}, {0.20, 0.30}}, {{0.40, 0.50}, {0.45, 0.55}}},
	B: [][]float64{{0.35, 0.35}, {0.60, 0.60}},
}

// builtin returns the built-in data set in use. With a script's own points it has no name.
func (s Settings) builtin() dataset.Builtin {
	if s.own {
		return dataset.Builtin{Fixed: true, Regression: s.ownRegression, Picture: s.ownPicture}
	}
	b, _ := dataset.Find(s.Get("data"))
	return b
}

func (s Settings) isMazur() bool { return s.builtin().Name == "mazur" }

// dependentDefault returns a default that follows from other settings, or "" for the table's own.
func (s Settings) dependentDefault(name string) string {
	switch name {
	case "data", "classes":
		return ""
	case "points":
		return strconv.Itoa(s.builtin().Points)
	case "points-seed", "start-seed", "order-seed":
		return s.Get("seed")
	case "noise":
		return formatNumber(s.builtin().Noise)
	case "model":
		if s.builtin().Regression || s.Given("hidden") || s.start != nil && len(s.start.W) > 1 {
			return MLP
		}
		return when(s.Pictures() && s.classes() > 2, Multiclass)
	}
	if model := s.Model(); model.Default != nil {
		return model.Default(s, name)
	}
	return ""
}

// logisticDefault sets up a descent that gets near the optimum, which is the same line in the
// file's units whatever the scale. In a link or a lesson, a rate brings raw values in file order:
// see Script.Change for a new run.
func (s Settings) logisticDefault(name string) string {
	switch name {
	case "order":
		return when(!s.Given("rate"), "shuffled")
	case "rate":
		return "0.05"
	case "scale":
		return when(s.own && !s.Pictures() && !s.Given("rate"), "standard")
	}
	return ""
}

// adalineDefault keeps η‖x‖² below 2, past which a step overshoots by more than it mends.
func (s Settings) adalineDefault(name string) string {
	switch {
	case name != "rate":
		return ""
	case s.Pictures() || s.Curved():
		return "0.001"
	}
	return "0.01"
}

func (s Settings) networkDefault(name string) string {
	if name == "hidden" && s.start != nil {
		return hiddenOf(s.start.Weights)
	}
	if name == "norm" {
		return when(s.start != nil && len(s.start.Norm) > 0, NormBatch)
	}
	if value, ok := mazur[name]; ok && s.isMazur() {
		return value
	}
	if value, ok := pictureNetwork[name]; ok && s.Pictures() {
		return value
	}
	switch data := s.builtin(); name {
	case "order":
		return "shuffled"
	case "batch":
		return when(s.Normalised(), normBatch)
	case "scale":
		return when(data.Fixed && !s.Pictures(), "standard")
	case "test":
		return when(!data.Fixed, "0.3")
	case "loss":
		return when(data.Regression || s.Get("output") == "linear", "squared")
	case "rate":
		return s.networkRate()
	}
	return ""
}

func (s Settings) networkRate() string {
	switch data := s.builtin(); {
	case s.Pictures():
		return s.pictureRate()
	case s.Get("optimizer") != "sgd":
		return "0.01"
	case data.Fixed && !s.own && data.Points <= 4:
		return "0.1"
	}
	return "0.03"
}

func when(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}

// Start returns the starting weights, if there are any: those given, or those of Mazur's example.
func (s Settings) Start() (sim.Weights, bool) {
	switch {
	case s.start != nil:
		return s.start.Weights, true
	case s.isMazur() && !s.Given("init") && !s.Given("inputs") && s.Get("hidden") == hiddenOf(mazurWeights):
		return mazurWeights, true
	}
	return sim.Weights{}, false
}
