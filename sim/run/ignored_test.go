package run

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// otherValues has values to try for each setting that is no Choice. One of them differs from any default.
var otherValues = map[string][]string{
	"points": {"23"}, "noise": {"0.37"}, "seed": {"5", "6"}, "flip": {"0.3"},
	"start-seed": {"5"}, "order-seed": {"5", "6"}, "points-seed": {"5", "6"}, "test": {"0.1", "0.5"},
	"features": {"2"}, "classes": {"A,C"}, "label": {"1"}, "positive": {"-1", "0", "B", "C"}, "encoding": {"gb18030"}, "sheet": {"2"},
	"rate": {"0.37"}, "degree": {"3"}, "gamma": {"0.2", "9"}, "c": {"0.01"}, "hidden": {"3,2"},
	"weights": {`{"W":[[[3],[-2]]],"b":[[1]]}`}, "batch": {"3"}, "l1": {"0.1"}, "l2": {"0.1"}, "dropout": {"0.5"}, "inputs": {"x1,x1x1"},
	"epochs": {"0"}, "step": {"1"},
}

// contexts are what the other settings are while one is tried.
var contexts = []string{
	"data=overlap&points=30", "data=and", "data=three&points=30&points-seed=3",
	"data=and&kernel=polynomial&order=shuffled", "data=and&hidden=none&init=zero&order=cyclic", "data=and&test=0.25",
	`data=and&order=cyclic&weights={"W":[[[1],[-1]]],"b":[[0]]}`,
	`data=and&activation=sign&scale=none&weights={"W":[[[0.1,1],[0.2,1]],[[1],[2]]],"b":[[-0.3,-1],[0]]}`,
	"data=plane&points=20",
}

// outcomeOf is all that a script's first updates come to, or false if it is refused.
func outcomeOf(script Script) (string, bool) {
	r, err := New(script, nil)
	if err != nil {
		return "", false
	}
	steps := 12
	if script.Settings().Given("step") {
		steps = script.Step()
	}
	var seen []any
	err = r.Walk(0, steps, nil, func(s *State) {
		seen = append(seen, s.Checksum(), s.Counts(), s.Metrics(), s.Train(), s.Test(), s.Alpha(), s.settings.Binary())
		if s.Unsolvable() { // the reason is all that it has to show
			seen = append(seen, s.data.proofs.separation.Witness)
		}
	})
	return digest(seen...), err == nil
}

func isIgnored(script Script, name string) bool {
	return slices.ContainsFunc(script.Ignored(), func(i Ignored) bool { return i.Name == name })
}

func TestEachSettingActsOnEachModelOrGetsANote(t *testing.T) {
	acted, noted := 0, 0
	for _, row := range table {
		if row.Group == ViewGroup || row.Name == "model" {
			continue
		}
		values := otherValues[row.Name]
		if row.Kind == Choice {
			values = slices.DeleteFunc(slices.Clone(row.Choices), func(value string) bool { return value == dataset.Digits }) // too large for this
		}
		if values == nil {
			t.Errorf("otherValues has nothing for %s", row.Name)
		}
		for _, model := range Choices("model") {
			for _, context := range contexts {
				for _, base := range basesOf(t, row.Name, "model="+model+"&"+context) {
					changes, notes := trySetting(t, base, row.Name, values)
					acted += min(changes, 1)
					noted += min(notes, 1)
				}
			}
		}
	}
	t.Logf("%d act and %d get a note", acted, noted)
}

// basesOf returns a link's script without a setting, and for "scale-from" one with something to fit to.
func basesOf(t *testing.T, name, link string) []Script {
	base := parse(t, link)
	base.settings = base.settings.Without(name)
	if name != "scale-from" {
		return []Script{base}
	}
	return []Script{base, parse(t, link+"&scale=standard").Edit(0, MovePoint(0, []float64{-3, 7})).Edit(0, AddPoint([]float64{2, 5}, 1))}
}

// trySetting checks that no value both changes a run and gets a note, and that unless all get a note one changes it.
func trySetting(t *testing.T, base Script, name string, values []string) (changes, notes int) {
	before, ok := outcomeOf(base)
	if !ok {
		return 0, 0
	}
	silent := 0
	for _, value := range values {
		script, err := base.Amended(name, value)
		check(t, err)
		after, ok := outcomeOf(script)
		switch ignored := isIgnored(script, name); {
		case !ok: // refused, with its reason
		case ignored && after != before:
			t.Errorf("%s: %s has a note, yet acts", linkOf(t, script), name)
		case ignored:
			notes++
		case after != before:
			changes++
		case !isInForce(base, name, value):
			silent++
		}
		if tidy, _ := outcomeOf(script.WithoutIgnored()); ok && (tidy != after || script.WithoutIgnored().Ignored() != nil) {
			t.Errorf("%s is another run without what it ignores, or still ignores some", linkOf(t, script))
		}
	}
	if silent > 0 && changes == 0 {
		t.Errorf("%s: %s is silently ignored", linkOf(t, base), name)
	}
	return changes, notes
}

// isInForce reports whether a value asks for what a run does already.
func isInForce(s Script, name, value string) bool {
	points, _ := s.firstPoints(nil)
	switch {
	case name == "positive":
		return value == points.Classes[points.Positive]
	case name == "output" && value != "auto":
		return value == "sigmoid" && len(points.Classes) == 2 || value == "linear" && points.Regression()
	}
	return value == s.settings.Get(name)
}

func TestANoteNamesTheSettingAndTheCause(t *testing.T) {
	own := linkOf(t, NewScript(Settings{}, open(t, "data=textbook").Points()))
	for link, want := range map[string]string{
		"data=textbook&activation=relu":               "The setting activation does not apply to the model perceptron.",
		"model=kernel&kernel=polynomial&gamma=2":      "The setting gamma does not apply to the polynomial kernel.",
		"data=xor&points=9":                           "points does not apply, since these points are fixed",
		own + "&data=xor":                             "data does not apply, since the run has points of its own",
		"model=mlp&show=weights,previous,hulls":       "show=hulls does not apply to the model mlp",
		"figure=gram":                                 "figure=gram does not apply to the model perceptron",
		"figure=circuit":                              "not a logic gate",
		"axes=1,3":                                    "two different features",
		"hide=tools,tols":                             "hide=tols",
		"screen=gates&exercise=adam":                  "exercise does not apply to this screen",
		"screen=gates&question=adam.1":                "question does not apply to this screen",
		"screen=gates&card=svm":                       "card does not apply to this screen",
		"screen=gates&lesson=3":                       "lesson does not apply to this screen",
		"features=1&model=mlp&inputs=x1,x2x2":         "inputs=x2x2",
		"c=2":                                         "c does not apply",
		"c=2&show=svm":                                "",
		"data=textbook&seed=2&show=fan":               "",
		"model=svm&step=0":                            "",
		"data=and&figure=circuit&tie=negative":        "",
		"data=iris&axes=3,4&model=mlp&show=hard":      "",
		"data=mazur&init=xavier&seed=2&biases=frozen": "",
	} {
		script := parse(t, link)
		notes := script.Notes()
		if want == "" && notes != nil || want != "" && (len(notes) != 1 || !strings.Contains(notes[0].Error(), want)) {
			t.Errorf("%s: %v, want %q", link, notes, want)
		}
		for _, note := range notes {
			if text := problem.Text(note, "zh"); !strings.Contains(text, "不适用") {
				t.Errorf("%s: %s", link, text)
			}
		}
		if left := script.WithoutIgnored().Notes(); left != nil {
			t.Errorf("%s still has %v", link, left)
		}
	}
}
