package runfile

import (
	"embed"
	"slices"
	"strings"

	"perceptronlab/assets"
)

// A template is a program with conditions and blanks. text/template is too large for the wasm.
//
//	@variants a b     as its first line, lists the values of run.Program.Variant that it can write
//	@if a b|c !d      keeps the lines up to @else or @end if a, and b or c, and not d
//	@(a b|c !d) text  keeps one line
//	{NAME}            is filled with a value
//	{:key}            is filled with the message runfile.code.key
//
//go:embed templates
var templates embed.FS

// hasTemplate reports whether the named template exists and can write a variant. One that lists no
// variants can write only "".
func hasTemplate(name, variant string) bool {
	text, err := templates.ReadFile("templates/" + name + ".txt")
	if err != nil {
		return false
	}
	first, _, _ := strings.Cut(string(text), "\n")
	if list, ok := strings.CutPrefix(first, "@variants "); ok {
		return slices.Contains(strings.Fields(list), variant)
	}
	return variant == ""
}

// facts are the conditions that hold.
type facts map[string]bool

func (f facts) meet(condition string) bool {
	holds := func(fact string) bool {
		name, negated := strings.CutPrefix(fact, "!")
		return f[name] != negated
	}
	for choice := range strings.FieldsSeq(condition) {
		if !slices.ContainsFunc(strings.Split(choice, "|"), holds) {
			return false
		}
	}
	return true
}

// expand returns the lines of the named templates that apply.
func (f facts) expand(names ...string) string {
	var out strings.Builder
	for _, name := range names {
		text, _ := templates.ReadFile("templates/" + name + ".txt") // embedded
		var open []bool
		for line := range strings.Lines(string(text)) {
			line = strings.TrimRight(line, "\r\n")
			if condition, ok := strings.CutPrefix(line, "@if "); ok {
				open = append(open, f.meet(condition))
				continue
			}
			condition := ""
			switch {
			case strings.HasPrefix(line, "@variants "):
				continue
			case line == "@else":
				open[len(open)-1] = !open[len(open)-1]
				continue
			case line == "@end":
				open = open[:len(open)-1]
				continue
			case strings.HasPrefix(line, "@("):
				condition, line, _ = strings.Cut(line[2:], ")")
				line = strings.TrimPrefix(line, " ")
			}
			if f.meet(condition) && !slices.Contains(open, false) {
				out.WriteString(line + "\n")
			}
		}
	}
	return out.String()
}

// messageKeys returns the {:keys} in a template.
func messageKeys(template string) (keys []string) {
	for _, rest := range strings.Split(template, "{:")[1:] {
		key, _, _ := strings.Cut(rest, "}")
		keys = append(keys, key)
	}
	return keys
}

// fill fills a template's blanks in one pass, so that no value is ever taken for a blank.
func fill(template, lang string, values map[string]string) string {
	var args []any
	for name, value := range values {
		args = append(args, name, value)
	}
	var pairs []string
	for _, key := range messageKeys(template) {
		pairs = append(pairs, "{:"+key+"}", assets.Message(lang, "runfile.code."+key, args...))
	}
	for name, value := range values {
		pairs = append(pairs, "{"+name+"}", value)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}
