package sim_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"perceptronlab/sim"
)

// The checksum is no reference answer. It pins the bits, so that running this test as wasm or on
// arm64 shows any platform that rounds differently.
func TestLinearBitsAreTheSameEverywhere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	clean, noisy := sim.Data{Dim: 3, Outputs: 1}, sim.Data{Dim: 3, Outputs: 1}
	for range 300 {
		x := list(random.Float64(), random.Float64(), float64(random.IntN(100))/100)
		y := sim.Plane{W: list(1, -2, 0.5), B: 0.2}.Predict(x)
		clean.X, clean.Y = append(clean.X, x...), append(clean.Y, y)
		noisy.X, noisy.Y = clean.X, append(noisy.Y, y*list(1, 1, 1, 1, -1)[random.IntN(5)])
	}
	results := []any{
		unstopped(sim.Separate(clean, nil)), unstopped(sim.Separate(noisy, nil)), unstopped(sim.NovikoffBound(clean, nil)),
		unstopped(sim.SoftMargin(noisy, 3, nil, nil)), unstopped(sim.FitLogistic(noisy, 3, nil)),
	}
	for _, l := range learners {
		trainer := sim.NewOnlineTrainer(l.make(noisy, 0.3), sim.Shuffled, 4)
		unstopped(trainer.Run(10, nil))
		trainer.SetRate(0.07)
		unstopped(trainer.Run(20, nil))
		results = append(results, visibleState(trainer))
	}
	if got := crc32.ChecksumIEEE(fmt.Append(nil, results)); got != 0x1d7b97c0 {
		t.Errorf("checksum %#x", got)
	}
}
