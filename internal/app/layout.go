package app

import (
	"slices"
	"strings"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// page is what a screen shows. The layout decides where each part goes.
type page struct {
	// whole, if set, lays out all the room under the header itself.
	whole func(r scene.Rect)
	// stage draws the large figures. With none, the story is a page to read.
	stage func(r scene.Rect)
	// story tells what is happening, and setup holds the settings. A narrow layout shows one at a time.
	story, setup func(c *ui.Column)
	// timeline asks for the transport, and verdict for the line on how the run stands.
	timeline, verdict bool
}

type layout uint8

const (
	wideLayout    layout = iota // set-up, stage and story side by side
	splitLayout                 // the stage beside one panel
	shortLayout                 // a phone on its side: header and transport move into the panel's column
	stackedLayout               // the stage over one panel
)

const (
	headerHeight = 52.0
	setupWidth   = 264.0
	readingWidth = 860.0
)

func (a *App) layout() layout {
	switch w, h := a.ui.Width, a.ui.Height; {
	case w >= 1200 && h >= 560:
		return wideLayout
	case w < 600 || w < h*1.05:
		return stackedLayout
	case h < 500:
		return shortLayout
	}
	return splitLayout
}

// cramped reports whether the stage has no room for anything but one figure.
func (a *App) cramped() bool { return a.ui.Width < 600 || a.ui.Height < 500 }

// margin returns the room to leave around a page's cards.
func (a *App) margin() scene.Point {
	if a.cramped() {
		return scene.Pt(ui.Gap, ui.Gap)
	}
	return scene.Pt(ui.Gutter, ui.Gutter)
}

// hides reports whether a group of controls has been asked to stay away.
func (a *App) hides(group string) bool {
	groups := strings.Split(a.view.Get("hide"), ",")
	return slices.Contains(groups, group) || slices.Contains(groups, "all") || a.lessonHides(group)
}

// zoom returns the CSS pixels to a scene unit.
func (a *App) zoom() float64 {
	env := a.ui.Env
	zoom := max(1, min(env.Width/1680, env.Height/940))
	if a.view.Bool("present") {
		zoom = max(1, min(env.Width/1100, env.Height/620))
	}
	if env.TextScale > 0 {
		zoom *= env.TextScale
	}
	return max(0.1, min(zoom, env.Width/320, max(1, env.Height/320)))
}

// begin starts a scene.
func (a *App) begin(zoom float64) {
	u, theme := a.ui, &scene.Light
	if a.view.Get("theme") == "dark" || !a.view.Given("theme") && u.Env.Dark {
		theme = &scene.Dark
	}
	a.noticeScript()
	a.changed, a.plane.drawn, a.network.seeds.drawn = true, false, false
	u.Begin(u.Env.Width/zoom, u.Env.Height/zoom, zoom, theme)
	u.Finger, u.CloseLabel = u.Env.Touch || a.cramped() && !a.view.Bool("embed"), a.t("label.close")
	u.Lang, u.Embedded = string(a.lang), a.view.Bool("embed")
	u.Title = a.t("app.window", "screen", a.t("label.screen."+a.screenName()))
}

// build makes the scene.
func (a *App) build() {
	u := a.ui
	a.begin(a.zoom())
	switch p := a.screenCalled(a.screenName()).page(); {
	case u.Embedded && isLab(a.screenName()):
		a.drawEmbedded()
	case a.view.Bool("present") && isLab(a.screenName()):
		a.drawPresentation()
	default:
		a.drawPage(a.withPreview(p))
	}
	u.Announce = a.announcement()
	if a.sheet != nil {
		u.Sheet(a.sheet())
	}
	u.Above(a.drawNotice)
	u.Above(a.drawLongWork)
}

func (a *App) drawPage(p page) {
	u, room, layout := a.ui, a.ui.Bounds(), a.layout()
	var stage scene.Rect
	if layout == shortLayout && p.stage != nil {
		stage = room.CutLeft(room.W - max(340, room.W*0.46))
	}
	if !u.Embedded {
		a.drawHeader(room.CutTop(headerHeight))
	}
	var transport scene.Rect
	if p.timeline && !a.hides("transport") {
		transport = room.CutBottom(a.transportHeight())
	}
	switch {
	case p.whole != nil:
		p.whole(room)
	case p.stage == nil:
		u.Scroll("page", room, scene.Pt(max(ui.Gutter, (room.W-readingWidth)/2), ui.Gutter), p.story)
	case layout == shortLayout:
		p.stage(stage)
		a.drawPanel(room, p)
	case layout == stackedLayout:
		stage = room.CutTop(min(room.W, room.H*0.55))
		if !a.cramped() {
			stage = stage.Inset(ui.Gutter, ui.Gutter/2)
			stage.Y += ui.Gutter / 2
		}
		p.stage(stage)
		a.drawPanel(room, p)
	default:
		a.drawSideBySide(room, p)
	}
	if !transport.Empty() {
		a.drawTransport(transport, a.transportHasSpeed())
	}
}

func (a *App) drawSideBySide(room scene.Rect, p page) {
	margin := scene.Pt(ui.Gutter, ui.Gutter)
	panel := room.CutRight(max(356, min(430, room.W*0.29)))
	if a.layout() == wideLayout && p.setup != nil {
		a.ui.Scroll("setup", room.CutLeft(setupWidth+2*ui.Gutter), margin, p.setup)
		p.setup = nil
	} else {
		room.CutLeft(ui.Gutter)
	}
	stage := room.Inset(0, ui.Gutter)
	var verdict scene.Rect
	if p.verdict && !a.hides("verdict") {
		verdict = stage.CutBottom(a.verdictHeight(stage.W))
		stage.CutBottom(ui.Gap)
	}
	p.stage(stage)
	if p.verdict = false; !verdict.Empty() {
		a.drawVerdict(verdict)
	}
	a.drawPanel(panel, p)
}

// drawPanel shows the story or, on request, the set-up.
func (a *App) drawPanel(r scene.Rect, p page) {
	margin := a.margin()
	if p.setup != nil {
		r.CutTop(margin.Y)
		tabs := r.CutTop(a.ui.Size()).Inset(margin.X, 0)
		a.ui.Segments(tabs, a.choice("panel", a.panel, func(panel string) { a.panel = panel }, "story", "setup"))
		r.CutTop(2)
		margin.Y = ui.Gap
		if a.panel == "setup" {
			a.ui.Scroll("setup", r, margin, p.setup)
			return
		}
	}
	a.ui.Scroll("story/"+a.screenName(), r, margin, func(c *ui.Column) {
		a.drawLessonOffer(c)
		if p.timeline && !a.transportHasSpeed() && !a.hides("speed") && !a.hides("transport") && p.setup != nil {
			c.Segments(c.Row(), a.speedChoice())
		}
		// News comes first; a remark waits at the end, so that the arithmetic is in view on a phone.
		hasVerdict := p.verdict && !a.hides("verdict")
		news := hasVerdict && a.verdict().tone != scene.ToneNone
		if news {
			a.verdictNote(c)
		}
		p.story(c)
		if hasVerdict && !news {
			a.verdictNote(c)
		}
	})
}

// steady lays out content that changes at every update, and keeps it from shrinking while the run
// plays, so that what lies below does not jump about.
func (a *App) steady(id string, c *ui.Column, content func()) {
	top := c.Y
	content()
	if a.playback.playing {
		c.Y = max(c.Y, top+a.heights[id])
	}
	a.heights[id] = c.Y - top
}
