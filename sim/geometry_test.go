package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

func TestPlaneMeasures(t *testing.T) {
	p := sim.Plane{W: list(3, 4), B: -5}
	d := labelled([][]float64{{3, 4}, {0, 0}, {3, -1}, {-1, 2}, {1, 3}}, 1, 1, 1, -1, -1)
	want := sim.Fit{Points: 5, Mistakes: 4, Errors: 3, Loss: 15, FunctionalMargin: -10, Distance: 3, Margin: -2}
	if got := p.Tally(d); got != want || got.Accuracy() != 0.4 {
		t.Errorf("tally %+v, want %+v", got, want)
	}
	agree(t, "margin and predictions", 0, list(p.GeometricMargin(d.Row(0), -1), p.Predict(d.Row(1)), p.Predict(d.Row(2))), list(-4, -1, 1))
	if got := (sim.Plane{W: list(0, 0)}).Tally(d); got != (sim.Fit{Points: 5, Mistakes: 5, Errors: 2}) {
		t.Errorf("w = 0 gives %+v", got)
	}
}

func turn(a, b, p sim.Point) float64 { return (b.X-a.X)*(p.Y-a.Y) - (b.Y-a.Y)*(p.X-a.X) }

// encloses reports whether p is in a polygon with at least three corners, give or take a tolerance.
func encloses(polygon sim.Polygon, p sim.Point, tolerance float64) bool {
	for k, a := range polygon {
		if turn(a, polygon[(k+1)%len(polygon)], p) < -tolerance {
			return false
		}
	}
	return len(polygon) > 2
}

func TestHullsOverlapExactlyWhenNoLineSeparates(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := awkwardData(t, 1)
		if d.Dim > 2 {
			d.Dim, d.X = 2, d.X[:2*len(d.Y)]
		}
		var hulls []sim.Polygon
		for _, y := range list(1, -1) {
			hull := unstopped(sim.Hull(d, y, [2]int{0, 1}, nil))
			for k := 0; k < len(hull) && len(hull) > 2; k++ {
				if turn(hull[k], hull[(k+1)%len(hull)], hull[(k+2)%len(hull)]) < 1e-9 {
					t.Errorf("%v does not turn left at every corner", hull)
				}
			}
			for i, label := range d.Y {
				if label == y && len(hull) > 2 && !encloses(hull, sim.Point{X: d.Row(i)[0], Y: d.Row(i)[1]}, 1e-9) {
					t.Errorf("%v leaves out %v", hull, d.Row(i))
				}
			}
			hulls = append(hulls, hull)
		}
		overlap := unstopped(hulls[0].Overlap(hulls[1], nil))
		if separable := unstopped(sim.Separate(d, nil)).Separable; separable != (len(overlap) == 0) {
			t.Errorf("separable is %v, but %v overlap in %v", separable, hulls, overlap)
		}
		for _, hull := range hulls {
			if len(hull) > 2 && slices.ContainsFunc(overlap, func(p sim.Point) bool { return !encloses(hull, p, 1e-9) }) {
				t.Errorf("the overlap %v sticks out of %v", overlap, hull)
			}
		}
	})
}

func anyGrid(t *rapid.T) sim.Grid {
	end := rapid.SampledFrom(list(-3, -1, 0.37, 2))
	return sim.Grid{
		Axes:  rapid.SampledFrom([][2]int{{0, 1}, {1, 0}, {2, 0}}).Draw(t, "axes"),
		First: sim.Point{X: end.Draw(t, "x"), Y: end.Draw(t, "y")}, Last: sim.Point{X: 1, Y: 1.5},
		Cols: rapid.IntRange(1, 9).Draw(t, "cols"), Rows: rapid.IntRange(1, 9).Draw(t, "rows"),
	}
}

// eachSample calls visit with base, changed along the axes to each sample in turn.
func eachSample(l sim.Grid, base []float64, visit func(v []float64, at sim.Point)) {
	for k := range l.Cols * l.Rows {
		v, at := append(slices.Clone(base), 0, 0), l.At(k%l.Cols, k/l.Cols)
		v[l.Axes[0]], v[l.Axes[1]] = at.X, at.Y
		visit(v[:len(base)], at)
	}
}

func TestWeightSpaceAgreesWithEachPlane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, l := awkwardData(t, 1), anyGrid(t)
		at := sim.Plane{W: list(0.5, -1, 0.3, 2)[:d.Dim], B: rapid.SampledFrom(list(0, 0.1, -0.4)).Draw(t, "b")}
		region := unstopped(sim.SolutionRegion(d, at, l, nil))
		var want []float64
		eachSample(l, at.W, func(w []float64, p sim.Point) {
			tally := sim.Plane{W: w, B: at.B}.Tally(d)
			want = append(want, tally.Loss)
			if tally.FunctionalMargin > 1e-9 && !encloses(region, p, 1e-9) || tally.Mistakes > 0 && encloses(region, p, -1e-9) {
				t.Errorf("%v has %+v, but the region is %v", p, tally, region)
			}
		})
		agree(t, "L", 1e-12, append(unstopped(sim.LossSurface(d, at, l, nil)), 1), append(want, 1))
	})
}

func TestKernelGridAgreesWithEachScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d, l := awkwardData(t, 1), anyGrid(t)
		rest := list(0.5, -1, 0.3, 2)[:d.Dim]
		for _, k := range []sim.Kernel{sim.RBF{Gamma: 0.7}, sim.Polynomial{Degree: 1}, sim.Polynomial{Degree: 5, Offset: 1}} {
			f := sim.KernelSum{Kernel: k, Terms: d, B: 0.5}
			var want []float64
			eachSample(l, rest, func(x []float64, _ sim.Point) { want = append(want, f.Score(x)) })
			agree(t, "scores", 1e-11, append(unstopped(f.Sample(l, rest, nil)), 1), append(want, 1))
		}
	})
}
