package ui

import (
	"strings"

	"perceptronlab/render/scene"
)

// Column stacks rows from the top of a rectangle.
type Column struct {
	*UI
	X, Y, W float64 // Y is where the next row goes
	Gap     float64 // between rows

	top, floor float64
}

// Column starts a column in r. Rows may run past r's bottom, which only Rest looks at.
func (u *UI) Column(r scene.Rect) *Column {
	return &Column{UI: u, X: r.X, Y: r.Y, W: r.W, Gap: Gap, top: r.Y, floor: r.Bottom()}
}

func (c *Column) shift(dy float64) { c.Y, c.top, c.floor = c.Y+dy, c.top+dy, c.floor+dy }

// Next returns the next row.
func (c *Column) Next(height float64) scene.Rect {
	row := scene.R(c.X, c.Y, c.W, height)
	c.Y += height + c.Gap
	return row
}

// Row returns the next row, as high as a control.
func (c *Column) Row() scene.Rect { return c.Next(c.Size()) }

// Left returns the height that is left.
func (c *Column) Left() float64 { return c.floor - c.Y }

// Rest returns all the room that is left, but at least atLeast.
func (c *Column) Rest(atLeast float64) scene.Rect { return c.Next(max(atLeast, c.Left())) }

// Used returns the height of the rows so far.
func (c *Column) Used() float64 { return max(0, c.Y-c.Gap-c.top) }

// Inset lays content out in a box of its own, as tall as it needs to be.
func (c *Column) Inset(fill, stroke scene.Color, radius float64, padding scene.Point, content func(c *Column)) {
	c.Behind(radius, fill, stroke, func() scene.Rect {
		inner := c.Column(scene.R(c.X, c.Y, c.W, c.Left()).Inset(padding.X, padding.Y))
		content(inner)
		return c.Next(inner.Used() + 2*padding.Y)
	})
}

// Card lays content out on a card.
func (c *Column) Card(content func(c *Column)) {
	c.Inset(c.Theme.Card, c.Theme.Border, Rounded, scene.Pt(Padding, Gutter), content)
}

// Heading writes a card's title, and returns the room to its right.
func (c *Column) Heading(title string) scene.Rect {
	row := c.Next(22)
	box := c.Text(row, title, scene.Strong, c.Theme.Muted, scene.Left)
	c.Say(box, scene.RoleHeading, title)
	row.CutLeft(box.W + Gap)
	return row
}

// Write adds a paragraph in the given font and colour.
func (c *Column) Write(text string, font scene.Font, color scene.Color) {
	c.Next(c.Paragraph(scene.R(c.X, c.Y, c.W, 0), text, font, color, scene.Left))
}

// Body adds a paragraph.
func (c *Column) Body(text string) { c.Write(text, scene.Body, c.Theme.Ink) }

// Aside adds a paragraph of small print.
func (c *Column) Aside(text string) { c.Write(text, scene.Small, c.Theme.Muted) }

// Note adds a message on a wash, with any buttons.
func (c *Column) Note(text string, ink, wash scene.Color, buttons ...Button) {
	c.Inset(wash, scene.Color{}, Corner, scene.Pt(Gutter, Gap), func(c *Column) { c.WriteBeside(text, scene.Body, ink, 0, buttons...) })
}

// WriteBeside adds a paragraph in a row at least so high, with any buttons beside it if that
// saves room, or else under it.
func (c *Column) WriteBeside(text string, font scene.Font, ink scene.Color, atLeast float64, buttons ...Button) {
	var beside []Button
	rest := c.W - c.ButtonsWidth(buttons...)
	if len(buttons) > 0 && rest >= c.W/2 && c.TextHeight(text, font, rest) <= c.TextHeight(text, font, c.W)+c.Size() {
		beside = buttons
		buttons = nil
		atLeast = max(atLeast, c.Size())
	}
	width := c.W - c.ButtonsWidth(beside...)
	height := c.TextHeight(text, font, width)
	row := c.Next(max(height, atLeast))
	c.Paragraph(scene.R(row.X, row.Center().Y-height/2, width, 0), text, font, ink, scene.Left)
	c.ButtonsFromRight(&row, Gap, beside...)
	c.Buttons(buttons...)
}

// Code adds a listing. A line that is too long goes on underneath, indented further.
// It is set closer than prose, so that a program of thirty lines fits a laptop's window.
func (c *Column) Code(source string) {
	const lineHeight, blankHeight = 17, 7
	c.Inset(c.Theme.Well, scene.Color{}, Corner, scene.Pt(Gap+2, Gap), func(c *Column) {
		top := c.Y
		c.Gap = 0
		for line := range strings.SplitSeq(strings.TrimRight(source, "\n"), "\n") {
			if line == "" {
				c.Next(blankHeight)
				continue
			}
			line = strings.ReplaceAll(line, "\t", "    ")
			text := strings.TrimLeft(line, " ")
			indent := min(c.W/2, scene.Code.Measure(line[:len(line)-len(text)]))
			hang := 0.0
			if scene.Code.Measure(text) > c.W-indent {
				hang = scene.Code.Measure("  ")
			}
			for i, part := range scene.Code.Wrap(text, c.W-indent-hang) {
				row := c.Next(lineHeight)
				row.CutLeft(indent + hang*float64(min(i, 1)))
				c.Text(row, part, scene.Code, c.Theme.Ink, scene.Left)
			}
		}
		c.Say(scene.R(c.X, top, c.W, c.Y-top), scene.RoleCode, source)
	})
}

// Buttons adds buttons side by side, in as many rows as they need.
func (c *Column) Buttons(buttons ...Button) {
	var row scene.Rect
	for _, b := range buttons {
		width := min(c.W, c.ButtonWidth(b))
		if width > row.W {
			row = c.Row()
		}
		c.Button(row.CutLeft(width), b)
		row.CutLeft(Gap)
	}
}

// Labelled writes a label, and returns room of the given width for its control: beside the label
// if both fit, or else under it.
func (c *Column) Labelled(label string, width float64) scene.Rect {
	if scene.Body.Measure(label)+Gap+width > c.W {
		c.Y += c.Lines(scene.R(c.X, c.Y, c.W, 0), label, scene.Body, c.Theme.Ink, scene.Left) + 4
		return c.Row()
	}
	row := c.Row()
	room := row.CutRight(width)
	c.Text(row, label, scene.Body, c.Theme.Ink, scene.Left)
	return room
}

// SelectRow adds a labelled Select.
func (c *Column) SelectRow(choice Choice) {
	c.Select(c.Labelled(choice.Label, choice.SelectWidth()), choice)
}

// SwitchRow adds a Switch.
func (c *Column) SwitchRow(s Switch) {
	height := c.Size()
	if !c.Finger {
		height -= 8
	}
	c.Switch(c.Next(max(height, c.TextHeight(s.Label, scene.Body, c.W-38))), s)
	c.Y -= c.Gap - 1
}

// Track adds a Slider close under the row before it.
func (c *Column) Track(s Slider) {
	height := 24.0
	if c.Finger {
		height = fingerSize
	}
	c.Y -= c.Gap
	c.Slider(c.Next(height), s)
	c.Y -= c.Gap / 2
}

// Rows adds n rows of one height, but lays out only those in view and one more at either end, so
// that a list of any length costs the same and Tab can still walk along it.
func (c *Column) Rows(n int, height float64, row func(i int, r scene.Rect)) {
	pitch := height + c.Gap
	first := max(0, int((c.Clip.Y-c.Y)/pitch)-1)
	last := min(n, int((c.Clip.Bottom()-c.Y)/pitch)+2)
	for i := first; i < last; i++ {
		row(i, scene.R(c.X, c.Y+float64(i)*pitch, c.W, height))
	}
	c.Y += float64(n) * pitch
}
