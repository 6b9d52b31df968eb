package start

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// onwardID is the main button's in every step, so that the focus stays on it.
const onwardID = "start.onward"

// story is what is said and offered at a moment.
type story struct {
	key     string // its messages are "start.KEY.title" and "start.KEY"
	status  string
	buttons []ui.Button // the last leads on
}

func (s *Screen) story(m lab.Moment) story {
	switch stepOf(m.View) {
	case sorting:
		return s.sortingStory(m)
	case nudging:
		return s.nudgingStory(m)
	case beating:
		return s.beatingStory(m)
	case growing:
		return s.growingStory(m)
	}
	toLessons := func() { s.Lab.Show(lab.LessonsScreen) }
	toLab := func() { s.Lab.ToFreeLab(m.Place(), run.Settings{}) }
	return story{key: "numbers", buttons: []ui.Button{
		s.Button("start.lessons", func() { s.finish(toLessons) }), s.PrimaryButton("start.lab", func() { s.finish(toLab) }),
	}}
}

// next returns the button to the next step. It stands out once this one is done.
func (s *Screen) next(m lab.Moment, id string, done bool) []ui.Button {
	b := s.Button(id, func() { s.turnTo(stepOf(m.View) + 1) })
	if done {
		b.Style = ui.Primary
	}
	return []ui.Button{b}
}

func (s *Screen) wrong(m lab.Moment) string {
	return scene.ToneMistake.Mark(s.T("start.wrong", "n", mistakes(m)))
}

func (s *Screen) sortingStory(m lab.Moment) story {
	if mistakes(m) > 0 {
		return story{"sort", s.wrong(m), s.next(m, "start.next", false)}
	}
	return story{"sorted", scene.ToneGood.Mark(s.T("start.right")), s.next(m, "start.machine", true)}
}

func (s *Screen) nudgingStory(m lab.Moment) story {
	if mistakes(m) > 0 {
		status := s.T("sentences", "first", s.wrong(m), "second", scene.ToneAccent.Mark(s.T("start.looking")))
		return story{"nudge", status, []ui.Button{s.PrimaryButton("start.nudge", func() { s.Lab.Step(1) })}}
	}
	next := s.next(m, "start.next", true)
	next[0].Disabled = s.cheerUntil > 0 // or a finger that is still nudging would turn the page unread
	return story{"learned", scene.ToneGood.Mark(s.T("start.nudged", "n", m.Step())), next}
}

func (s *Screen) beatingStory(m lab.Moment) story {
	plums := plumsIn(m.Points())
	takeBack := s.Button("start.take-back", func() { s.setPlums(m, nil) })
	if beaten(m) {
		return story{"beaten", s.wrong(m), append([]ui.Button{takeBack}, s.next(m, "start.second", true)...)}
	}
	st := story{key: "beat", buttons: []ui.Button{s.Button("start.drop", func() { s.drop(m, len(plums), awkward) })}}
	switch {
	case plums == nil:
	case learning(m):
		st.status = s.T("start.searching")
	case mistakes(m) > 0:
		st.status = s.T("start.narrow")
	default:
		st.status = s.T("start.still-sorted")
	}
	return st
}

func (s *Screen) growingStory(m lab.Moment) story {
	wider := slices.Index(widths, neurons(m)) + 1
	switch {
	case learning(m):
		wait := s.Button("start.hurry", func() { s.Lab.Seek(networkUpdates) })
		return story{"grow", s.T("start.learning", "step", locale.Count(m.Step())), []ui.Button{wait}}
	case mistakes(m) == 0:
		return story{"grown", scene.ToneGood.Mark(s.T("start.right.all")), s.next(m, "start.numbers", true)}
	case wider < len(widths):
		return story{"stuck", s.wrong(m), []ui.Button{s.PrimaryButton("start.more", func() { s.grow(m.Points(), widths[wider]) })}}
	}
	return story{"outdone", s.wrong(m), s.next(m, "start.numbers", true)}
}
