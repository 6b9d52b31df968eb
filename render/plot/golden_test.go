package plot_test

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

var update = flag.Bool("update", false, "write the golden pictures in testdata afresh")

// tolerance is how far any one pixel may be off, out of 255: enough for rounding that differs
// between processors, and no more.
const tolerance = 2

// golden is a figure and the run that it is drawn from. The link's "theme" and "lang" apply.
type golden struct {
	name          string
	width, height float64
	link          string
	draw          func(p plot.Pen, r *run.Run)
}

func (g golden) path() string { return filepath.Join("testdata", g.name+".png") }

func (g golden) picture() image.Image {
	r := open(g.link)
	theme := &scene.Light
	if r.Settings().Get("theme") == "dark" {
		theme = &scene.Dark
	}
	var canvas scene.Canvas
	canvas.Reset(g.width, g.height, theme)
	canvas.Background = theme.Card
	g.draw(plot.Pen{Canvas: &canvas, Lang: locale.Lang(r.Settings().Get("lang"))}, r)
	return export.Image(&canvas.Scene, 1)
}

func open(link string) *run.Run { return must(run.Open(must(run.Parse(link, nil)), nil)) }

// must is for work that fails only on a mistake in the test itself.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestGolden(t *testing.T) {
	for _, g := range goldens {
		t.Run(g.name, func(t *testing.T) {
			got := g.picture()
			err := compare(g, got)
			if err != nil && *update { // a picture that still matches keeps its bytes
				err = testcard.Save(g.path(), got)
			}
			if err != nil {
				t.Errorf("%v\nIf the change is meant: go test ./render/plot -update", err)
			}
		})
	}
}

func compare(g golden, got image.Image) error {
	file, err := os.Open(g.path())
	if err != nil {
		return err
	}
	defer file.Close()
	want, err := png.Decode(file)
	if err != nil {
		return err
	}
	return testcard.Compare("plot-"+g.name, got, want, tolerance, 0)
}

func TestEveryGoldenPictureIsInUse(t *testing.T) {
	for _, path := range must(filepath.Glob("testdata/*.png")) {
		if !slices.ContainsFunc(goldens, func(g golden) bool { return g.path() == path }) {
			t.Errorf("no row of goldens draws %s", path)
		}
	}
}

func TestEveryDrawingMethodHasAGolden(t *testing.T) {
	const table = "*figures_test.go"
	called := map[string]bool{}
	note := func(node ast.Node) bool {
		if call, ok := node.(*ast.CallExpr); ok {
			if method, ok := call.Fun.(*ast.SelectorExpr); ok {
				called[method.Sel.Name] = true
			}
		}
		return true
	}
	for _, path := range must(filepath.Glob(table)) {
		ast.Inspect(must(parser.ParseFile(token.NewFileSet(), path, nil, 0)), note)
	}
	plane := reflect.TypeFor[*plot.Plane]() // it embeds Pen
	for i := range plane.NumMethod() {
		name := plane.Method(i).Name
		_, ofCanvas := reflect.TypeFor[*scene.Canvas]().MethodByName(name)
		_, ofLang := reflect.TypeFor[locale.Lang]().MethodByName(name)
		if !ofCanvas && !ofLang && !called[name] {
			t.Errorf("nothing in %s calls %s", table, name)
		}
	}
}
