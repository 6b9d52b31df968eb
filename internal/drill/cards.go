package drill

import (
	"encoding/json"
	"slices"
	"sync"

	"perceptronlab/assets"
	"perceptronlab/render/locale"
)

// Card is an interview question with a model answer and a demonstration.
type Card struct {
	ID     string
	Group  string
	Lesson int
	Link   string   // opens the demonstration
	Curve  string   // what its progress chart plots, if not the usual
	Code   []string // the names, for assets.Code, of the programs that answer it
}

// Cards returns every card, group by group. Callers must not change it.
var Cards = sync.OnceValue(func() (cards []Card) {
	if err := json.Unmarshal(assets.Cards, &cards); err != nil {
		panic("assets/cards.json: " + err.Error())
	}
	return cards
})

// CardIndex returns the place of a card among Cards, or 0 if there is no such card.
func CardIndex(id string) int {
	return max(0, slices.IndexFunc(Cards(), func(c Card) bool { return c.ID == id }))
}

// Title returns the card's name in a list.
func (c Card) Title(lang locale.Lang) string { return lang.T("card." + c.ID) }

// Ask returns the question.
func (c Card) Ask(lang locale.Lang) string { return lang.T("card." + c.ID + ".ask") }

// Answer returns the model answer.
func (c Card) Answer(lang locale.Lang) string { return lang.T("card." + c.ID + ".answer") }

// Look returns what the demonstration shows.
func (c Card) Look(lang locale.Lang) string { return lang.T("card." + c.ID + ".look") }
