//go:build unix

package cli

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// writers has a command line for each kind of file, up to the name of the file.
var writers = []string{
	"train --save", "code -o", "export --as points -o", "export --as updates -o", "export --as history -o",
	"export --as weights -o", "render --size 200x200 -o",
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func contents(path string) string {
	text, _ := os.ReadFile(path)
	return string(text)
}

func succeed(t *testing.T, line string) {
	t.Helper()
	if o := invoke("", strings.Fields(line)...); o.status != exitDone {
		t.Fatalf("%s: %s", line, o.errOut)
	}
}

// wantRefusal adds settings that would train for hours, so that only an early refusal passes.
func wantRefusal(t *testing.T, line, kept, cause string) {
	t.Helper()
	before := contents(kept)
	stdin, err := os.Open(kept)
	must(t, err)
	defer stdin.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	o := invokeWith(ctx, stdin, strings.Fields(line+" --model mlp --hidden 32,32 --step 50000000")...)
	if o.status != exitBadInput || !strings.Contains(o.errOut, cause) || contents(kept) != before {
		t.Errorf("%s: status %d and %q, want a mention of %q with %s unchanged", line, o.status, o.errOut, cause, kept)
	}
}

func TestNoCommandWritesOverItsInput(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, c := range map[string]struct{ first, again string }{
		"table":   {"export -o", "export IN -o"},
		"piped":   {"export -o", "export - -o"},
		"run":     {"train --save", "train IN --save"},
		"resumed": {"train --save", "train --run IN --save"},
		"weights": {"export --as weights -o", "export --weights IN --as weights -o"},
	} {
		succeed(t, c.first+" "+name)
		must(t, os.Symlink(name, name+".soft"))
		must(t, os.Link(name, name+".hard"))
		absolute, err := filepath.Abs(name)
		must(t, err)
		for _, path := range []string{name, absolute, name + ".soft", name + ".hard"} {
			wantRefusal(t, strings.Replace(c.again, "IN", name, 1)+" "+path, name, "made from")
			wantRefusal(t, strings.Replace(c.again, "IN", path, 1)+" "+name, name, "made from")
		}
	}
	wantRefusal(t, "export table --lang zh -o table", "table", "输入")
}

func TestAFileIsReplacedOnlyByItsOwnKind(t *testing.T) {
	t.Chdir(t.TempDir())
	const path = "out.png" // render insists on an ending
	for _, first := range writers {
		succeed(t, first+" "+path+" --data textbook --step 1")
		if older := contents(path); !strings.Contains(first, "points") {
			succeed(t, first+" "+path+" --data xor --step 2 --lang zh")
			if contents(path) == older {
				t.Errorf("%s left its older file", first)
			}
		}
		for _, second := range writers {
			if second != first {
				wantRefusal(t, second+" "+path, path, "another kind")
			}
		}
		must(t, os.Remove(path))
	}
	for _, own := range []string{pets, "1,2,1\n3,4,-1\n", "# my notes\nimport json\n", `{"name":"mine"}`} {
		must(t, os.WriteFile(path, []byte(own), 0o600))
		for _, line := range writers {
			wantRefusal(t, line+" "+path, path, "another kind")
		}
	}
	wantRefusal(t, "train --lang zh --save "+path, path, "另一类")
}

func TestATableThatLooksExportedIsKept(t *testing.T) {
	t.Chdir(t.TempDir())
	const fromR = "\"height\",\"width\",\"kind\"\n1,2,\"oak\"\n2,1,\"elm\"\n"
	must(t, os.WriteFile("mine.csv", []byte(fromR), 0o600))
	o := invoke("", "export", "--as", "points", "-o", "mine.csv")
	if o.status != exitBadInput || !strings.Contains(o.errOut, "another table") || contents("mine.csv") != fromR {
		t.Errorf("status %d and %q, and the table is now %.40q", o.status, o.errOut, contents("mine.csv"))
	}
}

func TestEveryFormatCanBeWrittenAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("odd.csv", []byte("x,\"a \"\"b\"\"\nc\",类别\n1e-9,-2,猫\n2,1,狗\n"), 0o600))
	must(t, os.WriteFile("empty", nil, 0o600))
	for _, line := range []string{
		"render --size 200x200 -o a.svg", "render --size 200x200 -o a.GIF", "export odd.csv -o b", "export --data wave -o e",
		"export --model kernel --as weights -o c", "export --model mlp --as weights -o c",
		"code --as numpy -o d", "code --as pytorch -o d", "code --as go -o d", "train --save empty", "train --save " + os.DevNull,
	} {
		succeed(t, line+" --step 2")
		succeed(t, line+" --step 1")
	}
}

func TestReadOnlyFilesAndMissingFoldersAreRefusedEarly(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "train --save a.run")
	must(t, os.Chmod("a.run", 0o444))
	wantRefusal(t, "train --save a.run", "a.run", "read-only")
	wantRefusal(t, "train --save gone/a.run", "a.run", "no such file or folder")
	wantRefusal(t, "train --save .", "a.run", "a folder")
}

func TestASymbolicLinkStaysALink(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.Symlink("target.run", "link.run"))
	for _, data := range []string{"xor", "textbook"} { // the first time, it leads nowhere
		succeed(t, "train --save link.run --data "+data)
		if to, err := os.Readlink("link.run"); to != "target.run" || !strings.Contains(contents(to), "data="+data) {
			t.Errorf("the link leads to %q, which holds %q: %v", to, contents(to), err)
		}
	}
}
