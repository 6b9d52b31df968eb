package assets_test

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"perceptronlab/assets"
)

// spelledKey finds the keys that the code hands over whole. Many errors are on no screen that a test sees.
var spelledKey = regexp.MustCompile(`(?:problem\.New|\.Tell|\.T|\.[fF]ail|\.refuse|\.note|\.problemAt)\("([\w.-]+)"[,)]`)

func TestEveryKeyThatTheCodeSpellsOutExists(t *testing.T) {
	root, found := os.DirFS(".."), 0
	for _, top := range []string{"sim", "render", "internal"} {
		err := fs.WalkDir(root, top, func(path string, _ fs.DirEntry, err error) error {
			if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(root, path)
			for _, match := range spelledKey.FindAllStringSubmatch(string(source), -1) {
				if found++; assets.Catalogue("en")[match[1]] == "" {
					t.Errorf("%s: there is no message %q", path, match[1])
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if found == 0 {
		t.Error("the search finds no keys")
	}
}
