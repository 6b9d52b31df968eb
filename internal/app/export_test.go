package app

import (
	"bytes"
	"encoding/xml"
	"errors"
	"image"
	"image/gif"
	"image/png"
	"io"
	"maps"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/picture"
	"perceptronlab/render/export"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func (d *driver) file(name string) []byte {
	d.tb.Helper()
	if d.fake.files[name] == nil {
		d.tb.Fatalf("%s is not among %q: %s", name, slices.Collect(maps.Keys(d.fake.files)), d.announcement())
	}
	return d.fake.files[name]
}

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
	d := start(t, "data=textbook&step=5")
	d.keeps(func() { d.click("export", "export.save", "export.format.svg", "export.save") })
	picture, err := png.Decode(bytes.NewReader(d.file("textbook-perceptron-plot-5.png")))
	if err != nil || picture.Bounds().Size() != image.Pt(1920, 1080) {
		t.Fatalf("%v: %v", picture.Bounds(), err)
	}
	// After five updates the textbook has w = (3, 3) and b = −1: blue above the line, orange below.
	for at, blue := range map[image.Point]bool{{1700, 500}: true, {60, 950}: false} {
		if r, _, b, _ := picture.At(at.X, at.Y).RGBA(); b > r != blue {
			t.Errorf("the colour at %v is %v", at, picture.At(at.X, at.Y))
		}
	}
	text := svgText(t, d.file("textbook-perceptron-plot-5.svg"))
	if !strings.Contains(text, "3 x₁ + 3 x₂ − 1 = 0") || !strings.Contains(text, "Update 5") {
		t.Errorf("the SVG says %q", text)
	}
	d.click("export.figure", "export.figure.screen", "export.save")
	if text = svgText(t, d.file("textbook-perceptron-screen-5.svg")); !strings.Contains(text, "Open data") || strings.Contains(text, "Save SVG") {
		t.Errorf("the whole screen, with no sheet over it, says %q", text)
	}
}

func TestEveryFigureFitsItsPicture(t *testing.T) {
	for _, link := range []string{"data=textbook&model=dual&step=4", "data=xor&step=9&lang=zh", "model=svm", "data=xor&model=mlp&hidden=4,2&step=20"} {
		d := start(t, link)
		d.network.seeds.updates = 50
		for _, name := range d.figureNames() {
			for _, width := range []int{1920, 1080} {
				s := d.studio(picture.Picture{name, picture.PNG, width, 1080}, false)
				picture, err := s.compose(nil)
				if err != nil || s.overflow {
					t.Fatalf("%s, %s: overflow %v, %v", link, name, s.overflow, err)
				}
				for _, c := range picture.Controls {
					if slices.Contains([]scene.Role{scene.RoleButton, scene.RoleField, scene.RoleSlider}, c.Role) && name != "circuit" {
						t.Errorf("%s, %s: the control %s is in the picture", link, name, c.ID)
					}
				}
				checkScene(t, &driver{App: s.App}, link+" "+name)
			}
		}
	}
}

func TestGIFShowsEachUpdateAndEndsOnTheLast(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.click("back", "back")
	d.keeps(func() { d.click("export", "export.format.gif", "export.shape.square", "export.save") })
	film, err := gif.DecodeAll(bytes.NewReader(d.file("textbook-perceptron-plot.gif")))
	if err != nil || film.Config.Width != 540 || film.Config.Height != 540 {
		t.Fatal(err, film.Config)
	}
	holds := slices.DeleteFunc(slices.Clone(film.Delay), func(hundredths int) bool { return hundredths < 30 })
	if len(holds) != 8 || holds[7] < 250 {
		t.Errorf("it holds still for %v, not at the start and after each of seven updates", holds)
	}
}

func TestEachFrameOfALongGIFIsTrueAndNoneIsQuick(t *testing.T) {
	d := start(t, "data=overlap&step=200")
	picture := picture.Picture{Figure: figure.PlotName, Format: picture.GIF, Width: 320, Height: 180}
	s := newStudio(d.moment().Fork(), d.Lab.View(), picture)
	if _, err := s.compose(nil); err != nil {
		t.Fatal(err)
	}
	r := reel{studio: s, gif: export.NewGIF(s.scale)}
	for _, step := range filmSteps(200)[1:12] {
		if r.advance(step, mostFrames); r.err != nil || s.plane.moving() {
			t.Fatalf("at update %d the line lags its equation: %v", step, r.err)
		}
	}
	film, err := gif.DecodeAll(bytes.NewReader(r.gif.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	if slices.Min(film.Delay) <= 100/6 {
		t.Errorf("frames last %v hundredths of a second", film.Delay)
	}
}

func TestFilmStepsRiseFromTheStartToTheEnd(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		last := rapid.IntRange(0, run.MaxStep).Draw(t, "last")
		steps := filmSteps(last)
		if len(steps) != min(last, mostFrames)+1 || steps[0] != 0 || steps[len(steps)-1] != last || last > 0 && steps[1] != 1 ||
			!slices.IsSorted(steps) || len(slices.Compact(slices.Clone(steps))) != len(steps) {
			t.Fatal(steps)
		}
	})
}

func TestExportHoldsNothingUpAndCanBeStopped(t *testing.T) {
	d := start(t, "data=circle&model=mlp&step=3000")
	d.click("export", "export.format.gif")
	goroutines := runtime.NumGoroutine()
	d.savePicture()
	d.Work.Tick(showWorkAfter)
	d.sees("Making the file…")
	d.closeSheet()
	if d.stepBy(1); d.moment().Step() != 3001 {
		t.Error("Step waits for the export")
	}
	d.chooseData("xor")
	if d.Work.Tick(0); len(d.jobs.errands) != 1 {
		t.Fatal("a change of data ended the export")
	}
	d.Apply(ui.Action{ID: "stop"})
	d.finishWork()
	if len(d.fake.files) > 0 || d.Notice().Text != nil || runtime.NumGoroutine() > goroutines {
		t.Errorf("after Stop: %d files, %d more goroutines, %q", len(d.fake.files), runtime.NumGoroutine()-goroutines, d.announcement())
	}
}

func TestRenderStopsWhereverItIsAsked(t *testing.T) {
	d := start(t, "data=xor&model=mlp&step=30")
	for _, format := range []string{picture.PNG, picture.GIF} {
		for _, calls := range []int{0, 3, 10} {
			file, err := Render(d.run, picture.Picture{Figure: figure.PlotName, Format: format}, locale.English, func(float64) bool { calls--; return calls >= 0 })
			if file != nil || !errors.Is(err, sim.ErrStopped) {
				t.Errorf("%s: %d bytes and %v", format, len(file), err)
			}
		}
	}
}

func TestTablesWeightsAndPrograms(t *testing.T) {
	d := start(t, "data=textbook&step=7")
	d.keeps(func() {
		d.click("export", "export.tab.data", "export.points", "export.updates", "export.history", "export.weights")
	})
	for name, lines := range map[string]int{"points": 4, "updates": 8, "history": 9} {
		if file := d.file("textbook-perceptron-" + name + ".csv"); bytes.Count(file, []byte("\n")) != lines {
			t.Errorf("%s is\n%s", name, file)
		}
	}
	other := start(t, "data=textbook&step=0")
	if other.drop("w", string(d.file("textbook-perceptron-weights.json"))); other.moment().Checksum() != d.moment().Checksum() {
		t.Errorf("the weights reopen as %s", other.State())
	}

	d = start(t, "step=7")
	d.click("export", "export.tab.code")
	for program, want := range map[string][2]string{
		"python": {"train.py", "import json"}, "numpy": {"train_numpy.py", "import numpy"}, "pytorch": {"train_pytorch.py", "import torch"}, "go": {"train.go", "package main"},
	} {
		d.click("export.program."+program, "export.copy", "export.save")
		d.sees(want[1], "… 46 more lines")
		if file := string(d.file(want[0])); file != d.fake.copied || !strings.Contains(file, want[1]) || strings.Contains(file, "more lines") {
			t.Errorf("%s is\n%s", want[0], file)
		}
	}
}

func TestUsersNamesStayTextInExports(t *testing.T) {
	d := start(t, "")
	d.drop("../<a>.csv", hostileTable)
	d.click("export", "export.format.svg", "export.save", "export.tab.data", "export.points")
	text := svgText(t, d.file("points-perceptron-plot-0.svg"))
	for _, name := range []string{"<script>alert(1)</script>", `=1+1 "q" 'r'`, "</text>&amp;"} {
		if !strings.Contains(text, name) {
			t.Errorf("%q is not in %q", name, text)
		}
	}
	if csv := string(d.file("points-perceptron-points.csv")); !strings.Contains(csv, `"'=1+1`) {
		t.Errorf("a spreadsheet would work out a name in\n%s", csv)
	}
}

func BenchmarkExport(b *testing.B) {
	d := start(b, "data=circle&model=mlp&step=5000")
	for _, figure := range []string{figure.PlotName, WholeScreen} {
		for _, format := range []string{picture.PNG, picture.SVG, picture.GIF} {
			b.Run(figure+"."+format, func(b *testing.B) {
				for b.Loop() {
					file, err := Render(d.run, picture.Picture{Figure: figure, Format: format}, locale.English, nil)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(len(file))/1000, "kB")
				}
			})
		}
	}
}
