package dataset

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// File is what a file of data holds: a table, pictures, or only labels. It is never changed once made.
type File struct {
	Table    *Table
	Pictures *Pictures
	Labels   []string // of the Pictures, or on their own; nil if they are in another file
}

// headSize is how much of a text is looked at to tell whether it is a table of pixels.
const headSize = 2 * sampleBytes

// Open reads a table, a table of pixels or an IDX file, any of which may be gzipped.
func Open(r io.Reader, format Format, pace sim.Pace) (*File, error) {
	raw, head, err := unpack(r)
	switch {
	case err != nil:
		return nil, err
	case isIDX(head):
		return readIDX(raw, pace)
	}
	pixels, err := findPixels(head, format, pace.Part(0, 0))
	if err != nil {
		return nil, err
	}
	if pixels != nil && pixels.wanted(format) {
		return pixels.read(raw, format, pace)
	}
	table, err := Read(raw, format, pace)
	if err != nil {
		return nil, err
	}
	if pixels != nil {
		table.Picture = pixels.shape
	}
	return &File{Table: table}, nil
}

// unpack returns what r holds, without any gzip around it, and the start of that.
func unpack(r io.Reader) (raw *bufio.Reader, head []byte, err error) {
	raw = bufio.NewReaderSize(r, headSize)
	if start, _ := raw.Peek(2); string(start) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(io.LimitReader(raw, MaxBytes))
		if err != nil {
			return nil, nil, gzipProblem(err)
		}
		raw = bufio.NewReaderSize(gzipReader{unpacked}, headSize)
	}
	head, err = raw.Peek(headSize)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, nil, unreadable(err)
	}
	return raw, head, nil
}

// gzipReader words the errors of the reader that it wraps.
type gzipReader struct{ io.Reader }

func (g gzipReader) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = gzipProblem(err)
	}
	return n, err
}

func gzipProblem(err error) error {
	switch {
	case errors.Is(err, sim.ErrStopped):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return problem.New("data.gzip-cut-off")
	}
	return problem.New("data.gzip-damaged")
}

// OnlyLabels reports whether the file holds the labels of another.
func (f *File) OnlyLabels() bool { return f.Table == nil && f.Pictures == nil }

// NeedsLabels reports whether the file holds pictures whose labels are in another.
func (f *File) NeedsLabels() bool { return f.Pictures != nil && f.Labels == nil }

// Len returns the number of rows, pictures or labels.
func (f *File) Len() int {
	switch {
	case f.Table != nil:
		return f.Table.Len()
	case f.Pictures != nil:
		return f.Pictures.count
	}
	return len(f.Labels)
}

// WithLabels returns the file's rows with the labels that another file holds.
func (f *File) WithLabels(labels *File, pace sim.Pace) (*File, error) {
	switch {
	case f.OnlyLabels() && labels.Pictures != nil:
		return nil, problem.New("data.labels-swapped")
	case f.OnlyLabels():
		return nil, errOnlyLabels
	case labels.Pictures != nil:
		return nil, problem.New("data.labels-are-pictures")
	case f.Labels != nil:
		return nil, problem.New("data.labelled-already")
	case f.Len() != labels.Len() && f.Pictures != nil:
		return nil, problem.New("data.label-count", "labels", labels.Len(), "pictures", f.Len())
	case f.Len() != labels.Len():
		return nil, problem.New("data.label-count-rows", "labels", labels.Len(), "rows", f.Len())
	case f.Pictures != nil:
		return &File{Pictures: f.Pictures, Labels: labels.Labels}, nil
	}
	table, err := f.Table.withLabels(labels.Labels, pace)
	return &File{Table: table}, err
}

var errOnlyLabels = problem.New("data.only-labels")

// TestFormat returns the format for reading the file's test part as the same kind of data.
func (f *File) TestFormat(format Format) Format {
	format.Pixels = "no"
	if f.Pictures != nil {
		format.Pixels = "yes"
	}
	return format
}

// Select makes a set, as Table.Select does. The rows of test, unless that is nil, become its test
// part, and the Reading numbers them on from the file's own.
func (f *File) Select(test *File, choice Choice, pace sim.Pace) (*Set, Reading, error) {
	switch {
	case f.OnlyLabels():
		return nil, Reading{}, errOnlyLabels
	case f.NeedsLabels():
		return nil, Reading{}, problem.New("data.needs-labels")
	case test != nil && test.OnlyLabels():
		return nil, Reading{}, inTestFile(errOnlyLabels)
	case test != nil && test.NeedsLabels():
		return nil, Reading{}, problem.New("data.test-needs-labels")
	case test != nil && (f.Table == nil) != (test.Table == nil):
		return nil, Reading{}, problem.New("data.test-other-kind")
	case f.Pictures != nil:
		return f.selectPictures(test, choice, pace)
	}
	set, r, err := f.Table.Select(choice, pace)
	if err == nil && test != nil {
		set, err = f.Table.addTest(set, &r, test.Table, choice, pace)
	}
	return set, r, err
}

// wholeLines returns the lines of head, without one that its end has cut.
func wholeLines(head []byte) []byte {
	if len(head) < headSize {
		return head
	}
	end := bytes.LastIndexAny(head, "\r\n") + 1
	if slices.Contains(head[:end], 0) { // UTF-16
		end += end % 2
	}
	return head[:end]
}
