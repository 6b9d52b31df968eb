package app

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/scene"
)

// checkScene holds a scene to what must be true whatever has been done to the app.
func checkScene(tb testing.TB, d *driver, where string) {
	tb.Helper()
	s := d.View()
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
		if seen[c.ID] = true; c.Role.Focusable() && c.Label == "" {
			tb.Errorf("%s: %q has no name", where, c.ID)
		}
	}
}

// checkLayout holds a scene to the rules of the look: nothing cut off, nothing on top of anything else.
func checkLayout(tb testing.TB, d *driver, where string) {
	tb.Helper()
	checkScene(tb, d, where)
	s := d.View()
	for _, text := range d.UI.Shortened {
		tb.Errorf("%s: %q is cut short", where, text)
	}
	preview := s.Control("export.preview")
	for _, a := range topTexts(s) {
		thumbnail := preview != nil && preview.Bounds.Contains(a.Rect.Center()) // a picture of a file, not text to read
		if a.Font.Size < 13 && !thumbnail || strings.ContainsFunc(a.Text, func(r rune) bool { return !scene.HasGlyph(r) }) {
			tb.Errorf("%s: %q is too small or lacks a glyph", where, a.Text)
		}
		if a.Rect.X < a.Clip.X-1 || a.Rect.Right() > a.Clip.Right()+1 {
			tb.Errorf("%s: %q runs off the side", where, a.Text)
		}
	}
	eachPair(topTexts(s), func(a, b scene.Item) {
		if a.Rect.Intersect(a.Clip).Inset(0.5, 1).Overlaps(b.Rect.Intersect(b.Clip).Inset(0.5, 1)) {
			tb.Errorf("%s: %q lies on %q", where, b.Text, a.Text)
		}
	})
	controls := slices.DeleteFunc(slices.Clone(s.Live()), func(c scene.Control) bool { return !c.Role.Focusable() })
	for _, c := range controls {
		if c.Bounds.X < c.Clip.X-1 || c.Bounds.Right() > c.Clip.Right()+1 || c.Clip == d.UI.Bounds() && c.Visible().H < c.Bounds.H-1 {
			tb.Errorf("%s: %q runs off the screen", where, c.ID)
		}
		if least := map[bool]float64{true: 44, false: 24}[d.UI.Finger]; min(c.Bounds.W, c.Bounds.H) < least-0.5 {
			tb.Errorf("%s: %q is only %.0f × %.0f", where, c.ID, c.Bounds.W, c.Bounds.H)
		}
	}
	eachPair(controls, func(a, b scene.Control) {
		if a.Role != scene.RoleSurface && a.Visible().Inset(0.5, 0.5).Overlaps(b.Visible().Inset(0.5, 0.5)) {
			tb.Errorf("%s: %q lies on %q", where, b.ID, a.ID)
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

// checkKeyboard presses Tab all the way round, and expects to have come to every control, in view.
func checkKeyboard(tb testing.TB, d *driver, where string) {
	tb.Helper()
	missed := map[string]bool{}
	for _, c := range d.View().Live() {
		if c.Role.Focusable() && !c.Disabled {
			missed[c.ID] = true
		}
	}
	for presses := 0; len(missed) > 0 && presses < 500; presses++ {
		d.keys("Tab")
		if c := d.control(d.View().Focus); !c.Visible().Empty() {
			delete(missed, c.ID)
		}
	}
	for id := range missed {
		tb.Errorf("%s: Tab never shows %q", where, id)
	}
}

var screenSizes = [][2]float64{{360, 640}, {390, 844}, {844, 390}, {768, 1024}, {1024, 768}, {1440, 900}, {1920, 1080}, {3840, 2160}}

// everyScreen lists a link for each screen and figure, and then any steps as TestShot takes them.
var everyScreen = []string{
	"screen=lessons", "lesson=2.3", "lesson=8.2 lesson.hint lesson.hint", "lesson=10.6", "lesson=14.3 lesson.option.1", "lesson=6.3&embed=true",
	"screen=drill", "screen=drill key:Enter", "screen=drill drill.mode.mock drill.give-up",
	"step=9 header:share", "step=9 header:share share.enlarge", "step=9 header:share share.tab.embed",
	"step=9 header:export", "step=9 header:export export.tab.data", "data=textbook&step=3 header:export export.tab.code",
	"step=0 open:testdata/plants.csv key:End", "step=0 open:testdata/plants.csv import.label import.label.0",
	"step=0", "step=14&show=weights,previous,distances,svm,logistic,fan,hulls&figure=table",
	"data=textbook&model=dual&step=5&figure=gram&speed=explain", "data=xor&step=6&figure=proof", "step=999&figure=proof",
	"data=overlap&model=pocket&step=30&figure=losses", "data=overlap&model=logistic&step=1234&figure=weight-space",
	"data=circle&model=kernel&step=12&figure=gram", "data=outlier&model=svm&c=1", "data=iris&model=averaged&step=3&test=0.2", "points=0",
	"data=xor&model=mlp&step=9&speed=explain", "data=mazur&step=1&figure=network&present=true",
	"step=9&present=true", "step=9&embed=true", "step=9&embed=true&figure=progress&hide=data,learner", "step=9 key:?",
	"screen=gates", "screen=gates&data=xor&step=3", "screen=gates&data=xor gate.build", "data=or&step=2&embed=true&figure=circuit",
}

func TestEveryScreenAtEverySizeInBothLanguages(t *testing.T) {
	for _, line := range everyScreen {
		words := strings.Fields(line)
		for _, size := range screenSizes {
			for _, lang := range []string{"en", "zh"} {
				where := fmt.Sprintf("%vx%v %s&lang=%s %s", size[0], size[1], words[0], lang, words[1:])
				d := startOn(t, newFakeHost(), words[0]+"&lang="+lang, size[0], size[1])
				for _, step := range words[1:] {
					d.perform(step)
				}
				d.frames(1)
				d.finishWork()
				checkPanels(t, d, where, lang == "en" && size[0] == 390)
			}
		}
	}
}

// checkPanels checks the layout with everything scrolled to its top and to its bottom, in each of a
// narrow layout's panels.
func checkPanels(t *testing.T, d *driver, where string, keyboard bool) {
	t.Helper()
	for _, panel := range []string{"panel.story", "panel.setup"} {
		if d.View().Control(panel) != nil {
			d.click(panel)
		} else if panel == "panel.setup" {
			return
		}
		checkLayout(t, d, where+" "+panel)
		for _, c := range slices.Clone(d.View().Live()) {
			d.UI.ScrollTo(c.ID, 1e6)
		}
		d.finishWork()
		checkLayout(t, d, where+" "+panel+" scrolled")
		if keyboard {
			checkKeyboard(t, d, where+" "+panel)
		}
	}
}
