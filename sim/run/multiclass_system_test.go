//go:build system

package run

import (
	"bytes"
	"encoding/json"
	"math"
	"os/exec"
	"slices"
	"testing"

	"perceptronlab/internal/testenv"
)

// numpyMulticlass is the rule as a textbook has it. Its features come multiplied up to whole numbers,
// so that its sums are exact, and it prints each update's point, predicted class and a digest of the weights.
const numpyMulticlass = `
import json, sys
import numpy as np

job = json.load(sys.stdin)
y = np.array(job["Y"])
X = np.array(job["X"]).reshape(len(y), -1)
X = np.hstack([X, np.full((len(y), 1), job["Unit"])])
W = np.zeros((y.max() + 1, X.shape[1]), dtype=np.int64)
place = np.arange(1, W.size + 1)
updates = []
for epoch in range(job["Epochs"]):
    for i, x in enumerate(X):
        said = int(np.argmax(W @ x))
        if said != y[i]:
            W[y[i]] += x
            W[said] -= x
            updates.append([i, said, int(W.ravel() @ place)])
print(json.dumps({"Updates": updates, "W": W.tolist()}))
`

func TestMulticlassMatchesNumPyUpdateByUpdate(t *testing.T) {
	for link, unit := range map[string]float64{
		"data=three&noise=1&epochs=40": 100, "data=iris&epochs=300": 10, "data=xor&epochs=9": 1,
		"data=digits&epochs=2": 255, "data=digits&classes=3,5,8&epochs=3": 255,
	} {
		r := open(t, link+"&model=multiclass")
		whole := func(values ...float64) (numbers []int) {
			for _, x := range values {
				if math.Abs(x*unit-math.Round(x*unit)) > 1e-9 {
					t.Fatalf("%s: %v is no whole number of units", link, x)
				}
				numbers = append(numbers, int(math.Round(x*unit)))
			}
			return numbers
		}
		var x, y []int
		for _, point := range r.Rows() {
			x, y = append(x, whole(r.Points().Row(point)...)...), append(y, r.Points().Class(point))
		}
		job, _ := json.Marshal(map[string]any{"X": x, "Y": y, "Unit": unit, "Epochs": r.Settings().Int("epochs")})
		python := exec.CommandContext(t.Context(), testenv.Python(), "-c", numpyMulticlass)
		python.Stdin = bytes.NewReader(job)
		printed, err := python.Output()
		check(t, err)
		var want struct{ Updates, W [][]int }
		check(t, json.Unmarshal(printed, &want))

		weights := func(s *State) (all []int) {
			for _, p := range s.Planes() {
				all = append(all, whole(append(p.W, p.B)...)...)
			}
			return all
		}
		check(t, r.Finish(nil))
		if r.Step() != len(want.Updates) || r.Step() < 10 || !slices.Equal(weights(r.State), slices.Concat(want.W...)) {
			t.Fatalf("%s: it ends after %d updates and NumPy after %d, or on other weights", link, r.Step(), len(want.Updates))
		}
		check(t, r.Walk(1, r.Step(), nil, func(s *State) {
			u, _ := s.LastClassUpdate()
			digest := 0
			for place, w := range weights(s) {
				digest += (place + 1) * w
			}
			if got := []int{u.ClassUpdate.Point, u.Wrong.Class, digest}; !slices.Equal(got, want.Updates[s.Step()-1]) {
				t.Fatalf("%s: update %d is %v, and NumPy's %v", link, s.Step(), got, want.Updates[s.Step()-1])
			}
		}))
		t.Logf("%s: %d updates", link, r.Step())
	}
}
