package scene_test

import (
	"math"
	"testing"

	"perceptronlab/render/scene"
)

// contrast is WCAG 2's ratio.
func contrast(a, b scene.Color) float64 {
	luminance := func(c scene.Color) float64 {
		linear := func(v uint8) float64 {
			x := float64(v) / 255
			if x <= 0.04045 {
				return x / 12.92
			}
			return math.Pow((x+0.055)/1.055, 2.4)
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestThemesMeetContrastLevelAA(t *testing.T) {
	for name, th := range map[string]*scene.Theme{"light": &scene.Light, "dark": &scene.Dark} {
		check := func(least float64, back scene.Color, fronts ...scene.Color) {
			for _, front := range fronts {
				if got := contrast(front, back); got < least {
					t.Errorf("%s: %v on %v is %.2f, under %v", name, front, back, got, least)
				}
			}
		}
		for _, back := range []scene.Color{th.Page, th.Card, th.Well, th.AccentWash, th.MistakeWash, th.GoodWash, th.WarnWash} {
			check(4.5, back, th.Ink, th.Muted, th.Accent, th.Mistake, th.Good, th.Warn, th.PositiveText, th.NegativeText)
		}
		check(4.5, th.Ink, th.OnInk)
		check(3, th.Card, append(th.Classes[:], th.Outline)...)
	}
}
