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

func TestEveryGateHasANeuronOrAContradiction(t *testing.T) {
	for g := range sim.Gate(sim.GateCount) {
		p, possible := g.Neuron()
		above, below, impossible := g.Contradiction()
		if possible == impossible || impossible != (g == sim.XOR || g == sim.XNOR) ||
			possible != unstopped(sim.Separate(g.Data(), nil)).Separable {
			t.Errorf("%v: neuron %v, contradiction %v", g, possible, impossible)
		}
		rows := g.Inequalities()
		for _, q := range rows {
			if possible && !q.Holds(p) {
				t.Errorf("%v: %v fails %+v", g, p, q)
			}
		}
		for pair, fires := range map[[2]int]bool{above: true, below: false} {
			a, b := rows[pair[0]], rows[pair[1]]
			if impossible && (a.X1+b.X1 != 1 || a.X2+b.X2 != 1 || a.Fires != fires || b.Fires != fires) {
				t.Errorf("%v: %+v and %+v prove nothing", g, a, b)
			}
		}
	}
}
