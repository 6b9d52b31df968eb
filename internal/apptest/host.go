package apptest

import (
	"time"

	"perceptronlab/internal/stored"
	"perceptronlab/render/ui"
)

// Device is what tabs share.
type Device struct {
	Stored  map[string][]byte
	Written int       // bytes given to Store
	Date    time.Time // to which each app's clock adds the time that it has counted

	changes int
}

// Host is a platform that only records what the app asks of it.
type Host struct {
	*Device
	ui.InMemory
	Page        string // its address
	Tab         []byte // what it keeps for itself
	Browser     bool   // it is a browser's tab, and not a window
	Full        bool   // it stores nothing more
	NoClipboard bool   // it never says that a copy was made

	Link       string
	Pushed     int // entries for the Back button
	Copied     string
	Files      map[string][]byte
	Picks      int
	Fullscreen bool

	copying bool // and the app has yet to be told

	view    stored.Memory // of the device, while it lags
	waiting []func()
	heard   int // of the device's changes
}

// NewHost returns a public page with nothing stored.
func NewHost() *Host {
	device := &Device{Stored: map[string][]byte{}, Date: time.Date(2026, time.March, 2, 9, 0, 0, 0, time.UTC)}
	return &Host{Device: device, Files: map[string][]byte{}, Page: "https://example.org/lab/"}
}

// PageURL returns Page.
func (h *Host) PageURL() string { return h.Page }

// Copy sets Copied. The app is told by [Driver.FinishWork].
func (h *Host) Copy(text string) { h.Copied, h.copying = text, !h.NoClipboard }

// PickFile counts in Picks.
func (h *Host) PickFile() { h.Picks++ }

// SaveFile adds to Files.
func (h *Host) SaveFile(name string, data ui.Blob) { h.Files[name] = ui.Whole(data) }

// SetFullscreen sets Fullscreen.
func (h *Host) SetFullscreen(on bool) { h.Fullscreen = on }

// SetLink sets Link.
func (h *Host) SetLink(fragment string, push bool) {
	h.Link = fragment
	if push {
		h.Pushed++
	}
}
