// Package web runs the app in a browser.
//
// The scripts in page/ load the program, own the DOM and pass events in; this package is the Go side
// of that bridge, and page/types.d.ts lists what the two say to each other. Command pack builds the
// site, and package site serves it.
package web

import (
	"fmt"
	"math"
	"slices"
	"time"

	"perceptronlab/render/scene"
)

// mirrorInterval spaces the patches of a scene that is playing or being dragged.
const mirrorInterval = 500 * time.Millisecond

var (
	roleNames = [...]string{
		scene.RoleText: "text", scene.RoleHeading: "heading", scene.RoleCode: "code", scene.RoleImage: "image",
		scene.RoleScroll: "scroll", scene.RoleDialog: "dialog", scene.RoleButton: "button", scene.RoleChoice: "choice",
		scene.RoleSwitch: "switch", scene.RoleSlider: "slider", scene.RoleField: "field", scene.RoleSurface: "surface",
	}
	cursorNames = [...]string{
		scene.CursorDefault: "default", scene.CursorPointer: "pointer", scene.CursorText: "text",
		scene.CursorMove: "move", scene.CursorCrosshair: "crosshair",
	}
)

// Patch brings the page's DOM up to date with a scene.
type Patch struct {
	Changed []element `json:"changed"`
	Order   []string  `json:"order"` // every control's ID, or nil if that list is as it was
	pageState
}

type pageState struct {
	Title      string `json:"title"`
	Lang       string `json:"lang"`
	Focus      string `json:"focus"`
	Cursor     string `json:"cursor"`
	Announce   string `json:"announce"`
	Embedded   bool   `json:"embedded"`
	Background string `json:"background"`
	Dark       bool   `json:"dark"`
}

type element struct {
	ID       string `json:"id"`
	Role     string `json:"role"`
	Box      [4]int `json:"box"` // in CSS pixels
	Clipped  bool   `json:"clipped"`
	Label    string `json:"label"`
	Value    string `json:"value"`
	Hint     string `json:"hint"`
	Percent  int    `json:"percent"`
	Checked  bool   `json:"checked"`
	Disabled bool   `json:"disabled"`
	Numeric  bool   `json:"numeric"`
	Live     bool   `json:"live"`
	Code     bool   `json:"code"`
	Keys     string `json:"keys"`
}

// Mirror remembers what the page holds, so that only differences cross the bridge.
type Mirror struct {
	elements map[string]element
	order    []string
	page     pageState
	cursor   scene.Cursor
	behind   bool
	last     time.Duration
}

// Next returns the patch that is due at this frame, or nil. Unless prompt is set, or the focus or
// the cursor has moved, a changing scene is followed only twice a second.
func (m *Mirror) Next(s *scene.Scene, changed, prompt bool, now time.Duration) *Patch {
	m.behind = m.behind || changed
	due := prompt || s.Focus != m.page.Focus || s.Cursor != m.cursor || now-m.last >= mirrorInterval
	if !m.behind || !due {
		return nil
	}
	m.behind, m.last, m.cursor = false, now, s.Cursor

	patch := &Patch{pageState: describePage(s)}
	live := s.Live()
	elements, order := make(map[string]element, len(live)), make([]string, 0, len(live))
	for i := range live {
		e := describe(&live[i], s.Zoom)
		if _, repeated := elements[e.ID]; repeated {
			continue
		}
		if old, known := m.elements[e.ID]; !known || e != old {
			patch.Changed = append(patch.Changed, e)
		}
		elements[e.ID], order = e, append(order, e.ID)
	}
	if !slices.Equal(order, m.order) {
		patch.Order = order
	} else if patch.Changed == nil && patch.pageState == m.page {
		return nil
	}
	m.elements, m.order, m.page = elements, order, patch.pageState
	return patch
}

func describePage(s *scene.Scene) pageState {
	c := s.Background
	return pageState{
		Title: s.Title, Lang: s.Lang, Focus: s.Focus, Cursor: cursorNames[s.Cursor], Announce: s.Announce,
		Embedded: s.Embedded, Background: fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B), Dark: c.G < 128,
	}
}

func describe(c *scene.Control, zoom float64) element {
	box := c.Visible()
	clipped := box.Empty()
	if clipped {
		box = c.Bounds
	}
	px := func(v float64) int { return int(math.Round(v * zoom)) }
	return element{
		ID: c.ID, Role: roleNames[c.Role], Box: [4]int{px(box.X), px(box.Y), px(box.W), px(box.H)}, Clipped: clipped,
		Label: c.Label, Value: c.Value, Hint: c.Hint, Percent: int(math.Round(100 * c.Now)),
		Checked: c.Checked, Disabled: c.Disabled, Numeric: c.Numeric, Live: c.Live, Code: c.Code, Keys: c.Keys,
	}
}
