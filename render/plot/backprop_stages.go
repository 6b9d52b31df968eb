package plot

import (
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// The lines that batch normalisation and dropout add to an update.

const (
	hatFormula       = "û = (u − μ)/√(σ² + 10⁻⁵)"
	normDeltaFormula = "δ = γ/√(σ² + 10⁻⁵) · (d − ⟨d⟩ − û⟨dû⟩)"
)

// UnitRule returns what a hidden unit computes forward and back, in symbols.
func UnitRule(net *sim.Network) (forward, backward []string) {
	mask := ""
	if net.Dropout().Share > 0 {
		mask = "m "
	}
	value, slope := "a = "+mask+"f(z)", "∂E/∂z = "+mask+"f′(z) Σ w δ"
	if net.Normalised() {
		return []string{"u = Σ w a + b,  " + hatFormula, "z = γû + β,  " + value}, []string{"d = " + slope, normDeltaFormula}
	}
	return []string{"z = Σ w a + b,  " + value}, []string{"δ = " + slope}
}

// norm returns the normalisation of the unit that the picked parameter leads to, or nil.
func (b *Backprop) norm() *sim.NormTrace {
	if units := b.Sample.Layers[b.At.Layer].Norm; units != nil {
		return &units[b.At.To]
	}
	return nil
}

// ofUnit returns another parameter of that unit.
func (b *Backprop) ofUnit(from int) sim.Param {
	return sim.Param{Layer: b.At.Layer, From: from, To: b.At.To}
}

// toZ leads from the unit's weighted sum, as written, to its z.
func (b *Backprop) toZ(sum string) []string {
	n, z := b.norm(), b.num(b.Sample.Layers[b.At.Layer].Z[b.At.To])
	if n == nil {
		return []string{"z = " + sum + " = " + z}
	}
	key, net := "backprop.norm.lone", b.Trace.Before
	if n.ByBatch {
		key = "backprop.norm.batch"
	}
	return []string{
		"u = " + sum + " = " + b.num(n.U),
		b.T(key, "n", locale.Count(len(b.Trace.Rows)), "values", "μ = "+b.num(n.Mean)+",  σ² = "+b.num(n.Variance)),
		hatFormula + " = (" + b.num(n.U) + " − " + b.factor(n.Mean) + ")/" + b.factor(n.Deviation) + " = " + b.num(n.Hat),
		"z = γû + β = " + b.factor(net.At(b.ofUnit(sim.Gamma))) + " × " + b.factor(n.Hat) + " + " + b.factor(net.At(b.ofUnit(sim.Beta))) + " = " + z,
	}
}

// toA leads from the unit's z to its activation.
func (b *Backprop) toA() []string {
	net, layer, unit := b.Trace.Before, &b.Sample.Layers[b.At.Layer], b.Names.Unit(Target(b.At))
	formula, _ := layerFormula(net, b.At.Layer)
	a := b.num(layer.A[b.At.To])
	if layer.Mask == nil {
		return []string{unit + " = " + formula + " = " + a}
	}
	m := layer.Mask[b.At.To]
	fate := b.T("backprop.dropped", "unit", unit)
	if m != 0 {
		fate = b.T("backprop.kept", "unit", unit, "sum", "m = 1/(1 − "+b.num(net.Dropout().Share)+") = "+b.num(m))
	}
	whole, _ := net.Activation.At(layer.Z[b.At.To])
	return []string{fate, unit + " = m · " + formula + " = " + b.factor(m) + " × " + b.factor(whole) + " = " + a}
}

// atTestTime gives the sample's loss outside training, where that differs.
func (b *Backprop) atTestTime() []string {
	net := b.Trace.Before
	if !net.TrainsDifferently() {
		return nil
	}
	key := "backprop.test.both"
	switch {
	case !net.Normalised():
		key = "backprop.test.dropout"
	case net.Dropout().Share == 0:
		key = "backprop.test.norm"
	}
	return []string{scene.ToneMuted.Mark(b.T(key, "loss", b.num(net.TraceSample(b.Sample.Input, b.Sample.Target).Loss)))}
}

// backThroughNorm leads from the error to the δ of a normalised unit, for one of its weights or its bias.
func (b *Backprop) backThroughNorm() []string {
	n, net := b.norm(), b.Trace.Before
	if n == nil || b.At.From < sim.Bias {
		return nil
	}
	chain := net.Chain(b.Sample, b.ofUnit(sim.Beta), b.Paths)
	chain.Shared = chain.Shared[1:] // ∂z/∂β is 1, so the rest is ∂E/∂z
	lines := b.chainLines("d = ∂E/∂z = ", chain)
	gain := "= " + b.factor(net.At(b.ofUnit(sim.Gamma))) + "/" + b.factor(n.Deviation) + " × "
	delta := " = " + b.num(b.Sample.Layers[b.At.Layer].Delta[b.At.To])
	if !n.ByBatch {
		return append(lines, "δ = γ/√(σ² + 10⁻⁵) · d", gain+b.factor(n.D)+delta)
	}
	return append(lines, scene.ToneMuted.Mark(b.T("backprop.norm.back")), normDeltaFormula,
		gain+"("+b.num(n.D)+" − "+b.factor(n.MeanD)+" − "+b.factor(n.Hat)+" × "+b.factor(n.MeanDHat)+")"+delta)
}

// runningAverages says how the update moves those of the unit.
func (b *Backprop) runningAverages() []string {
	if n := b.norm(); n == nil || !n.ByBatch {
		return nil
	}
	mean, variance := b.Trace.Before.Running(b.At.Layer, b.At.To)
	nextMean, nextVariance := b.Trace.After.Running(b.At.Layer, b.At.To)
	moves := "μ " + b.num(mean) + " → " + b.num(nextMean) + ",  σ² " + b.num(variance) + " → " + b.num(nextVariance)
	return []string{scene.ToneMuted.Mark(b.T("backprop.norm.running", "values", moves))}
}

// stageNumbers returns what normalisation and dropout worked out for a unit.
func (b *Backprop) stageNumbers(layer *sim.LayerTrace, unit int) (numbers []string) {
	if layer.Mask != nil {
		numbers = append(numbers, "m = "+b.num(layer.Mask[unit]))
	}
	if layer.Norm != nil {
		n := layer.Norm[unit]
		numbers = append(numbers, "u = "+b.num(n.U), "μ = "+b.num(n.Mean), "σ² = "+b.num(n.Variance), "û = "+b.num(n.Hat), "d = "+b.num(n.D))
	}
	return numbers
}
