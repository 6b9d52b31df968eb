// Package scene describes a frame as plain data: a few kinds of item to draw, and the controls that
// lie over them. The screen, PNG, GIF, SVG and the page's accessibility mirror all consume it.
package scene

import "time"

// Scene is one frame.
type Scene struct {
	Width, Height float64 // in scene units
	Zoom          float64 // CSS pixels to a scene unit; above 1 on large screens and in present mode
	Background    Color
	Items         []Item    // from back to front
	Controls      []Control // in reading and Tab order; later ones lie on top

	Title    string // of the window or page
	Lang     string // "en" or "zh"
	Focus    string // the ID of the control with keyboard focus
	Cursor   Cursor
	Announce string // a screen reader speaks this whenever it changes
	Embedded bool   // part of another page, whose scrolling and focus must be left alone

	// LongestRest, if above 0, is how long an idle host may go without a frame. A clock on show needs it.
	LongestRest time.Duration
}

// Kind says how an Item is drawn.
type Kind uint8

// The kinds of item. Strokes are centred on the outline and drawn over the fill.
const (
	KindBox     Kind = iota // Rect with corners of Radius; Fill, Stroke, Width
	KindPath                // segments through Points with round ends; Stroke, Width, Dash
	KindPolygon             // the convex polygon through Points; Fill
	KindMarkers             // Marker, of Radius, at each of Points; Fill, Stroke, Width
	KindText                // one line of Text in Font and Fill, starting at Rect.X, on the baseline Font.Baseline(Rect)
	KindField               // Field stretched over Rect, with corners of Radius
)

// Item is one thing to draw. Nothing of it shows outside Clip.
type Item struct {
	Kind         Kind
	Marker       Marker
	Fill, Stroke Color
	Clip, Rect   Rect
	Radius       float64
	Width        float64 // of the stroke
	Dash         float64 // the length of each dash and of each gap; 0 is solid
	Points       []Point
	Text         string
	Font         Font
	Field        *Field
}

// Marker is a circle, when Sides is 0, or a regular polygon whose sides touch a circle of the
// item's Radius. It stands on one side, and is then turned clockwise by Turn eighths of a turn.
type Marker struct{ Sides, Turn uint8 }

// Field is a scalar function sampled on a grid and interpolated bilinearly. The outermost samples
// lie on the edges of the item's Rect, so 2 × 2 samples give a linear function exactly.
//
// A value v is painted in Positive or Negative, with its alpha scaled by min(1, |v|/Soft).
type Field struct {
	Cols, Rows         int
	Values             []float32 // finite; row after row from the top left
	Positive, Negative Color
	Soft               float64 // 0 gives hard regions
	Contour            Color   // of the line where v = 0
	ContourWidth       float64
	// Pixels makes the field a picture: each sample fills a cell of its own, and there is no contour.
	Pixels bool
}

// Color is sRGB with straight alpha. The zero value draws nothing.
type Color struct{ R, G, B, A uint8 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color { return Color{uint8(rgb >> 16), uint8(rgb >> 8), uint8(rgb), 255} }

// Fade returns c with its alpha scaled by k, from 0 to 1.
func (c Color) Fade(k float64) Color {
	c.A = uint8(float64(c.A)*min(1, max(0, k)) + 0.5)
	return c
}

// Mix returns the colour a fraction t of the way from c to d.
func (c Color) Mix(d Color, t float64) Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return Color{mix(c.R, d.R), mix(c.G, d.G), mix(c.B, d.B), mix(c.A, d.A)}
}

// Font is a size and weight of the one typeface.
type Font struct {
	Size float64
	Bold bool
	Mono bool // for code
}

// Baseline returns the y at which a line of text sits in the middle of r.
func (f Font) Baseline(r Rect) float64 { return r.Y + r.H/2 + 0.36*f.Size }

// LineHeight returns the distance between two lines of a paragraph.
func (f Font) LineHeight() float64 { return float64(int(f.Size*1.45 + 0.5)) }
