// Package widget gives the controls of package ui their words, and holds what lies over every page:
// a sheet and a notice.
package widget

import (
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Display is one window, page or picture.
type Display struct {
	UI   *ui.UI
	Lang locale.Lang
	// ShowsSetup asks for the page's set-up, where the layout does not keep it in view.
	ShowsSetup bool

	sheet      func() ui.Sheet // the open one, if any
	sheetStays bool            // see ShowAppSheet
	screen     string          // that of the last scene

	notice  Notice
	heights map[string]float64 // see Steady

	words     map[string]words // by ID, since a scene asks for a hundred
	wordsLang locale.Lang
}

// Kit makes the controls of a display. A control's label is the message "label.<ID>", and its
// tooltip "hint.<ID>" if there is one.
type Kit struct {
	*Display
	prefix string
}

// NewKit returns the kit of a new display, whose scenes build makes, starting with Begin.
func NewKit(build func()) *Kit {
	return &Kit{Display: &Display{UI: ui.New(build), Lang: locale.English, heights: map[string]float64{}}}
}

// Prefixed returns a kit for the same display whose controls' IDs start with prefix, so that a
// scene can hold two of a thing.
func (k *Kit) Prefixed(prefix string) *Kit { return &Kit{k.Display, k.prefix + prefix} }

// ID returns the ID in the scene of this kit's control.
func (k *Kit) ID(id string) string { return k.prefix + id }

// Begin starts a scene in the language and theme that the view asks for, or else the platform's.
// zoom is the CSS pixels to a scene unit.
func (d *Display) Begin(view run.Settings, zoom float64) {
	u, theme := d.UI, &scene.Light
	if view.Get("theme") == "dark" || !view.Given("theme") && u.Env.Dark {
		theme = &scene.Dark
	}
	d.Lang = locale.Match(u.Env.Lang)
	if view.Given("lang") {
		d.Lang = locale.Match(view.Get("lang"))
	}
	u.Begin(u.Env.Width/zoom, u.Env.Height/zoom, zoom, theme)
	u.Lang = string(d.Lang)
	u.Embedded = view.Bool("embed")
	u.Finger = u.Env.Touch || d.Cramped() && !u.Embedded
	u.CloseLabel = d.T("label.close")
}

// T returns a message in the display's language.
func (d *Display) T(key string, args ...any) string { return d.Lang.T(key, args...) }

// Pen returns what package plot draws with.
func (d *Display) Pen() plot.Pen { return plot.Pen{Canvas: &d.UI.Canvas, Lang: d.Lang} }

// Theme returns the scene's colours.
func (d *Display) Theme() *scene.Theme { return d.UI.Theme }
