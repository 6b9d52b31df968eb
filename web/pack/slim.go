package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

const (
	ebitengine = "github.com/hajimehoshi/ebiten/v2"
	qr         = "github.com/piglig/go-qr"
)

// cut takes code that the page does not need out of a dependency's file, with the imports that only it needed.
type cut struct {
	file, pattern, replacement string
	imports                    []string
}

// cuts are by module. The linker cannot make them: the code is reachable, or its imports have work to do at start.
var cuts = map[string][]cut{
	ebitengine: {
		// A template can call any method by name, so one makes the linker keep every exported method in the program.
		// defs.go has all that these two can give, in order.
		listSources("internal/builtinshader/defs.go"), lookUpSource("internal/builtinshader/shader.go"),
		listSources("internal/colormshader/defs.go"), lookUpSource("internal/colormshader/shader.go"),
		// Our shader is in pixels.
		{"internal/legacyshader/legacyshader.go", `convertToPixels\(fragmentSrc\)`, `nil, fmt.Errorf("the page has no shaders in texels")`, nil},
		{"internal/legacyshader/convert.go", `(?s)import \(.*`, "", nil},
		// Our scene covers the display.
		{"internal/ui/context.go", `graphicsDriver\.NeedsClearingScreen\(\)`, "false", nil},
		// It would ask in every frame, which a frame's permissions can make throw.
		{"internal/ui/ui_js.go", `gamepad\.Update\(0, nil\)`, "error(nil)", []string{ebitengine + "/internal/gamepad"}},
		// Our scene is fitted to the drawing buffer. Asking for the body's size makes the browser lay the page out.
		{"internal/ui/ui_js.go", `w, h := u\.outsideSize\(\)\s+sw, sh := u\.screenSize\(\)`, "sw, sh := u.screenSize()\nw, h := 1.0, 1.0", nil},
		// The page is never a guest of another process.
		{"internal/ui/ui_other.go", `vmguest\.MarkGuest\(false\)`, "", []string{ebitengine + "/internal/vmguest"}},
		// Aids to debugging Ebitengine.
		{"internal/debug/caller.go", `(?s)ebitengineFileDirOnce\.Do.*`, "return\n}", []string{"go/build", "path", "path/filepath", "runtime", "strings"}},
		{"internal/thread/thread.go", `(?s)if !slog\.Default.*`, "}", []string{"fmt", "log/slog", ebitengine + "/internal/debug"}},
		{"internal/atlas/gpuresources.go", `slog\.\w+(\(.*\))`, "func(...any) {}$1", []string{"log/slog"}},
		{"internal/graphicscommand/image.go", `png\.Encode`, `func(...any) error { return fmt.Errorf("the page dumps no images") }`, []string{ebitengine + "/internal/png"}},
	},
	qr: {
		// We draw the squares ourselves.
		{"logo.go", `png\.Encode`, `func(...any) error { panic("no PNG") }`, []string{"image/png"}},
		{"render_png.go", `png\.Encode`, `func(...any) error { panic("no PNG") }`, []string{"image/png"}},
	},
}

func listSources(file string) cut {
	return cut{file, `const _ = (.*)`, "func init() { sources = append(sources, $1) }", nil}
}

func lookUpSource(file string) cut {
	const lookUp = `var sources []string
func ShaderSource(f Filter, a Address) []byte { return []byte(sources[int(f)*AddressCount+int(a)]) }`
	return cut{file, `(?s)var \(\s+shaders .*\treturn b\n}`, lookUp, []string{"bytes", "fmt", "sync", "text/template"}}
}

// buildSlim writes DIST/slim/go.mod, which is goMod with cut copies in place of the modules in cuts.
func buildSlim(goMod, dist string) error {
	dir, err := filepath.Abs(filepath.Join(dist, "slim"))
	if err != nil {
		return err
	}
	mod, modErr := os.ReadFile(goMod)
	sum, sumErr := os.ReadFile(filepath.Join(filepath.Dir(goMod), "go.sum"))
	for module := range cuts {
		mod = fmt.Appendf(mod, "\nreplace %s => %q\n", module, filepath.Join(dir, module))
	}
	err = errors.Join(modErr, sumErr, folder{"go.mod": mod, "go.sum": sum}.replace(dir))
	for module := range cuts {
		err = errors.Join(err, copyCut(module, filepath.Join(dir, module)))
	}
	if err != nil {
		return err
	}
	return compileShaders(dir)
}

func copyCut(module, dir string) error {
	source, err := goOutput(nil, "list", "-f", "{{.Module.Dir}}", module)
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, os.DirFS(source)); err != nil {
		return err
	}
	return applyCuts(dir, cuts[module])
}

func applyCuts(dir string, cuts []cut) error {
	for _, c := range cuts {
		if err := c.apply(filepath.Join(dir, c.file)); err != nil {
			return fmt.Errorf("cutting %s of %s: %w", c.file, dir, err)
		}
	}
	return nil
}

func (c cut) apply(path string) error {
	code, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	pattern := regexp.MustCompile(c.pattern)
	if !pattern.Match(code) {
		return fmt.Errorf("it no longer has %s", c.pattern)
	}
	code = pattern.ReplaceAll(code, []byte(c.replacement))
	for _, name := range c.imports {
		code = bytes.Replace(code, fmt.Appendf(nil, "\t%q\n", name), nil, 1)
	}
	return os.WriteFile(path, code, 0o644)
}
