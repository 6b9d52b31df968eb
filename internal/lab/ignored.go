package lab

import (
	"slices"
	"strings"
	"time"

	"perceptronlab/internal/widget"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// mostNotes are spelt out. The settings of any more are only named.
const mostNotes = 2

// tellIgnored says which settings of a link have no effect, once its screen has taken it up. Whatever
// else opening it has had to say stays in front.
func (l *Lab) tellIgnored(link run.Script) {
	kit, earlier := l.kit, l.kit.Notice()
	l.work.AfterTasks(func() {
		m := l.Moment()
		ignored := link.IgnoredBy(m.withView())
		if m.Screen() == DrillScreen { // its questions take them up
			ignored = slices.DeleteFunc(ignored, func(i run.Ignored) bool { return slices.Contains(run.Conventions(), i.Name) })
		}
		for _, name := range m.unseen() {
			if link.Settings().Given(name) && !slices.ContainsFunc(ignored, func(told run.Ignored) bool { return told.Name == name }) {
				ignored = append(ignored, run.Ignored{Name: name, Note: problem.New("run.ignored.screen", "setting", name+"="+m.View.Get(name))})
			}
		}
		notice := kit.Notice()
		if len(ignored) == 0 || notice.Bad && !notice.Is(earlier) {
			return
		}
		var first func() string
		if notice.Is(earlier) {
			notice = widget.Notice{}
		} else {
			first = notice.Text
		}
		notice.Left = 20 * time.Second
		notice.Text = func() string { return l.sentences(first, notesOn(ignored)) }
		kit.Notify(notice)
	})
}

// notesOn spells out the first few ignored settings, and only names the rest.
func notesOn(ignored []run.Ignored) (notes []error) {
	var more []string
	for i, setting := range ignored {
		if i < mostNotes {
			notes = append(notes, setting.Note)
		} else {
			more = append(more, setting.Name)
		}
	}
	if more != nil {
		notes = append(notes, problem.New("link.more-ignored", "names", strings.Join(slices.Compact(more), ", ")))
	}
	return notes
}

// sentences writes notes one after another, behind any first text.
func (l *Lab) sentences(first func() string, notes []error) (text string) {
	if first != nil {
		text = first()
	}
	for _, note := range notes {
		text = strings.TrimSpace(l.kit.T("sentences", "first", text, "second", l.kit.Lang.Problem(note)))
	}
	return text
}

// unseen returns the view settings that may suit the run, but that its screen has no place for.
func (m Moment) unseen() (names []string) {
	if !IsFree(m.Screen()) {
		names = append(names, "panes", "enlarged", "pins")
	}
	if m.Screen() != GatesScreen {
		return names
	}
	alone := m.View.Bool("present") || m.View.Bool("embed") // which can show any figure
	if !alone && !slices.Contains([]string{"plot", "circuit", "update"}, m.View.Get("figure")) {
		names = append(names, "figure")
	}
	return append(names, "show")
}

// withView returns the moment's script with its view settings.
func (m Moment) withView() run.Script {
	script := m.Script()
	for _, name := range m.View.Names() {
		script, _ = script.With(name, m.View.Get(name)) // checked by SetView
	}
	return script
}

// withoutIgnored returns the moment as a link should hold it. The lab keeps a setting that stays
// behind when the model changes, for the way back, but whoever opens the link has no use for it.
func (m Moment) withoutIgnored() Moment {
	place, view := Split(m.withView().WithoutIgnored())
	m.Timeline = rescripted{m.Timeline, place.Script}
	m.View, _ = view.Without(m.unseen()...).With("pins", run.JoinPins(m.PinnedRuns())) // the rest hold edits of another table
	return m
}

// rescripted is a timeline with another script for the same run.
type rescripted struct {
	Timeline
	script run.Script
}

func (r rescripted) Script() run.Script { return r.script }
