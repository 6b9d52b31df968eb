package figure

import (
	"cmp"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// landscape is the loss over a slice of the parameters, with the run's path or a race of optimisers.
type landscape struct {
	*Set
	surveyor surveyor
	turner   turner
}

// walker is the run or a racer, at the moment's step.
type walker struct {
	plot.Trail
	name, loss string
}

func (f *landscape) Draw(c *ui.Column, m lab.Moment) {
	const wide = 640
	roomy := c.Left() >= roomForAbout
	r := c.Rest(150)
	var foot scene.Rect
	if roomy {
		foot = r.CutBottom(f.captionHeight(r.W))
		r.CutBottom(ui.Gap / 2)
	}
	head := r.CutTop(scene.Strong.LineHeight())
	hasToolRow := roomy && c.W >= wide && !m.Hides("tools")
	if hasToolRow {
		head.H += r.CutTop(c.Size() - head.H).H
		c.ButtonsFromRight(&head, 4, f.tools(m, head.W-raceKeysWidth, ui.Quiet)...)
	}
	r.CutTop(4)

	room := scene.R(0, 0, r.W, r.H)
	if m.View.Bool("surface") {
		room = scene.R(0, 0, 1000, 1000) // its floor is square
	}
	s := f.surveyor.survey(f.Set, m, room)
	if s.route == nil || s.terrain == nil && m.View.Bool("surface") {
		c.Fill(r, 0, c.Theme.Well)
		c.Label(r, f.T("landscape.working"), scene.Small, c.Theme.Muted, scene.Center)
		return
	}
	walkers := f.walkers(m, s)
	f.drawKeys(head, s, walkers, !roomy)
	var floating []ui.Button // over the picture's top right corner
	switch {
	case hasToolRow || m.Hides("tools"):
	case roomy:
		floating = f.tools(m, r.W/2, ui.Outlined)
	default:
		floating = f.tools(m, 0, ui.Outlined)
	}
	labels, corner := plot.Labels{Within: r}, scene.R(r.X, r.Y+4, r.W-4, c.Size())
	corner = corner.CutRight(c.ButtonsWidth(floating...))
	labels.Reserve(corner)
	f.drawPicture(r, m, s, walkers, &labels)
	c.ButtonsFromRight(&corner, 4, floating...)
	if roomy {
		c.Paragraph(foot, f.caption(m, s, foot), scene.Small, c.Theme.Muted, scene.Left)
	} else {
		c.Aside(f.join(f.sentences(m, s)...))
	}
}

func (f *landscape) drawPicture(r scene.Rect, m lab.Moment, s survey, walkers []walker, labels *plot.Labels) {
	var trails []plot.Trail
	for _, w := range walkers {
		trails = append(trails, w.Trail)
	}
	x, y := f.axisName(m, s.route, 0), f.axisName(m, s.route, 1)
	if m.View.Bool("surface") {
		view := s.terrain.Box(scene.Point(s.start)).In(r, turnOf(m))
		f.Pen().TerrainSurface(&view, s.terrain, trails, x, y, f.T("landscape.loss"), labels)
		f.turner.addSurface(f.Set, m, "landscape", r, f.describe("landscape.surface", m, s, walkers), nil)
		return
	}
	view := s.view
	view.Rect = r
	for _, trail := range trails {
		for _, place := range trail.Places[:min(len(trail.Places), 160)] {
			labels.Avoid = append(labels.Avoid, view.At(place))
		}
	}
	f.Pen().TerrainMap(view, s.terrain, trails, x, y, labels)
	f.addMap(view, m, s, f.describe("landscape.map", m, s, walkers))
}

// walkers returns the racers if there is a race, and otherwise the run.
func (f *landscape) walkers(m lab.Moment, s survey) []walker {
	t := f.Theme()
	if s.race == "" {
		places := append(scenePoints(s.route.Before(m.Step())), scene.Point(s.route.Place(m.State)))
		return []walker{{plot.Trail{Places: places, Color: t.Accent}, f.T("landscape.the-run"), locale.Digits(m.Metrics().Train.Loss, 3)}}
	}
	colors := []scene.Color{t.Ink, t.Accent, t.Good.Mix(t.Classes[2], 0.7)}
	var walkers []walker
	for i, racer := range s.racers {
		step := min(m.Step(), len(racer.Path)-1)
		w := walker{Trail: plot.Trail{Color: colors[i], Marker: scene.ClassMarkers[i]}, name: f.T("label.optimizer." + racer.Optimiser.String())}
		for _, earlier := range s.route.Steps[:len(s.route.Before(step))] {
			w.Places = append(w.Places, scene.Point(racer.Path[earlier]))
		}
		w.Places = append(w.Places, scene.Point(racer.Path[step]))
		switch {
		case racer.Diverged && step < m.Step():
			w.loss = f.T("landscape.diverged")
		case m.Racing && !s.land.Quick():
			w.loss = locale.Missing
		default:
			w.loss = locale.Digits(s.land.Height(racer.Path[step]), 3)
		}
		walkers = append(walkers, w)
	}
	return walkers
}

// raceKeysWidth is the room that the racers' names and losses would like.
const raceKeysWidth = 410

// drawKeys writes each walker's loss. With no caption in view it adds what the slice holds.
func (f *landscape) drawKeys(r scene.Rect, s survey, walkers []walker, bare bool) {
	if s.race == "" {
		f.Pen().TrailKey(r, walkers[0].Trail, f.T("landscape.run", "loss", walkers[0].loss))
		if r.CutLeft(110); bare && !s.route.Exact {
			holds := f.T("landscape.holds", "share", locale.Percent(s.route.Share))
			f.UI.Text(r, scene.Small.Shorten(holds, r.W), scene.Small, f.Theme().Muted, scene.Right)
		}
		return
	}
	spare := min(r.W, raceKeysWidth)
	for _, w := range walkers {
		spare -= scene.Strong.Measure(w.name)
	}
	for _, w := range walkers {
		f.Pen().TrailKey(r.CutLeft(scene.Strong.Measure(w.name)+spare/float64(len(walkers))), w.Trail, w.name+" "+w.loss)
	}
}

func (f *landscape) axisName(m lab.Moment, route *run.Route, axis int) string {
	if route.Params == nil {
		return f.T("landscape.direction", "n", axis+1)
	}
	return parameterName(m, route.Params[axis])
}

// parameterName returns b, w₂ or, in a network of several units, w(x₁ → h₂).
func parameterName(m lab.Moment, number int) string {
	at := m.Param(number)
	switch net := m.Network(); {
	case net != nil && net.Count() > net.Inputs()+1:
		return plot.NamesOf(m.State).Param(at)
	case at.From == sim.Bias || m.Train().Dim == 1:
		return plot.Symbol(at)
	case m.Inputs().Terms != nil:
		return "w(" + plot.InputName(m.State, at.From) + ")"
	}
	return "w" + m.Points().Subscript(at.From)
}

// captionHeight is the same whatever the caption says, or the map would be measured anew as its numbers change.
func (f *landscape) captionHeight(width float64) float64 {
	return f.UI.TextHeight(f.join(f.T("landscape.chosen", "at", "00,000", "share", "100%"), f.T("landscape.invitation")), scene.Small, width)
}

// caption returns as many of the sentences as fit.
func (f *landscape) caption(m lab.Moment, s survey, room scene.Rect) string {
	sentences := f.sentences(m, s)
	for len(sentences) > 1 && f.UI.TextHeight(f.join(sentences...), scene.Small, room.W) > room.H {
		sentences = sentences[:len(sentences)-1]
	}
	return f.join(sentences...)
}

// sentences say what the picture is, the most needful first.
func (f *landscape) sentences(m lab.Moment, s survey) (all []string) {
	say := func(applies bool, key string, args ...any) {
		if applies {
			all = append(all, f.T(key, args...))
		}
	}
	route, racing, share := s.route, s.race != "", locale.Percent(s.route.Share)
	at := route.End()
	if s.of.through != nil {
		at = m.Step()
	}
	say(route.Exact && !racing, "landscape.exact")
	say(route.Params == nil, "landscape.main", "share", share, "step", locale.Count(route.End()))
	say(route.Params != nil && !route.Exact, "landscape.chosen", "share", share, "at", locale.Count(at))
	say(racing, "landscape.race", "rate", locale.Num(m.Settings().Float("rate")))
	say(racing && !route.Exact, "landscape.race.slice")
	say(raceEnd(s.racers) < m.Step(), "landscape.race.ended", "step", locale.Count(raceEnd(s.racers)))
	say(m.Trainer() != nil && m.Trainer().L1+m.Trainer().L2 > 0, "landscape.penalty")
	say(m.Network() != nil && m.Network().Normalised(), "landscape.normalised", "at", locale.Count(at))
	say(s.land.Points() < m.Train().Len(), "landscape.sampled", "n", locale.Count(s.land.Points()))
	say(m.View.Bool("surface") && !m.Hides("editing"), "landscape.turn")
	say(!m.View.Bool("surface") && picksStart(m), "landscape.invitation")
	say(route.Params != nil && m.Inputs().Mean != nil, "landscape.scaled")
	return all
}

// raceEnd returns the last update of the racers that have not diverged, or run.MaxStep if there are none.
func raceEnd(racers []run.Racer) int {
	for _, racer := range racers {
		if !racer.Diverged {
			return len(racer.Path) - 1
		}
	}
	return run.MaxStep
}

func (f *landscape) join(sentences ...string) (text string) {
	for _, sentence := range sentences {
		text = f.T("sentences", "first", text, "second", sentence)
	}
	return strings.TrimSpace(text)
}

// describe tells a screen reader what the picture shows, and where each walker is.
func (f *landscape) describe(key string, m lab.Moment, s survey, walkers []walker) string {
	low, high := locale.Missing, locale.Missing
	if s.terrain != nil {
		low, high = locale.Digits(s.terrain.Low, 3), locale.Digits(s.terrain.High, 3)
	}
	sentences := []string{f.T(key, "x", f.axisName(m, s.route, 0), "y", f.axisName(m, s.route, 1), "low", low, "high", high)}
	for _, w := range walkers {
		sentences = append(sentences, f.T("landscape.at", "name", w.name, "loss", w.loss, "place", placeText(w.Places[len(w.Places)-1])))
	}
	return f.join(sentences...)
}

func placeText(p scene.Point) string { return locale.VectorTo([]float64{p.X, p.Y}, 3) }

func picksStart(m lab.Moment) bool { return m.Model().Descends() && !m.Hides("editing") }

// addMap lets a pointer or the keys pick where the race starts. A finger taps, so that it can still scroll.
func (f *landscape) addMap(view plot.View, m lab.Moment, s survey, description string) {
	u := f.UI
	if !picksStart(m) {
		u.Say(view.Rect, scene.RoleImage, description)
		return
	}
	start := scene.Point(s.start)
	u.On(scene.Control{
		ID: f.ID("landscape"), Role: scene.RoleSurface, Bounds: view.Rect, Cursor: scene.CursorCrosshair,
		Label: f.join(description, f.T("landscape.keys")), Value: f.T("landscape.start", "place", placeText(start)),
	}, func(action ui.Action) bool {
		const keyStride = 16
		to := action.Pos
		switch way, isArrow := ArrowKeys[action.Text]; {
		case action.Kind == ui.Press:
			return !u.Finger
		case action.Kind == ui.Key && action.Text == "Enter":
			m.Do.SetView("race", cmp.Or(s.race, run.RaceFromStart))
			return true
		case action.Kind == ui.Key && isArrow:
			to = view.At(start).Add(scene.Pt(way.X, -way.Y).Mul(keyStride))
		case action.Kind != ui.Drag && action.Kind != ui.Activate:
			return false
		}
		if place := view.Snap(to); view.Rect.Contains(view.At(place)) {
			m.Do.SetView("race", run.RaceValue(sim.Point(place)))
		}
		return true
	})
}
