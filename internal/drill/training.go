package drill

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/elementary"
)

// Panel is a group of bars in a sketch.
type Panel struct {
	Title string
	Bars  []Bar
}

// Bar is one number of a Panel.
type Bar struct {
	Label, Text string
	Value       float64
	Given       bool // and so shown before the question is solved
}

func bar(label string, value float64) Bar {
	return Bar{Label: label, Text: fraction(value), Value: value}
}

func givenBar(label string, value float64) Bar { return Bar{label, fraction(value), value, true} }

// softmaxQuestion has logits c + ln k, so that the probabilities are fractions and need no calculator.
func softmaxQuestion(d *draft) bool {
	const classes = 3
	shift, truth, asked := d.between(2, 12), d.random.IntN(classes), d.random.IntN(classes)
	net := sim.NewNetwork([]int{1, classes}, sim.Identity, sim.SoftmaxCrossEntropy)
	target, logits := make([]float64, classes), Panel{Title: d.t("logits")}
	target[truth] = 1
	var powers []float64
	for k := range classes {
		power := d.between(1, 9)
		z := Bar{nth("z", k), locale.Num(shift) + " + ln " + locale.Num(power), shift + elementary.Log(power), true}
		net.Set(sim.Param{From: sim.Bias, To: k}, z.Value)
		d.give(equals(z.Label, z.Text))
		z.Text = locale.Digits(z.Value, 3)
		powers = append(powers, power)
		logits.Bars = append(logits.Bars, z)
	}
	d.give(d.t("class", "class", truth+1))
	d.Ask = d.t("ask", "logit", nth("z", asked))

	output, sum := net.TraceSample([]float64{0}, target).Layers[0], powers[0]+powers[1]+powers[2]
	chances, slopes := Panel{Title: d.t("chances")}, Panel{Title: "∂E/∂z = p − t"}
	var divisions []string
	for k, p := range output.A {
		d.ask(nth("p", k), tidy(p))
		divisions = append(divisions, equals(nth("p", k), locale.Num(powers[k])+" ÷ "+locale.Num(sum), fraction(p)))
		chances.Bars = append(chances.Bars, bar(nth("p", k), p))
		slopes.Bars = append(slopes.Bars, bar(nth("z", k), output.Delta[k]))
	}
	slope := "∂E/∂" + nth("z", asked)
	d.ask(slope, tidy(output.Delta[asked]))
	d.step(d.t("shift", "shift", locale.Num(shift)), equals("exp(z − "+locale.Num(shift)+")", locale.Vector(powers)))
	d.step(d.t("divide", "sum", locale.Num(sum)), divisions...)
	d.step(d.t("slope"), equals(slope, nth("p", asked)+" − "+nth("t", asked),
		fraction(output.A[asked])+" − "+locale.Num(target[asked]), fraction(output.Delta[asked])))
	d.Sketch.Panels = []Panel{logits, chances, slopes}
	return slices.Min(powers) < slices.Max(powers)
}

// adamQuestion has one gradient, or two of one size, so that √v̂ is that size.
func adamQuestion(d *draft) bool {
	start, rate, g := d.between(-5, 5)/10, d.between(1, 5)/10, d.nonzero(9)
	gradients := pick(d, []float64{g}, []float64{g, g}, []float64{g, -g})
	d.Ask = d.t("ask", "t", len(gradients))
	d.give("w = " + locale.Num(start) + ",  η = " + locale.Num(rate))

	// With an input of 1 and no bias, the gradient of the squared error is w less the target.
	at := sim.Param{}
	net := sim.NewNetwork([]int{1, 1}, sim.Identity, sim.SquaredLinear)
	trainer := sim.NewTrainer(net, sim.Descent{Optimiser: sim.Adam, Rate: rate, FreezeBiases: true})
	var trace *sim.Trace
	var firsts, seconds []string
	for t, g := range gradients {
		net.Set(at, start)
		data := sim.Data{Dim: 1, X: []float64{1}, Outputs: 1, Y: []float64{start - g}}
		trace, _ = trainer.Trace(data, []int{0}, nil) // only a Pace can stop it
		_ = trainer.Update(data, []int{0}, nil)       // too small to diverge
		before, after := trace.MomentsBefore, trace.MomentsAfter
		d.give(equals(nth("g", t), locale.Num(g)))
		firsts = append(firsts, equals(nth("m", t), averaged(sim.AdamBeta1, before.First.At(at), g), exact(after.First.At(at))))
		seconds = append(seconds, equals(nth("v", t), averaged(sim.AdamBeta2, before.Second.At(at), g*g), exact(after.Second.At(at))))
		mHat, vHat := after.Unbiased(at)
		d.Sketch.Panels = append(d.Sketch.Panels, Panel{d.t("step", "t", t+1), []Bar{
			givenBar("g", g), bar("m", after.First.At(at)), bar("m̂", mHat), bar("√v̂", math.Sqrt(vHat)),
		}})
	}
	moments, end := trace.MomentsAfter, net.At(at)
	mHat, vHat := moments.Unbiased(at)
	d.ask("m", tidy(moments.First.At(at)))
	d.ask("m̂", tidy(mHat))
	d.ask("v̂", tidy(vHat))
	d.ask(d.t("blank"), tidy(end))
	d.step(d.t("first"), firsts...)
	d.step(d.t("second"), seconds...)
	d.step(d.t("correct"),
		equals("m̂", exact(moments.First.At(at))+" ÷ "+exact(1-moments.Decay1), fraction(mHat)),
		equals("v̂", exact(moments.Second.At(at))+" ÷ "+exact(1-moments.Decay2), fraction(vHat)))
	stride := fraction(mHat / math.Sqrt(vHat))
	if mHat < 0 {
		stride = "(" + stride + ")"
	}
	d.step(d.t("descend"), equals("w − η m̂/√v̂", locale.Num(start)+" − "+locale.Num(rate)+"×"+stride, fraction(end)))
	d.Sketch.OneScale = true
	return true
}

// averaged writes out one step of a running average.
func averaged(beta, before, x float64) string {
	return exact(beta) + "×" + locale.FactorTo(before, exactDigits) + " + " + exact(1-beta) + "×" + locale.Factor(x)
}

// exactDigits write Adam's moments in full, and hide the rounding of floating point.
const exactDigits = 8

func exact(x float64) string { return locale.Digits(x, exactDigits) }

// spreads have a mean of 0, and a standard deviation that is whole and divides 100.
var spreads = [][]float64{
	{-2, -2, 2, 2}, {-7, -1, 1, 7}, {-3, -1, 0, 1, 3}, {-4, 1, 1, 1, 1}, {-6, -2, 0, 2, 6}, {-7, -1, 1, 2, 5}, {-6, -3, 1, 3, 5},
}

func normaliseQuestion(d *draft) bool {
	spread, mean, gamma, beta := pick(d, spreads...), d.between(-2, 5), d.between(2, 4), d.nonzero(3)
	n, asked := len(spread), d.random.IntN(len(spread))
	var batch []float64
	var rows []int
	for row, i := range d.random.Perm(n) {
		batch = append(batch, mean+spread[i])
		rows = append(rows, row)
	}
	if batch[asked] == mean {
		return false
	}
	net := sim.NewNetwork([]int{1, 1, 1}, sim.Identity, sim.SquaredLinear)
	net.Normalise()
	net.Set(sim.Param{}, 1)
	net.Set(sim.Param{From: sim.Gamma}, gamma)
	net.Set(sim.Param{From: sim.Beta}, beta)
	data := sim.Data{Dim: 1, X: batch, Outputs: 1, Y: make([]float64, n)}
	trace, _ := sim.NewTrainer(net, sim.Descent{}).Trace(data, rows, nil) // only a Pace can stop it

	withoutEpsilon := func(x float64) float64 { return math.Round(100*x) / 100 }
	panels := []Panel{{Title: "u"}, {Title: "û = (u − μ)/σ"}, {Title: "z = γû + β"}}
	var terms, squares []string
	for i, sample := range trace.Samples {
		norm := sample.Layers[0].Norm[0]
		panels[0].Bars = append(panels[0].Bars, givenBar(nth("u", i), norm.U))
		panels[1].Bars = append(panels[1].Bars, bar(nth("û", i), withoutEpsilon(norm.Hat)))
		panels[2].Bars = append(panels[2].Bars, bar(nth("z", i), withoutEpsilon(sample.Layers[0].Z[0])))
		terms = append(terms, locale.Factor(norm.U))
		squares = append(squares, locale.Num((norm.U-norm.Mean)*(norm.U-norm.Mean)))
	}
	norm, hat, z := trace.Samples[asked].Layers[0].Norm[0], panels[1].Bars[asked], panels[2].Bars[asked]
	d.Ask = d.t("ask", "hat", hat.Label, "z", z.Label)
	d.give("u = "+locale.Vector(batch), "γ = "+locale.Num(gamma)+",  β = "+locale.Num(beta))
	d.ask("μ", norm.Mean)
	d.ask("σ²", norm.Variance)
	d.ask(hat.Label, hat.Value)
	d.ask(z.Label, z.Value)
	d.step(d.t("mean"), equals("μ", "("+summed(terms...)+") ÷ "+locale.Count(n), locale.Num(norm.Mean)))
	d.step(d.t("variance"), equals("σ²", "("+summed(squares...)+") ÷ "+locale.Count(n), locale.Num(norm.Variance)))
	d.step(d.t("standardise"), equals(hat.Label, "("+locale.Num(norm.U)+" − "+locale.Factor(norm.Mean)+") ÷ "+locale.Num(math.Sqrt(norm.Variance)), hat.Text))
	d.step(d.t("scale"), equals(z.Label, summed(times(gamma, hat.Value), locale.Factor(beta)), z.Text))
	d.Sketch = Sketch{Panels: panels, OneScale: true}
	return true
}
