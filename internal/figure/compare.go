package figure

import (
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// compare plays the pinned runs on the moment's timeline.
type compare struct{ *Set }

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
	const leastTile = 150
	rows := 1.0
	if c.W/float64(len(pins)) < leastTile {
		rows = 2
	}
	slots := len(pins) + len(pins)%2*int(rows-1) // an even number can stand in two rows
	tile := widget.TileGrid(widget.RestAbove(c, below, rows*leastTile), slots, 1, ui.Gutter)
	for i, pin := range pins {
		f.drawPin(tile(i), m, pin)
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
func (f compare) follow(m lab.Moment, pin *pinned) *run.Run {
	r := pin.replayed(f.Set).run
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
	pin.followed.Get(f.Work, step, func(pace sim.Pace) (bool, error) { return true, pin.follower.Seek(step, pace) })
	return pin.follower
}

func (f compare) drawPin(r scene.Rect, m lab.Moment, pin *pinned) {
	u, name := f.UI, pin.name(f.Set, m)
	head := r.CutTop(u.Size())
	var menuAt scene.Rect
	if mayPin(m) {
		menuAt = head.CutRight(u.Size())
	}
	swatch := head.CutLeft(22)
	u.Line(scene.Pt(swatch.X, swatch.Center().Y), scene.Pt(swatch.X+16, swatch.Center().Y), pin.color(u.Theme), 3)
	u.Say(u.Text(head, scene.Strong.Shorten(name, head.W), scene.Strong, u.Theme.Ink, scene.Left), scene.RoleHeading, name)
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
	caption := f.standing(still)
	foot := r.CutBottom(max(2*scene.Small.LineHeight(), u.TextHeight(caption, scene.Small, r.W)))
	if still.Settings().Pictures() {
		foot = r
	} else {
		f.drawPinnedPlot(r, m, still, pin)
		u.Say(r, scene.RoleImage, f.T("compare.picture", "run", name))
	}
	u.Paragraph(foot.Inset(0, 2), caption, scene.Small, u.Theme.Ink, scene.Left)
}

// standing says where a run is, and how well it does there.
func (s *Set) standing(m lab.Moment) string {
	var stats []string
	for _, stat := range s.quickStats(m) {
		stats = append(stats, widget.Unbroken(s.T("export.stat", "value", scene.ToneStrong.Mark(stat.Value), "name", stat.Label)))
	}
	return s.T("compare.standing", "step", locale.Count(m.Step()), "stats", strings.Join(stats, s.T("pin.comma")))
}

// drawPinnedPlot draws a pinned run's regions and points, in the plot's own view if they share its plane.
func (f compare) drawPinnedPlot(r scene.Rect, m, still lab.Moment, pin *pinned) {
	u, axes := f.UI, Axes(still)
	window := f.Window(m)
	if !sharesPlane(still.State, pin.place.Script, m) {
		window = axes.Fit(still.Points())
	}
	view := window.In(r)
	u.Within(r, func() {
		if pin.boundary.follow(f.Set, still, view, axes) {
			pin.boundary.draw(f.Pen(), still, 0)
		}
		pin.dots.Arrange(still.State, view, axes, 0, still.Network() == nil || m.Shows("test"))
		f.Pen().Dots(&pin.dots)
	})
	u.Box(r, 0, scene.Color{}, u.Theme.Border, 1)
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
