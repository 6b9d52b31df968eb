package app

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/render/export"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// fakeHost records what the app asks of its platform.
type fakeHost struct {
	link, copied string
	copying      bool // and the app has yet to be told
	pushed       int
	stored       map[string][]byte
	files        map[string][]byte
	picks        int
	fullscreen   bool
	page         string
}

func newFakeHost() *fakeHost {
	return &fakeHost{stored: map[string][]byte{}, files: map[string][]byte{}, page: "https://example.org/lab/"}
}

func (h *fakeHost) PageURL() string                   { return h.page }
func (h *fakeHost) Load(key string) []byte            { return h.stored[key] }
func (h *fakeHost) Store(key string, data []byte)     { h.stored[key] = data }
func (h *fakeHost) Copy(text string)                  { h.copied, h.copying = text, true }
func (h *fakeHost) PickFile()                         { h.picks++ }
func (h *fakeHost) SaveFile(name string, data []byte) { h.files[name] = data }
func (h *fakeHost) SetFullscreen(on bool)             { h.fullscreen = on }

func (h *fakeHost) SetLink(fragment string, push bool) {
	if h.link = fragment; push {
		h.pushed++
	}
}

// driver uses the app as a person would, with no display.
type driver struct {
	*App
	tb    testing.TB
	fake  *fakeHost
	clock time.Duration
}

// start opens a link in a 1440 × 900 window.
func start(tb testing.TB, link string) *driver { return startOn(tb, newFakeHost(), link, 1440, 900) }

func startOn(tb testing.TB, host *fakeHost, link string, width, height float64) *driver {
	d := &driver{App: New(host), tb: tb, fake: host}
	d.resize(width, height)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
	d.finishWork()
	return d
}

func (d *driver) moment() lab.Moment { return d.Lab.Moment() }

// dots returns where the points are in the plot.
func (d *driver) dots() (places []scene.Point) {
	d.View()
	m := d.moment()
	for i := range m.Points().Len() {
		places = append(places, d.Figures.Plot.View().At(figure.Axes(m).Of(m.Points().Row(i))))
	}
	return places
}

func (d *driver) resize(width, height float64) {
	d.SetEnv(ui.Env{Width: width, Height: height, Lang: "en", Touch: min(width, height) < 500})
}

func (d *driver) frames(n int) {
	for range n {
		d.clock += time.Second / 60
		d.Frame(d.clock)
	}
}

// finishWork lets long work end without letting time pass.
func (d *driver) finishWork() {
	for d.View(); !d.Work.Idle(); d.View() {
		d.Work.Tick(0)
	}
	if d.fake.copying {
		d.fake.copying = false
		d.Handle(ui.Event{Kind: ui.EventCopied, Text: d.fake.copied})
	}
}

// settle runs frames until nothing more happens, which takes a run that stops by itself.
func (d *driver) settle() {
	d.tb.Helper()
	for frame := 0; frame == 0 || !d.Idle(); frame++ {
		if frame > 100_000 {
			d.tb.Fatal("the app never came to rest")
		}
		d.frames(1)
	}
}

func (d *driver) control(id string) scene.Control {
	d.tb.Helper()
	control := d.View().Control(id)
	if control == nil {
		d.tb.Fatalf("there is no control %q on screen", id)
	}
	return *control
}

func (d *driver) pointer(kind ui.EventKind, at scene.Point) {
	d.Handle(ui.Event{Kind: kind, Pos: at.Mul(d.View().Zoom), Time: d.clock})
	d.finishWork()
}

func (d *driver) tap(at scene.Point) {
	d.pointer(ui.EventDown, at)
	d.pointer(ui.EventUp, at)
}

// click scrolls each control into view and clicks it.
func (d *driver) click(ids ...string) {
	d.tb.Helper()
	for _, id := range ids {
		if c := d.control(id); c.Visible().H < c.Bounds.H-1 {
			d.Apply(ui.Action{ID: id, Kind: ui.Focus})
		}
		c := d.control(id)
		d.tap(c.Visible().Center())
	}
}

func (d *driver) drag(from, to scene.Point) {
	d.pointer(ui.EventDown, from)
	for i := 1.0; i <= 5; i++ {
		d.pointer(ui.EventMove, from.Lerp(to, i/5))
		d.frames(1)
	}
	d.pointer(ui.EventUp, to)
}

func (d *driver) keys(keys ...string) {
	for _, key := range keys {
		key, ctrl := strings.CutPrefix(key, "Ctrl+")
		key, shift := strings.CutPrefix(key, "Shift+")
		d.Handle(ui.Event{Kind: ui.EventKey, Key: key, Ctrl: ctrl, Shift: shift})
		d.finishWork()
	}
}

// header uses one of the header's actions, which may be folded into its menu.
func (d *driver) header(id string) {
	d.tb.Helper()
	if d.View().Control(id) == nil {
		d.click("menu")
		id = "menu." + id
	}
	d.click(id)
}

func (d *driver) drop(name, content string) {
	d.Handle(ui.Event{Kind: ui.EventFile, Text: name, Data: []byte(content)})
	d.finishWork()
}

// fill types text into a field and presses Enter.
func (d *driver) fill(id, text string) {
	d.tb.Helper()
	d.click(id)
	d.keys("Ctrl+a")
	d.keys(append(strings.Split(text, ""), "Enter")...)
}

// at returns where a place in the data is on screen.
func (d *driver) at(x, y float64) scene.Point {
	d.View()
	return d.Figures.Plot.View().At(scene.Pt(x, y))
}

// text returns all that a screen reader could find on screen.
func (d *driver) text() string {
	var all []string
	for _, c := range d.View().Controls {
		all = append(all, strings.TrimSpace(c.Label+" "+c.Value))
	}
	return strings.Join(all, "\n")
}

func (d *driver) sees(phrases ...string) {
	d.tb.Helper()
	for _, phrase := range phrases {
		if text := d.text(); !strings.Contains(text, phrase) {
			d.tb.Errorf("%q is not on screen:\n%s", phrase, text)
		}
	}
}

func (d *driver) result() (r run.Result) {
	d.tb.Helper()
	if err := json.Unmarshal(d.State(), &r); err != nil {
		d.tb.Fatal(err)
	}
	return r
}

// TestShot is for looking at screens. SHOTS holds lines of "FILE.png WIDTHxHEIGHT LINK [STEP…]",
// where a step is a control's ID to click, ID=TEXT to type, key:NAME, open:FILE, header:ID, frames:N or settle.
func TestShot(t *testing.T) {
	shots := os.Getenv("SHOTS")
	if shots == "" {
		shots = t.TempDir() + "/shot.png 390x844 data=xor step"
	}
	for line := range strings.SplitSeq(strings.TrimSpace(shots), "\n") {
		words := strings.Fields(line)
		w, h, _ := strings.Cut(words[1], "x")
		width, _ := strconv.ParseFloat(w, 64)
		height, _ := strconv.ParseFloat(h, 64)
		d := startOn(t, newFakeHost(), words[2], width, height)
		for _, step := range words[3:] {
			d.perform(step)
		}
		if !d.Lab.Moving() {
			d.frames(45)
		}
		d.finishWork()
		picture, err := export.PNG(d.View(), d.View().Zoom, nil)
		if err == nil {
			err = os.WriteFile(words[0], picture, 0o600)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
}

func (d *driver) perform(step string) {
	d.tb.Helper()
	verb, argument, _ := strings.Cut(step, ":")
	id, text, typed := strings.Cut(step, "=")
	switch {
	case verb == "key":
		d.keys(argument)
	case verb == "open":
		data, err := os.ReadFile(argument)
		if err != nil {
			d.tb.Fatal(err)
		}
		d.drop(filepath.Base(argument), string(data))
	case verb == "header":
		d.header(argument)
	case verb == "frames":
		n, _ := strconv.Atoi(argument)
		d.frames(n)
	case verb == "settle":
		d.settle()
	case typed:
		d.fill(id, text)
	default:
		d.click(step)
	}
}
