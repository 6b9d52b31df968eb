package web

import (
	"cmp"
	"encoding/json"
	"syscall/js"

	"perceptronlab/render/scene"
	"perceptronlab/render/screen"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

// bridge joins a program to the page.
type bridge struct {
	program ui.Program
	page    js.Value
	clock   js.Value // performance, on whose time the page's events are stamped
	mirror  Mirror

	frames    int
	shown     bool   // the opening picture has given way
	acted     bool   // the user has done something, whose result the mirror should show at once
	fontAsked string // the last one
}

// Run makes a program and shows it in the page. It returns only if the browser cannot run it.
func Run(newProgram func(ui.Host) ui.Program) error {
	keepHeapRoom(struct{}{})
	page := js.Global().Get("perceptronlabPage")
	if err := checkArithmetic(); err != nil {
		page.Call("miscalculates", err.Error())
		return err
	}
	b := &bridge{clock: js.Global().Get("performance"), acted: true}
	b.page = page.Call("connect", map[string]any{
		"setEnv": procedure(func(args []js.Value) { b.program.SetEnv(readEnv(args[0])) }),
		"apply":  procedure(b.apply),
		"save":   procedure(func([]js.Value) { b.program.Save() }),
		"handle": js.FuncOf(func(_ js.Value, args []js.Value) any { return b.handle(readEvent(args[0])) }),
		"state":  js.FuncOf(func(js.Value, []js.Value) any { return string(b.program.State()) }),
	})
	dataset.FetchDigits = host{b.page}.fetchDigits
	b.program = newProgram(host{b.page})
	b.page.Call("start")
	return screen.RunCanvas(b.frame)
}

func procedure(do func(args []js.Value)) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any {
		do(args)
		return nil
	})
}

func (b *bridge) handle(e ui.Event) bool {
	b.acted = b.acted || e.Kind != ui.EventMove && e.Kind != ui.EventWheel
	if e.Kind == ui.EventFonts {
		b.fontAsked = cmp.Or(b.fontAsked, e.Text) // the first may come unasked
		if err := scene.SetChineseFont(ui.Whole(e.Data), e.Text == wholeFont); err != nil {
			e = ui.Event{Kind: ui.EventFailure, Err: err}
		}
	}
	return b.program.Handle(e)
}

func (b *bridge) apply(args []js.Value) {
	b.acted = true
	b.program.Apply(readAction(args[0]))
}

// takeOver replaces the opening picture, if the page is ready for that.
func (b *bridge) takeOver() {
	if !b.page.Call("hasFonts").Bool() {
		return
	}
	b.shown = true
	if seen := b.page.Call("ready"); seen.Truthy() {
		b.acted = true
		b.program.TakeOver(readRecording(seen))
	}
	b.askForFont()
}

// The page's Chinese fonts. The first has only the app's own words, so that the start waits for less.
const firstFont, wholeFont = "chinese-first", "chinese"

func (b *bridge) askForFont() {
	name := firstFont
	if b.shown {
		name = wholeFont
	}
	if name != b.fontAsked && scene.ChineseFontWanted() {
		b.fontAsked = name
		b.page.Call("fetchFont", name)
	}
}

func (b *bridge) frame() (*scene.Scene, bool) {
	// Drawing the last frame is what finds that glyphs are missing.
	b.askForFont()
	if b.frames++; b.frames > 1 && !b.shown {
		b.takeOver()
	}

	now := milliseconds(b.clock.Call("now"))
	s, changed := b.program.Frame(now)
	idle := b.program.Idle()
	if patch := b.mirror.Next(s, changed, b.acted || idle && !changed, now); patch != nil {
		text, _ := json.Marshal(patch) // strings, integers and booleans cannot fail
		b.page.Call("patch", string(text))
	}
	b.acted = false
	if idle && !changed && b.frames > 1 {
		b.page.Call("rest", s.LongestRest.Milliseconds())
	}
	return s, changed
}
