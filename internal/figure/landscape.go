package figure

import (
	"cmp"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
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
	heights  work.Lazy[standing, []float64]
	beneath  work.Lazy[footing, float64]
}

// standing is where a race has got to.
type standing struct {
	racers *run.Racer // the first of them
	step   int
}

// footing is a state over a slice.
type footing struct {
	land  *run.Landscape
	state *run.State
}

// walker is the run or a racer, at the moment's step.
type walker struct {
	plot.Trail
	name, loss string
}

func (f *landscape) Draw(c *ui.Column, m lab.Moment) {
	const wide = 640
	if err := m.CheckSlice(m.View.Ints("slice")); err != nil {
		c.Write(f.Lang.Problem(err), scene.Small, c.Theme.Warn)
	}
	roomy := c.Left() >= roomForAbout
	toolsInHead := roomy && c.W >= wide && !m.Hides("tools")
	r := c.Rest(150)
	var foot scene.Rect
	if roomy {
		foot = r.CutBottom(f.captionHeight(r.W))
		r.CutBottom(ui.Gap / 2)
	}
	head := r.CutTop(scene.Strong.LineHeight())
	if toolsInHead {
		head.H += r.CutTop(c.Size() - head.H).H
	}
	r.CutTop(4)
	s := f.surveyor.survey(f.Set, m, r)

	bar := scene.R(r.X, r.Y+4, r.W-4, c.Size()) // over the picture's top right corner
	var tools []ui.Button
	switch {
	case m.Hides("tools"):
	case toolsInHead:
		bar, tools = head, f.tools(m, head.W-raceKeysWidth, ui.Quiet)
	case roomy:
		tools = f.tools(m, r.W/2, ui.Outlined)
	default:
		tools = f.tools(m, 0, ui.Outlined)
	}
	bar = bar.CutRight(c.ButtonsWidth(tools...))

	if s.route == nil || s.terrain == nil && m.View.Bool("surface") {
		c.Fill(r, 0, c.Theme.Well)
		c.Label(r, f.T("landscape.working"), scene.Small, c.Theme.Muted, scene.Center)
	} else {
		walkers, labels := f.walkers(m, s), plot.Labels{Within: r}
		labels.Reserve(bar)
		f.drawKeys(head, m, s, walkers, !roomy)
		f.drawPicture(r, m, s, walkers, &labels)
	}
	c.ButtonsFromRight(&bar, 4, tools...)
	switch {
	case s.route == nil:
	case roomy:
		c.Paragraph(foot, f.caption(m, s, foot), scene.Small, c.Theme.Muted, scene.Left)
	default: // below the fold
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
		if !m.View.Given("tilt") { // high enough to look into a bowl
			m.View, _ = m.View.With("tilt", "35") // a valid value
		}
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
	t, losses := f.Theme(), f.losses(m, s)
	if s.race == "" {
		places := append(scenePoints(s.route.Before(m.Step())), scene.Point(s.route.Place(m.State)))
		return []walker{{
			Trail: plot.Trail{Places: places, Color: t.Accent}, name: f.T("landscape.the-run"),
			loss: lossText(m, s, losses, 0),
		}}
	}
	colors := []scene.Color{t.Ink, t.Accent, t.Good.Mix(t.Classes[2], 0.7)}
	var walkers []walker
	for i, racer := range s.racers {
		step := racer.Reached(m.Step())
		w := walker{Trail: plot.Trail{Color: colors[i], Marker: scene.ClassMarkers[i]}, name: f.T("label.optimizer." + racer.Optimiser.String())}
		for _, earlier := range s.route.Steps[:len(s.route.Before(step))] {
			w.Places = append(w.Places, scene.Point(racer.Path[earlier]))
		}
		w.Places = append(w.Places, scene.Point(racer.Path[step]))
		w.loss = lossText(m, s, losses, i)
		if racer.Diverged && step < m.Step() {
			w.loss = f.T("landscape.diverged")
		}
		walkers = append(walkers, w)
	}
	return walkers
}

// losses returns each walker's loss, or nil while they are not known.
func (f *landscape) losses(m lab.Moment, s survey) []float64 {
	switch {
	case m.Racing && !s.land.Quick(): // it would take much of each frame
		return nil
	case s.race == "":
		return []float64{m.Metrics().Train.Loss}
	case s.racers == nil:
		return nil
	}
	losses, _ := f.heights.Get(f.Work, standing{&s.racers[0], m.Step()}, func(pace sim.Pace) (heights []float64, err error) {
		heights = make([]float64, len(s.racers))
		for i, racer := range s.racers {
			if heights[i], err = s.land.Height(racer.Path[racer.Reached(m.Step())], pace); err != nil {
				return nil, err
			}
		}
		return heights, nil
	})
	return losses
}

func lossText(m lab.Moment, s survey, losses []float64, walker int) string {
	switch {
	case losses == nil:
		return locale.Missing
	case s.land.Points() < m.Train().Len():
		return "≈" + locale.Digits(losses[walker], 2)
	}
	return locale.Digits(losses[walker], 3)
}

// raceKeysWidth is the room that the racers' names and losses would like.
const raceKeysWidth = 410

// drawKeys writes each walker's loss. With no caption in view it adds what the slice holds.
func (f *landscape) drawKeys(r scene.Rect, m lab.Moment, s survey, walkers []walker, bare bool) {
	if s.race == "" {
		f.Pen().TrailKey(r, walkers[0].Trail, f.T("landscape.run", "loss", walkers[0].loss))
		r.CutLeft(110)
		note, align := f.offSlice(m, s), scene.Left
		if note == "" && bare && !s.route.Exact {
			note, align = f.T("landscape.holds", "share", locale.Percent(s.route.Share)), scene.Right
		}
		if note != "" {
			f.UI.ShortLabel(r, note, scene.Small, f.Theme().Muted, align)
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

// offSlice gives the height under a run at rest, if the contours there would contradict its loss.
func (f *landscape) offSlice(m lab.Moment, s survey) string {
	const clearly = 1.25
	if m.Playing || s.route.Exact || s.of.through != nil || !s.complete {
		return ""
	}
	height, ready := f.beneath.Get(f.Work, footing{s.land, m.State}, func(pace sim.Pace) (float64, error) {
		return s.land.Height(s.route.Place(m.State), pace)
	})
	if loss := m.Metrics().Train.Loss; !ready || max(height, loss) <= clearly*min(height, loss) {
		return ""
	}
	return f.T("landscape.off", "loss", lossText(m, s, []float64{height}, 0))
}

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
