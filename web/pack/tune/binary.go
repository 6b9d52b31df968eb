package tune

import (
	"encoding/binary"
	"fmt"
	"io"
	"slices"
)

// From the binary format of WebAssembly.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	codeSection = 10
	dataSection = 11
	noResult    = 0x40

	opUnreachable  = 0x00
	opNop          = 0x01
	opBlock        = 0x02
	opLoop         = 0x03
	opIf           = 0x04
	opEnd          = 0x0b
	opBr           = 0x0c
	opBrIf         = 0x0d
	opBrTable      = 0x0e
	opReturn       = 0x0f
	opCallIndirect = 0x11
	opLocalGet     = 0x20
	opLocalSet     = 0x21
	opLocalTee     = 0x22
	opConst        = 0x41
	opIsZero       = 0x45
	opSub          = 0x6b
)

func appendNumber(out []byte, n int) []byte { return binary.AppendUvarint(out, uint64(n)) }

func appendSized(out, data []byte) []byte { return append(appendNumber(out, len(data)), data...) }

// appendConst appends the instruction for a number that is not negative. Its last byte holds a sign.
func appendConst(out []byte, n int) []byte {
	out = append(out, opConst)
	for ; n >= 0x40; n >>= 7 {
		out = append(out, byte(n)|0x80)
	}
	return append(out, byte(n))
}

// reader has nothing left once it has failed.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) fail(err error) {
	if r.err == nil {
		r.rest, r.err = nil, err
	}
}

func (r *reader) bytes(n int) (data []byte) {
	if n > len(r.rest) {
		r.fail(io.ErrUnexpectedEOF)
		return nil
	}
	data, r.rest = r.rest[:n], r.rest[n:]
	return data
}

// number reads an LEB128 number. One that is negative is skipped, but comes out wrong.
func (r *reader) number() int {
	last := slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 })
	if last < 0 {
		r.fail(io.ErrUnexpectedEOF)
	}
	n, _ := binary.Uvarint(r.bytes(last + 1))
	return int(n & (1<<31 - 1))
}

// sized reads a length, and that many bytes.
func (r *reader) sized() []byte { return r.bytes(r.number()) }

// instruction is an opcode, its first number if it has any, and all its bytes.
type instruction struct {
	op   byte
	arg  int
	code []byte
}

// instruction reads any that Go's assembler writes.
func (r *reader) instruction() (in instruction) {
	start := r.rest
	in.op = start[0]
	r.bytes(1)
	switch op := in.op; {
	case op <= opNop, op == 0x05, op == opEnd, op == opReturn, op == 0x1a, op == 0x1b, op >= opIsZero && op <= 0xc4:
	case op <= opIf, op == opBr, op == opBrIf, op == 0x10, op >= opLocalGet && op <= 0x24, op >= 0x3f && op <= 0x42:
		in.arg = r.number()
	case op == opCallIndirect, op >= 0x28 && op <= 0x3e: // and loads and stores
		r.skipNumbers(2)
	case op == opBrTable:
		r.skipNumbers(r.number() + 1)
	case op == 0x43, op == 0x44: // floats
		r.bytes(4 << (op - 0x43))
	case op == 0xfc: // memory.copy and memory.fill name their memories
		r.skipNumbers(map[int]int{10: 2, 11: 1}[r.number()])
	case op == 0xfd:
		r.skipVectorOperands(r.number())
	default:
		r.fail(fmt.Errorf("%w: it has the opcode %#x", errNotGoWasm, op))
	}
	in.code = start[:len(start)-len(r.rest)]
	return in
}

func (r *reader) skipVectorOperands(op int) {
	switch {
	case op <= 11, op == 92, op == 93: // loads and stores
		r.skipNumbers(2)
	case op <= 13: // a constant or a shuffle
		r.bytes(16)
	case op >= 21 && op <= 34: // a lane
		r.bytes(1)
	case op >= 84 && op <= 91: // a load or store of a lane
		r.skipNumbers(3)
	}
}

func (r *reader) skipNumbers(n int) {
	for ; n > 0 && r.err == nil; n-- {
		r.number()
	}
}
