package exercise

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// trial is some inputs, and what a line must make of them.
type trial struct {
	steps []scope // as the answers leave it: before each line, up to this one
	want  numpy.Array
	edge  *edge // or nil
}

func (t trial) before() scope { return t.steps[len(t.steps)-1] }

// trialSizes are dealt to an exercise's sizes. They differ from each other, and from the 1 and 2
// that a shape may spell out, so that no wrong shape passes.
var trialSizes = []int{5, 3, 4, 6}

const (
	trialCount  = 8
	mostDraws   = 200 // in search of inputs that reach a line
	largestLine = 400 // numbers in a trial
)

// inputs returns the given values of a seed, with the sizes dealt in another order each time.
func (ex *Exercise) inputs(seed int) scope {
	sizes := map[string]int{}
	for i, name := range ex.sizes {
		sizes[name] = trialSizes[(i+seed)%len(trialSizes)]
	}
	s, r := sizesScope(sizes), rand.New(rand.NewPCG(uint64(seed), 0))
	for _, g := range ex.Given {
		s[g.Name] = g.draw(s, r)
	}
	return s
}

// trials returns a line's trials: the random ones, and then those of its edges.
func (ex *Exercise) trials(l *Line, pace sim.Pace) (all []trial, err error) {
	if known := l.trials.Load(); known != nil {
		return *known, nil
	}
	edges := []*edge{nil}
	for i := range l.edges {
		edges = append(edges, &l.edges[i])
	}
	for _, edge := range edges {
		for seed, found := 0, 0; found < trialCount; seed++ {
			if seed == mostDraws {
				return nil, l.place.Blame(problem.New("exercise.unreached", "name", l.If))
			}
			t, reached, err := ex.makeTrial(l, ex.inputs(seed), edge, pace)
			if err != nil {
				return nil, err
			}
			if reached {
				all = append(all, t)
				found++
			}
		}
	}
	l.trials.Store(&all)
	return all, nil
}

func (ex *Exercise) makeTrial(l *Line, s scope, edge *edge, pace sim.Pace) (t trial, reached bool, err error) {
	t.edge = edge
	for i := 0; edge != nil && i < len(edge.with); i++ {
		change := edge.with[i]
		v, err := s.value(change.value, pace)
		if err == nil && !slices.Equal(v.Shape, s[change.name].Shape) {
			err = problem.New("exercise.reshaped", "name", change.name, "from", numpy.ShapeText(s[change.name].Shape), "to", numpy.ShapeText(v.Shape))
		}
		if err != nil {
			return t, false, l.blame(err)
		}
		s[change.name] = v
	}
	for _, earlier := range ex.Lines[:ex.find(l.Name)] {
		t.steps = append(t.steps, maps.Clone(s))
		if err := s.run(earlier, earlier.Answer, pace); err != nil {
			return t, false, earlier.blame(err)
		}
	}
	t.steps = append(t.steps, s)
	if reached, err := s.reaches(l); !reached {
		return t, false, l.blame(err)
	}
	if l.by != "" && edge == nil { // at an edge the loss may well not be smooth
		t.want, err = ex.gradient(l, t, pace)
	} else {
		t.want, err = s.value(l.Answer, pace)
	}
	if err == nil && (!finite(t.want) || len(t.want.Data) == 0 || len(t.want.Data) > largestLine) {
		err = problem.New("exercise.unfit", "limit", largestLine)
	}
	return t, true, l.blame(err)
}

// gradient finds a gradient line's value by central differences, and not from its answer.
func (ex *Exercise) gradient(l *Line, t trial, pace sim.Pace) (numpy.Array, error) {
	const h = 1e-5
	from := 0
	if ex.given(l.by) == nil {
		from = ex.find(l.by) + 1
	}
	variable := t.steps[from][l.by]
	if variable.Kind != numpy.Float || len(variable.Data) > largestLine || len(t.before()[l.of].Data) != 1 {
		return numpy.Array{}, problem.New("exercise.gradient", "of", l.of, "by", l.by)
	}
	slopes := make([]float64, len(variable.Data))
	for k, x := range variable.Data {
		for _, nudge := range []float64{h, -h} {
			s := maps.Clone(t.steps[from])
			s[l.by] = with(variable, k, x+nudge)
			for _, later := range ex.Lines[from : ex.find(l.of)+1] {
				if err := s.run(later, later.Answer, pace); err != nil {
					return numpy.Array{}, err
				}
			}
			for _, loss := range s[l.of].Data {
				slopes[k] += loss / (2 * nudge)
			}
		}
	}
	return numpy.New(slopes, variable.Shape...), nil
}

// blame gives a fault of the file the line's place. A stop is no fault.
func (l *Line) blame(err error) error {
	if errors.Is(err, sim.ErrStopped) {
		return err
	}
	return l.place.Blame(err)
}

// spell writes a shape with the names of the scope's sizes, as "n × h". A lone number's is "".
func (ex *Exercise) spell(shape []int, s scope) string {
	names := make([]string, len(shape))
	for i, length := range shape {
		names[i] = strconv.Itoa(length)
		if at := slices.IndexFunc(ex.sizes, func(name string) bool { return s.size(name) == length }); at >= 0 {
			names[i] = ex.sizes[at]
		}
	}
	return SpellShape(names)
}

// SpellShape writes a matrix's shape as "n × h", and a vector's as NumPy does. A lone number's is "".
func SpellShape(names []string) string {
	if len(names) == 1 {
		return "(" + names[0] + ",)"
	}
	return strings.Join(names, "\u00a0×\u00a0")
}

// Shapes returns the shape of each line's value, by its name.
func (ex *Exercise) Shapes() map[string]string {
	shapes, s := map[string]string{}, ex.inputs(0)
	for _, l := range ex.Lines {
		v, _ := s.value(l.Answer, nil) // Verify has run them
		shapes[l.Name] = ex.spell(v.Shape, s)
		if l.At == "" {
			s[l.Name] = v
		}
	}
	return shapes
}
