package apptest

import (
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/scene"
)

// ScreenSizes are the windows in which every layout must hold.
var ScreenSizes = [][2]float64{{360, 640}, {390, 844}, {664, 390}, {768, 1024}, {1024, 768}, {1366, 650}, {1440, 900}, {1920, 1080}, {3840, 2160}}

// CheckScene holds a scene to what must be true whatever has been done to the app.
func (d *Driver) CheckScene(where string) {
	d.TB.Helper()
	CheckScene(d.TB, d.View(), where)
}

// CheckScene is [Driver.CheckScene] for any scene.
func CheckScene(tb testing.TB, s *scene.Scene, where string) {
	tb.Helper()
	finite := func(values ...float64) bool {
		return !slices.ContainsFunc(values, func(v float64) bool { return !(math.Abs(v) < math.MaxFloat32) })
	}
	checkText := func(text string) {
		for _, bad := range []string{"NaN", "+Inf", "-Inf", "⟦", "%!", "<nil>"} {
			if strings.Contains(text, bad) {
				tb.Errorf("%s: %q is on screen", where, text)
			}
		}
	}
	for i := range s.Items {
		item := &s.Items[i]
		ok := finite(item.Rect.X, item.Rect.Y, item.Rect.W, item.Rect.H, item.Radius, item.Width)
		for _, p := range item.Points {
			ok = ok && finite(p.X, p.Y)
		}
		if f := item.Field; f != nil {
			ok = ok && len(f.Values) == f.Cols*f.Rows && finite(f.Soft) && !slices.ContainsFunc(f.Values, func(v float32) bool { return v-v != 0 })
		}
		if !ok {
			tb.Errorf("%s: item %d of kind %d is not finite", where, i, item.Kind)
		}
		checkText(item.Text)
	}
	seen := map[string]bool{}
	for _, c := range s.Live() {
		checkText(c.Label + c.Value + c.Hint)
		if seen[c.ID] {
			tb.Errorf("%s: two controls are called %q", where, c.ID)
		}
		seen[c.ID] = true
		if c.Role.Focusable() && c.Label == "" {
			tb.Errorf("%s: %q has no name", where, c.ID)
		}
	}
}

// CheckLayout holds a scene to the rules of the look: nothing cut off, nothing on top of anything else.
func (d *Driver) CheckLayout(where string) {
	d.TB.Helper()
	d.CheckScene(where)
	s := d.View()
	for _, text := range d.UI.Shortened {
		d.TB.Errorf("%s: %q is cut short", where, text)
	}
	preview := s.Control("export.preview")
	for _, a := range topTexts(s) {
		thumbnail := preview != nil && preview.Bounds.Contains(a.Rect.Center()) // a picture of a file, not text to read
		if a.Font.Size < 13 && !thumbnail || strings.ContainsFunc(a.Text, func(r rune) bool { return !scene.HasGlyph(r) }) {
			d.TB.Errorf("%s: %q is too small or lacks a glyph", where, a.Text)
		}
		if a.Rect.X < a.Clip.X-1 || a.Rect.Right() > a.Clip.Right()+1 {
			d.TB.Errorf("%s: %q runs off the side", where, a.Text)
		}
	}
	eachPair(topTexts(s), func(a, b scene.Item) {
		if a.Rect.Intersect(a.Clip).Inset(0.5, 1).Overlaps(b.Rect.Intersect(b.Clip).Inset(0.5, 1)) {
			d.TB.Errorf("%s: %q lies on %q", where, b.Text, a.Text)
		}
	})
	controls := slices.DeleteFunc(slices.Clone(s.Live()), func(c scene.Control) bool { return !c.Role.Focusable() })
	for _, c := range controls {
		if c.Bounds.X < c.Clip.X-1 || c.Bounds.Right() > c.Clip.Right()+1 || c.Clip == d.UI.Bounds() && c.Visible().H < c.Bounds.H-1 {
			d.TB.Errorf("%s: %q runs off the screen", where, c.ID)
		}
		if least := map[bool]float64{true: 44, false: 24}[d.UI.Finger]; min(c.Bounds.W, c.Bounds.H) < least-0.5 {
			d.TB.Errorf("%s: %q is only %.0f × %.0f", where, c.ID, c.Bounds.W, c.Bounds.H)
		}
	}
	eachPair(controls, func(a, b scene.Control) {
		if a.Role != scene.RoleSurface && a.Visible().Inset(0.5, 0.5).Overlaps(b.Visible().Inset(0.5, 0.5)) {
			d.TB.Errorf("%s: %q lies on %q", where, b.ID, a.ID)
		}
	})
}

// topTexts returns the texts that no later opaque box, such as a sheet, covers any of.
func topTexts(s *scene.Scene) (texts []scene.Item) {
	for _, item := range s.Items {
		switch {
		case item.Kind == scene.KindText && strings.TrimSpace(item.Text) != "":
			texts = append(texts, item)
		case item.Kind == scene.KindBox && item.Fill.A == 255 && item.Rect.H > 30:
			texts = slices.DeleteFunc(texts, func(text scene.Item) bool { return text.Rect.Overlaps(item.Rect.Intersect(item.Clip)) })
		}
	}
	return texts
}

func eachPair[T any](all []T, visit func(a, b T)) {
	for i, b := range all {
		for _, a := range all[:i] {
			visit(a, b)
		}
	}
}

// CheckKeyboard presses Tab all the way round, and expects to have come to every control, in view.
func (d *Driver) CheckKeyboard(where string) {
	d.TB.Helper()
	missed := map[string]bool{}
	for _, c := range d.View().Live() {
		if c.Role.Focusable() && !c.Disabled {
			missed[c.ID] = true
		}
	}
	for presses := 0; len(missed) > 0 && presses < 500; presses++ {
		d.Keys("Tab")
		if c := d.Control(d.View().Focus); !c.Visible().Empty() {
			delete(missed, c.ID)
		}
	}
	for id := range missed {
		d.TB.Errorf("%s: Tab never shows %q", where, id)
	}
}

// CheckPanels checks the layout with everything scrolled to its top and to its bottom, and again
// with the set-up if that shows only on request.
func (d *Driver) CheckPanels(where string, keyboard bool) {
	d.TB.Helper()
	check := func(where string) {
		d.CheckLayout(where)
		for _, c := range slices.Clone(d.View().Live()) {
			d.UI.ScrollTo(c.ID, 1e6)
		}
		d.FinishWork()
		d.CheckLayout(where + " scrolled")
		if keyboard {
			d.CheckKeyboard(where)
		}
	}
	d.ShowsSetup = false
	d.UI.Invalidate()
	check(where)
	if !d.UI.InDialog() && d.ShowSetup() {
		check(where + " with the set-up")
	}
}
