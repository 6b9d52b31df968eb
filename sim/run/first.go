package run

import "perceptronlab/sim/dataset"

// The runs that a visitor sees first. They are ordinary settings, so no default depends on them.
var (
	// Of many seeds, this one's line makes a few wide swings and ends well clear of every point.
	firstLine = scriptOf("points", "22", "points-seed", "21973")
	// The rate is low enough to watch at an epoch a frame.
	firstNetwork = scriptOf("data", "circle", "model", MLP, "hidden", "5,3", "rate", "0.004")
)

func scriptOf(pairs ...string) Script {
	var settings Settings
	for i := 0; i < len(pairs); i += 2 {
		settings = settings.set(pairs[i], pairs[i+1])
	}
	return Script{settings: settings}
}

// FirstLine returns the perceptron's run that the app opens on.
func FirstLine() Script { return firstLine }

// FirstNetwork returns the network's run that the app opens on.
func FirstNetwork() Script { return firstNetwork }

// FirstDigits returns the run on pictures that the app opens on.
func FirstDigits() Script { return scriptOf("data", dataset.Digits) }

// withoutFirstSeed drops the seed that was picked for FirstLine's points, and means nothing to others.
func (s Script) withoutFirstSeed() Script {
	if s.SamePointsAs(firstLine) {
		s.settings = s.settings.Without("points-seed")
	}
	return s
}
