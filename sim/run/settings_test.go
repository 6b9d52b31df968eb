package run

import (
	"strings"
	"testing"

	"perceptronlab/assets"
)

func TestEverySettingHasHelpAndAValidDefault(t *testing.T) {
	for _, setting := range Table() {
		if assets.Catalogue("en")[setting.HelpKey()] == "" {
			t.Errorf("%s has no help", setting.Name)
		}
		for _, value := range append([]string{setting.Default}, setting.Choices...) {
			if s, err := NewSettings(setting.Name, value); err != nil || value != "" && s.Get(setting.Name) != value {
				t.Errorf("%s=%s: %v", setting.Name, value, err)
			}
		}
	}
}

func TestValuesAndDefaults(t *testing.T) {
	for _, c := range [][3]string{
		{"rate=1.0E-1", "rate", "0.1"},
		{"step=1e6", "step", "1000000"},
		{"hidden=4,%2002", "hidden", "4,2"},
		{"model=MLP", "model", "mlp"},
		{"batch=full", "batch", "0"},
		{"inputs=sin(x1),x2,x2", "inputs", "x2,sinx1"},
		{"show=none", "show", None},
		{"embed", "embed", "true"},
		{"embed=1", "embed", "true"},
		{"positive=+1", "positive", "+1"},
		{"rate=2&rate=3", "rate", "3"},
		{"", "rate", "1"},
		{"", "order", "cyclic"},
		{"data=spiral", "points", "400"},
		{"data=spiral", "test", "0"},
		{"data=spiral&model=mlp", "test", "0.3"},
		{"data=spiral&model=mlp", "scale", None},
		{"data=xor&model=mlp", "scale", "standard"},
		{"data=xor&model=mlp", "test", "0"},
		{"model=mlp&optimizer=adam", "rate", "0.01"},
		{"data=wave", "model", MLP},
		{"data=wave", "loss", "squared"},
		{"hidden=3", "model", MLP},
		{`weights={"W":[[[1,2]],[[3],[4]]],"b":[[0,0],[0]]}`, "hidden", "2"},
	} {
		if got := parse(t, c[0]).Settings().Get(c[1]); got != c[2] {
			t.Errorf("%q: %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for link, want := range map[string]string{
		"hiden=4":                             "“hidden”",
		"learningRate=1":                      "“rate”",
		"optimiser=adam":                      "“optimizer”",
		"epoch=3":                             "“epochs”",
		"model=tree":                          "perceptron, dual",
		"show=all":                            "weights, previous",
		"rate=0":                              "rate must be",
		"rate=NaN":                            "rate must be",
		"step=1.5":                            "whole number",
		"step=50000001":                       "limit of 50000000",
		"points=100001":                       "limit of 100000",
		"hidden=129":                          "1 to 128 units",
		"hidden=1,1,1,1,1,1,1":                "6 hidden layers",
		"axes=1,2,3":                          "2 feature numbers",
		"lesson=x":                            "lesson’s number",
		"embed=maybe":                         "true, false",
		"weights=w.json":                      "must be JSON",
		`weights={"W":[[[1,2]]],"b":[[0]]}`:   "layer 1",
		`weights={"W":[[[1e200]]],"b":[[0]]}`: "limit of 1e+100",
		"data=" + strings.Repeat("x", 5000):   "x…",
	} {
		if _, err := Parse(link, nil); err == nil || !strings.Contains(err.Error(), want) || len(err.Error()) > 400 {
			t.Errorf("%.40s: got %v, want a mention of %s", link, err, want)
		}
	}
}

func TestChangingASettingKeepsWhatStillMakesSense(t *testing.T) {
	script := parse(t, "rate=2&order=first-mistake").
		Edit(0, SetLine([]float64{1, 1}, 0)).Edit(5, ErasePoint(0)).Edit(9, SetRate(0.5))
	for _, c := range []struct {
		name, value string
		edits       int
		rate        string
	}{
		{"theme", "dark", 3, "2"},
		{"epochs", "40", 3, "2"},
		{"model", Pocket, 1, "0.5"},
		{"rate", "3", 1, "3"},
		{"model", MLP, 1, "0.03"},
		{"seed", "2", 1, "0.5"},
		{"points-seed", "2", 0, "0.5"},
		{"data", "xor", 0, "2"},
	} {
		next, err := script.With(c.name, c.value)
		check(t, err)
		start(t, next)
		if len(next.Edits()) != c.edits || next.Settings().Get("rate") != c.rate || next.Equal(script) {
			t.Errorf("%s=%s leaves %v at rate %s", c.name, c.value, next.Edits(), next.Settings().Get("rate"))
		}
	}
	if r := start(t, script.Restarted(6)); r.Points().Len() != 49 || len(r.Script().Edits()) != 2 {
		t.Errorf("restarted with %v", r.Script().Edits())
	}
	if len(script.Edits()) != 3 || script.Settings().Get("rate") != "2" {
		t.Error("the script itself changed")
	}
}
