package app_test

import (
	"testing"

	"perceptronlab/internal/apptest"
)

// BenchmarkNetworkFrame times a frame that makes one update and rebuilds the scene, heat maps and all.
func BenchmarkNetworkFrame(b *testing.B) {
	for _, network := range []struct{ name, link string }{
		{"2-4-1", "data=overlap&model=mlp"},
		{"6x8", "data=spiral&hidden=8,8,8,8,8,8&optimizer=adam&batch=10&noise=0.5"},
		{"6x32", "data=spiral&hidden=32,32,32,32,32,32&optimizer=adam&batch=10&noise=0.5"},
	} {
		b.Run(network.name, func(b *testing.B) {
			d := apptest.Start(b, network.link+"&step=500")
			d.Click("play")
			for b.Loop() {
				d.Frames(1)
				d.FinishWork()
			}
			if !d.Moment().Playing {
				b.Fatal("the run ended, so some frames did nothing")
			}
			b.ReportMetric(float64(len(d.View().Items)), "items")
		})
	}
}
