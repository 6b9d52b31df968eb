package ui

import (
	"bytes"
	"io"
)

// Blob is the contents of a file, which never change. A page holds them outside the program's memory,
// which it could never give back, and they cross over a piece at a time.
type Blob interface {
	Len() int
	// Reader returns a new reader of the contents, which fails only at their end.
	Reader() io.Reader
}

// Bytes is a Blob in the program's own memory.
type Bytes []byte

// Len returns the number of bytes.
func (b Bytes) Len() int { return len(b) }

// Reader returns a new reader.
func (b Bytes) Reader() io.Reader { return bytes.NewReader(b) }

// Head returns the first n bytes of a blob, or all that it has. They are only to be read.
func Head(b Blob, n int) []byte {
	n = min(n, b.Len())
	if whole, ok := b.(Bytes); ok {
		return whole[:n]
	}
	head := make([]byte, n)
	_, _ = io.ReadFull(b.Reader(), head) // they are there
	return head
}

// Whole returns all the bytes of a blob, which are only to be read.
func Whole(b Blob) []byte { return Head(b, b.Len()) }

// InMemory gives Storage.Hold to a host that has no better place than the program's memory.
type InMemory struct{}

// Hold returns Bytes.
func (InMemory) Hold(write func(io.Writer) error) (Blob, error) {
	var data bytes.Buffer
	err := write(&data)
	return Bytes(data.Bytes()), err
}
