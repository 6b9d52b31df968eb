package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// templates is a linear model's weights as pictures, with the update beneath them if there is room.
type templates struct{ *Set }

func hasTemplates(m lab.Moment) bool {
	return m.Points().IsPictures() && (m.Model().Linear || m.Model().Multiclass)
}

func (f templates) Draw(c *ui.Column, m lab.Moment) {
	r, about := c.Rest(150), f.about(m)
	aboutHeight := func() float64 { return c.TextHeight(about, scene.Small, r.W) + ui.Gap/4 }
	count := max(1, len(m.Planes()))
	leastRow := 50 + plot.TemplateCaption
	if count == 1 { // the update repeats it, and so is not worth shrinking it for
		leastRow *= 3
	}
	var update scene.Rect
	switch spare := r.H - aboutHeight() - leastRow - ui.Gap - pictureUpdateHeight(min(2, count)); {
	case !hasPictureUpdate(m) || m.Racing: // in a race there is no time to read one, and the weights are the thing to watch
	case count == 1 && r.W > max(600, 1.5*r.H):
		update = r.CutRight(r.W * 0.62)
		update = scene.Around(update.Center(), update.W-2*ui.Gutter, min(update.H, update.W/2.4))
	case spare >= 0:
		cols, side := bestGrid(scene.R(0, 0, r.W, leastRow+0.45*spare), count)
		rows := float64((count + cols - 1) / cols)
		update = r.CutBottom(r.H - aboutHeight() - rows*(side+plot.TemplateCaption+templateGap) + templateGap)
		update.CutTop(ui.Gap)
	}
	caption := r.CutBottom(aboutHeight())
	caption.Y = f.drawTemplates(r, m).Bottom() + ui.Gap/4
	c.Paragraph(caption, about, scene.Small, c.Theme.Muted, scene.Center)
	if !update.Empty() {
		f.drawPictureUpdate(update, m)
	}
}

// about says how to read the pictures.
func (f templates) about(m lab.Moment) string {
	blue, orange := scene.TonePositive.Mark(f.T("templates.positive")), scene.ToneNegative.Mark(f.T("templates.negative"))
	if m.Model().Multiclass {
		return f.T("templates.about", "blue", blue, "orange", orange)
	}
	return f.T("templates.about.two", "blue", blue, "orange", orange,
		"positive", plot.SideName(f.Lang, m.State, 1), "negative", plot.SideName(f.Lang, m.State, -1))
}

const templateGap = 6.0

// bestGrid returns the columns in which n captioned squares are largest in r, and their side.
func bestGrid(r scene.Rect, n int) (cols int, side float64) {
	cols, side = n, 1
	for rows := 1; rows <= n; rows++ {
		across := (n + rows - 1) / rows
		size := min((r.W+templateGap)/float64(across), (r.H+templateGap)/float64(rows)-plot.TemplateCaption) - templateGap
		if size > side*1.05 && across*rows == n || size > side*1.3 { // a ragged last row must gain more
			cols, side = across, size
		}
	}
	return cols, side
}

// drawTemplates rings the two that the update moves. While its picture is being tested, each has its
// score. It returns the part of r that it has used.
func (f templates) drawTemplates(r scene.Rect, m lab.Moment) scene.Rect {
	pen, t := f.Pen(), f.Theme()
	planes, full := plot.Templates(m.State)
	cols, side := bestGrid(r, len(planes))
	rows := (len(planes) + cols - 1) / cols
	pitch := scene.Pt(min((r.W+templateGap)/float64(cols), max(side*1.25, 68)), side+plot.TemplateCaption+templateGap)
	block := scene.Around(r.Center(), pitch.X*float64(cols-1)+side, pitch.Y*float64(rows)-templateGap)
	grid := slots{scene.R(block.X, block.Y, side, side), pitch, cols, rows}
	f.UI.Say(block, scene.RoleImage, f.T("templates.picture"))

	u, made := plot.LastPictureUpdate(f.Lang, m.Updated())
	for k, plane := range planes {
		tile, caption := grid.at(k), f.T("sum.weights")
		if m.Model().Multiclass {
			caption = scene.ToneStrong.Mark(m.Points().Classes[k])
		}
		if made && m.Phase.Index == 1 && m.Model().Multiclass {
			caption = f.T("classes.line", "class", caption, "sum", locale.Digits(u.Scores[k], 3))
		}
		pen.WeightPicture(tile, m.Points().Picture.Width, plane.W, full)
		room := scene.R(tile.Center().X-pitch.X/2, tile.Bottom()+1, pitch.X, plot.TemplateCaption)
		pen.Text(room, scene.Small.Shorten(caption, room.W), scene.Small, t.Ink, scene.Center)
	}
	if m.Model().Multiclass && m.Phase.Index > 0 && !m.Racing {
		for _, move := range u.Moves {
			pen.TileRing(grid.at(move.Template), t.Accent)
		}
	}
	return block
}
