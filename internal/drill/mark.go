package drill

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/internal/marking"
	"perceptronlab/sim"
)

// What is typed into a blank that asks yes or no.
const (
	Yes = "yes"
	No  = "no"
)

const (
	rounding = 1e-9 // of float64, many times over
	largest  = 1e9  // that can be typed: far past any answer, and far short of overflow
)

// Blank is one thing to fill in.
type Blank struct {
	Label string
	Want  float64 // 1 for yes and 0 for no; one of many if the question is Open
	YesNo bool
	IfYes bool // it is asked only once the first blank says yes
}

func yesNo(label string, yes bool) Blank {
	b := Blank{Label: label, YesNo: true}
	if yes {
		b.Want = 1
	}
	return b
}

// read returns the value of what was typed.
func (b Blank) read(text string) (float64, bool) {
	if b.YesNo {
		return yesNo("", text == Yes).Want, text == Yes || text == No
	}
	x, ok := marking.Read(text, b.Want)
	return x, ok && math.Abs(x) <= largest
}

// key returns what to type for the right answer.
func (b Blank) key() string {
	switch {
	case !b.YesNo:
		return fraction(b.Want)
	case b.Want == 1:
		return Yes
	}
	return No
}

// Open reports whether the question has many right answers.
func (q *Question) Open() bool { return q.judge != nil }

// Key returns what to type into each blank for a right answer.
func (q *Question) Key() []string {
	key := make([]string, len(q.Blanks))
	for i, b := range q.Blanks {
		key[i] = b.key()
	}
	return key
}

// Asked returns the blanks that are to be filled, given what has been typed so far.
// Here and below, typed has an entry for each of Blanks.
func (q *Question) Asked(typed []string) []Blank {
	if i := slices.IndexFunc(q.Blanks, func(b Blank) bool { return b.IfYes }); i >= 0 && typed[0] != Yes {
		return q.Blanks[:i]
	}
	return q.Blanks
}

// Unreadable returns the first blank that is empty or holds no number, or −1.
func (q *Question) Unreadable(typed []string) int {
	for i, b := range q.Asked(typed) {
		if _, ok := b.read(typed[i]); !ok {
			return i
		}
	}
	return -1
}

// Rounded returns the first blank that is rounded too far, in an answer that is otherwise right, or −1.
func (q *Question) Rounded(typed []string) int {
	if q.Open() {
		return -1
	}
	for i, b := range q.Asked(typed) {
		if x, ok := b.read(typed[i]); !ok || !marking.Close(x, b.Want) {
			return -1
		}
	}
	return slices.Index(q.Mark(typed).Blanks, false)
}

// SpellBlank writes out what was typed into blank i, such as "b = −1/3", or "" if it cannot be read.
func (q *Question) SpellBlank(i int, text string) string {
	switch _, ok := q.Blanks[i].read(text); {
	case !ok:
		return ""
	case q.Blanks[i].YesNo:
		return q.t(text)
	}
	return equals(q.Blanks[i].Label, strings.ReplaceAll(text, "-", "−"))
}

// Answer writes out the right answer, or one of them.
func (q *Question) Answer() string {
	key := q.Key()
	var parts []string
	for i := range q.Asked(key) {
		parts = append(parts, q.SpellBlank(i, key[i]))
	}
	answer := strings.Join(parts, q.lang.T("drill.comma"))
	if q.Open() && key[0] != No {
		return q.lang.T("drill.example", "answer", answer)
	}
	return answer
}

// Mark is the verdict on an answer.
type Mark struct {
	Right  bool
	Blanks []bool    // which of those asked are right
	Why    string    // what is wrong with the learner's own plane, if there is one
	Plane  sim.Plane // that plane
}

// Mark marks an answer. A blank that cannot be read is wrong.
func (q *Question) Mark(typed []string) Mark {
	var m Mark
	var numbers []float64
	for i, b := range q.Asked(typed) {
		x, ok := b.read(typed[i])
		m.Blanks = append(m.Blanks, ok && marking.Right(x, b.Want) && (b.YesNo || !q.Open()))
		if !b.YesNo {
			numbers = append(numbers, x)
		}
	}
	if q.Open() && numbers != nil && q.Unreadable(typed) < 0 {
		m.Plane = q.planeOf(numbers)
		m.Why = q.judge(m.Plane)
		for i := len(m.Blanks) - len(numbers); i < len(m.Blanks); i++ {
			m.Blanks[i] = m.Why == ""
		}
	}
	m.Right = !slices.Contains(m.Blanks, false)
	return m
}
