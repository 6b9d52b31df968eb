package app_test

import (
	"math"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// BenchmarkDragWithSVM times a whole frame, but for the renderer, while one of 2,000 points is
// dragged through the margin.
func BenchmarkDragWithSVM(b *testing.B) {
	for name, link := range map[string]string{"hard": "data=outlier", "soft": "data=overlap&c=1"} {
		b.Run(name, func(b *testing.B) {
			d := apptest.Start(b, link+"&points=2000&show=svm&step=20")
			from := d.Dots()[0]
			d.Pointer(ui.EventDown, from)
			for turn := 0.0; b.Loop(); turn += 0.05 {
				d.Handle(ui.Event{Kind: ui.EventMove, Pos: from.Add(scene.Pt(math.Cos(turn), math.Sin(turn)).Mul(90))})
				d.Frames(1)
				d.FinishWork()
			}
			if len(d.Moment().Script().Edits()) != 1 {
				b.Fatal("no point was dragged")
			}
		})
	}
}
