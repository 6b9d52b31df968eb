// Package samebits has only a test: that every learner reaches the same bits on amd64, wasm and
// arm64, with and without vector instructions. It needs node and qemu-user, so it is behind the
// build tag "system".
package samebits
