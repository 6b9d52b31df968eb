package runfile

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

func save(t *testing.T, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

func output(t *testing.T, dir, command string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), command, args...)
	cmd.Dir, cmd.Stderr = dir, &complaints
	text, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, complaints.String())
	}
	return string(text)
}

func TestAGoProgramRunsAsItIs(t *testing.T) {
	dir, e := t.TempDir(), example{settings: "data=textbook"}
	save(t, filepath.Join(dir, Go.File), written(t, Go, e.open(t), "en"))
	if got := output(t, dir, "go", "run", Go.File); got != `{"b":-3,"w":[1,1]}`+"\n" {
		t.Error(got)
	}
}

func TestRefusalsWriteNothing(t *testing.T) {
	late := map[int][]run.Edit{1: {run.SetRate(2)}}
	for _, c := range []struct {
		example
		kind Kind
		key  string
	}{
		{example{"points=0", nil}, Python, run.NoPoints.Key()},
		{example{"points=1 model=svm", nil}, NumPy, run.OneClass.Key()},
		{example{"data=xor model=svm", nil}, Go, run.NoHardMargin.Key()},
		{example{"data=xor model=svm", nil}, Weights, run.NoHardMargin.Key()},
		{example{"data=xor step=500001", late}, Python, "runfile.too-long-to-replay"},
		{example{"data=xor step=1000001", nil}, Updates, "runfile.too-many-updates"},
	} {
		var text strings.Builder
		if err := c.kind.Write(&text, c.open(t), "en", nil); !problem.Is(err, c.key) || text.Len() > 0 {
			t.Errorf("%s as %s: %v, and %d bytes", c.settings, c.kind.Name, err, text.Len())
		}
	}
}

func TestLongWorkCanBeStopped(t *testing.T) {
	r := example{settings: "data=overlap points=5000 step=50"}.open(t)
	for _, kind := range append(Programs(), Points, Updates) {
		if err := kind.Write(io.Discard, r, "en", func(float64) bool { return false }); !errors.Is(err, sim.ErrStopped) || r.Step() != 50 {
			t.Errorf("%s: %v, at step %d", kind.Name, err, r.Step())
		}
	}
}

func TestANetworksSumsComeBeforeItsPoints(t *testing.T) {
	r := example{settings: "data=moons model=mlp step=1"}.open(t)
	for _, kind := range Programs() {
		sums, _, _ := strings.Cut(written(t, kind, r, "en"), "Each point is")
		for _, function := range []string{" learn(batch", " train(updates", " measure(rows"} {
			if !strings.Contains(sums, function) || strings.Count(sums, "\n") > 130 {
				t.Errorf("%s lacks %s among its first lines:\n%s", kind.Name, function, sums)
			}
		}
	}
}

func TestOnlyARunWithACloseCallSumsExactly(t *testing.T) {
	exact := func(e example) bool { return strings.Contains(written(t, Python, e.open(t), "en"), "Fraction") }
	for _, e := range closeCalls(run.SetRate(1)) {
		if !exact(e) {
			t.Errorf("%s is plain", e.settings)
		}
	}
	for _, settings := range []string{"data=and rate=0.1", "data=iris scale=standard step=500", "data=iris model=multiclass step=500"} {
		if exact(example{settings: settings}) {
			t.Errorf("%s is exact", settings)
		}
	}
}
