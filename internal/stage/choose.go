package stage

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
)

// offered returns every figure that suits the moment, the page's own first.
func offered(m lab.Moment, preferred []string) []string {
	return distinct(figure.Suiting(m, preferred...), figure.Names(m))
}

func distinct(lists ...[]string) (names []string) {
	for _, name := range slices.Concat(lists...) {
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// arrange returns the figures of so many panes: those of the setting "panes", and then the page's
// own. The setting "figure" takes the second pane unless it is in view already.
func arrange(m lab.Moment, offered []string, panes int) []string {
	names := distinct(figure.Suiting(m, m.View.List("panes")...), offered)
	panes = min(panes, len(names))
	if asked := figure.Suiting(m, m.View.Get("figure")); m.View.Given("figure") && asked != nil && slices.Index(names, asked[0]) >= panes {
		names = slices.Insert(names, min(1, panes-1), asked[0])
	}
	return names[:panes]
}

// paneID names the choice of a pane's figure.
func paneID(pane int) string {
	if pane == 1 {
		return "figure"
	}
	return "pane" + strconv.Itoa(pane+1)
}

// choice offers a pane every figure. One that another pane shows changes places with this one's.
func (s *stage) choice(pane int) ui.Choice {
	choice := s.Choice("figure", s.names[pane], func(name string) {
		names := slices.Clone(s.names)
		if other := slices.Index(names, name); other >= 0 {
			names[other] = names[pane]
		}
		names[pane] = name
		s.uncoverPanes()
		s.Lab.SetView("figure", "")
		s.Lab.SetView("panes", strings.Join(names, ","))
	}, s.offered...)
	choice.ID = paneID(pane)
	choice.Label = s.T("stage.pane", "n", pane+1)
	return choice
}

// uncoverPanes closes the set-up if it stands in a pane's place.
func (s *stage) uncoverPanes() { s.ShowsSetup = s.ShowsSetup && !s.setupTakesPane() }

// enlarged returns the pane that has the stage to itself, if one does.
func (s *stage) enlarged() (pane int, ok bool) {
	pane = s.m.View.Int("enlarged") - 1
	return pane, pane >= 0 && pane < len(s.names) && s.page.Story == nil && !s.setupInPane()
}

func (s *stage) enlargeButton(pane int) ui.Button {
	b := s.IconButton("enlarge", ui.IconEnlarge, ui.Quiet, func() {
		s.uncoverPanes()
		s.Lab.SetView("enlarged", strconv.Itoa(pane+1))
	})
	if _, ok := s.enlarged(); ok {
		b = s.IconButton("shrink", ui.IconShrink, ui.Quiet, func() { s.Lab.SetView("enlarged", "") })
	}
	b.ID = paneID(pane) + "/enlarge"
	return b
}

// firstWidth returns the first pane's part of a width. The second's figure has no say, so that its
// tabs stay under the pointer as they are tried.
func (s *stage) firstWidth(width float64) float64 {
	const least = 400
	if figure.Find(s.m, s.names[0]).Wide || len(s.names) > 2 {
		return width * max(0.5, s.page.Share)
	}
	return max(width*s.page.Share, min(width/2, least))
}
