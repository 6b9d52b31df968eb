package drill

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/gateproof"
)

func gateQuestion(d *draft) bool {
	gate := sim.Gate(d.random.IntN(sim.GateCount))
	p, ok := gate.Neuron()
	if !ok || p.W[0] == 0 || p.W[1] == 0 {
		return false
	}
	// One weight is given, so that a remembered answer will not do.
	fixed := d.random.IntN(2)
	size, unit := d.between(1, 5), math.Abs(p.W[0])
	halves := func(x float64) float64 { return size * math.Round(2*x/unit) / 2 } // neater on paper
	p = sim.Plane{W: []float64{halves(p.W[0]), halves(p.W[1])}, B: halves(p.B)}

	var needs, checks []string
	for row, need := range gateproof.Inequalities(gate) {
		x := sim.GateInputs(row)
		d.give(locale.Vector(x) + " → " + locale.Count(gate.Output(row)))
		needs = append(needs, locale.Vector(x)+":  "+need.String())
		checks = append(checks, equals(d.scoreText(p, x), locale.Num(p.Score(x)))+againstZero(need.Fires))
	}
	d.Ask = d.t("ask", "given", nth("w", fixed), "other", nth("w", 1-fixed))
	d.give(equals(nth("w", fixed), locale.Num(p.W[fixed])))
	d.ask(nth("w", 1-fixed), p.W[1-fixed])
	d.ask("b", p.B)
	d.step(d.t("needs"), needs...)
	d.step(d.t("choice", "plane", d.planeText(p)), checks...)
	d.Sketch = Sketch{Points: gate.Data(), Bits: true, Found: p}

	d.planeOf = func(x []float64) sim.Plane {
		own := p.Clone()
		own.W[1-fixed], own.B = x[0], x[1]
		return own
	}
	d.judge = func(own sim.Plane) string {
		for row, need := range gateproof.Inequalities(gate) {
			if x := sim.GateInputs(row); !need.Holds(own) {
				return d.t("fails", "input", locale.Vector(x), "score", locale.Num(own.Score(x)), "got", own.Fire(x), "want", gate.Output(row))
			}
		}
		return ""
	}
	return true
}
