package web

import (
	"syscall/js"
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

var (
	eventKinds = map[string]ui.EventKind{
		"down": ui.EventDown, "move": ui.EventMove, "up": ui.EventUp, "cancel": ui.EventCancel,
		"wheel": ui.EventWheel, "key": ui.EventKey, "paste": ui.EventPaste, "file": ui.EventFile,
		"link": ui.EventLink, "download": ui.EventDownload, "copied": ui.EventCopied,
		"failure": ui.EventFailure, "font": ui.EventFonts, "stored": ui.EventStored,
	}
	actionKinds = map[string]ui.ActionKind{"activate": ui.Activate, "focus": ui.Focus, "setText": ui.SetText}
)

func readEnv(v js.Value) ui.Env {
	return ui.Env{
		Width: number(v.Get("width")), Height: number(v.Get("height")), TextScale: number(v.Get("textScale")),
		Lang: text(v.Get("lang")), Dark: v.Get("dark").Truthy(), ReducedMotion: v.Get("reducedMotion").Truthy(),
		Touch: v.Get("touch").Truthy(), Fullscreen: v.Get("fullscreen").Truthy(), Browser: true,
	}
}

func readEvent(v js.Value) ui.Event {
	e := ui.Event{
		Kind: eventKinds[text(v.Get("kind"))], Time: milliseconds(v.Get("time")),
		Pointer: int(number(v.Get("pointer"))), Touch: v.Get("touch").Truthy(), Secondary: v.Get("secondary").Truthy(),
		Pos:   scene.Pt(number(v.Get("x")), number(v.Get("y"))),
		Delta: scene.Pt(number(v.Get("dx")), number(v.Get("dy"))),
		Key:   text(v.Get("key")), Shift: v.Get("shift").Truthy(), Ctrl: v.Get("ctrl").Truthy(), Alt: v.Get("alt").Truthy(),
		Text: text(v.Get("text")),
	}
	if data := v.Get("data"); data.Truthy() {
		e.Data = fromPieces(data)
	}
	if e.Kind == ui.EventFailure {
		e.Err = problem.New(text(v.Get("problem")), "name", e.Text)
	}
	return e
}

func readAction(v js.Value) ui.Action {
	return ui.Action{ID: text(v.Get("id")), Kind: actionKinds[text(v.Get("kind"))], Text: text(v.Get("text"))}
}

func readRecording(v js.Value) ui.Recording {
	r := ui.Recording{Env: readEnv(v.Get("env")), Played: milliseconds(v.Get("played"))}
	point := func(pair js.Value) scene.Point { return scene.Pt(pair.Index(0).Float(), pair.Index(1).Float()) }
	for i := range v.Get("taps").Length() {
		tap := v.Get("taps").Index(i)
		r.Taps = append(r.Taps, ui.Tap{ID: text(tap.Get("id")), From: point(tap.Get("from")), To: point(tap.Get("to"))})
	}
	return r
}

// The page leaves out the fields that do not apply, which read as zero.

func number(v js.Value) float64 {
	if v.IsUndefined() {
		return 0
	}
	return v.Float()
}

func text(v js.Value) string {
	if v.IsUndefined() {
		return ""
	}
	return v.String()
}

func fromArray(v js.Value) []byte {
	if v.IsUndefined() {
		return nil
	}
	data := make([]byte, v.Length())
	js.CopyBytesToGo(data, v)
	return data
}

func milliseconds(v js.Value) time.Duration {
	return time.Duration(number(v) * float64(time.Millisecond))
}
