package cli

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim/run"
)

func TestAFlagThatDoesNotApplyGetsANote(t *testing.T) {
	const note = "The setting init does not apply to the model perceptron."
	args := []string{"--data", "textbook", "--init", "xavier"}
	if o := invoke("", append([]string{"train"}, args...)...); !strings.Contains(o.out, note) || strings.Contains(o.out, "xavier") {
		t.Errorf("train printed %s", o.out)
	}
	if got := trainJSON(t, "", args...); !slices.Equal(got.Ignored, []string{"init"}) || !slices.Equal(got.Notes, []string{note}) {
		t.Errorf("--json has %q and %q", got.Ignored, got.Notes)
	}
	for _, command := range []string{"code", "export"} {
		o := invoke("", append([]string{command, "--theme", "dark"}, args...)...)
		if o.status != exitDone || !strings.Contains(o.errOut, note) || !strings.Contains(o.errOut, "theme does not apply to the command "+command) {
			t.Errorf("%s said %s", command, o.errOut)
		}
	}
}

func TestTheModelLineHasEverySettingThatActs(t *testing.T) {
	o := invoke("", "train", "--data", "circle", "--hidden", "3", "--l2", "0.1", "--init", "xavier", "--gamma", "2", "--seed", "4", "--step", "1")
	_, line, _ := strings.Cut(o.out, "\nModel")
	line, _, _ = strings.Cut(line, "\n")
	for _, flag := range []string{"--hidden 3", "--l2 0.1", "--init xavier", "--seed 4"} {
		if !strings.Contains(line, flag) || strings.Contains(line, "gamma") {
			t.Errorf("the line is %q, which should have %s and no gamma", line, flag)
		}
	}
}

func TestEachOverlayChangesEachModelsPictureOrGetsANote(t *testing.T) {
	path := filepath.Join(t.TempDir(), "plot.svg")
	draw := func(model, show string) (picture string, noted bool) {
		o := invoke("", "render", "--data", "blobs", "--points", "20", "--test", "0.3", "--model", model, "--show", show,
			"--step", "1", "--c", "0.001", "--size", "300x300", "-o", path)
		file, err := os.ReadFile(path)
		if err != nil || o.status != exitDone {
			t.Fatal(err, o.errOut)
		}
		return string(file), strings.Contains(o.errOut, "show="+show)
	}
	byDefault, _ := run.Lookup("show")
	for _, model := range run.Choices("model") {
		bare, _ := draw(model, run.None)
		for _, overlay := range run.Choices("show") {
			picture, noted := draw(model, overlay)
			if changed := picture != bare; changed == noted && (changed || !strings.Contains(byDefault.Default, overlay)) {
				t.Errorf("%s on %s: changed and noted are both %v", overlay, model, noted)
			}
		}
	}
}

func TestMistakesThatAccuracyOmitsAreExplained(t *testing.T) {
	for tie, want := range map[string]bool{"mistake": true, "negative": false} {
		if o := invoke("", "train", "--data", "xor", "--step", "0", "--tie", tie); strings.Contains(o.out, "A score of exactly 0") != want {
			t.Errorf("tie %s: %s", tie, o.out)
		}
	}
}

func TestARateLeavesTheNoteOnStandardising(t *testing.T) {
	if o := invoke(salaries, "train", "-", "--model", "logistic", "--rate", "0.05"); !strings.Contains(o.out, "--scale none for raw values") {
		t.Error(o.out)
	}
}
