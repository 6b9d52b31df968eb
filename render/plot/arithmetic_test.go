package plot_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

func edited(link string, edits ...run.Edit) *run.State {
	r := open(link)
	for _, e := range edits {
		must(r, r.Edit(e, nil))
	}
	return r.State
}

func cardText(s *run.State) string {
	var lines []string
	for _, phase := range plot.LinearPhases("en", s) {
		lines = append(append(lines, phase.Title), phase.Lines...)
	}
	return scene.Plain(strings.Join(lines, "\n")) + "\n"
}

func TestEquationUsesTheColumnsSymbols(t *testing.T) {
	points := &dataset.Set{Features: []string{"x₂", "x₃"}}
	if got := plot.Equation("en", sim.Plane{W: []float64{2, -1}, B: 3}, points); got != "2 x₂ − x₃ + 3 = 0" {
		t.Error(got)
	}
}

func TestCardsTellTheUpdateAsItWasMade(t *testing.T) {
	const (
		primal, dual, kernel = "data=textbook&step=7", "data=textbook&model=dual&step=7", "data=textbook&model=kernel&kernel=polynomial&degree=1&step=2"

		primalTest = "= −1 × (2×1 + 2×1 + (−2))\n= −2 ≤ 0"
		count      = "α₃ ← α₃ + η = 4 + 1 = 5\n"
	)
	drag, move := run.SetLine([]float64{5, 1}, 0), run.MovePoint(2, []float64{0, -1})
	for _, c := range []struct {
		state *run.State
		want  []string
	}{
		{edited(primal, drag), []string{"x = (1, 1),", primalTest, "= (2, 2) + (−1, −1)\n= (1, 1)\n"}},
		{edited(primal, move, run.ErasePoint(2)), []string{"x = (1, 1),", primalTest}},
		{edited(dual), []string{"= −1 × (2×1×6 + 4×(−1)×2 + (−2))\n= −2 ≤ 0", count}},
		{edited(dual, drag), []string{primalTest, count}},
		{edited(dual, move), []string{"x = (1, 1),", primalTest, count}},
		{edited(dual, run.ErasePoint(1)), []string{primalTest, "α₂ ← α₂ + η = 4 + 1 = 5\n"}},
		{edited(dual, run.ErasePoint(2), run.AddPoint([]float64{0, 0}, 0)), []string{primalTest, "αᵢ ← αᵢ + η\n"}},
		{edited(kernel), []string{"= −1 × (1×1×7 + 1)\n"}},
		{edited(kernel, move), []string{"= −1 × (7 + 1)\n"}},
	} {
		for _, want := range c.want {
			if got := cardText(c.state); !strings.Contains(got, want) {
				t.Errorf("no %q in\n%s", want, got)
			}
		}
	}
}

func TestAStandardisedCardLeadsFromThePlotAndBack(t *testing.T) {
	// AND's features have mean ½ and spread ½. Its first update gives w = (1, 1), b = −1.
	const link = "data=and&scale=standard&step=1"
	got := cardText(edited(link))
	if !strings.Contains(got, "The plotted (0, 0) becomes\nx = (−1, −1),") || !strings.Contains(got, "units, w = (2, 2), b = −3\n") {
		t.Error(got)
	}
	got = cardText(edited(link, run.MovePoint(0, []float64{0.25, 0})))
	if strings.Contains(got, "plotted") || !strings.Contains(got, "standardised units\nx = (−1, −1),") {
		t.Error(got)
	}
}

func gramLines(s *run.State, lit int) (lines []string) {
	var canvas scene.Canvas
	canvas.Reset(300, 200, &scene.Light)
	plot.Pen{Canvas: &canvas, Lang: "en"}.Gram(canvas.Bounds(), s, []int{0, 1, 2}, lit)
	for _, control := range canvas.Controls {
		lines = append(lines, control.Label)
	}
	return lines
}

func TestGramsLitRowGivesTheCardsScore(t *testing.T) {
	const link = "data=textbook&model=dual&step=7"
	s := edited(link) // 2×6 − 4×2 − 2 = 2
	lines := gramLines(s, 2)
	_, caption := plot.GramCaption("en", s, 2)
	if !slices.Contains(lines, "α y: 2 0 −4") || !slices.Contains(lines, "P₃: 6 7 2") || !strings.HasSuffix(caption, "b was −2, so the score was 2.") {
		t.Error(lines, caption)
	}
	s = edited(link, run.MovePoint(1, []float64{4, 4}))
	lines = gramLines(s, 2)
	caption, _ = plot.GramCaption("en", s, 2)
	if !slices.Contains(lines, "α y: 2 0 −5") || strings.Contains(caption, "lit") {
		t.Error(lines, caption)
	}
	s = edited(`data=textbook&model=dual&step=1&weights={"W":[[[1],[2]]],"b":[[0]]}`)
	if _, caption := plot.GramCaption("en", s, 2); !strings.HasSuffix(caption, "b was 0, and the leftover w₀·x added 3, so the score was 3.") {
		t.Error(caption)
	}
}

func TestRebuiltHasARemainderOnlyAfterAnEdit(t *testing.T) {
	for _, link := range []string{"data=overlap&rate=0.1", "data=xor&rate=0.3", "data=iris&positive=versicolor&scale=standard&rate=0.007"} {
		err := open(link+"&model=dual").Walk(0, 400, nil, func(s *run.State) {
			if lines, broken := plot.Rebuilt("en", s); broken {
				t.Fatalf("%s, step %d: %v", link, s.Step(), lines)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	lines, broken := plot.Rebuilt("en", edited("data=textbook&model=dual&step=7", run.MovePoint(2, []float64{1, 0})))
	if !broken || scene.Plain(lines[2]) != "Left over: w₀ = (0, −5), b₀ = 0" {
		t.Error(lines)
	}
}
