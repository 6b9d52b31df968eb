package plot

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Backprop writes out one update of a network for one of its weights or biases.
type Backprop struct {
	locale.Lang
	Names  Names
	At     sim.Param
	Digits int // significant
	Paths  int // the most to list

	Trace  *sim.Trace
	Sample *sim.SampleTrace
	Check  *sim.Difference // nil until it has been worked out
}

// BackpropRule returns the three phases in symbols, for when there is no update to show.
func BackpropRule(l locale.Lang, net *sim.Network, optimiser sim.Optimiser, at sim.Param) []Phase {
	w := Symbol(at)
	forward, backward := UnitRule(net)
	return []Phase{
		{l.T("backprop.forward"), append(forward, lossFormula(net))},
		{l.T("backprop.backward"), append(backward, l.T("backprop.unknown", "gradient", "g = ∂E/∂"+w+" = "+Unknown))},
		{l.T("backprop.step", "optimiser", l.T("label.optimizer."+optimiser.String())), []string{stepFormula(optimiser, w)}},
	}
}

// Phases returns the forward pass, the backward pass and the optimiser's step, with their numbers.
func (b *Backprop) Phases() []Phase {
	return []Phase{
		{b.T("backprop.forward"), slices.Concat(b.fromPoint(), b.forward(), b.atTestTime())},
		{b.T("backprop.backward"), slices.Concat(b.backThroughNorm(), b.chainRule(), b.gradient())},
		{b.T("backprop.step", "optimiser", b.T("label.optimizer."+b.Trace.Optimiser.String())), append(b.step(), b.runningAverages()...)},
	}
}

func (b *Backprop) num(x float64) string { return locale.Digits(x, b.Digits) }

func (b *Backprop) factor(x float64) string {
	return locale.FactorTo(x, b.Digits)
}

func (b *Backprop) vector(v []float64) string {
	if len(v) == 1 {
		return b.num(v[0])
	}
	return locale.VectorTo(v, b.Digits)
}

func lossFormula(net *sim.Network) string {
	sum := ""
	if net.Outputs() > 1 {
		sum = "Σ "
	}
	switch net.Loss {
	case sim.CrossEntropy:
		return "E = −" + sum + "(t ln p + (1−t) ln(1−p))"
	case sim.SoftmaxCrossEntropy:
		return "E = −Σ t ln p"
	}
	return "E = " + sum + "(t − a)²/2"
}

// layerFormula returns what a layer applies to z, and its slope, as [sim.Activation.Formula] does.
func layerFormula(net *sim.Network, layer int) (value, slope string) {
	switch {
	case layer < net.Layers()-1:
		return net.Activation.Formula()
	case net.Loss == sim.SoftmaxCrossEntropy:
		return "softmax(z)", ""
	case net.Loss == sim.SquaredLinear:
		return sim.Identity.Formula()
	}
	return sim.Sigmoid.Formula()
}

// slopeSymbol returns f′ at the unit that a weight leads to, in terms of that unit where it can be.
func (b *Backprop) slopeSymbol(at sim.Param) string {
	unit := b.Names.Unit(Target(at))
	_, slope := layerFormula(b.Trace.Before, at.Layer)
	if slope == "" || b.Sample.Layers[at.Layer].Mask != nil { // under dropout the unit's value is not f(z)
		return "f′(z(" + unit + "))"
	}
	if strings.HasSuffix(unit, "⁾") { // keep a power apart from the layer's number
		slope = strings.ReplaceAll(slope, "{a}²", "({a})²")
	}
	return strings.ReplaceAll(slope, "{a}", unit)
}

func (b *Backprop) forward() []string {
	net, s, at := b.Trace.Before, b.Sample, b.At
	sum := "Σ w a"
	if sources := net.Sizes()[at.Layer]; sources <= 4 {
		terms := make([]string, sources)
		for from := range terms {
			weight := sim.Param{Layer: at.Layer, From: from, To: at.To}
			terms[from] = b.factor(net.At(weight)) + "×" + b.factor(s.Feed(weight))
		}
		sum = strings.Join(terms, " + ")
	}
	outputs := s.Layers[net.Layers()-1].A
	lines := slices.Concat(
		[]string{accent("x = " + b.vector(s.Input) + ",  t = " + b.vector(s.Target))},
		b.toZ(sum+" + "+b.factor(net.At(Target(at).Bias()))), b.toA(),
	)
	output, loss := b.Names.output(), strings.Replace(lossFormula(net), "a)", b.Names.output()+")", 1)
	if len(outputs) > 1 {
		lines = append(lines, output+" = "+b.vector(outputs))
	} else if at.Layer < net.Layers()-1 {
		lines[len(lines)-1] += ",  " + output + " = " + b.vector(outputs)
	}
	if net.Loss == sim.CrossEntropy && len(outputs) == 1 {
		loss = "E = −ln(1 − p)"
		if s.Target[0] == 1 {
			loss = "E = −ln p"
		}
	}
	lines = append(lines, loss+" = "+strong(b.num(s.Loss)))
	if b.Names.points.IsPictures() {
		return b.forPicture(lines)
	}
	return lines
}

// forPicture puts the one pixel and the one class that matter in place of the forward pass's long vectors.
func (b *Backprop) forPicture(lines []string) []string {
	s, class := b.Sample, slices.Index(b.Sample.Target, 1)
	given := "t = " + b.vector(s.Target)
	if len(s.Target) > 1 && class >= 0 {
		index, last := b.Names.outputIndex(class), len(lines)-1
		given = "t" + index + " = 1"
		lines[last-1] = b.Names.output() + index + " = " + b.num(s.Layers[len(s.Layers)-1].A[class]) + ",  " + lines[last]
		lines = lines[:last]
	}
	if b.At.IsWeight() {
		given = b.Names.Unit(Source(b.At)) + " = " + b.num(s.Feed(b.At)) + ",  " + given
	}
	lines[0] = accent(given)
	return lines
}

// symbol returns a derivative in the terms of the diagram.
func (b *Backprop) symbol(f sim.Factor, grouped bool) string {
	unit := b.Names.Unit(Target(f.At))
	switch {
	case f.Kind == sim.FactorFeed && f.At.From == sim.Gamma:
		return "û"
	case f.Kind == sim.FactorFeed && !f.At.IsWeight():
		return "1"
	case f.Kind == sim.FactorFeed:
		return b.Names.Unit(Source(f.At))
	case f.Kind == sim.FactorWeight:
		return b.Names.Param(f.At)
	case f.Kind == sim.FactorSlope:
		return b.slopeSymbol(f.At)
	case f.Kind == sim.FactorMask:
		return "m(" + unit + ")"
	case grouped:
		return "δ(" + unit + ")"
	}
	return "(" + unit + "−t" + b.Names.outputIndex(f.At.To) + ")"
}

func (b *Backprop) product(factors []sim.Factor, grouped bool) (symbols, numbers string) {
	names, values := make([]string, len(factors)), make([]string, len(factors))
	for i, f := range factors {
		names[i], values[i] = b.symbol(f, grouped), b.factor(f.Value)
	}
	return strings.Join(names, " · "), strings.Join(values, " × ")
}

func (b *Backprop) chainRule() []string {
	head := "∂E/∂" + Symbol(b.At) + " = "
	if len(b.Trace.Rows) == 1 && !b.penalised() {
		head = "g = " + head
	}
	return b.chainLines(head, b.Trace.Before.Chain(b.Sample, b.At, b.Paths))
}

func (b *Backprop) chainLines(head string, chain sim.Chain) []string {
	result := " = " + accent(b.num(chain.Gradient))
	if len(chain.Paths) == 1 {
		symbols, numbers := b.product(append(chain.Shared, chain.Paths[0].Factors...), chain.Grouped)
		return []string{head + symbols, "= " + numbers + result}
	}
	symbols, numbers := b.product(chain.Shared, false)
	pattern, _ := b.product(chain.Paths[0].Factors, chain.Grouped)
	lines := []string{b.T("backprop.sum", "formula", head+symbols+" · S"), "S = " + pattern + " + …"}
	for _, path := range chain.Paths {
		var via []string
		for _, f := range path.Factors {
			if f.Kind == sim.FactorWeight {
				via = append(via, b.Names.Unit(Target(f.At)))
			}
		}
		_, values := b.product(path.Factors, chain.Grouped)
		lines = append(lines, scene.ToneMuted.Mark("→ "+strings.Join(via, " → ")+":")+"  "+values+" = "+b.num(path.Value))
	}
	if chain.Rest.Count > 0 {
		lines = append(lines, scene.ToneMuted.Mark(b.T("backprop.rest", "n", locale.Count(chain.Rest.Count)))+"  "+b.num(chain.Rest.Value))
	}
	return append(lines, head+numbers+" × "+b.factor(chain.Sum)+result)
}

func (b *Backprop) penalised() bool {
	return b.At.IsWeight() && (b.Trace.L1 != 0 || b.Trace.L2 != 0)
}

// gradient takes the sample's gradient on to the one that the optimiser is given, and checks that.
func (b *Backprop) gradient() (lines []string) {
	t, at := b.Trace, b.At
	if len(t.Rows) > 1 {
		mean := accent(b.num(t.DataGradient.At(at)))
		if !b.penalised() {
			mean = "g = " + mean
		}
		lines = append(lines, b.T("backprop.mean", "n", locale.Count(len(t.Rows)), "value", mean))
	}
	if w := t.Before.At(at); b.penalised() {
		sum := "g = " + b.num(t.DataGradient.At(at))
		if t.L1 != 0 {
			sum += " + " + b.factor(t.L1) + " × sign(" + b.num(w) + ")"
		}
		if t.L2 != 0 {
			sum += " + " + b.factor(t.L2) + " × " + b.factor(w)
		}
		lines = append(lines, b.T("backprop.penalty", "sum", sum+" = "+accent(b.num(t.Gradient.At(at)))))
	}
	return append(lines, b.check())
}

func (b *Backprop) check() string {
	w, d := Symbol(b.At), b.Check
	text := b.T("backprop.check", "formula", "(E("+w+"+ε) − E("+w+"−ε))/2ε = ")
	if d == nil {
		return text + Unknown
	}
	// Rounding leaves a difference fewer good digits than the numbers that it is taken from.
	estimate := locale.Digits(d.Estimate, min(b.Digits, 6))
	if b.Digits > 6 {
		text += "(" + locale.Digits(d.Above, 14) + " − " + locale.Digits(d.Below, 14) + ")/" + b.factor(2*d.Step) + " = "
	}
	switch {
	case d.Agrees():
		return text + scene.ToneGood.Mark(estimate+" ✓")
	case d.Kink:
		return b.T("backprop.kink", "check", text+estimate)
	}
	return b.T("backprop.coarse", "check", text+estimate)
}

func stepFormula(optimiser sim.Optimiser, w string) string {
	return w + " ← " + w + " − η " + accent([...]string{sim.SGD: "g", sim.Momentum: "v", sim.Adam: "m̂/(√v̂ + 10⁻⁸)"}[optimiser])
}

func (b *Backprop) step() (lines []string) {
	t, at := b.Trace, b.At
	before, after, g := &t.MomentsBefore, &t.MomentsAfter, accent(b.factor(t.Gradient.At(at)))
	if t.Holds(t.Before, at) {
		key := "backprop.norm.bias"
		if t.FreezeBiases {
			key = "backprop.frozen"
		}
		return []string{b.T(key, "value", strong(b.num(t.After.At(at)))), b.lossAfter()}
	}
	decay := func(name string, keep float64, memory *sim.Parameters) string {
		return name + " ← " + b.num(keep) + " × " + b.factor(memory.At(at)) + " + "
	}
	direction := g
	switch t.Optimiser {
	case sim.Momentum:
		direction = accent(b.factor(after.First.At(at)))
		lines = []string{decay("v", sim.MomentumMu, &before.First) + g + " = " + b.num(after.First.At(at))}
	case sim.Adam:
		mHat, vHat := after.Unbiased(at)
		direction = accent(b.factor(mHat) + "/(√" + b.factor(vHat) + " + 10⁻⁸)")
		lines = []string{
			decay("m", sim.AdamBeta1, &before.First) + b.num(1-sim.AdamBeta1) + " × " + g + " = " + b.num(after.First.At(at)),
			decay("v", sim.AdamBeta2, &before.Second) + b.num(1-sim.AdamBeta2) + " × " + g + "² = " + b.num(after.Second.At(at)),
			"m̂ = m/" + b.num(1-after.Decay1) + ",  v̂ = v/" + b.num(1-after.Decay2),
		}
	}
	return append(lines, stepFormula(t.Optimiser, Symbol(at)),
		"= "+b.num(t.Before.At(at))+" − "+b.factor(t.Rate)+" × "+direction+" = "+strong(b.num(t.After.At(at))), b.lossAfter())
}

func (b *Backprop) lossAfter() string {
	return scene.ToneMuted.Mark(b.T("backprop.after", "loss", b.num(b.Sample.LossAfter)))
}

// UnitNumbers returns all that the update worked out for a unit.
func (b *Backprop) UnitNumbers(u Unit) []string {
	if u.Column == 0 {
		numbers := []string{"a = " + b.num(b.Sample.Input[u.Index])}
		if x, ok := plotted(b.Sample, b.Names, u.Index); ok {
			return slices.Insert(numbers, 0, b.T("backprop.plotted", "value", b.num(x)))
		}
		return numbers
	}
	layer := &b.Sample.Layers[u.Column-1]
	slope := "f′ = " + locale.Missing // an output under cross-entropy needs none
	if layer.Slope != nil {
		slope = "f′ = " + b.num(layer.Slope[u.Index])
	}
	numbers := []string{"z = " + b.num(layer.Z[u.Index]), "a = " + b.num(layer.A[u.Index]), slope, "δ = " + b.num(layer.Delta[u.Index])}
	return append(numbers, b.stageNumbers(layer, u.Index)...)
}

// ParamNumbers returns a weight or bias, its gradient and its new value.
func (b *Backprop) ParamNumbers(at sim.Param) []string {
	return []string{
		Symbol(at) + " = " + b.num(b.Trace.Before.At(at)), "g = " + b.num(b.Trace.Gradient.At(at)),
		"→ " + strong(b.num(b.Trace.After.At(at))),
	}
}
