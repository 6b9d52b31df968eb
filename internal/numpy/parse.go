package numpy

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// The limits on an expression.
const (
	MaxLength = 2000 // characters
	MaxParts  = 200  // names, numbers and operations
)

// Python's ranks. A higher one binds more tightly.
const (
	rankIf = iota + 1
	rankOr
	rankAnd
	rankNot
	rankCompare
	rankBitOr
	rankBitXor
	rankBitAnd
	rankSum
	rankProduct
	rankSign
	rankPower
	rankAtom
)

var ranks = map[string]int{
	"or": rankOr, "and": rankAnd,
	"<": rankCompare, "<=": rankCompare, ">": rankCompare, ">=": rankCompare, "==": rankCompare, "!=": rankCompare,
	"|": rankBitOr, "^": rankBitXor, "&": rankBitAnd, "+": rankSum, "-": rankSum,
	"*": rankProduct, "/": rankProduct, "//": rankProduct, "%": rankProduct, "@": rankProduct, "**": rankPower,
}

// Parse reads an expression as a person types it, with full-width signs or a comment after it.
// Its error is an *Error.
func Parse(typed string) (*Expr, error) { return parse(typed, (*parser).expression) }

// ParseLine is Parse for the value of a target such as w or alpha[i]. The whole line may be typed too,
// as in "w = w - step", "w -= step" or "if score <= 0:".
func ParseLine(typed string, target *Expr) (*Expr, error) {
	return parse(typed, func(p *parser) *Expr { return p.line(target) })
}

func parse(typed string, whole func(*parser) *Expr) (_ *Expr, err error) {
	defer catch(&err)
	if utf8.RuneCountInString(typed) > MaxLength {
		panic(refusal(TooLarge, "numpy.long", ""))
	}
	p := &parser{scanner{rest: plain(typed), length: pythonToken}}
	p.advance()
	if p.token == "" {
		panic(refusal(Syntax, "numpy.empty", ""))
	}
	e := whole(p)
	if slices.Contains(assignments, p.peek()) {
		panic(refusal(Syntax, "numpy.second-line", p.token))
	}
	p.expect("")
	count := 0
	for range e.Parts() {
		if count++; count > MaxParts {
			panic(refusal(TooLarge, "numpy.long", ""))
		}
	}
	return e, nil
}

// parser reads Python by precedence climbing.
type parser struct{ scanner }

// line returns the value that a line gives its target.
func (p *parser) line(target *Expr) *Expr {
	if p.accept("if") {
		condition := p.expression()
		p.accept(":")
		return condition
	}
	if !slices.Contains(assignments, p.token) {
		left := p.expression()
		if !slices.Contains(assignments, p.token) {
			return left
		}
		if left.String() != target.String() {
			panic(refusal(Syntax, "numpy.target", p.token, "target", target.String()))
		}
	}
	if operator := strings.TrimSuffix(p.advance(), "="); operator != "" {
		return Make(Binary, operator, target, p.expression())
	}
	return p.expression()
}

func (p *parser) expression() *Expr {
	e := p.binary(rankIf)
	if !p.accept("if") {
		return e
	}
	condition := p.binary(rankIf)
	p.expect("else")
	return Make(If, "", e, condition, p.expression())
}

// binary reads operands joined by operators that bind more tightly than above.
func (p *parser) binary(above int) *Expr {
	left := p.unary(above)
	for ranks[p.token] > above {
		switch rank := ranks[p.token]; rank {
		case rankCompare:
			left = p.comparison(left)
		case rankPower: // from right to left, and a sign may follow
			left = Make(Binary, p.advance(), left, p.binary(rankSign))
		default:
			left = Make(Binary, p.advance(), left, p.binary(rank))
		}
	}
	return left
}

// comparison reads a < b < c as Python means it: a < b and b < c.
func (p *parser) comparison(left *Expr) *Expr {
	e := Make(Binary, p.advance(), left, p.binary(rankCompare))
	if ranks[p.token] == rankCompare {
		return Make(Binary, "and", e, p.comparison(e.Args[1]))
	}
	return e
}

func (p *parser) unary(above int) *Expr {
	switch {
	case p.token == "-" || p.token == "+" || p.token == "~":
		return Make(Unary, p.advance(), p.binary(rankSign))
	case p.token == "not" && above <= rankNot:
		return Make(Unary, p.advance(), p.binary(rankNot))
	}
	e := p.atom()
	for {
		switch {
		case p.accept("."):
			e = p.member(e)
		case p.accept("["):
			e = p.subscript(e)
		default:
			return e
		}
	}
}

func (p *parser) atom() *Expr {
	switch {
	case numberLength(p.token) > 0:
		return literal(p.advance())
	case p.accept("("):
		items, comma := p.items(")", p.expression)
		if len(items) == 1 && !comma {
			return items[0]
		}
		return Make(Tuple, "", items...)
	case p.accept("["):
		items, _ := p.items("]", p.expression)
		return Make(List, "", items...)
	case p.accept("'"):
		return p.quotedType()
	case p.accept("..."):
		return Make(Name, "...")
	}
	name := p.qualified(p.name())
	_, isConstant := constants[name]
	_, isFunction := functions[name]
	switch ours := strings.Contains(name, "."); {
	case p.token == "(" && (!ours || isFunction):
		return Make(Call, name, p.arguments()...)
	case p.token != "(" && (!ours || isConstant):
		return Make(Name, name)
	case isFunction:
		panic(refusal(Syntax, "numpy.uncalled", name))
	}
	panic(unsupported(name))
}

// literal drops the zeros before a whole number, which Python does not allow.
func literal(number string) *Expr {
	if isWhole(number) {
		number = cmp.Or(strings.TrimLeft(number, "0"), "0")
	}
	return Make(Literal, number)
}

func isWhole(number string) bool { return span(number, isDigit) == len(number) }

func (p *parser) name() string {
	reserved := slices.Contains(otherKeywords, p.token) || slices.Contains([]string{"and", "or", "not", "if", "else"}, p.token)
	if reserved || span(p.token, inName) == 0 || numberLength(p.token) > 0 {
		panic(p.unexpected())
	}
	return p.advance()
}

// qualified reads the rest of a name that starts with a module's.
func (p *parser) qualified(name string) string {
	switch strings.ToLower(name) { // a phone starts a line with a capital
	case "np", "numpy":
		name = "np"
	case "true", "false", "none":
		if _, known := constants[name]; !known {
			panic(refusal(Syntax, "numpy.capital", name))
		}
	case "math", "torch", "scipy":
		if p.token == "." {
			panic(refusal(Unsupported, "numpy.module", name))
		}
	}
	for name == "np" || name == "np.linalg" {
		p.expect(".")
		name += "." + p.name()
	}
	if name == "np.random" {
		panic(refusal(Unsupported, "numpy.random", name))
	}
	return name
}

// quotedType reads the only text that there may be, as in astype('float').
func (p *parser) quotedType() *Expr {
	for _, name := range []string{p.token, "np." + p.token} {
		if constants[name].class == aType && p.peek() == "'" {
			p.advance()
			p.advance()
			return Make(Name, name)
		}
	}
	panic(unsupported("'…'"))
}

func (p *parser) member(of *Expr) *Expr {
	name := p.name()
	_, isMethod := method(name)
	switch isAttribute := slices.Contains(attributes, name); {
	case isMethod && p.token == "(":
		return Make(Method, name, append([]*Expr{of}, p.arguments()...)...)
	case isMethod:
		panic(refusal(Syntax, "numpy.uncalled", "."+name))
	case isAttribute && p.token == "(":
		panic(refusal(Syntax, "numpy.called", "."+name))
	case isAttribute:
		return Make(Attribute, name, of)
	}
	panic(unsupported("." + name))
}

func (p *parser) subscript(of *Expr) *Expr {
	if p.token == "]" {
		panic(p.unexpected())
	}
	items, _ := p.items("]", p.slice)
	return Make(Index, "", append([]*Expr{of}, items...)...)
}

// slice reads what indexes one axis.
func (p *parser) slice() *Expr {
	bound := func() *Expr {
		if p.token == ":" || p.token == "," || p.token == "]" {
			return Make(Name, "None")
		}
		return p.expression()
	}
	if p.token == "," {
		panic(p.unexpected())
	}
	start := bound()
	if !p.accept(":") {
		return start
	}
	stop, step := bound(), Make(Name, "None")
	if p.accept(":") {
		step = bound()
	}
	return Make(Slice, "", start, stop, step)
}

func (p *parser) arguments() []*Expr {
	p.expect("(")
	var named []string
	args, _ := p.items(")", func() *Expr {
		switch {
		case p.peek() == "=" && !slices.Contains(named, p.token):
			name := p.name()
			if _, ok := constants[name]; ok {
				panic(p.unexpected())
			}
			named = append(named, name)
			p.advance()
			return Make(Keyword, name, p.expression())
		case named != nil:
			panic(p.unexpected())
		case p.token == "*":
			return Make(Unary, p.advance(), p.expression())
		}
		return p.expression()
	})
	return args
}

// items reads up to a closing bracket, and reports whether it met a comma.
func (p *parser) items(closing string, item func() *Expr) (items []*Expr, comma bool) {
	for p.token != closing && p.token != "" {
		items = append(items, item())
		if !p.accept(",") {
			break
		}
		comma = true
	}
	p.expect(closing)
	return items, comma
}
