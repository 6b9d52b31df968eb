package app

import (
	"slices"
	"strconv"
	"sync"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

// samples holds a small copy of each built-in set, for its tile.
var samples = sync.OnceValue(func() map[string]*dataset.Set {
	sets := map[string]*dataset.Set{}
	for _, b := range dataset.Builtins() {
		sets[b.Name], _ = b.Generate(min(b.Points, 110), b.Noise, 1, nil) // only a Pace can stop it
	}
	return sets
})

// dataName returns the built-in set in use, or "" for the user's own points.
func (a *App) dataName() string {
	if a.run.Script().OwnPoints() != nil {
		return ""
	}
	return a.run.Settings().Get("data")
}

// chooseData changes to a built-in set. A network that still has the set-up suggested for the last
// set gets the one for this set; one that the user has built stays.
func (a *App) chooseData(name string) {
	a.sheet = nil
	a.setView("axes", "")
	a.change("", func(m moment) (moment, error) {
		suggested := m.script.IsSuggested()
		m, err := m.with("data", name)
		if set, _ := dataset.Find(name); suggested || name == "mazur" || set.Regression && !a.run.Points().Regression() {
			m.script = m.script.Suggested()
		}
		m.step = 0
		return m.onItsScreen(), err
	}, a.resume)
}

func (a *App) newSeed() { a.set("", "seed", settingText(float64(uint32(a.run.Settings().Seed()+1)))) }

// dataTiles adds a tile for each of the named sets.
func (a *App) dataTiles(c *ui.Column, prefix string, names ...string) {
	const gap = 6
	columns := 3
	if c.W > 480 {
		columns = 6
	}
	var row scene.Rect
	for i, name := range names {
		if i%columns == 0 {
			row = c.Next(74)
			c.Y -= c.Gap - 2
		}
		cell, id, chosen := row.Column(i%columns, columns, gap), prefix+name, name == a.dataName()
		label, hint := a.words("data." + name)
		c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: cell, Label: label, Hint: hint, Checked: chosen},
			func() { a.chooseData(name) })
		tile, ink := cell.CutTop(54), c.Theme.Muted
		if chosen {
			ink = c.Theme.Ink
		}
		c.Tile(tile, id, c.Theme.Card, chosen)
		a.pen().Thumbnail(tile.Inset(4, 3), samples()[name])
		c.Text(cell.Inset(-gap/2, 0), label, scene.Small, ink, scene.Center)
	}
	c.Y += c.Gap - 2
}

// dataCard adds the choice of data: the favourite sets as tiles, and a way to all the rest.
func (a *App) dataCard(c *ui.Column, favourites ...string) {
	c.Card(func(c *ui.Column) {
		c.Heading(a.t("label.data"))
		if name := a.dataName(); name != "" && !slices.Contains(favourites, name) {
			favourites = append(slices.Clone(favourites[:len(favourites)-1]), name)
		}
		a.dataTiles(c, "data.", favourites...)
		points := a.run.Points()
		if a.dataName() == "" {
			c.Aside(a.t("data.own", "n", locale.Count(points.Len()), "features", points.Dim()))
		}
		if points.Dim() > 2 {
			c.SelectRow(a.axisChoice(0))
			c.SelectRow(a.axisChoice(1))
		}
		if len(points.Classes) > 2 && !a.run.Settings().Model().Network {
			c.SelectRow(a.namesChoice("positive", points.Classes, points.Positive, func(class int) { a.set("", "positive", points.Classes[class]) }))
		}
		if len(points.Labels) > 1 {
			c.SelectRow(a.namesChoice("target", points.Labels, a.plane.output, func(output int) { a.plane.output = output }))
		}
		a.previewButton(c)
		row := c.Row()
		c.Button(row.Column(0, 2, ui.Gap), a.button("more-data", a.openDataSheet))
		c.Button(row.Column(1, 2, ui.Gap), a.button("seed", a.newSeed))
	})
}

func (a *App) axisChoice(axis int) ui.Choice {
	axes := a.axes()
	return a.namesChoice([]string{"across", "up"}[axis], a.run.Points().Features, axes[axis], func(feature int) {
		if axes[1-axis] == feature {
			axes[1-axis] = axes[axis]
		}
		axes[axis] = feature
		a.setAxes(axes)
	})
}

func (a *App) setAxes(axes plot.Axes) {
	a.setView("axes", strconv.Itoa(axes[0]+1)+","+strconv.Itoa(axes[1]+1))
}

var (
	pointStops = []float64{4, 10, 20, 30, 50, 80, 100, 150, 200, 300, 400, 500, 1000, 2000, 5000}
	noiseStops = []float64{0, 0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1}
)

func (a *App) openDataSheet() {
	a.openSheet("more-data", 640, func(c *ui.Column) {
		var small, generated, regression []string
		for _, b := range dataset.Builtins() {
			switch {
			case b.Regression:
				regression = append(regression, b.Name)
			case b.Fixed:
				small = append(small, b.Name)
			default:
				generated = append(generated, b.Name)
			}
		}
		for i, names := range [][]string{generated, small, regression} {
			c.Heading(a.t([]string{"data.group.generated", "data.group.fixed", "data.group.regression"}[i]))
			a.dataTiles(c, "all-data.", names...)
		}
		c.Heading(a.t("data.group.adjust"))
		if set, _ := dataset.Find(a.dataName()); a.dataName() != "" && !set.Fixed {
			a.settingDial(c, "points", pointStops)
			a.settingDial(c, "noise", noiseStops)
		}
		seed := a.numberField("seed.typed", a.t("label.seed.typed"), float64(a.run.Settings().Seed()), func(x float64) { a.set("", "seed", settingText(x)) })
		seed.Text = a.run.Settings().Get("seed")
		c.Field(c.Labelled(seed.Label, 110), seed)
		c.Buttons(a.button("type-points", a.openPointsSheet), a.button("clear", func() { a.clearPoints(a.closeSheet) }))
	})
}

// clearPoints starts from an empty plane, with the tool for adding points in hand.
func (a *App) clearPoints(then func()) {
	a.pause()
	a.setView("axes", "")
	a.change("", func(m moment) (moment, error) {
		m, err := m.with("data", "blobs", "points", "0")
		m.step = 0
		return m, err
	}, func() {
		a.window()
		a.plane.tool = strconv.Itoa(a.run.Points().Positive)
	}, then)
}
