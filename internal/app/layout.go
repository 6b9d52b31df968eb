package app

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

const (
	headerHeight = 52.0
	readingWidth = 860.0
)

func (w *window) drawPage(m lab.Moment, p screens.Page) {
	u, room, layout := w.UI, w.UI.Bounds(), w.Layout()
	var stage scene.Rect
	if layout == widget.Short && p.Stage != nil {
		stage = room.CutLeft(room.W - max(340, room.W*0.46))
	}
	if !u.Embedded && !p.Bare {
		w.drawHeader(room.CutTop(headerHeight), m)
	}
	var transport scene.Rect
	if p.Timeline && !m.Hides("transport") {
		transport = room.CutBottom(w.transportHeight())
	}
	switch {
	case p.Whole != nil:
		w.DrawNotice(&room)
		p.Whole(room)
	case p.Stage == nil:
		w.DrawNotice(&room)
		u.Scroll("page", room, scene.Pt(max(ui.Gutter, (room.W-readingWidth)/2), ui.Gutter), p.Story)
	case layout == widget.Short:
		p.Stage(stage)
		w.drawPanel(room, m, p)
	case layout == widget.Stacked:
		stage = room.CutTop(min(room.W, room.H*0.55))
		if !w.Cramped() {
			stage = stage.Inset(ui.Gutter, ui.Gutter/2)
			stage.Y += ui.Gutter / 2
		}
		p.Stage(stage)
		w.drawPanel(room, m, p)
	default:
		w.drawSideBySide(m, room, p)
	}
	if !transport.Empty() {
		w.drawTransport(transport, m, w.transportHasSpeed())
	}
}

func (w *window) drawSideBySide(m lab.Moment, room scene.Rect, p screens.Page) {
	margin := scene.Pt(ui.Gutter, ui.Gutter)
	panel := room.CutRight(max(356, min(430, room.W*0.29)))
	if w.Layout() == widget.Wide && p.Setup != nil {
		w.UI.Scroll("setup", room.CutLeft(widget.SetupWidth+2*ui.Gutter), margin, p.Setup)
		p.Setup = nil
	} else {
		room.CutLeft(ui.Gutter)
	}
	stage := room.Inset(0, ui.Gutter)
	var verdict scene.Rect
	if p.Verdict && !m.Hides("verdict") {
		verdict = stage.CutBottom(screens.VerdictHeight(stage.W))
		stage.CutBottom(ui.Gap)
	}
	p.Stage(stage)
	p.Verdict = false
	if !verdict.Empty() {
		w.DrawVerdict(verdict, m)
	}
	w.drawPanel(panel, m, p)
}

// drawPanel shows the story or, on request, the set-up.
func (w *window) drawPanel(r scene.Rect, m lab.Moment, p screens.Page) {
	w.DrawNotice(&r) // here, so that the stage holds still
	margin := w.Margin()
	if p.Setup != nil {
		r.CutTop(margin.Y)
		tabs := r.CutTop(w.UI.Size()).Inset(margin.X, 0)
		panel := "story"
		if w.ShowsSetup {
			panel = "setup"
		}
		w.UI.Segments(tabs, w.Choice("panel", panel, func(panel string) { w.ShowsSetup = panel == "setup" }, "story", "setup"))
		r.CutTop(2)
		margin.Y = ui.Gap
		if w.ShowsSetup {
			w.UI.Scroll("setup", r, margin, p.Setup)
			return
		}
	}
	w.UI.Scroll("story/"+m.Screen(), r, margin, func(c *ui.Column) {
		if offer, first := w.start.Offer(); first && lab.IsFree(m.Screen()) {
			c.Button(c.Row(), offer)
		}
		if p.Timeline && !w.transportHasSpeed() && !m.Hides("speed") && !m.Hides("transport") && p.Setup != nil {
			c.Segments(c.Row(), w.speedChoice(m))
		}
		// News comes first; a remark waits at the end, so that the arithmetic is in view on a phone.
		hasVerdict := p.Verdict && !m.Hides("verdict")
		news := hasVerdict && (w.Verdict(m).Tone != scene.ToneNone || m.Verdict() == run.Limit && !m.Model().Solved)
		if news {
			w.AddVerdict(c, m)
		}
		p.Story(c)
		if hasVerdict && !news {
			w.AddVerdict(c, m)
		}
	})
}
