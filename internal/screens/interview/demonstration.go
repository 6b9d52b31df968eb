package interview

import (
	"slices"
	"sync"
	"time"

	"perceptronlab/internal/drill"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// demonstration returns the place and the view that a card's link names.
func demonstration(card drill.Card) (lab.Place, run.Settings) {
	script, _ := run.Parse(card.Link, nil) // the tests open every one
	return lab.Split(script)
}

var demonstrations = sync.OnceValue(func() (scripts []run.Script) {
	for _, card := range drill.Cards() {
		place, _ := demonstration(card)
		scripts = append(scripts, place.Script)
	}
	return scripts
})

// IsDemonstration reports whether a script is just as some card gives it.
func IsDemonstration(script run.Script) bool {
	return slices.ContainsFunc(demonstrations(), script.Equal)
}

// previewCard makes the card's demonstration this screen's run: its start while the learner thinks,
// and its outcome once the answer is shown.
func (s *Screen) previewCard() {
	card := s.card()
	place, view := demonstration(card)
	place.Screen = lab.DrillScreen
	if !s.progress.Revealed {
		place, view = place.Starting(place.Script), run.Settings{}
	}
	s.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		if s.Lab.ScreenName() != lab.DrillScreen || s.card().ID != card.ID {
			return nil
		}
		s.Lab.ForgetChanges()
		s.Lab.CopyFigures(view, "pins")
		s.Figures.Metric = card.Curve
		s.Figures.Weight = card.Weight
		err := s.Lab.GoTo(place, pace)
		if s.Lab.Moment().Script().Equal(place.Script) {
			s.cards.staged = card.ID
		}
		return err
	}})
}

func (s *Screen) openDemonstration() {
	card := s.card()
	s.Dismiss()
	if place, view := demonstration(card); view.Given("screen") {
		s.Lab.Follow(card.Link)
	} else {
		s.Lab.ToFreeLab(place, view)
		s.Work.AfterTasks(func() { s.pinBeside(view) })
	}
	if !s.Cramped() { // or a notice would take the figure's room
		s.Work.AfterTasks(func() { s.tellLook(card) })
	}
}

// tellLook says what a demonstration shows, and then whatever opening it has had to say.
func (s *Screen) tellLook(card drill.Card) {
	other := s.Notice()
	if other.Bad || s.Lab.ScreenName() == lab.DrillScreen { // it has not opened
		return
	}
	s.Notify(widget.Notice{
		Text: func() string {
			if other.Text == nil {
				return card.Look(s.Lang)
			}
			return s.T("sentences", "first", card.Look(s.Lang), "second", other.Text())
		},
		Left: 12 * time.Second,
		Actions: func() (buttons []ui.Button) {
			if other.Actions != nil {
				buttons = other.Actions()
			}
			return append(buttons, s.Button("cards.back", func() {
				s.Dismiss()
				s.Lab.Show(lab.DrillScreen)
			}))
		},
	})
}

// pinBeside adds a demonstration's pins to the user's own in the free lab, in place of any other card's.
func (s *Screen) pinBeside(view run.Settings) {
	m := s.Lab.Moment()
	if !lab.IsFree(m.Screen()) {
		return
	}
	pins := run.SplitPins(m.View.Get("pins"))
	for _, card := range drill.Cards() {
		_, other := demonstration(card)
		pins = slices.DeleteFunc(pins, func(pin string) bool { return slices.Contains(run.SplitPins(other.Get("pins")), pin) })
	}
	pins = append(pins, run.SplitPins(view.Get("pins"))...)
	s.Lab.SetView("pins", run.JoinPins(pins[:min(len(pins), run.MaxPins)]))
}
