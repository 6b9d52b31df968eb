package drill

import (
	"math/rand/v2"
	"slices"

	"perceptronlab/render/locale"
)

// deckSize is how many kinds are shuffled together, so that a new kind leaves the start of every sheet as it was.
const deckSize = 12

// Worksheet returns count questions, dealt from the kinds in shuffled rounds so that each comes up
// equally often. A longer sheet with the same seed starts with the shorter one.
func Worksheet(kinds []Kind, seed uint64, count int, lang locale.Lang) []*Question {
	return Conventions{}.Worksheet(kinds, seed, count, lang)
}

// Worksheet is the function [Worksheet] under the conventions.
func (c Conventions) Worksheet(kinds []Kind, seed uint64, count int, lang locale.Lang) []*Question {
	const tries = 20 // at finding a new question: a kind has only so many
	random := rand.New(rand.NewPCG(seed, 0))
	seen := map[string]bool{}
	var sheet []*Question
	for len(sheet) < count {
		for deck := range slices.Chunk(kinds, deckSize) {
			for _, i := range random.Perm(len(deck)) {
				q := c.New(deck[i], random.Uint32(), lang)
				for try := 0; seen[q.Text()] && try < tries; try++ {
					q = c.New(deck[i], random.Uint32(), lang)
				}
				seen[q.Text()], sheet = true, append(sheet, q)
			}
		}
	}
	return sheet[:count]
}
