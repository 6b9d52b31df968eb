package app

import (
	"slices"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func (w *window) setPresenting(on bool) {
	if on {
		w.Lab.SetView("present", "true")
	} else {
		w.Lab.SetView("present", "")
	}
	w.Host.SetFullscreen(on)
}

// drawPresentation gives the plot the whole height of the screen, with one other figure beside it.
// The layout's zoom makes type and strokes large.
func (w *window) drawPresentation(m lab.Moment) {
	u, room := w.UI, w.UI.Bounds()
	var stage scene.Rect
	if room.W > room.H {
		stage = room.CutLeft(room.W - max(min(340, room.W*0.45), min(room.W-room.H, room.W*0.42)))
	} else {
		stage = room.CutTop(min(room.W, room.H*0.58))
	}
	w.Figures.Plot.Fill(stage, m, false)
	transport := room.CutBottom(w.transportHeight())
	w.DrawNotice(&room)

	figures := w.playground.FigureChoice(m, slices.DeleteFunc(figure.Names(m), func(name string) bool { return name == figure.PlotName })...)
	room = room.Inset(ui.Gap, ui.Gap)
	top := room.CutTop(u.Size())
	exit := w.IconButton("leave", ui.IconClose, ui.Outlined, func() { w.setPresenting(false) })
	exitAt := top.CutRight(u.Size())
	top.CutRight(ui.Gap)
	u.Select(top.Column(0, 2, ui.Gap), figures)
	u.Select(top.Column(1, 2, ui.Gap), w.speedChoice(m))
	u.Button(exitAt, exit)
	room.CutTop(ui.Gap)
	if w.caption != "" {
		w.drawCaption(&room)
	} else if room.H > 380 {
		w.DrawVerdict(room.CutBottom(screens.VerdictHeight(room.W)), m)
		room.CutBottom(ui.Gap)
	}
	w.Figures.Pane(room, m, figures.Value)
	w.drawTransport(transport, m, false)
}

// drawEmbedded shows one figure, and those of its controls that the setting "hide" leaves.
func (w *window) drawEmbedded(m lab.Moment) {
	u, room := w.UI, w.UI.Bounds()
	var choices []ui.Choice
	if !m.Hides("data") && m.DataName() != "" {
		data := w.playground.SettingChoice(m, "data")
		data.Set = w.playground.ChooseData
		choices = append(choices, data)
	}
	if !m.Hides("learner") && !m.Model().Network {
		choices = append(choices, w.playground.ModelChoice(m))
	}
	if !m.Hides("speed") && !m.Hides("transport") && !w.transportHasSpeed() {
		choices = append(choices, w.speedChoice(m))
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
	if !m.Hides("transport") {
		transport = room.CutBottom(w.transportHeight())
	}
	w.DrawNotice(&room)
	if !m.Hides("verdict") && room.H > 400 {
		verdict = room.CutBottom(screens.VerdictHeight(room.W-ui.Gap)+ui.Gap).Inset(4, 4)
	}
	w.Figures.Pane(room, m, m.View.Get("figure"))
	if !verdict.Empty() {
		w.DrawVerdict(verdict, m)
	}
	if !transport.Empty() {
		w.drawTransport(transport, m, w.transportHasSpeed())
	}
}

// drawCaption takes the foot of room to say what the scene shows.
func (w *window) drawCaption(room *scene.Rect) {
	u, text := w.UI, w.T(w.caption)
	r := room.CutBottom(u.TextHeight(text, scene.Title, room.W-2*ui.Padding) + 2*ui.Padding)
	u.Fill(r, ui.Rounded, u.Theme.AccentWash)
	u.Paragraph(r.Inset(ui.Padding, ui.Padding), text, scene.Title, u.Theme.Ink, scene.Left)
	room.CutBottom(ui.Gap)
}
