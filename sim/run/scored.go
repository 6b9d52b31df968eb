package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// scored is one point on its way through a model. Its slices are good only for the visit.
type scored struct {
	inputs []float64 // as the learner sees them
	read   []float64 // by the planes at the model's end: a last hidden layer's outputs, or else the inputs

	// scores has one number for two classes, which is above 0 for the positive one, and otherwise
	// one for each class or target.
	scores []float64
}

// eachScored visits every row of d, which is in the file's units. The only error is sim.ErrStopped.
func (s *State) eachScored(d sim.Data, pace sim.Pace, visit func(row int, p scored)) error {
	work, meter := s.predictionWork(), vec.Meter{Report: pace}
	size := max(1, min(64, 200_000/work))
	batch, room, score := sim.Data{Dim: s.data.inputs.Width(d.Dim)}, make([]float64, d.Dim), s.batchScorer()
	for first := 0; first < d.Len(); first += size {
		batch.X = batch.X[:0]
		for row := first; row < min(first+size, d.Len()); row++ {
			batch.X = s.data.inputs.Append(batch.X, d.ReadRow(row, room))
		}
		score(batch, func(row int, read, scores []float64) { visit(first+row, scored{batch.Row(row), read, scores}) })
		if !meter.Spend(size*(work+2*d.Dim), float64(first)/float64(d.Len())) {
			return sim.ErrStopped
		}
	}
	return nil
}

// batchScorer returns what scores a few rows of inputs, by the same sums that find the mistakes.
func (s *State) batchScorer() func(inputs sim.Data, visit func(row int, read, scores []float64)) {
	if net := s.Network(); net != nil {
		return func(inputs sim.Data, visit func(int, []float64, []float64)) {
			_ = net.EachOutput(inputs, nil, visit) // only a Pace can stop it
		}
	}
	planes := s.lastPlanes()
	scores := make([]float64, max(1, len(planes)))
	if len(planes) > 1 {
		var x []sim.Feature
		return func(inputs sim.Data, visit func(int, []float64, []float64)) {
			for row := range inputs.Len() {
				x = inputs.Nonzeros(row, x)
				planes.PredictNonzeros(x, scores)
				visit(row, inputs.Row(row), scores)
			}
		}
	}
	var model sim.Classifier
	if planes == nil {
		model = s.classifier()
	} else {
		model = planes[0]
	}
	return func(inputs sim.Data, visit func(int, []float64, []float64)) {
		for row := range inputs.Len() {
			scores[0] = model.Score(inputs.Row(row))
			visit(row, inputs.Row(row), scores)
		}
	}
}

// lastPlanes returns the planes that give a model's scores from what it reads last. A kernel has none.
func (s *State) lastPlanes() sim.Planes {
	switch {
	case s.Network() != nil:
		return s.Network().OutputPlanes()
	case s.settings.Model().Linear:
		return sim.Planes{s.classifier().(sim.Plane)}
	case s.Multiclass() == nil:
		return nil
	}
	planes := s.Multiclass().Planes()
	if len(planes) != 2 {
		return planes
	}
	positive, other := planes[s.data.points.Positive], planes[1-s.data.points.Positive]
	vec.AddScaled(positive.W, -1, other.W)
	positive.B -= other.B
	return sim.Planes{positive}
}

// hasHiddenLayer reports whether the model is a network with one or more.
func (s *State) hasHiddenLayer() bool { return s.Network() != nil && s.Network().Layers() > 1 }

// Affordable returns how many points the model can score for so many multiplications.
func (s *State) Affordable(work int) int { return work / (s.predictionWork() + s.data.points.Dim()) }

// SomePoints returns up to so many of the points, in order: from all over the set, and the same each time.
func (s *State) SomePoints(most int) []int {
	points := make([]int, min(most, s.data.points.Len()))
	for i := range points {
		points[i] = sampledRow(i, len(points), s.data.points.Len())
	}
	slices.Sort(points)
	return slices.Compact(points)
}

// leadAmong returns how far one of the scores is above the best of the others.
func leadAmong(scores []float64, k int) float64 {
	rival := slices.Min(scores)
	for j, score := range scores {
		if j != k && score > rival {
			rival = score
		}
	}
	return scores[k] - rival
}
