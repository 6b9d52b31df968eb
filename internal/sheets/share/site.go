package share

import (
	"net/netip"
	"net/url"
	"strings"

	"perceptronlab/render/ui"
	"perceptronlab/sim/problem"
)

// siteKey is where the host keeps the address that the user has given for the site.
const siteKey = "site"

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
func (s *Sheet) site() string {
	if page := s.Host.PageURL(); isPublic(page) || s.given == "" {
		return page
	}
	return s.given
}

// siteAddress tidies an address as people type or paste it.
func siteAddress(text string) (string, error) {
	address, _, _ := strings.Cut(strings.TrimSpace(text), "#")
	if address == "" {
		return "", nil
	}
	if !strings.Contains(address, "://") {
		address = usualScheme(address) + address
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

// usualScheme returns plain HTTP for an IP address or a port, as `perceptronlab serve` prints them.
func usualScheme(address string) string {
	host, _, _ := strings.Cut(address, "/")
	if _, err := netip.ParseAddr(host); err == nil || strings.Contains(host, ":") {
		return "http://"
	}
	return "https://"
}

func (s *Sheet) setSite(text string) {
	address, err := siteAddress(text)
	s.Complain(err)
	if err == nil {
		s.Dismiss()
		s.given, s.copied = address, false
		s.Host.Store(siteKey, []byte(address))
	}
}

// LinkTo returns what opens a link's "#…" part: an address, or with no site the desktop's command.
func (s *Sheet) LinkTo(fragment string) (link string, isCommand bool) {
	if site := s.site(); site != "" {
		return site + fragment, false
	}
	return `perceptronlab "` + fragment + `"`, true // cmd.exe knows no other quotes, and a link escapes all that a shell would expand
}

// drawSiteField asks where the site is hosted, if this copy's own address is no use to others.
func (s *Sheet) drawSiteField(c *ui.Column) {
	page := s.Host.PageURL()
	if isPublic(page) {
		return
	}
	field := ui.Field{ID: "share.site", Text: s.given, Placeholder: "https://", Set: s.setSite}
	field.Label, field.Hint = s.Words(field.ID)
	c.Field(c.Labelled(field.Label, min(c.W, 340)), field)
	switch {
	case s.given != "":
	case page == "":
		c.Aside(s.T("share.no-site"))
	default:
		c.Aside(s.T("share.local-site"))
	}
}
