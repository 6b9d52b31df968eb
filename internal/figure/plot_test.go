package figure_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
)

// valueAt reads a field of four corners at a place, given as shares of its width and height.
func valueAt(f *scene.Field, across, down float64) float64 {
	row := func(i int) float64 { return float64(f.Values[i])*(1-across) + float64(f.Values[i+1])*across }
	return row(0)*(1-down) + row(2)*down
}

// While a perceptron thrashes its true regions swap sides up to 30 times a second.
func TestTheTintNeverStrobesWhileTheLineIsExact(t *testing.T) {
	for _, link := range []string{"data=xor", "data=overlap", "data=circle"} {
		d := apptest.Start(t, link)
		d.Click("play")
		d.Frames(30)
		before := tintUnderExactLine(d)
		for frame := range 120 {
			d.Frames(1)
			now, swapped := tintUnderExactLine(d), 0
			for i := range now {
				if math.Abs(now[i]-before[i]) > 1 {
					swapped++
				}
			}
			if swapped > len(now)/10 {
				t.Fatalf("%s: %d of %d places changed colour within frame %d", link, swapped, len(now), frame)
			}
			before = now
		}
	}
}

// tintUnderExactLine returns the plot's tint at some places, from −1 to 1, and expects each place
// to be as far from the drawn line as from the run's.
func tintUnderExactLine(d *apptest.Driver) (places [64]float64) {
	d.TB.Helper()
	items, view := d.View().Items, d.Figures.Plot.View()
	var tint, line *scene.Field
	for _, item := range items {
		if item.Kind == scene.KindField && item.Rect == view.Rect {
			if item.Field.Positive.A > 0 {
				tint = item.Field
			}
			if item.Field.Contour.A > 0 {
				line = item.Field
			}
		}
	}
	plane, _ := d.Moment().Plane()
	if tint == nil || line == nil && plane.Exists() {
		d.TB.Fatalf("update %d lacks its tint or its line", d.Moment().Step())
	}
	near := func(distance float64) float64 { return max(-50, min(50, distance)) }
	for i := range places {
		across, down := (float64(i%8)+0.5)/8, (float64(i/8)+0.5)/8
		places[i] = max(-1, min(1, valueAt(tint, across, down)/tint.Soft))
		if !plane.Exists() {
			continue
		}
		x := view.Data(scene.Pt(view.Rect.X+across*view.Rect.W, view.Rect.Y+down*view.Rect.H))
		want := (plane.W[0]*x.X + plane.W[1]*x.Y + plane.B) / math.Hypot(plane.W[0]/view.Scale.X, plane.W[1]/view.Scale.Y)
		if got := valueAt(line, across, down); math.Abs(near(got)-near(want)) > 0.01 {
			d.TB.Fatalf("at update %d the line is %v from %v, want %v", d.Moment().Step(), got, x, want)
		}
	}
	return places
}

func TestRingsAreTheUpdatesMistakesWhileUpdatesRace(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("birds.csv", "length,mass,year,kind\n39,3750,2007,a\n40,3800,2008,a\n46,5000,2007,b\n50,5700,2009,b\n")
	d.Click("import.raw") // on which it never settles
	rings := func() (n int) {
		for _, item := range d.View().Items {
			if item.Kind == scene.KindMarkers && item.Stroke == d.Theme().Mistake {
				n += len(item.Points)
			}
		}
		return n
	}
	seen := 0
	for frame := range 20 {
		d.Frames(1)
		if !d.Moment().Racing || rings() != *d.Result().Mistakes {
			t.Errorf("%d rings for %d mistakes in frame %d", rings(), *d.Result().Mistakes, frame)
		}
		seen += rings()
	}
	d.Click("play")
	if seen == 0 || rings() != *d.Result().Mistakes || rings() == 0 {
		t.Errorf("%d rings while racing, and %d for %d mistakes when paused", seen, rings(), *d.Result().Mistakes)
	}
}

func TestALongEquationKeepsToOneLineInANarrowEmbed(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Fill("w1", "0.1011")
	d.Fill("w2", "-0.3983")
	d.Fill("b", "-14.46")
	d.Lab.SetView("embed", "true")
	d.Resize(320, 560)
	controls := d.View().Controls
	i := slices.IndexFunc(controls, func(c scene.Control) bool { return strings.HasSuffix(c.Label, "14.46 = 0") })
	if i < 0 || controls[i].Bounds.H >= 2*scene.Small.LineHeight() {
		t.Errorf("the equation is missing or wrapped:\n%s", d.Text())
	}
}

func TestOneMistakeIsSingular(t *testing.T) {
	apptest.Start(t, "step=31&figure=progress").Sees("1 mistake of 50")
}

func TestNoLabelHidesAnArrowhead(t *testing.T) {
	for _, size := range [][2]float64{{1440, 900}, {390, 844}} {
		d := apptest.StartOn(t, apptest.NewHost(), "step=1", size[0], size[1])
		for range 60 {
			var heads []scene.Point
			for _, item := range d.View().Items {
				switch {
				case item.Clip != d.Control("plot").Bounds:
				case item.Kind == scene.KindPolygon && len(item.Points) == 3:
					heads = append(heads, item.Points[0].Add(item.Points[1]).Add(item.Points[2]).Mul(1.0/3))
				case item.Kind == scene.KindBox && item.Radius == 5 && slices.ContainsFunc(heads, item.Rect.Contains):
					t.Errorf("%v, update %d: a label lies on an arrowhead", size, d.Moment().Step())
				}
			}
			if len(heads) == 0 {
				t.Fatal("no arrow is drawn")
			}
			d.Click("step")
		}
	}
}

func TestASaturatedOutputReadsZero(t *testing.T) {
	d := apptest.Start(t, "data=and&model=mlp&hidden=none&step=0")
	d.Drop("w.json", `{"W":[[[1],[1]]],"b":[[-9000]]}`)
	d.Settle()
	d.Tap(d.At(0, 0))
	d.Sees("Output (0),")
}
