//go:build !js

package screen

import (
	"runtime"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	repeatAfter = 400 * time.Millisecond
	repeatEvery = 35 * time.Millisecond
)

// namedKeys are the keys that type nothing, under their names in the DOM.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape", ebiten.KeyTab: "Tab",
	ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete", ebiten.KeyInsert: "Insert",
	ebiten.KeyHome: "Home", ebiten.KeyEnd: "End", ebiten.KeyPageUp: "PageUp", ebiten.KeyPageDown: "PageDown",
	ebiten.KeyArrowLeft: "ArrowLeft", ebiten.KeyArrowRight: "ArrowRight",
	ebiten.KeyArrowUp: "ArrowUp", ebiten.KeyArrowDown: "ArrowDown",
	ebiten.KeyF1: "F1", ebiten.KeyF5: "F5", ebiten.KeyF11: "F11",
}

// input turns Ebitengine's polled state into events.
type input struct {
	events    []ui.Event
	modifiers ui.Event // Shift, Ctrl and Alt, which every event starts from

	at      scene.Point
	inside  bool
	pressed bool
	button  ebiten.MouseButton // the one that is pressed

	repeating bool
	held      ebiten.Key
	repeatAt  time.Duration

	keys  []ebiten.Key
	typed []rune
}

// poll returns this frame's events, which are valid until the next call.
func (in *input) poll(now time.Duration, size scene.Point) []ui.Event {
	in.events = in.events[:0]
	in.modifiers = ui.Event{
		Shift: ebiten.IsKeyPressed(ebiten.KeyShift), Alt: ebiten.IsKeyPressed(ebiten.KeyAlt),
		Ctrl: ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
	in.pollMouse(scene.R(0, 0, size.X, size.Y))
	in.pollKeys(now)
	return in.events
}

func (in *input) add(kind ui.EventKind) *ui.Event {
	e := in.modifiers
	e.Kind, e.Pos = kind, in.at
	in.events = append(in.events, e)
	return &in.events[len(in.events)-1]
}

func (in *input) pollMouse(window scene.Rect) {
	if at := scene.Pt(ebiten.CursorPositionF()); at != in.at {
		in.at = at
		if window.Contains(at) || in.pressed {
			in.add(ui.EventMove)
			in.inside = true
		}
	}
	// A press and a release, in either order, can both fall within one frame.
	if in.pressed && inpututil.IsMouseButtonJustReleased(in.button) {
		in.release()
	}
	for _, button := range [...]ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		if !in.pressed && inpututil.IsMouseButtonJustPressed(button) {
			in.add(ui.EventDown).Secondary = button == ebiten.MouseButtonRight
			in.pressed, in.button = true, button
		}
		if in.pressed && inpututil.MouseButtonPressDuration(in.button) == 0 {
			in.release()
		}
	}
	if in.inside && !in.pressed && !window.Contains(in.at) {
		in.add(ui.EventCancel)
		in.inside = false
	}
	if notches := scene.Pt(ebiten.Wheel()); notches != (scene.Point{}) {
		in.add(ui.EventWheel).Delta = notches.Mul(-pixelsPerNotch())
	}
}

func (in *input) release() {
	in.add(ui.EventUp)
	in.pressed = false
}

// pixelsPerNotch is what browsers scroll. A Mac's notch is ten points of a trackpad's travel.
func pixelsPerNotch() float64 {
	if runtime.GOOS == "darwin" {
		return 10
	}
	return 100
}

func (in *input) pollKeys(now time.Duration) {
	in.typed = ebiten.AppendInputChars(in.typed[:0])
	for _, r := range in.typed {
		e := in.add(ui.EventKey)
		e.Key, e.Ctrl, e.Alt = string(r), false, false // AltGr and Option only chose the character
	}
	in.keys = inpututil.AppendJustPressedKeys(in.keys[:0])
	for _, key := range in.keys {
		if in.press(key) {
			in.repeating = true
			in.held = key
			in.repeatAt = now + repeatAfter
		}
	}
	in.repeating = in.repeating && inpututil.KeyPressDuration(in.held) > 0
	if in.repeating && now >= in.repeatAt {
		in.repeating, in.repeatAt = in.press(in.held), now+repeatEvery
	}
}

// press adds the event for a key that types nothing, and reports whether key is one.
func (in *input) press(key ebiten.Key) bool {
	name := namedKeys[key]
	if name == "" && in.modifiers.Ctrl && !in.modifiers.Alt {
		name = shortcutName(key, ebiten.KeyName(key), in.modifiers.Shift)
	}
	if name != "" {
		in.add(ui.EventKey).Key = name
	}
	return name != ""
}

// shortcutName names a key pressed with Ctrl by its label, or, on a layout that is not Latin, by its place.
func shortcutName(key ebiten.Key, label string, shift bool) string {
	if utf8.RuneCountInString(label) != len(label) && key >= ebiten.KeyA && key <= ebiten.KeyZ {
		label = key.String()
	}
	if shift {
		return strings.ToUpper(label)
	}
	return strings.ToLower(label)
}

func isPaste(e ui.Event) bool {
	return e.Kind == ui.EventKey && (e.Ctrl && strings.EqualFold(e.Key, "v") || e.Shift && e.Key == "Insert")
}
