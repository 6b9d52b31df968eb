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
