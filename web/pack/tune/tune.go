// Package tune rewrites what Go's linker makes for the browser into a program that does the same,
// but is smaller to send and quicker to run.
package tune

import (
	"bytes"
	"errors"
)

var errNotGoWasm = errors.New("the program is not laid out as Go's linker does it")

// Program returns the tuned program.
func Program(wasm []byte) ([]byte, error) {
	sections, ok := bytes.CutPrefix(wasm, []byte(wasmHeader))
	if !ok {
		return nil, errNotGoWasm
	}
	rewrites := map[int]func([]byte) ([]byte, error){codeSection: directJumps, dataSection: oneSegment}
	tuned := []byte(wasmHeader)
	for r := (reader{rest: sections}); len(r.rest) > 0; {
		id, section := r.number(), r.sized()
		err := r.err
		if rewrite := rewrites[id]; rewrite != nil && err == nil {
			section, err = rewrite(section)
		}
		if err != nil {
			return nil, err
		}
		tuned = appendSized(append(tuned, byte(id)), section)
	}
	return tuned, nil
}
