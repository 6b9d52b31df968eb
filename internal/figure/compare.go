package figure

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// compare plays the pinned runs on the moment's timeline.
type compare struct {
	*Set
	own *runTile
}

// runTile is what the small picture of a run keeps between scenes.
type runTile struct {
	boundary boundary
	curve    sampledCurve
	best     bestView
	dots     plot.Dots
}

func newCompare(s *Set) Figure {
	own := &runTile{}
	s.boundaries = append(s.boundaries, &own.boundary)
	return Figure{Draw: compare{s, own}.Draw}
}

func (f compare) Draw(c *ui.Column, m lab.Moment) {
	pins := f.pins(m)
	if len(pins) == 0 {
		c.Body(f.T("compare.empty"))
		f.addPinButton(c, m)
		return
	}
	below := 0.0
	if mayPin(m) {
		below = c.Size() + c.Gap
	}
	first := 0 // of the pins' tiles. The moment's own run comes before them, unless another pane has it
	if m.View.Given("enlarged") || !f.stagesPlot(m) && !slices.Contains(f.Staged, "pixels") {
		first = 1
	}
	const leastTile = 150
	rows, count := 1.0, first+len(pins)
	if c.W/float64(count) < leastTile {
		rows = 2
	}
	slots := count + count%2*int(rows-1) // an even number can stand in two rows
	tile := widget.TileGrid(widget.RestAbove(c, below, rows*leastTile), slots, 1, ui.Gutter)
	if first > 0 {
		f.drawOwn(tile(0), m)
	}
	for i, pin := range pins {
		f.drawPin(tile(first+i), m, pin)
	}
	f.addPinButton(c, m)
}

func mayPin(m lab.Moment) bool {
	return !m.Hides("tools") && !m.Hides("learner") && lab.IsFree(m.Screen())
}

func (s *Set) addPinButton(c *ui.Column, m lab.Moment) {
	if mayPin(m) {
		c.Buttons(s.PrimaryButton("pin", m.Do.PinRun))
	}
}

// follow returns a pinned run as near to the moment's step as it has got, or nil. Once the
// moment's run has ended, a longer one goes on to its own end.
func (s *Set) follow(m lab.Moment, pin *pinned) *run.Run {
	r := pin.replayed(s).run
	if r == nil {
		return nil
	}
	if pin.follower == nil {
		pin.follower = r.Fork()
	}
	step := m.Step()
	if m.Ended() {
		step = max(step, r.Step())
	}
	pin.followed.Get(s.Work, step, func(pace sim.Pace) (bool, error) { return true, pin.follower.Seek(step, pace) })
	return pin.follower
}

// drawRunTitle names a tile's run beside its colour.
func (s *Set) drawRunTitle(r scene.Rect, name string, color scene.Color) {
	u, swatch := s.UI, r.CutLeft(22)
	u.Line(scene.Pt(swatch.X, swatch.Center().Y), scene.Pt(swatch.X+16, swatch.Center().Y), color, 3)
	u.Say(u.Text(r, scene.Strong.Shorten(name, r.W), scene.Strong, u.Theme.Ink, scene.Left), scene.RoleHeading, name)
}

func (f compare) drawOwn(r scene.Rect, m lab.Moment) {
	name := f.ownName(m)
	f.drawRunTitle(r.CutTop(f.UI.Size()), name, f.Theme().Ink)
	f.drawRun(r, m, f.Window(m), f.own, name)
}

func (f compare) drawPin(r scene.Rect, m lab.Moment, pin *pinned) {
	u, name := f.UI, pin.name(f.Set, m)
	head := r.CutTop(u.Size())
	var menuAt scene.Rect
	if mayPin(m) {
		menuAt = head.CutRight(u.Size())
	}
	f.drawRunTitle(head, name, pin.color(u.Theme))
	if !menuAt.Empty() {
		f.drawPinMenu(menuAt, m, pin)
	}

	follower := f.follow(m, pin)
	if follower == nil {
		text := f.T("compare.replaying")
		if err := pin.replayed(f.Set).err; err != nil {
			text = f.Lang.Problem(err)
		}
		u.Paragraph(r, text, scene.Small, u.Theme.Muted, scene.Left)
		return
	}
	still := lab.Still(follower, 0, m.View, nil)
	still.Speed = m.Speed
	still.Playing = m.Playing
	still.Racing = m.Racing
	window := f.Window(m)
	if !sharesPlane(still.State, pin.place.Script, m) && !still.Settings().Pictures() {
		window = Axes(still).Fit(still.Points())
	}
	f.drawRun(r, still, window, &pin.tile, name)
}

// drawRun draws a run's picture over its numbers.
func (f compare) drawRun(r scene.Rect, m lab.Moment, window plot.Window, tile *runTile, name string) {
	u, stats, lines := f.UI, f.quickStats(m), 2.0
	if r.H < 150 { // more numbers would leave no picture
		stats, lines = stats[:1], 1
	}
	caption := f.standing(m, stats)
	foot := r.CutBottom(max(lines*scene.Small.LineHeight(), u.TextHeight(caption, scene.Small, r.W)))
	switch {
	case hasTemplates(m):
		templates{f.Set}.drawTemplates(r.Inset(ui.Gap, 0), m)
	case m.Settings().Pictures():
		foot.Y = r.Y
	case InBestView(m):
		f.drawBest(plot.BestWindow.In(r), m, tile)
		u.Say(r, scene.RoleImage, f.T("compare.picture", "run", name))
	default:
		f.drawPlane(window.In(r), m, tile)
		u.Say(r, scene.RoleImage, f.T("compare.picture", "run", name))
	}
	u.Paragraph(foot.Inset(0, 2), caption, scene.Small, u.Theme.Ink, scene.Left)
}

// standing says where a run is, and how well it does there.
func (s *Set) standing(m lab.Moment, stats []plot.Stat) string {
	var parts []string
	for _, stat := range stats {
		parts = append(parts, widget.Unbroken(s.T("export.stat", "value", scene.ToneStrong.Mark(stat.Value), "name", stat.Label)))
	}
	return s.T("compare.standing", "step", locale.Count(m.Step()), "stats", strings.Join(parts, s.T("pin.comma")))
}

// drawPlane draws a run's regions and points.
func (f compare) drawPlane(view plot.View, m lab.Moment, tile *runTile) {
	u, axes := f.UI, Axes(m)
	u.Within(view.Rect, func() {
		if !onCurve(m) && tile.boundary.follow(f.Set, m, view, axes) {
			tile.boundary.draw(f.Pen(), m, 0)
		}
		tile.dots.Arrange(m.State, view, axes, f.outputOf(m.State), showsHeld(m))
		f.Pen().Dots(&tile.dots)
		if onCurve(m) {
			fit := tile.curve.across(f.Set, m.State, view)
			f.Pen().Graph(view, fit.X, fit.Y, u.Theme.Ink, 2, 0)
		}
	})
	u.Box(view.Rect, 0, scene.Color{}, u.Theme.Border, 1)
}

// drawBest is drawPlane for the best view.
func (f compare) drawBest(view plot.View, m lab.Moment, tile *runTile) {
	if best := tile.best.follow(f.Set, m); best != nil {
		tile.dots.ArrangeBest(best, view, f.outputOf(m.State), showsHeld(m))
		f.UI.Within(view.Rect, func() {
			f.Pen().Sides(view, best, 0)
			f.Pen().Dots(&tile.dots)
		})
	}
	f.UI.Box(view.Rect, 0, scene.Color{}, f.Theme().Border, 1)
}

func (f compare) drawPinMenu(r scene.Rect, m lab.Moment, pin *pinned) {
	menu := f.Choice("pinned", "", func(action string) {
		if action == "open" {
			m.Do.Load(pin.place.Script, pin.place.Step)
		} else {
			m.Do.Unpin(pin.key.pin)
		}
	}, "open", "remove")
	menu.ID += strconv.Itoa(pin.slot + 1)
	b := f.IconButton("pinned", ui.IconMenu, ui.Quiet, nil)
	b.Label = f.T("compare.menu", "run", pin.name(f.Set, m))
	f.UI.MenuButton(r, b, menu)
}
