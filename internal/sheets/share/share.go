// Package share is the Share sheet: a link, its QR code, an embed or a saved run.
package share

import (
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// Sheet is the Share sheet.
type Sheet struct {
	*screens.Env
	fileStem func(m lab.Moment) string

	tab      string
	moment   lab.Moment // as the sheet was opened
	fragment string     // its link from "#" on, or "" if it is too large for one
	copied   bool
	given    string // the site's address, as the user has given it
	code     qrCode
	embed    embedding
}

// New returns the sheet, closed. fileStem names a saved run.
func New(env *screens.Env, fileStem func(m lab.Moment) string) *Sheet {
	return &Sheet{Env: env, fileStem: fileStem, given: string(env.Host.Load(siteKey))}
}

// A link longer than this may be cut by mail and chat programs, and is not worth showing in full.
const longLink = 8000

// withinTap is how long a tap may be held up for its link. An iPhone refuses the clipboard afterwards.
const withinTap = 200 * time.Millisecond

// Open copies a link to this moment, and shows the other ways to hand it on.
func (s *Sheet) Open() {
	s.Lab.Pause()
	s.Work.Do(work.Task{Label: "work.linking", Extra: withinTap, Work: func(pace sim.Pace) error {
		m := s.Lab.Moment()
		fragment, err := m.Shared().Link(pace)
		if err != nil && !problem.Is(err, "link.too-large") {
			return err
		}
		s.tab = "link"
		s.moment = m
		s.fragment = fragment
		if fragment != "" {
			s.copyLink()
		}
		s.show()
		return nil
	}})
}

func (s *Sheet) show() {
	s.ShowAppSheet(func() ui.Sheet {
		sheet := ui.Sheet{ID: "share/sheet", Title: s.T("label.share"), Width: 560, Close: s.CloseSheet}
		save := s.Button("share.save", func() { s.saveRun(s.moment.Shared()) })
		switch {
		case s.fragment == "":
			save.Style = ui.Primary
			sheet.Actions = []ui.Button{save}
			sheet.Content = func(c *ui.Column) { c.Body(s.T("share.too-large")) }
			return sheet
		case s.tab == "embed":
			sheet.Actions = []ui.Button{s.copySnippetButton()}
		default:
			copyLink := s.PrimaryButton("share.copy", s.copyLink)
			if s.site() == "" {
				copyLink.Label = s.T("share.copy-command")
			}
			sheet.Actions = []ui.Button{save, copyLink}
		}
		sheet.Content = func(c *ui.Column) {
			widget.SheetTabs(c, s.Choice("share.tab", s.tab, func(tab string) { s.tab = tab }, "link", "embed"))
			if s.tab == "embed" {
				s.drawEmbedding(c)
			} else {
				s.drawLink(c)
			}
		}
		return sheet
	})
}

func (s *Sheet) saveRun(script run.Script) {
	s.SaveFile(s.fileStem(s.moment)+ui.SavedRunSuffix, script.WriteSaved)
}

// link returns what opens the shared moment.
func (s *Sheet) link() string {
	link, _ := s.LinkTo(s.fragment)
	return link
}

func (s *Sheet) copyLink() {
	s.copied = false
	s.Copy(s.link(), func() { s.copied = true })
}

func (s *Sheet) drawLink(c *ui.Column) {
	link, kind := s.link(), "link"
	if s.site() == "" {
		kind = "command"
	}
	about := s.T("share.opens."+kind, "step", locale.Count(s.moment.Step()))
	for _, item := range []string{"card", "question"} {
		if s.moment.View.Given(item) {
			about = s.T("share.opens." + item)
		}
	}
	if s.copied {
		about = s.T("sentences", "first", scene.ToneGood.Mark(s.T("share.copied."+kind)), "second", about)
	}
	c.Body(about)
	if len(link) <= longLink {
		c.Field(c.Row(), ui.Field{ID: "share.link", Label: s.T("label.share.tab.link"), Text: link, Set: func(string) {}})
	} else {
		c.Note(s.T("share.long", "n", locale.Count(len(link))), c.Theme.Warn, c.Theme.WarnWash)
	}
	s.drawSiteField(c)
	if s.site() != "" {
		s.drawQRCode(c, link)
	}
}
