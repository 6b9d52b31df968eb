// These tests need the softplus that ../../recipe_test.go adds.
package trial

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/runfile"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func softplus() sim.Activation {
	return sim.Activations[slices.IndexFunc(sim.Activations, func(f sim.Activation) bool { return f.String() == "softplus" })]
}

func open(link string) *run.Run {
	return must(run.Open(must(run.Parse("model=mlp&activation=softplus&"+link, nil)), nil))
}

func near(got, want, tolerance float64) bool {
	return math.Abs(got-want) <= tolerance*(1+math.Abs(want))
}

// byHand returns the inputs, each hidden layer's activations and the outputs' z, by package math.
func byHand(w sim.Weights, x []float64) [][]float64 {
	columns := [][]float64{x}
	for l, biases := range w.B {
		z := slices.Clone(biases)
		for j := range z {
			for i, a := range columns[l] {
				z[j] += a * w.W[l][i][j]
			}
			if l < len(w.B)-1 {
				z[j] = math.Log1p(math.Exp(z[j]))
			}
		}
		columns = append(columns, z)
	}
	return columns
}

func TestItTrainsTheSameThroughRunAsAlone(t *testing.T) {
	for link, c := range map[string]struct {
		batch   int
		descent sim.Descent
	}{
		"data=xor&hidden=4&rate=0.1":                                       {1, sim.Descent{Rate: 0.1}},
		"data=three&points=40&hidden=9,3&rate=0.01&optimizer=adam&batch=8": {8, sim.Descent{Optimiser: sim.Adam, Rate: 0.01}},
	} {
		r := open(link + "&order=cyclic&test=0&step=1500")
		start, data := must(r.Peek(0, nil)).Network(), r.Train()
		net := sim.NewNetwork(start.Sizes(), softplus(), start.Loss)
		if err := net.SetWeights(start.Weights()); err != nil {
			t.Fatal(err)
		}
		trainer, sampler := sim.NewTrainer(net, c.descent), sim.NewSampler(data.Len(), false, 0)
		for range 1500 {
			if err := trainer.Update(data, sampler.Batch(nil, c.batch), nil); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(net.Flat(), r.Network().Flat()) {
			t.Errorf("%s: alone %v, through run %v", link, net.Flat(), r.Network().Flat())
		}
		if wrong := must(r.Mistakes(nil)); slices.Contains(wrong, true) {
			t.Errorf("%s: it has not learnt the points: %v", link, wrong)
		}
	}
}

func TestItsGradientMatchesFiniteDifferences(t *testing.T) {
	net := sim.NewNetwork([]int{2, 5, 9, 1}, softplus(), sim.SquaredLinear)
	net.Initialise(sim.InitRandom, rand.New(rand.NewPCG(1, 2)))
	data := sim.Data{Dim: 2, X: []float64{0.7, -1.2}, Outputs: 1, Y: []float64{0.3}}
	loss := func(at sim.Param, nudge float64) float64 {
		moved := net.Clone()
		moved.Set(at, net.At(at)+nudge)
		miss := byHand(moved.Weights(), data.X)[3][0] - data.Y[0]
		return miss * miss / 2
	}
	trainer := sim.NewTrainer(net.Clone(), sim.Descent{Rate: 1})
	trace := must(trainer.Trace(data, []int{0}, nil))
	if err := trainer.Update(data, []int{0}, nil); err != nil {
		t.Fatal(err)
	}
	for at, traced := range trace.Gradient.All() {
		want, stepped := (loss(at, 1e-6)-loss(at, -1e-6))/2e-6, net.At(at)-trainer.Net.At(at)
		if want == 0 || !near(traced, want, 1e-8) || !near(stepped, want, 1e-8) || !must(trace.Check(at, nil)).Agrees() {
			t.Errorf("%+v: traced %v, stepped %v, want %v", at, traced, stepped, want)
		}
	}
}

func TestItsRegionsAndUnitMapsAreTrue(t *testing.T) {
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -6, Y: 6}, Last: sim.Point{X: 6, Y: -6}, Cols: 37, Rows: 23}
	for _, link := range []string{"data=circle&hidden=4", "data=moons&hidden=12,5&inputs=x1,x1x2,sinx2"} {
		r := open(link + "&step=3000")
		var regions run.Surveyor
		var surveyor sim.Surveyor
		z := must(regions.Scores(r.State, grid, nil))[0]
		units := surveyor.Units(r.Network(), r.Inputs(), grid, nil)
		for i := range z {
			at := grid.At(i%grid.Cols, i/grid.Cols)
			x := []float64{at.X, at.Y}
			if got, want := 1/(1+math.Exp(-float64(z[i]))), r.Predict(x).Outputs[0]; !near(got, want, 1e-4) {
				t.Fatalf("%s: at %v the region has %v, and the prediction is %v", link, x, got, want)
			}
			for column, values := range byHand(r.Network().Weights(), r.Inputs().Append(nil, x)) {
				for j, want := range values {
					if got := float64(units[column][j][i]); !near(got, want, 1e-4) {
						t.Fatalf("%s: at %v unit %d of column %d has %v, want %v", link, x, j, column, got, want)
					}
				}
			}
		}
	}
}

func TestItIsNamedAndWrittenOut(t *testing.T) {
	r := open("data=xor&hidden=1&step=1")
	trace := must(r.LastTrace(nil))
	for _, lang := range []locale.Lang{locale.English, locale.Chinese} {
		card := plot.Backprop{Lang: lang, Names: plot.NamesOf(r.State), Digits: 4, Paths: 4, Trace: trace, Sample: &trace.Samples[0]}
		text := scene.Plain(strings.Join(slices.Concat(card.Phases()[0].Lines, card.Phases()[1].Lines), "\n"))
		if !strings.Contains(text, "h₁ = ln(1 + exp(z)) = ") || !strings.Contains(text, "f′(z(h₁))") || !lang.Has("hint.activation.softplus") {
			t.Errorf("%s:\n%s", lang, text)
		}
	}
}

func TestItExportsItsOwnPrograms(t *testing.T) {
	r := open("data=moons&points=20&hidden=3,2&rate=0.05&step=40")
	for _, c := range []struct {
		kind    runfile.Kind
		command []string
	}{
		{runfile.Go, []string{"go", "run"}}, {runfile.Python, []string{testenv.Python()}}, {runfile.NumPy, []string{testenv.Python()}},
	} {
		path := filepath.Join(t.TempDir(), c.kind.File)
		if err := os.WriteFile(path, must(c.kind.Bytes(r, "en", nil)), 0o600); err != nil {
			t.Fatal(err)
		}
		out, err := exec.CommandContext(t.Context(), c.command[0], append(c.command[1:], path)...).CombinedOutput()
		var printed sim.Weights
		if err != nil || json.Unmarshal(out, &printed) != nil {
			t.Fatalf("%s: %v\n%s", c.kind.Name, err, out)
		}
		net := r.Network().Clone()
		if err := net.SetWeights(printed); err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(net.Flat(), r.Network().Flat(), func(a, b float64) bool { return near(a, b, 1e-9) }) {
			t.Errorf("%s ends on %v, not %v", c.kind.Name, net.Flat(), r.Network().Flat())
		}
	}
}

func TestItRefusesTheProgramThatItsRowLacks(t *testing.T) {
	text, err := runfile.PyTorch.Bytes(open("data=xor&step=1"), "en", nil)
	if !problem.Is(err, "runfile.no-activation-code") || len(text) > 0 {
		t.Fatalf("%v, and %d bytes", err, len(text))
	}
	for lang, want := range map[string]string{"en": "“softplus” has no code for a pytorch program", "zh": "“softplus”没有对应的 pytorch 程序"} {
		if got := problem.Text(err, lang); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}
