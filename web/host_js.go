package web

import (
	"syscall/js"

	"perceptronlab/render/ui"
)

// host is the page as a ui.Host.
type host struct{ page js.Value }

func (h host) SetLink(fragment string, push bool) { h.page.Call("setLink", fragment, push) }
func (h host) PageURL() string                    { return h.page.Call("pageURL").String() }
func (h host) Load(key string) []byte             { return fromArray(h.page.Call("load", key)) }
func (h host) Store(key string, data []byte)      { h.page.Call("store", key, toArray(data)) }
func (h host) Copy(text string)                   { h.page.Call("copy", text) }
func (h host) PickFile()                          { h.page.Call("pickFile") }
func (h host) SaveFile(name string, data ui.Blob) { h.page.Call("saveFile", name, toPieces(data)) }
func (h host) SetFullscreen(on bool)              { h.page.Call("setFullscreen", on) }

func (h host) LoadTab() []byte      { return []byte(h.page.Call("loadTab").String()) }
func (h host) StoreTab(data []byte) { h.page.Call("storeTab", string(data)) }

func (h host) StoreLarge(key string, data ui.Blob) { h.page.Call("storeLarge", key, toPieces(data)) }

func (h host) LoadLarge(key string, done func(ui.Blob)) {
	var loaded js.Func
	loaded = procedure(func(args []js.Value) {
		loaded.Release()
		done(fromPieces(args[0]))
	})
	h.page.Call("loadLarge", key).Call("then", loaded)
}

func (h host) Update(key string, change func([]byte) map[string][]byte) {
	changer := js.FuncOf(func(_ js.Value, args []js.Value) any {
		writes := map[string]any{}
		for key, data := range change(fromArray(args[0])) {
			writes[key] = nil
			if data != nil {
				writes[key] = toArray(data)
			}
		}
		return writes
	})
	var ended js.Func
	ended = procedure(func([]js.Value) {
		changer.Release()
		ended.Release()
	})
	h.page.Call("update", key, changer, ended)
}

func toArray(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
