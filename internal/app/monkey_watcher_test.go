package app_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"perceptronlab/assets"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
)

// watcher reads each frame's scene as a person would, and holds all of it to the one moment.
type watcher struct {
	*apptest.Driver
	probes  *rand.Rand
	checked map[string]int // how often each check has found something to check
	typedIn string         // the field that holds the user's own text

	scene  *scene.Scene
	moment lab.Moment
	labels []string
	now    *model

	// The line may glide from the update before until then.
	glidesFrom  *model
	glidesUntil time.Duration
}

func watch(d *apptest.Driver) *watcher {
	return &watcher{Driver: d, probes: rand.New(rand.NewPCG(1, 2)), checked: map[string]int{}}
}

// frame runs one frame that lasts so long, and checks it.
func (w *watcher) frame(length time.Duration) {
	w.Clock += length
	w.Frame(w.Clock)
	w.checkFrame()
}

func (w *watcher) checkFrame() {
	w.scene = w.View()
	m := w.Moment()
	changed := w.now == nil || w.now.State != m.State
	if changed {
		w.follow(m)
	}
	w.moment = m
	w.labels = w.labels[:0]
	for _, c := range w.scene.Controls {
		w.labels = append(w.labels, c.Label)
	}
	if w.scene.Focus != w.typedIn {
		w.typedIn = ""
	}
	w.checkPlot()
	w.checkLifted()
	w.checkGates()
	w.checkNumbers()
	w.checkCard()
	w.checkLectureFigures()
	if changed {
		w.checkState()
	}
	w.checked[fmt.Sprint("speed ", m.Speed, ", playing ", m.Playing)]++
	w.checked[fmt.Sprint("phase ", m.Phase.Held(), ", network ", m.Network() != nil)]++
}

func (w *watcher) follow(m lab.Moment) {
	pause := map[string]time.Duration{lab.Slow: lab.SlowUpdate, lab.Explain: lab.PhaseTime}[m.Speed]
	switch {
	case w.now != nil && m.Step() == w.now.Step()+1 && m.Script().Equal(w.moment.Script()):
		w.glidesFrom = w.now
		w.glidesUntil = w.Clock + pause
	case w.now == nil || m.Step() != w.now.Step() || m.Checksum() != w.now.Checksum():
		w.glidesUntil = 0
	}
	w.now = newModel(m.State)
}

func (w *watcher) mayGlide() bool {
	return w.Clock < w.glidesUntil && !lab.Races(w.moment.Speed)
}

// expect is every check. what names its kind.
func (w *watcher) expect(what string, holds bool, format string, args ...any) {
	w.TB.Helper()
	w.checked[what]++
	if !holds {
		link, _ := w.moment.Shared().Link(nil)
		w.TB.Fatalf("%s: %s\nat %.600s", what, fmt.Sprintf(format, args...), link)
	}
}

// expectNumber expects text to be a number to so many significant digits, or whole if they are 0.
func (w *watcher) expectNumber(what, text string, want estimate, digits int) {
	w.TB.Helper()
	if digits > 0 {
		want.doubt += 0.5001 * math.Pow(10, math.Floor(math.Log10(math.Abs(want.value)+want.doubt))-float64(digits-1))
	}
	overflowed := !(math.Abs(want.value)+want.doubt < 1e300)
	w.expect(what, overflowed || math.Abs(parseNumber(text)-want.value) <= want.doubt, "%q is shown for %v", text, want.value)
}

func (w *watcher) expectCount(what, text string, want int) {
	w.TB.Helper()
	w.expectNumber(what, text, exactly(float64(want)), 0)
}

// expectVector allows for the middle of a long one being left out.
func (w *watcher) expectVector(what, text string, want []float64) {
	w.TB.Helper()
	parts := strings.Split(strings.Trim(text, "()"), ", ")
	if gap := slices.Index(parts, "…"); gap >= 0 {
		parts = slices.Delete(parts, gap, gap+1)
		want = append(slices.Clone(want[:gap]), want[len(want)-1])
	}
	w.expect(what, len(parts) == len(want), "%q is shown for %v", text, want)
	for j, part := range parts {
		w.expectNumber(what, part, exactly(want[j]), 4)
	}
}

var plainDigits = strings.NewReplacer("−", "-", "×10", "e", "⁻", "-", ",", "", "(", "", ")", "", "%", "",
	"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
	"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")

// parseNumber returns NaN for what is no number.
func parseNumber(text string) float64 {
	x, err := strconv.ParseFloat(plainDigits.Replace(text), 64)
	if err != nil {
		return math.NaN()
	}
	return x
}

const numberPattern = `[−+]?\d+(?:,\d{3})*(?:\.\d+)?(?:×10[⁻⁰¹²³⁴-⁹]+)?%?`

var (
	placeholder = regexp.MustCompile(`\\\{(\w+)(:\w+)?\\\}`)
	patterns    = map[string]*regexp.Regexp{}
)

// pattern matches whole lines by a template. {name} is a number or a vector, and {name:any} is any text.
func pattern(template string) *regexp.Regexp {
	if patterns[template] == nil {
		text := placeholder.ReplaceAllStringFunc(regexp.QuoteMeta(template), func(match string) string {
			parts := placeholder.FindStringSubmatch(match)
			if parts[2] != "" {
				return "(?P<" + parts[1] + ">.*?)"
			}
			return "(?P<" + parts[1] + ">" + numberPattern + `|\(` + numberPattern + `(?:, (?:…|` + numberPattern + `))*\))`
		})
		patterns[template] = regexp.MustCompile("(?m)^" + text + "$")
	}
	return patterns[template]
}

// find returns the placeholders' texts, for each of texts that holds the template.
func find(template string, texts ...string) (found []map[string]string) {
	p, start := pattern(template), template[:max(0, strings.Index(template, "{"))]
	end := template[strings.LastIndex(template, "}")+1:]
	for _, text := range texts {
		if !strings.Contains(text, start) || !strings.Contains(text, end) {
			continue
		}
		if match := p.FindStringSubmatch(text); match != nil {
			values := map[string]string{}
			for i, name := range p.SubexpNames() {
				values[name] = match[i]
			}
			found = append(found, values)
		}
	}
	return found
}

// message returns a message's template, with the named placeholders open to any text.
func (w *watcher) message(key string, wordy ...string) string {
	template := assets.Catalogue(w.scene.Lang)[key]
	if template == "" {
		w.TB.Fatalf("there is no message %q", key)
	}
	for _, name := range wordy {
		template = strings.ReplaceAll(template, "{"+name+"}", "{"+name+":any}")
	}
	return template
}

// read finds a message on screen.
func (w *watcher) read(key string, wordy ...string) []map[string]string {
	return find(w.message(key, wordy...), w.labels...)
}

// control returns a control even if a sheet lies over it, or nil.
func (w *watcher) control(id string) *scene.Control {
	for i := range w.scene.Controls {
		if c := &w.scene.Controls[i]; c.ID == id {
			return c
		}
	}
	return nil
}

// fieldTexts returns what a field tells a screen reader and, unless it is being typed in or cut
// short, what is drawn in it.
func (w *watcher) fieldTexts(id string) []string {
	c := w.control(id)
	if c == nil || c.Role != scene.RoleField {
		return nil
	}
	texts := []string{c.Value}
	for i := range w.scene.Items {
		item := &w.scene.Items[i]
		if item.Kind != scene.KindBox || item.Rect.Center().Sub(c.Bounds.Center()).Len() > 0.01 || id == w.typedIn {
			continue
		}
		for _, next := range w.scene.Items[i+1 : min(i+3, len(w.scene.Items))] {
			if next.Kind == scene.KindText && next.Rect.Overlaps(c.Bounds) && !math.IsNaN(parseNumber(next.Text)) {
				return append(texts, next.Text)
			}
		}
	}
	return texts
}
