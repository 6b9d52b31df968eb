//go:build system

package exercise

import (
	"encoding/json"
	"maps"
	"math"
	"os/exec"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
)

func TestNumPyEndsASavedProgramOnTheAppsWeights(t *testing.T) {
	mistakes := map[string]Typed{
		"perceptron": {"y": "t[i]"},
		"dual":       {"b": "b + eta"},
		"gates":      {"NAND": "x1 + x2 < 2", "OR": "x1 + x2 > 0", "XOR": "NAND + OR > 1.5"},
		"logistic":   {"db": "np.mean(p)"},
		"softmax":    {"dZ": "(P - Y) / n / n"},
		"backprop":   {"dZ1": "dZ2 @ W2.T"},
		"momentum":   {"w": "w - eta * g"},
		"adam":       {"m_hat": "m"},
		"dropout":    {"H": "A * M", "H_test": "H"},
	}
	for _, ex := range Builtin() {
		wrong := ex.Answers()
		maps.Copy(wrong, mistakes[ex.ID])
		for name, typed := range map[string]Typed{"answers": ex.Answers(), "other forms": otherForms(ex, 0), "wrong": wrong} {
			t.Run(ex.ID+"/"+name, func(t *testing.T) {
				printed := runProgram(t, ex, typed)
				training := train(t, ex, typed)
				end := maps.Clone(training.end)
				code, _ := ex.program(typed)
				scores, err := (&trainer{Exercise: ex, code: code}).predict(maps.Clone(end), 0)
				if err != nil || training.Fault != nil {
					t.Fatal(err, training.Fault)
				}
				want := map[string][]float64{"scores": scores}
				for _, name := range ex.learned() {
					want[name] = end[name].Data
				}
				for name, numbers := range want {
					if len(printed[name]) != len(numbers) {
						t.Fatalf("%s = %v, want %v", name, printed[name], numbers)
					}
					for k, x := range numbers {
						if math.Abs(printed[name][k]-x) > 1e-9*(1+math.Abs(x)) {
							t.Fatalf("%s[%d] = %v, want %v", name, k, printed[name][k], x)
						}
					}
				}
			})
		}
	}
}

// runProgram returns the numbers that a saved program prints under each name.
func runProgram(t *testing.T, ex *Exercise, typed Typed) map[string][]float64 {
	program, err := ex.Program(typed, locale.Chinese)
	if err != nil {
		t.Fatal(err)
	}
	python := exec.Command(testenv.Python(), "-")
	python.Stdin = strings.NewReader(program)
	python.Stderr = t.Output()
	out, err := python.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, program)
	}
	printed := map[string][]float64{}
	for line := range strings.Lines(strings.NewReplacer("[", "", "]", "").Replace(string(out))) {
		name, list, _ := strings.Cut(line, " = ")
		var numbers []float64
		if err := json.Unmarshal([]byte("["+list+"]"), &numbers); err != nil {
			t.Fatal(line, err)
		}
		printed[name] = numbers
	}
	return printed
}
