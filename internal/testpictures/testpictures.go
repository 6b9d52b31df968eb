// Package testpictures makes small sets of labelled pictures for tests, in the forms that users bring.
package testpictures

import (
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// Set is pictures of a blot, whose place depends on the label.
type Set struct {
	Width, Height int
	Pixels        [][]byte
	Labels        []byte
}

// New returns so many pictures, whose labels go through the classes in turn.
func New(count, width, height, classes int) Set {
	s := Set{Width: width, Height: height}
	random := rand.New(rand.NewPCG(uint64(count), uint64(width)))
	for i := range count {
		label := i % classes
		sin, cos := math.Sincos(2 * math.Pi * (float64(label) + 0.3*random.Float64()) / float64(classes))
		picture := make([]byte, width*height)
		for j := range picture {
			x, y := (float64(j%width)+0.5)/float64(width), (float64(j/width)+0.5)/float64(height)
			picture[j] = byte(max(0, min(255, 400-1400*math.Hypot(x-0.5-cos/5, y-0.5-sin/5))))
		}
		s.Pixels = append(s.Pixels, picture)
		s.Labels = append(s.Labels, byte(label))
	}
	return s
}

// IDX returns an IDX file of bytes that has these sizes in its header, whatever the values are.
func IDX(values string, sizes ...int) string {
	header := []byte{0, 0, 8, byte(len(sizes))}
	for _, size := range sizes {
		header = binary.BigEndian.AppendUint32(header, uint32(size))
	}
	return string(header) + values
}

// PicturesIDX returns the pictures as an IDX file.
func (s Set) PicturesIDX() string {
	var values strings.Builder
	for _, picture := range s.Pixels {
		values.Write(picture)
	}
	return IDX(values.String(), len(s.Pixels), s.Height, s.Width)
}

// LabelsIDX returns the labels as an IDX file.
func (s Set) LabelsIDX() string { return IDX(string(s.Labels), len(s.Labels)) }

// Table returns a line for each picture. line is a format for its label and its pixels, which have
// commas between them and are written by pixel.
func (s Set) Table(line string, pixel func(level byte) any) string {
	var table strings.Builder
	for i, picture := range s.Pixels {
		cells := make([]string, len(picture))
		for j, level := range picture {
			cells[j] = fmt.Sprint(pixel(level))
		}
		fmt.Fprintf(&table, line+"\n", s.Labels[i], strings.Join(cells, ","))
	}
	return table.String()
}

// CSV returns the pictures as MNIST usually comes in text: with the label first, and no header.
func (s Set) CSV() string { return s.Table("%d,%s", func(level byte) any { return level }) }

// Gzip returns a file gzipped.
func Gzip(file string) string {
	var packed strings.Builder
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed) // a valid level
	_, _ = w.Write([]byte(file))                         // a Builder takes all
	_ = w.Close()
	return packed.String()
}
