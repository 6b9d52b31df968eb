//go:build !js

package screen

import (
	"image"
	"math"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
	"pgregory.net/rapid"

	"perceptronlab/internal/testcard"
	"perceptronlab/render/scene"
	"perceptronlab/render/screen/kage"
)

func rendererOf(s *scene.Scene) *renderer {
	r := newRenderer()
	r.scene, r.bounds = s, image.Rect(0, 0, int(s.Width), int(s.Height))
	r.build()
	return r
}

func TestTracingAllocatesNothingOnceWarm(t *testing.T) {
	r := rendererOf(testcard.Everything())
	if n := testing.AllocsPerRun(10, r.build); n > 0 || len(r.mesh.indices) == 0 {
		t.Errorf("%v allocations for %d indices", n, len(r.mesh.indices))
	}
}

func TestCrowdedSceneTakesFewDrawCalls(t *testing.T) {
	r := rendererOf(testcard.Crowded(testcard.Load{Labels: 80, Fields: 200, Edges: 5000, Markers: 20000}))
	if runs := r.mesh.runs; len(runs) > 16 || runs[len(runs)-1].to.index != len(r.mesh.indices) {
		t.Errorf("%d indices are drawn as %v", len(r.mesh.indices), runs)
	}
}

func TestALargePolygonIsCoveredOnce(t *testing.T) {
	var c scene.Canvas
	c.Reset(900, 900, &scene.Light)
	c.Polygon([]scene.Point{{X: 100, Y: 100}, {X: 700, Y: 100}, {X: 700, Y: 700}}, scene.Light.Good.Fade(0.2))
	m, area := &rendererOf(&c.Scene).mesh, 0.0
	for _, call := range m.runs {
		vertices := m.vertices[call.from.vertex:]
		for corners := range slices.Chunk(m.indices[call.from.index:call.to.index], 3) {
			p, q, r := vertices[corners[0]], vertices[corners[1]], vertices[corners[2]]
			if min(p.DstX, q.DstX, r.DstX) > 50 { // not the background
				area += math.Abs(float64((q.DstX-p.DstX)*(r.DstY-p.DstY)-(q.DstY-p.DstY)*(r.DstX-p.DstX))) / 2
			}
		}
	}
	if want := 600 * 600 / 2.0; math.Abs(area-want) > want/50 {
		t.Errorf("triangles of area %.0f cover a polygon of %.0f", area, want)
	}
}

func TestWindowOpensOnTheMonitor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		anywhere := rapid.IntRange(-5000, 5000)
		saved := Placement{X: anywhere.Draw(t, "x"), Y: anywhere.Draw(t, "y"), Width: anywhere.Draw(t, "w"), Height: anywhere.Draw(t, "h")}
		monitor := image.Rect(0, 0, rapid.IntRange(640, 4000).Draw(t, "across"), rapid.IntRange(480, 3000).Draw(t, "down"))
		p := saved.on(monitor.Dx(), monitor.Dy())
		if !image.Rect(p.X, p.Y, p.X+p.Width, p.Y+p.Height).In(monitor) || min(p.Width, p.Height) < smallestSide {
			t.Fatalf("%+v opens at %+v", saved, p)
		}
		if again := p.on(monitor.Dx(), monitor.Dy()); again != p {
			t.Fatalf("%+v reopens at %+v", p, again)
		}
	})
}

func TestShortcutsWorkOnAnyLayout(t *testing.T) {
	for _, c := range []struct {
		key         ebiten.Key
		label, want string
		shift       bool
	}{
		{ebiten.KeyY, "z", "z", false}, // German
		{ebiten.KeyZ, "я", "z", false},
		{ebiten.KeyZ, "z", "Z", true},
		{ebiten.KeyControlLeft, "", "", false},
	} {
		if got := shortcutName(c.key, c.label, c.shift); got != c.want {
			t.Errorf("%+v is named %q", c, got)
		}
	}
}

func BenchmarkMesh(b *testing.B) {
	for name, load := range map[string]testcard.Load{
		"usual":   {Labels: 80, Edges: 60, Markers: 400},
		"network": {Labels: 80, Fields: 200, Edges: 5000, Markers: 400},
		"table":   {Labels: 80, Markers: 20000},
	} {
		b.Run(name, func(b *testing.B) {
			for r := rendererOf(testcard.Crowded(load)); b.Loop(); {
				r.build()
			}
		})
	}
}

func TestEveryLevelOfTheShaderCompiles(t *testing.T) {
	r := newRenderer()
	for l := range kage.Full + 1 {
		if r.shader(l) == nil {
			t.Errorf("level %d has no shader", l)
		}
	}
}
