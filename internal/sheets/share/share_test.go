package share_test

import (
	"encoding/xml"
	"errors"
	"image"
	"strings"
	"testing"
	"time"

	qr "github.com/piglig/go-qr"

	"perceptronlab/internal/app"
	"perceptronlab/internal/apptest"
	"perceptronlab/render/export"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// scanned returns what the QR code on screen says.
func scanned(d *apptest.Driver) string {
	d.TB.Helper()
	box := d.Control("share.qr").Bounds
	picture := export.Image(d.View(), 1)
	text, err := qr.Decode(picture.SubImage(image.Rect(int(box.X), int(box.Y), int(box.Right()), int(box.Bottom()))))
	if err != nil {
		d.TB.Fatal(err)
	}
	return text
}

func TestShareHandsOnTheMoment(t *testing.T) {
	d := apptest.Start(t, "theme=dark")
	d.Perform("open:../importer/testdata/plants.csv")
	d.Frames(4)
	d.Fill("b", "2.5")
	d.Click("step", "share")
	d.Sees("The link is copied.")
	link := d.Host.Copied
	if !strings.HasPrefix(link, "https://example.org/lab/#") || d.Control("share.link").Value != link {
		t.Fatalf("copied %q", link)
	}
	apptest.Start(t, run.Fragment(link)).SameRunAs(d)
	d.Click("share.enlarge")
	if scanned(d) != link || d.Control("share.qr").Bounds.H < 700 {
		t.Errorf("the code, %.0f high, says %q", d.Control("share.qr").Bounds.H, scanned(d))
	}
	d.Keys("Escape")
	d.Click("share.save")
	other := apptest.Start(t, "step=1")
	other.Drop("any name", string(d.Host.Files["plants-perceptron.run"]))
	other.SameRunAs(d)
}

func TestShareSaysWhatIsTooLong(t *testing.T) {
	d := apptest.Start(t, "")
	d.Drop("long.csv", apptest.RandomTable(400, 2))
	d.Click("share")
	d.Sees("too long for a QR code")
	if d.View().Control("share.qr") != nil || d.Host.Copied == "" {
		t.Error("a long link should be copied, with no code")
	}

	d = apptest.Start(t, "")
	d.Drop("large.csv", apptest.RandomTable(12_000, 10))
	d.Click("share")
	d.Sees("too much data for a link")
	d.Click("share.save")
	other := apptest.Start(t, "step=1")
	other.Drop("large.run", string(d.Host.Files["large-perceptron.run"]))
	other.SameRunAs(d)
	if d.Host.Copied != "" {
		t.Error("something was copied")
	}
}

func TestDesktopSharesACommandUntilItIsGivenTheSite(t *testing.T) {
	host := apptest.NewHost()
	host.Page = ""
	d := apptest.StartOn(t, host, "data=xor&step=2", 1440, 900)
	d.Click("share")
	if host.Copied != `perceptronlab "#v=1&data=xor&step=2&end"` {
		t.Errorf("copied %q", host.Copied)
	}
	d.CheckLayout("with no site")
	for _, bad := range []string{"javascript:alert(1)", "file:///a", `a.org/"><b>`} {
		d.Fill("share.site", bad)
		if len(host.Stored["site"]) > 0 || d.View().Control("share.qr") != nil {
			t.Errorf("%q was taken", bad)
		}
		d.Sees("not a web address")
	}
	d.Fill("share.site", "uni.example/lab/#old")
	for _, page := range []string{"", "http://127.0.0.1:8080/", "http://localhost/"} {
		host.Page = page
		d = apptest.StartOn(t, host, "data=xor&step=2", 1440, 900)
		d.Click("share")
		if host.Copied != "https://uni.example/lab/#v=1&data=xor&step=2&end" || scanned(d) != host.Copied {
			t.Errorf("at %q it copied %q", page, host.Copied)
		}
	}
}

func TestSnippetIsOneEscapedFrameWithTheChosenControls(t *testing.T) {
	host := apptest.NewHost()
	host.Page = `https://example.org/a?b="><script>&c='`
	d := apptest.StartOn(t, host, "", 1440, 900)
	d.Drop("a.csv", apptest.HostileTable)
	d.Click("import.positive", "import.positive.1", "step", "share", "share.tab.embed", "embed.figure", "embed.figure.progress", "embed.speed", "embed.verdict", "share.copy-snippet")
	var frame struct {
		Source string `xml:"src,attr"`
		Title  string `xml:"title,attr"`
	}
	if err := xml.Unmarshal([]byte(host.Copied), &frame); err != nil || strings.Count(host.Copied, "<") != 2 {
		t.Fatalf("%s: %v", host.Copied, err)
	}
	fragment, ok := strings.CutPrefix(frame.Source, host.Page+"#")
	if !ok || frame.Title != "Perceptron Lab: Progress" {
		t.Fatalf("the frame is %+v", frame)
	}
	embed := apptest.StartOn(t, apptest.NewHost(), fragment, 720, 560)
	embed.SameRunAs(d)
	for id, want := range map[string]bool{"chart": true, "step": true, "speed": false, "speed.slow": false, "share": false} {
		if got := embed.View().Control(id) != nil; got != want {
			t.Errorf("%s is there: %v", id, got)
		}
	}
}

func TestFailedCopyOrSaveSaysSoAndLosesNothing(t *testing.T) {
	d := apptest.Start(t, "step=9")
	d.Host.NoClipboard = true
	d.Keeps(func() {
		d.Click("share", "share.save")
		first := string(d.Host.Files["blobs-perceptron.run"])
		clear(d.Host.Files)
		d.Handle(ui.Event{Kind: ui.EventFailure, Err: errors.New("no space left on device")})
		d.Sees("no space left on device")
		if strings.Contains(d.Text(), "is copied") {
			t.Error("it still claims success")
		}
		d.Click("share.save")
		if first == "" || string(d.Host.Files["blobs-perceptron.run"]) != first {
			t.Error("a second try does not give the same file")
		}
		d.Handle(ui.Event{Kind: ui.EventSaved, Text: "/home/a.run"})
		d.Sees("Saved as /home/a.run")
	})
}

func TestALessonsLinkLeadsWhereSharedLinksDo(t *testing.T) {
	for _, c := range []struct{ page, site, want string }{
		{"", "", `perceptronlab "#lesson=2.3"`},
		{"", "https://example.org/ml/", "https://example.org/ml/#lesson=2.3"},
		{"http://127.0.0.1:8958/", "https://example.org/ml/", "https://example.org/ml/#lesson=2.3"},
	} {
		host := apptest.NewHost()
		host.Page, host.Stored["site"] = c.page, []byte(c.site)
		apptest.StartOn(t, host, "lesson=2.3", 1440, 900).Click("lesson.link")
		if host.Copied != c.want {
			t.Errorf("copied %q, want %q", host.Copied, c.want)
		}
	}
}

func TestCopiedIsSaidOnlyOnceThePlatformSaysSo(t *testing.T) {
	d := apptest.Start(t, "step=9")
	d.Apply(ui.Action{ID: d.Control("share").ID})
	if d.Host.Copied == "" || strings.Contains(d.Text(), "is copied") {
		t.Errorf("with %q on its way to the clipboard:\n%s", d.Host.Copied, d.Text())
	}
	d.Handle(ui.Event{Kind: ui.EventCopied, Text: d.Host.Copied})
	d.Sees("The link is copied.")
}

func TestAnAddressOnTheLocalNetworkIsPlainHTTP(t *testing.T) {
	for typed, want := range map[string]string{
		"192.168.1.20:8958": "http://192.168.1.20:8958/#", "10.0.0.7": "http://10.0.0.7/#", "teacher.local:8958/lab/": "http://teacher.local:8958/lab/#",
		"example.org/a:b": "https://example.org/a:b#", "https://192.168.1.20:8958": "https://192.168.1.20:8958/#",
	} {
		host := apptest.NewHost()
		host.Page = ""
		d := apptest.StartOn(t, host, "step=1", 1440, 900)
		d.Click("share")
		d.Fill("share.site", typed)
		d.Click("share.copy")
		if !strings.HasPrefix(host.Copied, want) {
			t.Errorf("%s gives %s", typed, host.Copied)
		}
	}
}

// An iPhone refuses the clipboard once the tap is over.
func TestASlowPhoneCopiesALinkWithinTheTap(t *testing.T) {
	host := apptest.NewHost()
	now := host.Date
	slowClock := func() time.Time {
		now = now.Add(15 * time.Millisecond)
		return now
	}
	d := &apptest.Driver{App: app.New(host, slowClock), TB: t, Host: host}
	d.Resize(1440, 900)
	d.Drop("table.csv", apptest.RandomTable(1000, 4))
	d.Apply(ui.Action{ID: d.Control("share").ID})
	if host.Copied == "" {
		t.Error("the copy waits for a later frame")
	}
}
