package run

import (
	"slices"

	"perceptronlab/sim/problem"
)

// Ignored is a setting that was given and has no effect.
type Ignored struct {
	Name string
	Item string // the one item of a list that has none, or "" for the whole setting
	Note error  // a sentence that names the setting and says why
}

// Ignored returns the script's settings that were given and have no effect, in the order of the table.
func (s Script) Ignored() []Ignored {
	all := s.ignoredLeftovers()
	for _, name := range s.settings.Names() {
		if why := s.whyIgnored(name); why != applies {
			all = append(all, Ignored{name, "", s.note(why, name)})
			continue
		}
		need := itemNeeds[name]
		if need == nil {
			continue
		}
		row, _ := Lookup(name)
		for _, item := range s.settings.List(name) {
			// A list has to repeat its default items in order to add to them.
			if why := need(s, item); why != applies && !slices.Contains(splitList(row.Default), item) {
				all = append(all, Ignored{name, item, s.note(why, name+"="+Excerpt(item))})
			}
		}
	}
	return all
}

// IgnoredBy is Ignored for a link that a screen has opened as another script: it also has the
// settings that the screen has replaced.
func (s Script) IgnoredBy(opened Script) (all []Ignored) {
	all = s.ignoredLeftovers()
	for _, name := range s.settings.Names() {
		row, _ := Lookup(name)
		switch same := s.settings.Get(name) == opened.settings.Get(name); {
		case !same && name == "screen":
			all = append(all, Ignored{name, "", s.note(otherRun, name)})
		case !same && row.shapesRun():
			all = append(all, Ignored{name, "", s.note(replaced, name)})
		case same:
		default: // the app keeps it elsewhere
			opened.settings = opened.settings.set(name, s.settings.Get(name))
		}
	}
	return append(all, slices.DeleteFunc(opened.Ignored(), func(i Ignored) bool {
		return !s.settings.Given(i.Name) || slices.ContainsFunc(all, func(told Ignored) bool { return told.Name == i.Name })
	})...)
}

// Notes returns the Note of each setting that is Ignored.
func (s Script) Notes() []error {
	var notes []error
	for _, ignored := range s.Ignored() {
		notes = append(notes, ignored.Note)
	}
	return notes
}

// WithoutIgnored returns the same run and view, with nothing Ignored.
func (s Script) WithoutIgnored() Script {
	s.leftovers = nil
	for _, ignored := range s.Ignored() {
		if row, _ := Lookup(ignored.Name); ignored.Item == "" || row.Kind == Choice {
			s.settings = s.settings.Without(ignored.Name)
			continue
		}
		rest := slices.DeleteFunc(s.settings.List(ignored.Name), func(item string) bool { return item == ignored.Item })
		s.settings = s.settings.set(ignored.Name, joinList(rest))
	}
	return s
}

// Applies reports whether a setting would act on the script's model and points, whether or not it is given.
func (s Script) Applies(name string) bool { return s.whyIgnored(name) == applies }

// Suits reports whether an item of a setting, such as an overlay of "show", would act.
func (s Script) Suits(name, item string) bool { return itemNeeds[name](s, item) == applies }

func (s Script) whyIgnored(name string) reason {
	row, _ := Lookup(name)
	if row.Group == ModelGroup && !s.settings.Model().Takes(name) && (name != "c" || !s.showsSVM()) {
		return otherModel
	}
	if need := needs[name]; need != nil {
		return need(s)
	}
	return applies
}

func (s Script) note(why reason, setting string) error {
	return problem.New("run.ignored."+string(why), "setting", setting, "model", s.settings.Model().Name, "kernel", s.settings.Get("kernel"))
}

// InUse returns the names of the settings that shape how this model trains: those that act, and
// are either given or among its main ones.
func (s Script) InUse() []string {
	main := slices.Concat(s.settings.Model().Settings, []string{"order", "rate", "scale"})
	names := slices.DeleteFunc(main, func(name string) bool { return s.settings.Get(name) == "" })
	for _, name := range s.settings.Names() {
		row, _ := Lookup(name)
		if (row.Group == ModelGroup && name != "model" || name == "seed" || name == "start-seed" || name == "order-seed" || name == "epochs") && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return slices.DeleteFunc(names, func(name string) bool { return !s.Applies(name) })
}
