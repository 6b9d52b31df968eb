package export

import (
	"bytes"
	"errors"
	"image"
	"image/png"
	"math"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

var (
	black = scene.Hex(0)
	sheet = scene.R(0, 0, 100, 100)
)

// alone returns a see-through scene with one item, clipped to the sheet unless it says otherwise.
func alone(item scene.Item) *scene.Scene {
	if item.Clip.Empty() {
		item.Clip = sheet
	}
	return &scene.Scene{Width: sheet.W, Height: sheet.H, Items: []scene.Item{item}}
}

// ink returns the painted area of s in square scene units, and its centre of mass.
func ink(s *scene.Scene, scale float64) (area float64, centre scene.Point) {
	picture := Image(s, scale)
	for i := range len(picture.Pix) / 4 {
		alpha := float64(picture.Pix[4*i+3]) / 255
		area += alpha
		centre = centre.Add(scene.Pt(float64(i%picture.Rect.Dx())+0.5, float64(i/picture.Rect.Dx())+0.5).Mul(alpha))
	}
	return area / scale / scale, centre.Mul(1 / area / scale)
}

func points(xy ...float64) (list []scene.Point) {
	for i := 0; i < len(xy); i += 2 {
		list = append(list, scene.Pt(xy[i], xy[i+1]))
	}
	return list
}

func field(n int, fn func(x, y float64) float64, change func(*scene.Field)) scene.Item {
	f := testcard.Sampled(n, fn)
	*f = scene.Field{Cols: f.Cols, Rows: f.Rows, Values: f.Values, ContourWidth: f.ContourWidth}
	change(f)
	return scene.Item{Kind: scene.KindField, Rect: sheet, Field: f}
}

func TestShapesHaveTheirAreaAndCentre(t *testing.T) {
	middle := points(50, 50)
	marker := func(sides, turn uint8) scene.Item {
		return scene.Item{Kind: scene.KindMarkers, Points: middle, Marker: scene.Marker{Sides: sides, Turn: turn}, Radius: 20, Fill: black}
	}
	stroke := func(width, dash float64, c scene.Color, xy ...float64) scene.Item {
		return scene.Item{Kind: scene.KindPath, Points: points(xy...), Stroke: c, Width: width, Dash: dash}
	}
	disc := func(x, y float64) float64 { return 0.36 - x*x - y*y }
	for name, c := range map[string]struct {
		item scene.Item
		area float64
	}{
		"rounded box":  {scene.Item{Rect: scene.R(10, 30, 80, 40), Radius: 12, Fill: black}, 3200 - (4-math.Pi)*144},
		"frame":        {scene.Item{Rect: scene.R(20, 30, 60, 40), Stroke: black, Width: 4}, 64*44 - 56*36},
		"circle":       {marker(0, 0), 400 * math.Pi},
		"triangle":     {marker(3, 2), 3 * 400 * math.Tan(math.Pi/3)},
		"diamond":      {marker(4, 1), 1600},
		"pentagon":     {marker(5, 4), 5 * 400 * math.Tan(math.Pi/5)},
		"thin ring":    {scene.Item{Kind: scene.KindMarkers, Points: middle, Radius: 30, Stroke: black, Width: 0.5}, 30 * math.Pi},
		"line":         {stroke(6, 0, black, 20, 10, 80, 90), 600 + 9*math.Pi},
		"faint line":   {stroke(0.25, 0, black, 20, 10, 80, 90), 25},
		"dashes":       {stroke(4, 20, black, 20, 10, 80, 90), 3 * 20 * 4},
		"endless line": {stroke(4, 0, black, -1e9, 50, 1e9, 50), 400},
		"joints, once": {stroke(10, 0, black.Fade(0.4), 20, 10, 35, 30, 50, 50, 65, 70, 80, 90), 0.4 * (1000 + 25*math.Pi)},
		"polygon":      {scene.Item{Kind: scene.KindPolygon, Points: points(50, 10, 20, 50, 50, 90, 80, 50), Fill: black.Fade(0.6)}, 0.6 * 2400},
		"clipped":      {scene.Item{Kind: scene.KindPolygon, Points: points(-900, -900, 900, 0, 0, 900), Fill: black, Clip: scene.R(30, 40, 40, 20)}, 800},
		"region":       {field(64, disc, func(f *scene.Field) { f.Positive = black }), 900 * math.Pi},
		"contour":      {field(64, disc, func(f *scene.Field) { f.Contour = black }), 60 * math.Pi * 2.5},
		"soft ramp": {field(2, func(x, _ float64) float64 { return x }, func(f *scene.Field) {
			f.Positive, f.Negative = black, black
			f.Soft = 0.5
		}), 7500},
	} {
		for _, scale := range []float64{1, 1.5, 3} {
			area, centre := ink(alone(c.item), scale)
			if math.Abs(area/c.area-1) > 0.02 || centre.Sub(middle[0]).Len() > 0.2 {
				t.Errorf("%s at %v×: area %.1f round %.2f, want %.1f round the middle", name, scale, area, centre, c.area)
			}
		}
	}
}

func TestEachPixelOfAPictureFillsItsCell(t *testing.T) {
	var c scene.Canvas
	c.Reset(30, 20, &scene.Light)
	c.Background = scene.Hex(0xffffff)
	c.Pixels(c.Bounds(), 0, 3, []float64{4, 1, 0, -4, math.NaN(), math.Inf(1)}, 4, black, scene.Hex(0xff0000))
	want := [][3]uint8{{0, 0, 0}, {191, 191, 191}, {255, 255, 255}, {255, 0, 0}, {255, 255, 255}, {0, 0, 0}}
	picture := Image(&c.Scene, 1)
	for i := range 30 * 20 {
		x, y := i%30, i/30
		if got := [3]uint8(picture.Pix[4*i:]); got != want[y/10*3+x/10] {
			t.Fatalf("(%d, %d) is %v, want %v", x, y, got, want[y/10*3+x/10])
		}
	}
}

func TestHairlinesAndBoxesAreSharpAnywhere(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		at, scale := rapid.Float64Range(10, 60).Draw(t, "at"), rapid.Float64Range(1, 3).Draw(t, "scale")
		for _, item := range []scene.Item{
			{Kind: scene.KindPath, Points: points(at, -5, at, 105), Stroke: black, Width: 1},
			{Rect: scene.R(at, at, 30.3, 20.7), Stroke: black, Width: 1},
			{Rect: scene.R(at, at, 30.3, 0.2), Fill: black},
		} {
			pix, solid := Image(alone(item), scale).Pix, 0
			for i := 3; i < len(pix); i += 4 {
				solid += int(pix[i] / 255)
				if pix[i]%255 != 0 {
					t.Fatalf("%+v has a pixel of alpha %d", item, pix[i])
				}
			}
			if solid == 0 {
				t.Fatalf("%+v is not drawn", item)
			}
		}
	})
}

func TestContoursFollowTheZeroAndCloseUp(t *testing.T) {
	ring := testcard.Sampled(40, func(x, y float64) float64 { return math.Hypot(x, y) - 0.6 })
	lines := contours(ring, sheet, 0)
	if len(lines) != 1 || lines[0][0] != lines[0][len(lines[0])-1] {
		t.Fatalf("a ring gave %d lines, or an open one", len(lines))
	}
	for _, p := range lines[0] {
		if radius := p.Sub(sheet.Center()).Len(); math.Abs(radius-30) > 0.05 {
			t.Errorf("%v is %v from the centre", p, radius)
		}
	}
	for _, lean := range []float64{0.001, -0.001} { // both branches pass through the middle cell
		saddle := testcard.Sampled(20, func(x, y float64) float64 { return x*y + lean })
		for _, line := range contours(saddle, sheet, 0) {
			for _, p := range line {
				if (p.X > 50) != (line[0].X > 50) || (p.Y > 50) != (line[0].Y > 50) {
					t.Errorf("a branch of xy = %v crosses an axis at %v", -lean, p)
				}
			}
		}
	}
	if flat := testcard.Sampled(2, func(_, _ float64) float64 { return 0 }); len(contours(flat, sheet, 0)) > 0 {
		t.Error("w = 0 has a boundary")
	}
}

func wildItem(t *rapid.T) scene.Item {
	number := rapid.OneOf(rapid.Float64Range(-50, 150), rapid.Float64Range(0, 20),
		rapid.SampledFrom([]float64{0, 1e-300, 1e11, -1e11, 1e300, math.Inf(1), math.Inf(-1), math.NaN()}))
	n := func() float64 { return number.Draw(t, "number") }
	small := func() uint8 { return rapid.Uint8Max(6).Draw(t, "small") }
	item := scene.Item{
		Kind: scene.Kind(small()), Marker: scene.Marker{Sides: small(), Turn: small()}, Fill: black, Stroke: black,
		Clip: scene.R(20, 30, 50, 40), Rect: scene.R(n(), n(), n(), n()), Radius: n(), Width: n(), Dash: n(),
		Text: rapid.String().Draw(t, "text"), Font: scene.Font{Size: n()},
		Field: &scene.Field{Cols: int(small()), Rows: int(small()), Positive: black, Contour: black, Soft: n(), ContourWidth: n()},
	}
	item.Field.Pixels = rapid.Bool().Draw(t, "pixels")
	for range small() {
		item.Points = append(item.Points, scene.Pt(n(), n()))
	}
	for range small() * 6 {
		item.Field.Values = append(item.Field.Values, rapid.Float32().Draw(t, "value"))
	}
	return item
}

func TestWildItemsStayInTheirClip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		picture := Image(alone(wildItem(t)), 1)
		for i := range 100 * 100 {
			if p := image.Pt(i%100, i/100); picture.Pix[4*i+3] > 0 && !p.In(image.Rect(20, 30, 70, 70)) {
				t.Fatalf("painted %v", p)
			}
		}
	})
}

func TestPNGDecodesToTheImage(t *testing.T) {
	for _, s := range []*scene.Scene{testcard.Everything(), scene.AppIcon()} {
		file, err := PNG(s, 1.5, nil)
		if err != nil {
			t.Fatal(err)
		}
		decoded, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		if err := testcard.Compare("png", decoded, Image(s, 1.5), 1, 0); err != nil {
			t.Error(err)
		}
	}
}

func TestPNGReportsProgressAndStops(t *testing.T) {
	s := testcard.Everything()
	calls, last := 0, 0.0
	_, err := PNG(s, 2, func(done float64) bool {
		if done < last || done > 1 {
			t.Errorf("progress went from %v to %v", last, done)
		}
		calls++
		last = done
		return true
	})
	if err != nil || calls < 100 || last < 0.95 {
		t.Errorf("%d calls, ending at %v: %v", calls, last, err)
	}
	calls = 0
	if _, err := PNG(s, 2, func(float64) bool { calls++; return false }); !errors.Is(err, problem.ErrStopped) || calls != 1 {
		t.Errorf("%v after %d calls", err, calls)
	}
}

// A flat picture gives the compressor nearly nothing to write, but as much to read as any other.
func TestFlatPNGPausesThroughoutAndStopsAtOnce(t *testing.T) {
	flat := &scene.Scene{Width: 1920, Height: 1080, Background: black}
	last := 0.5 // by which the picture is drawn, and being compressed
	_, err := PNG(flat, 1, func(done float64) bool {
		if done > last+0.01 {
			t.Errorf("no pause between %v and %v", last, done)
		}
		last = max(last, done)
		return true
	})
	if err != nil || last < 0.99 {
		t.Errorf("the last pause was at %v: %v", last, err)
	}
	refusals := 0
	_, err = PNG(flat, 1, func(done float64) bool {
		if done > 0.7 {
			refusals++
		}
		return refusals == 0
	})
	if !errors.Is(err, problem.ErrStopped) || refusals != 1 {
		t.Errorf("%v after %d refusals", err, refusals)
	}
}

func TestImpossibleSizesAreRefused(t *testing.T) {
	for _, scale := range []float64{0, -1, 100, math.NaN()} {
		_, err := PNG(alone(scene.Item{}), scale, nil)
		if !problem.Is(err, "picture.size") || !problem.Is(NewGIF(scale).Add(alone(scene.Item{}), 0, nil), "picture.size") {
			t.Errorf("scale %v: %v", scale, err)
		}
	}
}

var usualLoad = testcard.Load{Labels: 80, Edges: 60, Markers: 400}

func BenchmarkImageOfSlide(b *testing.B) {
	for s := testcard.Crowded(usualLoad); b.Loop(); {
		Image(s, 1920/s.Width)
	}
}

func BenchmarkPNGOfSlide(b *testing.B) {
	for s := testcard.Crowded(usualLoad); b.Loop(); {
		if _, err := PNG(s, 1920/s.Width, nil); err != nil {
			b.Fatal(err)
		}
	}
}
