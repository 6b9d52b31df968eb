package gates

import (
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// gateScript returns a run that asks for a function, starting from the given neurons or from zero.
func gateScript(wanted sim.Gate, neurons ...sim.Plane) run.Script {
	base, name := sim.AND, "and"
	if named, ok := map[sim.Gate]string{sim.OR: "or", sim.NAND: "nand", sim.XOR: "xor"}[wanted]; ok {
		base, name = wanted, named
	}
	pairs := []string{"data", name, "tie", sim.TieNegative.String()}
	if g := (figure.Gate{Neurons: neurons}); g.IsCircuit() {
		pairs = append(pairs, "model", run.MLP, "activation", "sign", "scale", run.None, "weights", run.WeightsJSON(g.Circuit().Weights()))
	}
	settings, _ := run.NewSettings(pairs...) // all are valid
	script := run.NewScript(settings, nil)
	for row := range sim.GateRows {
		if base.Output(row) != wanted.Output(row) {
			script = script.Edit(0, run.RelabelPoint(row, float64(wanted.Output(row))))
		}
	}
	if len(neurons) == 1 {
		script = script.Edit(0, run.SetLine(neurons[0].W, neurons[0].B))
	}
	return script
}

func (s *Screen) setGate(gesture string, wanted sim.Gate, neurons []sim.Plane, then ...func()) {
	s.Lab.Pause()
	s.Lab.Change(gesture, func(p lab.Place) (lab.Place, error) { return p.Starting(gateScript(wanted, neurons...)), nil }, then...)
}

// replaceGate is setGate with weights that are not the user's.
func (s *Screen) replaceGate(wanted sim.Gate, neurons []sim.Plane, then ...func()) {
	s.setGate("", wanted, neurons, append(then, func() {
		if s.tuned {
			s.Lab.TellReplaced(run.OwnWeights)
		}
		s.tuned = false
	})...)
}

// pickGate asks for a function, with weights that compute it if there are any.
func (s *Screen) pickGate(wanted sim.Gate) {
	neuron, possible := wanted.Neuron()
	if !possible { // the nearest that one line can come
		neuron, _ = wanted.Toggle(3).Neuron()
	}
	s.replaceGate(wanted, []sim.Plane{neuron})
}

// buildCircuit makes XOR as AND(NAND, OR), or XNOR as NAND of the same two.
func (s *Screen) buildCircuit(wanted sim.Gate) {
	output := sim.NAND
	if wanted != sim.XNOR {
		wanted, output = sim.XOR, sim.AND
	}
	c, _ := sim.NewCircuit(output, sim.NAND, sim.OR) // each is one neuron
	s.replaceGate(wanted, []sim.Plane{c.Hidden[0], c.Hidden[1], c.Output})
}
