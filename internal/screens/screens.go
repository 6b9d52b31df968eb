// Package screens says what a screen is, and what it is given. Each screen has a package of its own
// below this one.
package screens

import (
	"io"
	"time"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// Env is all that a screen or a sheet may use.
type Env struct {
	*widget.Kit
	Host    ui.Host
	Work    *work.Queue
	Lab     *lab.Lab
	Figures *figure.Set

	advised advised

	copying string // the text last sent to the clipboard
	copied  func()
}

// Screen is one of the tabs in the header.
type Screen interface {
	lab.Screen
	// Page returns what to show of a moment.
	Page(m lab.Moment) Page
	// Key is offered each key that no control has used, in lower case, and reports whether it meant anything.
	Key(key string) bool
	// Tick is called in each frame, and reports whether the screen is waiting for something.
	Tick() (waiting bool)
	// Refresh is called, whether it is on show or not, when another tab has changed what is stored.
	Refresh()
}

// Plain is embedded by a screen for those of the methods of Screen that it has no use for.
type Plain struct{}

// Rules allows everything.
func (Plain) Rules(*run.State) lab.Rules { return lab.Rules{} }

// Enter does nothing.
func (Plain) Enter() {}

// Opened does nothing.
func (Plain) Opened(bool) {}

// Key uses no key.
func (Plain) Key(string) bool { return false }

// Tick waits for nothing.
func (Plain) Tick() bool { return false }

// Refresh does nothing.
func (Plain) Refresh() {}

// Page is what a screen shows. The layout decides where each part goes.
type Page struct {
	// Figures puts the page on the stage. The first that suit fill its panes, until the user chooses others.
	Figures []string
	// Share is the first pane's share of the width.
	Share float64
	// Bar holds the few settings that stand above the panes.
	Bar []ui.Choice
	// Welcome, if set, stands above them too.
	Welcome *Welcome

	// Whole, if set, lays out all the room under the header itself.
	Whole func(r scene.Rect)
	// Bare leaves out the header.
	Bare bool
	// Stage draws the large figures of a page that chooses its own. With neither it nor Figures, the
	// story is a page to read.
	Stage func(r scene.Rect)
	// Story tells what is happening; on the stage it takes the second pane's place. Setup holds the settings.
	Story, Setup func(c *ui.Column)
	// Timeline asks for the transport.
	Timeline bool
}

// Welcome tells a newcomer what a page is for.
type Welcome struct {
	Text  string
	Offer *ui.Button // for a first visit
}

// Copy puts text on the clipboard, and calls copied if the platform says that it is there.
func (e *Env) Copy(text string, copied func()) {
	e.copying, e.copied = text, copied
	e.Host.Copy(text)
}

// CopyText is Copy, confirmed by a message.
func (e *Env) CopyText(text, confirmation string) { e.Copy(text, func() { e.Tell(confirmation) }) }

// Copied takes the platform's word that text is on the clipboard.
func (e *Env) Copied(text string) {
	if e.copied != nil && text == e.copying {
		e.copied()
	}
	e.copying, e.copied = "", nil
}

// SaveFile makes a file while the user carries on, and hands it over.
func (e *Env) SaveFile(name string, write func(out io.Writer, pace sim.Pace) error) {
	e.Work.Start(work.Task{Label: "work.exporting", Work: func(pace sim.Pace) error {
		data, err := e.Host.Hold(func(out io.Writer) error { return write(out, pace) })
		if err == nil {
			e.Host.SaveFile(name, data)
		}
		return err
	}})
}

// LanguageButton returns the button that changes to the other language.
func (e *Env) LanguageButton() ui.Button {
	other := locale.Chinese
	if e.Lang == locale.Chinese {
		other = locale.English
	}
	return e.Button("language", func() { e.Lab.SetView("lang", string(other)) })
}

// SetAxes plots two other features.
func (e *Env) SetAxes(axes plot.Axes) { figure.ShowColumns(e.Lab, axes) }

// Ago says how long it has been since a Unix time.
func (e *Env) Ago(at int64) string {
	const day = 24 * time.Hour
	switch age := e.Work.Now().Sub(time.Unix(at, 0)); {
	case age < time.Minute:
		return e.T("recent.now")
	case age < time.Hour:
		return e.T("recent.minutes", "n", int(age/time.Minute))
	case age < day:
		return e.T("recent.hours", "n", int(age/time.Hour))
	default:
		return e.T("recent.days", "n", int(age/day))
	}
}
