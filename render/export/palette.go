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
	r, g, b := int64(c&255)-int64(d&255), int64(c>>8&255)-int64(d>>8&255), int64(c>>16&255)-int64(d>>16&255)
	return 2*r*r + 4*g*g + b*b // the eye is keenest for green
}

// unchanged is the palette index that lets the last frame show through.
const unchanged = 0

// shade is one of a frame's distinct colours.
type shade struct {
	color   rgb
	index   uint8 // of the nearest colour in the palette so far
	pixels  int64
	mistake int64 // the squared distance to that colour
}

// quantiser keeps its memory from frame to frame.
type quantiser struct {
	shades  []shade
	numbers map[rgb]int32 // places in shades
	pixels  []int32       // places in shades, or −1 where nothing changed
	indices []uint8
}

// reduce returns a palette for what changed within area, and each pixel's index into it.
func (q *quantiser) reduce(before, after *image.RGBA, area image.Rectangle, m *meter) ([]rgb, []uint8) {
	q.count(before, after, area, m)
	colors := q.choose(m)
	q.indices = slices.Grow(q.indices[:0], len(q.pixels))[:len(q.pixels)]
	for i, number := range q.pixels {
		if q.indices[i] = unchanged; number >= 0 {
			q.indices[i] = q.shades[number].index
		}
	}
	return colors, q.indices
}

func (q *quantiser) count(before, after *image.RGBA, area image.Rectangle, m *meter) {
	q.shades, q.numbers = q.shades[:0], map[rgb]int32{}
	q.pixels = slices.Grow(q.pixels[:0], area.Dx()*area.Dy())
	last, number := rgb(0), int32(0) // no opaque pixel is 0
	for y := area.Min.Y; y < area.Max.Y && m.spend(area.Dx()/2); y++ {
		old, row := before.Pix[y*before.Stride:], after.Pix[y*after.Stride:]
		for x := area.Min.X; x < area.Max.X; x++ {
			color := pixelAt(row, x)
			if color == pixelAt(old, x) {
				q.pixels = append(q.pixels, -1)
				continue
			}
			if color != last {
				last, number = color, q.number(color)
			}
			q.shades[number].pixels++
			q.pixels = append(q.pixels, number)
		}
		m.done = float64(y-area.Min.Y) / float64(area.Dy())
	}
}

func (q *quantiser) number(color rgb) int32 {
	number, seen := q.numbers[color]
	if !seen {
		number = int32(len(q.shades))
		q.numbers[color], q.shades = number, append(q.shades, shade{color: color, mistake: math.MaxInt32})
	}
	return number
}

// choose keeps adding the shade whose pixels are worst served. So flat areas get their exact colour,
// and do not shimmer from one frame's palette to the next.
func (q *quantiser) choose(m *meter) []rgb {
	colors := make([]rgb, unchanged+1, 256)
	for len(colors) < cap(colors) && m.spend(len(q.shades)/2) {
		worst, harm := rgb(0), int64(0)
		for i := range q.shades {
			if s := &q.shades[i]; s.pixels*s.mistake > harm {
				worst, harm = s.color, s.pixels*s.mistake
			}
		}
		if harm == 0 {
			break
		}
		for i := range q.shades {
			s := &q.shades[i]
			if d := s.color.squaredDistance(worst); d < s.mistake {
				s.mistake, s.index = d, uint8(len(colors))
			}
		}
		colors = append(colors, worst)
	}
	return colors
}
