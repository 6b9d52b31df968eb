package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// ScaledAsEdited returns the script with its standardisation, if it has one, fitted to the points as
// they are after the edits at step 0. Otherwise it is fitted to the points before any edit.
func (s Script) ScaledAsEdited() Script {
	if s.Applies("scale-from") && !s.settings.Given("scale-from") {
		s.settings = s.settings.set("scale-from", "edited")
	}
	return s
}

func (s Script) scalesAsEdited() bool {
	return s.settings.Get("scale") != None && s.settings.Get("scale-from") == "edited"
}

// firstPointEdits returns the edits of points that are made at step 0.
func (s Script) firstPointEdits() []*Edit {
	return slices.DeleteFunc(slices.Clone(s.edits[:s.editsBy(0)]), func(e *Edit) bool { return !e.ChangesPoints() })
}

// sameScales reports whether two scripts that train alike also fit their scales to the same points.
func (s Script) sameScales(other Script) bool {
	return !s.scalesAsEdited() || slices.EqualFunc(s.firstPointEdits(), other.firstPointEdits(), (*Edit).equal)
}

// fitScales fits the standardisation to the training points as they are after some edits.
func (data *runData) fitScales(settings Settings, edits []*Edit, pace sim.Pace) error {
	edited := runData{points: data.points, held: data.held, network: data.network, multiclass: data.multiclass}
	for i, e := range edits {
		if !pace.Continue(float64(i) / float64(len(edits))) {
			return sim.ErrStopped
		}
		if !pointEditFits(e, edited.points, edited.points.Len()) || !allInRange(e.Values) {
			break // checkEdits says what is wrong with it
		}
		edited.points, edited.held = withEdit(edited.points, edited.held, e)
	}
	raw, err := edited.gather(false, sim.InputMap{}, pace)
	if err != nil {
		return err
	}
	data.inputs, err = sim.Standardise(raw, pace)
	if err == nil && data.points.Regression() && settings.Get("output") != "sigmoid" {
		data.targets, err = sim.Standardise(sim.Data{Dim: raw.Outputs, X: raw.Y}, pace)
	}
	return err
}

// withEdit returns the points and their split after an edit. An added point is a training point,
// and every other keeps its side.
func withEdit(points *dataset.Set, held []bool, e *Edit) (*dataset.Set, []bool) {
	switch point := e.At[0]; e.Kind {
	case Adds:
		return points.Add(e.Values[:points.Dim()], e.Values[points.Dim():]), append(slices.Clip(held), false)
	case Moves:
		return points.Move(point, e.Values), held
	case Relabels:
		return points.Relabel(point, e.Values), held
	default:
		return points.Erase(point), slices.Concat(held[:point], held[point+1:])
	}
}
