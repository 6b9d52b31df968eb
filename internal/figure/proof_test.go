package figure_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

func TestAPhoneShowsTheProofsChartAndInequalitiesTogether(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=textbook&step=7&figure=proof&lang="+lang, 390, 664)
		pane, chart := d.Control("figure/proof").Bounds, d.Control("proof.chart").Bounds
		i := slices.IndexFunc(d.View().Items, func(item scene.Item) bool {
			return strings.Contains(item.Text, "k = 7") && item.Rect.Y > chart.Bottom()+20
		})
		if i < 0 || chart.Y < pane.Y || d.View().Items[i].Rect.Bottom() > pane.Bottom() {
			t.Errorf("%s: the pane %v does not hold the chart %v and the last step", lang, pane, chart)
		}
	}
}

func TestTheProofSaysWhichBoundHolds(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7&figure=proof")
	d.Sees("Novikoff’s theorem", "117 updates", "w·w* = 3.3 ≥ kηγ = 3.3", "‖w‖ = 3.317 ≤ √k ηR = 13.49", "cross at k = 117")
	chart := d.Control("proof.chart").Bounds
	d.Tap(scene.Pt(chart.X+chart.W*2/7, chart.Center().Y))
	d.Sees("k = 2 ≤ (R/γ)² = 117", "‖w‖ = 2.828") // w = (2, 2), b = 0
	d.Lab.Edit("", run.SetRate(0.5))
	d.FinishWork()
	d.Sees("edited at update 2", "k = 0 ≤", "√(‖w₀‖² + kη²R²) = 2.828")
	d.Click("back")
	d.Sees("k = 1 ≤ (R/γ)² = 117")

	apptest.Start(t, `data=textbook&weights={"W":[[[-3],[1]]],"b":[[4]]}&figure=proof`).Sees("did not start from zero")
	apptest.Start(t, "data=textbook&model=logistic&figure=proof").Sees("says nothing of its own run")
	apptest.Start(t, "data=xor&figure=proof").Sees("there is no bound")
}

func TestTheProofIsFiniteAtExtremeRatesAndStarts(t *testing.T) {
	for _, settings := range []string{"rate=1e-100", "rate=1e90", `rate=1e-100&weights={"W":[[[-1e90],[1]]],"b":[[4]]}`, `weights={"W":[[[1],[1]]],"b":[[-4]]}`} {
		d := apptest.Start(t, "data=textbook&step=3&figure=proof&"+settings)
		d.CheckScene(settings)
		d.Sees("further along w*")
	}
}
