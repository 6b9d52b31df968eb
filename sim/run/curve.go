package run

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// Curve is one output of a regression on one feature, at evenly spaced places, in the file's units.
type Curve struct {
	X, Y []float64

	// Parts has one for each unit of the last hidden layer. With Offset they add up to Y or, if
	// the curve is Squashed, to what the output's sigmoid is given.
	Parts    []Part
	Offset   float64
	Squashed bool
}

// Part is what one unit adds to a curve.
type Part struct {
	Y      []float64
	Weight float64 // from the unit to the output

	// The corner is where the unit's z is 0: the bend of a ramp, or the middle of a step.
	HasCorner        bool
	CornerX, CornerY float64
}

// Curve samples an output between two values of the feature. The points must be a curve.
func (s *State) Curve(from, to float64, samples, output int, pace sim.Pace) (Curve, error) {
	net := s.Network()
	curve := Curve{X: make([]float64, samples), Squashed: net.Loss != sim.SquaredLinear}
	inputs := sim.Data{Dim: net.Inputs()}
	for i := range curve.X {
		curve.X[i] = from + (to-from)*float64(i)/float64(samples-1)
		inputs.X = s.data.inputs.Append(inputs.X, curve.X[i:i+1])
	}
	sum, err := net.Contributions(inputs, output, pace)
	if err != nil {
		return Curve{}, err
	}
	mean, spread := meanAndSpread(s.data.targets, output)
	curve.Y = rescaled(sum.Outputs, spread, mean)
	curve.Offset = sum.Bias*spread + mean
	for unit, values := range sum.Units {
		weight := net.At(sim.Param{Layer: net.Layers() - 1, From: unit, To: output})
		curve.Parts = append(curve.Parts, Part{Y: rescaled(values, spread, 0), Weight: weight})
	}
	if s.HasCorners() {
		s.findCorners(curve.Parts, spread)
	}
	return curve, nil
}

// findCorners solves wx + b = 0 for each part. spread is that of the target.
func (s *State) findCorners(parts []Part, spread float64) {
	net := s.Network().Folded()
	middle, _ := net.Activation.At(0)
	xMean, xSpread := meanAndSpread(s.data.inputs, 0)
	for unit := range parts {
		part, w, b := &parts[unit], net.At(sim.Param{To: unit}), net.At(sim.Param{From: sim.Bias, To: unit})
		if x := xMean - xSpread*b/w; math.Abs(x) <= dataset.MaxValue {
			part.HasCorner = true
			part.CornerX = x
			part.CornerY = part.Weight * middle * spread
		}
	}
}

// meanAndSpread returns how a map standardises a column.
func meanAndSpread(m sim.InputMap, column int) (mean, spread float64) {
	if m.Mean == nil {
		return 0, 1
	}
	return m.Mean[column], m.Spread[column]
}

func rescaled(values []float64, factor, shift float64) []float64 {
	for i, value := range values {
		values[i] = value*factor + shift
	}
	return values
}

// HasCorners reports whether each part of the curve bends at one place. Behind another layer, or on
// derived inputs, a unit may bend anywhere or nowhere.
func (s *State) HasCorners() bool {
	net, terms := s.Network(), s.data.inputs.Terms
	return net.Layers() == 2 && net.Activation != sim.Identity && (terms == nil || slices.Equal(terms, []sim.Term{{}}))
}

// MoveCorner returns the edit that slides a part along until its corner is at x, if the curve HasCorners.
func (s *State) MoveCorner(unit int, x float64) Edit {
	net, bias := s.Network(), sim.Param{From: sim.Bias, To: unit}
	folded := net.Folded()
	wanted := -folded.At(sim.Param{To: unit}) * s.data.inputs.Append(nil, []float64{x})[0]
	if !net.Normalised() {
		return SetParam(bias, wanted)
	}
	beta := sim.Param{From: sim.Beta, To: unit} // the next batch's mean would take a change of the bias out again
	return SetParam(beta, net.At(beta)-folded.At(bias)+float64(wanted))
}

// TrueCurve returns a built-in curve's points without their noise, from left to right. Other data has none.
func (s Settings) TrueCurve() *dataset.Set {
	const points = 400
	if s.own || !s.builtin().Outline().IsCurve() {
		return nil
	}
	set, _ := s.builtin().Generate(points, 0, 1, nil) // the size and the noise are good
	order := make([]int, set.Len())
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(set.X[a], set.X[b]) })
	return set.Pick(order)
}

// Sketched returns the script for learning a sketched curve afresh, with the same network if one has
// been chosen. The default one is too small and slow for most that a hand draws.
func (s Script) Sketched(points *dataset.Set) Script {
	next := s.Restarted(MaxStep).WithPoints(points)
	if !slices.ContainsFunc(networkShape, s.settings.Given) {
		next.settings = next.settings.withPairs(setups["sine"])
	}
	return next
}

// Overfitting returns a run in which many units learn the noise of a few points.
func Overfitting() Script {
	return NewScript(Settings{}.withPairs([]string{
		"data", "sine", "points", "30", "test", "0.5", "noise", "0.3", "hidden", "32", "optimizer", "adam", "batch", "0", "rate", "0.03",
	}), nil)
}
