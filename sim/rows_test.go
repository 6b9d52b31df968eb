package sim_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

// drawPictures returns the same pictures packed and as plain numbers, with no targets.
func drawPictures(t *rapid.T, dim, count int) (packed, plain sim.Data) {
	level := rapid.OneOf(rapid.Just[byte](0), rapid.Just[byte](0), rapid.Just[byte](255), rapid.Byte())
	levels := rapid.SliceOfN(level, dim*count, dim*count).Draw(t, "levels")
	cut := dim * rapid.IntRange(0, count).Draw(t, "cut")
	plain = sim.Data{Dim: dim}
	for _, level := range levels {
		plain.X = append(plain.X, float64(level)/255)
	}
	rows := sim.JoinPixels(unstopped(sim.PixelRows(dim, nil, levels[:cut])), unstopped(sim.PixelRows(dim, nil, nil, levels[cut:])))
	return sim.Data{Dim: dim, Rows: rows}, plain
}

func TestViewsReadAsCopiesWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		dim := rapid.IntRange(1, 20).Draw(t, "dim")
		d, plain := drawPictures(t, dim, rapid.IntRange(1, 6).Draw(t, "count"))
		if rapid.Bool().Draw(t, "numbers") {
			d = plain
		}
		first, want := d, slices.Collect(slices.Chunk(slices.Clone(plain.X), dim))
		for range rapid.IntRange(0, 5).Draw(t, "edits") {
			if i := rapid.IntRange(-1, len(want)).Draw(t, "row"); i >= 0 {
				x := rapid.SliceOfN(rapid.Float64Range(-1, 2), dim, dim).Draw(t, "x")
				d, want = d.WithRow(i, x), slices.Replace(want, i, min(i+1, len(want)), x)
				continue
			}
			rows := rapid.SliceOfN(rapid.IntRange(0, len(want)-1), 1, 8).Draw(t, "rows")
			var picked [][]float64
			for _, row := range rows {
				picked = append(picked, want[row])
			}
			d, want = d.Pick(rows), picked
		}
		copied := sim.Data{Dim: dim, X: slices.Concat(want...)}
		if rapid.Bool().Draw(t, "scaled") {
			scale := unstopped(sim.Standardise(d, nil))
			d, copied = unstopped(scale.View(d, nil)), unstopped(unstopped(sim.Standardise(copied, nil)).Apply(copied, nil))
		}
		if !d.SameRows(copied) || !first.SameRows(plain) || d.SameRows(copied.WithRow(0, slices.Repeat([]float64{-77}, dim))) {
			t.Fatalf("the rows differ from %v", copied.X)
		}
		for i := range copied.Len() {
			sparse := make([]float64, dim)
			for _, f := range d.Nonzeros(i, nil) {
				sparse[f.J] = f.X
			}
			x := copied.Row(i)
			if !slices.Equal(d.Row(i), x) || !slices.Equal(sparse, x) || d.At(i, dim-1) != x[dim-1] ||
				!slices.Equal(d.AppendPixels(nil, i), copied.AppendPixels(nil, i)) {
				t.Fatalf("row %d is %v, and without its zeros %v, want %v", i, d.Row(i), sparse, x)
			}
		}
	})
}

func TestManyPicturesAreKeptApart(t *testing.T) {
	packed, plain := randomPictures(rand.New(rand.NewPCG(1, 2)), 1000, 1000, 1)
	if !packed.SameRows(plain) {
		t.Error("the rows differ")
	}
}

func TestAnEditOfWideRowsCopiesNone(t *testing.T) {
	const dim, count = 784, 1000
	for _, d := range []sim.Data{
		{Dim: dim, X: make([]float64, dim*count)},
		{Dim: dim, Rows: unstopped(sim.PixelRows(dim, nil, slices.Repeat([]byte{9}, dim*count)))},
	} {
		if edited := d.WithRow(count, make([]float64, dim)).Pick(sim.Without(count+1, 3)); edited.Len() != count || edited.Bytes() > 5*count {
			t.Errorf("%d rows in %d bytes", edited.Len(), edited.Bytes())
		}
	}
}
