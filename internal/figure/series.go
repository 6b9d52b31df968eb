package figure

import (
	"errors"
	"strconv"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// series is the set-up's repeated runs, as far as they have been trained. That happens one at a
// time, and only while a figure shows them.
type series struct {
	*run.Repeats
	trials  []run.Trial
	failure error // with which the next one was refused
	stopped bool  // by the user
	opened  int   // the run that was opened last
}

// seriesKey tells apart the stretches of work on a series.
type seriesKey struct {
	repeats *run.Repeats
	count   int
}

// followSeries returns the moment's series. It starts afresh if the set-up has changed, but not
// when one of its own runs is opened.
func (s *Set) followSeries(m lab.Moment) *series {
	repeats := m.Repeats(m.View)
	if s.series.Repeats == nil || !s.series.SameRuns(repeats) {
		s.series = series{Repeats: repeats}
	}
	s.series.Count = repeats.Count
	return &s.series
}

// done returns the trials that have been asked for and made.
func (s *series) done() []run.Trial { return s.trials[:min(len(s.trials), s.Count)] }

// train goes on with the series.
func (s *Set) train(r *series) {
	if r.stopped || r.failure != nil || len(r.trials) >= r.Count {
		return
	}
	repeats := r.Repeats
	s.training.Poll(s.Work, seriesKey{repeats, r.Count}, func(pace sim.Pace) (bool, error) {
		for r.Repeats == repeats && len(r.trials) < r.Count {
			trial, _, err := repeats.Try(len(r.trials), pace)
			if errors.Is(err, sim.ErrStopped) || r.Repeats != repeats {
				return false, sim.ErrStopped
			}
			s.UI.Invalidate()
			if err != nil {
				r.failure = err
				break
			}
			r.trials = append(r.trials, trial)
			if !pace(0) {
				return false, sim.ErrStopped
			}
		}
		return true, nil
	})
}

// RepeatsSummary sums up the moment's repeated runs as far as they have been trained, or returns nil if none has.
func (s *Set) RepeatsSummary(m lab.Moment) *run.Summary {
	if len(s.series.trials) == 0 || !s.series.SameRuns(m.Repeats(m.View)) {
		return nil
	}
	return s.series.Summary(s.series.done())
}

// open loads run i where it ended.
func (s *series) open(m lab.Moment, i, step int) {
	s.opened = i
	m.Do.Pause()
	m.Do.Load(s.Script(i), step)
}

// isOpen reports whether the moment is one of run i.
func (s *series) isOpen(m lab.Moment, i int) bool { return m.Script().Equal(s.Script(i)) }

// drawSameRuns says that nothing would differ between the runs, and offers a way to change that.
// kit makes the figure's own controls, since both figures of the series may be in view.
func (s *Set) drawSameRuns(c *ui.Column, m lab.Moment, kit *widget.Kit) {
	c.Body(s.T("repeats.same." + m.View.Get("vary")))
	if m.Hides("tools") {
		return
	}
	buttons := []ui.Button{kit.Button("repeats.settings", s.openRepeatsSheet)}
	if m.Model().Network && m.View.Get("vary") != run.VaryOrder && !m.Hides("learner") {
		buttons = append(buttons, kit.Button("repeats.random", func() { m.Do.Set("", "init", sim.InitRandom.String()) }))
	}
	c.Buttons(buttons...)
}

func (s *Set) openRepeatsSheet() {
	s.OpenSheet("repeats", 440, func(c *ui.Column) {
		m := s.moment
		c.SelectRow(s.measureChoice(m))
		c.SelectRow(s.varyChoice(m))
		c.SelectRow(s.countChoice(m, "repeat", "24", "100", "500", "1000", "2000", "10000", "100000"))
		if MakesUpdates(m) {
			step := s.countChoice(m, "repeat-step", "50", "100", "500", "1000", "2000", "5000", "20000", "100000")
			step.Options = append([]ui.Option{{Label: s.T("repeats.step.none")}}, step.Options...)
			c.SelectRow(step)
		}
		if r := s.followSeries(m); MakesUpdates(m) && !m.View.Given("repeat-step") && r.Limit < run.MaxStep {
			c.Aside(s.T("repeats.limit", "step", locale.Count(r.Limit)))
		}
	})
}

func (s *Set) viewChoice(m lab.Moment, name string, values ...string) ui.Choice {
	return s.Choice(name, m.View.Get(name), func(value string) { m.Do.SetView(name, value) }, values...)
}

func (s *Set) varyChoice(m lab.Moment) ui.Choice {
	return s.viewChoice(m, "vary", run.Choices("vary")...)
}

// countChoice offers some values of a view setting that is a count, and the one in force.
func (s *Set) countChoice(m lab.Moment, name string, values ...string) ui.Choice {
	choice := s.viewChoice(m, name)
	for _, value := range append(values, choice.Value) {
		if n, err := strconv.Atoi(value); err == nil && !choice.Offers(value) {
			choice.Options = append(choice.Options, ui.Option{Value: value, Label: locale.Count(n)})
		}
	}
	return choice
}
