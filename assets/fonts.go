package assets

import _ "embed" // for the font files

// The fonts, cut down by fonts/subset.py. Callers must not change them.
var (
	//go:embed fonts/sans.otf
	SansFont []byte
	//go:embed fonts/sans-bold.otf
	BoldFont []byte
	//go:embed fonts/signs.ttf
	SignsFont []byte
	//go:embed fonts/mono.ttf
	MonoFont []byte
)

// FontLicences is the notice that must go with every copy of the fonts.
//
//go:embed fonts/LICENSE
var FontLicences string
