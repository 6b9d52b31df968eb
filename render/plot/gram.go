package plot

import (
	"math"
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// GramCell is the least room for one entry of the Gram matrix.
var GramCell = scene.Pt(50, 24)

// GramOf returns a learner's inner product of two training rows, and its name.
func GramOf(s *run.State) (gram func(i, j int) float64, symbol string) {
	train := s.Train()
	if s.Settings().Model().Linear {
		return train.Gram, "xⱼ·x"
	}
	kernel := s.Learner().Model().(sim.KernelSum).Kernel
	return func(i, j int) float64 { return kernel.At(train.Row(i), train.Row(j)) }, "K(xⱼ, x)"
}

// litUpdate returns the update that led to s, if lit is its training row and no edit has followed.
func litUpdate(s *run.State, lit int) (u run.Update, ok bool) {
	u, made := s.LastUpdate()
	return u, made && u.Update.Point == lit && !s.EditedSinceUpdate()
}

// Gram draws the Gram matrix of some training rows under their α y. It takes two more lines and one
// more column than there are rows.
//
// lit is the training row of the update that led to s, or −1. That row is violet, and α is then as
// it was before the update, so that the two give the score on the card of LinearPhases. After an
// edit no row is lit.
func (p Pen) Gram(r scene.Rect, s *run.State, rows []int, lit int) {
	gram, _ := GramOf(s)
	alpha, points, t := s.Learner().Alpha(), s.Rows(), p.Theme
	u, isLit := litUpdate(s, lit)
	when := ""
	if isLit {
		alpha = alphaBefore(s, u)
		when = p.T("gram.before")
	}
	width := min(84, r.W/float64(len(rows)+1))
	r.X += (r.W - width*float64(len(rows)+1)) / 2
	line := func(name string, font scene.Font, color scene.Color, entry func(row int) string) {
		strip, spoken := r.CutTop(GramCell.Y), []string{name + ":"}
		strip.W = width * float64(len(rows)+1)
		bounds := strip
		p.Text(strip.CutLeft(width), name, scene.Font{Size: scene.Small.Size, Bold: true}, color, scene.Center)
		for _, row := range rows {
			text := entry(row)
			p.Text(strip.CutLeft(width), font.Shorten(text, width), font, color, scene.Center)
			spoken = append(spoken, text)
		}
		p.Say(bounds, scene.RoleText, strings.Join(spoken, " "))
	}
	name := func(row int) string { return locale.PointName(points[row]) }
	line(when, scene.Strong, t.Muted, name)
	line("α y", scene.Small, t.Ink, func(row int) string { return brief(alpha[row] * s.Train().Y[row]) })
	p.Fill(scene.R(r.X, r.Y, width*float64(len(rows)+1), 1), 0, t.Border)
	for _, i := range rows {
		color := t.Ink
		if isLit && i == lit {
			color = t.Accent
			p.Box(scene.R(r.X, r.Y+1, width*float64(len(rows)+1), GramCell.Y-1), 6, t.AccentWash, t.Accent, 1)
		}
		line(name(i), scene.Font{Size: scene.Small.Size, Bold: isLit && i == lit}, color, func(j int) string { return brief(gram(i, j)) })
	}
}

// GramCaption says how to read what Gram draws for the same state and lit row and, if one is lit,
// what score that gives.
func GramCaption(l locale.Lang, s *run.State, lit int) (how, score string) {
	_, product := GramOf(s)
	notation := NotationOf(s.Settings())
	u, isLit := litUpdate(s, lit)
	if !isLit {
		return notation.T(l, "gram.how.unlit", "product", product), ""
	}
	terms, whole := dualTerms(s, u)
	key, rest := "gram.score", u.Score-u.Before.B
	for _, t := range terms {
		rest -= t.alpha * t.y * t.product
	}
	if !whole {
		key = "gram.score.remainder"
	}
	return notation.T(l, "gram.how", "product", product),
		notation.T(l, key, "b", locale.Num(u.Before.B), "rest", locale.Num(rest), "score", locale.Num(u.Score))
}

// AlphaChange leads from the α that Gram draws to the state's own. It is "" if they are the same.
func AlphaChange(l locale.Lang, s *run.State, lit int) string {
	u, isLit := litUpdate(s, lit)
	if !isLit {
		return ""
	}
	return l.T("gram.change", "alpha", "α"+locale.Subscript(u.Point+1),
		"before", locale.Num(alphaBefore(s, u)[lit]), "after", locale.Num(s.Learner().Alpha()[lit]))
}

// brief writes an entry in about five characters.
func brief(x float64) string {
	if math.Abs(x) < 1 && x != 0 {
		return locale.Fixed(x, 3)
	}
	return locale.Digits(x, 4)
}

// Rebuilt writes out w = Σ αᵢyᵢxᵢ and b = Σ αᵢyᵢ for a linear model in the dual form, with what is
// left over if an edit has broken that.
func Rebuilt(l locale.Lang, s *run.State) (lines []string, broken bool) {
	const mostTerms = 4
	train, whole := s.Train(), s.Learner().Current()
	var rows []int
	var coefficients []float64 // αᵢyᵢ
	for row, alpha := range s.Learner().Alpha() {
		if alpha != 0 {
			rows = append(rows, row)
			coefficients = append(coefficients, alpha*train.Y[row])
		}
	}
	sum, rest := splitPlane(whole, train, rows, coefficients)
	w := "Σ αᵢ yᵢ xᵢ"
	if len(rows) > 0 && len(rows) <= mostTerms && train.Dim <= 3 {
		var terms []string
		for i, row := range rows {
			terms = append(terms, signedTerm(coefficients[i], "")+"×"+locale.Vector(train.Row(row)))
		}
		w += " = " + joinTerms(terms)
	}
	w += " = " + strong(locale.Vector(sum.W))
	b := "Σ αᵢ yᵢ = " + strong(locale.Num(sum.B))
	if s.Settings().Convention().NoBias {
		if !rest.Exists() {
			return []string{"w = " + w}, false
		}
		return []string{w, "w₀ = " + accent(locale.Vector(rest.W)), "w = w₀ + Σ αᵢ yᵢ xᵢ = " + strong(locale.Vector(whole.W))}, true
	}
	if !rest.Exists() && rest.B == 0 {
		return []string{"w = " + w, "b = " + b}, false
	}
	return []string{
		w, b,
		l.T("gram.remainder", "w", accent(locale.Vector(rest.W)), "b", accent(locale.Num(rest.B))),
		"w = w₀ + Σ αᵢ yᵢ xᵢ = " + strong(locale.Vector(whole.W)),
		"b = b₀ + Σ αᵢ yᵢ = " + strong(locale.Num(whole.B)),
	}, true
}

// splitPlane returns Σ coefficient·(x, 1) over some rows, and what a plane holds besides. Each sum
// is taken as a Score, so that one which is 0 on paper is exactly 0.
func splitPlane(whole sim.Plane, d sim.Data, rows []int, coefficients []float64) (sum, rest sim.Plane) {
	split := func(weight float64, column []float64) (sum, rest float64) {
		return sim.Plane{W: coefficients}.Score(column), 0 - sim.Plane{W: coefficients, B: -weight}.Score(column)
	}
	sum = whole.Clone()
	rest = whole.Clone()
	column := make([]float64, len(rows))
	for j, weight := range whole.W {
		for i, row := range rows {
			column[i] = d.At(row, j)
		}
		sum.W[j], rest.W[j] = split(weight, column)
	}
	sum.B, rest.B = split(whole.B, slices.Repeat([]float64{1}, len(rows)))
	return sum, rest
}
