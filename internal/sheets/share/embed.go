package share

import (
	"cmp"
	"slices"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// controlGroups are the values of the setting "hide", besides "all".
var controlGroups = []string{"transport", "timeline", "speed", "verdict", "data", "learner", "tools", "editing", "equation"}

// embedding is the choice of what a course page shows.
type embedding struct {
	figure  string
	second  string // beside it
	hidden  []string
	snippet work.Lazy[snippetKey, string]
}

type snippetKey struct{ link, figure, panes, hide, title string }

func (s *Sheet) embeddedFigure() string { return figure.OrPlot(s.moment, s.embed.figure) }

// secondChoices returns what can stand beside the embedded figure, starting with nothing.
func (s *Sheet) secondChoices() []string {
	others := slices.DeleteFunc(figure.Names(s.moment), func(name string) bool { return name == s.embeddedFigure() })
	return append([]string{run.None}, others...)
}

func (s *Sheet) secondFigure() string {
	choices := s.secondChoices()
	return choices[max(0, slices.Index(choices, s.embed.second))]
}

// snippet returns the HTML that puts the shared moment in another page, or "" until it is ready.
func (s *Sheet) snippet() string {
	e, m := &s.embed, s.moment
	key := snippetKey{link: s.link(), title: s.UI.Title}
	if lab.IsFree(s.moment.Screen()) {
		key.figure, key.hide = s.embeddedFigure(), strings.Join(e.hidden, ",")
		if second := s.secondFigure(); second != run.None {
			key.panes = key.figure + "," + second
		}
		key.title = s.T("share.frame-title", "figure", s.T("label.figure."+key.figure))
	}
	if len(e.hidden) == len(controlGroups) {
		key.hide = "all"
	}
	site := cmp.Or(s.site(), "index.html")
	snippet, _ := e.snippet.Poll(s.Work, key, func(pace sim.Pace) (string, error) {
		fragment, err := embedded(m.Shared(), key).Link(pace)
		s.Complain(err)
		if err != nil {
			return "", err
		}
		return `<iframe src="` + inQuotes.Replace(site+fragment) + `" title="` + inQuotes.Replace(key.title) +
			`" width="720" height="560" style="max-width: 100%; border: 0" loading="lazy"></iframe>`, nil
	})
	return snippet
}

// inQuotes escapes an attribute's value. Package html would put its table of entities in the page's download.
var inQuotes = strings.NewReplacer("&", "&amp;", "'", "&#39;", "<", "&lt;", ">", "&gt;", `"`, "&#34;")

func embedded(script run.Script, key snippetKey) run.Script {
	for _, setting := range [][2]string{
		{"embed", "true"}, {"present", ""}, {"enlarged", ""}, {"figure", key.figure}, {"panes", key.panes}, {"hide", key.hide},
	} {
		script, _ = script.With(setting[0], setting[1]) // all are valid
	}
	return script
}

func (s *Sheet) copySnippetButton() ui.Button {
	snippet := s.snippet()
	b := s.PrimaryButton("share.copy-snippet", func() { s.CopyText(snippet, "share.copied.snippet") })
	b.Disabled = snippet == ""
	return b
}

func (s *Sheet) drawEmbedding(c *ui.Column) {
	e := &s.embed
	c.Body(s.T("share.embed"))
	if snippet := s.snippet(); snippet != "" {
		const shown = 420
		if len(snippet) > shown {
			snippet = strings.ToValidUTF8(snippet[:shown/2]+" … "+snippet[len(snippet)-shown/2:], "")
		}
		c.Code(snippet)
	}
	s.drawSiteField(c)
	if !lab.IsFree(s.moment.Screen()) {
		return
	}
	figures := s.Choice("figure", s.embeddedFigure(), func(name string) { e.figure = name }, figure.Names(s.moment)...)
	figures.ID = "embed.figure"
	c.SelectRow(figures)
	second := s.Choice("figure", s.secondFigure(), func(name string) { e.second = name }, s.secondChoices()...)
	second.ID = "embed.second"
	second.Label = s.T("share.second")
	c.SelectRow(second)
	c.Heading(s.T("share.controls"))
	across := 1
	if c.W >= 440 {
		across = 2
	}
	for groups := range slices.Chunk(controlGroups, across) {
		row := c.Row()
		c.Y -= c.Gap
		for i, group := range groups {
			c.Switch(row.Column(i, across, 32), s.Toggle("embed."+group, !slices.Contains(e.hidden, group), func(on bool) {
				e.hidden = slices.DeleteFunc(e.hidden, func(other string) bool { return other == group })
				if !on {
					e.hidden = append(e.hidden, group)
				}
			}))
		}
	}
	c.Y += c.Gap
}
