package testmodel_test

import (
	"io"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/runfile"
	"perceptronlab/internal/testmodel"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// must is for work that fails only on a mistake in the test itself.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func finish(script run.Script) *run.Run {
	r := must(run.New(script, nil))
	return must(r, r.Finish(nil))
}

func parse(link string) run.Script { return must(run.Parse(link, nil)) }

// byHand trains the margin perceptron on two features with η = 1, and returns (w₁, w₂, b) after each update.
func byHand(d sim.Data) (path [][3]float64) {
	var w1, w2, b float64
	for before := -1; before < len(path); {
		before = len(path)
		for i, y := range d.Y {
			if x := d.Row(i); y*(w1*x[0]+w2*x[1]+b) <= testmodel.Margin {
				w1 += y * x[0]
				w2 += y * x[1]
				b += y
				path = append(path, [3]float64{w1, w2, b})
			}
		}
	}
	return path
}

func TestMarginTrainsThroughARunAsAlone(t *testing.T) {
	testmodel.AddMargin(t)
	r := finish(parse("data=textbook&model=margin"))
	var path [][3]float64
	err := r.Trace(1, r.Step(), false, nil, func(row run.TraceRow) { path = append(path, [3]float64{row.W[0], row.W[1], *row.B}) })
	if want := byHand(r.Train()); err != nil || len(want) != 14 || !slices.Equal(path, want) {
		t.Errorf("the run takes %v, not %v: %v", path, want, err)
	}
	if result := must(r.Result(nil)); result.Novikoff != nil {
		t.Error("it is given the plain perceptron's bound")
	}
	for _, data := range []string{"textbook", "blobs", "and"} {
		for order, name := range sim.OrderNames() {
			r := finish(parse("model=margin&rate=0.3&data=" + data + "&order=" + name))
			alone := sim.NewOnlineTrainer(testmodel.NewMarginPerceptron(r.Train(), 0.3), sim.Order(order), 1)
			outcome := must(alone.Run(sim.NoLimit, nil))
			plane, _ := r.Plane()
			if outcome != sim.Converged || r.Verdict() != run.Converged || r.Counts() != alone.Counts() ||
				!reflect.DeepEqual(plane, alone.Learner().Model()) {
				t.Errorf("%s, %s: %s after %v at %v; alone %v at %v",
					data, name, r.Verdict(), r.Counts(), plane, alone.Counts(), alone.Learner().Model())
			}
		}
	}
}

func TestMarginStopsOnOverlappingData(t *testing.T) {
	testmodel.AddMargin(t)
	r := finish(parse("data=overlap&points=60&model=margin"))
	if r.Verdict() != run.NotSeparable || r.Step() != 300 {
		t.Errorf("%s at step %d", r.Verdict(), r.Step())
	}
}

func TestMarginsMistakesAndRegionsAreItsLines(t *testing.T) {
	testmodel.AddMargin(t)
	inMargin := 0
	err := finish(parse("data=textbook&model=margin")).Walk(0, 14, nil, func(s *run.State) {
		plane, _ := s.Plane()
		score := func(x1, x2 float64) float64 { return plane.W[0]*x1 + plane.W[1]*x2 + plane.B }
		count := 0
		for point, ringed := range must(s.Mistakes(nil)) {
			x := s.Points().Row(point)
			margin := s.Sign(point) * score(x[0], x[1])
			if ringed != (margin <= 0) {
				t.Errorf("step %d: point %d has the margin %v, and is ringed: %v", s.Step(), point, margin, ringed)
			}
			if margin <= 0 {
				count++
			} else if margin <= testmodel.Margin {
				inMargin++
			}
		}
		if got := s.Metrics().Train.Mistakes; got != count {
			t.Errorf("step %d: %d mistakes, not %d", s.Step(), got, count)
		}
		grid := sim.Grid{Axes: [2]int{0, 1}, Last: sim.Point{X: 4, Y: 4}, Cols: 5, Rows: 5}
		for i, got := range must(new(run.Surveyor).Scores(s, grid, nil))[0] {
			if want := score(float64(i%5), float64(i/5)); math.Abs(float64(got)-want) > 1e-5 {
				t.Errorf("step %d: the region at cell %d is %v, not %v", s.Step(), i, got, want)
			}
		}
	})
	if err != nil || inMargin == 0 {
		t.Errorf("%d points were right but inside the margin: %v", inMargin, err)
	}
}

func TestMarginBorrowsNoProgramOrCard(t *testing.T) {
	testmodel.AddMargin(t)
	r := finish(parse("data=textbook&model=margin"))
	for _, lang := range []locale.Lang{"en", "zh"} {
		for _, kind := range runfile.Programs() {
			text, err := kind.Bytes(r, string(lang), nil)
			if len(text) > 0 || !problem.Is(err, "runfile.no-program") || !strings.Contains(lang.Problem(err), "margin") {
				t.Errorf("%s: %d bytes, %v", kind.Name, len(text), err)
			}
		}
		phases := plot.LinearPhases(lang, r.State)
		if len(phases) != 1 || !strings.Contains(phases[0].Lines[0], "margin") {
			t.Error(phases)
		}
	}
	for _, kind := range runfile.Tables() {
		if err := kind.Write(io.Discard, r, "en", nil); err != nil {
			t.Errorf("%s: %v", kind.Name, err)
		}
	}
}

func TestAModelLeavesWithItsTest(t *testing.T) {
	t.Run("added", func(t *testing.T) {
		testmodel.AddMargin(t)
		if !slices.Contains(run.Choices("model"), "margin") {
			t.Error(run.Choices("model"))
		}
	})
	if _, err := run.Parse("model=margin", nil); err == nil {
		t.Error("the model is still there")
	}
}

func TestWhatARowLacksIsRefused(t *testing.T) {
	for _, c := range []struct {
		from  string
		spoil func(m *run.Model)
		key   string
	}{
		{run.Perceptron, func(m *run.Model) { m.New = nil }, "run.model-lacks"},
		{run.Perceptron, func(m *run.Model) { m.Patience = run.Patience{} }, "run.model-lacks"},
		{run.Logistic, func(m *run.Model) { m.Loss = 0 }, "run.model-lacks"},
		{run.Logistic, func(m *run.Model) { m.FittedLoss = 0 }, "run.model-lacks"},
		{run.Perceptron, func(m *run.Model) { m.Linear = false }, "run.model-misfit"},
		{run.Logistic, func(m *run.Model) { m.DualForm = true }, "run.model-misfit"},
		{run.Logistic, func(m *run.Model) { m.Perceptron = true }, "run.model-misfit"},
		{run.Perceptron, func(m *run.Model) { m.Program.Template = "unwritten" }, "runfile.no-program"},
		{run.Perceptron, func(m *run.Model) { m.Program.Variant = "unwritten" }, "runfile.no-program"},
		{run.Perceptron, func(m *run.Model) { m.Program.Variant = "" }, "runfile.no-program"},
	} {
		row := *parse("model=" + c.from).Settings().Model()
		row.Name = "spoilt"
		c.spoil(&row)
		remove := run.Register(&row)
		r, err := run.New(parse("data=textbook&model=spoilt"), nil)
		if err == nil {
			_, err = runfile.Python.Bytes(r, "en", nil)
		}
		remove()
		if !problem.Is(err, c.key) {
			t.Errorf("%+v: %v, not %s", row, err, c.key)
		}
	}
}
