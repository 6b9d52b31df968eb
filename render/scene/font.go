package scene

import (
	"fmt"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"perceptronlab/assets"
)

// Width returns how far text advances. It is the sum of its characters' advances, with no kerning,
// and is proportional to Size. It does not change when the Chinese font arrives.
func (f Font) Width(text string) float64 {
	style, ems := f.style(), 0.0
	for _, r := range text {
		if r < utf8.RuneSelf {
			ems += asciiAdvances[style][r]
		} else {
			ems += fonts.advance(style, r)
		}
	}
	return ems * f.Size
}

// Advance returns the width of one character.
func (f Font) Advance(r rune) float64 {
	if uint32(r) < utf8.RuneSelf {
		return asciiAdvances[f.style()][r] * f.Size
	}
	return fonts.advance(f.style(), r) * f.Size
}

// HasGlyph reports whether the fonts at hand can draw r. Other characters are drawn as a box.
func HasGlyph(r rune) bool {
	fonts.Lock()
	defer fonts.Unlock()
	_, index := fonts.find(regular, r)
	return index != 0 || invisible(r)
}

// ChineseFontWanted reports that some text has needed the Chinese font, and that not all of it is at hand.
// That happens only in a browser, which should then fetch it and call SetChineseFont.
func ChineseFontWanted() bool {
	fonts.Lock()
	defer fonts.Unlock()
	return fonts.chineseWanted && !fonts.chineseWhole
}

// SetChineseFont takes the bytes of assets/fonts/chinese.otf, and keeps them. A font that is not whole
// serves until that one comes.
func SetChineseFont(otf []byte, whole bool) error {
	face, err := sfnt.Parse(otf)
	if err != nil {
		return fmt.Errorf("reading the Chinese font: %w", err)
	}
	fonts.Lock()
	defer fonts.Unlock()
	if !fonts.chineseWhole {
		fonts.chinese, fonts.chineseWhole = face, whole
		fonts.chineseWanted = true
		fonts.version++
	}
	return nil
}

// FontVersion changes whenever glyphs drawn earlier have become out of date.
func FontVersion() int {
	fonts.Lock()
	defer fonts.Unlock()
	return fonts.version
}

type fontStyle uint8

const (
	regular fontStyle = iota
	bold
	mono
	styleCount
)

func (f Font) style() fontStyle {
	switch {
	case f.Mono:
		return mono
	case f.Bold:
		return bold
	}
	return regular
}

// fontSet is the faces that make up the one typeface.
type fontSet struct {
	sync.Mutex
	faces    [styleCount][]*sfnt.Font // in the order that they are tried
	advances map[styledRune]float64   // in ems
	buffer   sfnt.Buffer

	chinese                     *sfnt.Font
	chineseWhole, chineseWanted bool
	version                     int
}

type styledRune struct{ style, r rune }

var (
	fonts = newFontSet()
	// asciiAdvances spares most characters the lock and the map.
	asciiAdvances = fonts.measureASCII()
)

func newFontSet() *fontSet {
	parse := func(data []byte) *sfnt.Font {
		face, err := sfnt.Parse(data)
		if err != nil {
			panic(fmt.Sprintf("scene: an embedded font is damaged: %v", err))
		}
		return face
	}
	sans, signs := parse(assets.SansFont), parse(assets.SignsFont)
	return &fontSet{
		faces: [styleCount][]*sfnt.Font{
			regular: {sans, signs},
			bold:    {parse(assets.BoldFont), signs},
			mono:    {parse(assets.MonoFont), sans, signs},
		},
		advances:     map[styledRune]float64{},
		chinese:      parse(assets.ChineseFont),
		chineseWhole: assets.ChineseFontWhole,
	}
}

func (s *fontSet) measureASCII() (ems [styleCount][utf8.RuneSelf]float64) {
	for style := range styleCount {
		for r := range rune(utf8.RuneSelf) {
			ems[style][r] = s.measure(style, r)
		}
	}
	return ems
}

func (s *fontSet) advance(style fontStyle, r rune) float64 {
	if wide(r) {
		return 1
	}
	s.Lock()
	key := styledRune{rune(style), r}
	ems, ok := s.advances[key]
	if !ok {
		ems = s.measure(style, r)
		s.advances[key] = ems
	}
	s.Unlock()
	return ems
}

func (s *fontSet) measure(style fontStyle, r rune) float64 {
	if unicode.IsSpace(r) && r < utf8.RuneSelf {
		r = ' '
	}
	if invisible(r) {
		return 0
	}
	face, index := s.find(style, r)
	if index == 0 {
		face, index = s.find(style, missingSign)
	}
	em := fixed.Int26_6(face.UnitsPerEm())
	advance, _ := face.GlyphAdvance(&s.buffer, index, em, font.HintingNone) // find gave a valid index
	return float64(advance) / float64(em)
}

// missingSign stands for a character that no face has.
const missingSign = '□'

// find returns the first face that has r, or an index of 0.
func (s *fontSet) find(style fontStyle, r rune) (*sfnt.Font, sfnt.GlyphIndex) {
	faces := s.faces[style]
	if wide(r) {
		faces = []*sfnt.Font{s.chinese}
	}
	for _, face := range faces {
		if index, err := face.GlyphIndex(&s.buffer, r); err == nil && index != 0 {
			return face, index
		}
	}
	s.chineseWanted = s.chineseWanted || wide(r)
	return nil, 0
}

// wide reports whether r is an East Asian character one em wide.
func wide(r rune) bool {
	return r >= 0x2e80 && (r <= 0x9fff || r >= 0xac00 && r <= 0xd7a3 || r >= 0xf900 && r <= 0xfaff ||
		r >= 0xff01 && r <= 0xff60 || r >= 0xffe0 && r <= 0xffe6 || r >= 0x20000 && r <= 0x3ffff)
}

// invisible reports whether r is a control, a joiner or a variation selector.
func invisible(r rune) bool {
	return unicode.IsControl(r) || r == 0xad || r >= 0x200b && r <= 0x200f || r >= 0x2028 && r <= 0x202e ||
		r >= 0x2060 && r <= 0x2069 || r >= 0xfe00 && r <= 0xfe0f || r == 0xfeff
}
