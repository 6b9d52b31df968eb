package app

import (
	"encoding/xml"
	"errors"
	"image"
	"strings"
	"testing"

	qr "github.com/piglig/go-qr"

	"perceptronlab/render/export"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// scanned returns what the QR code on screen says.
func (d *driver) scanned() string {
	d.tb.Helper()
	box := d.control("share.qr").Bounds
	picture := export.Image(d.View(), 1)
	text, err := qr.Decode(picture.SubImage(image.Rect(int(box.X), int(box.Y), int(box.Right()), int(box.Bottom()))))
	if err != nil {
		d.tb.Fatal(err)
	}
	return text
}

func (d *driver) sameRunAs(other *driver) {
	d.tb.Helper()
	if d.moment().Checksum() != other.moment().Checksum() || d.moment().Step() != other.moment().Step() || d.result().Rows != other.result().Rows {
		d.tb.Errorf("got %s, want %s", d.State(), other.State())
	}
}

func TestShareHandsOnTheMoment(t *testing.T) {
	d := withPlants(t, "theme=dark")
	d.frames(4)
	d.fill("b", "2.5")
	d.click("step", "share")
	d.sees("The link is copied.")
	link := d.fake.copied
	if !strings.HasPrefix(link, "https://example.org/lab/#") || d.control("share.link").Value != link {
		t.Fatalf("copied %q", link)
	}
	start(t, run.Fragment(link)).sameRunAs(d)
	if d.click("share.enlarge"); d.scanned() != link || d.control("share.qr").Bounds.H < 700 {
		t.Errorf("the code, %.0f high, says %q", d.control("share.qr").Bounds.H, d.scanned())
	}
	d.keys("Escape")
	d.click("share.save")
	other := start(t, "step=1")
	other.drop("any name", string(d.fake.files["plants-perceptron.run"]))
	other.sameRunAs(d)
}

func TestShareSaysWhatIsTooLong(t *testing.T) {
	d := start(t, "")
	d.drop("long.csv", randomTable(400, 2))
	d.click("share")
	if d.sees("too long for a QR code"); d.View().Control("share.qr") != nil || d.fake.copied == "" {
		t.Error("a long link should be copied, with no code")
	}

	d = start(t, "")
	d.drop("large.csv", randomTable(12_000, 10))
	d.click("share")
	d.sees("too much data for a link")
	d.click("share.save")
	other := start(t, "step=1")
	other.drop("large.run", string(d.fake.files["large-perceptron.run"]))
	if other.sameRunAs(d); d.fake.copied != "" {
		t.Error("something was copied")
	}
}

func TestDesktopSharesACommandUntilItIsGivenTheSite(t *testing.T) {
	host := newFakeHost()
	host.page = ""
	d := startOn(t, host, "data=xor&step=2", 1440, 900)
	if d.click("share"); host.copied != "perceptronlab '#v=1&data=xor&step=2&end'" {
		t.Errorf("copied %q", host.copied)
	}
	checkLayout(t, d, "with no site")
	for _, bad := range []string{"javascript:alert(1)", "file:///a", `a.org/"><b>`} {
		if d.fill("share.site", bad); d.site() != "" {
			t.Errorf("%q was taken", bad)
		}
		d.sees("not a web address")
	}
	d.fill("share.site", "uni.example/lab/#old")
	for _, page := range []string{"", "http://127.0.0.1:8080/", "http://localhost/"} {
		host.page = page
		d = startOn(t, host, "data=xor&step=2", 1440, 900)
		if d.click("share"); host.copied != "https://uni.example/lab/#v=1&data=xor&step=2&end" || d.scanned() != host.copied {
			t.Errorf("at %q it copied %q", page, host.copied)
		}
	}
}

func TestSnippetIsOneEscapedFrameWithTheChosenControls(t *testing.T) {
	host := newFakeHost()
	host.page = `https://example.org/a?b="><script>&c='`
	d := startOn(t, host, "", 1440, 900)
	d.drop("a.csv", hostileTable)
	d.click("import.positive", "import.positive.1", "step", "share", "share.tab.embed", "embed.figure", "embed.figure.progress", "embed.speed", "embed.verdict", "share.copy-snippet")
	var frame struct {
		Source string `xml:"src,attr"`
		Title  string `xml:"title,attr"`
	}
	if err := xml.Unmarshal([]byte(host.copied), &frame); err != nil || strings.Count(host.copied, "<") != 2 {
		t.Fatalf("%s: %v", host.copied, err)
	}
	fragment, ok := strings.CutPrefix(frame.Source, host.page+"#")
	if !ok || frame.Title != "Perceptron Lab: Progress" {
		t.Fatalf("the frame is %+v", frame)
	}
	embed := startOn(t, newFakeHost(), fragment, 720, 560)
	embed.sameRunAs(d)
	for id, want := range map[string]bool{"chart": true, "step": true, "speed": false, "speed.slow": false, "share": false} {
		if got := embed.View().Control(id) != nil; got != want {
			t.Errorf("%s is there: %v", id, got)
		}
	}
}

func TestFailedCopyOrSaveSaysSoAndLosesNothing(t *testing.T) {
	d := start(t, "step=9")
	d.keeps(func() {
		d.click("share", "share.save")
		first := string(d.fake.files["blobs-perceptron.run"])
		clear(d.fake.files)
		d.Handle(ui.Event{Kind: ui.EventFailure, Err: errors.New("no space left on device")})
		if d.sees("no space left on device"); strings.Contains(d.text(), "is copied") {
			t.Error("it still claims success")
		}
		if d.click("share.save"); first == "" || string(d.fake.files["blobs-perceptron.run"]) != first {
			t.Error("a second try does not give the same file")
		}
		d.Handle(ui.Event{Kind: ui.EventSaved, Text: "/home/a.run"})
		d.sees("Saved as /home/a.run")
	})
}

func TestALessonsLinkLeadsWhereSharedLinksDo(t *testing.T) {
	for _, c := range []struct{ page, site, want string }{
		{"", "", "perceptronlab '#lesson=2.3'"},
		{"", "https://example.org/ml/", "https://example.org/ml/#lesson=2.3"},
		{"http://127.0.0.1:8958/", "https://example.org/ml/", "https://example.org/ml/#lesson=2.3"},
	} {
		host := newFakeHost()
		host.page, host.stored[siteKey] = c.page, []byte(c.site)
		if startOn(t, host, "lesson=2.3", 1440, 900).click("lesson.link"); host.copied != c.want {
			t.Errorf("copied %q, want %q", host.copied, c.want)
		}
	}
}
