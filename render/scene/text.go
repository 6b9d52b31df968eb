package scene

import "strconv"

// Align says where a line of text sits in its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Center
	Right
)

// Text draws one line in r, shortened if it is too wide, and returns the room that it took.
// Screen readers are not told of it: see Say.
func (c *Canvas) Text(r Rect, text string, font Font, color Color, align Align) Rect {
	width := font.Measure(text)
	if width > r.W+0.5 {
		c.Shortened = append(c.Shortened, text)
		text = font.Shorten(text, r.W)
		width = font.Measure(text)
	}
	height := font.Size + 2
	box := Rect{r.X + (r.W-width)*float64(align)/2, r.Y + (r.H-height)/2, width, height}
	if c.Shows(box) {
		x := box.X
		eachRun(text, ToneNone, func(run string, tone Tone) {
			f := tone.font(font)
			w := f.Width(run)
			c.add(Item{Kind: KindText, Rect: Rect{x, box.Y, w, height}, Text: run, Font: f, Fill: tone.color(c.Theme, color)})
			x += w
		})
	}
	return box
}

// Label draws one line as Text does, and tells screen readers of it.
func (c *Canvas) Label(r Rect, text string, font Font, color Color, align Align) Rect {
	box := c.Text(r, text, font, color, align)
	c.Say(box, RoleText, text)
	return box
}

// ShortLabel is Label for a line that is shortened to fit r. Screen readers get it whole.
func (c *Canvas) ShortLabel(r Rect, text string, font Font, color Color, align Align) {
	c.Say(c.Text(r, font.Shorten(text, r.W), font, color, align), RoleText, text)
}

// Paragraph draws wrapped text from the top of r, whose height is ignored, tells screen readers
// of it, and returns its height.
func (c *Canvas) Paragraph(r Rect, text string, font Font, color Color, align Align) float64 {
	r.H = c.Lines(r, text, font, color, align)
	c.Say(r, RoleText, text)
	return r.H
}

// Lines draws wrapped text as Paragraph does, but silently.
func (c *Canvas) Lines(r Rect, text string, font Font, color Color, align Align) float64 {
	lines, step := c.wraps.wrap(text, font, r.W), font.LineHeight()
	for i, line := range lines {
		c.Text(Rect{r.X, r.Y + float64(i)*step, r.W, step}, line, font, color, align)
	}
	return float64(len(lines)) * step
}

// TextHeight returns the height of text when it is wrapped to width.
func (c *Canvas) TextHeight(text string, font Font, width float64) float64 {
	return float64(len(c.wraps.wrap(text, font, width))) * font.LineHeight()
}

// Say tells screen readers that r holds text, or a figure that text describes.
func (c *Canvas) Say(r Rect, role Role, text string) {
	c.texts++
	c.Add(Control{ID: "text-" + strconv.Itoa(c.texts), Role: role, Bounds: r, Label: text})
}
