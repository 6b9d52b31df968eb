package stage

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// mostTabs keeps a pane calm. Its other figures are in a menu.
const mostTabs = 4

// drawPane draws a figure on a card, under the way to choose another.
func (s *stage) drawPane(r scene.Rect, pane int) {
	u, name := s.UI, s.names[pane]
	if u.Embedded { // the page's author has chosen
		s.Figures.Pane(r, s.m, name)
		return
	}
	u.Panel(r)
	head := r.CutTop(u.Size()+8).Inset(6, 4)
	buttons := []ui.Button{s.enlargeButton(pane)}
	if _, alone := s.enlarged(); s.presenting() && (alone || pane == 1) {
		buttons = append(buttons, *s.Leave)
	}
	end := head.CutRight(u.Size() * float64(len(buttons)))
	choice := s.choice(pane)
	if drawTools := s.toolsOf(name); drawTools != nil || pane == 0 {
		u.Select(head.CutLeft(choice.SelectWidth()), choice)
		head.CutLeft(ui.Gap)
		if drawTools != nil {
			drawTools(head, s.m)
		}
	} else {
		s.drawTabs(head, choice)
	}
	u.ButtonsFromRight(&end, 0, buttons...)
	s.Figures.Fill(r, s.m, name)
}

// toolsOf returns what draws a figure's tools, or nil if it has none to show.
func (s *stage) toolsOf(name string) func(scene.Rect, lab.Moment) {
	if s.m.Hides("tools") {
		return nil
	}
	return s.Figures.Figure(s.m, name).DrawTools
}

// drawTabs draws the first few figures that no other pane shows as tabs, and the rest as a menu.
func (s *stage) drawTabs(r scene.Rect, choice ui.Choice) {
	const padding = 9
	u := s.UI
	more := s.Button("more-figures", nil)
	more.Style = ui.Quiet
	room := r.W - u.ButtonWidth(more)

	chosen := slices.IndexFunc(choice.Options, func(o ui.Option) bool { return o.Value == choice.Value })
	free := slices.DeleteFunc(slices.Clone(choice.Options), func(o ui.Option) bool {
		return o.Value != choice.Value && slices.Contains(s.names, o.Value)
	})
	tabs := choice
	for count := min(mostTabs, len(free)); count > 0; count-- {
		tabs.Options = free[:count]
		if !tabs.Offers(choice.Value) {
			tabs.Options = slices.Concat(free[:count-1], choice.Options[chosen:chosen+1])
		}
		if tabs.Width(padding) <= room {
			break
		}
	}
	if len(tabs.Options) < 2 {
		u.Select(r.CutLeft(min(r.W, choice.SelectWidth())), choice)
		return
	}
	u.Tabs(r.CutLeft(tabs.Width(padding)), tabs)
	choice.Options = slices.DeleteFunc(choice.Options, func(o ui.Option) bool { return tabs.Offers(o.Value) })
	if len(choice.Options) > 0 {
		u.MenuButton(r.CutLeft(u.ButtonWidth(more)), more, choice)
	}
}
