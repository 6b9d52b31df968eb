//go:build system

package tune

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func output(t *testing.T, env []string, name string, args ...string) string {
	t.Helper()
	command := exec.Command(name, args...)
	command.Env = append(command.Environ(), env...)
	var errors bytes.Buffer
	command.Stderr = &errors
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, &errors)
	}
	return string(out)
}

func TestATunedProgramDoesWhatTheNativeOneDoes(t *testing.T) {
	path := filepath.Join(t.TempDir(), "flow.wasm")
	output(t, []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-o", path, "./testdata/flow")
	plain, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	tuned, err := Program(plain)
	if err != nil {
		t.Fatal(err)
	}
	byTable := []byte{opLocalSet, pcLocal, opBr}
	if before, after := bytes.Count(plain, byTable), bytes.Count(tuned, byTable); after > before/20 {
		t.Errorf("%d of %d jumps still go by a table", after, before)
	}
	if err := os.WriteFile(path, tuned, 0o600); err != nil {
		t.Fatal(err)
	}
	runner := filepath.Join(strings.TrimSpace(output(t, nil, "go", "env", "GOROOT")), "lib/wasm/go_js_wasm_exec")
	got, want := output(t, nil, "bash", runner, path), output(t, nil, "go", "run", "./testdata/flow")
	if got != want || strings.Count(want, "\n") < 13 {
		t.Errorf("it printed\n%s\nand not\n%s", got, want)
	}
}
