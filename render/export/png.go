package export

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"

	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

// PNG draws s and returns it as a PNG file.
func PNG(s *scene.Scene, scale float64, pace Pace) ([]byte, error) {
	if err := checkSize(s, scale); err != nil {
		return nil, err
	}
	p := &progress{pace: pace}
	picture := image.NewRGBA(pixelBounds(s, scale))
	p.startStage(0.4)
	newRaster(picture, p).draw(s, scale)
	if s.Background.A < 255 {
		unmultiply(picture.Pix)
	}
	p.startStage(0.6)
	file := encodePNG((*image.NRGBA)(picture), p)
	if p.stopped {
		return nil, problem.ErrStopped
	}
	return file, nil
}

func unmultiply(pix []uint8) {
	for ; len(pix) > 0; pix = pix[4:] {
		if alpha := int(pix[3]); alpha > 0 && alpha < 255 {
			for i, channel := range pix[:3] {
				pix[i] = uint8(min(255, (int(channel)*255+alpha/2)/alpha))
			}
		}
	}
}

// encodePNG stands in for image/png, which calls its writer only once in 32 KB of output: too seldom
// to pause there for a flat picture. Pausing in the image that it reads doubles the time.
func encodePNG(picture *image.NRGBA, p *progress) []byte {
	const filterUp, bitDepth, colourWithAlpha = 2, 8, 6
	var rows bytes.Buffer
	deflate := zlib.NewWriter(&rows)
	size := picture.Rect.Size()
	above, filtered := make([]uint8, picture.Stride), make([]uint8, 1+picture.Stride)
	filtered[0] = filterUp
	for y := 0; y < size.Y && p.advance(2*size.X); y++ {
		row := picture.Pix[y*picture.Stride:][:picture.Stride]
		for i, value := range row {
			filtered[1+i] = value - above[i]
		}
		_, _ = deflate.Write(filtered) // writing to memory cannot fail
		above = row
		p.done = float64(y) / float64(size.Y)
	}
	_ = deflate.Close()

	header := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, uint32(size.X)), uint32(size.Y))
	file := appendChunk([]byte("\x89PNG\r\n\x1a\n"), "IHDR", append(header, bitDepth, colourWithAlpha, 0, 0, 0))
	return appendChunk(appendChunk(file, "IDAT", rows.Bytes()), "IEND", nil)
}

func appendChunk(file []byte, name string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, name...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
