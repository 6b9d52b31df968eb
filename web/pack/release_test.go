package main

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnArchiveUnpacksIntoOneFolderWithItsProgramRunnable(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "perceptronlab"), []byte("program"), 0o755); err != nil {
		t.Fatal(err)
	}
	a, release := newArchive("lab"), folder{}
	if err := a.copy(dir, "README*.md"); err == nil {
		t.Error("a missing README went unnoticed")
	}
	if err := a.copy(dir, "."); err != nil {
		t.Fatal(err)
	}
	if err := a.save(release, false); err != nil {
		t.Fatal(err)
	}
	unpacked, err := zip.NewReader(bytes.NewReader(release["lab.zip"]), int64(len(release["lab.zip"])))
	if err != nil {
		t.Fatal(err)
	}
	made, _ := os.Stat(filepath.Join(dir, "perceptronlab"))
	if info, err := fs.Stat(unpacked, "lab/perceptronlab"); err != nil || info.Mode() != made.Mode() || info.Size() != 7 {
		t.Errorf("the program is %v, %v", info, err)
	}
}

func TestAnArchiveHasTheManualWithItsUpgradeStepsAndNoTests(t *testing.T) {
	a := newArchive("lab")
	if err := a.copyManual("../.."); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]bool{"CHANGELOG.md": true, "docs/data.md": true, "docs/pictures/start.png": true, "docs/manual_test.go": false} {
		if _, has := a.files["lab/"+name]; has != want {
			t.Errorf("%s is there: %v", name, has)
		}
	}
}

func TestChecksumsAreInTheFormOfSha256sum(t *testing.T) {
	const want = "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  a.zip\n"
	if got := string(checksums(folder{"a.zip": []byte("abc")})); got != want {
		t.Errorf("got %q", got)
	}
}

func TestLicencesCoverWhatEachProgramHolds(t *testing.T) {
	t.Chdir("../..")
	for target, commandLine := range map[string]bool{"js/wasm": false, "windows/amd64": true} {
		text, err := licences(target)
		if err != nil {
			t.Fatal(err)
		}
		has := func(name string) bool { return strings.Contains(string(text), "==== "+name+":") }
		for _, name := range []string{"Perceptron Lab", "Fonts", "Iris data", "Go", "github.com/hajimehoshi/ebiten/v2"} {
			if !has(name) {
				t.Errorf("%s lacks the licence of %s", target, name)
			}
		}
		if has("github.com/spf13/cobra") != commandLine {
			t.Errorf("%s: cobra's licence is not where cobra is", target)
		}
	}
}
