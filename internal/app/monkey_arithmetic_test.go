package app_test

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/run"
)

// The rounding of one operation, generously: in the numbers, and in a picture's float32.
const (
	numberRounding  = 1e-12
	pictureRounding = 1e-5
)

// estimate is a number, and how far another way of rounding could take it.
type estimate struct{ value, doubt float64 }

func (e estimate) positive() bool { return e.value > e.doubt }
func (e estimate) negative() bool { return e.value < -e.doubt }

func (e estimate) times(k float64) estimate { return estimate{k * e.value, math.Abs(k) * e.doubt} }

func (e estimate) plus(f estimate) estimate { return estimate{e.value + f.value, e.doubt + f.doubt} }

func (e estimate) through(f func(float64) float64) estimate {
	y := f(e.value)
	return estimate{y, max(math.Abs(f(e.value-e.doubt)-y), math.Abs(f(e.value+e.doubt)-y))}
}

func exactly(x float64) estimate { return estimate{value: x} }

func rounded(x, rounding float64) estimate { return estimate{x, rounding * math.Abs(x)} }

func logistic(z float64) float64 { return 1 / (1 + math.Exp(-z)) }

func softplus(z float64) float64 { return max(z, 0) + math.Log1p(math.Exp(-math.Abs(z))) }

var activationsByHand = map[string]func(z float64) float64{
	"tanh":       math.Tanh,
	"sigmoid":    logistic,
	"relu":       func(z float64) float64 { return max(0, z) },
	"leaky-relu": func(z float64) float64 { return max(0.01*z, z) },
	"linear":     func(z float64) float64 { return z },
}

func (m *model) activate(z float64) float64 {
	switch name := m.Network().Activation.String(); {
	case name != "sign":
		return activationsByHand[name](z)
	case z < 0 || z == 0 && m.Settings().Get("tie") == "negative":
		return -1
	}
	return 1
}

func lineScore(p sim.Plane, x []float64) estimate {
	sum := rounded(p.B, numberRounding)
	for j, w := range p.W {
		sum = sum.plus(rounded(w*x[j], numberRounding))
	}
	return sum
}

// model works out what a state predicts from its weights alone, with none of sim's sums.
type model struct {
	*run.State
	weights sim.Weights // of a network
	alpha   []float64   // of a kernel perceptron
	planes  sim.Planes  // of a multiclass perceptron

	wrong, doubtful []bool // by point
	train, test     tally
}

// tally is a fit, with the points that rounding could put on either side counted apart.
type tally struct {
	points, mistakes, doubtful int
	level                      int // mistakes with a score of 0, which may still be predicted rightly
	loss                       estimate
	byLargest                  *tally // of sigmoids that must each be right, if only the largest counted
}

func newModel(s *run.State) *model {
	m := &model{State: s, alpha: s.Alpha(), planes: s.Planes()}
	if net := s.Network(); net != nil {
		m.weights = net.Weights()
	}
	var rows [2]int
	for point := range s.Points().Len() {
		t, data, row := &m.train, s.Train(), &rows[0]
		if s.Held(point) {
			t, data, row = &m.test, s.Test(), &rows[1]
		}
		m.judge(t, point, data.Target(*row))
		*row++
	}
	if s.Network() != nil || s.Settings().Model().Loss != marginloss.Perceptron {
		m.train.loss = m.train.loss.times(1 / float64(max(1, m.train.points)))
		m.test.loss = m.test.loss.times(1 / float64(max(1, m.test.points)))
	}
	return m
}

// scores returns the score of a line or a kernel, or the z of a network's outputs.
func (m *model) scores(x []float64, rounding float64) []estimate {
	if plane, ok := m.Plane(); ok {
		score := m.planeScore(plane, x)
		if m.Settings().Curved() { // it is drawn from samples
			score.doubt = (score.doubt + numberRounding*plane.Norm()) * rounding / numberRounding
		}
		return []estimate{score}
	}
	if m.planes != nil {
		var scores []estimate
		for _, plane := range m.planes {
			score := m.planeScore(plane, x)
			scores = append(scores, score.plus(estimate{doubt: score.doubt * rounding / numberRounding}))
		}
		return scores
	}
	inputs := m.Inputs().Append(nil, x)
	if m.Network() == nil {
		return []estimate{m.kernelScore(inputs, rounding)}
	}
	a := make([]estimate, len(inputs))
	for i, input := range inputs {
		a[i] = estimate{input, rounding * (1 + math.Abs(input))}
	}
	for l, w := range m.weights.W {
		z := make([]estimate, len(m.weights.B[l]))
		for j, b := range m.weights.B[l] {
			z[j] = rounded(b, rounding)
			for i := range a {
				z[j] = z[j].plus(a[i].times(w[i][j]))
			}
			if l < len(m.weights.Norm) {
				norm := m.weights.Norm[l]
				z[j] = z[j].plus(rounded(-norm.Mean[j], rounding)).times(norm.Gamma[j] / math.Sqrt(norm.Variance[j]+1e-5)).plus(rounded(norm.Beta[j], rounding))
			}
			if l < len(m.weights.W)-1 {
				z[j] = z[j].through(m.activate)
				z[j].doubt += rounding * (1 + math.Abs(z[j].value))
			}
		}
		a = z
	}
	return a
}

// planeScore is lineScore for a point in the file's units, from which inputs may have to be derived.
func (m *model) planeScore(p sim.Plane, x []float64) estimate {
	if m.Settings().Curved() {
		return lineScore(p, m.Inputs().Append(nil, x))
	}
	score := lineScore(p, x)
	for j, mean := range m.Inputs().Mean { // the learner's own sum is of centred features, and rounds as they do
		score.doubt += numberRounding * math.Abs(p.W[j]*mean)
	}
	return score
}

func (m *model) kernelScore(x []float64, rounding float64) estimate {
	classifier := m.Learner().Model().(sim.KernelSum)
	sum := rounded(classifier.B, rounding)
	for row, point := range m.Rows() {
		if m.alpha[point] == 0 {
			continue
		}
		var dot, size, distance float64
		for j, xj := range m.Train().Row(row) {
			dot += xj * x[j]
			size += math.Abs(xj * x[j])
			distance += (xj - x[j]) * (xj - x[j])
		}
		var k estimate
		switch kernel := classifier.Kernel.(type) {
		case sim.RBF:
			k = estimate{math.Exp(-kernel.Gamma * distance), rounding}
		case sim.Polynomial:
			degree := float64(kernel.Degree)
			k = estimate{math.Pow(dot+kernel.Offset, degree), rounding * math.Pow(size+kernel.Offset, degree)}
		}
		sum = sum.plus(k.times(m.alpha[point] * m.Sign(point)))
	}
	return sum
}

// lead returns a lone score, or else how far the k-th is above the best of the others.
func lead(scores []estimate, k int) estimate {
	if len(scores) == 1 {
		return scores[0]
	}
	best := exactly(math.Inf(-1))
	for j, score := range scores {
		if j != k {
			best = estimate{max(best.value, score.value), max(best.doubt, score.doubt)}
		}
	}
	return scores[k].plus(best.times(-1))
}

func (m *model) judge(t *tally, point int, target []float64) {
	scores := m.scores(m.Points().Row(point), numberRounding)
	margin := scores[0].times(m.Sign(point))
	switch {
	case m.Points().Regression():
		margin = exactly(1)
	case len(scores) > 1 && m.Network() != nil && m.Network().Loss == sim.CrossEntropy: // each sigmoid must be right
		t.byLargest = cmp.Or(t.byLargest, &tally{})
		ahead := lead(scores, m.Points().Class(point))
		t.byLargest.points++
		t.byLargest.mistakes += count(ahead.negative())
		t.byLargest.doubtful += count(!ahead.negative() && !ahead.positive())
		margin = exactly(math.Inf(1))
		for j, score := range scores {
			margin = estimate{min(margin.value, score.value*(2*target[j]-1)), max(margin.doubt, score.doubt)}
		}
	case len(scores) > 1:
		margin = lead(scores, m.Points().Class(point))
	}
	// On paper 0 goes by the setting "tie", and small whole numbers are as good as paper.
	level := margin.value == 0 && m.Network() == nil && (margin.doubt == 0 || m.Settings().Model().Linear && m.Inputs().Mean == nil)
	wrong := margin.negative() || level && !m.excuses(point)
	if level && m.Multiclass() != nil { // of equal scores the first wins
		class := m.Points().Class(point)
		wrong = slices.Index(scores, scores[class]) < class
	}
	doubtful := !wrong && !level && !margin.positive()
	m.wrong = append(m.wrong, wrong)
	m.doubtful = append(m.doubtful, doubtful)
	t.points++
	t.mistakes += count(wrong)
	t.doubtful += count(doubtful)
	t.level += count(level && m.Settings().Tie() == sim.TieMistake && m.Multiclass() == nil)
	t.loss = t.loss.plus(m.loss(scores, margin, target))
}

// excuses reports whether a score of 0 is right for a point.
func (m *model) excuses(point int) bool {
	return m.Settings().Model().Perceptron && m.Settings().Get("tie") == map[float64]string{1: "positive", -1: "negative"}[m.Sign(point)]
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (m *model) loss(z []estimate, margin estimate, target []float64) (sum estimate) {
	net := m.Network()
	if net == nil {
		return margin.times(-1).through(map[marginloss.Loss]func(float64) float64{
			marginloss.Perceptron: func(x float64) float64 { return max(0, x) },
			marginloss.Hinge:      func(x float64) float64 { return max(0, 1+x) },
			marginloss.Logistic:   softplus,
			marginloss.Squared:    func(x float64) float64 { return (1 + x) * (1 + x) / 2 },
		}[m.Settings().Model().Loss])
	}
	if net.Loss == sim.SoftmaxCrossEntropy {
		largest, total := math.Inf(-1), 0.0
		for _, zj := range z {
			largest = max(largest, zj.value)
			sum.doubt += 2*zj.doubt + numberRounding
		}
		for _, zj := range z {
			total += math.Exp(zj.value - largest)
		}
		sum.value = math.Log(total) + largest - z[slices.Index(target, 1)].value
		return sum
	}
	for j, t := range target {
		sum = sum.plus(z[j].through(map[sim.Loss]func(float64) float64{
			sim.CrossEntropy:   func(z float64) float64 { return t*softplus(-z) + (1-t)*softplus(z) },
			sim.SquaredSigmoid: func(z float64) float64 { return (t - logistic(z)) * (t - logistic(z)) / 2 },
			sim.SquaredLinear:  func(z float64) float64 { return (t - z) * (t - z) / 2 },
		}[net.Loss]))
		sum.doubt += numberRounding
	}
	return sum
}

func (t tally) mistakeCount() estimate {
	return estimate{float64(t.mistakes) + float64(t.doubtful)/2, float64(t.doubtful) / 2}
}

// percentRight allows for its being written as a whole number.
func (t tally) percentRight() estimate {
	errors := t.mistakeCount().plus(estimate{-float64(t.level) / 2, float64(t.level) / 2})
	return errors.times(-100 / float64(t.points)).plus(estimate{100, 0.501})
}

// mistakesOf counts the training points that a plane in the file's units gets wrong.
func (m *model) mistakesOf(p sim.Plane) estimate {
	var t tally
	for _, point := range m.Rows() {
		margin := m.planeScore(p, m.Points().Row(point)).times(m.Sign(point))
		t.mistakes += count(margin.negative())
		t.doubtful += count(!margin.negative() && !margin.positive())
	}
	return t.mistakeCount()
}
