package figure

import (
	"slices"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const seedCount = 24

// seeds shows the first few of the set-up's repeated runs as small pictures.
type seeds struct {
	*Set
	of       seedsKey
	tiles    []seedTile
	painting work.Lazy[seedsKey, bool]
}

type seedsKey struct {
	repeats *run.Repeats
	axes    plot.Axes
	best    bool
}

type seedTile struct {
	run.Trial
	picture *plot.Miniature
}

func (f *seeds) paint(m lab.Moment, r *series) {
	key := seedsKey{r.Repeats, Axes(m), InBestView(m)}
	if key != f.of {
		f.of = key
		f.tiles = nil
	}
	f.painting.Poll(f.Work, key, func(pace sim.Pace) (bool, error) {
		for len(f.tiles) < seedCount {
			trial, state, err := key.repeats.Try(len(f.tiles), pace)
			if err != nil {
				return false, err
			}
			if !pace(1) {
				return false, sim.ErrStopped
			}
			picture, err := key.picture(state, pace)
			if err != nil {
				return false, err
			}
			f.tiles = append(f.tiles, seedTile{trial, picture})
			f.UI.Invalidate()
		}
		return true, nil
	})
}

func (key seedsKey) picture(s *run.State, pace sim.Pace) (*plot.Miniature, error) {
	if !key.best {
		return plot.NewMiniature(s, key.axes), nil
	}
	spread, err := s.Spread(pace)
	if err != nil {
		return nil, err
	}
	best, err := plot.SampleBest(s, spread, 0, pointsInAFrame(s, mostInBestView), pace)
	if err != nil {
		return nil, err
	}
	return best.Miniature(), nil
}

func (f *seeds) Draw(c *ui.Column, m lab.Moment) {
	r, kit := f.followSeries(m), f.Prefixed("seeds/")
	if r.Varying == nil {
		f.drawSameRuns(c, m, kit)
		return
	}
	f.paint(m, r)
	solved := len(slices.DeleteFunc(slices.Clone(f.tiles), func(tile seedTile) bool { return !tile.Solved }))
	f.drawSeriesTitle(c, m, kit, f.T("seeds.count", "solved", solved, "n", len(f.tiles)))

	about := f.T("seeds.about", "share", locale.Percent(run.SolvedAccuracy))
	if m.Points().Regression() {
		about = f.T("seeds.about.regression", "share", locale.Percent(1-run.SolvedVariance))
	}
	about = f.inviting(m, f.T("sentences", "first", about, "second", f.changing(r)), "seeds.invitation")
	const gap = 4
	least := max(44, c.Size()) + gap
	across := 4.0
	for _, cols := range []float64{6, 8, 12} {
		if cols*least <= c.W+gap {
			across = cols
		}
	}
	room := widget.RestAbove(c, c.TextHeight(about, scene.Small, c.W)+c.Gap, seedCount/across*least)
	place := widget.TileGrid(room, seedCount, 1, gap)
	for i := range seedCount {
		if i < len(f.tiles) {
			f.drawTile(place(i), m, i)
		} else {
			c.Fill(place(i), 6, c.Theme.Well)
		}
	}
	c.Aside(about)
}

func (f *seeds) drawTile(r scene.Rect, m lab.Moment, i int) {
	u, id, tile := f.UI, f.ID("seeds."+strconv.Itoa(i+1)), f.tiles[i]
	open := f.series.isOpen(m, i)
	key, icon, color := "seeds.failed", ui.IconClose, u.Theme.Mistake
	if tile.Solved {
		key = "seeds.solved"
		icon = ui.IconCheck
		color = u.Theme.Good
	}
	label := f.T(key, "seed", int(tile.Seed), "step", locale.Count(tile.Step), "loss", locale.Digits(tile.Values[run.Loss], 3))
	f.modelTile(m, scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: label, Hint: label, Checked: open}, func() {
		f.series.open(m, i, tile.Step)
	})
	f.Pen().Miniature(r, tile.picture)
	border, width := u.Theme.Border, 1.0
	switch {
	case open:
		border, width = u.Theme.Ink, 2.5
	case !tile.Solved:
		border, width = color, 1.5
	}
	u.Box(r, 6, u.Touched(id, scene.Color{}), border, width)
	badge := scene.Pt(r.Right()-10, r.Bottom()-10)
	u.Circle(badge, 8.5, u.Theme.Card, scene.Color{}, 0)
	u.Icon(badge, icon, color)
}
