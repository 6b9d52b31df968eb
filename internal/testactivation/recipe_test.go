//go:build system

package testactivation

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	// So that a change to anything on trial discards a cached pass.
	_ "perceptronlab/internal/runfile"
	_ "perceptronlab/render/plot"
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func write(t *testing.T, text []byte) (path string) {
	t.Helper()
	path = filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// The recipe is three edits to the source. The compiler's -overlay makes them, and the tests in
// testdata/trial then run on the result, in the same kind of build as this one.
func TestSoftplusAddedByTheRecipe(t *testing.T) {
	replace := map[string]string{}
	for _, edit := range []struct{ file, before, addition string }{
		{"sim/activation.go", "}\n\n// Activations lists", "row.txt"},
		{"assets/messages/en/network.json", `  "label.loss":`, "messages.en.txt"},
		{"assets/messages/zh/network.json", `  "label.loss":`, "messages.zh.txt"},
	} {
		path := filepath.Join("../..", edit.file)
		head, tail, found := strings.Cut(read(t, path), edit.before)
		if !found {
			t.Fatalf("%s lacks %q", edit.file, edit.before)
		}
		replace[path] = write(t, []byte(head+read(t, "testdata/"+edit.addition)+edit.before+tail))
	}
	overlay, err := json.Marshal(map[string]any{"Replace": replace})
	if err != nil {
		t.Fatal(err)
	}
	tests := strings.Count(read(t, "testdata/trial/softplus_test.go"), "\nfunc Test")
	out, err := exec.CommandContext(t.Context(), "go", "test", "-v", "-count=1", "-overlay", write(t, overlay), "./testdata/trial").CombinedOutput()
	if passed := strings.Count(string(out), "\n--- PASS"); err != nil || passed != tests {
		t.Fatalf("%d of %d passed: %v\n%s", passed, tests, err, out)
	}
}
