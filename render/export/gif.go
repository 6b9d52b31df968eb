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
	scale     float64
	raster    *raster
	previous  *image.RGBA // the last frame
	quantiser quantiser

	file    []byte
	delayAt int           // where in file the last frame's delay is
	carry   time.Duration // asked for, but not yet given because delays are whole ticks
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
	p := &progress{pace: pace}
	opaque := *s
	opaque.Background = scene.Hex(0xffffff).Mix(s.Background, float64(s.Background.A)/255)
	opaque.Background.A = 255
	g.raster.progress = p
	p.startStage(0.5)
	g.raster.draw(&opaque, g.scale)

	if area := changedArea(g.previous, g.raster.picture); !area.Empty() && !p.stopped {
		p.startStage(0.3)
		colors, indices := g.quantiser.quantise(g.previous, g.raster.picture, area, p)
		p.startStage(0.2)
		if compressed := compress(indices, p); !p.stopped {
			g.appendFrame(area, colors, compressed)
			g.previous, g.raster.picture = g.raster.picture, g.previous
		}
	}
	if p.stopped {
		return problem.ErrStopped
	}
	g.addDelay(delay)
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
	g.raster = newRaster(image.NewRGBA(bounds), nil)
	g.previous = image.NewRGBA(bounds)
	g.file = appendPoint([]byte("GIF89a"), bounds.Max)
	g.file = append(g.file, "\x70\x00\x00"+"\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // no shared palette; loop
}

func appendPoint(file []byte, p image.Point) []byte {
	return binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16(file, uint16(p.X)), uint16(p.Y))
}

// addDelay shows the last frame for longer.
func (g *GIF) addDelay(delay time.Duration) {
	const tick, fewestTicks = 10 * time.Millisecond, 2 // browsers slow down anything quicker
	field := g.file[g.delayAt:]
	total := time.Duration(binary.LittleEndian.Uint16(field))*tick + g.carry + delay
	given := max(fewestTicks*tick, min(math.MaxUint16*tick, total.Round(tick)))
	binary.LittleEndian.PutUint16(field, uint16(given/tick))
	g.carry = max(-tick, min(tick, total-given))
}

func (g *GIF) appendFrame(area image.Rectangle, colors []rgb, compressed []byte) {
	const (
		keepAndTransparent = 0x05
		fullLocalPalette   = 0x87
		codeBits           = 8
		longestBlock       = 255
	)
	g.delayAt = len(g.file) + 4
	g.file = append(g.file, 0x21, 0xf9, 4, keepAndTransparent, 0, 0, unchanged, 0, ',')
	g.file = append(appendPoint(appendPoint(g.file, area.Min), area.Size()), fullLocalPalette)
	var table [256]rgb
	copy(table[:], colors)
	for _, c := range table {
		g.file = append(g.file, uint8(c), uint8(c>>8), uint8(c>>16))
	}
	g.file = append(g.file, codeBits)
	for block := range slices.Chunk(compressed, longestBlock) {
		g.file = append(append(g.file, uint8(len(block))), block...)
	}
	g.file = append(g.file, 0)
}

func compress(indices []uint8, p *progress) []byte {
	const piece = 4096
	var compressed bytes.Buffer
	w := lzw.NewWriter(&compressed, lzw.LSB, 8)
	for at := 0; at < len(indices) && p.advance(piece/2); at += piece {
		_, _ = w.Write(indices[at:min(len(indices), at+piece)]) // writing to memory cannot fail
		p.done = float64(at) / float64(len(indices))
	}
	_ = w.Close()
	return compressed.Bytes()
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
