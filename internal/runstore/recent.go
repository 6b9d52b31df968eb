package runstore

import (
	"math"
	"slices"

	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// How many recent runs are kept: at most, and however large they are.
const (
	mostRecent   = 8
	fewestRecent = 3
)

// Recent is a run that held some of the user's work, with enough to list it without opening it.
type Recent struct {
	Kept
	At      int64    `json:"at"`                // when it was last in use, in Unix seconds
	Data    string   `json:"data,omitempty"`    // the built-in set that it started from, if any
	Columns []string `json:"columns,omitempty"` // or else its table's label and first features
	Points  int      `json:"points"`
	Edits   int      `json:"edits"`
	Model   string   `json:"model"`
	Layers  []int    `json:"layers,omitempty"` // of a network
	Sketch  Sketch   `json:"sketch"`
}

// Recent returns the recent runs of every tab, newest first.
func (s *Store) Recent() []Recent {
	runs := slices.Clone(s.index.Value.Recent)
	slices.Reverse(runs)
	return runs
}

// Remember lists a run, which is script in that state. It takes the place of the one whose Kept.Run is outdated.
func (s *Store) Remember(kept Kept, script run.Script, state *run.State, outdated string) {
	points, settings := state.Points(), script.Settings()
	r := Recent{
		Kept: kept, At: s.now().Unix(), Points: points.Len(), Edits: len(script.Edits()),
		Model: settings.Model().Name, Sketch: sketch(points),
	}
	switch {
	case script.OwnPoints() != nil:
		r.Columns = slices.Concat(points.Labels[:1], points.Features[:min(3, points.Dim())])
	case settings.Get("points") != "0":
		r.Data = settings.Get("data")
	}
	if network := state.Network(); network != nil {
		r.Layers = slices.Clone(network.Sizes())
	}
	s.change(func(x *index) {
		x.Recent = withLatest(x.Recent, r, mostRecent, func(other Recent) bool { return other.Run == r.Run || other.Run == outdated })
	})
}

// Sketch is a sample of a run's points, for a thumbnail.
type Sketch struct {
	Classes  int        `json:"classes"` // 0 for regression
	Positive int        `json:"positive"`
	Points   [][3]uint8 `json:"points"` // the first two features, each from 0 to 99, and the class or likewise the target
}

func sketch(points *dataset.Set) Sketch {
	const most = 100
	if points.IsPictures() && points.Len() > 0 {
		points = inkOfLast(points)
	}
	var columns [3][]float64
	n := min(most, points.Len())
	for i := range n {
		// Rows often take turns by class, which an even stride could keep step with.
		row := min(points.Len()-1, i*points.Len()/n+i%max(1, points.Len()/n))
		x := append(slices.Clip(points.Row(row)), 0)
		for c, value := range []float64{x[0], x[1], points.Target(row)[0]} {
			columns[c] = append(columns[c], value)
		}
	}
	k := Sketch{Classes: len(points.Classes), Positive: points.Positive, Points: make([][3]uint8, n)}
	for c, values := range columns {
		if c < 2 || points.Regression() {
			spread(values)
		}
		for i, value := range values {
			k.Points[i][c] = uint8(value)
		}
	}
	return k
}

// inkOfLast returns the dark pixels of the last picture, which is the user's own drawing if there is one, as points.
func inkOfLast(pictures *dataset.Set) *dataset.Set {
	dots, width := Sketch{Classes: 1}.Set(), pictures.Picture.Width
	for i, ink := range pictures.Row(pictures.Len() - 1) {
		if ink > 0.5 {
			dots.X = append(dots.X, float64(i%width), float64(-i/width))
			dots.Y = append(dots.Y, 0)
		}
	}
	return dots
}

// spread moves values onto the whole numbers from 0 to 99.
func spread(values []float64) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, value := range values {
		low, high = min(low, value), max(high, value)
	}
	for i, value := range values {
		values[i] = 50
		if high > low {
			values[i] = math.Round(99 * (value - low) / (high - low))
		}
	}
}

func (k Sketch) sound() bool {
	return k.Classes == 0 || k.Classes <= dataset.MaxClasses && k.Positive >= 0 && k.Positive < k.Classes &&
		!slices.ContainsFunc(k.Points, func(p [3]uint8) bool { return int(p[2]) >= k.Classes })
}

// Set returns the sample as points with no names.
func (k Sketch) Set() *dataset.Set {
	set := &dataset.Set{Features: make([]string, 2), Labels: make([]string, 1), Positive: k.Positive}
	if k.Classes > 0 {
		set.Classes = make([]string, k.Classes)
	}
	for _, p := range k.Points {
		set.X = append(set.X, float64(p[0]), float64(p[1]))
		set.Y = append(set.Y, float64(p[2]))
	}
	return set
}
