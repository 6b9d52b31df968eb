package scene

// Theme gives each meaning its colour.
type Theme struct {
	Page, Card Color
	Well       Color // the trough of a segmented control, a hovered row
	Border     Color // between areas
	Outline    Color // of controls; 3:1 on Card
	Ink, Muted Color
	OnInk      Color
	Shade      Color // over the page, behind a sheet

	Dropped, OnDropped Color // over a unit that dropout has left out

	Accent, AccentWash   Color // what this step touches
	Mistake, MistakeWash Color
	Good, GoodWash       Color
	Warn, WarnWash       Color

	PositiveText, NegativeText Color
	Classes                    [10]Color // the first is +1, the second −1
}

// Light and Dark are the two themes.
var (
	Light = Theme{
		Page: Hex(0xf3f4f7), Card: Hex(0xffffff), Well: Hex(0xeceef3), Border: Hex(0xdde1e9), Outline: Hex(0x878fa0),
		Ink: Hex(0x1b2230), Muted: Hex(0x566074), OnInk: Hex(0xffffff), Shade: Hex(0x10141d).Fade(0.45),
		Dropped: Hex(0x1b2230).Fade(0.88), OnDropped: Hex(0xdde1e9),
		Accent: Hex(0x6d3fd1), AccentWash: Hex(0xf1ecfd), Mistake: Hex(0xc2283c), MistakeWash: Hex(0xfdecee),
		Good: Hex(0x14663f), GoodWash: Hex(0xe6f5ec), Warn: Hex(0x7a4b00), WarnWash: Hex(0xfdf3dd),
		PositiveText: Hex(0x1a5fc4), NegativeText: Hex(0x9c5400),
		Classes: [10]Color{
			Hex(0x1f6fe0), Hex(0xde7900), Hex(0x00876a), Hex(0xc4519b), Hex(0x7a5c2e),
			Hex(0x2196b8), Hex(0x8a8f00), Hex(0x3c4660), Hex(0x8c1d55), Hex(0x6f7f95),
		},
	}
	Dark = Theme{
		Page: Hex(0x0f131b), Card: Hex(0x191f2b), Well: Hex(0x262e3e), Border: Hex(0x2f3849), Outline: Hex(0x737e94),
		Ink: Hex(0xeceff5), Muted: Hex(0xa6b0c3), OnInk: Hex(0x141923), Shade: Hex(0x000000).Fade(0.6),
		Dropped: Hex(0x000000).Fade(0.92), OnDropped: Hex(0xa6b0c3),
		Accent: Hex(0xb99cff), AccentWash: Hex(0x2a2447), Mistake: Hex(0xff8091), MistakeWash: Hex(0x3b1f29),
		Good: Hex(0x7fdca9), GoodWash: Hex(0x15301f), Warn: Hex(0xf2c877), WarnWash: Hex(0x352a12),
		PositiveText: Hex(0x7db3ff), NegativeText: Hex(0xffb04d),
		Classes: [10]Color{
			Hex(0x559bff), Hex(0xf59a23), Hex(0x2cc6a0), Hex(0xe887c4), Hex(0xc9a56b),
			Hex(0x6fd3f0), Hex(0xcfd44a), Hex(0xdfe4f0), Hex(0xd9588f), Hex(0x93a3ba),
		},
	}
)

// ClassMarkers gives each class its own shape, so that nothing depends on colour alone.
var ClassMarkers = [10]Marker{{0, 0}, {4, 0}, {3, 0}, {4, 1}, {3, 4}, {5, 0}, {3, 2}, {3, 6}, {6, 0}, {5, 4}}

// Signed returns the colour of +1 or of −1, by the sign of v.
func (t *Theme) Signed(v float64) Color {
	if v < 0 {
		return t.Classes[1]
	}
	return t.Classes[0]
}

// The type scale.
var (
	Small   = Font{Size: 13}
	Body    = Font{Size: 14}
	Strong  = Font{Size: 14, Bold: true}
	Reading = Font{Size: 15}
	Title   = Font{Size: 17, Bold: true}
	Display = Font{Size: 22, Bold: true}
	Code    = Font{Size: 13, Mono: true}
)
