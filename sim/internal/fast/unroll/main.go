// Command unroll writes package fast's vector code from the templates beside it: each template
// states an operation once, and this repeats it for every shape. Run it with go generate.
package main

import (
	"bytes"
	"embed"
	"fmt"
	"go/format"
	"log"
	"os"
	"regexp" //nolint:depguard // a build tool, not in the wasm
	"strings"
	"text/template" //nolint:depguard // likewise
)

//go:embed *.tmpl
var sources embed.FS

var templates = template.Must(template.New("").Funcs(template.FuncMap{
	"list": func(items ...any) []any { return items },
	"add":  func(a, b int) int { return a + b },
	"mul":  func(a, b int) int { return a * b },
	"div":  func(a, b int) int { return a / b },
	"max":  func(a, b int) int { return max(a, b) },
	"each": each,
	"args": args,
}).ParseFS(sources, "*.tmpl"))

// Calls of the function at are written out. The compiler would inline them, but it schedules
// inlined code last, after every load that does not wait for it, and then runs out of registers.
var atCall = regexp.MustCompile(`\bat\[(\S+?)\]\(([^,]+), ((?:[^()]|\([^()]*\))*)\)`)

const atBody = "(*$1)(unsafe.Add(unsafe.Pointer(unsafe.SliceData($2)), ($3)*int(unsafe.Sizeof(${2}[0]))))"

// each repeats a pattern n times, with 0, 1, 2… in place of #, and commas in between.
func each(n int, pattern string, values ...any) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = strings.ReplaceAll(fmt.Sprintf(pattern, values...), "#", fmt.Sprint(i))
	}
	return strings.Join(parts, ", ")
}

// args gathers names and values, to pass to a template.
func args(pairs ...any) map[any]any {
	named := map[any]any{}
	for i := 0; i < len(pairs); i += 2 {
		named[pairs[i]] = pairs[i+1]
	}
	return named
}

// generate returns each file's text by its name.
func generate() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, t := range templates.Templates() {
		name, ok := strings.CutSuffix(t.Name(), ".tmpl")
		if !ok {
			continue
		}
		platforms := "(amd64 || arm64 || wasm)"
		if name == "ink" {
			platforms = "(amd64 || arm64)" // wasm has ink_wasm.s
		}
		text := bytes.NewBufferString("// Code generated from unroll/" + t.Name() + ". DO NOT EDIT.\n\n" +
			"//go:build goexperiment.simd && " + platforms + "\n\npackage fast\n")
		if err := t.Execute(text, nil); err != nil {
			return nil, err
		}
		formatted, err := format.Source(atCall.ReplaceAll(text.Bytes(), []byte(atBody)))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", t.Name(), err)
		}
		files[name+"_gen.go"] = formatted
	}
	return files, nil
}

func main() {
	files, err := generate()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
