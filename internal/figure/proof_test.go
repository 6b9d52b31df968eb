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

func TestEachLimitIsNamedOnItsOwnSide(t *testing.T) {
	for _, link := range []string{"data=textbook&step=7", "data=narrow&step=500", "data=or&step=9&enlarged=2"} {
		for _, size := range [][2]float64{{390, 844}, {1366, 768}, {1920, 1080}} {
			d := apptest.StartOn(t, apptest.NewHost(), link+"&figure=proof", size[0], size[1])
			var floor []scene.Point // of the last chart, which has the names
			named := 0
			for _, item := range d.View().Items {
				if item.Kind == scene.KindPath && item.Stroke == d.Theme().Good && item.Width == 3 {
					floor = item.Points
				}
				if floor == nil || item.Text != "kηγ" && item.Text != "√k ηR" {
					continue
				}
				named++
				way, to := floor[1].Sub(floor[0]), item.Rect.Center().Sub(floor[0])
				if under := way.X*to.Y > way.Y*to.X; under != (item.Text == "kηγ") {
					t.Errorf("%s at %v: %s is on the wrong side of the floor", link, size, item.Text)
				}
			}
			if named == 0 {
				t.Errorf("%s at %v names neither limit", link, size)
			}
		}
	}
}

func TestALargeBoundIsWrittenLikeACount(t *testing.T) {
	apptest.Start(t, "data=narrow&step=500&figure=proof").Sees("k = 500 ≤ (R/γ)² = 152,363")
}
