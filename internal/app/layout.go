package app

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/stage"
	"perceptronlab/internal/widget"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	headerHeight = 52.0
	readingWidth = 860.0
)

func (w *window) drawPage(m lab.Moment, p screens.Page) {
	u, room, layout := w.UI, w.UI.Bounds(), w.Layout()
	staged := p.Figures != nil
	presenting := staged && m.View.Bool("present") && !u.Embedded
	var side scene.Rect
	if layout == widget.Short && (p.Stage != nil || staged && !u.Embedded) {
		side = room.CutLeft(room.W - max(340, room.W*0.46))
	}
	if !u.Embedded && !presenting && !p.Bare {
		w.drawHeader(room.CutTop(headerHeight), m)
	}
	var transport scene.Rect
	if p.Timeline && !m.Hides("transport") {
		transport = room.CutBottom(w.transportHeight())
	}
	hasSpeed := transport.W >= 640
	switch {
	case staged:
		frame := stage.Frame{Room: room, Side: side}
		if !transport.Empty() && !hasSpeed && !m.Hides("speed") {
			frame.Speed = new(w.speedChoice(m))
		}
		if presenting {
			frame.Leave = new(w.IconButton("leave", ui.IconClose, ui.Quiet, func() { w.setPresenting(false) }))
		}
		if w.caption != "" {
			frame.Caption = w.T(w.caption)
		}
		stage.Draw(w.Env, m, p, frame)
	case p.Whole != nil:
		w.DrawNotice(&room)
		p.Whole(room)
	case p.Stage == nil:
		w.DrawNotice(&room)
		u.Scroll("page", room, scene.Pt(max(ui.Gutter, (room.W-readingWidth)/2), ui.Gutter), p.Story)
	default:
		p.Stage(w.cutStage(&room, side, &p))
		w.drawPanel(room, m, p, !transport.Empty() && !hasSpeed)
	}
	if !transport.Empty() {
		w.drawTransport(transport, m, hasSpeed)
	}
}

// cutStage takes the room of a page's own figures, and leaves the panel's. In a wide window it also
// draws the set-up, and takes it off the page.
func (w *window) cutStage(room *scene.Rect, side scene.Rect, p *screens.Page) scene.Rect {
	switch layout := w.Layout(); {
	case layout == widget.Short:
		return side
	case layout == widget.Stacked:
		height := min(room.W, room.H*0.55)
		if p.Setup == nil { // a question and its buttons stay in view
			height = min(height, max(room.H*0.45, room.H-312))
		}
		r := room.CutTop(height)
		if !w.Cramped() {
			r = r.Inset(ui.Gutter, ui.Gutter/2)
			r.Y += ui.Gutter / 2
		}
		return r
	case layout == widget.Wide && p.Setup != nil:
		w.UI.Scroll("setup", room.CutLeft(widget.SetupWidth+2*ui.Gutter), scene.Pt(ui.Gutter, ui.Gutter), p.Setup)
		p.Setup = nil
	default:
		room.CutLeft(ui.Gutter)
	}
	return room.CutLeft(room.W-max(356, min(430, w.UI.Width*0.29))).Inset(0, ui.Gutter)
}

// drawPanel shows the story or, on request, the set-up.
func (w *window) drawPanel(r scene.Rect, m lab.Moment, p screens.Page, withSpeed bool) {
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
		if withSpeed && !m.Hides("speed") && p.Setup != nil {
			speed := w.speedChoice(m)
			speed.Named = true
			c.Segments(c.Row(), speed)
		}
		p.Story(c)
	})
}

func (w *window) setPresenting(on bool) {
	if on {
		w.Lab.SetView("present", "true")
	} else {
		w.Lab.SetView("present", "")
	}
	w.Host.SetFullscreen(on)
}
