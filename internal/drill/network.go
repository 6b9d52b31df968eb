package drill

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// unit returns the weights into one unit of a layer that has two inputs, and its bias.
func unit(net *sim.Network, layer, to int) sim.Plane {
	at := func(from int) float64 { return net.At(sim.Param{Layer: layer, From: from, To: to}) }
	return sim.Plane{W: []float64{at(0), at(1)}, B: at(sim.Bias)}
}

// giveNetwork states a 2-2-1 ReLU network and an input, and works the forward pass. It reports false
// if no unit is active, or if one sits on ReLU's corner, where there is no slope.
func (d *draft) giveNetwork(target float64) bool {
	net := sim.NewNetwork([]int{2, 2, 1}, sim.ReLU, sim.SquaredLinear)
	for at := range net.All() {
		net.Set(at, d.nonzero(2))
	}
	x := []float64{d.nonzero(3), d.nonzero(3)}
	pass := net.TraceSample(x, []float64{target})
	hidden, output := pass.Layers[0], unit(net, 1, 0)
	d.give("x = " + locale.Vector(x))
	var lines []string
	for j, z := range hidden.Z {
		h, p := nth("h", j), unit(net, 0, j)
		d.give(h + ":  " + d.planeText(p))
		lines = append(lines, equals(h, "max(0, "+d.scoreText(p, x)+")", "max(0, "+locale.Num(z)+")", locale.Num(hidden.A[j])))
	}
	d.give("o:  v = " + locale.Vector(output.W) + ",  c = " + locale.Num(output.B))
	d.step(d.lang.T("drill.forward.hidden"), lines...)
	d.step(d.lang.T("drill.forward.output"), equals("o", d.scoreText(output, hidden.A), locale.Num(pass.Layers[1].A[0])))
	d.Sketch = Sketch{Sizes: net.Sizes(), Net: net, Pass: pass}
	return slices.Max(hidden.Z) > 0 && !slices.Contains(hidden.Z, 0)
}

func forwardQuestion(d *draft) bool {
	usable := d.giveNetwork(0)
	layers := d.Sketch.Pass.Layers
	d.ask("h₁", layers[0].A[0])
	d.ask("h₂", layers[0].A[1])
	d.ask("o", layers[1].A[0])
	return usable
}

func gradientQuestion(d *draft) bool {
	target, rate := d.between(-3, 5), pick(d, 0.1, 0.5)
	at := sim.Param{From: d.random.IntN(2), To: d.random.IntN(2)}
	usable := d.giveNetwork(target)
	net, pass := d.Sketch.Net, d.Sketch.Pass
	output, gradient := pass.Layers[1].A[0], pass.Gradient(at)
	if !usable || gradient == 0 || math.Abs(output-target) > 5 {
		return false
	}
	trainer := sim.NewTrainer(net.Clone(), sim.Descent{Rate: rate})
	_ = trainer.Update(sim.Data{Dim: 2, X: pass.Input, Outputs: 1, Y: pass.Target}, []int{0}, nil) // too small to diverge
	after := tidy(trainer.Net.At(at))

	x, h := nth("x", at.From), nth("h", at.To)
	d.Ask = d.t("ask", "from", x, "to", h)
	d.give("t = " + locale.Num(target) + ",  η = " + locale.Num(rate))
	d.ask("o", output)
	d.ask("∂E/∂u", gradient)
	d.ask(d.t("blank"), after)
	factors := times(pass.Layers[1].Delta[0], unit(net, 1, 0).W[at.To], pass.Layers[0].Slope[at.To], pass.Feed(at))
	d.step(d.t("chain", "unit", h),
		equals("∂E/∂u", "(o − t) × "+nth("v", at.To)+" × ReLU′ × "+x, factors, locale.Num(gradient)))
	d.step(d.t("descend"), equals("u − η ∂E/∂u", locale.Num(net.At(at))+" − "+times(rate, gradient), locale.Num(after)))
	d.Sketch.Weight = &at
	return true
}
