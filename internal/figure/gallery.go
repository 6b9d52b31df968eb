package figure

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// gallery is the state of a view of mistakes, which shows them a page at a time.
type gallery struct {
	of    *run.Cell
	page  int
	shown []int // the points on the page in the last scene
}

// arrange returns the mistakes in a cell, or all of them. Those that were on the page keep their
// places, so that the gallery holds still while others come and go.
func (g *gallery) arrange(all []run.Mistake, cell *run.Cell, perPage int) (mistakes []run.Mistake, first int) {
	if cell != g.of {
		*g = gallery{of: cell}
	}
	mistakes = slices.DeleteFunc(slices.Clone(all), func(m run.Mistake) bool { return cell != nil && !belongs(m, *cell) })
	g.page = max(0, min(g.page, (len(mistakes)-1)/perPage))
	first = g.page * perPage
	page := mistakes[first:min(len(mistakes), first+perPage)]
	for place, point := range g.shown[:min(len(g.shown), len(page))] {
		if i := slices.IndexFunc(mistakes, func(m run.Mistake) bool { return m.Point == point }); i >= 0 {
			page[place], mistakes[i] = mistakes[i], page[place]
		}
	}
	g.shown = g.shown[:0]
	for _, m := range page {
		g.shown = append(g.shown, m.Point)
	}
	return mistakes, first
}

// belongs reports whether a cell shows a mistake. One on the diagonal has none of its own, and shows its row's.
func belongs(m run.Mistake, cell run.Cell) bool {
	return m.Cell == cell || m.True == cell.True && cell.True == cell.Predicted
}

func (g *gallery) turnTo(page int) {
	if page != g.page {
		*g = gallery{of: g.of, page: page}
	}
}

// slots is a grid of equal places.
type slots struct {
	first      scene.Rect
	pitch      scene.Point
	cols, rows int
}

func (s slots) at(i int) scene.Rect {
	return scene.R(s.first.X+float64(i%s.cols)*s.pitch.X, s.first.Y+float64(i/s.cols)*s.pitch.Y, s.first.W, s.first.H)
}

// gallerySlots fills r with pictures, which are larger in a large pane, or with lines of a list.
func (v errorView) gallerySlots(r scene.Rect) slots {
	const gap = 5.0
	r.W, r.H = r.W+gap, r.H+gap
	if !v.moment.Points().IsPictures() {
		height := v.UI.Size() - gap
		cols := max(1, int(r.W/300))
		width := r.W / float64(cols)
		return slots{scene.R(r.X, r.Y, width-gap, height), scene.Pt(width, height+gap), cols, max(1, int(r.H/(height+gap)))}
	}
	least := max(44, min(r.W, r.H)/7) + gap
	rows := max(1, int(r.H/(least+plot.MistakeCaption)))
	side := max(least, min(1.3*least, r.H/float64(rows)-plot.MistakeCaption))
	cols := max(1, int(r.W/side+0.4))
	side = min(side, r.W/float64(cols))
	return slots{scene.R(r.X, r.Y, side-gap, side-gap+plot.MistakeCaption), scene.Pt(r.W/float64(cols), side+plot.MistakeCaption), cols, rows}
}

// drawGallery draws a page of the mistakes, which is one stop for the keyboard.
func (v errorView) drawGallery(r scene.Rect, buttons ...ui.Button) {
	u, g := v.UI, &v.figure.gallery
	header := r.CutTop(u.Size())
	r.CutTop(ui.Gap / 2)
	grid := v.gallerySlots(r)
	perPage := grid.cols * grid.rows
	mistakes, first := g.arrange(v.Mistakes, v.picks.cell, perPage)
	pageButton := func(name string, icon ui.Icon, by int) ui.Button {
		b := v.button(name, func() { g.turnTo(g.page + by) })
		b.Icon, b.Style = icon, ui.Quiet
		b.Disabled = first+by*perPage >= len(mistakes)
		return b
	}
	if g.page > 0 {
		buttons = append(buttons, pageButton("previous", ui.IconLeft, -1))
	}
	if len(mistakes) > perPage && !v.moment.Hides("tools") {
		buttons = append(buttons, pageButton("next", ui.IconRight, 1))
	}
	v.drawHeader(&header, header.H, v.galleryTitle(), buttons...)

	picked := slices.IndexFunc(mistakes, func(m run.Mistake) bool { return m.Point == v.picks.mistake-1 })
	control := scene.Control{ID: v.id("gallery"), Role: scene.RoleSurface, Bounds: r, Label: v.T("mistakes.picture"), Cursor: scene.CursorPointer}
	if picked >= 0 {
		m := mistakes[picked]
		control.Value = v.T("mistakes.picked", "point", locale.Count(m.Point+1), "true", v.names[m.True], "predicted", v.names[m.Predicted])
	}
	u.On(control, func(action ui.Action) bool {
		to := -1
		switch way, isArrow := ArrowKeys[action.Text]; {
		case action.Kind == ui.Activate:
			for i := range g.shown {
				if grid.at(i).Inset(-3, -3).Contains(action.Pos) && first+i != picked {
					to = first + i
				}
			}
		case action.Kind != ui.Key || !isArrow || len(mistakes) == 0:
			return false
		case picked < first || picked >= first+perPage:
			to = first
		default:
			to = max(0, min(len(mistakes)-1, picked+int(way.X)-int(way.Y)*grid.cols))
		}
		point := -1
		if to >= 0 {
			g.turnTo(to / perPage)
			point = mistakes[to].Point
		}
		v.pickMistake(point)
		return true
	})
	for i := range g.shown {
		v.Pen().Mistake(grid.at(i), v.moment.Points(), v.names, mistakes[first+i], first+i == picked)
	}
	if len(mistakes) == 0 {
		none := "mistakes.none"
		if v.Sampled() {
			none = "mistakes.none.sample"
		}
		u.Label(r, v.T(none), scene.Reading, u.Theme.Muted, scene.Center)
	}
}

// pickMistake selects a point here, in the plot and on the pad, or none if it is −1.
func (v errorView) pickMistake(point int) {
	points := v.moment.Points()
	v.picks.mistake = point + 1
	v.Plot.choose(point, points.Len())
	if point >= 0 && points.IsPictures() {
		v.sketch.lend(points.Row(point))
	} else {
		v.sketch.lend(nil)
	}
}

func (v errorView) galleryTitle() string {
	if cell := v.litCell(); cell != nil {
		return v.describeCell(*cell)
	}
	return v.T("mistakes.title", "count", locale.Count(len(v.Mistakes)), "points", v.tried())
}
