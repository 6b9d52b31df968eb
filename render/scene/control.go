package scene

// Role says what a control is, in the terms of ARIA.
type Role uint8

// The roles. Those from RoleButton on take keyboard focus.
const (
	RoleText    Role = iota // Label is read out and can be copied
	RoleHeading             // Label
	RoleCode                // Label, with its line breaks
	RoleImage               // a figure described by Label
	RoleScroll              // a scrolling area; its content follows it
	RoleDialog              // a modal sheet or menu named Label; only it and what follows it can be used
	RoleButton
	RoleChoice  // one of several: a tab, a segment or a menu item; Checked when it is the chosen one
	RoleSwitch  // Checked when on
	RoleSlider  // Now, from 0 to 1, read out as Value
	RoleField   // one line of text to edit, in Value
	RoleSurface // a figure that takes pointer and keys itself; Value describes what is selected in it
)

// Focusable reports whether the role takes keyboard focus.
func (r Role) Focusable() bool { return r >= RoleButton }

// Control is a part of the scene that can be read or used. Its ID is the same in every language
// and from frame to frame.
type Control struct {
	ID       string
	Role     Role
	Bounds   Rect
	Clip     Rect // only the part of Bounds within Clip is on screen
	Label    string
	Value    string
	Hint     string // the tooltip
	Now      float64
	Checked  bool
	Disabled bool
	Numeric  bool   // a field that wants a phone's number keys
	Live     bool   // a field that wants its text at every change
	Code     bool   // a field for a line of code
	Keys     string // what a phone adds to its keyboard for that: rows of words
	Cursor   Cursor
}

// Visible returns the part of the control that is on screen.
func (c *Control) Visible() Rect { return c.Bounds.Intersect(c.Clip) }

// Cursor is the look of the mouse pointer.
type Cursor uint8

// The cursors.
const (
	CursorDefault Cursor = iota
	CursorPointer
	CursorText
	CursorMove
	CursorCrosshair
)

// Live returns the controls that can be used: all of them, or those from the topmost dialog on.
func (s *Scene) Live() []Control {
	for i := len(s.Controls) - 1; i >= 0; i-- {
		if s.Controls[i].Role == RoleDialog {
			return s.Controls[i:]
		}
	}
	return s.Controls
}

// Control returns the live control with the given ID, or nil.
func (s *Scene) Control(id string) *Control {
	live := s.Live()
	for i := range live {
		if live[i].ID == id {
			return &live[i]
		}
	}
	return nil
}
