package tune

import "testing"

const (
	memorySection = "\x05\x03\x01\x00\x01"
	twoSegments   = "\x0b\x0e\x02" + "\x00\x41\x07\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
	customSection = "\x00\x02\x01x"
)

func TestJoinedSegmentsFillMemoryAlike(t *testing.T) {
	want := wasmHeader + memorySection + "\x0b\x0e\x01" + "\x00\x41\x00\x0b\x08\x00\x00ab\x00\x00\x00c" + customSection
	got, err := Program([]byte(wasmHeader + memorySection + twoSegments + customSection))
	if string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestOtherLayoutsAreRefused(t *testing.T) {
	for name, wasm := range map[string]string{
		"no header": memorySection,
		"cut short": wasmHeader + twoSegments[:9],
		"passive":   wasmHeader + "\x0b\x04\x01\x01\x01a",
	} {
		if _, err := Program([]byte(wasm)); err == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
