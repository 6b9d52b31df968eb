package plot_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// lastUpdate returns the card of a run's last update, for the weight from one input to the first unit.
func lastUpdate(r *run.Run, input int) *plot.Backprop {
	trace := must(r.LastTrace(nil))
	return &plot.Backprop{
		Lang: locale.English, Names: plot.NamesOf(r.State), At: sim.Param{From: input}, Digits: 4, Paths: 4,
		Trace: trace, Sample: &trace.Samples[0],
	}
}

// beforeTheSums returns the card's first lines, up to the inputs that the network is given.
func beforeTheSums(b *plot.Backprop) []string {
	lines := strings.Split(scene.Plain(strings.Join(b.Phases()[0].Lines, "\n")), "\n")
	return lines[:slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, "z = ") })]
}

// firstUpdateOn trains a network on the first of some points.
func firstUpdateOn(points *dataset.Set, settings string) *run.Run {
	script := must(run.Parse("model=mlp&order=cyclic&test=0&step=1&"+settings, nil))
	return must(run.Open(run.NewScript(script.Settings(), points), nil))
}

func standardise(point string) string {
	return "Standardise the plot’s point " + point + ": subtract the mean, divide by the standard deviation"
}

func TestTheCardLeadsFromThePlottedPointToTheInputs(t *testing.T) {
	classes := &dataset.Set{
		Features: []string{"x₂", "x₃"}, X: []float64{3, -7, -1, 1},
		Labels: []string{"y"}, Y: []float64{1, 0}, Classes: []string{"a", "b"}, Positive: 1,
	}
	years := &dataset.Set{Features: []string{"year"}, X: []float64{2019.25, 2020.75}, Labels: []string{"y"}, Y: []float64{30, 10}}
	for name, c := range map[string]struct {
		run  *run.Run
		want []string
	}{
		"XOR": {open("data=xor&model=mlp&order=cyclic&step=1"), []string{
			standardise("(0, 0)"), "x₁ = (0 − 0.5)/0.5 = −1", "x₂ = (0 − 0.5)/0.5 = −1", "x = (−1, −1),  t = 0",
		}},
		"raw": {firstUpdateOn(classes, "scale=none"), []string{"x = (3, −7),  t = 1"}},
		"derived": {firstUpdateOn(classes, "scale=none&inputs=x1x1,x1x2,sinx2"), []string{
			"The plot shows the point at (3, −7)",
			"x₂² = 3 × 3 = 9", "x₂x₃ = 3 × (−7) = −21", "sin x₃ = sin(−7) = −0.657", "x = (9, −21, −0.657),  t = 1",
		}},
		"left out": {firstUpdateOn(classes, "scale=none&inputs=x2"), []string{"The plot shows the point at (3, −7)", "x = −7,  t = 1"}},
		"standardised and derived": {firstUpdateOn(classes, "scale=standard&inputs=x1,x1x2"), []string{
			standardise("(3, −7)"), "x₂ = (3 − 1)/2 = 1", "x₃ = (−7 − (−3))/4 = −1", "x₂x₃ = 1 × (−1) = −1", "x = (1, −1),  t = 1",
		}},
		"target, and a mean far from 0": {firstUpdateOn(years, "scale=standard"), []string{
			standardise("2019"), "x₁ = (2019.25 − 2020)/0.75 = −1", "t = (30 − 20)/10 = 1", "x = −1,  t = 1",
		}},
	} {
		if got := beforeTheSums(lastUpdate(c.run, 0)); !slices.Equal(got, c.want) {
			t.Errorf("%s:\n%q, want\n%q", name, got, c.want)
		}
	}
}

func TestTheCardStandardisesThePickedOneOfManyFeatures(t *testing.T) {
	points := &dataset.Set{
		Features: strings.Fields("a b c d e f g"), X: []float64{1, 2, 3, 4, 5, 6, 7, -1, -2, -3, -4, -5, -6, -7},
		Labels: []string{"y"}, Y: []float64{1, 0}, Classes: []string{"a", "b"},
	}
	got := beforeTheSums(lastUpdate(firstUpdateOn(points, "scale=standard"), 5))[4:7]
	if want := []string{"x₄ = (4 − 0)/4 = 1", "x₆ = (6 − 0)/6 = 1", "2 more are standardised likewise"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

// Held-out points make rows differ from points, and the point is then moved.
func TestTheCardKeepsThePointThatWasLearnt(t *testing.T) {
	r := open("data=moons&points=40&model=mlp&scale=standard&test=0.5&step=9")
	point := r.LastPoints()[0]
	want := standardise(locale.Vector(r.Points().Row(point)))
	if err := r.Edit(run.MovePoint(point, []float64{9, 9}), nil); err != nil {
		t.Fatal(err)
	}
	if got := beforeTheSums(lastUpdate(r, 0))[0]; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestAnInputsNumbersIncludeItsPlottedValue(t *testing.T) {
	got := lastUpdate(open("data=xor&model=mlp&order=cyclic&step=2"), 0).UnitNumbers(plot.Unit{Index: 0})
	if want := []string{"plotted: 0", "a = −1"}; !slices.Equal(got, want) {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestSlopesAreWrittenInTermsOfTheirUnit(t *testing.T) {
	for settings, want := range map[string]string{
		"hidden=1":                    "x₁ · (1−h₁²) · ",
		"hidden=1,1":                  "x₁ · (1−(h₁⁽¹⁾)²) · ",
		"hidden=1&activation=sigmoid": "x₁ · h₁(1−h₁) · ",
		"hidden=1&activation=relu":    "x₁ · f′(z(h₁)) · ",
		"hidden=1&activation=linear":  "x₁ · 1 · ",
		"hidden=none&loss=squared":    "x₁ · p(1−p) · ",
	} {
		if got := lastUpdate(open("data=xor&model=mlp&step=1&"+settings), 0).Phases()[1].Lines[0]; !strings.Contains(got, want) {
			t.Errorf("%s: %q lacks %q", settings, got, want)
		}
	}
}
