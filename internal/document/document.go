// Package document reads the JSON files that teachers write, so that every fault names its line and
// field, and keeps those that have been opened.
package document

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/sim/problem"
)

// Place is where something stands in a file.
type Place struct {
	line, step int // from 1; step is 0 outside the steps
	field      string
}

// Blame returns cause with its place, or nil if there is no cause.
func (p Place) Blame(cause error) error {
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

// Node is a JSON value that knows its place, which json.Unmarshal would forget. Its methods read it
// as one type or another. They leave the first fault in the document and return a zero value, so
// that reading needs no check at every turn. A nil node is a field that was left out.
type Node struct {
	Place
	Key      string     // its name in the object that holds it
	token    json.Token // the value, or the bracket that opens it
	children []*Node
	doc      *document
}

type document struct {
	data         []byte
	decoder      *json.Decoder
	offset, line int
	fault        error
}

// MaxBytes is the size of the largest file.
const MaxBytes = 256 << 10

const (
	deepest = 12
	maxText = 2000 // characters
)

// asUTF8 decodes a file by its byte order mark, and takes that away. Only the start of a large one is kept.
func asUTF8(file []byte) []byte {
	// What cannot be decoded is replaced or passed on, and so is never an error.
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), file[:min(len(file), 4*MaxBytes)])
	return text
}

// Mentions reports whether a file, however faulty, opens as an object and has any of these names in it.
func Mentions(file []byte, names ...string) bool {
	text := bytes.TrimSpace(asUTF8(file))
	return bytes.HasPrefix(text, []byte("{")) &&
		slices.ContainsFunc(names, func(name string) bool { return bytes.Contains(text, []byte(`"`+name+`"`)) })
}

// Declares reports whether a file has a name near its start, whatever comment or fence of Markdown
// stands before the bracket.
func Declares(file []byte, name string) bool {
	return bytes.Contains(file[:min(len(file), 1024)], []byte(`"`+name+`"`))
}

// Read returns the value that a file holds.
func Read(file []byte) (*Node, error) {
	data := asUTF8(file)
	if len(data) > MaxBytes {
		return nil, problem.New("lesson.large", "limit", MaxBytes>>10)
	}
	d := &document{data: data, decoder: json.NewDecoder(bytes.NewReader(data)), line: 1}
	if !utf8.Valid(data) {
		return nil, problem.New("lesson.encoding")
	}
	// Only a pass over the whole text gives a true offset for a slip of syntax.
	if slip, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &struct{}{})); ok {
		return nil, Place{line: d.lineAt(max(0, int(slip.Offset)-1))}.Blame(problem.New("lesson.syntax"))
	}
	d.decoder.UseNumber()
	root := d.read(Place{}, "", 0)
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

func (d *document) read(at Place, key string, depth int) *Node {
	n := &Node{Place: at, Key: key, token: d.next(), doc: d}
	n.line = d.lineAt(int(d.decoder.InputOffset()))
	if _, opens := n.token.(json.Delim); !opens {
		return n
	}
	if depth > deepest {
		n.Fail("lesson.deep")
	}
	for d.fault == nil && d.decoder.More() {
		inner, name := at, ""
		if n.IsObject() {
			name, _ = d.next().(string)
			inner.field = strings.TrimPrefix(at.field+"."+name, ".")
		} else if depth == 1 && key == "steps" {
			inner = Place{step: len(n.children) + 1}
		}
		n.children = append(n.children, d.read(inner, name, depth+1))
	}
	d.next()
	return n
}

// IsObject reports whether the node has named fields.
func (n *Node) IsObject() bool { return n != nil && n.token == json.Delim('{') }

func (n *Node) isList() bool { return n != nil && n.token == json.Delim('[') }

// Same reports whether two nodes hold the same, however they are laid out.
func (n *Node) Same(other *Node) bool {
	return n.Key == other.Key && n.token == other.token && slices.EqualFunc(n.children, other.children, (*Node).Same)
}

// Check records err, if it is the first fault, at this place.
func (n *Node) Check(err error) {
	if n.doc.fault == nil {
		n.doc.fault = n.Blame(err)
	}
}

// Fault returns the first fault that reading any part of the document has met.
func (n *Node) Fault() error { return n.doc.fault }

// Fail is Check for the problem under key.
func (n *Node) Fail(key string, args ...any) { n.Check(problem.New(key, args...)) }

// Get returns a field of an object, or nil.
func (n *Node) Get(key string) *Node {
	if n.IsObject() {
		for _, child := range n.children {
			if child.Key == key {
				return child
			}
		}
	}
	return nil
}

// Need is Get for a field that must be there.
func (n *Node) Need(key string) *Node {
	field := n.Get(key)
	if field == nil && n != nil {
		n.Fail("lesson.missing", "name", key)
	}
	return field
}

// Fields returns the fields of an object. If any are named as known, there may be no others.
func (n *Node) Fields(known ...string) []*Node {
	if n == nil {
		return nil
	}
	if !n.IsObject() {
		n.Fail("lesson.want.object")
		return nil
	}
	seen := map[string]bool{}
	for _, child := range n.children {
		if known != nil && !slices.Contains(known, child.Key) {
			child.Fail("lesson.unknown", "name", child.Key, "known", strings.Join(known, ", "))
		} else if seen[child.Key] {
			child.Fail("lesson.twice")
		}
		seen[child.Key] = true
	}
	return n.children
}

// Items returns the items of a list, which must number from one to most.
func (n *Node) Items(most int) []*Node {
	if n == nil {
		return nil
	}
	if !n.isList() || len(n.children) == 0 || len(n.children) > most {
		n.Fail("lesson.want.list", "limit", most)
		return nil
	}
	return n.children
}

// Word returns a string, number or truth value as it was written.
func (n *Node) Word() string {
	if n == nil {
		return ""
	}
	switch value := n.token.(type) {
	case string:
		if utf8.RuneCountInString(value) > maxText {
			n.Fail("lesson.long", "limit", maxText)
			return ""
		}
		return value
	case json.Number:
		return value.String()
	case bool:
		return strconv.FormatBool(value)
	}
	n.Fail("lesson.want.text")
	return ""
}

// Words returns a list of words, each as OneOf does.
func (n *Node) Words(most int, known ...string) (words []string) {
	for _, item := range n.Items(most) {
		words = append(words, item.OneOf(known...))
	}
	return words
}

// OneOf returns a word. If any are named as known, it must be one of them.
func (n *Node) OneOf(known ...string) string {
	word := n.Word()
	if known != nil && !slices.Contains(known, word) {
		n.Fail("lesson.unknown", "name", word, "known", strings.Join(known, ", "))
	}
	return word
}

// Number returns a number.
func (n *Node) Number() float64 {
	text, _ := n.token.(json.Number)
	x, err := text.Float64()
	if err != nil {
		n.Fail("lesson.want.number")
		return 0
	}
	return x
}

// Numbers returns a list of up to most numbers.
func (n *Node) Numbers(most int) (numbers []float64) {
	for _, item := range n.Items(most) {
		numbers = append(numbers, item.Number())
	}
	return numbers
}

// Ordinal returns a whole number from 1 to most.
func (n *Node) Ordinal(most int) int {
	i, err := Index(n.Number(), most)
	n.Check(err)
	return i + 1
}

// Index turns a number from 1 to count into an index from 0.
func Index(number float64, count int) (int, error) {
	if !(number >= 1 && number <= float64(count)) || number != math.Trunc(number) {
		return 0, problem.New("lesson.range", "number", strconv.FormatFloat(number, 'g', -1, 64), "limit", count)
	}
	return int(number) - 1, nil
}

// Languages returns the English and the Chinese of a text that is one string, or an object with "en"
// and "zh". Either may be nil.
func (n *Node) Languages() (english, chinese *Node) {
	english = n
	if n.IsObject() {
		if len(n.Fields("en", "zh")) == 0 {
			n.Fail("lesson.want.text")
		}
		english, chinese = n.Get("en"), n.Get("zh")
	}
	for _, text := range []*Node{english, chinese} {
		if text != nil && strings.TrimSpace(text.Word()) == "" {
			text.Fail("lesson.want.text")
		}
	}
	return english, chinese
}
