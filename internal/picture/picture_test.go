package picture_test

import (
	"errors"
	"slices"
	"testing"

	"perceptronlab/internal/app"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/picture"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// subject returns what the app has on screen.
func subject(d *apptest.Driver) picture.Subject {
	m := d.Moment()
	return picture.Subject{Run: m.Fork(), View: m.View, Options: d.Figures.Options, Screen: app.WholeScreen}
}

func TestEveryFigureFitsItsPicture(t *testing.T) {
	for _, link := range []string{"data=textbook&model=dual&step=4", "data=xor&step=9&lang=zh", "model=svm", "data=xor&model=mlp&hidden=4,2&step=20", "data=sine&points=20&step=20&repeat-step=9"} {
		d := apptest.Start(t, link)
		d.Lab.SetView("repeat", "24")
		d.Lab.SetView("repeat-step", "500")
		for _, name := range figure.Names(d.Moment()) {
			for _, width := range []int{1920, 1080} {
				drawn, overflow, err := picture.Picture{Figure: name, Format: picture.PNG, Width: width, Height: 1080}.Compose(subject(d))
				if err != nil || overflow {
					t.Fatalf("%s, %s: overflow %v, %v", link, name, overflow, err)
				}
				for _, c := range drawn.Controls {
					if slices.Contains([]scene.Role{scene.RoleButton, scene.RoleField, scene.RoleSlider}, c.Role) && name != "circuit" {
						t.Errorf("%s, %s: the control %s is in the picture", link, name, c.ID)
					}
				}
				apptest.CheckScene(t, drawn, link+" "+name)
			}
		}
	}
}

func TestRenderStopsWhereverItIsAsked(t *testing.T) {
	d := apptest.Start(t, "data=xor&model=mlp&step=30")
	for _, format := range []string{picture.PNG, picture.GIF} {
		for _, calls := range []int{0, 3, 10} {
			file, err := picture.Picture{Figure: figure.PlotName, Format: format}.Render(subject(d), func(float64) bool { calls--; return calls >= 0 })
			if file != nil || !errors.Is(err, sim.ErrStopped) {
				t.Errorf("%s: %d bytes and %v", format, len(file), err)
			}
		}
	}
}

func BenchmarkExport(b *testing.B) {
	d := apptest.Start(b, "data=circle&model=mlp&step=5000")
	for _, name := range []string{figure.PlotName, picture.WholeScreen} {
		for _, format := range []string{picture.PNG, picture.SVG, picture.GIF} {
			b.Run(name+"."+format, func(b *testing.B) {
				for b.Loop() {
					file, err := picture.Picture{Figure: name, Format: format}.Render(subject(d), nil)
					if err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(len(file))/1000, "kB")
				}
			})
		}
	}
}

// The command line trains whatever run it has, even where a link names none.
func TestAWholeScreenShowsWhatItsLinkOpens(t *testing.T) {
	for _, link := range []string{"lesson=2.3", "lesson=11.4", "screen=gates", "data=textbook&speed=explain&step=2&phase=1"} {
		script, err := run.Parse(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		r, err := run.Open(script, nil)
		if err == nil && !script.Settings().Given("step") {
			err = r.Finish(nil)
		}
		if err != nil {
			t.Fatal(err)
		}
		s, err := picture.SubjectOf(r, locale.English, app.WholeScreen, nil)
		if err != nil {
			t.Fatal(err)
		}
		drawn, err := picture.Picture{Figure: picture.WholeScreen}.Scene(s, nil)
		if err != nil {
			t.Fatal(err)
		}
		d := apptest.StartOn(t, apptest.NewHost(), link, drawn.Width, drawn.Height)
		sameWords := func(a, b scene.Control) bool { return a.Label == b.Label && a.Value == b.Value }
		if !slices.EqualFunc(drawn.Controls, d.View().Controls, sameWords) {
			t.Errorf("%s: the picture has\n%v\nand the app\n%s", link, drawn.Controls, d.Text())
		}
	}
}
