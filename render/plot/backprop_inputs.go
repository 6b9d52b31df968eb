package plot

import (
	"math"
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// mostWorked is how many features, or targets, have their standardising written out, besides those
// that the picked weight depends on.
const mostWorked = 4

// fromPoint leads from the point as plotted to the inputs and targets that the network is given.
// It is empty where the two are the same.
func (b *Backprop) fromPoint() []string {
	source := &b.Sample.Source
	scaled := sim.InputMap{Mean: source.InputMap.Mean, Spread: source.InputMap.Spread}.Append(nil, source.Point)
	lines := slices.Concat(b.standardisedFeatures(scaled), b.standardisedTargets())
	key := "backprop.point.scaled"
	if len(lines) == 0 {
		key = "backprop.point"
	}
	lines = append(lines, b.derivedInputs(scaled)...)
	if len(lines) == 0 && slices.Equal(source.Point, b.Sample.Input) || source.Point == nil {
		return nil
	}
	return slices.Insert(lines, 0, b.T(key, "point", accent(b.vector(source.Point))))
}

func (b *Backprop) standardisedFeatures(scaled []float64) (lines []string) {
	source := &b.Sample.Source
	if source.InputMap.Mean == nil {
		return nil
	}
	var picked []int
	if b.At.Layer == 0 && b.At.IsWeight() {
		term := b.Names.term(b.At.From)
		picked = []int{term.I, term.J}
	}
	for j, x := range source.Point {
		if j < mostWorked || slices.Contains(picked, j) {
			lines = append(lines, b.Names.points.Symbol(j)+" = "+b.standardising(x, source.InputMap, j)+" = "+b.num(scaled[j]))
		}
	}
	return append(lines, b.likewise(len(source.Point)-len(lines))...)
}

func (b *Backprop) standardisedTargets() (lines []string) {
	source := &b.Sample.Source
	if source.TargetMap.Mean == nil {
		return nil
	}
	for j, t := range source.Target[:min(len(source.Target), mostWorked)] {
		name := "t"
		if len(source.Target) > 1 {
			name += locale.Subscript(j + 1)
		}
		lines = append(lines, name+" = "+b.standardising(t, source.TargetMap, j)+" = "+b.num(b.Sample.Target[j]))
	}
	return append(lines, b.likewise(len(source.Target)-len(lines))...)
}

// standardising writes (x − mean)/spread, with the extra digits that the subtraction will cancel.
func (b *Backprop) standardising(x float64, m sim.InputMap, j int) string {
	cancelled := math.Log10(max(1, math.Abs(m.Mean[j])/m.Spread[j]))
	digits := min(b.Digits+int(cancelled), 17)
	return "(" + locale.Digits(x, digits) + " − " + locale.FactorTo(m.Mean[j], digits) + ")/" + b.factor(m.Spread[j])
}

func (b *Backprop) likewise(more int) []string {
	if more == 0 {
		return nil
	}
	return []string{scene.ToneMuted.Mark(b.T("backprop.likewise", "n", locale.Count(more)))}
}

// derivedInputs works out each product and sine from the features x.
func (b *Backprop) derivedInputs(x []float64) (lines []string) {
	for k, term := range b.Sample.Source.InputMap.Terms {
		var sum string
		switch term.Kind {
		case sim.TermFeature:
			continue
		case sim.TermProduct:
			sum = b.factor(x[term.I]) + " × " + b.factor(x[term.J])
		case sim.TermSine:
			sum = "sin(" + b.num(x[term.I]) + ")"
		}
		lines = append(lines, b.Names.termName(term)+" = "+sum+" = "+b.num(b.Sample.Input[k]))
	}
	return lines
}

// plotted returns the value on the plot of an input that is a standardised feature.
func plotted(s *sim.SampleTrace, names Names, input int) (x float64, ok bool) {
	term := names.term(input)
	if s.Source.InputMap.Mean == nil || term.Kind != sim.TermFeature {
		return 0, false
	}
	return s.Source.Point[term.I], true
}
