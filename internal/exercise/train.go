package exercise

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Training is what came of training on some lines.
type Training struct {
	Frames []Frame // from early on to the end, or to the last before Fault
	Fault  error   // why it could not go on

	end scope
}

// Frame is the model after so many steps.
type Frame struct {
	Step   int
	Wrong  []bool      // for each point
	Detail int         // the samples along each side of the grid
	Scores [][]float32 // over the grid: one map, or one for each class
}

const (
	frameCount = 24
	draftShare = 3 // all frames but the last have this many times fewer samples a side
)

// Steps returns how long the model trains.
func (ex *Exercise) Steps() int { return ex.plan.steps }

// program returns each line's right-hand side: the candidate's or, where there is none, the answer.
func (ex *Exercise) program(typed Typed) (map[*Line]*numpy.Expr, error) {
	code := map[*Line]*numpy.Expr{}
	for _, l := range ex.Lines {
		code[l] = l.Answer
		if l.Blank && typed.Has(l) {
			e, err := typed.read(l)
			if err != nil {
				return nil, l.failed(err)
			}
			code[l] = e
		}
	}
	return code, nil
}

func (l *Line) failed(err error) error {
	if err == nil || errors.Is(err, sim.ErrStopped) {
		return err
	}
	return problem.New("exercise.in-line", "name", l.Target(), "cause", err)
}

// start returns the values before the first step.
func (ex *Exercise) start() scope {
	s, r := sizesScope(ex.plan.sizes), rand.New(rand.NewPCG(1, 0))
	for _, g := range ex.Given {
		s[g.Name] = ex.initial(&g, s, r)
	}
	return s
}

// learned returns the given values that the lines change.
func (ex *Exercise) learned() (names []string) {
	for _, g := range ex.Given {
		if ex.find(g.Name) >= 0 {
			names = append(names, g.Name)
		}
	}
	return names
}

// lehmer is Park and Miller's generator, which a saved program can repeat in three lines.
type lehmer int64

const lehmerFactor, lehmerModulus, lehmerSeed = 48271, 1<<31 - 1, 20_250_101

func (state *lehmer) next(int, int) float64 {
	*state = *state * lehmerFactor % lehmerModulus
	return float64(*state) / lehmerModulus
}

// trainer runs a program on the exercise's points.
type trainer struct {
	*Exercise
	code   map[*Line]*numpy.Expr
	values scope
	random lehmer
	pace   sim.Pace
}

// Train runs the lines, right or wrong, and looks now and then at what the model predicts over a
// square grid. The only error is a stop.
func (ex *Exercise) Train(typed Typed, grid sim.Grid, pace sim.Pace) (*Training, error) {
	result := &Training{}
	code, err := ex.program(typed)
	if err == nil {
		t := &trainer{ex, code, ex.start(), lehmerSeed, pace}
		result.Frames, err = t.train(grid)
		result.end = t.values
	}
	if errors.Is(err, sim.ErrStopped) {
		return nil, err
	}
	result.Fault = err
	return result, nil
}

func (t *trainer) train(grid sim.Grid) (frames []Frame, err error) {
	draft := grid
	draft.Cols, draft.Rows = grid.Cols/draftShare, grid.Rows/draftShare
	for number, look := 1, 1; number <= t.plan.steps; number++ {
		if err := t.step(number); err != nil {
			return frames, err
		}
		if number == t.plan.steps {
			draft = grid
		} else if number*frameCount*frameCount < t.plan.steps*look*look { // most changes come early
			continue
		}
		frame, err := t.look(number, draft)
		if err != nil {
			return frames, err
		}
		frames = append(frames, frame)
		look++
	}
	return frames, nil
}

func (t *trainer) step(number int) error {
	s, before := t.values, maps.Clone(t.values)
	for _, g := range t.Given {
		switch g.kind {
		case index:
			s[g.Name] = numpy.Integer((number - 1) % s.size(rows))
		case step:
			s[g.Name] = numpy.Integer(number)
		case uniform:
			s[g.Name] = g.fill(s, t.random.next)
		}
	}
	for _, l := range t.Lines {
		if l.once && number > 1 {
			continue
		}
		if err := s.run(l, t.code[l], t.pace); err != nil {
			return l.failed(err)
		}
	}
	for _, name := range t.learned() {
		if was, is := before[name].Shape, s[name].Shape; !slices.Equal(is, was) {
			return problem.New("exercise.reshaped", "name", name, "from", numpy.ShapeText(was), "to", numpy.ShapeText(is))
		}
		if !finite(s[name]) {
			return problem.New("exercise.blew-up", "step", number, "name", name)
		}
	}
	return nil
}

// look marks the points, and samples the grid a few rows at a time.
func (t *trainer) look(number int, grid sim.Grid) (Frame, error) {
	frame := Frame{Step: number, Detail: grid.Cols, Scores: make([][]float32, t.outputs())}
	scores, err := t.predict(maps.Clone(t.values), number)
	if err != nil {
		return frame, err
	}
	for point, own := range slices.Collect(slices.Chunk(scores, t.outputs())) {
		frame.Wrong = append(frame.Wrong, t.misses(point, own))
	}
	const atOnce, most = 8, 1e6 // rows; and the score past which float32 might overflow in drawing
	random := t.random
	for top := 0; top < grid.Rows; top += atOnce {
		scores, err := t.predict(t.onGrid(grid, top, min(atOnce, grid.Rows-top), &random), number)
		if err != nil {
			return frame, err
		}
		for k, score := range scores {
			class := k % t.outputs()
			frame.Scores[class] = append(frame.Scores[class], float32(max(-most, min(most, score))))
		}
	}
	return frame, nil
}

// outputs returns how many scores a point gets.
func (ex *Exercise) outputs() int {
	if classes := len(ex.Points.Classes); classes > 2 {
		return classes
	}
	return 1
}

func (ex *Exercise) misses(point int, scores []float64) bool {
	if len(scores) == 1 {
		return ex.sign(point)*scores[0] <= 0
	}
	return slices.Index(scores, slices.Max(scores)) != ex.Points.Class(point)
}

// onGrid returns the values with some rows of the grid in place of the points.
func (t *trainer) onGrid(grid sim.Grid, top, count int, random *lehmer) scope {
	s := maps.Clone(t.values)
	s[rows] = numpy.Integer(count * grid.Cols)
	for _, g := range t.Given {
		switch {
		case g.kind == uniform:
			s[g.Name] = g.fill(s, random.next)
		case g.kind.isLabels(): // a line may ask for their shape
			s[g.Name] = g.fill(s, func(int, int) float64 { return 0 })
		case g.kind.isPoints():
			s[g.Name] = g.fill(s, func(k, column int) float64 {
				at := grid.At(k%grid.Cols, top+k/grid.Cols)
				return feature([]float64{at.X, at.Y}, column)
			})
		}
	}
	return s
}

// predict returns the scores of the scope's points, a point at a time.
func (t *trainer) predict(s scope, number int) ([]float64, error) {
	for _, l := range t.Lines {
		if !slices.Contains(t.plan.replay, l.Name) {
			continue
		}
		if err := s.run(l, t.code[l], t.pace); err != nil {
			return nil, l.failed(err)
		}
	}
	scores, err := s.value(t.plan.predict, t.pace)
	switch {
	case errors.Is(err, sim.ErrStopped):
		return nil, err
	case err != nil:
		return nil, problem.New("exercise.in-prediction", "line", t.plan.predict.String(), "cause", err)
	case len(scores.Data) != s.size(rows)*t.outputs() || scores.Shape[0] != s.size(rows):
		return nil, problem.New("exercise.scores", "line", t.plan.predict.String(), "shape", numpy.ShapeText(scores.Shape))
	case !finite(scores):
		return nil, problem.New("exercise.blew-up", "step", number, "name", t.plan.predict.String())
	}
	return scores.Data, nil
}
