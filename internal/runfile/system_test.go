//go:build system

package runfile

import (
	"encoding/json"
	"fmt"
	"go/format"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// runEach starts the interpreter once, since importing PyTorch takes seconds.
const runEach = `
import runpy, sys, warnings
warnings.simplefilter("error", RuntimeWarning)
for path in sys.argv[1:]:
    runpy.run_path(path, run_name="__main__")
`

func TestPythonProgramsEndOnTheRunsWeights(t *testing.T) {
	for _, kind := range []Kind{Python, NumPy, PyTorch} {
		t.Run(kind.Name, func(t *testing.T) {
			checkPrograms(t, kind, func(programs []string) string {
				dir, args := t.TempDir(), []string{"-c", runEach}
				if kind.Name == Python.Name {
					args = append([]string{"-S"}, args...) // no library is within reach
				}
				for i, program := range programs {
					args = append(args, fmt.Sprintf("p%d.py", i))
					save(t, filepath.Join(dir, args[len(args)-1]), program)
				}
				return output(t, dir, testenv.Python(), args...)
			})
		})
	}
}

// Each program becomes a package of one executable, since linking takes longer than compiling.
func TestGoProgramsEndOnTheRunsWeights(t *testing.T) {
	checkPrograms(t, Go, func(programs []string) string {
		dir := t.TempDir()
		var imports, calls string
		for i, program := range programs {
			if formatted, err := format.Source([]byte(program)); err != nil || string(formatted) != program {
				t.Fatalf("gofmt would change this (%v):\n%s", err, program)
			}
			name := fmt.Sprint("p", i)
			program = strings.NewReplacer("\npackage main\n", "\npackage "+name+"\n", "\nfunc main()", "\nfunc Main()").Replace(program)
			save(t, filepath.Join(dir, name, "train.go"), program)
			imports, calls = imports+"import \"programs/"+name+"\"\n", calls+name+".Main()\n"
		}
		save(t, filepath.Join(dir, "go.mod"), "module programs\ngo 1.23\n")
		save(t, filepath.Join(dir, "main.go"), "package main\n"+imports+"func main() {\n"+calls+"}\n")
		return output(t, dir, "go", "run", "-trimpath", ".")
	})
}

// numbersIn returns the numbers in a value of JSON, in order.
func numbersIn(value any) (numbers []float64) {
	if list, ok := value.([]any); ok {
		for _, item := range list {
			numbers = append(numbers, numbersIn(item)...)
		}
		return numbers
	}
	if object, ok := value.(map[string]any); ok {
		for _, key := range slices.Sorted(maps.Keys(object)) {
			numbers = append(numbers, numbersIn(object[key])...)
		}
		return numbers
	}
	x, _ := value.(float64)
	return []float64{x}
}

// compare checks the line that a program printed against the run's own weights.
func compare(t *testing.T, e example, r *run.Run, printed string) {
	t.Helper()
	var own any
	tolerance := 1e-9
	if plane, ok := r.Plane(); ok {
		own = run.Line{W: plane.W, B: &plane.B}
	} else if weights, ok := r.Weights(); ok {
		own = weights
	} else {
		var alpha []float64
		for _, point := range r.Rows() {
			alpha = append(alpha, r.Alpha()[point])
		}
		own = run.Line{Alpha: alpha, B: new(r.Learner().(*sim.KernelPerceptron).Sum().B)}
	}
	if r.SVM() != nil {
		tolerance = 1e-7 // another algorithm for the same optimum
	}
	text, _ := json.Marshal(own)
	var want, got map[string]any
	if json.Unmarshal(text, &want) != nil || json.Unmarshal([]byte(printed), &got) != nil {
		t.Errorf("%s printed %s", e.settings, printed)
		return
	}
	if plane, _ := r.Plane(); plane.Exists() && r.Settings().Get("data") == "target" {
		differs, _ := r.Disagreement(nil)
		want["true_error"] = differs.Share
	}
	if r.Network() != nil {
		result, _ := r.Result(nil)
		measures := map[string]*float64{"accuracy": result.Accuracy, "test_accuracy": result.TestAccuracy}
		if r.Points().Regression() {
			measures = map[string]*float64{"loss": result.Loss, "test_loss": result.TestLoss}
		}
		for key, value := range measures {
			if value != nil {
				want[key] = *value
			}
		}
	}
	near := func(a, b float64) bool { return math.Abs(a-b) <= tolerance*max(1, math.Abs(b)) }
	for key := range want {
		if got[key] == nil || !slices.EqualFunc(numbersIn(got[key]), numbersIn(want[key]), near) {
			t.Errorf("%s with %d edits: %s is\n%v, not\n%v", e.settings, len(e.edits), key, got[key], want[key])
		}
	}
}

// The last has a picture whose pixels no bytes can hold.
var pictureExamples = []example{
	{settings: "data=digits step=300"},
	{settings: "data=digits classes=3,8 order=shuffled step=30"},
	{settings: "data=digits classes=0,1,2 hidden=3 step=10"},
	{settings: "data=digits classes=0,1,2 hidden=6 norm=batch dropout=0.2 step=10"},
	{"data=digits classes=0,1,2 step=30", map[int][]run.Edit{20: {run.AddPoint(slices.Repeat([]float64{0, 0.1234}, 28*14), 2), run.Force(3742)}}},
}

// checkPrograms has runAll run every example's program, and print one line for each.
func checkPrograms(t *testing.T, kind Kind, runAll func(programs []string) string) {
	t.Helper()
	all := slices.DeleteFunc(append(examples(), pictureExamples...), func(e example) bool { // an activation need not have code in every language
		return e.needsArrays() && kind.Name != NumPy.Name && kind.Name != PyTorch.Name || slices.ContainsFunc(sim.Activations, func(f sim.Activation) bool {
			_, _, ok := f.Code(kind.Name)
			return !ok && slices.Contains(strings.Fields(e.settings), "activation="+f.String())
		})
	})
	runs, programs := make([]*run.Run, len(all)), make([]string, len(all))
	for i, e := range all {
		runs[i] = e.open(t)
		programs[i] = written(t, kind, runs[i], []string{"en", "zh"}[i%2])
		if strings.Contains(programs[i], "⟦") {
			t.Errorf("%s lacks a message:\n%s", e.settings, programs[i])
		}
	}
	output := runAll(programs)
	lines := strings.Split(strings.TrimSpace(output), "\n")
	if len(lines) != len(all) {
		t.Fatalf("%d lines from %d programs:\n%s", len(lines), len(all), output)
	}
	for i, e := range all {
		compare(t, e, runs[i], lines[i])
	}
}
