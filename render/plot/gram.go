package plot

import (
	"math"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// GramCell is the least room for one entry of the Gram matrix.
var GramCell = scene.Pt(50, 24)

// Gram draws the Gram matrix of some training rows under their α and y, with the row lit in violet.
// It takes two more lines and one more column than there are rows.
func (p Pen) Gram(r scene.Rect, s *run.State, rows []int, lit int) {
	gram, _ := GramOf(s)
	alpha, points, t := s.Alpha(), s.Rows(), p.Theme
	width := min(84, r.W/float64(len(rows)+1))
	r.X += (r.W - width*float64(len(rows)+1)) / 2
	line := func(name string, font scene.Font, color scene.Color, entry func(row int) string) {
		strip, spoken := r.CutTop(GramCell.Y), []string{name + ":"}
		strip.W = width * float64(len(rows)+1)
		bounds := strip
		p.Text(strip.CutLeft(width), name, scene.Font{Size: font.Size, Bold: true}, color, scene.Center)
		for _, row := range rows {
			text := entry(row)
			p.Text(strip.CutLeft(width), font.Shorten(text, width), font, color, scene.Center)
			spoken = append(spoken, text)
		}
		p.Say(bounds, scene.RoleText, strings.Join(spoken, " "))
	}
	name := func(row int) string { return "x" + locale.Subscript(points[row]+1) }
	line("", scene.Strong, t.Muted, name)
	line("α y", scene.Small, t.Ink, func(row int) string { return brief(alpha[points[row]] * s.Train().Y[row]) })
	p.Fill(scene.R(r.X, r.Y, width*float64(len(rows)+1), 1), 0, t.Border)
	for _, i := range rows {
		color := t.Ink
		if i == lit {
			color = t.Accent
			p.Box(scene.R(r.X, r.Y+1, width*float64(len(rows)+1), GramCell.Y-1), 6, t.AccentWash, t.Accent, 1)
		}
		line(name(i), scene.Font{Size: scene.Small.Size, Bold: i == lit}, color, func(j int) string { return brief(gram(i, j)) })
	}
}

// brief writes an entry in about five characters.
func brief(x float64) string {
	if math.Abs(x) < 1 && x != 0 {
		return locale.Fixed(x, 3)
	}
	return locale.Digits(x, 4)
}

// Rebuilt writes out w = Σ αᵢyᵢxᵢ and b = Σ αᵢyᵢ for the dual form, with what is left over if an
// edit has broken that.
func Rebuilt(l locale.Lang, s *run.State) (lines []string, broken bool) {
	const mostTerms = 4
	dual := s.Learner().(*sim.Dual)
	train, alpha := s.Train(), dual.Alpha()
	var terms []string
	used := 0
	for row, a := range alpha {
		if a != 0 {
			if used++; used <= mostTerms {
				terms = append(terms, signedTerm(a*train.Y[row], "")+"×"+locale.Vector(train.Row(row)))
			}
		}
	}
	sum, rest := dual.Rebuilt(), dual.Remainder()
	w := "Σ αᵢ yᵢ xᵢ"
	if used > 0 && used <= mostTerms && train.Dim <= 3 {
		w += " = " + joinTerms(terms)
	}
	w, b := w+" = "+strong(locale.Vector(sum.W)), "Σ αᵢ yᵢ = "+strong(locale.Num(sum.B))
	if !rest.Exists() && rest.B == 0 {
		return []string{"w = " + w, "b = " + b}, false
	}
	whole := dual.Current()
	return []string{
		w, b,
		l.T("gram.remainder", "w", accent(locale.Vector(rest.W)), "b", accent(locale.Num(rest.B))),
		"w = w₀ + Σ αᵢ yᵢ xᵢ = " + strong(locale.Vector(whole.W)),
		"b = b₀ + Σ αᵢ yᵢ = " + strong(locale.Num(whole.B)),
	}, true
}
