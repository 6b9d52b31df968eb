package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
)

// From the binary format of WebAssembly.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	i32Const    = 0x41
	endOpcode   = 0x0b
)

var errNotGoWasm = errors.New("the program is not laid out as Go's linker does it")

// joinSegments returns a program whose data is one segment, which fills its memory with the same bytes.
// Go's linker cuts out runs of zeros, and the 100,000 addresses that this takes pack far worse than zeros do.
func joinSegments(wasm []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(wasm, []byte(wasmHeader))
	if !ok {
		return nil, errNotGoWasm
	}
	joined := []byte(wasmHeader)
	for r := (wasmReader{rest: sections}); len(r.rest) > 0; {
		id, section := r.number(), r.sized()
		err := r.err
		if id == dataSection && err == nil {
			section, err = oneSegment(section)
		}
		if err != nil {
			return nil, err
		}
		joined = appendSized(append(joined, byte(id)), section)
	}
	return joined, nil
}

func oneSegment(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	for range r.number() {
		flags, opcode, address, end, data := r.number(), r.number(), r.number(), r.number(), r.sized()
		if r.err != nil || flags != 0 || opcode != i32Const || end != endOpcode {
			return nil, errNotGoWasm
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, 0, i32Const, 0, endOpcode}, memory), r.err
}

func appendSized(out, data []byte) []byte {
	return append(binary.AppendUvarint(out, uint64(len(data))), data...)
}

type wasmReader struct {
	rest []byte
	err  error
}

// number reads an LEB128 number that is not negative.
func (r *wasmReader) number() int {
	n, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.err = io.ErrUnexpectedEOF
		return 0
	}
	r.rest = r.rest[length:]
	return int(n)
}

// sized reads a length, and that many bytes.
func (r *wasmReader) sized() (data []byte) {
	n := r.number()
	if n > len(r.rest) {
		r.err = io.ErrUnexpectedEOF
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}
