package drill

import (
	"slices"

	"perceptronlab/internal/exercise"
	"perceptronlab/render/locale"
)

// Activity is what a subject has the candidate do.
type Activity string

// The activities.
const (
	Explain   Activity = "explain"   // a card, aloud
	Calculate Activity = "calculate" // a question, on paper
	Write     Activity = "write"     // an exercise, in NumPy
)

// Activities lists them as a score does.
var Activities = [...]Activity{Explain, Calculate, Write}

// Subject is one thing to be learned: a card, a kind of question or a built-in exercise.
type Subject struct {
	Card     string `json:"card,omitempty"`
	Kind     Kind   `json:"kind,omitempty"`
	Exercise string `json:"exercise,omitempty"`
}

// Subjects returns every one.
func Subjects() (all []Subject) {
	for _, card := range Cards() {
		all = append(all, Subject{Card: card.ID})
	}
	for _, kind := range Kinds() {
		all = append(all, Subject{Kind: kind})
	}
	for _, ex := range exercise.Builtin() {
		all = append(all, Subject{Exercise: ex.ID})
	}
	return all
}

// Activity returns what the candidate does.
func (s Subject) Activity() Activity {
	switch {
	case s.Card != "":
		return Explain
	case s.Exercise != "":
		return Write
	}
	return Calculate
}

// Title returns the name of the card, the kind or the exercise.
func (s Subject) Title(lang locale.Lang) string {
	switch s.Activity() {
	case Explain:
		return s.AsCard().Title(lang)
	case Write:
		return s.AsExercise().Title.In(lang)
	}
	return s.Kind.Title(lang)
}

// AsCard returns the card of a subject to explain.
func (s Subject) AsCard() Card { return Cards()[CardIndex(s.Card)] }

// AsExercise returns the exercise of a subject to write.
func (s Subject) AsExercise() *exercise.Exercise {
	return exercise.Find(exercise.Builtin(), s.Exercise)
}

func (a Activity) index() int { return slices.Index(Activities[:], a) }
