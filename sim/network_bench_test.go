package sim_test

import (
	"fmt"
	"testing"

	"perceptronlab/sim"
)

func eachBenchmarkNetwork(b *testing.B, run func(name string, net *sim.Network, d sim.Data)) {
	b.Helper()
	for _, c := range []struct {
		sizes []int
		f     sim.Activation
	}{
		{[]int{2, 4, 2, 1}, sim.Tanh}, {[]int{2, 8, 8, 1}, sim.Tanh}, {[]int{2, 32, 32, 1}, sim.ReLU},
	} {
		net, d := randomNetwork(1, c.sizes, c.f, sim.CrossEntropy, 200)
		run(fmt.Sprint(c.sizes, c.f), net, d)
	}
}

func BenchmarkNetworkUpdate(b *testing.B) {
	eachBenchmarkNetwork(b, func(name string, net *sim.Network, d sim.Data) {
		for _, batch := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/batch=%d", name, batch), func(b *testing.B) {
				trainer, rows := sim.NewTrainer(net.Clone(), sim.Descent{Rate: 0.01}), cyclicRows(0, 200, 200)
				for i := 0; b.Loop(); i = (i + batch) % len(rows) {
					_ = trainer.Update(d, rows[i:i+batch], nil)
				}
			})
		}
	})
}

func BenchmarkNetworkScore(b *testing.B) {
	eachBenchmarkNetwork(b, func(name string, net *sim.Network, d sim.Data) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = net.Score(d, nil, nil)
			}
		})
	})
}

func BenchmarkSurveyOfDerivedInputs(b *testing.B) {
	net, _ := randomNetwork(1, []int{7, 8, 8, 1}, sim.Tanh, sim.CrossEntropy, 0)
	var surveyor sim.Surveyor
	for grid := squareGrid(3, 128, 128); b.Loop(); {
		surveyor.Logits(net, everyInput, grid, nil)
	}
}

func BenchmarkSurvey(b *testing.B) {
	eachBenchmarkNetwork(b, func(name string, net *sim.Network, _ sim.Data) {
		b.Run(name, func(b *testing.B) {
			var surveyor sim.Surveyor
			for grid := squareGrid(3, 128, 128); b.Loop(); {
				surveyor.Logits(net, sim.InputMap{}, grid, nil)
			}
		})
	})
}
