package export

import (
	"bytes"
	"compress/lzw"
	"encoding/binary"
	"image"
	"math"
	"slices"
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

// MaxGIFBytes is the size past which a GIF takes no more frames.
const MaxGIFBytes = 100 << 20

// GIF is a looping animation that is built a frame at a time. It holds two pictures and the file so
// far. Each frame has its own palette, and stores only the pixels that changed.
type GIF struct {
	scale   float64
	raster  *raster
	shown   *image.RGBA // the last frame
	palette quantiser

	file    []byte
	delayAt int           // where in file the last frame's delay is
	owed    time.Duration // asked for, but not yet given because delays are whole ticks
}

// NewGIF starts an animation. It takes its size from the first frame.
func NewGIF(scale float64) *GIF { return &GIF{scale: scale} }

// Add draws s as the next frame, to be shown for delay. After an error the GIF is as it was.
func (g *GIF) Add(s *scene.Scene, delay time.Duration, pace Pace) error {
	if len(g.file) > MaxGIFBytes {
		return problem.New("picture.long-gif", "limit", MaxGIFBytes>>20)
	}
	if g.raster == nil {
		if err := checkSize(s, g.scale); err != nil {
			return err
		}
		g.start(pixelBounds(s, g.scale))
	}
	m, opaque := &meter{pace: pace}, *s
	opaque.Background = scene.Hex(0xffffff).Mix(s.Background, float64(s.Background.A)/255)
	opaque.Background.A = 255
	g.raster.meter = m
	m.stage(0.5)
	g.raster.draw(&opaque, g.scale)

	if area := changedArea(g.shown, g.raster.picture); !area.Empty() && !m.stopped {
		m.stage(0.3)
		colors, indices := g.palette.reduce(g.shown, g.raster.picture, area, m)
		m.stage(0.2)
		if packed := pack(indices, m); !m.stopped {
			g.appendFrame(area, colors, packed)
			g.shown, g.raster.picture = g.raster.picture, g.shown
		}
	}
	if m.stopped {
		return problem.ErrStopped
	}
	g.hold(delay)
	return nil
}

// Bytes returns the file, or nil if there are no frames.
func (g *GIF) Bytes() []byte {
	if g.delayAt == 0 {
		return nil
	}
	return append(slices.Clip(g.file), ';')
}

func (g *GIF) start(bounds image.Rectangle) {
	g.raster, g.shown = newRaster(image.NewRGBA(bounds), nil), image.NewRGBA(bounds)
	g.file = appendPoint([]byte("GIF89a"), bounds.Max)
	g.file = append(g.file, "\x70\x00\x00"+"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // no shared palette; loop
}

func appendPoint(file []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(file, uint16(p.X)), uint16(p.Y))
}

// hold shows the last frame for longer.
func (g *GIF) hold(delay time.Duration) {
	const tick, fewestTicks = 10 * time.Millisecond, 2 // browsers slow down anything quicker
	field := g.file[g.delayAt:]
	total := time.Duration(binary.LittleEndian.Uint16(field))*tick + g.owed + delay
	given := max(fewestTicks*tick, min(math.MaxUint16*tick, total.Round(tick)))
	binary.LittleEndian.PutUint16(field, uint16(given/tick))
	g.owed = max(-tick, min(tick, total-given))
}

func (g *GIF) appendFrame(area image.Rectangle, colors []rgb, packed []byte) {
	const keepAndSeeThrough, ownFullPalette, codeBits, longestBlock = 0x05, 0x87, 8, 255
	g.delayAt = len(g.file) + 4
	g.file = append(g.file, 0x21, 0xf9, 4, keepAndSeeThrough, 0, 0, unchanged, 0, ',')
	g.file = append(appendPoint(appendPoint(g.file, area.Min), area.Size()), ownFullPalette)
	var table [256]rgb
	copy(table[:], colors)
	for _, c := range table {
		g.file = append(g.file, uint8(c), uint8(c>>8), uint8(c>>16))
	}
	g.file = append(g.file, codeBits)
	for block := range slices.Chunk(packed, longestBlock) {
		g.file = append(append(g.file, uint8(len(block))), block...)
	}
	g.file = append(g.file, 0)
}

func pack(indices []uint8, m *meter) []byte {
	const piece = 4096
	var packed bytes.Buffer
	w := lzw.NewWriter(&packed, lzw.LSB, 8)
	for at := 0; at < len(indices) && m.spend(piece/2); at += piece {
		_, _ = w.Write(indices[at:min(len(indices), at+piece)]) // writing to memory cannot fail
		m.done = float64(at) / float64(len(indices))
	}
	_ = w.Close()
	return packed.Bytes()
}

// changedArea returns the smallest rectangle that holds every pixel in which a and b differ.
func changedArea(a, b *image.RGBA) (area image.Rectangle) {
	for y := range a.Rect.Dy() {
		rowA, rowB := a.Pix[y*a.Stride:][:a.Stride], b.Pix[y*a.Stride:][:a.Stride]
		if bytes.Equal(rowA, rowB) {
			continue
		}
		first, last := 0, a.Rect.Dx()-1
		for pixelAt(rowA, first) == pixelAt(rowB, first) {
			first++
		}
		for pixelAt(rowA, last) == pixelAt(rowB, last) {
			last--
		}
		area = area.Union(image.Rect(first, y, last+1, y+1))
	}
	return area
}
