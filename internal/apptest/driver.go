// Package apptest drives the whole app as a person would, with no display, for the tests of its parts.
package apptest

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/app"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Driver is an app under test.
type Driver struct {
	*app.App
	TB    testing.TB
	Host  *Host
	Clock time.Duration // of the last frame
}

// Start opens a link in a 1440 × 900 window.
func Start(tb testing.TB, link string) *Driver { return StartOn(tb, NewHost(), link, 1440, 900) }

// StartOn opens a link on a host, in a window of that size. Only a benchmark slices its work by the
// real clock; a test gets as far in each frame on any machine.
func StartOn(tb testing.TB, host *Host, link string, width, height float64) *Driver {
	clock := countingClock(host.Device)
	if _, timed := tb.(*testing.B); timed {
		clock = time.Now
	}
	d := &Driver{App: app.New(host, clock), TB: tb, Host: host}
	d.Resize(width, height)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
	d.FinishWork()
	return d
}

// countingClock returns a clock that moves on with each reading, by about the time that work takes
// between two calls of its pace.
func countingClock(device *Device) func() time.Time {
	var counted time.Duration
	return func() time.Time {
		counted += 500 * time.Microsecond
		return device.Date.Add(counted)
	}
}

// Resize sizes the window. A small one is a touch screen.
func (d *Driver) Resize(width, height float64) {
	d.SetEnv(ui.Env{Width: width, Height: height, Lang: "en", Touch: min(width, height) < 500, Browser: d.Host.Browser})
}

// Frames runs so many frames, at 60 a second.
func (d *Driver) Frames(n int) {
	for range n {
		d.Clock += time.Second / 60
		d.Frame(d.Clock)
	}
}

// FinishWork lets long work end without letting time pass.
func (d *Driver) FinishWork() {
	if d.Host.hasNews() {
		d.Handle(ui.Event{Kind: ui.EventStored})
	}
	for d.View(); !d.Work.Idle(); d.View() {
		d.Work.Tick(0)
	}
	if d.Host.copying {
		d.Host.copying = false
		d.Handle(ui.Event{Kind: ui.EventCopied, Text: d.Host.Copied})
	}
}

// WhileWaiting has the user ask for things behind a long task, and then lets all of it end. ask must
// use Apply or Handle, since a click waits for the work.
func (d *Driver) WhileWaiting(ask func()) {
	waiting := true
	d.Work.Do(work.Task{Label: "work.training", Work: func(pace sim.Pace) error {
		for waiting && pace(0) {
			continue
		}
		return nil
	}})
	ask()
	waiting = false
	d.FinishWork()
}

// Settle runs frames until nothing more happens, which takes a run that stops by itself.
func (d *Driver) Settle() {
	d.TB.Helper()
	for frame := 0; frame == 0 || !d.Idle(); frame++ {
		if frame > 100_000 {
			d.TB.Fatal("the app never came to rest")
		}
		d.Frames(1)
	}
}

// Pointer sends one event of the pointer, at a place in the scene.
func (d *Driver) Pointer(kind ui.EventKind, at scene.Point) {
	d.Handle(ui.Event{Kind: kind, Pos: at.Mul(d.View().Zoom), Time: d.Clock})
	d.FinishWork()
}

// Tap presses and lets go.
func (d *Driver) Tap(at scene.Point) {
	d.Pointer(ui.EventDown, at)
	d.Pointer(ui.EventUp, at)
}

// Click scrolls each control into view and clicks it.
func (d *Driver) Click(ids ...string) {
	d.TB.Helper()
	for _, id := range ids {
		if c := d.Control(id); c.Visible().H < c.Bounds.H-1 {
			d.Apply(ui.Action{Kind: ui.Focus}) // only a focus that moves scrolls
			d.Apply(ui.Action{ID: id, Kind: ui.Focus})
		}
		c := d.Control(id)
		d.Tap(c.Visible().Center())
	}
}

// Drag drags over five frames.
func (d *Driver) Drag(from, to scene.Point) {
	d.Pointer(ui.EventDown, from)
	for i := 1.0; i <= 5; i++ {
		d.Pointer(ui.EventMove, from.Lerp(to, i/5))
		d.Frames(1)
	}
	d.Pointer(ui.EventUp, to)
}

// Keys presses each key. Its name may start with "Ctrl+", and then "Shift+".
func (d *Driver) Keys(keys ...string) {
	for _, key := range keys {
		key, ctrl := strings.CutPrefix(key, "Ctrl+")
		key, shift := strings.CutPrefix(key, "Shift+")
		d.Handle(ui.Event{Kind: ui.EventKey, Key: key, Ctrl: ctrl, Shift: shift})
		d.FinishWork()
	}
}

// Header uses one of the header's actions, which may be folded into its menu.
func (d *Driver) Header(id string) {
	d.TB.Helper()
	if d.View().Control(id) == nil {
		d.Click("menu")
		id = "menu." + id
	}
	d.Click(id)
}

// Setup clicks a control of the page's set-up, which a narrow layout shows only on request.
func (d *Driver) Setup(id string) {
	d.TB.Helper()
	if d.View().Control(id) == nil {
		d.ShowSetup()
	}
	d.Click(id)
}

// ShowSetup asks for the page's set-up, and reports whether there was any need or way to.
func (d *Driver) ShowSetup() bool {
	d.TB.Helper()
	for _, id := range []string{"panel.setup", "settings"} {
		if d.View().Control(id) != nil && !d.ShowsSetup {
			d.Click(id)
			return true
		}
	}
	return false
}

// Choose picks an option, opening the choice's menu if it is not in view.
func (d *Driver) Choose(id, value string) {
	d.TB.Helper()
	if d.View().Control(id+"."+value) == nil {
		d.Click(id)
	}
	d.Click(id + "." + value)
}

// Drop drops a file on the window.
func (d *Driver) Drop(name, content string) {
	d.Handle(ui.Event{Kind: ui.EventFile, Text: name, Data: ui.Bytes(content)})
	d.FinishWork()
}

// Fill types text into a field and presses Enter.
func (d *Driver) Fill(id, text string) {
	d.TB.Helper()
	d.Click(id)
	d.Keys("Ctrl+a")
	d.Keys(append(strings.Split(text, ""), "Enter")...)
}

// Perform takes a step: a control's ID to click, ID=TEXT to type, key:NAME, open:FILE, header:ID,
// setup:ID, figure:NAME, draw:DIGIT, frames:N or settle.
func (d *Driver) Perform(step string) {
	d.TB.Helper()
	verb, argument, _ := strings.Cut(step, ":")
	id, text, typed := strings.Cut(step, "=")
	switch {
	case verb == "key":
		d.Keys(argument)
	case verb == "open":
		data, err := os.ReadFile(argument)
		if err != nil {
			d.TB.Fatal(err)
		}
		d.Drop(filepath.Base(argument), string(data))
	case verb == "header":
		d.Header(argument)
	case verb == "setup":
		d.Setup(argument)
	case verb == "figure":
		d.Choose("figure", argument)
	case verb == "draw":
		d.Draw(argument)
	case verb == "frames":
		n, _ := strconv.Atoi(argument)
		d.Frames(n)
	case verb == "settle":
		d.Settle()
	case typed:
		d.Fill(id, text)
	default:
		d.Click(step)
	}
}

// KeepRepeatsShort spares the test the wait for a thousand runs.
func (d *Driver) KeepRepeatsShort() {
	d.Lab.SetView("repeat", "5")
	d.Lab.SetView("repeat-step", "30")
}
