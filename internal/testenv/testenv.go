// Package testenv finds what tests need from outside the repository.
package testenv

import (
	"cmp"
	"os"
	"path/filepath"
	"testing"
)

// PublicFiles returns the folder of public data files, or skips the test if there is none. They are
// not ours to ship, so they lie beside the repository.
func PublicFiles(tb testing.TB) string {
	tb.Helper()
	const deepest = 8
	root := "." // tests start in their package's folder
	for up := 0; up < deepest && !exists(filepath.Join(root, "go.mod")); up++ {
		root = filepath.Join(root, "..")
	}
	folder := filepath.Join(root, "../shared/reference/files")
	if !exists(folder) {
		tb.Skip("the public files are not beside the repository")
	}
	return folder
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// Python returns the interpreter that build.sh has chosen.
func Python() string { return cmp.Or(os.Getenv("PYTHON"), "python3") }
