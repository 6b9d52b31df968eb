package drill

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// Matrix is a named shape.
type Matrix struct {
	Name          string
	Rows, Columns int
}

// Product is two matrices and what they multiply to.
type Product [3]Matrix

func product(name string, a, b Matrix) Product { return Product{a, b, {name, a.Rows, b.Columns}} }

func (m Matrix) transposed() Matrix { return Matrix{m.Name + "ᵀ", m.Columns, m.Rows} }

// Shape writes the shape as 4 × 3.
func (m Matrix) Shape() string { return locale.Count(m.Rows) + " × " + locale.Count(m.Columns) }

// shapesQuestion asks for the shape of a matrix with a row for each sample, and of a gradient.
// All its lengths differ, so that a wrong one cannot pass by chance.
func shapesQuestion(d *draft) bool {
	lengths := d.random.Perm(7)[:4]
	for i := range lengths {
		lengths[i] += 2
	}
	batch, sizes := lengths[0], lengths[1:]
	inputs := []Matrix{{"X", batch, sizes[0]}, {"A₁", batch, sizes[1]}}
	weights := []Matrix{{"W₁", sizes[0], sizes[1]}, {"W₂", sizes[1], sizes[2]}}
	deltas := []Matrix{{"δ₁", batch, sizes[1]}, {"δ₂", batch, sizes[2]}}
	d.give(d.t("batch", "size", batch))
	d.giveSizes(sizes)

	work := func(why string, p Product) {
		d.ask(d.t("rows", "matrix", p[2].Name), float64(p[2].Rows))
		d.ask(d.t("columns", "matrix", p[2].Name), float64(p[2].Columns))
		d.step(d.t(why, "matrix", p[2].Name, "left", p[0].Name, "right", p[1].Name),
			"("+p[0].Shape()+")("+p[1].Shape()+") → "+p[2].Shape())
		d.Sketch.Products = append(d.Sketch.Products, p)
	}
	if l := d.random.IntN(3); l < len(weights) {
		work("forward", product(nth("Z", l), inputs[l], weights[l]))
	} else {
		work("back", product("∂E/∂A₁", deltas[1], weights[1].transposed()))
	}
	if l := d.random.IntN(2); d.random.IntN(3) > 0 {
		work("weights", product("∂E/∂"+weights[l].Name, inputs[l].transposed(), deltas[l]))
	} else {
		work("biases", product("∂E/∂"+nth("b", l), Matrix{"1", batch, 1}.transposed(), deltas[l]))
	}
	d.Ask = d.t("ask", "first", d.Sketch.Products[0][2].Name, "second", d.Sketch.Products[1][2].Name)
	return true
}

// someSizes returns the layers of a small network.
func (d *draft) someSizes() []int {
	sizes := []int{int(d.between(2, 8))}
	for range pick(d, 1, 2, 2) {
		sizes = append(sizes, int(d.between(2, 8)))
	}
	return append(sizes, int(d.between(1, 4)))
}

// giveSizes states the layers and puts them in the sketch.
func (d *draft) giveSizes(sizes []int) {
	last := len(sizes) - 1
	d.give(d.lang.T("drill.parameters.inputs", "n", sizes[0]),
		d.lang.T("drill.parameters.hidden", "sizes", strings.Join(counts(sizes[1:last]), ", ")),
		d.lang.T("drill.parameters.outputs", "n", sizes[last]))
	d.Sketch.Sizes = sizes
}

func counts(numbers []int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, locale.Count(n))
	}
	return texts
}

// countParameters returns how many weights a network has, how many biases, and how many of γ and β.
func countParameters(net *sim.Network) (weights, biases, others float64) {
	for at := range net.All() {
		switch {
		case at.IsWeight():
			weights++
		case at.From == sim.Bias:
			biases++
		default:
			others++
		}
	}
	return weights, biases, others
}

// pairsText writes out the count of the weights.
func pairsText(sizes []int) string {
	var products []string
	for i, n := range sizes[1:] {
		products = append(products, times(float64(sizes[i]), float64(n)))
	}
	return summed(products...)
}

func parametersQuestion(d *draft) bool {
	sizes := d.someSizes()
	weights, biases, _ := countParameters(sim.NewNetwork(sizes, sim.ReLU, sim.SquaredLinear))
	d.giveSizes(sizes)
	d.ask(d.t("weights"), weights)
	d.ask(d.t("biases"), biases)
	d.ask(d.t("total"), weights+biases)
	d.step(d.t("pairs"), equals(pairsText(sizes), locale.Num(weights)))
	d.step(d.t("units"), equals(summed(counts(sizes[1:])...), locale.Num(biases)))
	d.step(d.t("total"), equals(locale.Num(weights)+" + "+locale.Num(biases), locale.Num(weights+biases)))
	return true
}

// trainableQuestion is parametersQuestion with batch normalisation, which may have replaced the biases before it.
func trainableQuestion(d *draft) bool {
	sizes, keepsBiases := d.someSizes(), pick(d, true, false)
	net := sim.NewNetwork(sizes, sim.ReLU, sim.SquaredLinear)
	net.Normalise()
	weights, biases, scales := countParameters(net)
	hidden, biased, variant := sizes[1:len(sizes)-1], sizes[1:], "kept"
	if !keepsBiases {
		biased, biases, variant = sizes[len(sizes)-1:], float64(net.Outputs()), "dropped"
	}
	total, doubled := weights+biases+scales, "2×"+strings.Join(counts(hidden), " + 2×")
	d.giveSizes(sizes)
	d.give(d.t(variant))
	d.ask(d.t("plain"), weights+biases)
	d.ask(d.t("scales"), scales)
	d.ask(d.t("total"), total)
	d.ask(d.t("stored"), scales) // a μ and a σ² for each γ and β
	d.step(d.t("plain."+variant), equals(summed(slices.Concat([]string{pairsText(sizes)}, counts(biased))...), locale.Num(weights+biases)))
	d.step(d.t("scales.why"), equals(doubled, locale.Num(scales)))
	d.step(d.t("total"), equals(summed(locale.Num(weights+biases), locale.Num(scales)), locale.Num(total)))
	d.step(d.t("stored.why"), equals(doubled, locale.Num(scales)))
	d.Sketch.Normalised = true
	return true
}
