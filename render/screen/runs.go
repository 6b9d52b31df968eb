package screen

import (
	"github.com/hajimehoshi/ebiten/v2"

	"perceptronlab/render/screen/kage"
)

// batch collects triangles in runs, each one draw call at one level. A call costs main-thread time,
// so it steps down a level only for polygons that together cover a good part of the display.
type batch struct {
	vertices []ebiten.Vertex
	indices  []uint32 // counted from the start of their run
	runs     []run

	current    run
	spare      run // the last polygons of current, if they would do with less
	spareArea  float64
	worthACall float64
}

type run struct {
	level    kage.Level
	from, to mark
}

type mark struct{ vertex, index int }

func (b *batch) begin(displayArea float64) {
	*b = batch{vertices: b.vertices[:0], indices: b.indices[:0], runs: b.runs[:0], worthACall: displayArea / 12}
}

func (b *batch) end() { b.startRun(run{from: b.here()}) }

func (b *batch) here() mark { return mark{len(b.vertices), len(b.indices)} }

func (b *batch) startRun(next run) {
	b.current.to = next.from
	if b.current.to != b.current.from {
		b.runs = append(b.runs, b.current)
	}
	for i := next.from.index; i < len(b.indices); i++ {
		b.indices[i] -= uint32(next.from.vertex - b.current.from.vertex)
	}
	b.current, b.spareArea = next, 0
}

// fan adds a convex polygon of n corners, and returns them to be filled in.
func (b *batch) fan(n int, needs kage.Level, area float64) []ebiten.Vertex {
	b.choose(needs, area)
	start := len(b.vertices)
	if start+n > cap(b.vertices) {
		b.vertices = append(make([]ebiten.Vertex, 0, 2*(start+n)), b.vertices...)
	}
	b.vertices = b.vertices[:start+n]
	first := uint32(start - b.current.from.vertex)
	for i := first + 2; i < first+uint32(n); i++ {
		b.indices = append(b.indices, first, i-1, i)
	}
	return b.vertices[start:]
}

func (b *batch) choose(needs kage.Level, area float64) {
	switch {
	case needs == b.current.level:
		b.spareArea = 0
	case needs > b.current.level:
		b.startRun(run{level: needs, from: b.here()})
	default:
		if b.spareArea == 0 {
			b.spare = run{from: b.here()}
		}
		b.spare.level = max(b.spare.level, needs)
		b.spareArea += area
		if b.spareArea > b.worthACall {
			b.startRun(b.spare)
		}
	}
}
