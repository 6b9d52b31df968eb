package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// surveyor works out what the landscape shows: first the route, then the heights, then any race.
type surveyor struct {
	script  run.Script
	edition int // counts the scripts
	horizon int
	busy    bool // with that horizon, which stays while the run plays or the work might never end
	shown   survey

	ground    ground
	routing   work.Lazy[routeKey, *run.Route]
	measuring work.Lazy[groundKey, bool]
	racing    work.Lazy[raceKey, []run.Racer]
}

// survey is as much as is known of one picture.
type survey struct {
	subject
	ground
	route    *run.Route
	view     plot.View
	start    sim.Point // of the race, or else of the run
	racers   []run.Racer
	complete bool
}

// subject is what a picture is of. Any survey of it is a true picture, however far it looks ahead.
type subject struct {
	edition, edits int
	slice, race    string
	through        *run.State // if the slice follows the run
	room           scene.Rect
}

type ground struct {
	of      groundKey
	land    *run.Landscape
	terrain *plot.Terrain // the finest so far
}

type routeKey struct {
	edition, horizon int
	slice            string
}

type groundKey struct {
	route   *run.Route
	edits   int
	through *run.State
	grid    sim.Grid
}

type raceKey struct {
	groundKey
	start sim.Point
}

// survey returns what to draw of a moment in a picture of that size. One that is complete stays until one that looks
// further ahead is complete too.
func (v *surveyor) survey(s *Set, m lab.Moment, picture scene.Rect) survey {
	room := scene.R(0, 0, picture.W, picture.H)
	if m.View.Bool("surface") {
		room = scene.R(0, 0, 1000, 1000) // its floor is square
	}
	if !m.Script().Equal(v.script) {
		v.script = m.Script()
		v.edition++
	}
	of := subject{edition: v.edition, edits: m.EditsMade(), slice: m.View.Get("slice"), race: raceOf(m), room: room}
	if len(m.View.List("slice")) > 0 && of.race == "" && !m.Racing {
		of.through = m.State
	}
	same := of == v.shown.subject
	if !same || !m.Playing || !v.busy {
		v.horizon = m.Horizon(m.LastStep())
	}
	next := v.next(s, m, of)
	v.busy = !next.complete
	if next.complete || !same || !v.shown.complete {
		v.shown = next
	}
	return v.shown
}

func (v *surveyor) next(s *Set, m lab.Moment, of subject) survey {
	next, horizon := survey{subject: of}, v.horizon
	next.route, _ = unhurried(&v.routing, s, m, routeKey{of.edition, horizon, of.slice}, func(pace sim.Pace) (*run.Route, error) {
		return m.Fork().Route(horizon, m.View.Ints("slice"), pace)
	})
	if next.route == nil {
		return next
	}
	start, isPicked := m.View.RacePlace()
	if !isPicked || of.race == "" {
		start = next.route.Path[0]
	}
	next.start = start
	next.view = landscapeView(next.route, scene.Point(start), of.room)
	next.complete = v.measure(s, m, &next)
	if next.complete && of.race != "" {
		next.racers, next.complete = unhurried(&v.racing, s, m, raceKey{next.of, start}, func(pace sim.Pace) ([]run.Racer, error) {
			return next.land.Race(start, horizon, pace)
		})
	}
	return next
}

// measure gives a survey its ground, and reports whether that is as fine as it will get.
func (v *surveyor) measure(s *Set, m lab.Moment, next *survey) bool {
	const fine, coarse = 64, 32
	key := groundKey{next.route, next.edits, next.through, next.view.TerrainGrid(fine)}
	if next.route.Params == nil || next.route.Exact { // the setting "slice" has had no say
		key.through = nil
	}
	if key != v.ground.of {
		v.ground = ground{of: key, land: key.route.Landscape(m.State, key.through != nil)}
	}
	land, grid := v.ground.land, key.grid
	if !land.Quick() {
		grid = next.view.TerrainGrid(coarse)
	}
	_, done := unhurried(&v.measuring, s, m, key, func(pace sim.Pace) (bool, error) {
		return true, land.Survey(grid, pace, func(part sim.Grid, heights []float64) error {
			terrain, err := plot.NewTerrain(part, heights, pace)
			if err == nil {
				v.ground.terrain = terrain
				s.UI.Invalidate()
			}
			return err
		})
	})
	next.ground = v.ground
	return done
}

// unhurried gets a lazy value, at little cost to each frame if updates are racing.
func unhurried[K comparable, V any](l *work.Lazy[K, V], s *Set, m lab.Moment, key K, find func(sim.Pace) (V, error)) (V, bool) {
	if m.Racing {
		return l.Trickle(s.Work, key, find)
	}
	return l.Get(s.Work, key, find)
}

// raceOf returns the setting "race", if the model can have one.
func raceOf(m lab.Moment) string {
	if !m.Model().Descends() {
		return ""
	}
	return m.View.Get("race")
}

// landscapeView fits a route into a room, with both axes to one scale so that a gradient looks
// perpendicular to the contours. It grows only for a start that it would not show.
func landscapeView(route *run.Route, start scene.Point, room scene.Rect) plot.View {
	fit := func(places []scene.Point) plot.View {
		const margin = 1.12 // more, for a path that overshoots
		window := plot.Enclose(scene.Extent(places))
		window.Half = window.Half.Mul(margin)
		window.Square = true
		return window.In(room)
	}
	frame := scenePoints(route.Frame)
	if view := fit(frame); room.Inset(-1, -1).Contains(view.At(start)) {
		return view
	}
	return fit(append(frame, start))
}

func scenePoints(places []sim.Point) []scene.Point {
	points := make([]scene.Point, len(places), len(places)+1)
	for i, place := range places {
		points[i] = scene.Point(place)
	}
	return points
}
