package numpy

import (
	"strconv"
	"strings"
	"unicode"
)

// The functions that a formula calls without naming them.
const (
	Negate = "-x" // a minus sign before an operand
	Join   = "()" // brackets, with one item or more
)

// ParseFormula reads the plainer notation of lessons: numbers, words, brackets, and the operators
// that have a rank, which all go from left to right. All but the numbers become Calls, so an Env's
// Funcs give the formula its meaning. The caller limits its length.
func ParseFormula(source string, ranks map[string]int) (_ *Expr, err error) {
	defer catch(&err)
	p := formulaParser{scanner{rest: source, length: formulaToken}, ranks}
	p.advance()
	e := p.binary(0)
	p.expect("")
	return e, nil
}

type formulaParser struct {
	scanner
	ranks map[string]int
}

func (p *formulaParser) binary(above int) *Expr {
	left := p.operand()
	for rank := p.ranks[p.token]; rank > above; rank = p.ranks[p.token] {
		left = Make(Call, p.advance(), left, p.binary(rank))
	}
	return left
}

func (p *formulaParser) operand() *Expr {
	switch {
	case p.accept("-"):
		return Make(Call, Negate, p.binary(p.ranks["*"]))
	case p.token == "(":
		return Make(Call, Join, p.arguments()...)
	case !strings.ContainsFunc(p.token, inWord) || p.ranks[p.token] > 0:
		panic(p.unexpected())
	}
	word := p.advance()
	if x, err := strconv.ParseFloat(word, 64); err == nil && !unicode.IsLetter(rune(word[0])) {
		return Make(Literal, strconv.FormatFloat(x, 'e', -1, 64))
	}
	return Make(Call, word, p.arguments()...)
}

func (p *formulaParser) arguments() (args []*Expr) {
	if !p.accept("(") {
		return nil
	}
	for more := true; more; more = p.accept(",") {
		args = append(args, p.binary(0))
	}
	p.expect(")")
	return args
}
