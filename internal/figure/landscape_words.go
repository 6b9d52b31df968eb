package figure

import (
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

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
