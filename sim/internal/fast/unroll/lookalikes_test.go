package main

import (
	"strings"
	"testing"
)

func TestWhatWouldMeanSomethingElseInWasmIsRefused(t *testing.T) {
	for kernel, want := range map[string]string{
		"func f(p, q *float32) { *p = *q }":               "this type",
		"func f(p *int32) int { return int(*p) }":         "this type",
		"func f(p *uint16) int { return int(*p + 1) }":    "wrap",
		"func f(p *uint8) { n := *p; n++; *p = n }":       "wrap",
		"func f(n int) int { return int(uint16(n)) }":     "high bits",
		"func f(n int) int { return n >> 1 }":             "lose the sign",
		"func f(m, n uint64) { for m < n { m++ } }":       "top bit",
		"func f(a, b []int) int { a = b; return len(a) }": "length",
		"func f(m, n int) int { return f(m, f(n, n)) }":   "inner call",
		"func f(n int) int { return n / 2 }":              "no translation",
	} {
		kernels, err := check(t.TempDir(), "kernel", []byte("package fast\n"+kernel))
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := assemble(kernels); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", kernel, err)
		}
	}
}
