package tune

import (
	"bytes"
	"slices"
)

// Go compiles a function to a row of basic blocks behind one table:
//
//	block            a branch to this unwinds the stack, for a switch of goroutine
//	  loop
//	    block block … local.get pc; br_table … end BLOCK0 end BLOCK1 … end BLOCKn
//	  end
//	  unreachable
//	end
//
// A goroutine is resumed by a call with the pc at which it stopped. But every jump also sets the pc
// and goes round by the table, which a processor predicts badly and a browser cannot optimise.

// pcLocal is the function's parameter.
const pcLocal = 0

var (
	clearPC   = []byte{opConst, 0, opLocalSet, pcLocal}
	callStart = []byte{opLocalGet, 1, opConst, 8, opSub, opLocalTee, 1} // makes room for the return address
)

// function is such a row, with the code around it.
type function struct {
	before, after []byte
	blocks        []*block
	atPC          []*block
}

type block struct {
	pc        int // the first of its own
	steps     []step
	resumable bool
}

// step is some code, and then a branch out of the block.
type step struct {
	code        []byte
	to          *block // or nil, to unwind
	conditional bool
	depth       int // of the block's own ifs and loops that the branch is in
}

// noBranch is the target of a block's last step if that returns or traps.
var noBranch = &block{}

// parse returns nil for a function with no table.
func parse(body []byte) (*function, error) {
	r := reader{rest: body}
	r.skipNumbers(2 * r.number()) // the locals
	locals := body[:len(body)-len(r.rest)]
	var code []instruction
	for len(r.rest) > 0 {
		if in := r.instruction(); in.op != opNop { // these only mark inlined calls
			code = append(code, in)
		}
	}
	table := slices.IndexFunc(code, func(in instruction) bool { return in.op == opBrTable })
	if r.err != nil || table < 2 || !bytes.Equal(code[table-1].code, []byte{opLocalGet, pcLocal}) {
		return nil, r.err
	}
	f := &function{}
	f.readTable(code[table].code[1:])
	start := table - 1 - len(f.blocks)
	if start < 1 {
		return nil, errNotGoWasm
	}
	loops := code[start-1].op == opLoop
	if loops {
		start--
	}
	f.before = join(locals, code[:start])
	code = code[table+2:]
	for i := range f.blocks {
		var err error
		if code, err = f.readBlock(i, code, loops); err != nil {
			return nil, err
		}
	}
	f.after = join([]byte{opUnreachable, opEnd}, code)
	if loops {
		f.after = join(nil, code)
	}
	f.blocks[0].resumable = true
	return f, nil
}

func join(start []byte, code []instruction) []byte {
	start = slices.Clip(start)
	for _, in := range code {
		start = append(start, in.code...)
	}
	return start
}

func (f *function) readTable(table []byte) {
	r := reader{rest: table}
	for pc := range r.number() + 1 {
		if r.number() == len(f.blocks) {
			f.blocks = append(f.blocks, &block{pc: pc})
		}
		f.atPC = append(f.atPC, f.blocks[len(f.blocks)-1])
	}
}

// readBlock reads block i and its end, and returns the code after that.
func (f *function) readBlock(i int, code []instruction, loops bool) (rest []instruction, err error) {
	b, labels := f.blocks[i], len(f.blocks)-1-i
	var s step
	branch := func(to *block, conditional bool) {
		s.to, s.conditional = to, conditional
		b.steps = append(b.steps, s)
		s.code = nil
	}
	// jump returns where the code goes if it starts with a jump from so deep.
	jump := func(code []instruction, depth int) *block {
		if loops && len(code) > 3 && code[0].op == opConst && bytes.Equal(code[1].code, clearPC[2:]) &&
			code[2].op == opBr && code[2].arg == depth+labels {
			return f.atPC[min(code[0].arg, len(f.atPC)-1)]
		}
		return nil
	}
	unwind := labels
	if loops {
		unwind++
	}
	goesOn, endsInCall := true, false
	for len(code) > 0 && (code[0].op != opEnd || s.depth > 0) {
		in, length := code[0], 1
		isBranch := (in.op == opBr || in.op == opBrIf) && in.arg >= s.depth
		goesOn, endsInCall = in.op != opReturn && in.op != opUnreachable, false
		switch {
		case in.op == opIf && jump(code[1:], s.depth+1) != nil && code[4].op == opEnd:
			branch(jump(code[1:], s.depth+1), true)
			length = 5
		case jump(code, s.depth) != nil:
			branch(jump(code, s.depth), false)
			length, goesOn = 3, false
		case isBranch && in.op == opBrIf && in.arg == s.depth+unwind:
			branch(nil, true)
			endsInCall = true
		case isBranch || in.op == opBrTable:
			return nil, errNotGoWasm
		default:
			s.add(in)
		}
		code = code[length:]
	}
	if len(code) == 0 {
		return nil, errNotGoWasm
	}
	if goesOn && labels > 0 {
		branch(f.blocks[i+1], false)
		f.blocks[i+1].resumable = endsInCall
	} else if goesOn || len(s.code) > 0 {
		s.code = append(s.code, opUnreachable)
		branch(noBranch, false)
	}
	// After a panic is recovered, the runtime enters at the call of deferreturn, which starts a block.
	b.resumable = b.resumable || bytes.HasPrefix(b.steps[0].code, callStart)
	return code[1:], nil
}

func (s *step) add(in instruction) {
	s.code = append(s.code, in.code...)
	switch in.op {
	case opBlock, opLoop, opIf:
		s.depth++
	case opEnd:
		s.depth--
	case opCallIndirect: // the pc was borrowed to hold the callee
		s.code = append(s.code, clearPC...)
	}
}

// runningOnInto returns the block's steps. If it ends by choosing between next and another, the test
// is turned round, so that only the other needs a branch.
func (b *block) runningOnInto(next *block) []step {
	n := len(b.steps)
	if n < 2 || next == nil {
		return b.steps
	}
	test, otherwise := b.steps[n-2], b.steps[n-1]
	if !test.conditional || test.to != next || test.depth > 0 || len(otherwise.code) > 0 || otherwise.to == noBranch {
		return b.steps
	}
	test.code = append(slices.Clip(test.code), opIsZero)
	test.to = otherwise.to
	return append(b.steps[:n-2:n-2], test, step{to: next})
}
