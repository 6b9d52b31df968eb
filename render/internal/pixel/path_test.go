package pixel

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/render/scene"
)

func TestAStraightenedPathKeepsItsShapeWithFewerPoints(t *testing.T) {
	const radius = 300
	var arc []scene.Point
	for i := range 400 {
		y, x := math.Sincos(float64(i) / 400)
		arc = append(arc, scene.Pt(radius*x, radius*y))
	}
	kept := straightened(slices.Clone(arc))
	if len(kept) > len(arc)/4 || kept[0] != arc[0] || kept[len(kept)-1] != arc[len(arc)-1] {
		t.Errorf("kept %v", kept)
	}
	for i, p := range kept[1:] {
		if sag := radius - p.Lerp(kept[i], 0.5).Len(); sag > 0.2 {
			t.Errorf("chord %d is %v from the arc", i, sag)
		}
	}
	if back := straightened([]scene.Point{{X: 0}, {X: 9}, {X: 4}}); len(back) != 3 {
		t.Errorf("a path that turns back became %v", back)
	}
}
