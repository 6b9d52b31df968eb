package playground

import (
	"slices"
	"sync"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// thumbnails are those of the built-in sets, each made when its tile is first shown.
var thumbnails = func() map[string]func() *plot.Thumbnail {
	all := map[string]func() *plot.Thumbnail{}
	for _, b := range dataset.Builtins() {
		all[b.Name] = sync.OnceValue(func() *plot.Thumbnail { return plot.NewThumbnail(b.Sample(110)) })
	}
	return all
}()

// ChooseData changes to a built-in set. A network that still has the set-up suggested for the last
// set gets the one for this set; one that the user has built stays. No model goes from the plane to
// pictures, or back.
func (g *Playground) ChooseData(name string) {
	g.CloseSheet()
	g.Lab.InFreeLab(func() { // the last choice holds, even over digits that are still on their way
		g.Lab.SetView("axes", "")
		g.Lab.Change("", func(from lab.Place) (lab.Place, error) {
			if from.Script.Settings().Pictures() != thumbnails[name]().Pictures {
				from.Script = run.Script{}
			}
			points, err := from.Script.Change("data", name)
			return from.Starting(from.Script.ModelFor(points)), err
		}, g.Lab.Resume)
	})
}

// isGenerated reports whether a seed makes any of the points.
func isGenerated(m lab.Moment) bool {
	set, builtIn := dataset.Find(m.DataName())
	return builtIn && !set.Fixed && m.Settings().Int("points") > 0
}

// chosenSet returns the built-in set that is on screen just as it comes, or "".
func chosenSet(m lab.Moment) string {
	if m.Script().HasEditedPoints() || m.Points().Len() == 0 {
		return ""
	}
	return m.DataName()
}

// dataTiles adds a tile for each of the named sets.
func (g *Playground) dataTiles(c *ui.Column, m lab.Moment, prefix string, names ...string) {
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
		cell, id, chosen := row.Column(i%columns, columns, gap), prefix+name, name == chosenSet(m)
		label, hint := g.Words("data." + name)
		c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: cell, Label: label, Hint: hint, Checked: chosen},
			func() { g.ChooseData(name) })
		tile, ink := cell.CutTop(54), c.Theme.Muted
		if chosen {
			ink = c.Theme.Ink
		}
		c.Tile(tile, id, c.Theme.Card, chosen)
		g.Pen().Thumbnail(tile.Inset(4, 3), thumbnails[name]())
		c.Text(cell.Inset(-gap/2, 0), label, scene.Small, ink, scene.Center)
	}
	c.Y += c.Gap - 2
}

// dataCard adds the choice of data: the favourite sets as tiles, and a way to all the rest.
func (g *Playground) dataCard(c *ui.Column, m lab.Moment, favourites ...string) {
	c.Card(func(c *ui.Column) {
		c.Heading(g.T("label.data"))
		if name := m.DataName(); name != "" && !slices.Contains(favourites, name) {
			favourites = append(slices.Clone(favourites[:len(favourites)-1]), name)
		}
		g.dataTiles(c, m, "data.", favourites...)
		points := m.Points()
		if m.DataName() == "" {
			rows, features := g.T("data.own.points", "n", locale.Count(points.Len())), g.T("data.own.features", "n", points.Dim())
			c.Aside(g.T("data.own", "points", rows, "features", features))
		}
		if points.Dim() > 2 {
			c.SelectRow(g.Figures.OrBestView(m, g.axisChoice(m, 0)))
			c.SelectRow(g.Figures.OrBestView(m, g.axisChoice(m, 1)))
		}
		g.addPositiveChoice(c, m)
		if len(points.Labels) > 1 {
			c.SelectRow(g.NamesChoice("target", points.Labels, g.Figures.Output, func(output int) { g.Figures.Output = output }))
		}
		if g.Preview != nil {
			g.Preview(c, m)
		}
		row := c.Row()
		if isGenerated(m) {
			c.Button(row.Column(0, 2, ui.Gap), g.Button("more-data", g.openDataSheet))
			c.Button(row.Column(1, 2, ui.Gap), g.Button("new-points", g.Lab.NewPoints))
		} else {
			c.Button(row, g.Button("more-data", g.openDataSheet))
		}
	})
}

// addPositiveChoice adds the choice of class, for a model that takes one against the rest.
func (g *Playground) addPositiveChoice(c *ui.Column, m lab.Moment) {
	if points := m.Points(); len(points.Classes) > 2 && !m.Model().EachClass() {
		c.SelectRow(g.NamesChoice("positive", points.Classes, points.Positive, func(class int) { g.Lab.Set("", "positive", points.Classes[class]) }))
	}
}

func (g *Playground) axisChoice(m lab.Moment, axis int) ui.Choice {
	axes := figure.Axes(m)
	return g.NamesChoice([]string{"across", "up"}[axis], m.Points().Features, axes[axis], func(feature int) {
		if axes[1-axis] == feature {
			axes[1-axis] = axes[axis]
		}
		axes[axis] = feature
		g.SetAxes(axes)
	})
}

var (
	pointStops = []float64{4, 10, 20, 30, 50, 80, 100, 150, 200, 300, 400, 500, 1000, 2000, 5000}
	noiseStops = []float64{0, 0.01, 0.02, 0.03, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5, 0.75, 1}
	flipStops  = []float64{0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5}
)

func (g *Playground) openDataSheet() {
	g.OpenSheet("more-data", 640, func(c *ui.Column) {
		m := g.Lab.Moment()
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
			c.Heading(g.T([]string{"data.group.generated", "data.group.fixed", "data.group.regression"}[i]))
			g.dataTiles(c, m, "all-data.", names...)
		}
		c.Heading(g.T("data.group.adjust"))
		if set, _ := dataset.Find(m.DataName()); m.DataName() != "" && !set.Fixed {
			g.settingDial(c, m, "points", pointStops)
			g.settingDial(c, m, "noise", noiseStops)
		}
		if m.Script().Applies("flip") {
			g.settingDial(c, m, "flip", flipStops)
		}
		g.addSeedField(c, m, "points-seed", func(seed string) { g.Lab.Set("", "points-seed", seed) })
		g.addSeedField(c, m, "seed", g.Lab.SetStart)
		buttons := []ui.Button{g.Button("open", g.Host.PickFile), g.Button("recent", g.OpenRecent)}
		if !m.Points().IsPictures() {
			buttons = slices.Insert(buttons, 1, g.Button("type-points", g.openPointsSheet), g.Button("clear", g.startDrawing))
		}
		c.Buttons(buttons...)
	})
}

var ownSeeds = []string{"start-seed", "order-seed"}

func (g *Playground) addSeedField(c *ui.Column, m lab.Moment, name string, set func(seed string)) {
	field := g.NumberField(name+".typed", g.T("label."+name+".typed"), 0, func(x float64) { set(lab.SettingText(x)) })
	field.Text = m.Settings().Get(name)
	if i := slices.IndexFunc(ownSeeds, m.Settings().Given); name == "seed" && i >= 0 { // as in one of the repeats
		field.Text = m.Settings().Get(ownSeeds[i])
	}
	c.Field(c.Labelled(field.Label, 110), field)
}

// clearPoints starts from an empty plane.
func (g *Playground) clearPoints(then ...func()) {
	g.Lab.Pause()
	g.Lab.SetView("axes", "")
	g.Lab.Change("", func(p lab.Place) (lab.Place, error) { return p.Starting(p.Script).With("data", "blobs", "points", "0") }, then...)
}

// startDrawing clears the plane, and puts the tool for adding points in hand.
func (g *Playground) startDrawing() {
	g.clearPoints(g.CloseSheet, func() { g.Figures.Plot.TakeAddTool(g.Lab.Moment()) })
}
