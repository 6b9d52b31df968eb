//go:build !js

package assets

import _ "embed" // for the font file

// ChineseFont holds the common hanzi and their punctuation.
//
//go:embed fonts/chinese.otf
var ChineseFont []byte

// ChineseFontWhole reports whether ChineseFont is all of fonts/chinese.otf.
const ChineseFontWhole = true
