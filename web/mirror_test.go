package web

import (
	"maps"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"perceptronlab/render/scene"
)

var everywhere = scene.R(0, 0, 1000, 1000)

func sceneOf(controls ...scene.Control) *scene.Scene {
	return &scene.Scene{Zoom: 1, Controls: controls}
}

func label(id, text string) scene.Control {
	return scene.Control{ID: id, Label: text, Bounds: scene.R(10, 10, 20, 20), Clip: everywhere}
}

func TestPatchesRebuildEveryScene(t *testing.T) {
	control := rapid.Custom(func(t *rapid.T) scene.Control {
		c := label(rapid.StringMatching("[a-f]").Draw(t, "id"), rapid.StringMatching("[xy]").Draw(t, "label"))
		c.Role = scene.Role(rapid.IntRange(0, int(scene.RoleSurface)).Draw(t, "role"))
		return c
	})
	controls := rapid.SliceOfDistinct(control, func(c scene.Control) string { return c.ID })
	rapid.Check(t, func(t *rapid.T) {
		var m Mirror
		var order []string
		dom := map[string]element{}
		for _, list := range rapid.SliceOf(controls).Draw(t, "scenes") {
			s := sceneOf(list...)
			if patch := m.Next(s, true, true, 0); patch != nil {
				for _, e := range patch.Changed {
					dom[e.ID] = e
				}
				if patch.Order != nil {
					order = patch.Order
					maps.DeleteFunc(dom, func(id string, _ element) bool { return !slices.Contains(order, id) })
				}
			}
			same := func(id string, c scene.Control) bool {
				return id == c.ID && dom[id].Label == c.Label && dom[id].Role == roleNames[c.Role]
			}
			if !slices.EqualFunc(order, s.Live(), same) {
				t.Fatalf("the page holds %v in the order %v for %v", dom, order, s.Live())
			}
		}
	})
}

func TestAPlayingSceneIsFollowedAFewTimesASecond(t *testing.T) {
	var m Mirror
	m.Next(sceneOf(label("title", "Lab"), label("step", "0")), true, true, 0)
	next := sceneOf(label("title", "Lab"), label("step", "1"))
	if patch := m.Next(next, true, false, 16*time.Millisecond); patch != nil {
		t.Errorf("the next frame gave %+v", patch)
	}
	patch := m.Next(next, false, false, mirrorInterval)
	if patch == nil || len(patch.Changed) != 1 || patch.Changed[0].Label != "1" || patch.Order != nil {
		t.Errorf("after the interval the patch is %+v, want the step alone", patch)
	}
	next.Focus = "step"
	if patch := m.Next(next, true, false, mirrorInterval+1); patch == nil || patch.Focus != "step" {
		t.Errorf("a move of the focus gave %+v", patch)
	}
	if patch := m.Next(next, true, true, time.Hour); patch != nil {
		t.Errorf("a change to the picture alone gave %+v", patch)
	}
}

func TestBoxesAreTheVisiblePartInCSSPixels(t *testing.T) {
	half, hidden := label("half", ""), label("hidden", "")
	half.Clip, hidden.Clip = scene.R(0, 0, 100, 20), scene.R(0, 0, 100, 5)
	if e := describe(&half, 2); e.Box != [4]int{20, 20, 40, 20} || e.Clipped {
		t.Errorf("half shown: %+v", e)
	}
	if e := describe(&hidden, 2); e.Box != [4]int{20, 20, 40, 40} || !e.Clipped {
		t.Errorf("scrolled away: %+v", e)
	}
}
