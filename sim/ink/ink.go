// Package ink turns pen strokes into a picture like those that a model was trained on. As with
// MNIST's digits, the drawing is fitted into a box, keeping its proportions, and centred by its mass.
//
// A picture has the same bits on every platform, since it may become a training point.
package ink

import (
	"math"
	"slices"
)

// Point is a place of the pen in any unit, with y pointing down.
type Point struct{ X, Y float64 }

// Drawing is a list of strokes. A stroke of one point is a dot.
type Drawing [][]Point

// Format says what the pictures of a set look like.
type Format struct {
	Width, Height int     // in pixels
	Box           float64 // the longer side of the ink, in pixels: 20 for MNIST
}

// penShare is the width of the pen as a share of the box. MNIST's strokes are about 2.5 pixels wide.
const penShare = 1.0 / 8

// FormatOf measures some pictures of a set, whose paper is 0. Where they are blank it takes MNIST's proportions.
func FormatOf(width, height int, pictures [][]float64) Format {
	f := Format{Width: width, Height: height, Box: float64(min(width, height)) * 20 / 28}
	var boxes []float64
	for _, picture := range pictures {
		var inked []Point
		for i, v := range picture {
			if v > 0 {
				inked = append(inked, f.centre(i))
			}
		}
		if inked != nil {
			_, side := bounds(inked)
			boxes = append(boxes, side+1)
		}
	}
	if boxes != nil {
		slices.Sort(boxes)
		f.Box = min(boxes[len(boxes)/2], float64(min(width, height)))
	}
	return f
}

// Picture returns the drawing's pixels, row after row, in 256 greys from 0 to 1. The strokes
// are redrawn with the set's own pen, so it does not matter how large they were or where.
func (d Drawing) Picture(f Format) []float64 {
	middle, side := bounds(slices.Concat(d...))
	scale := 0.0
	if side > 0 {
		scale = f.Box * (1 - penShare) / side
	}
	at := Point{float64(f.Width) / 2, float64(f.Height) / 2}
	mass := f.centreOfMass(f.draw(d.placed(middle, scale, at)))
	// MNIST's centre is that of the pixel just past the middle. The ink stays on the paper.
	room := (float64(min(f.Width, f.Height)) - f.Box) / 2
	at.X += max(-room, min(room, at.X+0.5-mass.X))
	at.Y += max(-room, min(room, at.Y+0.5-mass.Y))
	picture := f.draw(d.placed(middle, scale, at))
	for i, v := range picture {
		picture[i] = math.Round(v*255) / 255
	}
	return picture
}

// bounds returns the middle and the longer side of the box around some points.
func bounds(points []Point) (middle Point, side float64) {
	if len(points) == 0 {
		return middle, 0
	}
	low, high := points[0], points[0]
	for _, p := range points {
		low = Point{min(low.X, p.X), min(low.Y, p.Y)}
		high = Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return Point{(low.X + high.X) / 2, (low.Y + high.Y) / 2}, max(high.X-low.X, high.Y-low.Y)
}

// placed returns the drawing scaled about from, and moved from there to to.
func (d Drawing) placed(from Point, scale float64, to Point) Drawing {
	moved := make(Drawing, len(d))
	for s, stroke := range d {
		for _, p := range stroke {
			moved[s] = append(moved[s], Point{to.X + float64((p.X-from.X)*scale), to.Y + float64((p.Y-from.Y)*scale)})
		}
	}
	return moved
}

func (f Format) centre(pixel int) Point {
	return Point{float64(pixel%f.Width) + 0.5, float64(pixel/f.Width) + 0.5}
}

// draw returns how much of each pixel the pen covers, from 0 to 1.
func (f Format) draw(d Drawing) []float64 {
	picture := make([]float64, f.Width*f.Height)
	reach := float64(f.Box*penShare/2) + 0.5
	for _, stroke := range d {
		for k, to := range stroke {
			from := stroke[max(0, k-1)]
			left, right := span(from.X, to.X, reach, f.Width)
			top, bottom := span(from.Y, to.Y, reach, f.Height)
			for y := top; y < bottom; y++ {
				for i := y*f.Width + left; i < y*f.Width+right; i++ {
					picture[i] = max(picture[i], min(1, reach-distance(f.centre(i), from, to)))
				}
			}
		}
	}
	return picture
}

// span returns the pixels, of n in a line, that may be within reach of a place between a and b.
func span(a, b, reach float64, n int) (first, end int) {
	return max(0, int(min(a, b)-reach)), min(n, int(max(a, b)+reach)+1)
}

// distance returns how far p is from the segment between a and b.
func distance(p, a, b Point) float64 {
	along, to := Point{b.X - a.X, b.Y - a.Y}, Point{p.X - a.X, p.Y - a.Y}
	if length := dot(along, along); length > 0 {
		t := max(0, min(1, dot(to, along)/length))
		to = Point{to.X - float64(t*along.X), to.Y - float64(t*along.Y)}
	}
	return math.Sqrt(dot(to, to))
}

func dot(p, q Point) float64 { return float64(p.X*q.X) + float64(p.Y*q.Y) }

func (f Format) centreOfMass(picture []float64) Point {
	var sum Point
	mass := math.SmallestNonzeroFloat64 // a blank picture has none
	for i, v := range picture {
		sum.X += float64(v * f.centre(i).X)
		sum.Y += float64(v * f.centre(i).Y)
		mass += v
	}
	return Point{sum.X / mass, sum.Y / mass}
}
