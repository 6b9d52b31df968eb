package run

import (
	"slices"

	"perceptronlab/sim/dataset"
)

// Work is a set of the things that a user makes by hand.
type Work uint8

// The kinds of work.
const (
	OwnPoints  Work = 1 << iota // a table, or points that were added, moved, relabelled or erased
	OwnWeights                  // weights that were set by hand, or came from a file
	OwnNetwork                  // a network other than the suggested one
	OwnPins                     // runs pinned for comparison, which belong to the view and not to a script
)

// Work returns the user's work that the script holds.
func (s Script) Work() Work { return s.LostIn(Script{}) }

// WithoutLastEdit returns the script as it was before its last edit, if it has any.
func (s Script) WithoutLastEdit() Script {
	s.edits = slices.Clip(s.edits[:max(0, len(s.edits)-1)])
	return s
}

// LostIn returns the user's work in s that next no longer holds.
func (s Script) LostIn(next Script) (lost Work) {
	if !s.pointsAreIn(next) {
		lost |= OwnPoints
	}
	if !s.weightsAreIn(next) {
		lost |= OwnWeights
	}
	if s.HasOwnNetwork() && slices.ContainsFunc(networkShape, func(name string) bool {
		return s.settings.Given(name) && (s.settings.Get(name) != next.settings.Get(name) || !next.settings.Model().Network)
	}) {
		lost |= OwnNetwork
	}
	return lost
}

// networkShape are the settings that make a network the user's own. The rest follow from the data,
// or are tuned while it trains.
var networkShape = []string{"hidden", "activation", "inputs", "optimizer", "batch", "init", "biases", "dropout", "norm"}

// pointSettings are those that decide a built-in set's points.
var pointSettings = []string{"data", "points", "noise", "flip", "points-seed", "features", "classes"}

func (s Script) pointsAreIn(next Script) bool {
	edits, nextEdits := s.editsWhere((*Edit).ChangesPoints), next.editsWhere((*Edit).ChangesPoints)
	if s.points == nil && len(edits) == 0 {
		return true
	}
	return s.SamePointsAs(next) && len(nextEdits) >= len(edits) && slices.EqualFunc(edits, nextEdits[:len(edits)], (*Edit).alike)
}

// SamePointsAs reports whether two scripts have the same points before any edit.
func (s Script) SamePointsAs(other Script) bool {
	generated := !s.settings.builtin().Fixed
	return equalPoints(s.points, other.points) && !slices.ContainsFunc(pointSettings, func(name string) bool {
		matters := generated || name == "data" || name == "features" || name == "classes"
		return matters && s.settings.Get(name) != other.settings.Get(name)
	})
}

func equalPoints(a, b *dataset.Set) bool {
	return a == b || a != nil && b != nil && slices.Equal(a.Y, b.Y) && slices.Equal(a.Held, b.Held) && a.Data().SameRows(b.Data())
}

func (s Script) weightsAreIn(next Script) bool {
	if s.settings.Given("weights") && s.settings.Get("weights") != next.settings.Get("weights") {
		return false
	}
	kept := next.editsWhere((*Edit).setsWeights)
	edits := s.editsWhere((*Edit).setsWeights)
	for i, e := range edits {
		if at := slices.IndexFunc(kept, e.alike); at >= 0 {
			kept = kept[at+1:]
			continue
		}
		overwritten := slices.ContainsFunc(edits[i+1:], func(later *Edit) bool { return later.Step == e.Step && later.Kind == e.Kind && later.At == e.At })
		if !overwritten {
			return false
		}
	}
	return true
}

func (s Script) editsWhere(test func(*Edit) bool) []*Edit {
	return slices.DeleteFunc(slices.Clone(s.edits), func(e *Edit) bool { return !test(e) })
}

// HasOwnNetwork reports whether the model is a network that someone has shaped.
func (s Script) HasOwnNetwork() bool {
	return s.settings.Model().Network && slices.ContainsFunc(networkShape, s.settings.Given) && !s.IsSuggested() &&
		!s.sameModelAs(firstNetwork)
}

// HasEditedPoints reports whether any point is added, moved, relabelled or erased.
func (s Script) HasEditedPoints() bool { return slices.ContainsFunc(s.edits, (*Edit).ChangesPoints) }
