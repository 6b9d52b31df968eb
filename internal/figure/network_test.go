package figure_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

func unit(d *apptest.Driver, column, index int) scene.Point {
	d.View()
	return d.Figures.Diagram.Layout().Tile(plot.Unit{Column: column, Index: index}).Center()
}

func TestWeightsAndBiasesAreEditedByPointerAndKeyboard(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=2&step=20")
	edge, bias := sim.Param{From: 1, To: 1}, sim.Param{Layer: 1, From: sim.Bias}
	before := d.Moment().Network().Clone()
	moved := func(at sim.Param, by float64) {
		t.Helper()
		if got := d.Moment().Network().At(at) - before.At(at); math.Abs(got-by) > 0.006 || d.Moment().Step() != 20 {
			t.Errorf("%v moved by %v at step %d, want %v", at, got, d.Moment().Step(), by)
		}
	}
	middle := unit(d, 0, 1).Lerp(unit(d, 1, 1), 0.3)
	d.Drag(middle, middle.Sub(scene.Pt(0, 40)))
	moved(edge, 1)
	d.Click("undo")
	moved(edge, 0)

	d.Tap(unit(d, 2, 0))
	d.Fill("weight", "-1/4")
	moved(bias, -0.25-before.At(bias))

	d.Apply(ui.Action{ID: "diagram", Kind: ui.Focus})
	d.Keys("ArrowLeft", "ArrowDown", "Shift+ArrowDown", "Shift+ArrowDown", "+", "+", "-", "+")
	moved(edge, 0.2)
	d.Keys("Enter", "3", "Enter")
	moved(edge, 3-before.At(edge))
	d.Sees("Weight x₂ → h₂ 3")
}

func TestAUnitIsShownLargeOnHoverAndOnFocus(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&step=50")
	checksum := d.Moment().Checksum()
	d.Pointer(ui.EventMove, unit(d, 0, 0))
	d.Sees("Output of x₁ alone")
	i := slices.IndexFunc(d.View().Items, func(item scene.Item) bool {
		return item.Kind == scene.KindField && item.Rect == d.Figures.Plot.View().Rect
	})
	if low, _ := d.Figures.Plot.View().Corners(); math.Abs(float64(d.View().Items[i].Field.Values[0])-low.X) > 1e-4 {
		t.Error("the plot does not show x₁")
	}
	d.Pointer(ui.EventMove, scene.Pt(1, 1))
	if strings.Contains(d.Text(), "alone") {
		t.Error("the unit stayed after the pointer left")
	}
	d.Apply(ui.Action{ID: "diagram", Kind: ui.Focus})
	d.Keys("ArrowDown")
	d.Sees("Output of h₂ alone")
	if d.Moment().Checksum() != checksum {
		t.Error("looking changed the run")
	}
}

func TestGradientsShowVanishingAndDeadUnits(t *testing.T) {
	apptest.Start(t, "data=circle&hidden=4,4,4,4,4,4&activation=sigmoid&figure=gradients").Sees("The gradient vanishes", "none is dead")
	d := apptest.Start(t, "data=circle&hidden=4&activation=relu&figure=gradients")
	d.Tap(unit(d, 1, 2))
	d.Fill("weight", "-100")
	d.Sees("1 unit is dead")
}

func TestHiddenSpaceSaysWhetherItIsExact(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=3,2&step=50&figure=hidden")
	d.Sees("Exact", "One straight line")
	d.Click("hidden.layer", "hidden.layer.0")
	d.Sees("3 units, projected", "Later layers")
}

func TestSeedsAreCountedAndOpened(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=2&figure=seeds&repeat-step=500")
	solved := 0
	for seed := 1; seed <= 24; seed++ {
		d.Click("seeds." + strconv.Itoa(seed))
		alone := apptest.Start(t, fmt.Sprintf("data=xor&hidden=2&seed=%d&step=%d", seed, d.Moment().Step()))
		if alone.Moment().Checksum() != d.Moment().Checksum() || d.Moment().Step() == 0 {
			t.Errorf("seed %d opened another run", seed)
		}
		if alone.Moment().Metrics().Train.Mistakes == 0 {
			solved++
		}
	}
	d.Sees(fmt.Sprintf("%d of 24 solved", solved))
	if solved == 0 || solved == 24 {
		t.Errorf("%d solved, but a 2-2-1 network is known to stick for some seeds", solved)
	}
	d.Click("layer1.fewer")
	d.Sees("0 of 24 solved")
}

func TestSeedsKeepEditedPointsAndNeverHoldUpInput(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&points=20")
	d.Figures.Plot.Erase(d.Moment(), 0)
	points := d.Moment().Points().X
	d.Choose("figure", "seeds")
	d.Click("seeds.7")
	if !slices.Equal(d.Moment().Points().X, points) || d.Moment().Settings().StartSeed() != 7 || d.Moment().Test().Len() == 0 {
		t.Errorf("seed %d has %d points", d.Moment().Settings().StartSeed(), d.Moment().Points().Len())
	}

	d = apptest.Start(t, "data=spiral&hidden=32,32,32,32,32,32&batch=0")
	d.Apply(ui.Action{ID: "figure"})
	d.Apply(ui.Action{ID: "figure.seeds"})
	d.Frames(2)
	d.Apply(ui.Action{ID: "step"})
	d.Frames(10)
	if d.Moment().Step() != 1 || !strings.Contains(d.Text(), "0 of 0 solved") {
		t.Errorf("at step %d, with:\n%s", d.Moment().Step(), d.Text())
	}
	d.Apply(ui.Action{ID: "figure.network"})
	d.Frames(60)
	if !d.Idle() {
		t.Error("seeds are still trained with their figure away")
	}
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
		d := apptest.Start(t, strings.Replace(link, "wide", "model=mlp", 1))
		if link == "wide" {
			d.Lab.Load(run.Script{}.WithPoints(wideTable()).Suggested(), 3)
		}
		d.Lab.SetView("repeat", "9")
		d.Lab.SetView("repeat-step", "1")
		for k, size := range [][2]float64{{360, 640}, {844, 390}, {1024, 768}, {1366, 657}, {1440, 900}} {
			d.Resize(size[0], size[1])
			d.Lab.SetView("lang", []string{"en", "zh"}[(i+k)%2])
			for _, figure := range []string{"network", "update", "progress", "hidden", "gradients", "activity", "repeats", "seeds", "activations"} {
				for _, embed := range []string{"", "true"} {
					d.Lab.SetView("figure", figure)
					d.Lab.SetView("embed", embed)
					d.FinishWork()
					d.CheckPanels(fmt.Sprint(size, link, d.Lang, " ", figure, " embed=", embed), false)
				}
			}
		}
	}
}

// Small tiles keep room beside them for their numbers, whether or not those are written.
func TestEveryEdgeJoinsItsUnitsAndCanBePickedBesideThem(t *testing.T) {
	for _, index := range []int{1, 4} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=circle&hidden=8&step=5", 1366, 650)
		unit(d, 1, index)
		tile := d.Figures.Diagram.Layout().Tile(plot.Unit{Column: 1, Index: index})
		port := scene.Pt(tile.Right(), tile.Center().Y)
		if !slices.ContainsFunc(d.View().Items, func(item scene.Item) bool {
			return item.Kind == scene.KindPath && item.Points[0].Sub(port).Len() < 0.01
		}) {
			t.Errorf("no edge leaves unit %d", index)
		}
		d.Tap(port.Add(scene.Pt(30, 0)))
		if want := (sim.Param{Layer: 1, From: index}); d.Figures.Weight != want {
			t.Errorf("picked %v, want %v", d.Figures.Weight, want)
		}
	}
}

func TestOnAPhoneATappedUnitsWeightsComeIntoView(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "data=digits&hidden=32&step=9", 390, 844)
	d.Tap(d.Control("units").Bounds.Center())
	d.Settle()
	if detail, layer := d.Control("units.pixel"), d.Control("units"); detail.Visible().H < detail.Bounds.H-1 || layer.Visible().H < 100 {
		t.Errorf("%v of the unit is in view, and %v of the layer", detail.Visible(), layer.Visible())
	}
}
