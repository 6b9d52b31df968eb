package lesson

import (
	"slices"
	"strings"

	"perceptronlab/internal/document"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// warnings names whatever the step gives that has no effect. A step can be played in spite of them.
func (ex *Exercise) warnings() []error {
	then := ex.source.Get("then")
	all := slices.Concat(
		idleSettings(ex.source, ex.Start), idleDisplay(ex.source, ex.Before, ex.Start, ex.scope.runs[""]),
		idleSettings(then, ex.End), idleDisplay(then, ex.After, ex.End, ex.scope.runs[endRun]))
	for _, other := range ex.runs {
		script, _ := other.Apply(ex.Start, 0) // Begin has applied it
		all = append(all, idleSettings(ex.source.Get("runs").Get(other.name), script)...)
	}
	for _, offer := range ex.Offers {
		script, _ := ex.Start.With(offer.Setting, offer.Values[0]) // checked when it was read
		for _, ignored := range script.Ignored() {
			if ignored.Name == offer.Setting {
				all = append(all, ex.source.Get("offer").Get(offer.Setting).Blame(ignored.Note))
			}
		}
	}
	return all
}

// idleSettings names the settings of a setup that do not act on the script that it leads to.
func idleSettings(setup *document.Node, script run.Script) (all []error) {
	settings := setup.Get("settings")
	if epochs := settings.Get("epochs"); epochs != nil && settings.Get("step") == nil {
		all = append(all, epochs.Blame(problem.New("lesson.idle.epochs")))
	}
	for _, ignored := range script.Ignored() {
		if given := settings.Get(ignored.Name); given != nil {
			all = append(all, given.Blame(ignored.Note))
		}
	}
	return all
}

// idleDisplay names the fields of n that ask to show what the run does not have.
func idleDisplay(n *document.Node, d Display, script run.Script, state *run.State) (all []error) {
	warn := func(field, key string, args ...any) {
		if given := n.Get(field); given != nil {
			all = append(all, given.Blame(problem.New(key, args...)))
		}
	}
	for _, name := range d.Figures {
		if name != CodeFigure && !script.Suits("figure", name) {
			warn("figures", "lesson.idle.figure", "name", name)
		}
	}
	for _, number := range d.Named {
		if last := state.Points().Len(); number > last {
			warn("named", "lesson.idle.point", "number", number, "last", last)
		}
	}
	if state.Network() == nil || !state.Network().Has(d.Weight) {
		warn("weight", "lesson.idle.weight")
	}
	return all
}

func (s *Step) texts() []Text {
	texts := []Text{s.Title, s.Ask, s.Given, s.Hint, s.Explain}
	for _, o := range s.Options {
		texts = append(texts, o.Text, o.Hint)
	}
	for _, m := range s.mistakes {
		texts = append(texts, m.hint)
	}
	return texts
}

// Characters returns each character that the lesson can show, once.
func (l *Lesson) Characters() []rune {
	texts := []Text{l.Title, l.Summary}
	var words []string
	for _, s := range l.Steps {
		texts = append(texts, s.texts()...)
		words = slices.Concat(words, s.Fields, []string{s.Before.Code, s.After.Code})
		for _, pin := range s.After.Pins {
			words = append(words, pin.Name)
		}
	}
	blank := func(piece) string { return "" }
	for _, t := range texts {
		words = append(words, t.fill(locale.English, blank), t.fill(locale.Chinese, blank))
	}
	characters := []rune(strings.Join(words, ""))
	slices.Sort(characters)
	return slices.Compact(characters)
}
