package run

import (
	"math"

	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// checkEdits reports the first edit from edits[from] on that does not fit the origin's points or model.
func checkEdits(edits []*Edit, from int, origin *State) error {
	if len(edits) > MaxEdits {
		return errTooManyEdits
	}
	count := origin.data.points.Len()
	for i, e := range edits {
		if i >= from {
			if err := origin.checkEdit(e, count); err != nil {
				return problem.New("run.bad-edit", "number", i+1, "cause", err)
			}
		}
		switch e.Kind {
		case Adds:
			count++
		case Erases:
			count--
		}
	}
	return nil
}

// checkEdit checks an edit that is made when there are count points.
func (s *State) checkEdit(e *Edit, count int) error {
	fits := false
	switch e.Kind {
	case Adds, Moves, Relabels, Erases, Forces:
		if e.Kind == Adds && count >= dataset.MaxRows {
			return problem.New("data.too-many-rows", "limit", dataset.MaxRows)
		}
		fits = pointEditFits(e, s.data.points, count)
	case SetsRate, SetsL1, SetsL2:
		if len(e.Values) == 1 {
			_, err := s.settings.With(e.Setting(), formatNumber(e.Values[0]))
			return err
		}
	default:
		fits = s.learner.accepts(e)
	}
	switch {
	case !allInRange(e.Values):
		return problem.New("run.value-range", "limit", dataset.MaxValue)
	case !fits || e.Step < 0:
		return problem.New("run.edit-misfit")
	}
	return nil
}

// pointEditFits reports whether an edit that adds or names a point suits so many points of that kind.
func pointEditFits(e *Edit, points *dataset.Set, count int) bool {
	onPoint := e.At[0] >= 0 && e.At[0] < count
	switch e.Kind {
	case Adds:
		return len(e.Values) > points.Dim() && isTarget(points, e.Values[points.Dim():])
	case Moves:
		return onPoint && len(e.Values) == points.Dim()
	case Relabels:
		return onPoint && isTarget(points, e.Values)
	default:
		return onPoint && len(e.Values) == 0
	}
}

func isTarget(points *dataset.Set, y []float64) bool {
	return len(y) == len(points.Labels) &&
		(points.Regression() || y[0] == math.Trunc(y[0]) && y[0] >= 0 && y[0] < float64(len(points.Classes)))
}
