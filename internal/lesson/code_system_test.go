//go:build system

package lesson

import (
	"os/exec"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
)

// The simulator has no labels of 0 and 1, so what lesson 14 says of its listings is checked in Python.
func TestTheListingsDoWhatLesson14Says(t *testing.T) {
	python := func(code string) string {
		out, err := exec.Command(testenv.Python(), "-c", code).CombinedOutput()
		if err != nil {
			t.Errorf("%v: %s", err, out)
		}
		return string(out)
	}
	if got := python(solved(t, "14.4").Before.Code); got != "([3.0, 3.0], 1.0)\n" {
		t.Errorf("the planted bug prints %s", got)
	}
	for _, c := range []struct{ step, blank, after, want string }{
		{"14.1", "________", "print(train(X, Y))", "([1, 1], -3)\n"},
		{"14.2", "________", "print(train(X, Y))", "([1.0, 1.0], -3.0)\n"},
		{"14.6", "___", "print(XOR(X).tolist())", "[0, 1, 1, 0]\n"},
	} {
		g := solved(t, c.step)
		for i, option := range g.Options {
			filled := strings.Replace(g.Before.Code, c.blank, g.Fill(option.Text, locale.English), 1)
			got := python(g.After.Code + filled + "\n" + c.after)
			if strings.HasSuffix(got, c.want) != g.MarkOption(i+1).Right {
				t.Errorf("step %s with option %d prints %s", c.step, i+1, got)
			}
		}
	}
}
