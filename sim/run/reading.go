package run

import "slices"

// Reading is what a classifier makes of one point, class by class.
type Reading struct {
	Classes []int     // as in [Confusion]
	Scores  []float64 // of each. A model with one score gives it to the positive class, and its opposite to the other
	Chances bool      // the scores are a network's outputs, from 0 to 1
	Read    int       // the place of the predicted class
}

// Read returns what a classifier makes of x, which is in the file's units.
func (s *State) Read(x []float64) Reading { return s.reading(s.Predict(x)) }

// ReadOutputs is Read for a network's outputs from any pass, such as one that trains.
func (s *State) ReadOutputs(outputs []float64) Reading {
	return s.reading(s.fromOutputs(slices.Clone(outputs)))
}

func (s *State) reading(p Prediction) Reading {
	r := Reading{Classes: s.toldClasses(), Scores: p.Outputs, Chances: s.Network() != nil}
	r.Read = slices.Index(r.Classes, p.Class)
	if len(p.Outputs) == 1 {
		score, other := p.Outputs[0], -p.Outputs[0]
		if r.Chances {
			other = 1 - score
		}
		r.Scores = []float64{other, other}
		r.Scores[slices.Index(r.Classes, s.data.points.Positive)] = score
	}
	return r
}

// Evidence returns what each feature of x adds to the score of a class, compared with that feature
// being 0: xᵢwᵢ for a linear model. For a network wᵢ is the slope at x of the class's weighted sum,
// which is exact for ReLU units and an estimate for others. It is nil for a model with no weights on the
// features themselves.
func (s *State) Evidence(x []float64, class int) []float64 {
	output, sign := class, 1.0
	if s.data.outputs() == 1 {
		output = 0
		if class != s.data.points.Positive {
			sign = -1
		}
	}
	evidence := s.slopes(x, output)
	for i := range evidence {
		evidence[i] *= sign * x[i]
	}
	return evidence
}

// slopes returns how fast one output's score grows with each feature, at x.
func (s *State) slopes(x []float64, output int) []float64 {
	if planes := s.Planes(); planes != nil {
		return planes[output].W
	}
	if net, inputs := s.Network(), s.data.inputs; net != nil && inputs.Terms == nil {
		slopes := net.InputSlopes(inputs.Append(nil, x), output)
		for i, spread := range inputs.Spread {
			slopes[i] /= spread
		}
		return slopes
	}
	if s.settings.Curved() {
		return nil
	}
	plane, _ := s.Plane()
	return slices.Clone(plane.W)
}
