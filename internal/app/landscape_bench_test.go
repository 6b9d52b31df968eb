package app_test

import (
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
)

// BenchmarkLandscapeFrame plays a run with the landscape as the only figure, from before its map
// is drawn. Beside the mean it reports the frame that 19 in 20 are quicker than.
func BenchmarkLandscapeFrame(b *testing.B) {
	for _, test := range []struct{ name, link string }{
		{"race", "data=iris&features=4&model=adaline&batch=0&race=start"},
		{"network", "data=spiral&hidden=8,8"},
		{"surface", "data=spiral&hidden=8,8&surface=true&race=start"},
		{"table", "data=overlap&points=20000&model=logistic"},
		{"digits", "data=digits&hidden=32"},
	} {
		b.Run(test.name, func(b *testing.B) {
			d := apptest.Start(b, test.link+"&step=100&epochs=1000000&speed=frame&embed=true&figure=update")
			d.Lab.SetView("figure", "landscape")
			d.Lab.Play()
			var frames []time.Duration
			for b.Loop() {
				started := time.Now()
				d.Frames(1)
				d.View()
				frames = append(frames, time.Since(started))
			}
			if !d.Moment().Playing {
				b.Fatal("the run ended, so some frames did nothing")
			}
			slices.Sort(frames)
			b.ReportMetric(frames[len(frames)*19/20].Seconds()*1000, "p95-ms")
		})
	}
}
