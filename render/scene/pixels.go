package scene

// Pixels draws values as a picture over r, cols of them to a row, from the top left. A value of full
// or more is painted in positive, one of −full or less in negative, and those between more faintly.
// The scene keeps a copy, so callers can reuse theirs.
func (c *Canvas) Pixels(r Rect, radius float64, cols int, values []float64, full float64, positive, negative Color) {
	if !c.Shows(r) || cols < 1 {
		return
	}
	start := len(c.shades)
	c.shades = append(c.shades, make([]float32, len(values))...)
	shades, scale := c.shades[start:], 1/full
	for i, v := range values {
		switch v *= scale; { // NaN is left blank
		case v >= 1:
			shades[i] = 1
		case v > -1:
			shades[i] = float32(v)
		case v <= -1:
			shades[i] = -1
		}
	}
	c.pictures = append(c.pictures, Field{
		Cols: cols, Rows: len(values) / cols, Values: shades, Pixels: true, Positive: positive, Negative: negative, Soft: 1,
	})
	c.Field(r, radius, &c.pictures[len(c.pictures)-1])
}
