package drill

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

func marginQuestion(d *draft) bool {
	// These have whole lengths, so no square root is left in the answer.
	w := pick(d, [2]float64{3, 4}, [2]float64{4, 3}, [2]float64{6, 8}, [2]float64{8, 6}, [2]float64{5, 12}, [2]float64{12, 5})
	p := sim.Plane{W: []float64{w[0] * d.nonzero(1), w[1] * d.nonzero(1)}, B: d.nonzero(9)}
	data := d.points(1, -4, 4)
	x, y := data.Row(0), data.Y[0]
	functional, geometric := p.FunctionalMargin(x, y), p.GeometricMargin(x, y)
	distance := math.Abs(geometric)
	d.givePlane(p)
	d.givePoints(data)
	d.ask(d.t("functional"), functional)
	d.ask(d.t("geometric"), geometric)
	d.ask(d.t("distance"), distance)
	norm := locale.Num(p.Norm())
	d.step(d.t("functional"), equals("y₁(w·x₁ + b)", locale.Signed(y)+" × ("+d.scoreText(p, x)+")", locale.Num(functional)))
	d.step(d.t("divide"),
		equals("‖w‖", "√("+squares(p.W...)+")", norm),
		equals("y₁(w·x₁ + b) / ‖w‖", locale.Num(functional)+" ÷ "+norm, fraction(geometric)))
	d.step(d.t("unsigned"), equals("|w·x₁ + b| / ‖w‖", fraction(distance)))
	along := geometric * y / p.Norm()
	d.Sketch.Foot = []float64{x[0] - along*p.W[0], x[1] - along*p.W[1]}
	return distance >= 0.5 && math.Abs(functional) <= 50
}

func squares(values ...float64) string {
	parts := make([]string, len(values))
	for i, x := range values {
		parts[i] = locale.Factor(x) + "²"
	}
	return strings.Join(parts, " + ")
}

// wholeMultiple returns p scaled to the smallest whole numbers, if none of those is more than most.
func wholeMultiple(p sim.Plane, most int) (sim.Plane, bool) {
	top := max(math.Abs(p.W[0]), math.Abs(p.W[1]), math.Abs(p.B))
	for k := 1; k <= most; k++ {
		scale := float64(k) / top
		if w1, w2, b := p.W[0]*scale, p.W[1]*scale, p.B*scale; isWhole(w1) && isWhole(w2) && isWhole(b) {
			return sim.Plane{W: []float64{math.Round(w1), math.Round(w2)}, B: math.Round(b)}, true
		}
	}
	return p, false
}

func novikoffQuestion(d *draft) bool {
	data := d.points(3, -3, 3)
	n, _ := sim.NovikoffBound(data, nil) // only a Pace can stop it
	if !n.Holds() {
		return false
	}
	p, neat := wholeMultiple(n.Plane, 3)
	if !neat || p.B == 0 {
		return false
	}
	radius, gamma, bound := tidy(n.R*n.R), tidy(n.Gamma*n.Gamma), tidy(n.Bound)
	d.givePoints(data)
	d.givePlane(p)
	d.ask("R²", radius)
	d.ask("γ²", gamma)
	d.ask("(R/γ)²", bound)
	var lengths []string
	least := p.Tally(data).FunctionalMargin
	for i := range data.Len() {
		lengths = append(lengths, locale.Num(data.Gram(i, i)+1))
		if p.FunctionalMargin(data.Row(i), data.Y[i]) == least {
			d.Sketch.Marked = append(d.Sketch.Marked, i)
		}
	}
	d.step(d.t("radius"), equals("R²", "max("+strings.Join(lengths, ", ")+")", locale.Num(radius)))
	d.step(d.t("least"), d.tests(p, data)...)
	d.step(d.t("gamma"), equals("γ²", squares(least)+" / ("+squares(p.W[0], p.W[1], p.B)+")", fraction(gamma)))
	divisor := fraction(gamma)
	if strings.Contains(divisor, "/") {
		divisor = "(" + divisor + ")"
	}
	d.step(d.t("bound", "n", len(converge(sim.NewPerceptron(data, 1), sim.NoLimit))),
		equals("(R/γ)²", locale.Num(radius)+" ÷ "+divisor, fraction(bound)))
	return gamma >= 0.1 && bound <= 150
}

// hasThreeInLine reports whether any three points lie on one line, where hulls could merely touch.
func hasThreeInLine(data sim.Data) bool {
	for i := range data.Len() {
		for j := range i {
			for k := range j {
				a, b, c := data.Row(i), data.Row(j), data.Row(k)
				if (b[0]-a[0])*(c[1]-a[1]) == (b[1]-a[1])*(c[0]-a[0]) {
					return true
				}
			}
		}
	}
	return false
}

func separableQuestion(d *draft) bool {
	// The answer is drawn first, so that guessing it pays no better than a coin.
	want := pick(d, true, false)
	for !trySeparable(d, want) {
		continue
	}
	d.planeOf = func(x []float64) sim.Plane { return sim.Plane{W: x[:2], B: x[2]} }
	d.judge = func(p sim.Plane) string {
		for i, y := range d.Sketch.Points.Y {
			if margin := p.FunctionalMargin(d.Sketch.Points.Row(i), y); margin <= 0 {
				return d.t("fails", "point", nth("x", i), "margin", locale.Num(margin))
			}
		}
		return ""
	}
	return true
}

// trySeparable fills in the question if fresh points have the wanted answer, with neat evidence for it.
func trySeparable(d *draft, want bool) bool {
	data := d.points(pick(d, 4, 5), -2, 3)
	if hasThreeInLine(data) {
		return false
	}
	proof, _ := sim.Separate(data, nil) // only a Pace can stop it
	p, neat := sim.Plane{W: []float64{0, 0}}, true
	if proof.Separable {
		p, neat = wholeMultiple(proof.SVM.Plane, 5)
	}
	if proof.Separable != want || !neat {
		return false
	}
	d.givePoints(data)
	d.Blanks = append(d.Blanks, yesNo(d.t("blank"), want))
	d.askPlane(p)
	for i := range d.Blanks[1:] {
		d.Blanks[1+i].IfYes = true
	}
	if want {
		d.step(d.t("line"), d.planeText(p))
		d.step(d.t("check"), d.tests(p, data)...)
		return true
	}
	w := proof.Witness
	place := "(" + fraction(w.X[0]) + ", " + fraction(w.X[1]) + ")"
	d.step(d.t("positive"), equals(mixture(w, data, 1), place))
	d.step(d.t("negative"), equals(mixture(w, data, -1), place))
	d.step(d.t("both"))
	d.Sketch.Witness = w.X
	return true
}

// mixture writes a witness as a weighted mean of the points with one label.
func mixture(w sim.Witness, data sim.Data, label float64) string {
	var terms []string
	for row, y := range data.Y {
		if i := slices.Index(w.Rows, row); i >= 0 && y == label && w.Weights[i] > rounding {
			terms = append(terms, strings.TrimPrefix(fraction(w.Weights[i])+" ", "1 ")+nth("x", row))
		}
	}
	return strings.Join(terms, " + ")
}
