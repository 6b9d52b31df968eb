package sim

import (
	"slices"

	"perceptronlab/sim/internal/vec"
)

// Convention holds the choices on which textbooks differ, and which change what is true of a set of
// points. Its methods are the functions of the same names, which use the zero value.
type Convention struct {
	Tie    Tie
	NoBias bool // b is 0, so every plane passes through the origin
}

// mirror is a set of points, followed by (−x, −y) for each. A plane and its image in the origin do
// equally well on it, so the best has b = 0, and is the best through the origin for the points alone.
type mirror struct {
	Data
	of   Data
	rows []int // of the first half, among the points
}

// mirror leaves out a point at the origin whose label the Tie excuses, since it is never a mistake.
func (t Tie) mirror(d Data) mirror {
	m := mirror{Data: Data{Dim: d.Dim, Outputs: 1}, of: d}
	_ = d.EachRow(nil, func(i int, x []float64) { // only a Pace can stop it
		if d.Y[i] != t.Excuses() || vec.MaxAbs(x) > 0 {
			m.rows = append(m.rows, i)
			m.X = append(m.X, x...)
			m.Y = append(m.Y, d.Y[i])
		}
	})
	m.X = withOpposites(m.X)
	m.Y = withOpposites(m.Y)
	return m
}

func withOpposites(values []float64) []float64 {
	both := slices.Concat(values, values)
	vec.Scale(both[len(values):], -1)
	return both
}

// fold adds the value of each image to that of its point.
func (m mirror) fold(values []float64) []float64 {
	folded := make([]float64, m.of.Len())
	for i, value := range values {
		folded[m.rows[i%len(m.rows)]] += value
	}
	return folded
}

func (m mirror) foldSVM(svm SVM, c float64) SVM {
	return newSVM(m.of, Plane{W: svm.Plane.W}, m.fold(svm.Alpha), c, &vec.Meter{})
}

// Separate asks, with NoBias, for a plane through the origin that no other point lies on. The Witness
// is then the origin itself, as a weighted mean of the yᵢxᵢ: its Weights sum to 1 over both classes.
func (c Convention) Separate(d Data, pace Pace) (Separation, error) {
	if !c.NoBias {
		return Separate(d, pace)
	}
	m := c.Tie.mirror(d)
	s, err := Separate(m.Data, pace)
	if err != nil {
		return s, err
	}
	if s.Separable {
		s.SVM = m.foldSVM(s.SVM, s.SVM.C)
		return s, nil
	}
	shares := make([]float64, m.Len())
	for k, row := range s.Witness.Rows {
		shares[row] = s.Witness.Weights[k] / 2
	}
	s.Witness = witnessOf(d, m.fold(shares))
	clear(s.Witness.X)
	return s, nil
}

// NovikoffBound has, with NoBias, R = max ‖x‖ and γ the best margin through the origin.
func (c Convention) NovikoffBound(d Data, pace Pace) (Novikoff, error) {
	if !c.NoBias {
		return NovikoffBound(d, pace)
	}
	n, err := novikoffBound(c.Tie.mirror(d).Data, 0, pace)
	n.Plane.B = 0
	return n, err
}

// SoftMargin makes no use of near with NoBias.
func (c Convention) SoftMargin(d Data, cost float64, near *SVM, pace Pace) (SVM, error) {
	if !c.NoBias {
		return SoftMargin(d, cost, near, pace)
	}
	m := TieMistake.mirror(d)
	svm, err := SoftMargin(m.Data, cost/2, nil, pace) // each loss counts twice
	if err != nil {
		return svm, err
	}
	return m.foldSVM(svm, cost), nil
}

// FitLogistic keeps b at 0 with NoBias.
func (c Convention) FitLogistic(d Data, cost float64, pace Pace) (Plane, error) {
	if !c.NoBias {
		return FitLogistic(d, cost, pace)
	}
	p, err := FitLogistic(TieMistake.mirror(d).Data, cost/2, pace)
	return Plane{W: p.W}, err
}
