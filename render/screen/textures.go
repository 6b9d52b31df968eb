package screen

import (
	"image"
	"math"
	"slices"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

// largestTexture is a side that every GPU in use allows.
const largestTexture = 4096

func newTexture(old *ebiten.Image, width, height int) *ebiten.Image {
	if old != nil {
		old.Deallocate()
	}
	return ebiten.NewImageWithOptions(image.Rect(0, 0, width, height), &ebiten.NewImageOptions{Unmanaged: true})
}

func write(texture *ebiten.Image, area image.Rectangle, texels []byte) {
	texture.SubImage(area).(*ebiten.Image).WritePixels(texels)
}

// atlas keeps glyphs on shelves in one texture, and draws each when it is first asked for.
type atlas struct {
	texture *ebiten.Image
	side    int
	slots   map[pixel.Glyph]slot
	next    image.Point // the free corner of the current shelf
	shelf   int         // its height
	full    bool        // a glyph was left out
	texels  []byte
}

type slot struct {
	bounds image.Rectangle // from the pen
	shift  image.Point     // from bounds to the texture
}

func (a *atlas) empty(side int) {
	if side != a.side {
		a.texture, a.side = newTexture(a.texture, side, side), side
	}
	a.slots = map[pixel.Glyph]slot{}
	a.next = image.Point{}
	a.shelf = 0
	a.full = false
}

func (a *atlas) slot(g pixel.Glyph) slot {
	s, ok := a.slots[g]
	if !ok && !a.full {
		s = a.add(g.Mask())
		a.slots[g] = s
	}
	return s
}

func (a *atlas) add(mask *image.Alpha) slot {
	size := mask.Rect.Size()
	if a.next.X+size.X > a.side {
		a.next, a.shelf = image.Pt(0, a.next.Y+a.shelf), 0
	}
	area := image.Rectangle{Min: a.next, Max: a.next.Add(size)}
	a.full = area.Max.X > a.side || area.Max.Y > a.side
	if a.full || area.Empty() {
		return slot{}
	}
	a.next.X, a.shelf = area.Max.X, max(a.shelf, size.Y)
	a.texels = a.texels[:0]
	for _, alpha := range mask.Pix {
		a.texels = append(a.texels, alpha, alpha, alpha, alpha)
	}
	write(a.texture, area, a.texels)
	return slot{bounds: mask.Rect, shift: area.Min.Sub(mask.Rect.Min)}
}

// fieldStore lays a frame's fields end to end in one texture, a 32-bit word to a texel. Each is its
// size, softness, half contour width and contour colour, and then its values as they are. A width of −1
// marks a picture of pixels.
type fieldStore struct {
	texture  *ebiten.Image
	words    []uint32
	uploaded []uint32
}

// These are also in scene.kage.
const (
	fieldRow   = 1024
	fieldAlign = 64 // so that a place is small enough to pass through a vertex exactly
)

func (s *fieldStore) reset() { s.words = s.words[:0] }

func (s *fieldStore) add(f *scene.Field, halfContour float64) (place int, fits bool) {
	values := f.Values[:f.Cols*f.Rows]
	if len(s.words)+len(values)+fieldRow > fieldRow*largestTexture || max(f.Cols, f.Rows) > math.MaxUint16 {
		return 0, false
	}
	place = len(s.words) / fieldAlign
	if f.Pixels {
		halfContour = -1
	}
	c := f.Contour
	s.words = append(s.words,
		uint32(f.Cols|f.Rows<<16), math.Float32bits(float32(f.Soft)), math.Float32bits(float32(halfContour)),
		uint32(c.R)|uint32(c.G)<<8|uint32(c.B)<<16|uint32(c.A)<<24)
	s.words = append(s.words, reinterpret[uint32](values)...)
	s.pad(fieldAlign)
	return place, true
}

func (s *fieldStore) pad(multiple int) {
	s.words = append(s.words, make([]uint32, -len(s.words)&(multiple-1))...)
}

// upload sends the fields to the GPU, unless it has them: that waits for the last frame to finish.
func (s *fieldStore) upload() {
	s.pad(fieldRow)
	rows := len(s.words) / fieldRow
	if s.texture == nil || rows > s.texture.Bounds().Dy() {
		s.texture = newTexture(s.texture, fieldRow, min(largestTexture, 2*rows+32))
	}
	if texels := reinterpret[byte](s.words); rows > 0 && string(texels) != string(reinterpret[byte](s.uploaded)) {
		write(s.texture, image.Rect(0, 0, fieldRow, rows), texels)
		s.uploaded = slices.Replace(s.uploaded, 0, len(s.uploaded), s.words...)
	}
}

// reinterpret views 32-bit words as another type without a loop, which is dear in wasm.
// Every target is little-endian, as the shader expects.
func reinterpret[To byte | uint32, From float32 | uint32](words []From) []To {
	return unsafe.Slice((*To)(unsafe.Pointer(unsafe.SliceData(words))), 4*len(words)/int(unsafe.Sizeof(To(0))))
}
