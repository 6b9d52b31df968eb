package lesson

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"perceptronlab/internal/document"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// Setup is a change to a run, as a lesson file writes it.
type Setup struct {
	Settings map[string]string
	Line     []float64 // w and then b
	Move     []float64 // a point's number, from 1, and then where it goes

	points *dataset.Set
	place  document.Place
}

const mostFeatures = 8

func readSetup(n *document.Node) Setup {
	if n == nil {
		return Setup{}
	}
	s := Setup{
		Settings: map[string]string{}, place: n.Place, points: readPoints(n.Get("points")),
		Line: n.Get("line").Numbers(run.MaxUnits + 1), Move: n.Get("move").Numbers(mostFeatures + 1),
	}
	for _, field := range n.Get("settings").Fields() {
		s.Settings[field.Key] = readSetting(field, field.Key)
	}
	if move := n.Get("move"); s.Move != nil {
		move.Items(len(s.Move))[0].Ordinal(MaxPoints)
	}
	return s
}

var (
	viewSettings = []string{"show", "axes", "speed", "surface", "slice", "race"} // the rest are the learner's own business
	settingCaps  = map[string]int{"points": MaxPoints, "step": MaxUpdates}
)

// readSetting returns the node as a value of the named setting, in the form that links use.
func readSetting(n *document.Node, name string) string {
	settings, err := run.NewSettings(name, n.Word())
	if n.Check(err); err != nil {
		return ""
	}
	if row, _ := run.Lookup(name); row.Group == run.ViewGroup && !slices.Contains(viewSettings, name) {
		n.Fail("lesson.setting", "name", name)
	}
	if limit, capped := settingCaps[name]; capped && settings.Int(name) > limit {
		n.Fail("lesson.cap", "limit", locale.Count(limit))
	}
	return settings.Get(name)
}

func readPoints(n *document.Node) *dataset.Set {
	if n == nil {
		return nil
	}
	set := &dataset.Set{Labels: []string{"y"}, Classes: []string{"-1", "+1"}, Positive: 1}
	for i, item := range n.Items(MaxPoints) {
		row := item.Numbers(mostFeatures + 1)
		for j := 1; i == 0 && j < len(row); j++ {
			set.Features = append(set.Features, "x"+locale.Subscript(j))
		}
		dim := len(set.Features)
		if dim == 0 || len(row) != dim+1 || math.Abs(row[dim]) != 1 {
			item.Fail("lesson.point")
			return nil
		}
		set.X, set.Y = append(set.X, row[:dim]...), append(set.Y, (row[dim]+1)/2)
	}
	n.Check(set.Check(nil))
	return set
}

// Apply returns the script with the change made. Its line and its move are edits at the given step.
func (s Setup) Apply(script run.Script, step int) (_ run.Script, err error) {
	if s.points != nil {
		script = script.WithPoints(s.points)
	}
	// Changing one setting drops those that depended on it, so these go in order of dependence.
	rank := map[string]int{"data": -3, "model": -2, "hidden": -1, "weights": 1}
	for _, name := range slices.SortedFunc(maps.Keys(s.Settings), func(a, b string) int {
		return cmp.Or(rank[a]-rank[b], cmp.Compare(a, b))
	}) {
		if script, err = script.With(name, s.Settings[name]); err != nil {
			return script, err
		}
	}
	if s.Move != nil {
		script = script.Edit(step, run.MovePoint(int(s.Move[0])-1, s.Move[1:]))
	}
	if s.Line != nil {
		script = WithLine(script, step, s.Line)
	}
	return script, nil
}

// retrains reports whether the change alters how the run goes from its start.
func (s Setup) retrains() bool {
	for name := range s.Settings {
		if name != "step" && !slices.Contains(viewSettings, name) {
			return true
		}
	}
	return s.points != nil
}

// Line returns w and then b: of a linear model, or of a network's first output unit.
func Line(s *run.State) ([]float64, error) {
	if plane, ok := s.Plane(); ok {
		return append(slices.Clone(plane.W), plane.B), nil
	}
	weights, ok := s.Weights()
	if !ok {
		return nil, problem.New("lesson.need.line")
	}
	if isCircuit(s.Settings()) && s.Network().Inputs() == 2 {
		gate := sim.CircuitOf(weights).Output
		return append(gate.W, gate.B), nil
	}
	var line []float64
	last := len(weights.W) - 1
	for _, from := range weights.W[last] {
		line = append(line, from[0])
	}
	return append(line, weights.B[last][0]), nil
}

// WithLine returns the script with what Line returns set by hand at a step.
func WithLine(script run.Script, step int, line []float64) run.Script {
	w, b := line[:len(line)-1], line[len(line)-1]
	if !script.Settings().Model().Network {
		return script.Edit(step, run.SetLine(w, b))
	}
	if isCircuit(script.Settings()) && len(w) == 2 {
		gate := sim.Plane{W: w, B: b}
		weights := sim.Circuit{Hidden: [2]sim.Plane{gate, gate}, Output: gate}.Weights()
		w, b = []float64{weights.W[1][0][0], weights.W[1][1][0]}, weights.B[1][0]
	}
	last := len(script.Settings().Ints("hidden"))
	for from, weight := range w {
		script = script.Edit(step, run.SetWeight(last, from, 0, weight))
	}
	return script.Edit(step, run.SetBias(last, 0, b))
}

// isCircuit reports whether a network stands for three gates, whose hidden units are read as 0 or 1.
func isCircuit(s run.Settings) bool {
	return s.Model().Network && s.Get("activation") == "sign" && s.Get("hidden") == "2"
}
