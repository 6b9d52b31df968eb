package ink_test

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim/ink"
	"perceptronlab/sim/run"
)

var mnist = ink.Format{Width: 28, Height: 28, Box: 20}

func TestAnUprightStrokeIsABarTwentyPixelsHigh(t *testing.T) {
	picture := ink.Drawing{{{X: 70, Y: 3}, {X: 70, Y: 9}}}.Picture(mnist)
	// The pen is 2.5 wide and on the middle of column 14, so it covers three quarters of each neighbour.
	want := make([]float64, 28)
	copy(want[13:], []float64{191.0 / 255, 1, 191.0 / 255})
	for row := 6; row <= 22; row++ {
		if got := picture[28*row:][:28]; !slices.Equal(got, want) {
			t.Fatalf("row %d is %v", row, got)
		}
	}
	height := 0.0
	for row := range 28 {
		height += picture[28*row+14]
	}
	if math.Abs(height-20) > 0.01 {
		t.Errorf("the bar is %v high", height)
	}
}

func TestPlaceAndSizeOnThePadMakeNoDifference(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		d, moved := manners["plain"].write(random.IntN(10), random), ink.Drawing{}
		scale, shift := rapid.Float64Range(0.01, 50).Draw(t, "scale"), rapid.Float64Range(-900, 900).Draw(t, "shift")
		for s, stroke := range d {
			moved = append(moved, nil)
			for _, p := range stroke {
				moved[s] = append(moved[s], ink.Point{X: p.X*scale + shift, Y: p.Y*scale - shift})
			}
		}
		want, got := d.Picture(mnist), moved.Picture(mnist)
		var x, y, mass float64
		for i, v := range got {
			if math.Abs(v-want[i]) > 1.5/255 {
				t.Fatalf("pixel %d is %v, and was %v", i, v, want[i])
			}
			x += v * float64(i%28)
			y += v * float64(i/28)
			mass += v
		}
		if math.Hypot(x/mass-14, y/mass-14) > 0.15 {
			t.Fatalf("the centre of mass is (%v, %v)", x/mass, y/mass)
		}
	})
}

func TestAnyDrawingGivesGreysAtAnySize(t *testing.T) {
	point := rapid.Custom(func(t *rapid.T) ink.Point {
		return ink.Point{X: float64(rapid.IntRange(0, 300).Draw(t, "x")) / 300, Y: float64(rapid.IntRange(0, 300).Draw(t, "y")) / 300}
	})
	rapid.Check(t, func(t *rapid.T) {
		d := ink.Drawing(rapid.SliceOfN(rapid.SliceOfN(point, 0, 5), 0, 3).Draw(t, "drawing"))
		width, height := rapid.IntRange(2, 32).Draw(t, "width"), rapid.IntRange(2, 32).Draw(t, "height")
		picture := d.Picture(ink.FormatOf(width, height, nil))
		notGrey := func(v float64) bool { return !(v >= 0 && v <= 1) || v != math.Round(255*v)/255 }
		if len(picture) != width*height || slices.ContainsFunc(picture, notGrey) {
			t.Fatalf("the picture is %v", picture)
		}
		if blank := len(slices.Concat(d...)) == 0; min(width, height) >= 8 && blank != (slices.Max(picture) == 0) {
			t.Fatalf("the darkest pixel is %v", slices.Max(picture))
		}
	})
}

func TestTheBoxIsMeasuredOnTheSet(t *testing.T) {
	upright := make([]float64, 8*8)
	for row := range 8 {
		upright[8*row+3] = 0.5
	}
	if got := ink.FormatOf(8, 8, [][]float64{upright, make([]float64, 64)}); got.Box != 8 {
		t.Errorf("pictures that are filled from top to bottom have the format %v", got)
	}
}

// trained returns the network that the digits get by default, where it stops by itself.
func trained(t *testing.T) *run.Run {
	script, err := run.Parse("data=digits&model=mlp", nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.New(script, nil)
	if err == nil {
		err = r.Finish(nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// The drawings are wobbled from two or three shapes for each digit, so real handwriting is harder.
// With -v it prints the share that is read right in each manner.
func TestTheDefaultNetworkReadsGeneratedStrokes(t *testing.T) {
	const drawings, least = 500, 0.85
	r := trained(t)
	var some [][]float64
	for i := range 100 {
		some = append(some, r.Points().Row(i))
	}
	if got := ink.FormatOf(28, 28, some); got != mnist {
		t.Fatalf("the digits have the format %v", got)
	}
	for i, name := range slices.Sorted(maps.Keys(manners)) {
		random, right := rand.New(rand.NewPCG(2027, uint64(i))), 0.0
		for k := range drawings {
			if r.Predict(manners[name].write(k%10, random).Picture(mnist)).Class == k%10 {
				right++
			}
		}
		t.Logf("%s: %.1f%%", name, 100*right/drawings)
		if right/drawings < least {
			t.Errorf("%s: %.1f%% are read right", name, 100*right/drawings)
		}
	}
}
