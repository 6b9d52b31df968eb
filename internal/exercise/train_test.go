package exercise

import (
	"errors"
	"maps"
	"strings"
	"testing"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

var smallGrid = sim.Grid{First: sim.Point{X: -5, Y: 5}, Last: sim.Point{X: 5, Y: -5}, Cols: 9, Rows: 9}

func shortened(ex *Exercise, steps int) *Exercise {
	short := *ex
	short.plan.steps = min(steps, ex.plan.steps)
	return &short
}

func train(t *testing.T, ex *Exercise, typed Typed) *Training {
	t.Helper()
	training, err := ex.Train(typed, smallGrid, nil)
	if err != nil {
		t.Fatal(err)
	}
	return training
}

func accuracy(training *Training) (share float64) {
	last, right := training.Frames[len(training.Frames)-1], 0.0
	for _, wrong := range last.Wrong {
		right += truth(!wrong)
	}
	return right / float64(len(last.Wrong))
}

func TestTheAnswersLearnTheirPoints(t *testing.T) {
	overlapping := map[string]bool{"logistic": true, "momentum": true, "adam": true}
	for _, ex := range Builtin() {
		training, least := train(t, ex, ex.Answers()), 1.0
		if overlapping[ex.ID] {
			least = 0.8
		}
		if training.Fault != nil || accuracy(training) < least || training.Frames[len(training.Frames)-1].Step != ex.Steps() {
			t.Errorf("%s: %v, accuracy %v", ex.ID, training.Fault, accuracy(training))
		}
	}
}

func TestThePerceptronsEndOnTheSimulatorsLine(t *testing.T) {
	for _, id := range []string{"perceptron", "dual"} {
		ex := builtinNamed(t, id)
		data := sim.Data{Dim: 2, X: ex.Points.X, Outputs: 1}
		for point := range ex.Points.Len() {
			data.Y = append(data.Y, ex.sign(point))
		}
		p := sim.NewPerceptron(data, 1)
		for step := range ex.Steps() {
			if i := step % data.Len(); sim.IsMistake(p, i) {
				p.Learn(i)
			}
		}
		end, line := train(t, ex, nil).end, p.Plane()
		if w := end["w"]; differs(w, with(with(w, 0, line.W[0]), 1, line.W[1])) >= 0 || end["b"].Data[0] != line.B {
			t.Errorf("%s ends on %v, %v; want %v", id, w.Data, end["b"].Data, line)
		}
	}
}

func TestAWrongLineTrainsWrongly(t *testing.T) {
	for id, typed := range map[string]Typed{
		"perceptron": {"wrong": "y * score < 0"},
		"dual":       {"alpha": "alpha[i] - eta"},
		"gates":      {"XOR": "OR"},
		"logistic":   {"dw": "X.T @ (t - p) / n"},
		"backprop":   {"A1": "Z1 / 10"},
	} {
		if training := train(t, builtinNamed(t, id), typed); training.Fault != nil || accuracy(training) > 0.76 {
			t.Errorf("%s: %v, accuracy %v", id, training.Fault, accuracy(training))
		}
	}
}

func TestTrainingSaysWhyItCannotGoOn(t *testing.T) {
	for _, c := range []struct{ id, name, line, want string }{
		{"backprop", "dW1", "X @ dZ1", "In the line for dW1: “@” cannot multiply (100, 2) by (100, 6)"},
		{"backprop", "db1", "dZ1", "The shape of b1 changed from (1, 6) to (100, 6)"},
		{"backprop", "Z1", "X @ (", "In the line for Z1"},
		{"momentum", "v", "1e30 * v + g", "blew up: at step 12, w"},
		{"perceptron", "wrong", "y * x <= 0", "“if wrong” needs one truth value"},
		{"dual", "alpha", "alpha + eta", "alpha[i] takes a single number"},
		{"dual", "w", "G", "In the prediction X @ w + b"},
		{"gates", "XOR", "1", "needs a row for each point"},
		{"gates", "XOR", "np.ones((9999, 9999))", "too large"},
	} {
		if fault := train(t, builtinNamed(t, c.id), Typed{c.name: c.line}).Fault; fault == nil || !strings.Contains(fault.Error(), c.want) {
			t.Errorf("%s = %s: got %v, want %q", c.name, c.line, fault, c.want)
		}
	}
}

func TestAllLongWorkStopsWhenAsked(t *testing.T) {
	ex := builtinNamed(t, "backprop")
	for name, work := range map[string]func(sim.Pace) error{
		"verify": ex.Verify,
		"judge":  func(pace sim.Pace) error { _, err := ex.Judge(Typed{"dZ1": "dZ2 * 2 + A1"}, pace); return err },
		"train":  func(pace sim.Pace) error { _, err := ex.Train(nil, smallGrid, pace); return err },
	} {
		for allowed := range 16 {
			calls := 0
			if err := work(func(float64) bool { calls++; return calls <= allowed }); !errors.Is(err, sim.ErrStopped) {
				t.Errorf("%s, stopped at call %d: %v", name, allowed+1, err)
			}
		}
	}
}

func TestOnlyExpressionsGetIntoAProgram(t *testing.T) {
	ex := builtinNamed(t, "perceptron")
	for _, line := range []string{"", "b; print(1)", "b\nprint(1)", "__import__('os')", "exit()", "b if 1 else open(0)", "b.__class__", "b if 1 else b.dump(1)"} {
		typed := ex.Answers()
		maps.Copy(typed, Typed{"b": line})
		if program, err := ex.Program(typed, locale.English); err == nil {
			t.Errorf("%q is saved as:\n%s", line, program)
		}
	}
	typed := ex.Answers()
	typed["b"] = "b＋eta*y # note"
	if program, _ := ex.Program(typed, locale.Chinese); !strings.Contains(program, "\n        b = b + eta * y\n") {
		t.Error(program)
	}
}
