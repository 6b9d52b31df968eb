package lab

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/runstore"
	"perceptronlab/sim/run"
	"perceptronlab/sim/tfplayground"
)

// Place is a point in the user's work, which undo, links and a return to a screen go back to.
type Place struct {
	Script run.Script // with no view settings
	Step   int
	Held   int // 1 or 2 waits at that phase of the next update
	Screen string
}

func (l *Lab) place() Place {
	return Place{l.run.Script(), l.run.Step(), l.explanation.phase(false).Held(), l.ScreenName()}
}

// Split parts a link's script into the place that it names and its view settings.
func Split(script run.Script) (Place, run.Settings) {
	settings := script.Settings()
	var view run.Settings
	for _, name := range settings.Names() {
		if row, _ := run.Lookup(name); row.Group == run.ViewGroup {
			view, _ = view.With(name, settings.Get(name)) // checked by the script
			script, _ = script.With(name, "")
		}
	}
	bare, _ := script.With("step", "")
	return Place{bare, script.Step(), view.Int("phase"), screenFor(view, bare)}, view.Without("phase")
}

// onto gives a script the place's step and phase, and a view. It is the inverse of Split.
func (p Place) onto(script run.Script, view run.Settings) run.Script {
	if !namesDrillItem(view) {
		script = script.At(p.Step)
	}
	if p.Held > 0 {
		script, _ = script.With("phase", strconv.Itoa(p.Held)) // within the setting's range
	}
	for _, name := range view.Names() {
		if name != "screen" || p.Screen != ScreenOf(p.Script) {
			script, _ = script.With(name, view.Get(name)) // checked by SetView
		}
	}
	return script
}

// namesDrillItem reports whether a view names a card, a question or an exercise, which is then all that its link holds.
func namesDrillItem(view run.Settings) bool {
	return view.Given("card") || view.Given("question") || view.Given("exercise")
}

func screenFor(view run.Settings, script run.Script) string {
	switch name, settings := view.Get("screen"), script.Settings(); {
	case view.Given("screen") && IsFree(name) && settings.Pictures(),
		name == DigitsScreen && (settings.Given("data") || script.OwnPoints() != nil):
		return ScreenOf(script)
	case view.Given("screen") && (name != PerceptronScreen || !settings.Model().Network):
		return name
	case view.Given("lesson"):
		return LessonsScreen
	case namesDrillItem(view):
		return DrillScreen
	}
	return ScreenOf(script)
}

// IsAddress reports whether text is meant as a link to this app.
func IsAddress(text string) bool {
	return run.IsLink(text) || tfplayground.IsLink(text) || strings.HasPrefix(run.Fragment(text), runstore.LocalPrefix)
}

// With returns the place with settings changed, given as pairs of name and value.
func (p Place) With(pairs ...string) (_ Place, err error) {
	script := p.Script
	for i := 0; i < len(pairs) && err == nil; i += 2 {
		script, err = script.Change(pairs[i], pairs[i+1])
	}
	if !slices.Contains(pairs, "data") && !slices.Contains(pairs, "features") {
		script = p.keepingLine(script)
	}
	p.Script = script
	return p, err
}

// keepingLine gives a script the line that was set by hand before training, if its model can start from one.
func (p Place) keepingLine(script run.Script) run.Script {
	isLine := func(e run.Edit) bool { return e.Kind == run.SetsLine }
	curved := script.Settings().Curved() || p.Script.Settings().Curved()
	if model := script.Settings().Model(); !model.Linear || model.Solved || curved || slices.ContainsFunc(script.Edits(), isLine) {
		return script
	}
	for _, e := range slices.Backward(p.Script.Edits()) {
		if isLine(e) && e.Step == 0 {
			return script.Edit(0, e)
		}
	}
	return script
}

// Starting returns the place on the same screen where a script starts.
func (p Place) Starting(script run.Script) Place { return Place{Script: script, Screen: p.Screen} }

// SettingText writes a number as the value of a setting.
func SettingText(value float64) string {
	if value == math.Trunc(value) && math.Abs(value) < 1e15 {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'g', -1, 64)
}
