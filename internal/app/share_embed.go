package app

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// controlGroups are the values of the setting "hide", besides "all".
var controlGroups = []string{"transport", "timeline", "speed", "verdict", "data", "learner", "tools", "editing", "equation"}

// embedding is the choice of what a course page shows.
type embedding struct {
	figure  string
	hidden  []string
	snippet lazy[snippetKey, string]
}

type snippetKey struct{ link, figure, hide, title string }

func (a *App) embeddedFigure() string {
	if a.lacksFigure(a.sharer.embed.figure) {
		return plotFigure
	}
	return a.sharer.embed.figure
}

// snippet returns the HTML that puts the shared moment in another page, or "" until it is ready.
func (a *App) snippet() string {
	e, script := &a.sharer.embed, a.sharer.script
	key := snippetKey{link: a.link(), title: a.ui.Title}
	if isLab(a.screenName()) {
		key.figure, key.hide = a.embeddedFigure(), strings.Join(e.hidden, ",")
		key.title = a.t("share.frame-title", "figure", a.t("label.figure."+key.figure))
	}
	if len(e.hidden) == len(controlGroups) {
		key.hide = "all"
	}
	site := cmp.Or(a.site(), "index.html")
	snippet, ready := e.snippet.get(a, key, func(pace sim.Pace) (string, error) {
		fragment, err := embedded(script, key.figure, key.hide).Link(pace)
		if a.complain(err); err != nil {
			return "", err
		}
		return `<iframe src="` + html.EscapeString(site+fragment) + `" title="` + html.EscapeString(key.title) +
			`" width="720" height="560" style="max-width: 100%; border: 0" loading="lazy"></iframe>`, nil
	})
	if !ready {
		return ""
	}
	return snippet
}

func embedded(script run.Script, figure, hide string) run.Script {
	for _, setting := range [][2]string{{"embed", "true"}, {"present", ""}, {"figure", figure}, {"hide", hide}} {
		script, _ = script.With(setting[0], setting[1]) // all are valid
	}
	return script
}

func (a *App) copySnippetButton() ui.Button {
	snippet := a.snippet()
	b := a.primaryButton("share.copy-snippet", func() { a.copyText(snippet, "share.copied.snippet") })
	b.Disabled = snippet == ""
	return b
}

func (a *App) drawEmbedding(c *ui.Column) {
	e := &a.sharer.embed
	c.Body(a.t("share.embed"))
	if snippet := a.snippet(); snippet != "" {
		const shown = 420
		if len(snippet) > shown {
			snippet = strings.ToValidUTF8(snippet[:shown/2]+" … "+snippet[len(snippet)-shown/2:], "")
		}
		c.Code(snippet)
	}
	a.drawSiteField(c)
	if !isLab(a.screenName()) {
		return
	}
	c.SelectRow(a.anyFigureChoice("embed.figure", a.embeddedFigure(), func(name string) { e.figure = name }))
	c.Heading(a.t("share.controls"))
	across := 1
	if c.W >= 440 {
		across = 2
	}
	for groups := range slices.Chunk(controlGroups, across) {
		row := c.Row()
		c.Y -= c.Gap
		for i, group := range groups {
			c.Switch(row.Column(i, across, 32), a.toggle("embed."+group, !slices.Contains(e.hidden, group), func(on bool) {
				if e.hidden = slices.DeleteFunc(e.hidden, func(other string) bool { return other == group }); !on {
					e.hidden = append(e.hidden, group)
				}
			}))
		}
	}
	c.Y += c.Gap
}
