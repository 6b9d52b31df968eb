//go:build unix

package disk

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"perceptronlab/sim/problem"
)

func TestWriteHeedsTheUmaskAndKeepsAnOldFilesPermissions(t *testing.T) {
	path := filepath.Join(t.TempDir(), "marks.csv")
	defer syscall.Umask(syscall.Umask(0o027))
	for _, text := range []string{"GIF89a, longer at first", "GIF89a"} {
		if err := Write(path, []byte(text), nil); err != nil {
			t.Fatal(err)
		}
		got, _ := os.ReadFile(path)
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != 0o640 || string(got) != text {
			t.Errorf("%q with mode %v, %v", got, info.Mode(), err)
		}
	}
}

func TestReasonsNameNoFile(t *testing.T) {
	folder := t.TempDir()
	missing := filepath.Join(folder, "gone", "a.csv")
	if err := Reason(Write(missing, nil, nil)); !problem.Is(err, "desktop.cause.missing") {
		t.Errorf("in a missing folder: %v", err)
	}
	if err := Reason(Replace(missing, nil)); err.Error() != syscall.ENOENT.Error() {
		t.Errorf("replacing in a missing folder: %v", err)
	}
	if err := Reason(Write(folder, nil, nil)); !problem.Is(err, "desktop.cause.folder") {
		t.Errorf("over a folder: %v", err)
	}
}
