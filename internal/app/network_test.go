package app

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// written returns every text that is drawn, whether or not a screen reader is told of it.
func (d *driver) written() (texts []string) {
	for _, item := range d.View().Items {
		if item.Kind == scene.KindText {
			texts = append(texts, item.Text)
		}
	}
	return texts
}

func (d *driver) unit(column, index int) scene.Point {
	d.View()
	return d.network.diagram.Layout.Tile(plot.Unit{Column: column, Index: index}).Center()
}

func (d *driver) hasShape(want ...int) {
	d.tb.Helper()
	if got := d.moment().Network().Sizes(); !slices.Equal(got, want) {
		d.tb.Errorf("the network is %v, want %v", got, want)
	}
}

func TestChoosingAnyBuiltInSetOffersANetworkThatLearnsIt(t *testing.T) {
	for _, set := range dataset.Builtins() {
		d := start(t, "data=xor&model=mlp")
		d.click("more-data", "all-data."+set.Name)
		if _, err := d.moment().Advance(10_000, nil); err != nil {
			t.Fatal(err)
		}
		// Where the classes overlap, some mistakes must remain.
		if fit := d.moment().Metrics().Train; !d.moment().Solved() && (set.Name != "overlap" || fit.Accuracy() < 0.8) {
			t.Errorf("%s: %+v", set.Name, fit)
		}
	}
}

func TestANetworkThatTheUserBuiltStaysUntilTheOfferIsTaken(t *testing.T) {
	d := start(t, "data=xor&hidden=1")
	d.click("data.spiral")
	d.hasShape(2, 1, 1)
	d.click("offer.setup")
	d.hasShape(2, 16, 16, 1)
}

func TestLayersAndInputsAreEditedInPlace(t *testing.T) {
	d := start(t, "data=circle&model=mlp")
	d.click("layer1.more", "layer.add", "layer2.fewer", "inputs.x1x2", "inputs.sinx2", "inputs.x1")
	d.hasShape(3, 5, 4, 1)
	d.click("layer2", "layer2.32", "layer1", "layer1.0")
	d.hasShape(3, 32, 1)
	for range 6 {
		d.click("layer.add")
	}
	d.hasShape(3, 32, 32, 32, 32, 32, 32, 1)
	d.click("inputs.x1x2", "inputs.sinx2", "inputs.x2")
	if d.hasShape(1, 32, 32, 32, 32, 32, 32, 1); !d.Notice().Bad {
		t.Error("switching the last input off was not refused")
	}

	d = startOn(t, newFakeHost(), "data=circle&hidden=1", 390, 844)
	d.click("layer1", "layer1.0", "inputs", "inputs.x1x1")
	d.hasShape(3, 1)
}

func TestWeightsAndBiasesAreEditedByPointerAndKeyboard(t *testing.T) {
	d := start(t, "data=xor&hidden=2&step=20")
	edge, bias := sim.Param{From: 1, To: 1}, sim.Param{Layer: 1, From: sim.Bias}
	before := d.moment().Network().Clone()
	moved := func(at sim.Param, by float64) {
		t.Helper()
		if got := d.moment().Network().At(at) - before.At(at); math.Abs(got-by) > 0.006 || d.moment().Step() != 20 {
			t.Errorf("%v moved by %v at step %d, want %v", at, got, d.moment().Step(), by)
		}
	}
	middle := d.unit(0, 1).Lerp(d.unit(1, 1), 0.3)
	d.drag(middle, middle.Sub(scene.Pt(0, 40)))
	moved(edge, 1)
	d.click("undo")
	moved(edge, 0)

	d.tap(d.unit(2, 0))
	d.fill("weight", "-1/4")
	moved(bias, -0.25-before.At(bias))

	d.Apply(ui.Action{ID: diagramID, Kind: ui.Focus})
	d.keys("ArrowLeft", "ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "+", "+", "-", "+")
	moved(edge, 0.2)
	d.keys("Enter", "3", "Enter")
	moved(edge, 3-before.At(edge))
	d.sees("Weight x₂ → h₂ 3")
}

func TestRateAndPenaltiesChangeMidRunAndKeepTheWeights(t *testing.T) {
	d := start(t, "data=circle&model=mlp&step=50")
	checksum := d.moment().Checksum()
	d.fill("rate.typed", "0.2")
	d.fill("l1.typed", "0.01")
	d.fill("l2.typed", "0.03")
	if got := d.moment().Trainer().Descent; d.moment().Checksum() != checksum || got != (sim.Descent{Rate: 0.2, L1: 0.01, L2: 0.03}) {
		t.Errorf("%+v at step %d", got, d.moment().Step())
	}
	d.click("step")
	d.sees("0.01 × sign(", "− 0.2 × ", "✓")
}

func TestAUnitIsShownLargeOnHoverAndOnFocus(t *testing.T) {
	d := start(t, "data=circle&model=mlp&step=50")
	checksum := d.moment().Checksum()
	d.pointer(ui.EventMove, d.unit(0, 0))
	d.sees("Output of x₁ alone")
	i := slices.IndexFunc(d.View().Items, func(item scene.Item) bool {
		return item.Kind == scene.KindField && item.Rect == d.Figures.Plot.View().Rect
	})
	if low, _ := d.Figures.Plot.View().Corners(); math.Abs(float64(d.View().Items[i].Field.Values[0])-low.X) > 1e-4 {
		t.Error("the plot does not show x₁")
	}
	d.pointer(ui.EventMove, scene.Pt(1, 1))
	if strings.Contains(d.text(), "alone") {
		t.Error("the unit stayed after the pointer left")
	}
	d.Apply(ui.Action{ID: diagramID, Kind: ui.Focus})
	d.keys("ArrowDown")
	if d.sees("Output of h₂ alone"); d.moment().Checksum() != checksum {
		t.Error("looking changed the run")
	}
}

func TestGradientsShowVanishingAndDeadUnits(t *testing.T) {
	start(t, "data=circle&hidden=4,4,4,4,4,4&activation=sigmoid&figure=gradients").sees("The gradient vanishes", "none is dead")
	d := start(t, "data=circle&hidden=4&activation=relu&figure=gradients")
	d.tap(d.unit(1, 2))
	d.fill("weight", "-100")
	d.sees("1 unit is dead")
}

func TestHiddenSpaceSaysWhetherItIsExact(t *testing.T) {
	d := start(t, "data=xor&hidden=3,2&step=50")
	d.sees("Exact", "One straight line")
	d.click("hidden.layer", "hidden.layer.0")
	d.sees("3 units, projected", "Later layers")
}

func TestSeedsAreCountedAndOpened(t *testing.T) {
	d := start(t, "data=xor&hidden=2&figure=seeds")
	d.click("seeds.updates", "seeds.updates.500")
	solved := 0
	for seed := 1; seed <= seedCount; seed++ {
		d.click("seeds." + strconv.Itoa(seed))
		alone := start(t, fmt.Sprintf("data=xor&hidden=2&seed=%d&step=%d", seed, d.moment().Step()))
		if alone.moment().Checksum() != d.moment().Checksum() || d.moment().Step() == 0 {
			t.Errorf("seed %d opened another run", seed)
		}
		if alone.moment().Metrics().Train.Mistakes == 0 {
			solved++
		}
	}
	if d.sees(fmt.Sprintf("%d of 24 solved", solved)); solved == 0 || solved == seedCount {
		t.Errorf("%d solved, but a 2-2-1 network is known to stick for some seeds", solved)
	}
	d.click("layer1.fewer")
	d.sees("0 of 24 solved")
}

func TestSeedsKeepEditedPointsAndNeverHoldUpInput(t *testing.T) {
	d := start(t, "data=circle&model=mlp&points=20")
	d.erase(0)
	points := d.moment().Points().X
	d.click("figure.seeds", "seeds.7")
	if !slices.Equal(d.moment().Points().X, points) || d.moment().Settings().Seed() != 7 || d.moment().Test().Len() == 0 {
		t.Errorf("seed %d has %d points", d.moment().Settings().Seed(), d.moment().Points().Len())
	}

	d = start(t, "data=spiral&hidden=32,32,32,32,32,32&batch=0")
	d.Apply(ui.Action{ID: "figure.seeds"})
	d.frames(2)
	d.Apply(ui.Action{ID: "step"})
	if d.frames(10); d.moment().Step() != 1 || len(d.network.seeds.trials) > 0 {
		t.Errorf("step %d, with %d seeds trained", d.moment().Step(), len(d.network.seeds.trials))
	}
	d.Apply(ui.Action{ID: "figure.progress"})
	if d.frames(60); !d.Idle() {
		t.Error("seeds are still trained with their figure away")
	}
}

func TestHonestEndings(t *testing.T) {
	d := start(t, "data=plane&hidden=4&activation=relu&rate=10&step=500")
	d.sees("Diverged", "the last good one")
	checkScene(t, d, "diverged")
	d.click("offer.slower")
	if rate := d.moment().Settings().Float("rate"); rate != 1 {
		t.Errorf("the rate is %v", rate)
	}
	start(t, "data=xor&model=mlp&init=zero&step=3000").sees("The run is stuck")
}

// wideTable returns points with as many features as a table can have.
func wideTable() *dataset.Set {
	set, r := &dataset.Set{Labels: []string{"y"}, Classes: strings.Split("abcdefghij", "")}, rand.New(rand.NewPCG(1, 2))
	for j := range dataset.MaxColumns - 1 {
		set.Features = append(set.Features, "f"+strconv.Itoa(j))
	}
	for i := range 40 {
		for range set.Features {
			set.X = append(set.X, r.Float64())
		}
		set.Y = append(set.Y, float64(i%10))
	}
	return set
}

func TestEveryNetworkFigureFitsEveryRoom(t *testing.T) {
	links := []string{
		"data=xor&hidden=2&step=300&speed=explain", "data=mazur&step=1", "data=wave&hidden=none&step=0", "points=0&model=mlp",
		"data=iris&hidden=32,32,32,32,32,32&activation=sigmoid&optimizer=adam&batch=4&l1=0.01&l2=0.1&step=5&speed=explain",
		"data=circle&hidden=8,1,5&inputs=x1,x2,x1x1,x2x2,x1x2,sinx1,sinx2&step=9&show=test,hard&speed=explain", "wide",
	}
	for i, link := range links {
		d := start(t, strings.Replace(link, "wide", "model=mlp", 1))
		if link == "wide" {
			d.load(run.Script{}.WithPoints(wideTable()).Suggested(), 3)
		}
		d.resetSeeds(1)
		for k, size := range [][2]float64{{360, 640}, {844, 390}, {1024, 768}, {1366, 657}, {1440, 900}} {
			d.resize(size[0], size[1])
			d.Lab.SetView("lang", []string{"en", "zh"}[(i+k)%2])
			for _, figure := range []string{"network", "update", "progress", "hidden", "gradients", "seeds", "activations"} {
				for _, embed := range []string{"", "true"} {
					d.Lab.SetView("figure", figure)
					d.Lab.SetView("embed", embed)
					d.panel = "story"
					d.UI.Invalidate()
					d.finishWork()
					checkPanels(t, d, fmt.Sprint(size, link, d.Lang, " ", figure, " embed=", embed), false)
				}
			}
		}
	}
}

func TestThePlotIsTheLargestFigure(t *testing.T) {
	for width := 600.0; width <= 2000; width += 70 {
		for height := 500.0; height <= 1200; height += 70 {
			d := startOn(t, newFakeHost(), "data=xor&model=mlp", width, height)
			plot, diagram := d.control("plot").Bounds, d.control(diagramID).Bounds
			if plot.W*plot.H <= diagram.W*diagram.H {
				t.Errorf("at %v × %v the plot is %v and the diagram %v", width, height, plot, diagram)
			}
		}
	}
}
