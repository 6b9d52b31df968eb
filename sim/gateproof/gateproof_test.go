package gateproof

import (
	"testing"

	"perceptronlab/sim"
)

func TestEveryGateHasANeuronOrAContradiction(t *testing.T) {
	for g := range sim.Gate(sim.GateCount) {
		p, possible := g.Neuron()
		above, below, impossible := Contradiction(g)
		separation, _ := sim.Separate(g.Data(), nil) // only a Pace can stop it
		if possible == impossible || impossible != (g == sim.XOR || g == sim.XNOR) ||
			possible != separation.Separable {
			t.Errorf("%v: neuron %v, contradiction %v", g, possible, impossible)
		}
		rows := Inequalities(g)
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
