package app

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (a *App) setPresenting(on bool) {
	a.setView("present", map[bool]string{true: "true"}[on])
	a.host.SetFullscreen(on)
}

// drawPresentation gives the plot the whole height of the screen, with one other figure beside it.
// The layout's zoom makes type and strokes large.
func (a *App) drawPresentation() {
	u, room := a.ui, a.ui.Bounds()
	var stage scene.Rect
	if room.W > room.H {
		stage = room.CutLeft(room.W - max(min(340, room.W*0.45), min(room.W-room.H, room.W*0.42)))
	} else {
		stage = room.CutTop(min(room.W, room.H*0.58))
	}
	a.drawPlane(stage, false)
	transport := room.CutBottom(a.transportHeight())

	figures := a.figureChoice("update", "progress", "network", "hidden", "gradients", "seeds", "activations", "table", "gram", "losses", "weight-space", "proof")
	room = room.Inset(ui.Gap, ui.Gap)
	top := room.CutTop(u.Size())
	exit := a.iconButton("leave", ui.IconClose, ui.Outlined, func() { a.setPresenting(false) })
	exitAt := top.CutRight(u.Size())
	top.CutRight(ui.Gap)
	u.Select(top.Column(0, 2, ui.Gap), figures)
	u.Select(top.Column(1, 2, ui.Gap), a.speedChoice())
	u.Button(exitAt, exit)
	room.CutTop(ui.Gap)
	if a.demo.caption != "" {
		a.drawDemoCaption(&room)
	} else if room.H > 380 {
		a.drawVerdict(room.CutBottom(a.verdictHeight(room.W)))
		room.CutBottom(ui.Gap)
	}
	a.drawFigure(room, figures.Value)
	a.drawTransport(transport, false)
}

// drawEmbedded shows one figure, and those of its controls that the setting "hide" leaves.
func (a *App) drawEmbedded() {
	u, room := a.ui, a.ui.Bounds()
	var choices []ui.Choice
	if !a.hides("data") && a.dataName() != "" {
		data := a.settingChoice("data")
		data.Set = a.chooseData
		choices = append(choices, data)
	}
	if !a.hides("learner") && !a.run.Settings().Model().Network {
		choices = append(choices, a.modelChoice())
	}
	if !a.hides("speed") && !a.hides("transport") && !a.transportHasSpeed() {
		choices = append(choices, a.speedChoice())
	}
	if len(choices) > 0 {
		row := room.CutTop(u.Size()+ui.Gutter).Inset(6, 6)
		width := 0.0
		for _, choice := range choices {
			width += choice.SelectWidth() + 6
		}
		for _, choice := range choices {
			u.Select(row.CutLeft(choice.SelectWidth()*min(1, (room.W-6)/width)), choice)
			row.CutLeft(6)
		}
	}
	var transport, verdict scene.Rect
	if !a.hides("transport") {
		transport = room.CutBottom(a.transportHeight())
	}
	if !a.hides("verdict") && room.H > 400 {
		verdict = room.CutBottom(a.verdictHeight(room.W-ui.Gap)+ui.Gap).Inset(4, 4)
	}
	a.drawFigure(room, a.view.Get("figure"))
	if !verdict.Empty() {
		a.drawVerdict(verdict)
	}
	if !transport.Empty() {
		a.drawTransport(transport, a.transportHasSpeed())
	}
}
