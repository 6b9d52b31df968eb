package scene_test

import (
	"slices"
	"testing"

	"perceptronlab/render/scene"
)

func TestShorteningNeverCutsAnExponent(t *testing.T) {
	for text, want := range map[string][]string{
		"−2.936×10⁶":    {"−2.936×10⁶", "−2.94×10⁶", "−2.9×10⁶", "−3×10⁶", "−3e6", "…"},
		"9.96×10⁻¹²":    {"9.96×10⁻¹²", "1×10⁻¹¹", "1e−11", "…"},
		"(7, 1.2×10³⁰)": {"(7, 1.2×10³⁰)", "(7, 1×10³⁰)", "(7, 1e30)", "(7, …", "(7,…", "(7…", "(…", "…"},
	} {
		var got []string
		for width := 200.0; width > 0; width -= 0.5 {
			got = append(got, scene.Body.Shorten(text, width))
		}
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%s shortens to %q, want %q", text, got, want)
		}
	}
}
