package lab

import (
	"slices"
	"strings"
	"time"

	"perceptronlab/internal/widget"
	"perceptronlab/sim/run"
)

// mostNotes are spelt out. The settings of any more are only named.
const mostNotes = 2

// tellIgnored says which settings of a link have no effect, once its screen has taken it up. Whatever
// else opening it has had to say stays in front.
func (l *Lab) tellIgnored(link run.Script) {
	kit, earlier := l.kit, l.kit.Notice()
	l.work.AfterTasks(func() {
		ignored := link.IgnoredBy(l.Moment().withView())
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
		notice.Text = func() string { return l.ignoredText(first, ignored) }
		kit.Notify(notice)
	})
}

func (l *Lab) ignoredText(first func() string, ignored []run.Ignored) string {
	var sentences, more []string
	if first != nil {
		sentences = append(sentences, first())
	}
	for i, setting := range ignored {
		if i < mostNotes {
			sentences = append(sentences, l.kit.Lang.Problem(setting.Note))
		} else {
			more = append(more, setting.Name)
		}
	}
	if more != nil {
		sentences = append(sentences, l.kit.T("link.more-ignored", "names", strings.Join(slices.Compact(more), ", ")))
	}
	text := sentences[0]
	for _, sentence := range sentences[1:] {
		text = l.kit.T("sentences", "first", text, "second", sentence)
	}
	return text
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
	m.View = view
	return m
}

// rescripted is a timeline with another script for the same run.
type rescripted struct {
	Timeline
	script run.Script
}

func (r rescripted) Script() run.Script { return r.script }
