package drill

import (
	"slices"

	"perceptronlab/internal/exercise"
)

// allowed is the seconds that each adds to the clock.
var allowed = map[Activity]int{Explain: 2 * 60, Calculate: 3 * 60, Write: 5 * 60}

// The stages of a turn that explains.
const (
	Asked      = iota
	FollowedUp // its model answer is out, and the follow-up is asked
	Compared   // both model answers are out, and the candidate marks their own
)

// Turn is one part of a mock interview. It has a Kind, a Card or an Exercise.
type Turn struct {
	Attempt

	Card  string `json:"card,omitempty"`
	Stage int    `json:"stage,omitempty"`

	Exercise string         `json:"exercise,omitempty"`
	Lines    exercise.Typed `json:"lines,omitempty"` // replaced, never changed in place

	Seconds int   `json:"seconds,omitempty"`
	At      int64 `json:"at,omitempty"` // when it was marked, as Unix time
}

// Subject returns what the turn is about.
func (t Turn) Subject() Subject { return Subject{t.Card, t.Kind, t.Exercise} }

// Activity returns what the candidate does.
func (t Turn) Activity() Activity { return t.Subject().Activity() }

// Answering reports whether the candidate is still at work, and so whether the clock runs.
func (t Turn) Answering() bool { return !t.Marked && t.Stage < Compared }

func (t Turn) sound() bool {
	return slices.Contains(Subjects(), t.Subject()) && t.Conventions.sound() && t.Seconds >= 0 && t.Stage >= Asked && t.Stage <= Compared
}
