package sim

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/fast"
	"perceptronlab/sim/internal/vec"
)

// pixels holds pictures by their ink alone: three bytes for each pixel that is not 0.
type pixels struct {
	chunks   []fast.Ink // each has many pictures, one after another
	pictures []span
	inked    int // pixels in all
}

// span is where a picture is.
type span struct{ chunk, from, to int32 }

// PixelPacker makes [Data.Rows] of pictures that come one at a time. The zero value is ready to use.
type PixelPacker struct{ pixels }

// Add packs a picture, of 65,536 pixels at most, in which each byte stands for the feature byte/255.
func (p *PixelPacker) Add(picture []byte) {
	const chunkSize = 1 << 16 // so that growing copies nothing
	last := len(p.chunks) - 1
	if last < 0 || len(p.chunks[last].Where)+len(picture) > chunkSize {
		p.chunks = append(p.chunks, fast.Ink{Where: make([]uint16, 0, chunkSize), Levels: make([]byte, 0, chunkSize)})
		last++
	}
	chunk := &p.chunks[last]
	from := len(chunk.Where)
	where, levels, to := chunk.Where[:chunkSize], chunk.Levels[:chunkSize], from
	for j, level := range picture {
		where[to], levels[to] = uint16(j), level
		to += (int(level) + 255) >> 8 // past it unless it is 0, with no jump to mispredict
	}
	chunk.Where, chunk.Levels = where[:to], levels[:to]
	p.pictures = append(p.pictures, span{int32(last), int32(from), int32(to)})
	p.inked += to - from
}

// Rows returns the pictures, which have dim pixels each. No more may be added.
func (p *PixelPacker) Rows(dim int) *Rows {
	return &Rows{dim: dim, places: firstPlaces(len(p.pictures)), pixels: &p.pixels}
}

// PixelRows is a [PixelPacker] for pictures of dim pixels that are all at hand. Each list has a whole
// number of them, one after another, and is not kept. The only error is ErrStopped.
func PixelRows(dim int, pace Pace, lists ...[]byte) (*Rows, error) {
	var pictures [][]byte
	for _, list := range lists {
		pictures = slices.AppendSeq(pictures, slices.Chunk(list, dim))
	}
	var packer PixelPacker
	if err := pace.EachRow(len(pictures), dim/4, func(i int) { packer.Add(pictures[i]) }); err != nil {
		return nil, err
	}
	return packer.Rows(dim), nil
}

// JoinPixels returns some pictures followed by others of their size, both as they were packed. It copies no pixels.
func JoinPixels(first, second *Rows) *Rows {
	a, b := first.pixels, second.pixels
	both := PixelPacker{pixels{slices.Concat(a.chunks, b.chunks), slices.Concat(a.pictures, b.pictures), a.inked + b.inked}}
	for i := range b.pictures {
		both.pictures[len(a.pictures)+i].chunk += int32(len(a.chunks))
	}
	return both.Rows(first.dim)
}

func (p *pixels) ink(picture int) fast.Ink {
	at := p.pictures[picture]
	chunk := &p.chunks[at.chunk]
	return fast.Ink{Where: chunk.Where[at.from:at.to], Levels: chunk.Levels[at.from:at.to]}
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
func (d Data) MeanInk() int { return d.Rows.pixels.inked / max(1, len(d.Rows.pixels.pictures)) }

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
	if d.Rows == nil {
		return vec.Score(w, b, d.plainRow(i), slack)
	}
	ink, stored := d.Rows.ink(i)
	if !stored {
		return d.Rows.score(i, w, b, slack)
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
