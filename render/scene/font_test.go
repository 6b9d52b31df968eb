package scene

import (
	"errors"
	"image"
	"math"
	"testing"

	"golang.org/x/image/font/sfnt"

	"perceptronlab/assets"
)

var everyStyle = []Font{{Size: 20}, {Size: 20, Bold: true}, {Size: 20, Mono: true}}

func ink(mask *image.Alpha) (pixels float64) {
	for _, alpha := range mask.Pix {
		pixels += float64(alpha) / 255
	}
	return pixels
}

func TestDigitsShareOneWidth(t *testing.T) {
	for _, f := range everyStyle {
		for digit := '1'; digit <= '9'; digit++ {
			if f.Advance(digit) != f.Advance('0') {
				t.Errorf("%+v: %c is %v wide and 0 is %v", f, digit, f.Advance(digit), f.Advance('0'))
			}
		}
	}
}

func TestWidthAddsUpAndScalesWithSize(t *testing.T) {
	const text = "w·xᵢ ≤ 0，感知机\t\xff🙂"
	for _, f := range everyStyle {
		sum := 0.0
		for _, r := range text {
			sum += f.Advance(r)
		}
		f.Size *= 3
		if got := f.Width(text); math.Abs(got-3*sum) > 1e-9 {
			t.Errorf("%+v: width %v, want %v", f, got, 3*sum)
		}
	}
	if got := (Font{Size: 14}).Width("龘，中\u200b\u0302"); got != 3*14 {
		t.Errorf("three wide characters and two of no width take %v", got)
	}
}

func TestMathsAndOtherScriptsHaveInk(t *testing.T) {
	for _, r := range "ᵢⱼₖᵀ⁽⁾ŷ‖∂∇Σ√≤≥≠≈←→⇒∈✓✗▾▸●■½′∞⟦⟧−×·ηéüłЖ中文鸢，。" {
		for _, f := range everyStyle {
			if !HasGlyph(r) || ink(f.Mask(r, 0)) < 1 {
				t.Errorf("%+v cannot draw %c", f, r)
			}
		}
	}
}

func TestFontsCoverEveryMessage(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		for key, text := range assets.Catalogue(lang) {
			for _, r := range text {
				if !HasGlyph(r) {
					t.Errorf("%s %s: no glyph for %c; run assets/fonts/subset.py", lang, key, r)
				}
			}
		}
	}
}

func TestMissingCharacterIsABox(t *testing.T) {
	f := Font{Size: 20}
	for _, r := range "🙂龘" {
		if HasGlyph(r) || ink(f.Mask(r, 0)) != ink(f.Mask('□', 0)) {
			t.Errorf("%c is not drawn as a box", r)
		}
	}
}

func TestBoldIsHeavierInEveryFace(t *testing.T) {
	for _, r := range "a∇机" {
		plain, heavy := ink(Font{Size: 40}.Mask(r, 0)), ink(Font{Size: 40, Bold: true}.Mask(r, 0))
		if heavy < 1.15*plain || heavy > 1.8*plain {
			t.Errorf("%c has %v pixels of ink, and %v in bold", r, plain, heavy)
		}
	}
}

func TestChineseFontArrivesLate(t *testing.T) {
	withoutHanzi, err := sfnt.Parse(assets.MonoFont)
	if err != nil {
		t.Fatal(err)
	}
	defer func(before *fontSet) { fonts = before }(fonts)
	fonts = newFontSet()
	fonts.chinese, fonts.chineseWhole = withoutHanzi, false
	f := Font{Size: 20}

	f.Mask('a', 0)
	if ChineseFontWanted() {
		t.Error("wanted for Latin text")
	}
	width, version := f.Width("感知机"), FontVersion()
	if !f.Mask('感', 0).Rect.Empty() || !ChineseFontWanted() {
		t.Error("a hanzi should leave a gap and ask for the font")
	}
	if SetChineseFont([]byte("<html>404</html>"), true) == nil {
		t.Error("took a web page for a font")
	}
	if err := SetChineseFont(assets.ChineseFont, false); err != nil || !HasGlyph('感') || !ChineseFontWanted() {
		t.Errorf("a part should be used, and the whole still wanted: %v", err)
	}
	// A part that comes late must not replace the whole.
	if err := errors.Join(SetChineseFont(assets.ChineseFont, true), SetChineseFont(assets.MonoFont, false)); err != nil {
		t.Fatal(err)
	}
	if ChineseFontWanted() || FontVersion() == version || ink(f.Mask('感', 0)) < 50 || f.Width("感知机") != width {
		t.Error("the font should fill the gaps and move nothing")
	}
}

func BenchmarkWidth(b *testing.B) {
	for b.Loop() {
		Font{Size: 14}.Width("w ← w + η y x = (0.8, 1.9) + (1.7, −2.2)")
	}
}
