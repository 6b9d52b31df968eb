package plot

import (
	"cmp"
	"math"
	"slices"

	"perceptronlab/render/scene"
)

// facets are a terrain's surface as it was last seen, from back to front.
type facets struct {
	view View3D
	all  []facet
}

type facet struct {
	corners  []scene.Point
	nearness float64
	dark     float64 // from 0 to 1
}

// surfaceCells is how many facets a surface has along each side, at most.
const surfaceCells = 24

// Box returns the space for the terrain's surface. It cuts off the steep corners, which would
// flatten all else, but keeps a place that a path starts from.
func (t *Terrain) Box(start scene.Point) Box {
	const headroom = 1.25
	first, last := t.grid.First, t.grid.Last
	high := min(t.High, t.Low+headroom*(max(t.upper, t.heightAt(start))-t.Low))
	if high-t.Low <= 1e-12*high {
		high = max(t.High, 2*t.Low+1)
	}
	return Box{Low: Point3{first.X, last.Y, t.Low}, High: Point3{last.X, first.Y, high}}
}

// heightAt interpolates the heights. Outside the grid it gives that of the nearest edge.
func (t *Terrain) heightAt(place scene.Point) float64 {
	g, step := t.grid, t.grid.Step()
	x := max(0, min((place.X-g.First.X)/step.X, float64(g.Cols-1)))
	y := max(0, min((place.Y-g.First.Y)/step.Y, float64(g.Rows-1)))
	col, row := min(int(x), g.Cols-2), min(int(y), g.Rows-2)
	along := func(row int) float64 {
		h := t.heights[row*g.Cols+col:]
		return h[0] + (x-float64(col))*(h[1]-h[0])
	}
	return along(row) + (y-float64(row))*(along(row+1)-along(row))
}

func (t *Terrain) facetsIn(v *View3D) []facet {
	if t.facets.view == *v {
		return t.facets.all
	}
	g, all := t.grid, t.facets.all[:0]
	mesh := g
	mesh.Cols, mesh.Rows = min(g.Cols, surfaceCells+1), min(g.Rows, surfaceCells+1)
	corner := func(col, row int) Point3 {
		place := mesh.At(col, row)
		return Point3{place.X, place.Y, t.heightAt(scene.Point(place))}
	}
	for row := range mesh.Rows - 1 {
		for col := range mesh.Cols - 1 {
			corners := [4]Point3{corner(col, row), corner(col+1, row), corner(col+1, row+1), corner(col, row+1)}
			f := facet{corners: v.Outline(below(corners[:], v.Box.High.Z)), nearness: v.Nearness(Point3{corners[0].X, corners[0].Y, t.Low})}
			rise := (corners[1].Z - corners[3].Z) / (v.Box.High.Z - v.Box.Low.Z) * float64(mesh.Cols-1)
			f.dark = 0.75*float64(t.shade.Values[row*g.Rows/mesh.Rows*g.Cols+col*g.Cols/mesh.Cols]) + 0.15*(1+math.Tanh(rise)) // lit from one side
			all = append(all, f)
		}
	}
	slices.SortFunc(all, func(a, b facet) int { return cmp.Compare(a.nearness, b.nearness) })
	t.facets = facets{*v, all}
	return all
}

// below returns the part of a polygon that is no higher than z.
func below(corners []Point3, z float64) (part []Point3) {
	for i, a := range corners {
		b := corners[(i+1)%len(corners)]
		if a.Z <= z {
			part = append(part, a)
		}
		if (a.Z <= z) != (b.Z <= z) {
			part = append(part, a.Lerp(b, (z-a.Z)/(b.Z-a.Z)))
		}
	}
	return part
}

// TerrainSurface draws a terrain in three dimensions. Contours and trails lie on it, and show through it.
func (p Pen) TerrainSurface(v *View3D, t *Terrain, trails []Trail, xName, yName, zName string, labels *Labels) {
	on := func(place scene.Point) scene.Point {
		place = t.middle().Lerp(place, min(1, t.reach(place)))
		over := v.Box.High.Z + (v.Box.High.Z - v.Box.Low.Z) // well over the rim, and no further
		return v.At(Point3{place.X, place.Y, min(t.heightAt(place), over)})
	}
	p.Within(labels.Within, func() {
		p.Floor(v)
		facets := t.facetsIn(v)
		for i := range facets {
			p.Polygon(facets[i].corners, p.Theme.Card.Mix(p.Theme.Outline, 0.7*facets[i].dark))
		}
		for _, c := range t.contours {
			if c.loss > v.Box.High.Z {
				break
			}
			for _, line := range c.lines {
				p.Path(placed(line, on), p.Theme.Muted.Fade(0.4), 1, 0)
			}
		}
		for _, trail := range trails {
			for _, stretch := range stretchesIn(trail.Places, func(place scene.Point) bool { return t.reach(place) >= 1 }) {
				p.trail(placed(stretch, on), trail.Color)
			}
		}
		for _, trail := range trails {
			p.trailEnds(labels.Within, on(trail.Places[0]), on(trail.Places[len(trail.Places)-1]), trail)
		}
		p.AxisNames(v, labels, xName, yName, zName)
	})
}

func (t *Terrain) middle() scene.Point {
	return scene.Point(t.grid.First).Lerp(scene.Point(t.grid.Last), 0.5)
}

// reach returns how much of the way from the terrain's middle to a place is on the terrain: 1 or more if all is.
func (t *Terrain) reach(place scene.Point) float64 {
	way, half := place.Sub(t.middle()), scene.Point(t.grid.Last).Sub(t.middle())
	return min(math.Abs(half.X/way.X), math.Abs(half.Y/way.Y))
}
