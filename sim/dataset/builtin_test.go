package dataset

import (
	"errors"
	"hash/fnv"
	"math"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

func generate(t rapid.TB, name string, points int, noise float64, seed uint64) *Set {
	t.Helper()
	b, _ := Find(name)
	set, err := b.Generate(points, noise, seed, nil)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return set
}

func byDefault(t rapid.TB, name string) *Set {
	t.Helper()
	b, _ := Find(name)
	return generate(t, name, b.Points, b.Noise, 1)
}

// perceptronUpdates returns the cyclic perceptron's updates from zero, or −1 if it does not stop.
func perceptronUpdates(s *Set, epochs int) int {
	var w1, w2, b float64
	updates := 0
	for range epochs {
		before := updates
		for i := range s.Len() {
			if x, y := s.Row(i), 2*s.Y[i]-1; y*(w1*x[0]+w2*x[1]+b) <= 1e-9 {
				w1, w2, b = w1+y*x[0], w2+y*x[1], b+y
				updates++
			}
		}
		if updates == before {
			return updates
		}
	}
	return -1
}

func TestEveryBuiltinIsWhole(t *testing.T) {
	for _, b := range Builtins() {
		if b.Name == Digits {
			continue // see digits_test.go
		}
		set := byDefault(t, b.Name)
		if err := set.Check(nil); err != nil || set.Len() != b.Points || set.Regression() != b.Regression {
			t.Errorf("%s: %d points, regression %v, %v", b.Name, set.Len(), set.Regression(), err)
		}
		if same := slices.Equal(set.X, generate(t, b.Name, b.Points, b.Noise, 2).X); same != b.Fixed {
			t.Errorf("%s: the same under another seed: %v", b.Name, same)
		}
		steps := 100.0
		if _, uniform := b.Target(1); uniform {
			steps = 10_000
		}
		for _, x := range set.X {
			if x != round(x, steps) || math.Abs(x) > 8 {
				t.Errorf("%s: coordinate %v", b.Name, x)
			}
		}
	}
}

// Links name a generated set by its seed alone, so its bits must never change.
func TestGeneratedBitsAreFixed(t *testing.T) {
	hash := fnv.New64a()
	for _, b := range Builtins() {
		if _, later := b.Target(1); later || slices.Contains([]string{Digits, "sine", "majority", "parity"}, b.Name) {
			continue // see digits_test.go, and the fixtures of package run
		}
		set := generate(t, b.Name, 500, 0.2, 7)
		for _, x := range slices.Concat(set.X, set.Y) {
			hash.Write(strconv.AppendUint(nil, math.Float64bits(x), 16))
		}
	}
	if got := hash.Sum64(); got != 0x1aa1eb3729ab3a5f {
		t.Errorf("checksum %#x", got)
	}
}

func TestOpeningPictureTakesAFewSeconds(t *testing.T) {
	if n := perceptronUpdates(byDefault(t, "blobs"), 1000); n < 150 || n > 250 {
		t.Errorf("%d updates", n)
	}
}

func TestSeparableSets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom([]string{"blobs", "narrow", "outlier"}).Draw(t, "name")
		set := generate(t, name, rapid.IntRange(0, 300).Draw(t, "points"), 0, rapid.Uint64().Draw(t, "seed"))
		if perceptronUpdates(set, 100_000) < 0 {
			t.Fatal("the perceptron did not stop")
		}
	})
}

func TestOverlapHoldsTwoCrossingSegments(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		set := generate(t, "overlap", 4, rapid.Float64Range(0, 1).Draw(t, "noise"), rapid.Uint64().Draw(t, "seed"))
		turn := func(i, j, k int) float64 {
			a, b, c := set.Row(i), set.Row(j), set.Row(k)
			return (b[0]-a[0])*(c[1]-a[1]) - (b[1]-a[1])*(c[0]-a[0])
		}
		if !slices.Equal(set.Y, []float64{1, 0, 1, 0}) || turn(0, 2, 1)*turn(0, 2, 3) >= 0 || turn(1, 3, 0)*turn(1, 3, 2) >= 0 {
			t.Fatalf("a line separates %v", set.X)
		}
	})
}

func TestMorePointsExtendThePicture(t *testing.T) {
	for _, b := range Builtins() {
		if b.Name == Digits {
			continue // see digits_test.go
		}
		few, many := generate(t, b.Name, 20, 0.1, 3), generate(t, b.Name, 50, 0.1, 3)
		if !slices.Equal(few.X, many.X[:len(few.X)]) {
			t.Errorf("%s: the first points moved", b.Name)
		}
	}
}

func TestFixedSets(t *testing.T) {
	for name, want := range map[string]int{"textbook": 7, "and": 18, "xor": -1} {
		if got := perceptronUpdates(byDefault(t, name), 100); got != want {
			t.Errorf("%s: %d updates, want %d", name, got, want)
		}
	}
	iris := byDefault(t, "iris")
	low, high := iris.Bounds(2)
	means, _ := iris.Means(nil)
	if !slices.Equal(iris.Counts(), []int{50, 50, 50}) || low != 1 || high != 6.9 || round(means[0], 100) != 5.84 {
		t.Errorf("iris: counts %v, petals %v to %v, means %v", iris.Counts(), low, high, means)
	}
}

func TestGenerateRefusesAndStops(t *testing.T) {
	b, _ := Find("moons")
	if _, err := b.Generate(MaxRows+1, 0, 1, nil); !problem.Is(err, "data.bad-size") {
		t.Error(err)
	}
	if _, err := b.Generate(10, math.NaN(), 1, nil); !problem.Is(err, "data.bad-noise") {
		t.Error(err)
	}
	if _, err := b.Generate(MaxRows, 0, 1, func(float64) bool { return false }); !errors.Is(err, sim.ErrStopped) {
		t.Error(err)
	}
}

func TestEditsLeaveTheOriginalAlone(t *testing.T) {
	start := textbook()
	end := start.Move(0, []float64{9, 8}).Relabel(1, []float64{0}).Add([]float64{5, 6}, []float64{1}).Erase(2)
	if !slices.Equal(end.X, []float64{9, 8, 4, 3, 5, 6}) || !slices.Equal(end.Y, []float64{1, 0, 1}) {
		t.Errorf("edited to %v, %v", end.X, end.Y)
	}
	if fresh := textbook(); !slices.Equal(start.X, fresh.X) || !slices.Equal(start.Y, fresh.Y) {
		t.Errorf("the original became %v, %v", start.X, start.Y)
	}
}

func TestCheckFindsDamage(t *testing.T) {
	for name, damage := range map[string]func(*Set){
		"no features":     func(s *Set) { s.Features = nil },
		"half a row":      func(s *Set) { s.X = s.X[1:] },
		"not a number":    func(s *Set) { s.X[0] = math.NaN() },
		"no such class":   func(s *Set) { s.Y[0] = 2 },
		"no such +1":      func(s *Set) { s.Positive = -1 },
		"a label too few": func(s *Set) { s.Y = s.Y[1:] },
	} {
		set := textbook()
		if damage(set); !problem.Is(set.Check(nil), "data.damaged") {
			t.Errorf("%s: %v", name, set.Check(nil))
		}
	}
}
