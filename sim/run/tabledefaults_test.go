package run

import (
	"testing"

	"perceptronlab/sim/dataset"
)

func twoRows(x ...float64) *dataset.Set {
	return &dataset.Set{Features: []string{"a", "b"}, X: x, Labels: []string{"y"}, Y: []float64{0, 1}, Classes: []string{"no", "yes"}, Positive: 1}
}

func TestNeedsScaling(t *testing.T) {
	for x, want := range map[[4]float64]bool{
		{3, 3, 4, 1}: false, {7.9, 0.1, 4.3, 2.5}: false, {0, 0, 0, 0}: false, {0, 5, 0, -14}: false,
		{34, 78, 99, 30}: true, {-200, 1, 1, 1}: true, {0.001, 0.002, 0.003, 0.001}: true, {20, 0.1, 25, 0.2}: true,
	} {
		if NeedsScaling(twoRows(x[:]...)) != want {
			t.Errorf("%v: want %v", x, want)
		}
	}
}

func changed(t *testing.T, s Script, pairs ...string) Script {
	t.Helper()
	for i := 0; i < len(pairs); i += 2 {
		var err error
		s, err = s.Change(pairs[i], pairs[i+1])
		check(t, err)
	}
	return s
}

func TestChoicesStayWithWhatTheyWereMadeFor(t *testing.T) {
	large, ordinary := Script{}.WithTable(twoRows(22, 20000, 48, 30000)), Script{}.WithTable(twoRows(1, 2, 3, 4))
	logistic := changed(t, ordinary, "model", Logistic)
	for name, c := range map[string]struct {
		script Script
		want   string
	}{
		"large table":          {large, "cyclic standard"},
		"then built-in data":   {changed(t, large, "data", "textbook"), "cyclic none"},
		"then another table":   {large.WithTable(ordinary.points), "cyclic none"},
		"raw, other columns":   {changed(t, large, "scale", None).WithTable(twoRows(1, 500, 2, 900)), "cyclic none"},
		"a rate":               {changed(t, logistic, "rate", "0.1"), "shuffled standard"},
		"a rate on the way":    {logistic.Edit(5, SetRate(0.1)).Restarted(5), "shuffled standard"},
		"back to a perceptron": {changed(t, logistic, "rate", "0.1", "model", Perceptron), "cyclic none"},
		"back, large table":    {changed(t, large, "model", Logistic, "rate", "0.1", "model", Perceptron), "cyclic standard"},
	} {
		if got := c.script.settings.Get("order") + " " + c.script.settings.Get("scale"); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
	network := changed(t, Script{}.WithTable(noisyPoints(200, 3)).Suggested(), "activation", "sigmoid")
	if next := network.ModelFor(changed(t, network, "data", "xor")); network.settings.Get("l2") != "0.005" || next.settings.Given("l2") {
		t.Errorf("a penalty of %s becomes %s on other data", network.settings.Get("l2"), next.settings.Get("l2"))
	}
}
