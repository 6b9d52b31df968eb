package run

import (
	"slices"
	"strconv"

	"perceptronlab/sim/dataset"
)

// Script is all that decides a run: settings, the user's own points if any, and edits in order.
// It is never changed once made and is cheap to copy. The zero value is the opening run.
type Script struct {
	settings Settings
	points   *dataset.Set
	edits    []*Edit

	leftovers map[string]string // see asVersion1; kept until a setting of the run changes
}

// NewScript returns a script with no edits. points are the user's own, or nil for the setting
// "data". Own points have been read already, so the settings for reading a file are dropped.
func NewScript(settings Settings, points *dataset.Set) Script {
	if points != nil {
		settings = settings.Without("data", "points", "noise", "flip", "features", "label", "task", "encoding", "header", "sheet", "pixels")
	}
	settings.own = points != nil
	settings.ownRegression = points != nil && points.Regression()
	if points != nil {
		settings.ownPicture = points.Picture
		settings.ownFeatures = points.Dim()
		settings.ownClasses = len(points.Classes)
	}
	settings.ownInk = usualInk(points)
	return Script{settings: settings, points: points}
}

// Settings returns the settings at step 0.
func (s Script) Settings() Settings { return s.settings }

// Step returns the setting "step", at which a link opens.
func (s Script) Step() int { return s.settings.Int("step") }

// OwnPoints returns the user's own points before any edit, or nil for built-in data.
func (s Script) OwnPoints() *dataset.Set { return s.points }

// Edits returns the edits in order.
func (s Script) Edits() []Edit {
	edits := make([]Edit, len(s.edits))
	for i, e := range s.edits {
		edits[i] = *e
	}
	return edits
}

// Equal reports whether two scripts have the same settings and edits, and share their own points.
func (s Script) Equal(other Script) bool {
	return s.points == other.points && s.settings.Equal(other.settings) && s.SameEditsAs(other)
}

// Edit returns the script with e made at step. The user's points belong to no step, so later edits
// of points are brought forward to come just before e. Other later edits are dropped.
//
// For a drag, call it each frame on the script from before the drag: the whole drag is then one edit.
func (s Script) Edit(step int, e Edit) Script {
	later := s.edits[s.editsBy(step):]
	s.edits = slices.Clip(s.edits[:s.editsBy(step)])
	for _, l := range later {
		if l.ChangesPoints() {
			s.edits = append(s.edits, l.madeAt(step))
		}
	}
	if e, ok := e.following(later); ok {
		s.edits = append(s.edits, e.madeAt(step))
	}
	return s
}

// Carried returns e, which was meant for another script at step then, as it applies to s at step
// now. ok is false if it needs points that are not there.
func (s Script) Carried(e Edit, from Script, then, now int) (_ Edit, ok bool) {
	if !s.SamePointsAs(from) {
		return e, e.Setting() != ""
	}
	if !e.namesPoint() {
		return e, true
	}
	before, after := from.erasuresBy(then), s.erasuresBy(now)
	if len(after) < len(before) || !slices.EqualFunc(before, after[:len(before)], (*Edit).alike) {
		return e, false
	}
	return e.following(after[len(before):])
}

func (s Script) erasuresBy(step int) []*Edit {
	return s.editsWhere(func(e *Edit) bool { return e.Kind == Erases && e.Step <= step })
}

// EditSteps returns the steps at which edits are made, in order.
func (s Script) EditSteps() []int {
	var steps []int
	for i := 0; i < len(s.edits); i = s.editsBy(s.edits[i].Step) {
		steps = append(steps, s.edits[i].Step)
	}
	return steps
}

// editsBy returns the number of edits made at step or before.
func (s Script) editsBy(step int) int {
	n, _ := slices.BinarySearchFunc(s.edits, step+1, func(e *Edit, step int) int { return e.Step - step })
	return n
}

// At returns the script with the setting "step", so that its link opens paused there.
func (s Script) At(step int) Script {
	s.settings = s.settings.set("step", strconv.Itoa(step))
	return s
}

// Restarted returns the script for training afresh on the points with all of their edits, and with
// the rate and penalties in force at step. Of the other edits only those at step 0 remain.
func (s Script) Restarted(step int) Script {
	edits := s.edits
	s.edits = nil
	for _, e := range edits {
		switch {
		case e.Setting() != "" && len(e.Values) == 1 && e.Step <= step:
			edited, _ := s.settings.With(e.Setting(), formatNumber(e.Values[0])) // a run has checked it
			s.settings = edited.keeping(s.settings, followRate)
		case e.ChangesPoints() || e.Step == 0:
			s.edits = append(s.edits, e.madeAt(0))
		}
	}
	return s
}

// With returns the script with one setting changed, keeping what still makes sense. A view setting
// or a cap changes nothing else. A setting that makes other points drops all edits; any other keeps
// the edited points, from step 0, and drops hand-set weights. A new "seed" leaves edited points as they are.
// Choosing "data" drops own points.
func (s Script) With(name, value string) (Script, error) {
	return s.changed(name, func(settings Settings) (Settings, error) { return settings.With(name, value) })
}

// changed is With for any way of giving the setting its value.
func (s Script) changed(name string, set func(Settings) (Settings, error)) (Script, error) {
	settings, err := set(s.settings)
	if err != nil {
		return s, err
	}
	row, _ := Lookup(name)
	switch {
	case name == "data":
		return NewScript(settings.Without("points", "noise", "flip", "features", "classes", "positive", "weights"), nil), nil
	case row.Group == ViewGroup || row.Group == LengthGroup:
		s.settings = settings
		return s, nil
	}
	next := s.withPointEditsOnly()
	next.leftovers = nil
	next.settings, _ = set(next.settings.Without(s.outdatedBy(name, settings)...))
	if name == "seed" && s.HasEditedPoints() {
		next = next.withPointsOf(s)
	}
	if !next.SamePointsAs(s) || !next.keepsEdits(s) {
		next.edits = nil
	}
	return next, nil
}

// withPointsOf returns the script with the other's seed for its points, whatever its own seed is.
func (s Script) withPointsOf(other Script) Script {
	s.settings = s.settings.set("points-seed", other.settings.Get("points-seed"))
	return s
}

// Amended returns the script with one setting changed and every edit left where it is. That is for
// a change after which the same updates are made, as between the primal and the dual form.
func (s Script) Amended(name, value string) (_ Script, err error) {
	s.settings, err = s.settings.With(name, value)
	s.leftovers = nil
	return s, err
}

// WithStart returns the script with another seed for its starting weights and its order, and the
// same points.
func (s Script) WithStart(seed string) (Script, error) { return s.withPointsOf(s).With("seed", seed) }

// withPointEditsOnly returns the script restarted on its last points, with no other edit.
func (s Script) withPointEditsOnly() Script {
	s = s.Restarted(MaxStep)
	s.edits = slices.DeleteFunc(s.edits, func(e *Edit) bool { return !e.ChangesPoints() })
	return s
}

// outdatedBy returns the settings that no longer fit once name has changed.
func (s Script) outdatedBy(name string, changed Settings) []string {
	switch {
	case name == "model" && s.settings.Model().Network && !changed.Model().Network:
		return append([]string{"weights", "rate", "order"}, onceNetworkOnly...)
	case name == "model" && changed.Model().Network != s.settings.Model().Network:
		return []string{"weights", "rate", "order"}
	case name == "model" && !changed.Model().Perceptron:
		return []string{"weights", "order"}
	case name == "model" && changed.Model().Multiclass != s.settings.Model().Multiclass:
		return []string{"weights"}
	case name == "seed":
		return []string{"start-seed", "order-seed"}
	case name == "classes":
		return []string{"weights", "positive"}
	case slices.Contains([]string{"hidden", "inputs", "init", "features"}, name), name == "biases" && changed.Convention().NoBias:
		return []string{"weights"}
	}
	return nil
}

// WithPoints returns the script for the user's own points, with no edits.
func (s Script) WithPoints(points *dataset.Set) Script {
	return NewScript(s.withoutFirstSeed().settings.Without("classes", "positive", "weights", "axes", "test"), points)
}
