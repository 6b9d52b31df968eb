package drill

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// draft is a question being made, and the dice to make it with.
type draft struct {
	*Question
	Conventions // the usual ones, unless the kind follows others
	random      *rand.Rand
}

// introduce writes what is asked, and under which rules.
func (d *draft) introduce() {
	ask := "ask"
	if d.NoBias {
		ask = "ask.origin"
	}
	d.Ask = d.t(ask, "test", d.test("x₁", "y₁"))
	d.Rules = d.t("rules")
	d.Sketch.Binary = d.Binary
	if d.Conventions != (Conventions{}) {
		d.Rules = d.t("rules.other", "rules", d.rules(d.lang))
	}
}

// between returns a whole number from low to high.
func (d *draft) between(low, high int) float64 { return float64(low + d.random.IntN(high-low+1)) }

// nonzero returns a whole number other than 0, from −most to most.
func (d *draft) nonzero(most int) float64 { return d.between(1, most) * pick(d, -1.0, 1.0) }

func pick[T any](d *draft, options ...T) T { return options[d.random.IntN(len(options))] }

func (d *draft) plane(most int) sim.Plane {
	p := sim.Plane{W: []float64{d.nonzero(most), d.nonzero(most)}, B: d.nonzero(most + 1)}
	if d.NoBias {
		p.B = 0
	}
	return p
}

// points returns n different points of the whole-number grid, none at the origin, with both labels
// among them if there are several.
func (d *draft) points(n, low, high int) sim.Data {
	data := sim.Data{Dim: 2, Outputs: 1}
	taken := map[[2]float64]bool{{0, 0}: true}
	for len(data.Y) < n {
		x, y := [2]float64{d.between(low, high), d.between(low, high)}, pick(d, -1.0, 1.0)
		if len(data.Y) == n-1 && n > 1 && !slices.Contains(data.Y, -y) {
			y = -y
		}
		if !taken[x] {
			taken[x] = true
			data.X = append(data.X, x[:]...)
			data.Y = append(data.Y, y)
		}
	}
	return data
}

func (d *draft) give(lines ...string) { d.Given = append(d.Given, lines...) }

// givePoints lists the points and puts them in the sketch.
func (d *draft) givePoints(data sim.Data) {
	for i := range data.Len() {
		d.give(nth("x", i) + " = " + locale.Vector(data.Row(i)) + ",  " + d.labelText(i, data.Y[i]))
	}
	d.Sketch.Points = data
}

// givePlane states the plane and puts it in the sketch.
func (d *draft) givePlane(p sim.Plane) {
	d.give(d.planeText(p))
	d.Sketch.Given = p
}

func (d *draft) ask(label string, want float64) {
	d.Blanks = append(d.Blanks, Blank{Label: label, Want: want})
}

func (d *draft) askPlane(p sim.Plane) {
	d.ask("w₁", p.W[0])
	d.ask("w₂", p.W[1])
	if !d.NoBias {
		d.ask("b", p.B)
	}
	d.Sketch.Found = p
}

func (d *draft) step(title string, lines ...string) { d.Steps = append(d.Steps, Step{title, lines}) }

// nth writes the name of item i, counted from 0: nth("x", 0) is x₁.
func nth(letter string, i int) string { return letter + locale.Subscript(i+1) }

func equals(sides ...string) string { return strings.Join(sides, " = ") }

func summed(terms ...string) string { return strings.Join(terms, " + ") }

func times(factors ...float64) string {
	parts := make([]string, len(factors))
	for i, x := range factors {
		parts[i] = locale.Factor(x)
	}
	return strings.Join(parts, "×")
}

// dotText writes out a·b.
func dotText(a, b []float64) string { return times(a[0], b[0]) + " + " + times(a[1], b[1]) }

func againstZero(above bool) string {
	if above {
		return " > 0"
	}
	return " ≤ 0"
}

func isWhole(x float64) bool { return math.Abs(x-math.Round(x)) < 1e-6 }

// fraction writes x exactly: as a decimal if two places are enough, and otherwise in lowest terms.
func fraction(x float64) string {
	const largestDenominator = 1000
	for q := 1.0; q <= largestDenominator && !isWhole(100*x); q++ {
		if isWhole(q * x) {
			return locale.Digits(math.Round(q*x), 9) + "/" + locale.Num(q)
		}
	}
	return locale.Digits(math.Round(100*x)/100, 9)
}

// tidy removes the rounding error from a number that two decimal places, or a small fraction, can write.
func tidy(x float64) float64 {
	exact, _ := locale.Parse(fraction(x)) // it reads what fraction writes
	return exact
}
