package app

import (
	"slices"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// headerActions returns what the header offers besides the language. A narrow header folds them
// into a menu.
func (a *App) headerActions() []ui.Button {
	actions := []ui.Button{a.button("open", a.host.PickFile)}
	if isLab(a.screenName()) || a.screenName() == gatesScreen {
		actions = append(actions, a.button("export", a.openExport))
	}
	if isLab(a.screenName()) {
		actions = append(actions, a.button("present", func() { a.setPresenting(true) }))
	}
	return append(actions, a.button("help", a.openHelp), a.primaryButton("share", a.openShare))
}

func (a *App) languageButton() ui.Button {
	other := locale.Chinese
	if a.lang == locale.Chinese {
		other = locale.English
	}
	return a.button("language", func() { a.setView("lang", string(other)) })
}

func (a *App) drawHeader(r scene.Rect) {
	u, t := a.ui, a.theme()
	u.Fill(r, 0, t.Card)
	u.Fill(scene.R(r.X, r.Bottom()-1, r.W, 1), 0, t.Border)
	names := make([]string, len(a.screens))
	for i, s := range a.screens {
		names[i] = s.name
	}
	tabs := a.choice("screen", a.screenName(), a.show, names...)
	actions, language := a.headerActions(), a.languageButton()
	title := a.t("app.title")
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
	if last := len(actions) - 1; r.W >= u.ButtonWidth(language)+u.ButtonWidth(actions[last])+2*ui.Gap { // the primary one
		u.ButtonsFromRight(&r, ui.Gap/2, language, actions[last])
		actions = actions[:last]
	} else {
		u.ButtonsFromRight(&r, 0, language)
	}
	menu := ui.Choice{ID: "menu", Label: a.t("label.menu"), Set: func(id string) {
		actions[slices.IndexFunc(actions, func(b ui.Button) bool { return b.ID == id })].Do()
	}}
	for _, b := range actions {
		menu.Options = append(menu.Options, ui.Option{Value: b.ID, Label: b.Label, Hint: b.Hint})
	}
	u.MenuButton(menuAt, a.iconButton("menu", ui.IconMenu, ui.Outlined, nil), menu)
}
