package apptest

// Host is a platform that only records what the app asks of it.
type Host struct {
	Page        string // its address
	Stored      map[string][]byte
	Full        bool // it stores nothing more
	NoClipboard bool // it never says that a copy was made

	Link       string
	Pushed     int // entries for the Back button
	Copied     string
	Files      map[string][]byte
	Picks      int
	Fullscreen bool

	copying bool // and the app has yet to be told
}

// NewHost returns a public page with nothing stored.
func NewHost() *Host {
	return &Host{Stored: map[string][]byte{}, Files: map[string][]byte{}, Page: "https://example.org/lab/"}
}

// PageURL returns Page.
func (h *Host) PageURL() string { return h.Page }

// Load reads Stored.
func (h *Host) Load(key string) []byte { return h.Stored[key] }

// Store writes to Stored.
func (h *Host) Store(key string, data []byte) {
	if !h.Full {
		h.Stored[key] = data
	}
}

// Copy sets Copied. The app is told by [Driver.FinishWork].
func (h *Host) Copy(text string) { h.Copied, h.copying = text, !h.NoClipboard }

// PickFile counts in Picks.
func (h *Host) PickFile() { h.Picks++ }

// SaveFile adds to Files.
func (h *Host) SaveFile(name string, data []byte) { h.Files[name] = data }

// SetFullscreen sets Fullscreen.
func (h *Host) SetFullscreen(on bool) { h.Fullscreen = on }

// SetLink sets Link.
func (h *Host) SetLink(fragment string, push bool) {
	h.Link = fragment
	if push {
		h.Pushed++
	}
}
