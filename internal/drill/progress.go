package drill

import (
	"math/rand/v2"
	"slices"

	"perceptronlab/render/locale"
)

// mostOwed caps how far misses raise a kind's share of the questions.
const mostOwed = 3

// Progress is all that is remembered of one learner. The zero value is a fresh start.
type Progress struct {
	Version int    `json:"version"`
	Mode    string `json:"mode"` // the part of the screen that was last shown

	Card     string   `json:"card"` // the ID of the one in hand
	Revealed bool     `json:"revealed"`
	Known    []string `json:"known"` // the IDs of those that the learner can answer

	Records  map[Kind]Record `json:"records"`
	Topic    Kind            `json:"topic"` // the kind being practised, or none for a mixture
	Practice Attempt         `json:"practice"`
	Waiting  []Attempt       `json:"waiting,omitempty"` // unanswered, and set aside for a link's question

	Mock   Mock      `json:"mock"`
	MockAt int       `json:"mockAt"` // the turn in hand, or their number for the summary
	MockOf Round     `json:"mockOf,omitzero"`
	Past   []Score   `json:"past,omitempty"`   // the interviews before this one, oldest first
	Missed []Subject `json:"missed,omitempty"` // the cards and exercises that are to come back

	Conventions Conventions `json:"conventions,omitzero"` // for the questions to come
}

// Record is how one kind has gone.
type Record struct {
	Asked int `json:"asked"`
	Right int `json:"right"`
	Owed  int `json:"owed"` // recent misses that right answers have yet to make up for

	Mended bool `json:"mended,omitempty"` // some are owed, but the last answer was right
}

// Attempt is a question and what has been done about it.
type Attempt struct {
	Kind   Kind      `json:"kind"`
	Seed   uint32    `json:"seed"`
	Typed  [4]string `json:"typed"` // by blank; no question has more
	Marked bool      `json:"marked"`
	Right  bool      `json:"right"`

	Conventions Conventions `json:"conventions,omitzero"`
}

// Question returns the attempt's question.
func (t *Attempt) Question(lang locale.Lang) *Question {
	return t.Conventions.New(t.Kind, t.Seed, lang)
}

// Tip returns the one thing to remember about the attempt's question.
func (t *Attempt) Tip(lang locale.Lang) string {
	if t.Conventions != (Conventions{}) && slices.Contains(following, t.Kind) {
		return lang.T("drill.rule.tip")
	}
	return t.Kind.Tip(lang)
}

// Mark returns the verdict on an attempt at q. One that was counted as right stays so.
func (t *Attempt) Mark(q *Question) Mark {
	m := q.Mark(t.Typed[:])
	if t.Right {
		m.Right = true
		m.Blanks = slices.Repeat([]bool{true}, len(m.Blanks))
	}
	return m
}

// Submit marks an attempt at q as it stands, once, and adds the result to the kind's record.
func (p *Progress) Submit(t *Attempt, q *Question) {
	if t.Marked {
		return
	}
	t.Marked, t.Right = true, q.Mark(t.Typed[:]).Right
	p.count(t.Kind, t.Right)
}

func (p *Progress) count(kind Kind, right bool) {
	r := p.Records[kind]
	r.Asked++
	if right {
		r.Right++
		r.Owed = max(0, r.Owed-1)
	} else {
		r.Owed = min(mostOwed, r.Owed+2)
	}
	r.Mended = right && r.Owed > 0
	if p.Records == nil {
		p.Records = map[Kind]Record{}
	}
	p.Records[kind] = r
}

// Due reports whether the last answer was a miss.
func (r Record) Due() bool { return r.Owed > 0 && !r.Mended }

// share is how often the kind comes up, beside one that has been mastered.
func (r Record) share() int {
	if r.Asked == 0 {
		return 2
	}
	return 1 + 2*r.Owed
}

// deal draws a question of any kind but those to avoid, favouring kinds that have been missed.
func (p *Progress) deal(random *rand.Rand, avoid ...Kind) Attempt {
	var urn []Kind
	for _, kind := range Kinds() {
		if !slices.Contains(avoid, kind) {
			urn = append(urn, slices.Repeat([]Kind{kind}, p.Records[kind].share())...)
		}
	}
	return Attempt{Kind: urn[random.IntN(len(urn))], Seed: random.Uint32(), Conventions: p.Conventions}
}

// Follow takes on other conventions. A question that has been begun keeps its own.
func (p *Progress) Follow(c Conventions) {
	p.Conventions = c
	p.Practice.follow(c)
	for i := range p.Mock {
		p.Mock[i].follow(c)
	}
}

func (t *Attempt) follow(c Conventions) {
	if !t.begun() {
		t.Conventions = c
	}
}

// NextPractice replaces the practice question. chance is any number that differs from one learner
// to the next, such as the time.
func (p *Progress) NextPractice(chance uint64) {
	p.Practice = p.deal(rand.New(rand.NewPCG(chance, uint64(p.Practice.Seed))), p.Practice.Kind)
	if p.Topic != "" {
		p.Practice.Kind = p.Topic
	}
}

// Total returns the record of all kinds together.
func (p *Progress) Total() (total Record) {
	for _, r := range p.Records {
		total.Asked, total.Right = total.Asked+r.Asked, total.Right+r.Right
	}
	return total
}

// Knows reports whether the learner has ticked off a card.
func (p *Progress) Knows(card Card) bool { return slices.Contains(p.Known, card.ID) }

// SetKnown ticks off a card, or takes the tick away.
func (p *Progress) SetKnown(card Card, known bool) {
	p.Known = withOrWithout(p.Known, card.ID, known)
	if known {
		p.setMissed(Subject{Card: card.ID}, false)
	}
}

func (p *Progress) setMissed(subject Subject, missed bool) {
	p.Missed = withOrWithout(p.Missed, subject, missed)
}

func withOrWithout[T comparable](list []T, item T, with bool) []T {
	list = slices.DeleteFunc(list, func(other T) bool { return other == item })
	if with {
		return append(list, item)
	}
	return list
}
