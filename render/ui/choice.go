package ui

import (
	"slices"

	"perceptronlab/render/scene"
)

// Option is one thing to choose. Its control's ID is the choice's ID, a dot, and Value.
type Option struct {
	Value, Label, Hint string
	// Swatch, if set, draws a small picture before the label.
	Swatch func(center scene.Point)
}

// Choice is a setting with one of several values.
type Choice struct {
	ID, Label, Hint string
	Options         []Option
	Value           string
	Set             func(value string)

	Again bool   // the chosen option can be chosen again, as a tab is to go back to its start
	Named bool   // a Select writes Label before the value
	Open  func() // if set, a Select calls it in place of opening its menu
}

// Offers reports whether value is among the options.
func (c Choice) Offers(value string) bool {
	return slices.ContainsFunc(c.Options, func(o Option) bool { return o.Value == value })
}

// choose ignores the value that is chosen already, since setting it again could start a run over.
func (c Choice) choose(value string) {
	if value != c.Value || c.Again {
		c.Set(value)
	}
}

const swatchWidth = 17.0

func (o Option) width() float64 {
	if o.Swatch != nil {
		return scene.Strong.Measure(o.Label) + swatchWidth
	}
	return scene.Strong.Measure(o.Label)
}

// Width returns what the options need when they stand side by side with padding around each.
func (c Choice) Width(padding float64) float64 {
	width := 0.0
	for _, o := range c.Options {
		width += max(o.width(), fingerSize-2*padding) + 2*padding
	}
	return width
}

// Segments draws the options side by side in a trough, or as a Select if they do not fit.
func (u *UI) Segments(r scene.Rect, c Choice) {
	if c.Width(6) > r.W {
		u.Select(r, c)
		return
	}
	u.Fill(r, Corner, u.Theme.Well)
	u.sideBySide(r, c, 6, func(cell scene.Rect, id string, chosen bool) {
		if chosen {
			u.Box(cell.Inset(2, 2), Corner-2, u.Theme.Card, u.Theme.Outline, 1)
		} else {
			u.Fill(cell.Inset(2, 2), Corner-2, u.Touched(id, scene.Color{}))
		}
	})
}

// Tabs draws the options side by side with the chosen one underlined, or as a Select if they do not fit.
func (u *UI) Tabs(r scene.Rect, c Choice) {
	c.Again = true
	if c.Width(5) > r.W {
		u.Select(r, c)
		return
	}
	u.sideBySide(r, c, 5, func(cell scene.Rect, id string, chosen bool) {
		u.Fill(cell.Inset(0, (cell.H-mouseSize+4)/2), Corner, u.Touched(id, scene.Color{}))
		if chosen {
			u.Fill(cell.CutBottom(3).Inset(3, 0), 1.5, u.Theme.Ink)
		}
	})
}

func (u *UI) sideBySide(r scene.Rect, c Choice, padding float64, background func(cell scene.Rect, id string, chosen bool)) {
	spare := (r.W - c.Width(padding)) / float64(len(c.Options))
	for _, o := range c.Options {
		id, chosen := c.ID+"."+o.Value, o.Value == c.Value
		cell := r.CutLeft(max(o.width()+2*padding, fingerSize) + spare)
		background(cell, id, chosen)
		font, color := scene.Body, u.Theme.Muted
		if chosen {
			font, color = scene.Strong, u.Theme.Ink
		}
		u.option(scene.Around(cell.Center(), o.width(), cell.H), o, font, color, scene.Center)
		u.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: cell, Label: o.Label, Hint: o.Hint, Checked: chosen},
			func() { c.choose(o.Value) })
	}
}

func (u *UI) option(r scene.Rect, o Option, font scene.Font, color scene.Color, align scene.Align) {
	if o.Swatch != nil {
		o.Swatch(r.CutLeft(swatchWidth).Center().Sub(scene.Pt(2, 0)))
	}
	u.Text(r, o.Label, font, color, align)
}

func (c Choice) chosen() Option {
	for _, o := range c.Options {
		if o.Value == c.Value {
			return o
		}
	}
	return Option{Label: c.Label}
}

// SelectWidth returns the width that a Select needs to show the chosen option.
func (c Choice) SelectWidth() float64 { return c.nameWidth() + c.chosen().width() + 38 }

func (c Choice) nameWidth() float64 {
	if !c.Named {
		return 0
	}
	return scene.Small.Measure(c.Label) + 6
}

// Select draws the chosen option in a button that opens a menu of them all, if there is any other.
func (u *UI) Select(r scene.Rect, c Choice) {
	chosen, inner := c.chosen(), r.Inset(Gap+2, 0)
	settled := c.Open == nil && len(c.Options) == 1 && c.Offers(c.Value)
	if settled {
		u.Fill(r, Corner, u.Theme.Well)
	} else {
		u.Box(r, Corner, u.Touched(c.ID, u.Theme.Card), u.Theme.Outline.Fade(0.55), 1)
		u.Icon(inner.CutRight(12).Center(), IconDown, u.Theme.Muted)
	}
	if c.Named {
		u.Text(inner.CutLeft(c.nameWidth()), c.Label, scene.Small, u.Theme.Muted, scene.Left)
	}
	u.option(inner, chosen, scene.Body, u.Theme.Ink, scene.Left)
	open := c.Open
	if open == nil {
		open = func() { u.menu = c.ID }
	}
	u.Clickable(scene.Control{ID: c.ID, Role: scene.RoleButton, Bounds: r, Label: c.Label, Value: chosen.Label, Hint: c.Hint, Disabled: settled}, open)
	u.menuOf(r, c)
}

// MenuButton draws b, which opens a menu of c's options in place of calling b.Do.
func (u *UI) MenuButton(r scene.Rect, b Button, c Choice) {
	b.ID, b.Do = c.ID, func() { u.menu = c.ID }
	u.Button(r, b)
	u.menuOf(r, c)
}

// settleMenu closes a menu whose button has gone.
func (u *UI) settleMenu() {
	if _, drawn := u.handlers[u.menu+"/menu"]; !drawn {
		u.menu = ""
	}
}

func (u *UI) menuOf(anchor scene.Rect, c Choice) {
	if u.menu != c.ID {
		return
	}
	u.Above(func() {
		const margin, tick = 5.0, 28.0
		width := anchor.W
		for _, o := range c.Options {
			width = max(width, o.width()+tick+3*Gap+2*margin)
		}
		box := u.beside(anchor, width, u.Size()*float64(len(c.Options))+2*margin)
		u.dialog(c.ID+"/menu", c.Label, box, func() { u.menu = "" })
		u.Scroll(c.ID+"/options", box, scene.Pt(margin, margin), func(column *Column) {
			column.Gap = 0
			for _, o := range c.Options {
				id, row := c.ID+"."+o.Value, column.Next(u.Size())
				u.Fill(row, Corner-2, u.Touched(id, scene.Color{}))
				u.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: row, Label: o.Label, Hint: o.Hint, Checked: o.Value == c.Value},
					func() { u.menu = ""; c.choose(o.Value) })
				if mark := row.CutRight(tick); o.Value == c.Value {
					u.Icon(mark.Center(), IconCheck, u.Theme.Ink)
				}
				u.option(row.Inset(Gap+2, 0), o, scene.Body, u.Theme.Ink, scene.Left)
			}
		})
	})
}
