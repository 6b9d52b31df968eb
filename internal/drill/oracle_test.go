package drill

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
)

// This file works every kind of question again in exact fractions, from nothing but the printed
// question. It uses no code of sim or of the drill.

type (
	rat    = *big.Rat
	vector []rat
)

func whole(n int) rat  { return big.NewRat(int64(n), 1) }
func add(a, b rat) rat { return new(big.Rat).Add(a, b) }
func sub(a, b rat) rat { return new(big.Rat).Sub(a, b) }
func mul(a, b rat) rat { return new(big.Rat).Mul(a, b) }
func div(a, b rat) rat { return new(big.Rat).Quo(a, b) }

func truth(yes bool) rat { return whole(map[bool]int{true: 1}[yes]) }

func dot(a, b vector) rat {
	sum := whole(0)
	for i := range a {
		sum = add(sum, mul(a[i], b[i]))
	}
	return sum
}

// plus returns a + k·b.
func plus(a vector, k rat, b vector) (sum vector) {
	for i := range a {
		sum = append(sum, add(a[i], mul(k, b[i])))
	}
	return sum
}

func total(v vector) rat { return dot(v, slices.Repeat(vector{whole(1)}, len(v))) }

// root returns the square root of a square, and otherwise 0, by which nothing divides.
func root(x rat) rat {
	r := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.Num()), new(big.Int).Sqrt(x.Denom()))
	return mul(r, truth(mul(r, r).Cmp(x) == 0))
}

func zero() vector { return vector{whole(0), whole(0), whole(0)} }

var number = regexp.MustCompile(`-?\d+([./]\d+)?`)

func numbersIn(text string) (v vector) {
	for _, match := range number.FindAllString(strings.ReplaceAll(text, "−", "-"), -1) {
		x, _ := new(big.Rat).SetString(match)
		v = append(v, x)
	}
	return v
}

// paper is a question as a pupil reads it.
type paper struct {
	ask    string
	text   string
	labels []string
	lines  []vector // the numbers on each line
	points []vector // (x, 1) for each point
	ys     vector
	plane  vector // (w, b), and η if it is on that line
}

func readPaper(q *Question) (p paper) {
	p.ask, p.text = q.Ask, q.Text()
	for _, b := range q.Blanks {
		p.labels = append(p.labels, b.Label)
	}
	for _, line := range q.Given {
		v := numbersIn(line)
		p.lines = append(p.lines, v)
		if strings.Contains(line, "  y") {
			p.points, p.ys = append(p.points, vector{v[0], v[1], whole(1)}), append(p.ys, v[2])
		} else if strings.HasPrefix(line, "w = (") {
			p.plane = v
		}
	}
	return p
}

func (p paper) margin(w vector, i int) rat { return mul(p.ys[i], dot(p.points[i], w)) }

func (p paper) separatedBy(w vector) bool {
	for i := range p.points {
		if p.margin(w, i).Sign() <= 0 {
			return false
		}
	}
	return true
}

// subscripts returns the lowered digits in text, counted from 0.
func subscripts(text string) (at []int) {
	for _, r := range text {
		if r >= '₁' && r <= '₉' {
			at = append(at, int(r-'₁'))
		}
	}
	return at
}

// forward returns the hidden z and h, and the output.
func (p paper) forward() (z, h vector, o rat) {
	x := append(slices.Clone(p.lines[0]), whole(1))
	for _, unit := range p.lines[1:3] {
		z = append(z, dot(unit, x))
		h = append(h, mul(dot(unit, x), truth(dot(unit, x).Sign() > 0)))
	}
	return z, h, dot(p.lines[3], append(slices.Clone(h), whole(1)))
}

// inseparable tries every line through two points, nudged each way. With no three points in line, the
// classes can be separated only if one of those does it.
func (p paper) inseparable() bool {
	for i, a := range p.points {
		for j, b := range p.points {
			line, fits := cross(a, b), i != j
			for k := range p.points {
				fits = fits && (k == i || k == j || p.margin(line, k).Sign() > 0)
			}
			if fits {
				return false
			}
		}
	}
	return true
}

func cross(a, b vector) (c vector) {
	for i := range 3 {
		j, k := (i+1)%3, (i+2)%3
		c = append(c, sub(mul(a[j], b[k]), mul(a[k], b[j])))
	}
	return c
}

// bestGammaSquared returns the squared distance from the origin to the triangle of the three y(x, 1),
// which by duality is γ². The nearest place is a corner, a foot on an edge or the foot on the face.
func (p paper) bestGammaSquared() rat {
	var z, places []vector
	for i, x := range p.points {
		z = append(z, plus(zero(), p.ys[i], x))
	}
	minus := func(a, b vector) vector { return plus(a, whole(-1), b) }
	normal := cross(minus(z[1], z[0]), minus(z[2], z[0]))
	inside := dot(normal, normal).Sign() > 0
	for i, a := range z {
		edge := minus(z[(i+1)%3], a)
		places = append(places, a)
		if t := div(dot(minus(zero(), a), edge), dot(edge, edge)); t.Sign() > 0 && t.Cmp(whole(1)) < 0 {
			places = append(places, plus(a, t, edge))
		}
		inside = inside && dot(cross(a, z[(i+1)%3]), normal).Sign() >= 0
	}
	if inside {
		places = append(places, plus(zero(), div(dot(z[0], normal), dot(normal, normal)), normal))
	}
	var lengths vector
	for _, place := range places {
		lengths = append(lengths, dot(place, place))
	}
	return slices.MinFunc(lengths, rat.Cmp)
}

// solvers give the one right value of each blank, or nil if the question is unsound. For the open
// kinds see accepts.
var solvers = map[Kind]func(p paper) vector{
	"mistake": func(p paper) vector {
		return vector{p.margin(p.plane, 0), truth(p.margin(p.plane, 0).Sign() <= 0)}
	},
	"update": func(p paper) vector {
		for i, x := range p.points {
			if p.margin(p.plane, i).Sign() <= 0 {
				return plus(p.plane[:3], mul(p.plane[3], p.ys[i]), x)
			}
		}
		return nil
	},
	"converge": func(p paper) vector {
		w, updates := zero(), 0
		for visit := 0; !p.separatedBy(w); visit++ {
			if i := visit % len(p.points); p.margin(w, i).Sign() <= 0 {
				w, updates = plus(w, p.ys[i], p.points[i]), updates+1
			}
			if visit > 9 { // too long for paper
				return nil
			}
		}
		return append(vector{whole(updates)}, w...)
	},
	"margin": func(p paper) vector {
		for n := 1; n <= 13; n++ {
			if whole(n*n).Cmp(dot(p.plane[:2], p.plane)) == 0 {
				geometric := div(p.margin(p.plane, 0), whole(n))
				return vector{p.margin(p.plane, 0), geometric, new(big.Rat).Abs(geometric)}
			}
		}
		return nil
	},
	"gram": func(p paper) (entries vector) {
		for at := range slices.Chunk(subscripts(p.ask), 2) {
			entries = append(entries, dot(p.points[at[0]][:2], p.points[at[1]]))
		}
		return entries
	},
	"dual": func(p paper) vector {
		w := zero()
		for i, alpha := range p.lines[3] {
			w = plus(w, mul(alpha, p.ys[i]), p.points[i])
		}
		if !p.separatedBy(w) { // the question says that it has converged
			return nil
		}
		return w
	},
	"novikoff": func(p paper) vector {
		var radii, margins vector
		for i, x := range p.points {
			radii, margins = append(radii, dot(x, x)), append(margins, p.margin(p.plane, i))
		}
		radius, least := slices.MaxFunc(radii, rat.Cmp), slices.MinFunc(margins, rat.Cmp)
		gamma := div(mul(least, least), dot(p.plane, p.plane))
		if least.Sign() <= 0 || gamma.Cmp(p.bestGammaSquared()) != 0 { // the question says that it is the best
			return nil
		}
		return vector{radius, gamma, div(radius, gamma)}
	},
	"forward": func(p paper) vector {
		_, h, o := p.forward()
		return append(h, o)
	},
	"gradient": func(p paper) vector {
		at, target, rate := subscripts(p.ask), p.lines[4][0], p.lines[4][1]
		unit := p.lines[1+at[1]]
		u, h := unit[at[0]], big.NewRat(1, 100)
		loss := func(weight rat) rat {
			unit[at[0]] = weight
			_, _, o := p.forward()
			return div(mul(sub(o, target), sub(o, target)), whole(2))
		}
		// Away from ReLU's corner the loss is a parabola, so a central difference is exact.
		gradient := div(sub(loss(add(u, h)), loss(sub(u, h))), add(h, h))
		unit[at[0]] = u
		z, _, o := p.forward()
		if z[0].Sign() == 0 || z[1].Sign() == 0 || gradient.Sign() == 0 {
			return nil
		}
		return vector{o, gradient, sub(u, mul(rate, gradient))}
	},
	"parameters": func(p paper) vector {
		sizes := slices.Concat(p.lines...)
		weights, biases := dot(sizes[1:], sizes), total(sizes[1:])
		return vector{weights, biases, add(weights, biases)}
	},
	"trainable": func(p paper) vector {
		sizes := slices.Concat(p.lines...)
		hidden := total(p.lines[1])
		plain, twice := add(dot(sizes[1:], sizes), p.lines[2][0]), add(hidden, hidden)
		if strings.Contains(p.text, "keep their biases") {
			plain = add(plain, hidden)
		}
		return vector{plain, twice, add(plain, twice), twice}
	},
	"shapes": func(p paper) (answer vector) {
		n, in, hidden, out := p.lines[0][0], p.lines[1][0], p.lines[2][0], p.lines[3][0]
		shapes := map[string]vector{
			"Z₁": {n, hidden}, "A₁": {n, hidden}, "Z₂": {n, out}, "W₁": {in, hidden}, "W₂": {hidden, out}, "b₁": {whole(1), hidden}, "b₂": {whole(1), out},
		}
		for i, label := range p.labels { // a gradient has the shape of its variable
			answer = append(answer, shapes[strings.Fields(strings.TrimPrefix(label, "∂E/∂"))[0]][i%2])
		}
		return answer
	},
	"softmax": func(p paper) vector {
		var powers vector // each eᶻ over their common factor
		for _, line := range p.lines[:3] {
			if powers = append(powers, line[1]); line[0].Cmp(p.lines[0][0]) != 0 {
				return nil
			}
		}
		chances, k := plus(zero(), div(whole(1), total(powers)), powers), subscripts(p.labels[3])[0]
		return append(chances, sub(chances[k], truth(p.lines[3][0].Cmp(whole(k+1)) == 0)))
	},
	"adam": func(p paper) vector {
		average := func(beta rat, f func(g rat) rat) (raw, corrected rat) {
			raw, power := whole(0), whole(1)
			for _, line := range p.lines[1:] {
				raw, power = add(mul(beta, raw), mul(sub(whole(1), beta), f(line[0]))), mul(power, beta)
			}
			return raw, div(raw, sub(whole(1), power))
		}
		m, mHat := average(big.NewRat(9, 10), func(g rat) rat { return g })
		_, vHat := average(big.NewRat(999, 1000), func(g rat) rat { return mul(g, g) })
		return vector{m, mHat, vHat, sub(p.lines[0][0], div(mul(p.lines[0][1], mHat), root(vHat)))}
	},
	"normalise": func(p paper) vector {
		u, n := p.lines[0], whole(len(p.lines[0]))
		mean := div(total(u), n)
		variance := sub(div(dot(u, u), n), mul(mean, mean))
		hat := div(sub(u[subscripts(p.labels[2])[0]], mean), root(variance))
		return vector{mean, variance, hat, add(mul(p.lines[1][0], hat), p.lines[1][1])}
	},
}

// accepts judge an answer to each open kind: the value in every blank that is asked.
var accepts = map[Kind]func(p paper, answer vector) bool{
	"separable": func(p paper, answer vector) bool {
		if answer[0].Sign() == 0 {
			return p.inseparable()
		}
		return p.separatedBy(answer[1:])
	},
	"gate": func(p paper, answer vector) bool {
		w := vector{p.lines[4][0], p.lines[4][0], answer[1]}
		w[subscripts(p.labels[0])[0]] = answer[0]
		return !slices.ContainsFunc(p.lines[:4], func(row vector) bool {
			return truth(dot(w, vector{row[0], row[1], whole(1)}).Sign() > 0).Cmp(row[2]) != 0
		})
	},
}
