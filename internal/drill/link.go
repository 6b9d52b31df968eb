package drill

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// mostWaiting is how many questions are kept aside. The oldest goes first.
const mostWaiting = 20

// The words for conventions in a question's name, besides those of sim.Ties.
const (
	noBiasWord = "frozen"
	binaryWord = "binary"
)

// Name returns what a link calls the question: its kind, its seed and any conventions that it
// follows, as in "update.77.binary".
func (t *Attempt) Name() string {
	words := []string{string(t.Kind), strconv.FormatUint(uint64(t.Seed), 10)}
	if c := t.Conventions; slices.Contains(following, t.Kind) {
		if c.NoBias {
			words = append(words, noBiasWord)
		}
		if c.Tie != sim.TieMistake {
			words = append(words, c.Tie.String())
		}
		if c.Binary {
			words = append(words, binaryWord)
		}
	}
	return strings.Join(words, ".")
}

// Named returns the question that has a Name.
func Named(name string) (Attempt, error) {
	kind, rest, _ := strings.Cut(name, ".")
	words := strings.Split(rest, ".")
	seed, _ := strconv.ParseUint(words[0], 10, 32) // a bad one gives another name
	t := Attempt{Kind: Kind(kind), Seed: uint32(seed)}
	t.Conventions.NoBias = slices.Contains(words, noBiasWord)
	t.Conventions.Binary = slices.Contains(words, binaryWord)
	for _, tie := range sim.Ties {
		if slices.Contains(words, tie.String()) {
			t.Conventions.Tie = tie
		}
	}
	if !t.Kind.Exists() || t.Name() != name {
		return Attempt{}, problem.New("drill.unknown", "name", run.Excerpt(name))
	}
	return t, nil
}

func (t *Attempt) begun() bool { return t.Marked || t.Typed != Attempt{}.Typed }

// TakeUp makes a question the one to practise, with whatever had been typed into it. The one in
// hand waits its turn, unless it is answered.
func (p *Progress) TakeUp(t Attempt) {
	held := p.Practice
	if held.Name() == t.Name() {
		return
	}
	if i := p.waitingAt(t); i >= 0 {
		t = p.Waiting[i]
	}
	p.stopWaiting(t)
	p.Practice = t
	if held.Kind != t.Kind || held.Seed != t.Seed || held.begun() { // or else only the conventions differ
		p.setAside(held)
	}
}

func (p *Progress) waitingAt(t Attempt) int {
	return slices.IndexFunc(p.Waiting, func(other Attempt) bool { return other.Name() == t.Name() })
}

// stopWaiting and setAside leave the old list as it was, since copies of a Progress share it.
func (p *Progress) stopWaiting(t Attempt) {
	if i := p.waitingAt(t); i >= 0 {
		p.Waiting = slices.Concat(p.Waiting[:i], p.Waiting[i+1:])
	}
}

func (p *Progress) setAside(t Attempt) {
	if t.Kind != "" && !t.Marked {
		p.stopWaiting(t)
		p.Waiting = slices.Concat(p.Waiting[max(0, len(p.Waiting)+1-mostWaiting):], []Attempt{t})
	}
}

// applyPractice is apply for the practice questions. One that another tab has begun is set aside, not written over.
func (p *Progress) applyPractice(before, after *Progress) {
	for _, t := range before.Waiting {
		if after.waitingAt(t) < 0 {
			p.stopWaiting(t)
		}
	}
	for _, t := range after.Waiting {
		if !slices.Contains(before.Waiting, t) {
			p.setAside(t)
		}
	}
	if after.Topic == before.Topic && after.Practice == before.Practice {
		return
	}
	if p.Practice.begun() && p.Practice.Name() != before.Practice.Name() {
		p.setAside(p.Practice)
	}
	p.stopWaiting(after.Practice)
	p.Topic, p.Practice = after.Topic, after.Practice
}
