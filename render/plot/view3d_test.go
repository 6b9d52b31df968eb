package plot_test

import (
	"testing"

	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
)

var someBox = plot.Box{Low: plot.Point3{X: -1, Y: 10, Z: 0}, High: plot.Point3{X: 3, Y: 50, Z: 0.1}}

func TestABoxStaysInItsRectangleHoweverItIsTurned(t *testing.T) {
	for _, r := range []scene.Rect{scene.R(10, 20, 870, 400), scene.R(0, 0, 200, 600)} {
		for around := 0.0; around < 360; around += 15 {
			for tilt := 0.0; tilt <= 90; tilt += 10 {
				view := someBox.In(r, plot.Turn{Around: around, Tilt: tilt})
				for _, corner := range view.Outline(append(someBox.Level(0), someBox.Level(0.1)...)) {
					if !r.Inset(-0.01, -0.01).Contains(corner) {
						t.Fatalf("at %v and %v a corner is at %v, outside %v", around, tilt, corner, r)
					}
				}
			}
		}
	}
}

func TestFromAboveABoxIsTheFlatPlot(t *testing.T) {
	view := someBox.In(scene.R(0, 0, 400, 400), plot.Turn{Tilt: 90})
	low, high, above := someBox.Low, someBox.High, plot.Point3{X: -1, Y: 10, Z: 0.1}
	if way := view.At(high).Sub(view.At(low)); way.X <= 0 || way.Y >= 0 || view.At(above).Sub(view.At(low)).Len() > 1e-9 {
		t.Errorf("its diagonal runs %v, and its height moves a corner to %v", way, view.At(above))
	}
	if view.Nearness(above) <= view.Nearness(low) {
		t.Error("the floor is nearer than the top")
	}
}
