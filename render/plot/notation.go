package plot

import (
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Notation is how a two-class model's labels, score and update are written.
type Notation struct {
	sim.Convention
	Binary bool // a label is t, 0 or 1, and y is the output
	Curved bool // the inputs are derived

	card    run.Card
	batches bool
}

// NotationOf returns the notation of a run.
func NotationOf(s run.Settings) Notation {
	return Notation{Convention: s.Convention(), Binary: s.Binary(), Curved: s.Curved(), card: s.Model().Card, batches: s.Batch() > 1}
}

// Label writes a label of ±1.
func (n Notation) Label(y float64) string {
	if n.Binary {
		return locale.Num(max(0, y))
	}
	return locale.Signed(y)
}

// Target returns the letter for a point's label.
func (n Notation) Target() string {
	if n.Binary {
		return "t"
	}
	return "y"
}

// Score returns the formula of a point's score.
func (n Notation) Score() string { return n.plusBias("w·x", "b") }

// ScoreFactor is Score, in brackets if it is a sum.
func (n Notation) ScoreFactor() string {
	if n.NoBias {
		return n.Score()
	}
	return "(" + n.Score() + ")"
}

func (n Notation) plusBias(sum, b string) string {
	if n.NoBias {
		return sum
	}
	return sum + " + " + b
}

// Step returns the formula of what an update adds to b, which times x it adds to w. It is "" for a
// model that has no such card.
func (n Notation) Step() string {
	pull := map[run.Card]string{run.PrimalCard: "y", run.DualCard: "y", run.LogisticCard: "g y", run.AdalineCard: "e"}[n.card]
	switch {
	case pull == "":
		return ""
	case n.Binary:
		pull = "(t − y)"
	}
	if n.batches {
		return "(η/n) Σ " + pull
	}
	return "η " + pull
}

// Rule returns the update on one line.
func (n Notation) Rule() string {
	rule := "w ← w + " + n.Step() + " x"
	if n.card == run.DualCard {
		rule = "αᵢ ← αᵢ + η"
	}
	if n.NoBias {
		return rule
	}
	return rule + ",  b ← b + " + n.Step()
}

// Key returns the key of a message as it is worded for the notation: with the first of the endings
// ".curved", ".origin" and ".binary" that applies and that the catalogue has.
func (n Notation) Key(l locale.Lang, key string) string {
	endings := []struct {
		text    string
		applies bool
	}{{".curved", n.Curved}, {".origin", n.NoBias}, {".binary", n.Binary}}
	for _, ending := range endings {
		if ending.applies && l.Has(key+ending.text) {
			return key + ending.text
		}
	}
	return key
}

// T returns the message for a Key.
func (n Notation) T(l locale.Lang, key string, args ...any) string {
	return l.T(n.Key(l, key), args...)
}
