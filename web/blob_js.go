package web

import (
	"bufio"
	"io"
	"slices"
	"syscall/js"

	"perceptronlab/render/ui"
)

// pieceSize is what a browser stores or copies in a few milliseconds.
const pieceSize = 1 << 20

// pieces is a ui.Blob that the page holds, as an array of Uint8Arrays.
type pieces struct {
	array js.Value
	size  int
}

func fromPieces(array js.Value) *pieces {
	p := &pieces{array: array}
	for i := range array.Length() {
		p.size += array.Index(i).Length()
	}
	return p
}

func (p *pieces) Len() int { return p.size }

func (p *pieces) Reader() io.Reader {
	readers := make([]io.Reader, p.array.Length())
	for i := range readers {
		readers[i] = &pieceReader{p.array.Index(i)}
	}
	return io.MultiReader(readers...)
}

func (p *pieces) Write(data []byte) (int, error) {
	for piece := range slices.Chunk(data, pieceSize) {
		p.array.Call("push", toArray(piece))
	}
	p.size += len(data)
	return len(data), nil
}

type pieceReader struct{ rest js.Value }

func (r *pieceReader) Read(data []byte) (int, error) {
	if r.rest.Length() == 0 {
		return 0, io.EOF
	}
	n := js.CopyBytesToGo(data, r.rest)
	r.rest = r.rest.Call("subarray", n)
	return n, nil
}

func (host) Hold(write func(io.Writer) error) (ui.Blob, error) {
	held := fromPieces(js.ValueOf([]any{}))
	out := bufio.NewWriterSize(held, pieceSize)
	if err := write(out); err != nil {
		return nil, err
	}
	return held, out.Flush()
}

// toPieces returns the array of a blob, which this host has made.
func toPieces(b ui.Blob) js.Value { return b.(*pieces).array }
