package plot_test

import (
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

func confusion(p plot.Pen, r *run.Run) {
	c := must(r.Confusion(nil))
	p.Confusion(plot.LayOutMatrix(p.Lang, p.Bounds().Inset(4, 4), plot.ClassNames(p.Lang, c, r.Points())), c.Counts, &c.Mistakes[0].Cell)
}

func mistakes(p plot.Pen, r *run.Run) {
	c, room := must(r.Confusion(nil)), p.Bounds().Inset(4, 4)
	for i := range 3 {
		place := scene.R(room.X, room.Y+32*float64(i), room.W, 28)
		if r.Points().IsPictures() {
			place = scene.R(room.X+80*float64(i), room.Y, room.H-plot.MistakeCaption, room.H)
		}
		p.Mistake(place, r.Points(), plot.ClassNames(p.Lang, c, r.Points()), c.Mistakes[i], i == 1)
	}
}

func pictureSums(p plot.Pen, r *run.Run) {
	u, _ := plot.LastPictureUpdate(p.Lang, r.State)
	_, full := plot.Templates(r.State)
	room := p.Bounds().Inset(4, 4)
	height := room.H / float64(len(u.Moves))
	for i, move := range u.Moves {
		p.PictureSum(room.CutTop(height), plot.PictureSum{
			PictureMove: move, X: u.X, Width: r.Points().Picture.Width, Full: full, Moved: 1, Story: u.Class, Tested: true, Made: i == 0,
		})
	}
}

// tiles draws an L as ink, as weights with a bar against it, and with pixels that do not fill a square.
func tiles(p plot.Pen, _ *run.Run) {
	ink := []float64{0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0.5, 0.25, 0, 0, 0, 0}
	weights := append([]float64{-3, -2, -1, -0.5}, ink[4:]...)
	tile := func(i int) scene.Rect { return p.Bounds().Inset(4, 4).Column(i, 4, 7) }
	p.Ink(tile(0), 4, ink, p.Theme.Ink)
	p.WeightPicture(tile(1), 4, weights, plot.FullWeight(weights))
	p.TileRing(tile(1), p.Theme.Accent)
	p.Ink(tile(2), 4, ink[:12], p.Theme.Accent)
	p.AnyDigit(tile(3))
}

// smallTiles draws one picture of weights at sizes too small for ruled stripes.
func smallTiles(p plot.Pen, r *run.Run) {
	planes, full := plot.Templates(r.State)
	room := p.Bounds().Inset(4, 4)
	for _, side := range []float64{42, 36, 28, 22} {
		p.WeightPicture(scene.Around(room.CutLeft(side+6).Center(), side, side), r.Points().Picture.Width, planes[0].W, full)
	}
}

func digitReading(p plot.Pen, r *run.Run) {
	x := r.Points().Row(0)
	scores := plot.Scores{Reading: r.Read(x), Names: r.Points().Classes, Marked: 3}
	p.Evidence(scene.R(4, 4, 112, 112), 28, x, r.Evidence(x, scores.Read))
	p.PixelRing(scene.R(4, 4, 112, 112), 28, len(x), 28*6+20)
	p.ScoreColumns(scene.R(4, 120, 200, 66), scores)
	p.ScoreRows(scene.R(230, 4, 166, 182), scores)
}

func digitUnits(p plot.Pen, r *run.Run) {
	weights, layers := r.Network().UnitWeights(0, nil), r.Network().Activity(r.Points().Row(0))
	p.UnitPictures(plot.NewUnitGrid(scene.R(4, 4, 350, 122), 12, 0), 28, weights, plot.FullWeight(weights), layers[0].A, p.Theme.Ink, 1)
	p.UnitSignals(scene.R(366, 4, 30, 122), layers[1].A, p.Theme.Ink, 1)
}
