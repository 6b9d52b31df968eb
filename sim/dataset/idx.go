package dataset

import (
	"encoding/binary"
	"errors"
	"io"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// An IDX file, as MNIST's are, starts with two zeros, the type of its values and its number of
// dimensions. The size of each follows as four bytes, the highest first, and then the values.
const (
	idxTypes = "\x08\x09\x0b\x0c\x0d\x0e"
	idxBytes = 0x08
)

func isIDX(head []byte) bool {
	return len(head) > 2 && head[0] == 0 && head[1] == 0 && strings.IndexByte(idxTypes, head[2]) >= 0
}

// readIDX reads labels, which have one dimension, or pictures. The header alone settles the limits.
func readIDX(r io.Reader, pace sim.Pace) (*File, error) {
	sizes, err := readIDXSizes(r)
	if err != nil {
		return nil, err
	}
	count, shape := int(sizes[0]), Picture{1, 1}
	if len(sizes) > 1 {
		shape, err = idxShape(sizes[1:])
	}
	switch {
	case err != nil:
		return nil, err
	case count == 0:
		return nil, problem.New("data.empty")
	case count > MaxRows:
		return nil, problem.New("data.idx-many", "n", count, "limit", MaxRows)
	}
	if len(sizes) > 1 {
		var packer sim.PixelPacker
		err = readItems(r, count, shape.Pixels(), pace, packer.Add)
		return &File{Pictures: &Pictures{Shape: shape, count: count, rows: packer.Rows(shape.Pixels())}}, err
	}
	var labels []string
	err = readItems(r, count, 1, pace, func(label []byte) { labels = append(labels, strconv.Itoa(int(label[0]))) })
	return &File{Labels: labels}, err
}

func readIDXSizes(r io.Reader) ([]uint32, error) {
	var magic [4]byte
	_, err := io.ReadFull(r, magic[:])
	sizes := make([]uint32, magic[3])
	if err == nil {
		err = binary.Read(r, binary.BigEndian, sizes)
	}
	switch {
	case isEnd(err):
		return nil, problem.New("data.idx-cut-header")
	case err != nil:
		return nil, unreadable(err)
	case magic[2] != idxBytes:
		return nil, problem.New("data.idx-type")
	case len(sizes) < 1 || len(sizes) > 3:
		return nil, problem.New("data.idx-dimensions", "dimensions", len(sizes))
	}
	return sizes, nil
}

// idxShape takes a picture's height and width, or the pixels of a square one that is laid out flat.
func idxShape(sizes []uint32) (Picture, error) {
	pixels := uint64(1)
	for _, size := range sizes {
		pixels *= uint64(size)
	}
	switch {
	case pixels == 0:
		return Picture{}, problem.New("data.empty")
	case pixels > MaxPixels:
		return Picture{}, problem.New("data.many-pixels", "n", pixels, "limit", MaxPixels)
	case len(sizes) == 2:
		return Picture{Width: int(sizes[1]), Height: int(sizes[0])}, nil
	}
	shape, ok := square(int(pixels))
	if !ok {
		return shape, problem.New("data.not-square", "n", pixels)
	}
	return shape, nil
}

// readItems shows visit so many items of one size, which must be all that r holds.
func readItems(r io.Reader, count, size int, pace sim.Pace, visit func(item []byte)) error {
	item := make([]byte, size)
	for read := range count {
		if read%blockRows == 0 && !pace.Continue(float64(read)/float64(count)) {
			return sim.ErrStopped
		}
		switch _, err := io.ReadFull(r, item); {
		case isEnd(err):
			return problem.New("data.idx-cut-off", "found", read, "promised", count)
		case err != nil:
			return unreadable(err)
		}
		visit(item)
	}
	switch _, err := io.ReadFull(r, item[:1]); {
	case err == nil:
		return problem.New("data.idx-long", "promised", count)
	case !isEnd(err):
		return unreadable(err)
	}
	return nil
}

func isEnd(err error) bool { return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) }
