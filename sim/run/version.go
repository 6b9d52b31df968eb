package run

import (
	"maps"
	"slices"
)

// FormatVersion is the newest version of links and saved runs. It goes up whenever the same link would
// replay to other bits, and the older versions stay readable: see docs/formats.md.
const FormatVersion = 2

// Version 1 ignored these settings beside these models, and its links may have them left over from a network.
var (
	onceNetworkOnly = []string{"batch", "inputs", "biases"}
	firstLinear     = []string{Perceptron, Dual, Pocket, Averaged, Logistic, SVM}
)

// sinceVersion2 returns the given settings that the model takes, and did not in version 1.
func (s Settings) sinceVersion2() (names []string) {
	model := s.Model()
	for _, name := range onceNetworkOnly {
		if s.Given(name) && model.Takes(name) && slices.Contains(firstLinear, model.Name) {
			names = append(names, name)
		}
	}
	return names
}

// version returns the oldest version that can hold the script, so that older releases open all they can.
func (s Script) version() int {
	if s.settings.sinceVersion2() != nil {
		return 2
	}
	return 1
}

// hasUnnamedAxes reports whether the script leaves it open how its many features are plotted. That
// now means the best view, and in version 1 the first two columns.
func (s Script) hasUnnamedAxes() bool {
	return !s.settings.Given("axes") && !s.settings.Pictures() && s.settings.features() > 2
}

// withAxesWritten spells the best view out for version 1.
func (s Script) withAxesWritten() Script {
	if s.version() == 1 && s.hasUnnamedAxes() {
		s.settings = s.settings.set("axes", None)
	}
	return s
}

// withAxesRead undoes withAxesWritten, and gives any other version 1 link the columns that it showed.
func (s Script) withAxesRead() Script {
	unnamed := s
	unnamed.settings = s.settings.Without("axes")
	switch {
	case s.hasUnnamedAxes():
		s.settings = s.settings.set("axes", "1,2")
	case s.settings.Get("axes") == None && unnamed.hasUnnamedAxes():
		return unnamed
	}
	return s
}

// asVersion1 returns the script as version 1 meant it.
func (s Script) asVersion1() Script {
	names := s.settings.sinceVersion2()
	if names == nil {
		return s
	}
	s.leftovers = map[string]string{}
	for _, name := range names {
		s.leftovers[name] = s.settings.Get(name)
		s.settings = s.settings.Without(name)
	}
	return s
}

// withLeftovers judges a version 1 link's leftovers afresh, for points that may call for another model.
func (s Script) withLeftovers(leftovers map[string]string) Script {
	if len(leftovers) == 0 {
		return s
	}
	for name, value := range leftovers {
		s.settings = s.settings.set(name, value)
	}
	return s.asVersion1()
}

// ignoredLeftovers returns a note for each setting that asVersion1 has set aside.
func (s Script) ignoredLeftovers() (all []Ignored) {
	for _, name := range slices.Sorted(maps.Keys(s.leftovers)) {
		all = append(all, Ignored{name, "", s.note(olderLink, name)})
	}
	return all
}
