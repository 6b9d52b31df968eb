package sim

import (
	"math"

	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Term is one input of a model, made from the features numbered I and J (from 0).
type Term struct {
	Kind TermKind
	I, J int
}

// TermKind says how a Term is made.
type TermKind int

// The kinds of Term.
const (
	TermFeature TermKind = iota // xᵢ
	TermProduct                 // xᵢxⱼ, a square when I = J
	TermSine                    // sin xᵢ
)

// largestProduct keeps a product no larger than a feature may be, so that no z overflows.
const largestProduct = 1e100

func (t Term) of(xi, xj float64) float64 {
	switch t.Kind {
	case TermProduct:
		return max(-largestProduct, min(xi*xj, largestProduct))
	case TermSine:
		return portable.Sin(xi)
	}
	return xi
}

// InputMap turns a point, in its own units, into a model's inputs: it standardises the features
// and then derives terms from them. The zero value changes nothing.
type InputMap struct {
	Mean, Spread []float64 // a feature becomes (x − Mean)/Spread; nil for raw values
	Terms        []Term    // nil for each feature as it is
}

// Standardise returns the map that gives each feature of d mean 0 and standard deviation 1.
// A constant feature is only centred. The only error is ErrStopped.
func Standardise(d Data, pace Pace) (InputMap, error) {
	m := InputMap{Mean: make([]float64, d.Dim), Spread: make([]float64, d.Dim)}
	count := float64(max(d.Len(), 1))
	first := make([]float64, d.Dim)
	if d.Len() > 0 {
		first = d.Row(0)
	}
	if err := d.EachRow(pace, func(_ int, row []float64) {
		for j, x := range row {
			m.Mean[j] += (x - first[j]) / count // from the first row, so a constant's mean is exact
		}
	}); err != nil {
		return InputMap{}, err
	}
	vec.AddScaled(m.Mean, 1, first)
	err := d.EachRow(pace, func(_ int, row []float64) {
		for j, x := range row {
			m.Spread[j] += float64((x - m.Mean[j]) * (x - m.Mean[j]))
		}
	})
	for j, squares := range m.Spread {
		m.Spread[j] = math.Sqrt(squares / count)
		if m.Spread[j] == 0 {
			m.Spread[j] = 1
		}
	}
	return m, err
}

// Width returns the number of inputs made from so many features.
func (m InputMap) Width(features int) int {
	if m.Terms == nil {
		return features
	}
	return len(m.Terms)
}

// features returns the number of features, from the first, that so many inputs are made from.
func (m InputMap) features(inputs int) int {
	count := 0
	for k := range inputs {
		t := m.term(k)
		count = max(count, t.I+1, t.J+1)
	}
	return count
}

// term returns the recipe for input k.
func (m InputMap) term(k int) Term {
	if m.Terms == nil {
		return Term{I: k}
	}
	return m.Terms[k]
}

// scaled returns feature i of x, standardised.
func (m InputMap) scaled(x []float64, i int) float64 { return m.standard(x[i], i) }

// standard standardises a value of feature i.
func (m *InputMap) standard(x float64, i int) float64 {
	if m.Mean == nil {
		return x
	}
	return (x - m.Mean[i]) / m.Spread[i]
}

// Append appends the inputs for the point x.
func (m InputMap) Append(inputs, x []float64) []float64 {
	if m.Mean == nil && m.Terms == nil {
		return append(inputs, x...)
	}
	for k := range m.Width(len(x)) {
		t := m.term(k)
		inputs = append(inputs, t.of(m.scaled(x, t.I), m.scaled(x, t.J)))
	}
	return inputs
}

// Apply returns d with every point turned into inputs. It shares d's targets. The only error is
// ErrStopped.
func (m InputMap) Apply(d Data, pace Pace) (Data, error) {
	if m.Mean == nil && m.Terms == nil {
		return d, nil
	}
	out := Data{Dim: m.Width(d.Dim), Outputs: d.Outputs, Y: d.Y}
	out.X = make([]float64, 0, d.Len()*out.Dim)
	err := d.EachRow(pace, func(_ int, row []float64) { out.X = m.Append(out.X, row) })
	return out, err
}

// View is Apply with no copy of wide rows: each is mapped whenever it is read. Standardising so costs
// a network next to nothing, and a linear model about as much again. Terms cost more, so with them
// only the largest tables are viewed.
func (m InputMap) View(d Data, pace Pace) (Data, error) {
	viewed := m.Mean != nil
	if m.Terms != nil {
		viewed = d.Len()*d.Dim > MostCopied/2 && !d.HasPixels() // half, since a split table has two parts
	}
	if !viewed || d.isNarrow() || d.Rows != nil && d.Rows.isMapped() {
		return m.Apply(d, pace)
	}
	d.X, d.Rows = nil, d.view()
	d.Dim = m.Width(d.Dim)
	d.Rows.scale, d.Rows.dim = m, d.Dim
	return d, nil
}
