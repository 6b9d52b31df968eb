package app

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// What a screen or a figure needs belongs in its own package. The count takes in what App embeds.
func TestAppStaysAShell(t *testing.T) {
	const most = 120
	count := 0
	for dir, types := range map[string][]string{".": {"App", "window"}, "../screens": {"Env"}, "../widget": {"Kit", "Display"}} {
		paths, _ := filepath.Glob(filepath.Join(dir, "*.go"))
		for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			if err != nil {
				t.Fatal(err)
			}
			for _, decl := range file.Decls {
				if f, ok := decl.(*ast.FuncDecl); ok && f.Recv != nil {
					if star, ok := f.Recv.List[0].Type.(*ast.StarExpr); ok && slices.Contains(types, star.X.(*ast.Ident).Name) {
						count++
					}
				}
			}
		}
	}
	if t.Logf("%d methods", count); count == 0 || count > most {
		t.Errorf("App has %d methods, and may have %d", count, most)
	}
}
