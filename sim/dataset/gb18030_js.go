package dataset

import (
	"syscall/js"

	"golang.org/x/text/transform"
)

// gb18030 is the browser's own decoder, which keeps the tables out of the page's download.
type gb18030 struct{ decoder js.Value }

func newGB18030() transform.Transformer {
	return gb18030{js.Global().Get("TextDecoder").New("gb18030")}
}

func (g gb18030) Reset() { g.decoder.Call("decode") }

func (g gb18030) Transform(dst, src []byte, atEOF bool) (nDst, nSrc int, err error) {
	// A byte gives at most three, and the decoder may hold three from the last call.
	room := len(dst)/3 - 3
	if room < 0 {
		return 0, 0, transform.ErrShortDst
	}
	if len(src) > room {
		src, atEOF, err = src[:room], false, transform.ErrShortDst
	}
	array := js.Global().Get("Uint8Array").New(len(src))
	js.CopyBytesToJS(array, src)
	text := g.decoder.Call("decode", array, map[string]any{"stream": !atEOF})
	return copy(dst, text.String()), len(src), err
}
