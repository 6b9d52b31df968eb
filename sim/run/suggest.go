package run

import (
	"strconv"

	"perceptronlab/sim/dataset"
)

// setups are the network settings with which each built-in set is learned, as pairs of name and value.
// The small sets and pictures need none: the defaults learn them.
var setups = map[string][]string{
	"blobs":         {"scale", "standard", "rate", "0.1"},
	"narrow":        {"optimizer", "adam", "batch", "10"},
	"overlap":       {"rate", "0.01"},
	"quadrants":     {"hidden", "8", "activation", "relu", "optimizer", "adam", "batch", "10"},
	"circle":        {"hidden", "6"},
	"moons":         {"hidden", "8", "optimizer", "adam", "batch", "10"},
	"spiral":        {"hidden", "16,16", "activation", "relu", "optimizer", "adam", "batch", "10"},
	"target":        {"rate", "0.1"},
	"target-circle": {"hidden", "6", "optimizer", "adam", "batch", "10"},
	"plane":         {"rate", "0.01"},
	"bumps":         {"hidden", "16,16", "optimizer", "adam", "batch", "10"},
	"wave":          {"hidden", "16,8", "optimizer", "adam", "batch", "10"},
	"sine":          {"hidden", "16", "optimizer", "adam", "batch", "10", "rate", "0.03"},
	"pair":          {"hidden", "16,8", "optimizer", "adam", "batch", "10"},
}

// tableSetup is a table's default network, made quicker to watch by a second layer and by Adam.
func tableSetup(points *dataset.Set) []string {
	setup := []string{"hidden", strconv.Itoa(max(16, widthFor(points))) + ",8", "optimizer", "adam", "batch", "10"}
	if penalty := penaltyFor(points); penalty != "" {
		setup = append(setup, "l2", penalty, "activation", "relu") // a penalty keeps tanh from bending sharply
	}
	return setup
}

// Suggested returns the script with a network that learns its data, in place of its own model settings.
func (s Script) Suggested() Script {
	setup := setups[s.settings.builtin().Name]
	if s.points != nil && !s.points.IsPictures() {
		setup = tableSetup(s.points)
	}
	next := s.withPointEditsOnly()
	next.leftovers = nil
	for _, row := range table {
		if row.Group == ModelGroup {
			next.settings = next.settings.Without(row.Name)
		}
	}
	next.settings = next.settings.set("model", MLP).withPairs(setup)
	return next
}

// withPairs returns the settings with values that need no check, given as pairs of name and value.
func (s Settings) withPairs(pairs []string) Settings {
	for i := 0; i < len(pairs); i += 2 {
		s = s.set(pairs[i], pairs[i+1])
	}
	return s
}

// WithModelOf returns the script with the other's model, untrained, in place of its own. A loss or
// an output that was chosen for the other kind of task is left behind.
func (s Script) WithModelOf(other Script) Script {
	if other.points != s.points {
		other = other.withoutTableDefaults()
	}
	next, from := s.withPointEditsOnly(), other.Restarted(MaxStep).settings
	for _, row := range table {
		if row.Group == ModelGroup {
			next.settings = next.settings.Without(row.Name)
			if from.Given(row.Name) && row.Name != "weights" {
				next.settings = next.settings.set(row.Name, from.Get(row.Name))
			}
		}
	}
	next.settings = next.settings.set("model", from.Model().Name)
	if s.settings.builtin().Regression != from.builtin().Regression {
		next.settings = next.settings.Without("loss", "output")
	}
	return next
}

// ModelFor returns other points' script with a model for them: s's own if it can learn them and is
// no suggested network, and otherwise the network that is suggested for them.
func (s Script) ModelFor(points Script) Script {
	switch {
	case s.HasOwnNetwork() && !points.settings.isMazur():
		return points.WithModelOf(s)
	case s.settings.Model().Network || points.settings.builtin().Regression:
		return points.Suggested()
	}
	return points
}

// IsSuggested reports whether the script's model is the one that Suggested would give it.
func (s Script) IsSuggested() bool { return s.sameModelAs(s.Suggested()) }

func (s Script) sameModelAs(other Script) bool {
	for _, row := range table {
		if row.Group == ModelGroup && s.settings.Get(row.Name) != other.settings.Get(row.Name) {
			return false
		}
	}
	return true
}
