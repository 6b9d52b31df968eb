package lesson

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"perceptronlab/sim/problem"
)

// place is where something stands in a lesson file.
type place struct {
	line, step int // from 1; step is 0 outside the steps
	field      string
}

// blame returns cause with its place, or nil if there is no cause.
func (p place) blame(cause error) error {
	switch {
	case cause == nil:
		return nil
	case p.step > 0 && p.field != "":
		return problem.New("lesson.at.step-field", "line", p.line, "step", p.step, "field", p.field, "cause", cause)
	case p.step > 0:
		return problem.New("lesson.at.step", "line", p.line, "step", p.step, "cause", cause)
	case p.field != "":
		return problem.New("lesson.at.field", "line", p.line, "field", p.field, "cause", cause)
	}
	return problem.New("lesson.at.line", "line", p.line, "cause", cause)
}

// node is a JSON value that knows its place, which json.Unmarshal would forget. Its methods read it
// as one type or another. They leave the first fault in the document and return a zero value, so
// that reading needs no check at every turn. A nil node is a field that was left out.
type node struct {
	place
	key      string
	token    json.Token // the value, or the bracket that opens it
	children []*node
	doc      *document
}

type document struct {
	data         []byte
	decoder      *json.Decoder
	offset, line int
	fault        error
}

const deepest = 12

func readDocument(data []byte) (*node, error) {
	d := &document{data: data, decoder: json.NewDecoder(bytes.NewReader(data)), line: 1}
	if !utf8.Valid(data) {
		return nil, problem.New("lesson.encoding")
	}
	// Only a pass over the whole text gives a true offset for a slip of syntax.
	if slip, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &struct{}{})); ok {
		return nil, place{line: d.lineAt(max(0, int(slip.Offset)-1))}.blame(problem.New("lesson.syntax"))
	}
	d.decoder.UseNumber()
	root := d.read(place{}, "", 0)
	return root, d.fault
}

func (d *document) lineAt(offset int) int {
	d.line += bytes.Count(d.data[d.offset:offset], []byte("\n"))
	d.offset = offset
	return d.line
}

func (d *document) next() json.Token {
	token, _ := d.decoder.Token() // the syntax has been checked
	return token
}

func (d *document) read(at place, key string, depth int) *node {
	n := &node{place: at, key: key, token: d.next(), doc: d}
	n.line = d.lineAt(int(d.decoder.InputOffset()))
	if _, opens := n.token.(json.Delim); !opens {
		return n
	}
	if depth > deepest {
		n.fail("lesson.deep")
	}
	for d.fault == nil && d.decoder.More() {
		inner, name := at, ""
		if n.isObject() {
			name, _ = d.next().(string)
			inner.field = strings.TrimPrefix(at.field+"."+name, ".")
		} else if depth == 1 && key == "steps" {
			inner = place{step: len(n.children) + 1}
		}
		n.children = append(n.children, d.read(inner, name, depth+1))
	}
	d.next()
	return n
}

func (n *node) isObject() bool { return n != nil && n.token == json.Delim('{') }
func (n *node) isList() bool   { return n != nil && n.token == json.Delim('[') }

// same reports whether two nodes hold the same, however they are laid out.
func (n *node) same(other *node) bool {
	return n.key == other.key && n.token == other.token && slices.EqualFunc(n.children, other.children, (*node).same)
}

func (n *node) check(err error) {
	if n.doc.fault == nil {
		n.doc.fault = n.blame(err)
	}
}

func (n *node) fail(key string, args ...any) { n.check(problem.New(key, args...)) }

// get returns a field of an object, or nil.
func (n *node) get(key string) *node {
	if n.isObject() {
		for _, child := range n.children {
			if child.key == key {
				return child
			}
		}
	}
	return nil
}

// need is get for a field that must be there.
func (n *node) need(key string) *node {
	field := n.get(key)
	if field == nil && n != nil {
		n.fail("lesson.missing", "name", key)
	}
	return field
}

// fields returns the fields of an object. If any are named as known, there may be no others.
func (n *node) fields(known ...string) []*node {
	if n == nil {
		return nil
	}
	if !n.isObject() {
		n.fail("lesson.want.object")
		return nil
	}
	seen := map[string]bool{}
	for _, child := range n.children {
		if known != nil && !slices.Contains(known, child.key) {
			child.fail("lesson.unknown", "name", child.key, "known", strings.Join(known, ", "))
		} else if seen[child.key] {
			child.fail("lesson.twice")
		}
		seen[child.key] = true
	}
	return n.children
}

// items returns the items of a list, which must number from one to most.
func (n *node) items(most int) []*node {
	if n == nil {
		return nil
	}
	if !n.isList() || len(n.children) == 0 || len(n.children) > most {
		n.fail("lesson.want.list", "limit", most)
		return nil
	}
	return n.children
}

// word returns a string, number or truth value as it was written.
func (n *node) word() string {
	if n == nil {
		return ""
	}
	switch value := n.token.(type) {
	case string:
		if utf8.RuneCountInString(value) > maxText {
			n.fail("lesson.long", "limit", maxText)
			return ""
		}
		return value
	case json.Number:
		return value.String()
	case bool:
		return strconv.FormatBool(value)
	}
	n.fail("lesson.want.text")
	return ""
}

// words returns a list of words, each as oneOf does.
func (n *node) words(most int, known ...string) (words []string) {
	for _, item := range n.items(most) {
		words = append(words, item.oneOf(known...))
	}
	return words
}

// oneOf returns a word. If any are named as known, it must be one of them.
func (n *node) oneOf(known ...string) string {
	word := n.word()
	if known != nil && !slices.Contains(known, word) {
		n.fail("lesson.unknown", "name", word, "known", strings.Join(known, ", "))
	}
	return word
}

func (n *node) number() float64 {
	text, _ := n.token.(json.Number)
	x, err := text.Float64()
	if err != nil {
		n.fail("lesson.want.number")
		return 0
	}
	return x
}

func (n *node) numbers(most int) (numbers []float64) {
	for _, item := range n.items(most) {
		numbers = append(numbers, item.number())
	}
	return numbers
}

// ordinal returns a whole number from 1 to most.
func (n *node) ordinal(most int) int {
	i, err := index(n.number(), most)
	n.check(err)
	return i + 1
}
