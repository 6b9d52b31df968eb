package drill

import (
	"encoding/json"
	"slices"
	"sync"

	"perceptronlab/assets"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// Card is an interview question with a model answer, a follow-up and a demonstration.
type Card struct {
	ID     string
	Topic  Topic
	Lesson int
	Link   string    // opens the demonstration
	Curve  string    // what its progress chart plots, if not the usual
	Weight sim.Param // the one that its diagram picks out, if not the first
	Twins  bool      // its figure is shown twice: of its own run, and of the one that its link pins
	Code   []string  // the names, for assets.Code, of the programs that answer it
}

// Cards returns every card, topic by topic. Callers must not change it.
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

// FindCard returns the card of that ID.
func FindCard(id string) (_ Card, found bool) {
	card := Cards()[CardIndex(id)]
	return card, card.ID == id
}

// Title returns the card's name in a list.
func (c Card) Title(lang locale.Lang) string { return lang.T("card." + c.ID) }

// Ask returns the question.
func (c Card) Ask(lang locale.Lang) string { return lang.T("card." + c.ID + ".ask") }

// Answer returns the model answer.
func (c Card) Answer(lang locale.Lang) string { return lang.T("card." + c.ID + ".answer") }

// FollowUp returns what an interviewer would ask on hearing the answer.
func (c Card) FollowUp(lang locale.Lang) string { return lang.T("card." + c.ID + ".follow-up") }

// FollowUpAnswer returns the model answer to FollowUp.
func (c Card) FollowUpAnswer(lang locale.Lang) string {
	return lang.T("card." + c.ID + ".follow-up.answer")
}

// Look returns what the demonstration shows.
func (c Card) Look(lang locale.Lang) string { return lang.T("card." + c.ID + ".look") }

// TwinTitles returns the names of its own run and of the pinned one, if it has Twins.
func (c Card) TwinTitles(lang locale.Lang) [2]string {
	return [2]string{lang.T("card." + c.ID + ".own"), lang.T("card." + c.ID + ".pinned")}
}

// Topic is a group of cards.
type Topic string

// Topics returns every topic, in the order of Cards.
func Topics() (topics []Topic) {
	for _, card := range Cards() {
		topics = append(topics, card.Topic)
	}
	return slices.Compact(topics)
}

// Title returns the topic's name.
func (t Topic) Title(lang locale.Lang) string { return lang.T("cards.topic." + string(t)) }

// Cards returns the topic's cards.
func (t Topic) Cards() []Card {
	return slices.DeleteFunc(slices.Clone(Cards()), func(c Card) bool { return c.Topic != t })
}
