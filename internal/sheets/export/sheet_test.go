package export_test

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/ui"
)

// svgText returns the words in an SVG file, and fails unless it is well formed and has no script.
func svgText(t *testing.T, file []byte) string {
	t.Helper()
	var text strings.Builder
	for decoder := xml.NewDecoder(bytes.NewReader(file)); ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return text.String()
		}
		if start, ok := token.(xml.StartElement); err != nil || ok && start.Name.Local == "script" {
			t.Fatalf("%v: %v", token, err)
		}
		if words, ok := token.(xml.CharData); ok {
			text.Write(words)
		}
	}
}

func TestExportedPictureShowsThisStep(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=5")
	d.Keeps(func() { d.Click("export", "export.save", "export.format.svg", "export.save") })
	picture, err := png.Decode(bytes.NewReader(d.File("textbook-perceptron-plot-5.png")))
	if err != nil || picture.Bounds().Size() != image.Pt(1920, 1080) {
		t.Fatalf("%v: %v", picture.Bounds(), err)
	}
	// After five updates the textbook has w = (3, 3) and b = −1: blue above the line, orange below.
	for at, blue := range map[image.Point]bool{{1700, 500}: true, {60, 950}: false} {
		if r, _, b, _ := picture.At(at.X, at.Y).RGBA(); b > r != blue {
			t.Errorf("the colour at %v is %v", at, picture.At(at.X, at.Y))
		}
	}
	text := svgText(t, d.File("textbook-perceptron-plot-5.svg"))
	if !strings.Contains(text, "3 x₁ + 3 x₂ − 1 = 0") || !strings.Contains(text, "Update 5") {
		t.Errorf("the SVG says %q", text)
	}
	d.Click("export.figure", "export.figure.screen", "export.save")
	if text = svgText(t, d.File("textbook-perceptron-screen-5.svg")); !strings.Contains(text, "Open data") || strings.Contains(text, "Save SVG") {
		t.Errorf("the whole screen, with no sheet over it, says %q", text)
	}
}

func TestGIFShowsEachUpdateAndEndsOnTheLast(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7")
	d.Click("back", "back")
	d.Keeps(func() { d.Click("export", "export.format.gif", "export.shape.square", "export.save") })
	animation, err := gif.DecodeAll(bytes.NewReader(d.File("textbook-perceptron-plot.gif")))
	if err != nil || animation.Config.Width != 540 || animation.Config.Height != 540 {
		t.Fatal(err, animation.Config)
	}
	holds := slices.DeleteFunc(slices.Clone(animation.Delay), func(hundredths int) bool { return hundredths < 30 })
	if len(holds) != 8 || holds[7] < 250 {
		t.Errorf("it holds still for %v, not at the start and after each of seven updates", holds)
	}
}

func TestAnExplainedGIFGlidesInFiveFrames(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7&speed=explain")
	d.Click("export", "export.format.gif", "export.shape.square", "export.save")
	animation, err := gif.DecodeAll(bytes.NewReader(d.File("textbook-perceptron-plot.gif")))
	if err != nil {
		t.Fatal(err)
	}
	glides := slices.DeleteFunc(animation.Delay, func(hundredths int) bool { return hundredths >= 30 })
	if len(glides) != 7*5 {
		t.Errorf("seven updates glide in frames of %v", glides)
	}
}

func TestExportHoldsNothingUpAndCanBeStopped(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&step=3000")
	d.Click("export", "export.format.gif")
	goroutines := runtime.NumGoroutine()
	d.Apply(ui.Action{ID: "export.save"})
	d.Work.Tick(time.Second)
	d.Sees("Making the file…")
	d.CloseSheet()
	d.Lab.Step(1)
	if d.Moment().Step() != 3001 {
		t.Error("Step waits for the export")
	}
	d.UI.Invalidate()
	d.Apply(ui.Action{ID: d.Control("data.xor").ID})
	d.Work.Tick(0)
	if d.Moment().DataName() != "xor" || !strings.Contains(d.Text(), "Making the file…") {
		t.Fatal("a change of data ended the export")
	}
	d.Apply(ui.Action{ID: "stop"})
	d.FinishWork()
	if len(d.Host.Files) > 0 || d.Notice().Text != nil || runtime.NumGoroutine() > goroutines {
		t.Errorf("after Stop: %d files, %d more goroutines, %q", len(d.Host.Files), runtime.NumGoroutine()-goroutines, d.View().Announce)
	}
}

func TestTablesWeightsAndPrograms(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=7&repeat=20")
	d.Keeps(func() {
		d.Click("export", "export.tab.data", "export.points", "export.updates", "export.history", "export.weights", "export.repeats")
	})
	for name, lines := range map[string]int{"points": 4, "updates": 8, "history": 9, "repeats": 21} {
		if file := d.File("textbook-perceptron-" + name + ".csv"); bytes.Count(file, []byte("\n")) != lines {
			t.Errorf("%s is\n%s", name, file)
		}
	}
	other := apptest.Start(t, "data=textbook&step=0")
	other.Drop("w", string(d.File("textbook-perceptron-weights.json")))
	if other.Moment().Checksum() != d.Moment().Checksum() {
		t.Errorf("the weights reopen as %s", other.State())
	}

	d = apptest.Start(t, "step=7")
	d.Click("export", "export.tab.code")
	for program, want := range map[string][2]string{
		"python": {"train.py", "import json"}, "numpy": {"train_numpy.py", "import numpy"}, "pytorch": {"train_pytorch.py", "import torch"}, "go": {"train.go", "package main"},
	} {
		d.Click("export.program."+program, "export.copy", "export.save")
		d.Sees(want[1], "… 46 more lines")
		if file := string(d.File(want[0])); file != d.Host.Copied || !strings.Contains(file, want[1]) || strings.Contains(file, "more lines") {
			t.Errorf("%s is\n%s", want[0], file)
		}
	}
}

func TestUsersNamesStayTextInExports(t *testing.T) {
	d := apptest.Start(t, "")
	d.Drop("../<a>.csv", apptest.HostileTable)
	d.Click("export", "export.format.svg", "export.save", "export.tab.data", "export.points")
	text := svgText(t, d.File("points-perceptron-plot-0.svg"))
	for _, name := range []string{"<script>alert(1)</script>", `=1+1 "q" 'r'`, "</text>&amp;"} {
		if !strings.Contains(text, name) {
			t.Errorf("%q is not in %q", name, text)
		}
	}
	if csv := string(d.File("points-perceptron-points.csv")); !strings.Contains(csv, `"'=1+1`) {
		t.Errorf("a spreadsheet would work out a name in\n%s", csv)
	}
}
