// Package testenv finds the files and programs that the tests of several packages need.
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

// Released returns a fixture of a released format, from the package's testdata. If a test of one
// fails, mend the code and never the file: docs/formats.md says how to change a format.
func Released(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}
