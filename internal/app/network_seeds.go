package app

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const seedCount = 24

var seedBudgets = []string{"500", "2000", "5000", "20000"}

// seedsState holds the current set-up as trained from each seed so far. Seeds are trained one at a
// time, and only while the figure is on screen.
type seedsState struct {
	script  run.Script // with no seed
	axes    plot.Axes
	updates int
	trials  []trial
	job     *job
	drawn   bool // in the current scene
}

type trial struct {
	script  run.Script
	step    int
	solved  bool
	loss    float64
	picture *plot.Miniature
}

func (a *App) resetSeeds(updates int) {
	n := &a.network.seeds
	if n.job != nil {
		n.job.cancel()
	}
	*n = seedsState{script: a.run.Unseeded(), axes: a.axes(), updates: updates}
}

func (a *App) trainNextSeed() {
	n := &a.network.seeds
	switch {
	case n.updates == 0:
		a.resetSeeds(5000)
	case n.axes != a.axes() || !n.script.Equal(a.run.Unseeded()):
		a.resetSeeds(n.updates)
	}
	if len(n.trials) == seedCount || n.job != nil && (!n.job.over || n.job.err != nil && !errors.Is(n.job.err, sim.ErrStopped)) {
		return
	}
	n.job = newJob(task{work: func(pace sim.Pace) error {
		whileDrawn := func(done float64) bool { return pace(done) && n.drawn }
		// As many as make a slice of work, so that small networks do not wait for frames.
		for started := time.Now(); len(n.trials) < seedCount && time.Since(started) < workSlice; {
			script, _ := n.script.With("seed", strconv.Itoa(len(n.trials)+1)) // within the setting's range
			r, err := run.Try(script, n.updates, whileDrawn)
			if err != nil {
				return err
			}
			n.trials = append(n.trials, trial{script, r.Step(), r.Solved(), r.Metrics().Train.Loss, plot.NewMiniature(r.State, n.axes)})
		}
		return nil
	}})
	a.jobs.looks = append(a.jobs.looks, n.job)
}

func (a *App) drawSeedsFigure(c *ui.Column) {
	n, t := &a.network.seeds, c.Theme
	a.trainNextSeed()
	n.drawn = true
	solved := len(slices.DeleteFunc(slices.Clone(n.trials), func(tried trial) bool { return !tried.solved }))
	count := a.t("seeds.count", "solved", solved, "n", len(n.trials))
	row := c.Row()
	budget := a.choice("seeds.updates", strconv.Itoa(n.updates), func(value string) {
		updates, _ := strconv.Atoi(value) // one of the values below
		a.resetSeeds(updates)
	})
	for _, value := range seedBudgets {
		updates, _ := strconv.Atoi(value)
		budget.Options = append(budget.Options, ui.Option{Value: value, Label: a.t("chart.updates", "n", locale.Count(updates))})
	}
	budgetAt := row.CutRight(budget.SelectWidth())
	c.Label(row, count, scene.Strong, t.Ink, scene.Left)
	if a.hides("tools") {
		c.Label(budgetAt, a.t("chart.updates", "n", locale.Count(n.updates)), scene.Body, t.Muted, scene.Right)
	} else {
		c.Select(budgetAt, budget)
	}

	about := a.t("seeds.about", "share", locale.Percent(run.SolvedAccuracy))
	if a.run.Points().Regression() {
		about = a.t("seeds.about.regression", "share", locale.Percent(1-run.SolvedVariance))
	}
	about = a.inviting(about, "seeds.invitation")
	const gap = 4
	least := max(44, c.Size()) + gap
	across := 4.0
	for _, cols := range []float64{6, 8, 12} {
		if cols*least <= c.W+gap {
			across = cols
		}
	}
	r := restAbove(c, c.TextHeight(about, scene.Small, c.W)+c.Gap, seedCount/across*least)
	tile := tileGrid(r, seedCount, 1, gap)
	for i := range seedCount {
		if i < len(n.trials) {
			a.drawTrial(tile(i), i+1, n.trials[i])
		} else {
			c.Fill(tile(i), 6, t.Well)
		}
	}
	c.Aside(about)
}

func (a *App) drawTrial(r scene.Rect, seed int, tried trial) {
	u, id := a.ui, "seeds."+strconv.Itoa(seed)
	open := a.run.Script().Equal(tried.script)
	key, icon, color := "seeds.failed", ui.IconClose, u.Theme.Mistake
	if tried.solved {
		key, icon, color = "seeds.solved", ui.IconCheck, u.Theme.Good
	}
	label := a.t(key, "seed", seed, "step", locale.Count(tried.step), "loss", locale.Digits(tried.loss, 3))
	a.learnerTile(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: r, Label: label, Hint: label, Checked: open}, func() {
		a.pause()
		a.load(tried.script, tried.step)
	})
	a.pen().Miniature(r, tried.picture)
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
