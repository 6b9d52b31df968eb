package figure

import (
	"slices"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// pinned is a run that is kept for comparison, with what the figures have worked out about it.
type pinned struct {
	key   pinKey
	place lab.Place
	slot  int // gives its colour and dash, which stay its own as others come and go

	replay   work.Lazy[pinKey, replayed]
	label    string
	contrast []string // the settings in which the moment's run differs from this one, in words
	labelled labelKey

	faint   plot.Regions
	sampled work.Lazy[regionsKey, bool]
	curve   sampledCurve

	// The same run again, for playing on the timeline of another.
	follower *run.Run
	followed work.Lazy[int, bool]
	tile     runTile
	figures  *Set // made when one is first drawn of it
}

type pinKey struct {
	pin    string
	points *dataset.Set // of the run that it stands beside, which it may share
}

type replayed struct {
	run *run.Run
	err error
}

type labelKey struct {
	script run.Script
	lang   locale.Lang
}

// pins returns the moment's pinned runs.
func (s *Set) pins(m lab.Moment) []*pinned {
	texts, own := m.PinnedRuns(), m.Script().OwnPoints()
	for slot, p := range s.pinned {
		if p != nil && (!slices.Contains(texts, p.key.pin) || p.key.points != own) {
			s.pinned[slot] = nil
		}
	}
	var all []*pinned
	for _, text := range texts {
		slot := slices.IndexFunc(s.pinned[:], func(p *pinned) bool { return p != nil && p.key.pin == text })
		if slot < 0 {
			slot = slices.Index(s.pinned[:], nil)
			script, _ := m.Script().Pinned(text, nil) // checked with the setting
			place, _ := lab.Split(script)
			s.pinned[slot] = &pinned{key: pinKey{text, own}, place: place, slot: slot}
		}
		if !slices.Contains(all, s.pinned[slot]) { // a link may name one twice
			all = append(all, s.pinned[slot])
		}
	}
	return all
}

// replayed returns the run as far as it was pinned or, if it had not been played, at its end. It has
// no run until that has been replayed.
func (p *pinned) replayed(s *Set) replayed {
	done, _ := p.replay.Poll(s.Work, p.key, func(pace sim.Pace) (replayed, error) {
		r, err := run.New(p.place.Script, pace)
		switch {
		case err != nil:
		case p.place.Step == 0:
			err = r.Finish(pace)
		default:
			err = r.Seek(p.place.Step, pace)
		}
		return replayed{r, err}, err
	})
	return done
}

func (p *pinned) color(t *scene.Theme) scene.Color { return t.Classes[3+p.slot] }

func (p *pinned) dash() float64 { return [run.MaxPins]float64{0, 8, 2.5, 5}[p.slot] }

// name says in what the run differs from the moment's.
func (p *pinned) name(s *Set, m lab.Moment) string { return p.setBeside(s, m).label }

// setBeside brings label and contrast up to date with the moment, and returns p.
func (p *pinned) setBeside(s *Set, m lab.Moment) *pinned {
	if p.labelled.lang != s.Lang || !p.labelled.script.Equal(m.Script()) {
		p.labelled = labelKey{m.Script(), s.Lang}
		p.label = s.difference(p.place.Script, m.Script())
		p.contrast = s.settingsWords(m.Script().Differences(p.place.Script))
	}
	return p
}

// ownName says in what the moment's run differs from the pinned ones.
func (s *Set) ownName(m lab.Moment) string {
	var parts []string
	for _, pin := range s.pins(m) {
		for _, part := range pin.setBeside(s, m).contrast {
			if !slices.Contains(parts, part) {
				parts = append(parts, part)
			}
		}
	}
	if parts == nil {
		return s.T("pin.current")
	}
	return s.T("pin.current.named", "settings", s.firstFew(parts))
}

func (s *Set) difference(script, from run.Script) string {
	names, values := script.Differences(from)
	parts := s.settingsWords(names, values)
	switch {
	case script.OwnPoints() == nil && from.OwnPoints() != nil && !slices.Contains(names, "data"):
		parts = append(parts, s.settingWords("data", values.Get("data")))
	case len(names) > 0:
	case script.SameEditsAs(from):
		return s.T("pin.same")
	default:
		return s.T("pin.edits")
	}
	return s.firstFew(parts)
}

func (s *Set) firstFew(parts []string) string {
	const most = 3
	if len(parts) > most {
		parts = append(parts[:most:most], "…")
	}
	return strings.Join(parts, s.T("pin.comma"))
}

func (s *Set) settingsWords(names []string, values run.Settings) (parts []string) {
	for _, name := range names {
		parts = append(parts, s.settingWords(name, values.Get(name)))
	}
	return parts
}

// settingWords writes a setting's value in few words.
func (s *Set) settingWords(name, value string) string {
	switch {
	case s.Lang.Has("pin.setting." + name):
		return s.T("pin.setting."+name, "value", value)
	case s.Lang.Has("label." + name + "." + value):
		return s.T("label." + name + "." + value)
	}
	return name + " = " + scene.Literal(run.Excerpt(value))
}

// sharesPlane reports whether a state's boundary means anything over the moment's points.
func sharesPlane(state *run.State, script run.Script, m lab.Moment) bool {
	sameData := script.OwnPoints() == m.Script().OwnPoints() && script.Settings().Get("data") == m.Settings().Get("data")
	return sameData && slices.Equal(state.Points().Features, m.Points().Features)
}

// drawPinned draws the boundary on which each pinned run ended.
func (p *Plot) drawPinned(plane *plot.Plane, m lab.Moment) {
	for _, pin := range p.pins(m) {
		r := pin.replayed(p.Set).run
		if r == nil || r.Points().Regression() || !sharesPlane(r.State, pin.place.Script, m) {
			continue
		}
		key := regionsKey{r.State, plane.View, plane.Axes, 0, 96}
		if _, ready := pin.sampled.Get(p.Work, key, func(pace sim.Pace) (bool, error) {
			return true, pin.faint.Aim(key.state, key.view, key.axes, key.output, key.detail, pace)
		}); ready {
			plane.Boundary(&pin.faint, pin.color(plane.Theme).Fade(0.75), 1.6)
		}
		plane.Keys = append(plane.Keys, plot.Stroke(pin.name(p.Set, m), pin.color(plane.Theme), 0))
	}
}

// pinnedCurves returns a curve for each pinned run whose metric means the same as the moment's.
func (s *Set) pinnedCurves(m lab.Moment, metric string) (curves []plot.Series) {
	for _, pin := range s.pins(m) {
		r := pin.replayed(s).run
		if r == nil || r.Points().Regression() != m.Points().Regression() || metric == "loss" && !sameLoss(r.Settings(), m.Settings()) {
			continue
		}
		curve := plot.Series{Label: pin.name(s, m), Color: pin.color(s.Theme()), Dash: pin.dash()}
		samples := r.History()
		if len(samples) == 0 || samples[len(samples)-1].Updates < r.Step() {
			samples = append(slices.Clip(samples), r.Sample())
		}
		for _, sample := range samples {
			curve.Steps = append(curve.Steps, sample.Updates)
			curve.Values = append(curve.Values, metricValues[metric](&sample.Train))
		}
		curves = append(curves, curve)
	}
	return curves
}

func sameLoss(a, b run.Settings) bool {
	if a.Model().Perceptron && b.Model().Perceptron {
		return true
	}
	return a.Model() == b.Model() && a.Get("loss") == b.Get("loss")
}
