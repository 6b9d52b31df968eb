package sim_test

import (
	"testing"

	"perceptronlab/sim"
)

func TestTheUsualGateWeights(t *testing.T) {
	for g, want := range map[sim.Gate][]float64{
		sim.AND: {0.5, 0.5, -0.7}, sim.NAND: {-0.5, -0.5, 0.7}, sim.OR: {0.5, 0.5, -0.2},
	} {
		p, _ := g.Neuron()
		agree(t, g.String(), 0, flat(p), want)
	}
	if c, ok := sim.NewCircuit(sim.AND, sim.NAND, sim.OR); !ok || c.Gate() != sim.XOR {
		t.Errorf("AND(NAND, OR) is %v", c.Gate())
	}
	if got := (sim.Plane{W: list(0.1, 0.2), B: -0.3}).Gate(); got != 0 {
		t.Errorf("a score of 0 on paper fired: the gate is %v", got)
	}
}
