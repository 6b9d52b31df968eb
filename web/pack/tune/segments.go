package tune

// oneSegment returns a data section of one segment, which fills memory with the same bytes.
// Go's linker cuts out runs of zeros, and the 100,000 addresses that this takes pack far worse than zeros do.
func oneSegment(section []byte) ([]byte, error) {
	r := reader{rest: section}
	var memory []byte
	for range r.number() {
		flags, opcode, address, end, data := r.number(), r.number(), r.number(), r.number(), r.sized()
		if r.err != nil || flags != 0 || opcode != opConst || end != opEnd {
			return nil, errNotGoWasm
		}
		memory = append(memory, make([]byte, max(0, address+len(data)-len(memory)))...)
		copy(memory[address:], data)
	}
	return appendSized([]byte{1, 0, opConst, 0, opEnd}, memory), r.err
}
