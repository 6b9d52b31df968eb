package assets

import _ "embed" // for the font file

// ChineseFont holds only the name of the language. The page fetches fonts/chinese.otf when it is needed.
//
//go:embed fonts/chinese-name.otf
var ChineseFont []byte

// ChineseFontWhole reports whether ChineseFont is all of fonts/chinese.otf.
const ChineseFontWhole = false
