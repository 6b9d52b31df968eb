// Package ui turns input into actions on a scene's controls, and lays out the widgets.
//
// A frame is built from nothing each time. A widget draws itself, adds its control to the scene and
// leaves a handler under the control's ID. An event is tested against the last scene and becomes an
// Action; the action runs the handler; the handler changes state; the next frame shows it.
package ui

import (
	"io"
	"strings"
	"time"

	"perceptronlab/render/scene"
)

// Program is the app as a platform sees it. Its methods are called from one goroutine at a time.
type Program interface {
	// SetEnv describes the display. It comes before the first frame and on every change.
	SetEnv(Env)
	// Handle takes raw input at once, and reports whether it was used. A browser keeps what was not.
	Handle(Event) bool
	// Apply acts on a control directly, as the page's accessibility mirror does.
	Apply(Action)
	// TakeOver goes on from a picture of the program that was shown while it loaded. It comes at most
	// once, after the first frame.
	TakeOver(Recording)
	// Frame moves time on to now, and returns the scene and whether it differs from the last one.
	// The scene is valid until the next call of any method.
	Frame(now time.Duration) (s *scene.Scene, changed bool)
	// Idle reports that frames will change nothing until the next input.
	Idle() bool
	// State returns the object that `train --json` prints, for the step on screen.
	State() []byte
	// Save writes the link and the stored run now. Call it when the page hides or the window closes.
	Save()
}

// Env is what the platform knows of the display and its user.
type Env struct {
	Width, Height float64 // in CSS pixels
	TextScale     float64 // the user's text size over the usual; 0 means 1
	Lang          string  // a BCP 47 tag
	Dark          bool
	ReducedMotion bool
	Touch         bool // the main pointer is a finger
	Fullscreen    bool
	// Browser means that the page moves focus on Tab and edits fields itself, and reports both
	// through Apply.
	Browser bool
}

// Host is what the app asks of the platform. No method waits for the user: an answer, or a
// failure, comes later as an Event.
type Host interface {
	// SetLink shows the run in the address bar. With push, the Back button returns to the last one.
	SetLink(fragment string, push bool)
	// PageURL returns the address that shared links start with, or "" where there is none.
	PageURL() string
	Storage
	// Copy puts text on the clipboard. EventCopied or EventFailure follows.
	Copy(text string)
	// PickFile asks for files, each of which arrives as EventFile.
	PickFile()
	// SaveFile hands the user a file. EventSaved, EventDownload or EventFailure follows, unless the
	// user cancels or the host has told them itself what to do.
	SaveFile(name string, data Blob)
	SetFullscreen(on bool)
}

// Storage is what a host keeps on the device, where all tabs and windows share it. Writes are made in
// the order of the calls, each whole or not at all. Neither side changes data that it has handed over.
type Storage interface {
	// Load returns what is kept under key, or nil. It shows this tab's writes at once, and another's
	// Update by the time of the EventStored that follows it.
	Load(key string) []byte
	// LoadLarge is Load for a key that starts with LargePrefix. It calls done now or between two frames.
	LoadLarge(key string, done func(data Blob))
	// StoreLarge is Store for such a key.
	StoreLarge(key string, data Blob)
	// Hold returns what write writes, to be stored or saved.
	Hold(write func(io.Writer) error) (Blob, error)
	// Store keeps data under key, whatever was there.
	Store(key string, data []byte)
	// Update makes the writes that change returns for what is kept under key, and lets no other tab
	// write in between. A nil value removes another key. change may be called more than once, later
	// and on any goroutine.
	Update(key string, change func(old []byte) (writes map[string][]byte))
	// LoadTab returns what StoreTab last kept, or nil.
	LoadTab() []byte
	// StoreTab keeps a little text for this tab or window alone. In a browser it outlives a reload.
	StoreTab(data []byte)
}

// LargePrefix starts the keys whose values a host does not hold in memory.
const LargePrefix = "large-"

// NoHost is the Host of a program that is only drawn. It keeps nothing and does nothing.
type NoHost struct{ InMemory }

// SetLink does nothing.
func (NoHost) SetLink(string, bool) {}

// PageURL returns "".
func (NoHost) PageURL() string { return "" }

// Load returns nil.
func (NoHost) Load(string) []byte { return nil }

// Store does nothing.
func (NoHost) Store(string, []byte) {}

// LoadLarge answers with no bytes.
func (NoHost) LoadLarge(_ string, done func(Blob)) { done(Bytes{}) }

// StoreLarge does nothing.
func (NoHost) StoreLarge(string, Blob) {}

// Update does nothing.
func (NoHost) Update(string, func([]byte) map[string][]byte) {}

// LoadTab returns nil.
func (NoHost) LoadTab() []byte { return nil }

// StoreTab does nothing.
func (NoHost) StoreTab([]byte) {}

// Copy does nothing.
func (NoHost) Copy(string) {}

// PickFile does nothing.
func (NoHost) PickFile() {}

// SaveFile does nothing.
func (NoHost) SaveFile(string, Blob) {}

// SetFullscreen does nothing.
func (NoHost) SetFullscreen(bool) {}

// The most that a host reads of a file. A saved run can be larger than the table that it holds.
const (
	MaxFileBytes   = 128 << 20
	MaxRunBytes    = 256 << 20
	SavedRunSuffix = ".run"
)

// MaxFiles is the most that a host opens at once: pictures and labels, for training and for testing.
const MaxFiles = 4

// FileLimit returns the most bytes that a host reads of the named file.
func FileLimit(name string) int {
	if strings.HasSuffix(name, SavedRunSuffix) {
		return MaxRunBytes
	}
	return MaxFileBytes
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event, and the fields that each fills.
const (
	EventDown     EventKind = iota // Pointer, Pos, Touch, Secondary, Shift
	EventMove                      // Pointer, Pos, Touch
	EventUp                        // Pointer, Pos, Touch
	EventCancel                    // Pointer: the gesture was taken away, or the mouse left
	EventWheel                     // Pos, Delta, Ctrl
	EventKey                       // Key, Shift, Ctrl, Alt; sent again while the key repeats
	EventPaste                     // Text
	EventFile                      // Text (the file's name), Data
	EventLink                      // Text: the fragment at start, or after the user changed it
	EventSaved                     // Text: the path at which SaveFile has written the file
	EventDownload                  // Text: the name of a file that SaveFile gave to the browser, which does not tell what came of it
	EventCopied                    // Text: what the clipboard has taken
	EventFailure                   // Err: a file could not be read, or a request to the Host failed
	EventFonts                     // more glyphs have arrived
	EventStored                    // another tab or window has changed what is stored
)

// Event is raw input. Positions are in CSS pixels.
type Event struct {
	Kind      EventKind
	Time      time.Duration // on the clock that Frame is given
	Pointer   int
	Pos       scene.Point
	Delta     scene.Point // positive Y scrolls down
	Touch     bool
	Secondary bool // the right button

	// Key is named as in the DOM: "a", "?", " ", "Enter", "Escape", "ArrowLeft", "PageDown".
	Key              string
	Shift, Ctrl, Alt bool // Ctrl is also a Mac's Command

	Text string
	Data Blob
	Err  error
}

// ActionKind says what is done to a control.
type ActionKind uint8

// The kinds of action, and the fields that each fills. Positions are in scene units.
const (
	Activate ActionKind = iota // a click or tap at Pos, or Enter; never the right button
	Focus                      // an empty ID clears the focus
	SetText                    // Text: a field's edit is finished
	SetValue                   // Value: a slider's position from 0 to 1
	Hover                      // Pos
	Press                      // Pos, Secondary, Shift
	Drag                       // Pos, Delta
	Release                    // Pos; ends what Press or SetValue began
	Zoom                       // Pos, Value (a factor), Delta (a pinch also pans)
	Key                        // Text (the key's name), Shift
)

// Action is something done to the control with the given ID.
type Action struct {
	ID               string
	Kind             ActionKind
	Text             string
	Value            float64
	Pos, Delta       scene.Point
	Secondary, Shift bool
}
