package scene

// Canvas builds a Scene. It reuses its memory from one frame to the next.
type Canvas struct {
	Scene
	Theme *Theme
	Clip  Rect
	// Shortened lists the texts of this frame that did not fit their box.
	Shortened []string

	points   []Point
	pictures []Field
	shades   []float32 // the values of pictures
	wraps    wrapCache
	texts    int
}

// Reset starts an empty scene of the given size.
func (c *Canvas) Reset(width, height float64, theme *Theme) {
	c.Scene = Scene{
		Width: width, Height: height, Zoom: 1, Background: theme.Page,
		Items: c.Items[:0], Controls: c.Controls[:0],
	}
	c.Theme, c.Clip = theme, c.Bounds()
	c.Shortened = c.Shortened[:0]
	c.points = c.points[:0]
	c.pictures = c.pictures[:0]
	c.shades = c.shades[:0]
	c.texts = 0
	c.wraps.nextFrame()
}

// Bounds returns the whole scene.
func (c *Canvas) Bounds() Rect { return Rect{W: c.Width, H: c.Height} }

// Within clips all that draw adds to r.
func (c *Canvas) Within(r Rect, draw func()) {
	outer := c.Clip
	c.Clip = outer.Intersect(r)
	draw()
	c.Clip = outer
}

// Shows reports whether any of r is inside the clip.
func (c *Canvas) Shows(r Rect) bool { return c.Clip.Overlaps(r) }

func (c *Canvas) add(item Item) {
	item.Clip = c.Clip
	if !c.Clip.Empty() {
		c.Items = append(c.Items, item)
	}
}

// keep copies points into the frame's own memory, so that callers can reuse theirs.
func (c *Canvas) keep(points []Point) []Point {
	start := len(c.points)
	c.points = append(c.points, points...)
	return c.points[start:len(c.points):len(c.points)]
}

// Fill draws a rounded box.
func (c *Canvas) Fill(r Rect, radius float64, fill Color) { c.Box(r, radius, fill, Color{}, 0) }

// Box draws a rounded box with an outline that lies inside r.
func (c *Canvas) Box(r Rect, radius float64, fill, stroke Color, width float64) {
	if c.Shows(r) {
		c.add(boxItem(r, radius, fill, stroke, width))
	}
}

func boxItem(r Rect, radius float64, fill, stroke Color, width float64) Item {
	r = r.Inset(width/2, width/2)
	radius = max(0, min(radius, r.W/2, r.H/2))
	return Item{Kind: KindBox, Rect: r, Radius: radius, Fill: fill, Stroke: stroke, Width: width}
}

// Behind runs content, and then puts a box behind what it drew, in the rectangle that it returns.
func (c *Canvas) Behind(radius float64, fill, stroke Color, content func() Rect) {
	index, clip := len(c.Items), c.Clip
	c.Items = append(c.Items, Item{})
	r, width := content(), 0.0
	if stroke.A > 0 {
		width = 1
	}
	c.Items[index] = boxItem(r, radius, fill, stroke, width)
	c.Items[index].Clip = clip
}

// Line draws a segment.
func (c *Canvas) Line(a, b Point, color Color, width float64) {
	c.Path([]Point{a, b}, color, width, 0)
}

// Path draws segments through points, dashed if dash is above 0.
func (c *Canvas) Path(points []Point, color Color, width, dash float64) {
	if len(points) > 1 {
		c.add(Item{Kind: KindPath, Points: c.keep(points), Stroke: color, Width: width, Dash: dash})
	}
}

// Polygon fills a convex polygon.
func (c *Canvas) Polygon(points []Point, fill Color) {
	if len(points) > 2 {
		c.add(Item{Kind: KindPolygon, Points: c.keep(points), Fill: fill})
	}
}

// Arrow draws an arrow whose tip is at to.
func (c *Canvas) Arrow(from, to Point, color Color, width, dash float64) {
	length := to.Sub(from).Len()
	if length < 1 {
		return
	}
	head := min(length, 6+2.6*width)
	along := to.Sub(from).Unit()
	neck, wing := to.Sub(along.Mul(head)), along.Perp().Mul(head*0.42)
	c.Path([]Point{from, neck}, color, width, dash)
	c.Polygon([]Point{to, neck.Add(wing), neck.Sub(wing)}, color)
}

// Markers draws one shape at many points.
func (c *Canvas) Markers(points []Point, marker Marker, radius float64, fill, stroke Color, width float64) {
	if len(points) > 0 {
		c.add(Item{Kind: KindMarkers, Points: c.keep(points), Marker: marker, Radius: radius, Fill: fill, Stroke: stroke, Width: width})
	}
}

// Circle draws a disc, a ring or both.
func (c *Canvas) Circle(center Point, radius float64, fill, stroke Color, width float64) {
	c.Markers([]Point{center}, Marker{}, radius, fill, stroke, width)
}

// ClassPoints draws points in the shape and colour of a class, all with about the same area.
func (c *Canvas) ClassPoints(points []Point, class int, radius float64) {
	marker := ClassMarkers[class]
	c.Markers(points, marker, marker.Fit(radius), c.Theme.Classes[class], c.Theme.Card, min(1.2, max(0, radius-2.5)))
}

// Fit returns the radius at which the marker looks as large as a circle of the given radius.
func (m Marker) Fit(radius float64) float64 {
	switch m.Sides {
	case 0:
		return radius
	case 3:
		return radius * 0.72
	default:
		return radius * 0.9
	}
}

// Field stretches f over r. The scene holds f itself, not a copy.
func (c *Canvas) Field(r Rect, radius float64, f *Field) {
	if c.Shows(r) {
		c.add(Item{Kind: KindField, Rect: r, Radius: radius, Field: f})
	}
}

// Reduced draws another scene, with none of its controls, scaled to the width of r.
func (c *Canvas) Reduced(r Rect, s *Scene) {
	k := r.W / s.Width
	place := func(q Rect) Rect { return Rect{r.X + k*q.X, r.Y + k*q.Y, k * q.W, k * q.H} }
	c.Fill(r, 0, s.Background)
	for _, item := range s.Items {
		item.Rect, item.Points = place(item.Rect), c.keep(item.Points)
		item.Radius *= k
		item.Width *= k
		item.Dash *= k
		item.Font.Size *= k
		for i, p := range item.Points {
			item.Points[i] = Pt(r.X, r.Y).Add(p.Mul(k))
		}
		if item.Field != nil {
			field := *item.Field
			field.ContourWidth *= k
			item.Field = &field
		}
		c.Within(place(item.Clip), func() { c.add(item) })
	}
}

// Add adds a control, clipped as drawing is.
func (c *Canvas) Add(control Control) {
	control.Clip, control.Label = c.Clip, Plain(control.Label)
	c.Controls = append(c.Controls, control)
}
