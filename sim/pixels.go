package sim

import (
	"bytes"
	"math"
	"slices"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// pixels holds pictures by their ink alone: three bytes for each pixel that is not 0.
type pixels struct {
	starts []int    // where each picture starts in the lists below, and where the last ends
	where  []uint16 // which pixel, in rising order within a picture
	levels []byte   // its value, times 255
}

// PixelRows packs pictures of dim pixels each, 65,536 at most, for [Data.Rows]. Each list has a whole
// number of them, one after another, and each byte stands for the feature byte/255. The lists are
// not kept. The only error is ErrStopped.
func PixelRows(dim int, pace Pace, lists ...[]byte) (*Rows, error) {
	var pictures [][]byte
	for _, list := range lists {
		pictures = slices.AppendSeq(pictures, slices.Chunk(list, dim))
	}
	p := &pixels{starts: make([]int, len(pictures)+1)}
	err := pace.Part(0, 0.3).EachRow(len(pictures), dim/4, func(i int) {
		p.starts[i+1] = p.starts[i] + dim - bytes.Count(pictures[i], []byte{0})
	})
	if err != nil {
		return nil, err
	}
	p.where = make([]uint16, p.starts[len(pictures)])
	p.levels = make([]byte, len(p.where))
	err = pace.Part(0.3, 1).EachRow(len(pictures), dim/4, func(i int) { p.pack(i, pictures[i]) })
	if err != nil {
		return nil, err
	}
	return &Rows{dim: dim, places: firstPlaces(len(pictures)), pixels: p}, nil
}

func (p *pixels) pack(picture int, all []byte) {
	ink, k := p.ink(picture), 0
	for j, level := range all {
		if level != 0 {
			ink.Where[k], ink.Levels[k] = uint16(j), level
			k++
		}
	}
}

func (p *pixels) ink(picture int) fast.Ink {
	from, to := p.starts[picture], p.starts[picture+1]
	return fast.Ink{Where: p.where[from:to], Levels: p.levels[from:to]}
}

func (p *pixels) unpack(picture int, x []float64) []float64 {
	clear(x)
	ink := p.ink(picture)
	for k, j := range ink.Where {
		x[j] = fast.Greys[ink.Levels[k]]
	}
	return x
}

func (p *pixels) at(picture, j int) float64 {
	ink := p.ink(picture)
	if k, inked := slices.BinarySearch(ink.Where, uint16(j)); inked {
		return fast.Greys[ink.Levels[k]]
	}
	return 0
}

// HasPixels reports whether d's rows come from [PixelRows], unscaled, and so are mostly zeros.
func (d Data) HasPixels() bool { return d.Rows.arePixels() }

// MeanInk returns how many pixels are not 0 in an average picture of the set that d, which HasPixels, is from.
func (d Data) MeanInk() int { return len(d.Rows.pixels.where) / max(1, len(d.Rows.pixels.starts)-1) }

func (r *Rows) arePixels() bool { return r != nil && r.pixels != nil && r.scale.Mean == nil }

// areStoredPixels reports whether the listed rows are pictures, and none was added or moved by hand.
func (r *Rows) areStoredPixels(rows []int) bool {
	return r.arePixels() && (r.added == nil || !slices.ContainsFunc(rows, func(i int) bool { return r.places[i] < 0 }))
}

// AppendPixels appends sample i as a picture: each feature, from 0 to 1, as the nearest byte.
func (d Data) AppendPixels(picture []byte, i int) []byte {
	start := len(picture)
	picture = append(picture, make([]byte, d.Dim)...)
	if ink, stored := d.Rows.ink(i); stored {
		for k, j := range ink.Where {
			picture[start+int(j)] = ink.Levels[k]
		}
		return picture
	}
	for j, x := range d.Row(i) {
		picture[start+j] = byte(math.Round(255 * max(0, min(x, 1))))
	}
	return picture
}

// ink returns row i as it is stored, if it is a stored picture. r may be nil.
func (r *Rows) ink(i int) (_ fast.Ink, stored bool) {
	if !r.arePixels() || r.places[i] < 0 {
		return fast.Ink{}, false
	}
	return r.pixels.ink(int(r.places[i])), true
}

// score is vec.Score of sample i, for finite weights. It skips a picture's zeros.
func (d *Data) score(i int, w []float64, b, slack float64) float64 {
	ink, stored := d.Rows.ink(i)
	if !stored {
		return vec.Score(w, b, d.Row(i), slack)
	}
	sum, size := 0.0, math.Abs(b)
	for k, j := range ink.Where {
		term := float64(w[j] * fast.Greys[ink.Levels[k]])
		sum += term
		size += math.Abs(term)
	}
	return vec.ZeroIfTie(sum+b, size, len(w), slack)
}

// Sums returns the sum of each feature over the samples. The only error is ErrStopped.
func (d Data) Sums(pace Pace) ([]float64, error) {
	sums, row := make([]float64, d.Dim), d.reader()
	return sums, pace.EachRow(d.Len(), d.Dim, func(i int) {
		ink, stored := d.Rows.ink(i)
		if !stored {
			vec.AddScaled(sums, 1, row(i))
		}
		for k, j := range ink.Where {
			sums[j] += fast.Greys[ink.Levels[k]]
		}
	})
}

// Feature is one number of a row.
type Feature struct {
	J int
	X float64
}

// Nonzeros returns the features of sample i that are not 0, in order, in the memory of room. Adding
// a product with 0 leaves a sum as it is, so with finite weights these give the bits of the whole row.
func (d Data) Nonzeros(i int, room []Feature) []Feature {
	if ink, stored := d.Rows.ink(i); stored {
		room = slices.Grow(room[:0], len(ink.Where))[:len(ink.Where)]
		for k, j := range ink.Where {
			room[k] = Feature{int(j), fast.Greys[ink.Levels[k]]}
		}
		return room
	}
	room = room[:0]
	for j, x := range d.Row(i) {
		if x != 0 {
			room = append(room, Feature{j, x})
		}
	}
	return room
}
