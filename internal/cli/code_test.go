package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCodeAndExport(t *testing.T) {
	for _, c := range []struct {
		args    string
		status  int
		mention string
	}{
		{"code --data textbook", exitDone, "train(7)"},
		{"code - --model mlp --step 3 --as PyTorch", exitDone, `"weight", "height"`},
		{"code --data xor --as go --lang zh", exitDone, "感知机"},
		{"export - --features 2", exitDone, "\"height\",\"pet\"\n25,\"cat\"\n"},
		{"export --data textbook --as weights", exitDone, `{"W":[[[1],[1]]],"b":[[-3]],"trained_on":{"features":["x₁","x₂"],"labels":["y"],"classes":["-1","+1"],"positive":"+1"}}`},
		{"code --help", exitDone, "python, numpy, pytorch, go"},
		{"export --help --lang zh", exitDone, "更新"},
		{"code --data xor --model svm", exitBadInput, "perceptronlab: "},
		{"code --as cobol", exitBadUsage, "“cobol”"},
	} {
		o := invoke(pets, strings.Fields(c.args)...)
		if said := o.out + o.errOut; o.status != c.status || !strings.Contains(said, c.mention) || strings.Contains(said, "⟦") {
			t.Errorf("%s: status %d and %s", c.args, o.status, said)
		}
	}
}

func TestTheEndingPicksTheForm(t *testing.T) {
	for _, c := range []struct{ args, file, holds string }{
		{"code", "x.go", "package main"},
		{"code", "x.py", "def train"},
		{"code --as numpy", "x.py", "import numpy"},
		{"export", "w.JSON", `"W":`},
		{"export", "p.csv", "3,3,"},
		{"export", "p.txt", "3,3,"},
		{"export --as weights", "w.csv", ""},
		{"export", "p.xlsx", ""},
		{"code", "x.json", ""},
	} {
		path := filepath.Join(t.TempDir(), c.file)
		o := invoke("", append(strings.Fields(c.args), "--data", "textbook", "-o", path)...)
		text, err := os.ReadFile(path)
		refused := err != nil && o.status == exitBadUsage && strings.Contains(o.errOut, "ending")
		if refused != (c.holds == "") || !strings.Contains(string(text), c.holds) {
			t.Errorf("%s -o %s: %s%s", c.args, c.file, o.errOut, text)
		}
	}
}

func TestARefusedProgramLeavesTheOldFile(t *testing.T) {
	older := invoke("", "code", "--data", "or").out
	path := tempFile(t, "train.py", older)
	invoke("", "code", "--points", "0", "-o", path)
	if text, _ := os.ReadFile(path); string(text) != older {
		t.Errorf("the file holds %q", text)
	}
	o := invoke("", "code", "--data", "and", "-o", path)
	if text, _ := os.ReadFile(path); !strings.Contains(string(text), "train(18)") || o.out != "" {
		t.Errorf("the file holds %q, and the output %q", text, o.out)
	}
}
