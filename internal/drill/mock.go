package drill

import (
	"math/rand/v2"
	"slices"
	"time"
)

// pattern is the order of a mock interview, which gives it half an hour.
var pattern = [...]Activity{Explain, Calculate, Explain, Calculate, Write, Explain, Calculate, Explain, Calculate, Write}

// Round says what a mock interview is dealt from.
type Round struct {
	Day    int  `json:"day,omitempty"`    // all that the plan has covered by this day; 0 is everything
	Review bool `json:"review,omitempty"` // only what was missed, with no clock and no score
}

func (r Round) sound() bool { return r.Day >= 0 && r.Day <= Days }

// Mock is a mock interview.
type Mock []Turn

// Answered returns how many turns have been marked. They are taken in order.
func (m Mock) Answered() int {
	if i := slices.IndexFunc(m, func(t Turn) bool { return !t.Marked }); i >= 0 {
		return i
	}
	return len(m)
}

// Finished reports whether it has turns, and all are marked.
func (m Mock) Finished() bool { return len(m) > 0 && m.Answered() == len(m) }

// Begun reports whether the candidate has answered, or started to.
func (m Mock) Begun() bool {
	return len(m) > 0 && (m[0].Marked || m[0].Stage > Asked || len(m[0].Lines) > 0 || m[0].Typed != Attempt{}.Typed)
}

// Allowed returns the seconds on the clock at the start.
func (m Mock) Allowed() (seconds int) {
	for _, t := range m {
		seconds += allowed[t.Activity()]
	}
	return seconds
}

// Spent returns the seconds that the turns have taken.
func (m Mock) Spent() (seconds int) {
	for _, t := range m {
		seconds += t.Seconds
	}
	return seconds
}

// Left returns the seconds on the clock, which are negative once it has run out.
func (m Mock) Left() int { return m.Allowed() - m.Spent() }

// Late reports whether turn i ran past the end of the clock.
func (m Mock) Late(i int) bool { return m[:i+1].Spent() > m.Allowed() }

// Tally is so many right out of so many.
type Tally struct {
	Right int `json:"right"`
	Asked int `json:"asked"`
}

// Score is how a mock interview went. An answer after the end of the clock does not score.
type Score struct {
	At      int64                  `json:"at"` // as Unix time; 0 if it was not kept
	Day     int                    `json:"day,omitempty"`
	Seconds int                    `json:"seconds"`
	Late    int                    `json:"late,omitempty"` // right answers that came too late
	Parts   [len(Activities)]Tally `json:"parts"`
}

// Total adds up the parts.
func (s Score) Total() (total Tally) {
	for _, part := range s.Parts {
		total.Right += part.Right
		total.Asked += part.Asked
	}
	return total
}

func (s Score) sound() bool {
	return Round{Day: s.Day}.sound() && s.Seconds >= 0 &&
		!slices.ContainsFunc(s.Parts[:], func(t Tally) bool { return t.Right < 0 || t.Right > t.Asked })
}

// Score returns how the mock interview in hand stands.
func (p *Progress) Score() Score {
	s := Score{Day: p.MockOf.Day, Seconds: p.Mock.Spent()}
	for i, t := range p.Mock {
		s.At = max(s.At, t.At)
		part := &s.Parts[t.Activity().index()]
		part.Asked++
		switch {
		case t.Right && p.Mock.Late(i):
			s.Late++
		case t.Right:
			part.Right++
		}
	}
	return s
}

// Scores returns those of all the finished interviews, oldest first.
func (p *Progress) Scores() []Score {
	if p.Mock.Finished() && !p.MockOf.Review {
		return append(slices.Clip(p.Past), p.Score())
	}
	return p.Past
}

// MarkTurn marks the turn in hand, once. A miss is to come back, and a card is ticked as it was answered.
func (p *Progress) MarkTurn(right bool, now time.Time) {
	t := &p.Mock[p.MockAt]
	if t.Marked {
		return
	}
	t.Marked = true
	t.Right = right
	t.At = now.Unix()
	switch t.Activity() {
	case Calculate:
		p.count(t.Kind, right)
		return
	case Explain:
		p.SetKnown(Card{ID: t.Card}, right)
	}
	p.setMissed(t.Subject(), !right)
}

// StartMock deals a mock interview, with nothing in it twice. A review must have something due.
// chance is as for NextPractice.
func (p *Progress) StartMock(round Round, chance uint64) {
	last := uint64(1 << 32)
	if len(p.Mock) > 0 {
		last += uint64(p.Mock[0].Seed)
	}
	random := rand.New(rand.NewPCG(chance, last))
	subjects := p.Due(round.Day)
	if !round.Review {
		subjects = p.draw(random, covered(round.Day))
	}
	var mock Mock
	for _, s := range subjects[:min(len(subjects), len(pattern))] {
		attempt := Attempt{Kind: s.Kind, Seed: random.Uint32(), Conventions: p.Conventions}
		mock = append(mock, Turn{Attempt: attempt, Card: s.Card, Exercise: s.Exercise})
	}
	p.replaceMock(mock, round)
}

func (p *Progress) replaceMock(mock Mock, round Round) {
	p.Past = p.Scores()
	p.Mock = mock
	p.MockOf = round
	p.MockAt = 0
}

// draw fills the pattern from the subjects, favouring those that have been missed.
func (p *Progress) draw(random *rand.Rand, subjects []Subject) (drawn []Subject) {
	for _, activity := range pattern {
		var urn []Subject
		for _, s := range subjects {
			if s.Activity() == activity && !slices.Contains(drawn, s) {
				urn = append(urn, slices.Repeat([]Subject{s}, p.share(s))...)
			}
		}
		drawn = append(drawn, urn[random.IntN(len(urn))])
	}
	return drawn
}

// share is how often the subject comes up, on the scale of a Record's.
func (p *Progress) share(s Subject) int {
	switch {
	case s.Activity() == Calculate:
		return p.Records[s.Kind].share()
	case p.due(s):
		return Record{Asked: 1, Owed: mostOwed}.share()
	case slices.Contains(p.Known, s.Card):
		return Record{Asked: 1, Right: 1}.share()
	}
	return Record{}.share()
}

func (p *Progress) due(s Subject) bool {
	return p.Records[s.Kind].Due() || slices.Contains(p.Missed, s)
}

// Due returns what was missed when it last came up, among all that the plan has covered by the day.
func (p *Progress) Due(day int) []Subject {
	return slices.DeleteFunc(covered(day), func(s Subject) bool { return !p.due(s) })
}
