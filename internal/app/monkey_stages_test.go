package app_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// checkNormLines holds what the card says of a normalised unit to the states on either side of the update.
func (w *watcher) checkNormLines(before *run.State, at sim.Param) {
	m := w.moment
	values := func(key, template string) []map[string]string {
		return find(strings.ReplaceAll(w.message(key), "{values}", template), w.labels...)
	}
	for _, v := range values("backprop.norm.running", "μ {mean} → {nextMean},  σ² {variance} → {nextVariance}") {
		mean, variance := before.Network().Running(at.Layer, at.To)
		w.expectVector("running averages", "("+v["mean"]+", "+v["variance"]+")", []float64{mean, variance})
		mean, variance = m.Network().Running(at.Layer, at.To)
		w.checkAfter("("+v["nextMean"]+", "+v["nextVariance"]+")", mean, variance)
	}
	if at.Layer > 0 || !m.Phase.UnderWay() && m.EditedSinceUpdate() { // an edit may have renumbered the points
		return
	}
	for _, v := range values("backprop.norm.batch", "μ = {mean},  σ² = {variance}") {
		points := m.Updated().LastPoints()
		mean, variance := firstSums(before, points, at.To)
		w.expectCount("batch's statistics", v["n"], len(points))
		w.expectNumber("batch's statistics", v["mean"], mean, 4)
		w.expectNumber("batch's statistics", v["variance"], variance, 4)
	}
}

// firstSums returns the mean and variance, over some points, of the sum of a unit in the first layer.
func firstSums(s *run.State, points []int, unit int) (mean, variance estimate) {
	weights, share := s.Network().Weights(), 1/float64(len(points))
	plane := sim.Plane{B: weights.B[0][unit]}
	for _, from := range weights.W[0] {
		plane.W = append(plane.W, from[unit])
	}
	var sums []estimate
	for _, point := range points {
		row, _ := s.Row(point)
		u := lineScore(plane, s.Train().Row(row))
		sums = append(sums, u)
		mean = mean.plus(u.times(share))
	}
	for _, u := range sums {
		variance = variance.plus(u.plus(mean.times(-1)).through(func(d float64) float64 { return d * d }).times(share))
	}
	return mean, variance
}

// checkDropped holds the card and the diagram to the same dropped units.
func (w *watcher) checkDropped(at sim.Param) {
	diagram := w.control("diagram")
	if diagram == nil || w.moment.Racing {
		return
	}
	var dark []string
	for _, v := range find("{picked:any}; "+w.message("network.dropped", "units"), diagram.Value) {
		dark = strings.Split(v["units"], ", ")
	}
	unit := plot.NamesOf(w.moment.State).Unit(plot.Target(at))
	for range w.read("backprop.dropped", "unit") {
		w.expect("dropped unit", slices.Contains(dark, unit), "the card drops %s, and the diagram %v", unit, dark)
	}
	for range w.read("backprop.kept", "unit", "sum") {
		w.expect("kept unit", !slices.Contains(dark, unit), "the card keeps %s, and the diagram drops %v", unit, dark)
	}
}

// checkActivity holds the loss that it gives for test time to the weights, unless it has only sampled the points.
func (w *watcher) checkActivity() {
	twins := w.moment.View.Given("card") && w.moment.View.Given("pins") // one of the two is another run's
	if w.moment.Train().Len() > 400 || twins {
		return
	}
	for _, v := range w.read("activity.compared", "training", "test") {
		for _, fit := range slices.Concat(find(w.message("activity.fit"), v["test"]), find(w.message("activity.loss"), v["test"])) {
			w.expectNumber("loss at test time", fit["loss"], w.now.train.loss, 3)
		}
	}
}

// The monkey seldom picks a weight, so here each is picked in turn.
func TestTheCardIsTrueOfEveryWeightUnderDropoutAndNormalisation(t *testing.T) {
	checked := map[string]int{}
	for _, link := range []string{
		"data=sine&points=6&noise=0.3&norm=batch&step=1",                                             // the biases are not 0, and β is
		"data=moons&points=9&test=0&hidden=3,2&norm=batch&batch=4&dropout=0.4&optimizer=adam&step=4", // a lone point joins the batch
		"data=xor&hidden=3&dropout=0.5&speed=explain&step=6&phase=2",
	} {
		w := watch(apptest.StartOn(t, apptest.NewHost(), link+"&panes=network,update,activity", 1920, 1400))
		w.checked = checked
		for at := range w.Moment().Network().All() {
			w.Figures.Weight = at
			w.UI.Invalidate()
			w.FinishWork()
			w.checkFrame()
		}
	}
	for _, what := range []string{"network card's before", "running averages", "batch's statistics", "dropped unit", "kept unit", "loss at test time"} {
		if checked[what] == 0 {
			t.Errorf("nothing leads to the check %q", what)
		}
	}
}
