package run

import (
	"slices"

	"perceptronlab/sim"
)

// Confusion is what a classifier says of the held-out points, or of the training points if none is held out.
type Confusion struct {
	// Classes are indices into the points' Classes, in their order. A two-class model that takes one
	// of several against the rest has Rest, and then that one.
	Classes []int

	Counts   [][]int   // [true][predicted], by place in Classes
	Mistakes []Mistake // in the order of the points

	Held          bool // training never saw these points
	Points, Total int  // how many were tried, of how many
}

// Rest stands for all the classes but the positive one.
const Rest = -1

// Cell is a place in Confusion.Counts.
type Cell struct{ True, Predicted int }

// Mistake is a point that is predicted wrongly.
type Mistake struct {
	Point int
	Cell
}

// Confusion tries every point. It is empty for a regression.
func (s *State) Confusion(pace sim.Pace) (Confusion, error) { return s.confusion(unknown, pace) }

// QuickConfusion is Confusion in a few milliseconds. Of many points it tries some, the same at every step.
func (s *State) QuickConfusion() Confusion {
	const usefulRows = 200 // which are worth three times the work
	rows := 4 * quickWork / s.predictionWork()
	if s.data.points.IsPictures() { // their figures leave little of a frame
		rows = min(rows, usefulRows)
	}
	c, _ := s.confusion(max(rows, min(usefulRows, 3*rows)), nil) // only a Pace can stop it
	return c
}

func (s *State) predictionWork() int {
	if model := s.settings.Model(); !model.Linear && !model.EachClass() {
		return sumWork(s.kernelSum())
	}
	return s.learner.pointWork()
}

func (s *State) confusion(most int, pace sim.Pace) (Confusion, error) {
	if s.data.points.Regression() {
		return Confusion{}, nil
	}
	d, c := s.data.train, Confusion{Classes: s.toldClasses(), Held: s.data.test.Len() > 0}
	if c.Held {
		d = s.data.test
	}
	if 9*min(most, d.Len()) > 4*d.Len() { // so large a sample would save little, and might take a point twice
		most = d.Len()
	}
	predicted, err := s.learner.predict(sample(d, most), pace)
	if err != nil {
		return Confusion{}, err
	}
	c.Points, c.Total = len(predicted), d.Len()
	for range c.Classes {
		c.Counts = append(c.Counts, make([]int, len(c.Classes)))
	}
	points := s.data.side(c.Held)
	for i, class := range predicted {
		if s.data.twoSided() {
			class = s.classOf(class == 1)
		}
		point := points[sampledRow(i, c.Points, c.Total)]
		m := Mistake{point, Cell{c.place(s.data.points.Class(point)), c.place(class)}}
		c.Counts[m.True][m.Predicted]++
		if m.True != m.Predicted {
			c.Mistakes = append(c.Mistakes, m)
		}
	}
	slices.SortFunc(c.Mistakes, func(a, b Mistake) int { return a.Point - b.Point })
	return c, nil
}

// toldClasses returns the classes that the model tells apart.
func (s *State) toldClasses() []int {
	points := s.data.points
	if s.data.twoSided() && len(points.Classes) != 2 {
		return []int{Rest, points.Positive}
	}
	classes := make([]int, len(points.Classes))
	for class := range classes {
		classes[class] = class
	}
	return classes
}

// place returns where in Classes a class is counted. One that is not there is part of Rest, which comes first.
func (c Confusion) place(class int) int { return max(0, slices.Index(c.Classes, class)) }

// twoSided reports whether the model has one score, for the positive class against any others.
func (data *runData) twoSided() bool { return data.outputs() == 1 && !data.multiclass }

// Right returns how many of the points that were tried are predicted rightly.
func (c Confusion) Right() int { return c.Points - len(c.Mistakes) }

// Accuracy returns Right as a share, or 0 if there are no points.
func (c Confusion) Accuracy() float64 { return float64(c.Right()) / float64(max(1, c.Points)) }

// Sampled reports whether only some of the points were tried.
func (c Confusion) Sampled() bool { return c.Points < c.Total }

// predictionsOf is learner.predict for a two-class model. Scoring a point takes so much work.
func predictionsOf(model sim.Classifier, d sim.Data, tie sim.Tie, work int, pace sim.Pace) ([]int, error) {
	predicted, score := make([]int, d.Len()), scorer(model, d)
	err := pace.EachRow(d.Len(), work/10, func(i int) { predicted[i] = int(max(0, tie.Predict(score(i)))) })
	return predicted, err
}
