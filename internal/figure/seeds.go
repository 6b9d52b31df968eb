package figure

import (
	"cmp"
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

var seedBudgets = []string{"500", "2000", "5000", "20000"}

// seeds is the set-up as trained from each seed. They are trained one at a time, and only while
// the figure is on screen.
type seeds struct {
	*Set
	script  run.Script // with no seed
	axes    plot.Axes
	updates int

	edition  int // counts the changes of those
	trials   []trial
	training work.Lazy[int, bool]
}

func (f *seeds) train(m lab.Moment) {
	script, axes, updates := m.Unseeded(), Axes(m), cmp.Or(f.seedUpdates, 5000)
	if axes != f.axes || updates != f.updates || !script.Equal(f.script) {
		f.script = script
		f.axes = axes
		f.updates = updates
		f.trials = nil
		f.edition++
	}
	f.training.Poll(f.Work, f.edition, func(pace sim.Pace) (bool, error) {
		for len(f.trials) < seedCount {
			seeded, _ := script.With("seed", strconv.Itoa(len(f.trials)+1)) // within the setting's range
			r, err := run.Try(seeded, updates, pace)
			if err != nil {
				return false, err
			}
			if !pace(1) {
				return false, sim.ErrStopped
			}
			f.trials = append(f.trials, trial{seeded, r.Step(), r.Solved(), r.Metrics().Train.Loss, plot.NewMiniature(r.State, axes)})
			f.UI.Invalidate()
		}
		return true, nil
	})
}

type trial struct {
	script  run.Script
	step    int
	solved  bool
	loss    float64
	picture *plot.Miniature
}

func (f *seeds) Draw(c *ui.Column, m lab.Moment) {
	if !m.SeedMatters() {
		c.Body(f.T("seeds.fixed"))
		if !m.Hides("learner") && !m.Hides("tools") {
			c.Buttons(f.Button("seeds.random", func() { m.Do.Set("", "init", sim.InitRandom.String()) }))
		}
		return
	}
	t := c.Theme
	f.train(m)
	solved := len(slices.DeleteFunc(slices.Clone(f.trials), func(tried trial) bool { return !tried.solved }))
	count := f.T("seeds.count", "solved", solved, "n", len(f.trials))
	row := c.Row()
	budget := f.Choice("seeds.updates", strconv.Itoa(f.updates), func(value string) {
		f.seedUpdates, _ = strconv.Atoi(value) // one of the values below
	})
	for _, value := range seedBudgets {
		updates, _ := strconv.Atoi(value)
		budget.Options = append(budget.Options, ui.Option{Value: value, Label: f.T("chart.updates", "n", locale.Count(updates))})
	}
	budgetAt := row.CutRight(budget.SelectWidth())
	c.Label(row, count, scene.Strong, t.Ink, scene.Left)
	if m.Hides("tools") {
		c.Label(budgetAt, f.T("chart.updates", "n", locale.Count(f.updates)), scene.Body, t.Muted, scene.Right)
	} else {
		c.Select(budgetAt, budget)
	}

	about := f.T("seeds.about", "share", locale.Percent(run.SolvedAccuracy))
	if m.Points().Regression() {
		about = f.T("seeds.about.regression", "share", locale.Percent(1-run.SolvedVariance))
	}
	about = f.inviting(m, about, "seeds.invitation")
	const gap = 4
	least := max(44, c.Size()) + gap
	across := 4.0
	for _, cols := range []float64{6, 8, 12} {
		if cols*least <= c.W+gap {
			across = cols
		}
	}
	r := widget.RestAbove(c, c.TextHeight(about, scene.Small, c.W)+c.Gap, seedCount/across*least)
	tile := widget.TileGrid(r, seedCount, 1, gap)
	for i := range seedCount {
		if i < len(f.trials) {
			f.drawTrial(tile(i), m, i+1, f.trials[i])
		} else {
			c.Fill(tile(i), 6, t.Well)
		}
	}
	c.Aside(about)
}

func (f *seeds) drawTrial(r scene.Rect, m lab.Moment, seed int, tried trial) {
	u, id := f.UI, f.ID("seeds."+strconv.Itoa(seed))
	open := m.Script().Equal(tried.script)
	key, icon, color := "seeds.failed", ui.IconClose, u.Theme.Mistake
	if tried.solved {
		key = "seeds.solved"
		icon = ui.IconCheck
		color = u.Theme.Good
	}
	label := f.T(key, "seed", seed, "step", locale.Count(tried.step), "loss", locale.Digits(tried.loss, 3))
	f.modelTile(m, scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: label, Hint: label, Checked: open}, func() {
		m.Do.Pause()
		m.Do.Load(tried.script, tried.step)
	})
	f.Pen().Miniature(r, tried.picture)
	border, width := u.Theme.Border, 1.0
	switch {
	case open:
		border, width = u.Theme.Ink, 2.5
	case !tried.solved:
		border, width = color, 1.5
	}
	u.Box(r, 6, u.Touched(id, scene.Color{}), border, width)
	badge := scene.Pt(r.Right()-10, r.Bottom()-10)
	u.Circle(badge, 8.5, u.Theme.Card, scene.Color{}, 0)
	u.Icon(badge, icon, color)
}
