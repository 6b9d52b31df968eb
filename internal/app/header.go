package app

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// headerActions returns what the header offers besides the language. A narrow header folds them
// into a menu.
func (w *window) headerActions(m lab.Moment) []ui.Button {
	actions := []ui.Button{w.Button("open", w.Host.PickFile)}
	if lab.IsFree(m.Screen()) || m.Screen() == lab.GatesScreen {
		actions = append(actions, w.Button("export", w.commands.export))
	}
	if lab.IsFree(m.Screen()) {
		actions = append(actions, w.Button("present", func() { w.setPresenting(true) }))
	}
	return append(actions, w.Button("help", w.commands.help), w.PrimaryButton("share", w.commands.share))
}

func (w *window) drawHeader(r scene.Rect, m lab.Moment) {
	u, t := w.UI, w.Theme()
	u.Fill(r, 0, t.Card)
	u.Fill(scene.R(r.X, r.Bottom()-1, r.W, 1), 0, t.Border)
	names := slices.DeleteFunc(run.Choices("screen"), func(name string) bool { return name == lab.StartScreen })
	tabs := w.Choice("screen", m.Screen(), w.Lab.Show, names...)
	actions, language := w.headerActions(m), w.LanguageButton()
	title := w.T("app.title")
	titleWidth, actionsWidth := scene.Title.Measure(title), u.ButtonsWidth(language)+u.ButtonsWidth(actions...)
	folded := u.ButtonWidth(language) + u.Size() + 2*ui.Gap
	r = r.Inset(ui.Gap, 0)
	r.CutLeft(ui.Gap)

	if r.W >= titleWidth+ui.Gap+tabs.SelectWidth()+folded {
		u.Say(u.Text(r.CutLeft(titleWidth), title, scene.Title, t.Ink, scene.Left), scene.RoleHeading, title)
		r.CutLeft(ui.Gap)
	} else {
		u.Say(r, scene.RoleHeading, title)
	}
	tabs.Again = true
	if width := tabs.Width(14); r.W >= width+ui.Gutter+folded {
		r.CutLeft(ui.Gutter)
		u.Tabs(r.CutLeft(width), tabs)
	} else {
		u.Select(scene.Around(r.CutLeft(tabs.SelectWidth()).Center(), tabs.SelectWidth(), u.Size()), tabs)
	}
	if r.W >= actionsWidth {
		u.ButtonsFromRight(&r, ui.Gap, append([]ui.Button{language}, actions...)...)
		return
	}
	menuAt := scene.Around(r.CutRight(u.Size()).Center(), u.Size(), u.Size())
	r.CutRight(ui.Gap / 2)
	shown := []ui.Button{language}
	for _, id := range []string{"share", "present"} {
		i := slices.IndexFunc(actions, func(b ui.Button) bool { return b.ID == id })
		if i >= 0 && u.ButtonsWidth(append(shown, actions[i])...) <= r.W {
			shown = slices.Insert(shown, 1, actions[i])
			actions = slices.Delete(actions, i, i+1)
		}
	}
	u.ButtonsFromRight(&r, ui.Gap/2, shown...)
	menu := ui.Choice{ID: "menu", Label: w.T("label.menu"), Set: func(id string) {
		actions[slices.IndexFunc(actions, func(b ui.Button) bool { return b.ID == id })].Do()
	}}
	for _, b := range actions {
		menu.Options = append(menu.Options, ui.Option{Value: b.ID, Label: b.Label, Hint: b.Hint})
	}
	u.MenuButton(menuAt, w.IconButton("menu", ui.IconMenu, ui.Outlined, nil), menu)
}
