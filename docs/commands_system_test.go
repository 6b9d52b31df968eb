//go:build system

package docs_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var (
	// A command stands on an indented line, or in backticks.
	command = regexp.MustCompile("(?m)(?:^    (?:\\$ )?|`)((?:\\w+=\\S+ )*(?:perceptronlab|\\./build\\.sh|go) [^`\n]+)")
	// A synopsis has [options] or PLACEHOLDERS.
	synopsis = regexp.MustCompile(`\[|\s[A-Z]+(\s|$)|…`)
	// The server and the window run until they are closed.
	endless = regexp.MustCompile(`^go run \.$|^perceptronlab( serve| ['"]#| \S+\.\w+$| -$|$)`)
	comment = regexp.MustCompile(`\s+# .*`)
)

// goSettings returns what `go env -w` has stored for this user.
func goSettings(t *testing.T) []byte {
	t.Helper()
	path, err := exec.Command("go", "env", "GOENV").Output()
	if err != nil {
		t.Fatal(err)
	}
	settings, _ := os.ReadFile(strings.TrimSpace(string(path))) // there may be none
	return settings
}

func TestEveryCommandRuns(t *testing.T) {
	root, _ := filepath.Abs("..")
	scratch := t.TempDir()
	settings := goSettings(t)
	shell := func(t *testing.T, dir, line string) string {
		t.Helper()
		cmd := exec.Command("bash", "-o", "pipefail", "-c", line)
		goEnv := filepath.Join(t.TempDir(), "env") // a fresh copy, since a command may be `go env -w`
		if err := os.WriteFile(goEnv, settings, 0o600); err != nil {
			t.Fatal(err)
		}
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "PATH="+scratch+":"+os.Getenv("PATH"), "GOBIN="+scratch, "GOENV="+goEnv)
		out, err := cmd.CombinedOutput()
		if err != nil {
			t.Errorf("%s: %v\n%s", line, err, out)
		}
		return string(out)
	}
	shell(t, root, "go install .")
	targets, done := shell(t, root, "./build.sh help"), map[string]bool{}
	for _, text := range pages(t) {
		for _, match := range command.FindAllStringSubmatch(text, -1) {
			line := comment.ReplaceAllString(match[1], "")
			if done[line] || synopsis.MatchString(line) || line == "perceptronlab run" { // a saved run's first line
				continue
			}
			done[line] = true
			_, target, isBuild := strings.Cut(line, "./build.sh ")
			switch {
			case isBuild: // these run the tests themselves, or take minutes
				if !strings.Contains(targets, "\n  "+strings.Fields(target)[0]+" ") {
					t.Errorf("build.sh has no %q", target)
				}
			case strings.Contains(line, "go test "): // its packages and flags are checked, but nothing runs twice
				shell(t, root, line+" -list Nothing -run Nothing -bench Nothing")
			case endless.MatchString(line):
				shell(t, root, line+" --help") // the window and the server have tests of their own
			case strings.HasPrefix(line, "perceptronlab"):
				shell(t, scratch, line)
			default:
				shell(t, root, line)
			}
		}
	}
	if !bytes.Equal(goSettings(t), settings) {
		t.Error("a command has changed this user's Go settings")
	}
	if len(done) < 20 {
		t.Errorf("only %d commands were found", len(done))
	}
}
