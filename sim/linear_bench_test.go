package sim_test

import (
	"fmt"
	"math"
	"testing"

	"perceptronlab/sim"
)

func BenchmarkLinearUpdate(b *testing.B) {
	for _, n := range []int{200, 100_000} {
		d := cloud(1, n, 2, 0.5)
		for _, l := range learners {
			b.Run(fmt.Sprint(l.name, "/", n), func(b *testing.B) {
				trainer := sim.NewOnlineTrainer(l.make(d, 1), sim.Shuffled, 1)
				b.ReportAllocs()
				for b.Loop() {
					if trainer.Step(sim.NoLimit) != sim.Updated {
						trainer = sim.NewOnlineTrainer(l.make(d, 1), sim.Shuffled, 1)
					}
				}
			})
		}
	}
}

// BenchmarkDrag is one frame of dragging one of 2,000 points round a circle with an SVM shown.
func BenchmarkDrag(b *testing.B) {
	drag := func(name string, d sim.Data, solve func(sim.Data)) {
		b.Run(name, func(b *testing.B) {
			for angle := 0.0; b.Loop(); angle += 0.05 {
				solve(moved(d, 0, 2*math.Cos(angle), 2*math.Sin(angle)))
			}
		})
	}
	clean, noisy := cloud(1, 2000, 2, 0), cloud(1, 2000, 2, 0.5)
	drag("hard", clean, func(d sim.Data) { unstopped(sim.Separate(d, nil)) })
	for name, d := range map[string]sim.Data{"clean": clean, "noisy": noisy} {
		svm := unstopped(sim.SoftMargin(d, 1, nil, nil))
		drag("soft/"+name, d, func(d sim.Data) { svm = unstopped(sim.SoftMargin(d, 1, &svm, nil)) })
	}
	drag("soft/cold", noisy, func(d sim.Data) { unstopped(sim.SoftMargin(d, 1, nil, nil)) })
}

func BenchmarkProofs(b *testing.B) {
	for _, size := range [][2]int{{100_000, 2}, {10_000, 60}, {2000, 256}} {
		clean, noisy := cloud(1, size[0], size[1], 0), cloud(1, size[0], size[1], 0.5)
		run := func(name string, job func()) {
			b.Run(fmt.Sprintf("%dx%d/%s", size[0], size[1], name), func(b *testing.B) {
				for b.Loop() {
					job()
				}
			})
		}
		run("separable", func() { unstopped(sim.Separate(clean, nil)) })
		run("inseparable", func() { unstopped(sim.Separate(noisy, nil)) })
		run("novikoff", func() { unstopped(sim.NovikoffBound(clean, nil)) })
		run("soft", func() { unstopped(sim.SoftMargin(noisy, 1, nil, nil)) })
		run("logistic", func() { unstopped(sim.FitLogistic(noisy, 1, nil)) })
	}
}

func BenchmarkGrid(b *testing.B) {
	d := cloud(1, 2000, 2, 0.5)
	l := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -3, Y: -3}, Last: sim.Point{X: 3, Y: 3}, Cols: 128, Rows: 128}
	b.Run("loss/2000", func(b *testing.B) {
		for b.Loop() {
			unstopped(sim.LossSurface(d, sim.Plane{W: list(1, 1), B: 1}, l, nil))
		}
	})
	for _, k := range []sim.Kernel{sim.RBF{Gamma: 1}, sim.Polynomial{Degree: 3, Offset: 1}} {
		f := sim.KernelSum{Kernel: k, Terms: cloud(1, 100, 2, 1)}
		b.Run(fmt.Sprintf("%T/100", k), func(b *testing.B) {
			for b.Loop() {
				unstopped(f.Sample(l, nil, nil))
			}
		})
	}
}
