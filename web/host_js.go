package web

import "syscall/js"

// host is the page as a ui.Host.
type host struct{ page js.Value }

func (h host) SetLink(fragment string, push bool) { h.page.Call("setLink", fragment, push) }
func (h host) PageURL() string                    { return h.page.Call("pageURL").String() }
func (h host) Load(key string) []byte             { return fromArray(h.page.Call("load", key)) }
func (h host) Store(key string, data []byte)      { h.page.Call("store", key, toArray(data)) }
func (h host) Copy(text string)                   { h.page.Call("copy", text) }
func (h host) PickFile()                          { h.page.Call("pickFile") }
func (h host) SaveFile(name string, data []byte)  { h.page.Call("saveFile", name, toArray(data)) }
func (h host) SetFullscreen(on bool)              { h.page.Call("setFullscreen", on) }

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
