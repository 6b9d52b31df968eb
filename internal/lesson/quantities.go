package lesson

import (
	"perceptronlab/internal/document"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// quantity is something that a formula can ask of a run. A lesson's limits keep each of them quick.
type quantity struct {
	takes   int // arguments
	measure func(s *run.State, arguments vector) (vector, error)
}

var quantities = map[string]quantity{
	"points":   count(func(s *run.State) int { return s.Train().Len() }),
	"updates":  count(func(s *run.State) int { return s.Counts().Updates }),
	"visits":   count(func(s *run.State) int { return s.Counts().Visits }),
	"epochs":   count(func(s *run.State) int { return s.Counts().Epochs }),
	"batch":    count(func(s *run.State) int { return s.Settings().Int("batch") }),
	"rate":     {0, func(s *run.State, _ vector) (vector, error) { return vector{s.Settings().Float("rate")}, nil }},
	"mistakes": ofFit(func(m run.Metrics) float64 { return float64(m.Train.Mistakes) }),
	"accuracy": ofFit(func(m run.Metrics) float64 { return m.Train.Accuracy() }),
	"loss":     ofFit(func(m run.Metrics) float64 { return m.Train.Loss }),

	"test_accuracy": ofFit(func(m run.Metrics) float64 { return m.Test.Accuracy() }),
	"test_loss":     ofFit(func(m run.Metrics) float64 { return m.Test.Loss }),
	"confused":      {2, confused},

	"x":      ofPoint(func(s *run.State, i int) vector { return s.Points().Row(i) }),
	"y":      ofPoint(label),
	"output": ofPoint(func(s *run.State, i int) vector { return s.Predict(s.Points().Row(i)).Outputs }),

	"w": ofLine(func(p sim.Plane) vector { return p.W }),
	"b": ofLine(func(p sim.Plane) vector { return vector{p.B} }),
	"gate": ofLine(func(p sim.Plane) (table vector) {
		for row := 0; row < sim.GateRows && len(p.W) == 2; row++ {
			table = append(table, float64(p.Gate().Output(row)))
		}
		return table
	}),
	"margins": {0, margins},
	"alpha":   {0, func(s *run.State, _ vector) (vector, error) { return s.Alpha(), nil }},
	"gram": ofPoint(func(s *run.State, i int) (row vector) {
		d := s.Points().Data()
		for j := range s.Points().Len() {
			row = append(row, d.Gram(i, j))
		}
		return row
	}),

	"R":          ofBound(func(n *sim.Novikoff) float64 { return n.R }),
	"gamma":      ofBound(func(n *sim.Novikoff) float64 { return n.Gamma }),
	"bound":      ofBound(func(n *sim.Novikoff) float64 { return n.Bound }),
	"separable":  ofProof(func(p *sim.Separation) vector { return truth(p.Separable) }),
	"svm_margin": ofProof(func(p *sim.Separation) vector { return vector{p.SVM.Margin} }),
	"svm_alpha":  ofProof(func(p *sim.Separation) vector { return p.SVM.Alpha }),

	"parameters": ofNetwork(0, func(s *run.State, _ vector) (vector, error) { return vector{float64(len(s.Network().Flat()))}, nil }),
	"f":          ofActivation(func(a, _ float64) float64 { return a }),
	"slope":      ofActivation(func(_, slope float64) float64 { return slope }),
	"z":          ofLayer(func(l sim.LayerTrace) vector { return l.Z }),
	"a":          ofLayer(func(l sim.LayerTrace) vector { return l.A }),
	"delta":      ofLayer(func(l sim.LayerTrace) vector { return l.Delta }),
	"flow":       ofNetwork(0, flow),
	"weight":     ofWeight(func(t *sim.Trace, at sim.Param) float64 { return t.Before.At(at) }),
	"gradient":   ofWeight(func(t *sim.Trace, at sim.Param) float64 { return t.Gradient.At(at) }),
	"estimate": ofWeight(func(t *sim.Trace, at sim.Param) float64 {
		difference, _ := t.Check(at, nil) // only a Pace can stop it
		return difference.Estimate
	}),
}

func count(f func(*run.State) int) quantity {
	return quantity{0, func(s *run.State, _ vector) (vector, error) { return vector{float64(f(s))}, nil }}
}

func ofFit(f func(run.Metrics) float64) quantity {
	return quantity{0, func(s *run.State, _ vector) (vector, error) {
		m, err := s.Measure(nil)
		return vector{f(m)}, err
	}}
}

// confused counts the points of one class that are predicted as another, as the confusion matrix does.
func confused(s *run.State, classes vector) (vector, error) {
	c, _ := s.Confusion(nil) // only a Pace can stop it
	actual, err := document.Index(classes[0], len(c.Counts))
	if err != nil {
		return nil, err
	}
	predicted, err := document.Index(classes[1], len(c.Counts))
	return vector{float64(c.Counts[actual][predicted])}, err
}

func ofPoint(f func(s *run.State, point int) vector) quantity {
	return quantity{1, func(s *run.State, arguments vector) (vector, error) {
		i, err := document.Index(arguments[0], s.Points().Len())
		if err != nil {
			return nil, err
		}
		return f(s, i), nil
	}}
}

func label(s *run.State, point int) vector {
	if s.Points().Regression() {
		return s.Points().Target(point)
	}
	return vector{s.Sign(point)}
}

func ofLine(f func(sim.Plane) vector) quantity {
	return quantity{0, func(s *run.State, _ vector) (vector, error) {
		line, err := Line(s)
		if err != nil {
			return nil, err
		}
		return f(sim.Plane{W: line[:len(line)-1], B: line[len(line)-1]}), nil
	}}
}

// margins returns y(w·x + b) for every point.
func margins(s *run.State, _ vector) (all vector, err error) {
	plane, ok := s.Plane()
	if !ok {
		return nil, problem.New("lesson.need.line")
	}
	for i := range s.Points().Len() {
		x := s.Points().Row(i)
		if s.Settings().Curved() {
			x = s.Inputs().Append(nil, x)
		}
		all = append(all, plane.FunctionalMargin(x, s.Sign(i)))
	}
	return all, nil
}

func ofBound(f func(*sim.Novikoff) float64) quantity {
	return quantity{0, func(s *run.State, _ vector) (vector, error) {
		n, err := s.Novikoff(nil)
		if err != nil || n == nil || !n.Holds() {
			return nil, problem.New("lesson.no-value")
		}
		return vector{f(n)}, nil
	}}
}

func ofProof(f func(*sim.Separation) vector) quantity {
	return quantity{0, func(s *run.State, _ vector) (vector, error) {
		proof, err := s.Separation(nil)
		if err != nil || proof == nil {
			return nil, problem.New("lesson.no-value")
		}
		return f(proof), nil
	}}
}

func ofNetwork(takes int, f func(*run.State, vector) (vector, error)) quantity {
	return quantity{takes, func(s *run.State, arguments vector) (vector, error) {
		if s.Network() == nil {
			return nil, problem.New("lesson.need.network")
		}
		return f(s, arguments)
	}}
}

func ofActivation(f func(a, slope float64) float64) quantity {
	return ofNetwork(1, func(s *run.State, z vector) (vector, error) { return vector{f(s.Network().Activation.At(z[0]))}, nil })
}

// ofLayer takes a training point and a layer.
func ofLayer(f func(sim.LayerTrace) vector) quantity {
	return ofNetwork(2, func(s *run.State, arguments vector) (vector, error) {
		row, err := document.Index(arguments[0], s.Train().Len())
		if err != nil {
			return nil, err
		}
		layer, err := document.Index(arguments[1], s.Network().Layers())
		return f(s.Network().TraceSample(s.Train().Row(row), s.Train().Target(row)).Layers[layer]), err
	})
}

// flow returns the size of the gradient in each layer.
func flow(s *run.State, _ vector) (sizes vector, err error) {
	health, err := s.Network().Health(s.Train(), nil)
	for _, layer := range health {
		sizes = append(sizes, layer.Gradient)
	}
	return sizes, err
}

// param reads a layer and the two units that a weight joins, each from 1. From unit 0 comes the bias.
func param(at vector) sim.Param {
	return sim.Param{Layer: int(at[0]) - 1, From: int(at[1]) - 1, To: int(at[2]) - 1}
}

// ofWeight takes a weight as param does, and looks at the next update.
func ofWeight(f func(*sim.Trace, sim.Param) float64) quantity {
	return ofNetwork(3, func(s *run.State, arguments vector) (vector, error) {
		at := param(arguments)
		trace, err := s.NextTrace(nil)
		if err != nil || trace == nil || !s.Network().Has(at) {
			return nil, problem.New("lesson.no-value")
		}
		return vector{f(trace, at)}, nil
	})
}
