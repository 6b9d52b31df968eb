// Command unroll writes package fast's vector code from the templates beside it: each template
// states an operation once, and this repeats it for every shape, and translates it for wasm. Run it
// with go generate.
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

var templates = template.New("")

func init() {
	template.Must(templates.Funcs(template.FuncMap{
		"list":    func(items ...any) []any { return items },
		"add":     func(a, b int) int { return a + b },
		"mul":     func(a, b int) int { return a * b },
		"div":     func(a, b int) int { return a / b },
		"max":     func(a, b int) int { return max(a, b) },
		"each":    each,
		"args":    args,
		"include": include,
	}).ParseFS(sources, "*.tmpl"))
}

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

// include is the action "template" for a name that is not a constant.
func include(name string, data any) (string, error) {
	var text strings.Builder
	err := templates.ExecuteTemplate(&text, name, data)
	return text.String(), err
}

// generate returns the text of each file for the package in a folder, by its name.
func generate(folder string) (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, t := range templates.Templates() {
		if name, ok := strings.CutSuffix(t.Name(), ".tmpl"); ok {
			if err := addFiles(files, folder, name); err != nil {
				return nil, fmt.Errorf("%s: %w", t.Name(), err)
			}
		}
	}
	return files, nil
}

// addFiles adds those that one template gives.
func addFiles(files map[string][]byte, folder, name string) error {
	code, err := include(name+".tmpl", nil)
	if err != nil {
		return err
	}
	heading := "// Code generated from unroll/" + name + ".tmpl. DO NOT EDIT.\n\n//go:build goexperiment.simd"
	platforms := "amd64 || arm64"
	if name == "picture" { // its loops are few, and the compiler does well enough
		platforms += " || wasm"
	} else {
		kernels, err := check(folder, name+".tmpl's output", []byte("package fast\n"+code))
		if err != nil {
			return err
		}
		assembly, declarations, err := assemble(kernels)
		if err != nil {
			return err
		}
		files[name+"_gen_wasm.s"] = []byte(heading + "\n\n" + assembly)
		files[name+"_gen_wasm.go"] = []byte(heading + "\n\npackage fast\n\n" + declarations)
	}
	code = heading + " && (" + platforms + ")\n\npackage fast\n" + atCall.ReplaceAllString(code, atBody)
	files[name+"_gen.go"], err = format.Source([]byte(code))
	return err
}

func main() {
	files, err := generate(".")
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if old, _ := os.ReadFile(name); bytes.Equal(old, text) {
			continue // a build that is under way must not meet half a file
		}
		if err := os.WriteFile(name, text, 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
