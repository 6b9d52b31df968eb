package sim_test

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"testing"

	"perceptronlab/sim"
)

// The checksum is no reference answer. It pins the bits, because a shared link replays them: a
// change to the order of any sum, or to the initial weights, changes what every old link shows.
func TestNetworkBitsNeverChange(t *testing.T) {
	r, sum := rand.New(rand.NewPCG(1, 2)), crc32.NewIEEE()
	d := sim.Data{Dim: 2, Outputs: 2}
	for i := range 40 {
		d.X, d.Y = append(d.X, r.Float64(), -r.Float64()), append(d.Y, float64(i%2), float64(1-i%2))
	}
	for _, f := range []sim.Activation{sim.Tanh, sim.ReLU, sim.LeakyReLU, sim.Sigmoid, sim.Sign, sim.Identity} {
		for _, loss := range allLosses {
			for i, optimiser := range sim.Optimisers {
				net := sim.NewNetwork([]int{2, 10, 5, 2}, f, loss)
				net.Initialise([]sim.Init{sim.InitRandom, sim.InitXavier, sim.InitSmall}[i], r)
				trainer := sim.NewTrainer(net, sim.Descent{Optimiser: optimiser, Rate: 0.01, L1: float64(i) / 1000, L2: float64(i) / 100})
				for update := range 20 {
					if err := trainer.Update(d, cyclicRows(update, 1+update%2*34, 40), nil); err != nil {
						t.Fatal(err)
					}
				}
				fmt.Fprint(sum, net.Flat())
			}
		}
	}
	if got := sum.Sum32(); got != 0x238b56b8 {
		t.Errorf("checksum %#x", got)
	}
}
