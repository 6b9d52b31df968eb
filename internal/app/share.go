package app

import (
	"net/netip"
	"net/url"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// siteKey is where the host keeps the address that the user has given for the site.
const siteKey = "site"

// A link longer than this may be cut by mail and chat programs, and is not worth showing in full.
const longLink = 8000

// sharer is what the Share sheet remembers.
type sharer struct {
	tab      string
	script   run.Script // with its step and view, as the sheet was opened
	fragment string     // its link from "#" on, or "" if it is too large for one
	copied   bool
	site     string // the address that the user has given
	code     qrCode
	embed    embedding
}

// openShare copies a link to this moment, and shows the other ways to hand it on.
func (a *App) openShare() {
	a.pause()
	s := &a.sharer
	a.do(task{label: "work.linking", work: func(pace sim.Pace) error {
		script := a.shared()
		fragment, err := script.Link(pace)
		if err != nil && !problem.Is(err, "link.too-large") {
			return err
		}
		s.tab, s.script, s.fragment = "link", script, fragment
		if fragment != "" {
			a.copyLink()
		}
		a.showShare()
		return nil
	}})
}

func (a *App) showShare() {
	s := &a.sharer
	a.showSheet(func() ui.Sheet {
		sheet := ui.Sheet{ID: "share/sheet", Title: a.t("label.share"), Width: 560, Close: a.closeSheet}
		save := a.button("share.save", func() { a.saveRun(s.script) })
		switch {
		case s.fragment == "":
			save.Style = ui.Primary
			sheet.Actions = []ui.Button{save}
			sheet.Content = func(c *ui.Column) { c.Body(a.t("share.too-large")) }
			return sheet
		case s.tab == "embed":
			sheet.Actions = []ui.Button{a.copySnippetButton()}
		default:
			copyLink := a.primaryButton("share.copy", a.copyLink)
			if a.site() == "" {
				copyLink.Label = a.t("share.copy-command")
			}
			sheet.Actions = []ui.Button{save, copyLink}
		}
		sheet.Content = func(c *ui.Column) {
			a.sheetTabs(c, a.choice("share.tab", s.tab, func(tab string) { s.tab = tab }, "link", "embed"))
			if s.tab == "embed" {
				a.drawEmbedding(c)
			} else {
				a.drawLink(c)
			}
		}
		return sheet
	})
}

func (a *App) saveRun(script run.Script) {
	a.saveFile(a.fileStem()+ui.SavedRunSuffix, func(pace sim.Pace) ([]byte, error) {
		text, err := script.Saved(pace)
		return []byte(text), err
	})
}

// isPublic reports whether other devices might reach an address.
func isPublic(address string) bool {
	parsed, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(parsed.Hostname()) // a name is no loopback address
	return parsed.Host != "" && parsed.Hostname() != "localhost" && !ip.IsLoopback()
}

// site returns the address that links start with, or "" if none is known.
func (a *App) site() string {
	if page := a.host.PageURL(); isPublic(page) || a.sharer.site == "" {
		return page
	}
	return a.sharer.site
}

// siteAddress tidies an address as people type or paste it.
func siteAddress(text string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	if address == "" {
		return "", nil
	}
	if !strings.Contains(address, "://") {
		address = "https://" + address
	}
	parsed, err := url.Parse(address)
	if err != nil || parsed.Scheme != "https" && parsed.Scheme != "http" || parsed.Hostname() == "" || len(address) > 500 || strings.ContainsAny(address, " \"<>") {
		return "", problem.New("share.bad-site")
	}
	if parsed.Path == "" {
		parsed.Path = "/"
	}
	return parsed.String(), nil
}

func (a *App) setSite(text string) {
	address, err := siteAddress(text)
	if a.complain(err); err == nil {
		a.dismiss()
		a.sharer.site, a.sharer.copied = address, false
		a.host.Store(siteKey, []byte(address))
	}
}

// linkTo returns what opens a link's "#…" part: an address, or with no site the desktop's command.
func (a *App) linkTo(fragment string) string {
	if site := a.site(); site != "" {
		return site + fragment
	}
	return "perceptronlab '" + strings.ReplaceAll(fragment, "'", "%27") + "'"
}

// link returns what opens the shared moment.
func (a *App) link() string { return a.linkTo(a.sharer.fragment) }

func (a *App) copyLink() {
	a.sharer.copied = true
	a.host.Copy(a.link())
}

// drawSiteField asks where the site is hosted, if this copy's own address is no use to others.
func (a *App) drawSiteField(c *ui.Column) {
	page := a.host.PageURL()
	if isPublic(page) {
		return
	}
	field := ui.Field{ID: "share.site", Text: a.sharer.site, Placeholder: "https://", Set: a.setSite}
	field.Label, field.Hint = a.words(field.ID)
	c.Field(c.Labelled(field.Label, min(c.W, 340)), field)
	switch {
	case a.sharer.site != "":
	case page == "":
		c.Aside(a.t("share.no-site"))
	default:
		c.Aside(a.t("share.local-site"))
	}
}

func (a *App) drawLink(c *ui.Column) {
	link, kind := a.link(), "link"
	if a.site() == "" {
		kind = "command"
	}
	about := a.t("share.opens."+kind, "step", locale.Count(a.sharer.script.Step()))
	if a.sharer.copied {
		about = a.t("sentences", "first", scene.ToneGood.Mark(a.t("share.copied."+kind)), "second", about)
	}
	c.Body(about)
	if len(link) <= longLink {
		c.Field(c.Row(), ui.Field{ID: "share.link", Label: a.t("label.share.tab.link"), Text: link, Set: func(string) {}})
	} else {
		c.Note(a.t("share.long", "n", locale.Count(len(link))), c.Theme.Warn, c.Theme.WarnWash)
	}
	a.drawSiteField(c)
	if a.site() != "" {
		a.drawQRCode(c, link)
	}
}
