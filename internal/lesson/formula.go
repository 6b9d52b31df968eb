package lesson

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"perceptronlab/internal/document"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// vector is the value of a formula. A number is a vector of one, and true is 1.
type vector = []float64

// The runs that every step has, besides the one that it starts with.
const (
	nowRun = "now" // as the learner has it
	endRun = "end" // once the step has shown what happens
)

// scope is what a formula can see. The starting run is under "".
type scope struct {
	runs  map[string]*run.State
	typed vector
}

type term func(scope) (vector, error)

// formula is arithmetic on the simulator's numbers. The zero value is false.
type formula struct {
	term  term
	place document.Place
}

func (f formula) value(s scope) (vector, error) {
	if f.term == nil {
		return truth(false), nil
	}
	v, err := f.term(s)
	return v, f.place.Blame(err)
}

func (f formula) holds(s scope) (bool, error) {
	v, err := f.value(s)
	return err == nil && isTrue(v), err
}

func readFormula(n *document.Node, runs []string) formula {
	if n == nil {
		return formula{}
	}
	return compileFormula(n, n.Word(), runs)
}

func compileFormula(n *document.Node, source string, runs []string) formula {
	p := &parser{rest: source, source: source, runs: runs}
	p.advance()
	t := p.binary(0)
	p.expect("")
	n.Check(p.fault)
	return formula{t, n.Place}
}

// parser reads a formula by precedence climbing. It keeps its first fault and then sees no more tokens.
type parser struct {
	source, rest, token string
	runs                []string
	fault               error
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || r == '.' }

func (p *parser) advance() {
	p.rest = strings.TrimSpace(p.rest)
	length := len(p.rest) - len(strings.TrimLeftFunc(p.rest, inWord))
	if length == 0 && p.rest != "" {
		_, length = utf8.DecodeRuneInString(p.rest)
		if strings.HasPrefix(p.rest[length:], "=") && strings.ContainsAny(p.rest[:length], "<>!") {
			length++
		}
	}
	p.token, p.rest = p.rest[:length], p.rest[length:]
}

func (p *parser) fail(key string, args ...any) {
	if p.fault == nil {
		p.fault = problem.New(key, args...)
	}
	p.token, p.rest = "", ""
}

func (p *parser) accept(token string) bool {
	found := p.token == token
	if found {
		p.advance()
	}
	return found
}

func (p *parser) expect(token string) {
	if !p.accept(token) {
		p.fail("lesson.formula", "formula", p.source)
	}
}

// binary reads operands joined by operators that bind more tightly than above.
func (p *parser) binary(above int) term {
	left := p.operand()
	for op := operators[p.token]; op.rank > above; op = operators[p.token] {
		p.advance()
		left = call([]term{left, p.binary(op.rank)}, func(_ scope, v []vector) (vector, error) { return op.apply(v[0], v[1]) })
	}
	return left
}

func (p *parser) operand() term {
	word := p.token
	switch {
	case p.accept("-"):
		return call([]term{p.binary(operators["*"].rank)}, func(_ scope, v []vector) (vector, error) {
			return operators["-"].apply(vector{0}, v[0])
		})
	case word == "(":
		return call(p.arguments(), func(_ scope, v []vector) (vector, error) { return slices.Concat(v...), nil })
	case !strings.ContainsFunc(word, inWord):
		p.fail("lesson.formula", "formula", p.source)
		return nil
	}
	p.advance()
	if x, err := strconv.ParseFloat(word, 64); err == nil && !unicode.IsLetter(rune(word[0])) {
		return func(scope) (vector, error) { return vector{x}, nil }
	}
	if word == "true" || word == "false" {
		return func(scope) (vector, error) { return truth(word == "true"), nil }
	}
	return p.named(word, p.arguments())
}

func (p *parser) arguments() (terms []term) {
	if !p.accept("(") {
		return nil
	}
	for more := true; more; more = p.accept(",") {
		terms = append(terms, p.binary(0))
	}
	p.expect(")")
	return terms
}

// named makes the term for a function or a quantity. One argument more than a quantity takes picks
// one number out of its vector.
func (p *parser) named(word string, arguments []term) term {
	if f, ok := functions[word]; ok && arguments != nil {
		return call(arguments, func(_ scope, v []vector) (vector, error) { return f(slices.Concat(v...)), nil })
	}
	runName, name, prefixed := strings.Cut(word, ".")
	if !prefixed {
		runName, name = "", word
	}
	q, known := quantities[name]
	switch {
	case prefixed && !slices.Contains(p.runs, runName):
		p.fail("lesson.unknown", "name", runName, "known", strings.Join(p.runs, ", "))
	case !known && word != "typed":
		p.fail("lesson.quantity", "name", name)
	case len(arguments) != q.takes && len(arguments) != q.takes+1:
		p.fail("lesson.arguments", "name", name, "n", q.takes)
	}
	return call(arguments, func(s scope, v []vector) (result vector, err error) {
		numbers := slices.Concat(v...)
		result = s.typed
		if known {
			result, err = q.measure(s.runs[runName], numbers)
		}
		if err != nil || len(numbers) == q.takes {
			return result, err
		}
		i, err := document.Index(numbers[q.takes], len(result))
		if err != nil {
			return nil, err
		}
		return result[i : i+1], nil
	})
}

// call returns the term that applies f to the values of other terms. No value is ever empty.
func call(terms []term, f func(scope, []vector) (vector, error)) term {
	return func(s scope) (_ vector, err error) {
		values := make([]vector, len(terms))
		for i, t := range terms {
			if values[i], err = t(s); err != nil {
				return nil, err
			}
		}
		v, err := f(s, values)
		if err == nil && (len(v) == 0 || len(v) > MaxPoints || slices.ContainsFunc(v, notFinite)) {
			err = problem.New("lesson.no-value")
		}
		return v, err
	}
}
