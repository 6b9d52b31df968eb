package export

import (
	"encoding/binary"
	"image"
	"math"
	"slices"
)

// rgb is a pixel's four bytes, red lowest.
type rgb uint32

func pixelAt(row []uint8, x int) rgb { return rgb(binary.LittleEndian.Uint32(row[4*x:])) }

func (c rgb) squaredDistance(d rgb) int64 {
	r := int64(c&255) - int64(d&255)
	g := int64(c>>8&255) - int64(d>>8&255)
	b := int64(c>>16&255) - int64(d>>16&255)
	return 2*r*r + 4*g*g + b*b // the eye is keenest for green
}

// unchanged is the palette index that lets the last frame show through.
const unchanged = 0

// bin counts the pixels of one of a frame's distinct colours.
type bin struct {
	color    rgb
	index    uint8 // of the nearest colour in the palette so far
	pixels   int64
	distance int64 // squared, to that colour
}

// quantiser keeps its memory from frame to frame.
type quantiser struct {
	bins       []bin
	binByColor map[rgb]int32 // indices into bins
	pixels     []int32       // indices into bins, or −1 where nothing changed
	indices    []uint8
}

// quantise returns a palette for what changed within area, and each pixel's index into it.
func (q *quantiser) quantise(before, after *image.RGBA, area image.Rectangle, p *progress) ([]rgb, []uint8) {
	q.count(before, after, area, p)
	colors := q.choose(p)
	q.indices = slices.Grow(q.indices[:0], len(q.pixels))[:len(q.pixels)]
	for i, id := range q.pixels {
		q.indices[i] = unchanged
		if id >= 0 {
			q.indices[i] = q.bins[id].index
		}
	}
	return colors, q.indices
}

func (q *quantiser) count(before, after *image.RGBA, area image.Rectangle, p *progress) {
	q.bins = q.bins[:0]
	q.binByColor = map[rgb]int32{}
	q.pixels = slices.Grow(q.pixels[:0], area.Dx()*area.Dy())
	last, id := rgb(0), int32(0) // no opaque pixel is 0
	for y := area.Min.Y; y < area.Max.Y && p.advance(area.Dx()/2); y++ {
		old, row := before.Pix[y*before.Stride:], after.Pix[y*after.Stride:]
		for x := area.Min.X; x < area.Max.X; x++ {
			color := pixelAt(row, x)
			if color == pixelAt(old, x) {
				q.pixels = append(q.pixels, -1)
				continue
			}
			if color != last {
				last = color
				id = q.binOf(color)
			}
			q.bins[id].pixels++
			q.pixels = append(q.pixels, id)
		}
		p.done = float64(y-area.Min.Y) / float64(area.Dy())
	}
}

func (q *quantiser) binOf(color rgb) int32 {
	id, seen := q.binByColor[color]
	if !seen {
		id = int32(len(q.bins))
		q.binByColor[color] = id
		q.bins = append(q.bins, bin{color: color, distance: math.MaxInt32})
	}
	return id
}

// choose keeps adding the colour whose pixels are worst served. So flat areas get their exact colour,
// and do not shimmer from one frame's palette to the next.
func (q *quantiser) choose(p *progress) []rgb {
	colors := make([]rgb, unchanged+1, 256)
	for len(colors) < cap(colors) && p.advance(len(q.bins)/2) {
		worst, worstError := rgb(0), int64(0)
		for i := range q.bins {
			if b := &q.bins[i]; b.pixels*b.distance > worstError {
				worst = b.color
				worstError = b.pixels * b.distance
			}
		}
		if worstError == 0 {
			break
		}
		for i := range q.bins {
			b := &q.bins[i]
			if d := b.color.squaredDistance(worst); d < b.distance {
				b.distance = d
				b.index = uint8(len(colors))
			}
		}
		colors = append(colors, worst)
	}
	return colors
}
