package run

// followRate are the settings whose defaults may depend on whether a rate is given, as version 1
// has it for logistic regression.
var followRate = []string{"order", "scale"}

// Change is With for a change that a user makes now, in the app or with a flag: it changes that one
// thing. With alone means what a stored lesson means, where a rate brings other defaults along.
func (s Script) Change(name, value string) (Script, error) {
	switch {
	case name == "data":
		return s.withoutTableDefaults().withoutFirstSeed().With(name, value)
	case name == "model" && value != s.settings.Get(name):
		next, err := s.withoutRateAlone().With(name, value)
		return next.withRateAlone(), err
	case name == "rate":
		next, err := s.With(name, value)
		next.settings = next.settings.keeping(s.settings, followRate)
		return next, err
	}
	return s.With(name, value)
}

// withRateAlone writes down the defaults that a given rate would otherwise switch off.
func (s Script) withRateAlone() Script {
	s.settings = s.settings.keeping(s.settings.Without("rate"), followRate)
	return s
}

// withoutRateAlone takes back what withRateAlone wrote, which another model has not asked for.
func (s Script) withoutRateAlone() Script {
	for _, name := range followRate {
		without := s.settings.Without(name)
		usual := without.Without("rate").Get(name)
		tableAsks := name == "scale" && s.points != nil && NeedsScaling(s.points)
		if s.settings.given[name] == usual && without.Get(name) != usual && !tableAsks {
			s.settings = without
		}
	}
	return s
}

// keeping returns the settings with the named ones as they are in the other, written down if need be.
func (s Settings) keeping(other Settings, names []string) Settings {
	for _, name := range names {
		if s.Get(name) != other.Get(name) {
			s = s.set(name, other.Get(name))
		}
	}
	return s
}
