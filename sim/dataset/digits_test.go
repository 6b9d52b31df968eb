//go:build !js

package dataset

import (
	"reflect"
	"slices"
	"testing"

	"perceptronlab/sim/problem"
)

func TestDigitsAreMNISTs(t *testing.T) {
	set := byDefault(t, Digits)
	if set.Len() != 12_000 || set.Dim() != 784 || set.Picture != (Picture{28, 28}) || slices.Index(set.Held, true) != 10_000 {
		t.Fatalf("%d pictures of %v", set.Len(), set.Picture)
	}
	// MNIST's training file starts 5 0 4 1 9, and its test file 7 2 1 0 4 1 4 9 5 9 0.
	if got := slices.Concat(set.Y[:5], set.Y[10_000:10_003]); !slices.Equal(got, []float64{5, 0, 4, 1, 9, 7, 1, 0}) {
		t.Errorf("labels %v", got)
	}
	// Row 6 of its first picture has 3 18 18 18 126 136 175 26 166 255 247 127 from column 13.
	want := []float64{0, 0, 0, 0, 1. / 3, 2. / 3, 2. / 3, 0, 2. / 3, 1, 1, 1. / 3}
	if got := set.Row(0)[5*28+12:][:12]; !slices.Equal(got, want) || set.Features[5*28+12] != "r6c13" {
		t.Errorf("pixels %v", got)
	}
	if set != byDefault(t, Digits) {
		t.Error("the digits are unpacked twice")
	}
}

func TestKeepingClasses(t *testing.T) {
	all := byDefault(t, Digits)
	set, err := all.Keep([]string{"8", "3.0"})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(set.Classes, []string{"3", "8"}) || set.Positive != 1 || set.Picture != all.Picture {
		t.Fatalf("classes %v, of which %d is positive", set.Classes, set.Positive)
	}
	kept := 0
	for i := range all.Len() {
		if name := all.Classes[all.Class(i)]; name == "3" || name == "8" {
			if !reflect.DeepEqual(set.Row(kept), all.Row(i)) || set.Classes[set.Class(kept)] != name || set.Held[kept] != all.Held[i] {
				t.Fatalf("point %d is not point %d", kept, i)
			}
			kept++
		}
	}
	if kept != set.Len() {
		t.Errorf("%d points, want %d", set.Len(), kept)
	}
	for key, names := range map[string][]string{"data.keep-two": {"3", "3"}, "data.no-class": {"3", "12"}} {
		if _, err := all.Keep(names); !problem.Is(err, key) {
			t.Errorf("%v: %v", names, err)
		}
	}
	if _, err := byDefault(t, "plane").Keep([]string{"3", "8"}); !problem.Is(err, "data.no-classes-to-keep") {
		t.Error(err)
	}
}
