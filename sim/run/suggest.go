package run

// setups are the network settings with which each built-in set is learned, as pairs of name and value.
// The small sets need none: the defaults learn them.
var setups = map[string][]string{
	"blobs":     {"scale", "standard", "rate", "0.1"},
	"narrow":    {"optimizer", "adam", "batch", "10"},
	"overlap":   {"rate", "0.01"},
	"quadrants": {"hidden", "8", "activation", "relu", "optimizer", "adam", "batch", "10"},
	"circle":    {"hidden", "6"},
	"moons":     {"hidden", "8", "optimizer", "adam", "batch", "10"},
	"spiral":    {"hidden", "16,16", "activation", "relu", "optimizer", "adam", "batch", "10"},
	"plane":     {"rate", "0.01"},
	"bumps":     {"hidden", "16,16", "optimizer", "adam", "batch", "10"},
	"wave":      {"hidden", "16,8", "optimizer", "adam", "batch", "10"},
	"pair":      {"hidden", "16,8", "optimizer", "adam", "batch", "10"},
}

// ownSetup suits most files.
var ownSetup = []string{"hidden", "16,8", "optimizer", "adam", "batch", "10"}

// Suggested returns the script with a network that learns its data, in place of its own model settings.
func (s Script) Suggested() Script {
	setup := setups[s.settings.builtin().Name]
	if s.points != nil {
		setup = ownSetup
	}
	next := s.withPointEditsOnly()
	for _, row := range table {
		if row.Group == ModelGroup {
			next.settings = next.settings.Without(row.Name)
		}
	}
	next.settings = next.settings.set("model", MLP)
	for i := 0; i < len(setup); i += 2 {
		next.settings = next.settings.set(setup[i], setup[i+1])
	}
	return next
}

// IsSuggested reports whether the script's model is the one that Suggested would give it.
func (s Script) IsSuggested() bool {
	suggested := s.Suggested().settings
	for _, row := range table {
		if row.Group == ModelGroup && s.settings.Get(row.Name) != suggested.Get(row.Name) {
			return false
		}
	}
	return true
}
