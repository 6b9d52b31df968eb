package scene

// AppIcon returns the program's icon, 64 units square: a line between the two classes.
// Its corners are rounded and see-through.
func AppIcon() *Scene {
	var c Canvas
	c.Reset(64, 64, &Light)
	c.Background = Color{}
	white := Light.Card
	c.Fill(c.Bounds(), 14, white)
	c.Field(c.Bounds(), 14, &Field{
		Cols: 2, Rows: 2, Values: []float32{-1, 5, -5, 1},
		Positive: Light.Classes[0], Negative: Light.Classes[1], Contour: white, ContourWidth: 5,
	})
	c.Circle(Pt(46, 21), 8.5, white, Color{}, 0)
	c.Fill(Around(Pt(18, 44), 16, 16), 2, white)
	return &c.Scene
}
