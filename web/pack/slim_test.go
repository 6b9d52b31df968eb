package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestTheWasmImportsNothingThatWasCut(t *testing.T) {
	t.Chdir("../..")
	dist := t.TempDir()
	if err := buildSlim("go.mod", dist); err != nil {
		t.Fatal(err)
	}
	listed, err := goOutput([]string{"GOOS=js", "GOARCH=wasm"}, "list", "-modfile", filepath.Join(dist, "slim", "go.mod"), "-deps", ".")
	if err != nil {
		t.Fatal(err)
	}
	packages := strings.Fields(listed)
	if !slices.Contains(packages, ebitengine) {
		t.Fatalf("Ebitengine is not among %v", packages)
	}
	for _, heavy := range []string{"text/template", "go/build", "go/printer", "go/parser", "encoding/gob", "net", "log/slog", "image/png"} {
		if slices.Contains(packages, heavy) {
			t.Errorf("the wasm imports %s, which adds to the download", heavy)
		}
	}
}
