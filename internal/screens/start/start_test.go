package start_test

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

const (
	onward = "start.onward"
	given  = 14 // fruit
)

func onPhone(t *testing.T, host *apptest.Host, link string) *apptest.Driver {
	t.Helper()
	d := apptest.StartOn(t, host, link, 390, 664)
	d.Settle()
	return d
}

// at returns where a size and a darkness are on the table.
func at(d *apptest.Driver, size, darkness float64) scene.Point {
	r := d.Control("start.table").Bounds
	return r.Center().Add(scene.Pt(size*r.W, -darkness*r.H).Mul(1 / 4.1))
}

// press uses the main button, which must have that label, and waits for what follows.
func press(d *apptest.Driver, label string) {
	d.TB.Helper()
	if got := d.Control(onward).Label; got != label {
		d.TB.Fatalf("the button says %q, not %q:\n%s", got, label, d.Text())
	}
	d.Click(onward)
	d.Settle()
}

// win adds neurons until the fruit are sorted, and returns the longest that any took.
func win(d *apptest.Driver) (longest time.Duration) {
	d.TB.Helper()
	for label := "Give it more neurons"; d.Control(onward).Label != "Show me the numbers"; label = "Add more neurons" {
		began := d.Clock
		press(d, label)
		longest = max(longest, d.Clock-began)
	}
	d.Sees("All sorted, yours too.")
	return longest
}

func TestTheWholeOpeningByTouch(t *testing.T) {
	d := onPhone(t, apptest.NewHost(), "screen=start")
	noSymbols := func() {
		t.Helper()
		if text := strings.Join(d.Written(), "\n"); strings.ContainsAny(text, "=₁₂σΣη×") {
			t.Errorf("there are symbols in:\n%s", text)
		}
		d.CheckLayout(d.Host.Link)
	}
	d.Sees("2 are on the wrong side")
	d.Drag(at(d, 1.7, 0.15), at(d, 1.7, 1.4))
	d.Sees("You made a rule")
	noSymbols()
	press(d, "Let a machine try")
	for range 6 {
		noSymbols()
		press(d, "Nudge it")
	}
	d.Sees("Rosenblatt", "after 6 nudges")
	press(d, "Next")

	d.Tap(at(d, -1, 1.2))
	d.Settle()
	d.Sees("A line still does it")
	d.Drag(at(d, -1, 1.2), at(d, 0.6, -0.4))
	d.Settle()
	d.Sees("You beat it")
	noSymbols()
	if plum := d.Moment().Points().X[2*given:]; !slices.Equal(plum, []float64{0.6, -0.4}) {
		t.Errorf("the visitor's plums are at %v", plum)
	}
	if longest := win(d); longest > 6*time.Second {
		t.Errorf("a network took %v", longest)
	}
	noSymbols()

	won := d.Moment()
	press(d, "Show me the numbers")
	d.Sees("size x₁ = 0.60", "it says: plum")
	d.Tap(at(d, 1.5, 0.6))
	d.Sees("size x₁ = 1.50", "it says: orange")
	press(d, "Take it to the lab")
	if m := d.Moment(); m.Screen() != lab.NetworkScreen || m.Checksum() != won.Checksum() || m.Step() != won.Step() {
		t.Errorf("the lab opens on %s at update %d", m.Screen(), m.Step())
	}
	d.Header("help")
	d.Click("screen.start")
	d.Settle()
	d.Sees("Can you sort the fruit?")
}

func TestTheWholeOpeningByKeyboardWithNoMotion(t *testing.T) {
	d := apptest.Start(t, "screen=start")
	d.SetEnv(ui.Env{Width: 1366, Height: 650, ReducedMotion: true})
	keys := func(id string, keys ...string) {
		for d.View().Focus != id {
			d.Keys("Tab")
		}
		for _, key := range keys {
			d.Keys(key)
			d.Frames(2)
			if d.Moment().Playing {
				t.Fatalf("it plays after %s", key)
			}
		}
	}
	keys("start.table", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft")
	d.Sees("All sorted.")
	keys(onward, slices.Repeat([]string{"Enter"}, 8)...)
	keys("start.table", "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight")
	d.Sees("You beat it")
	keys(onward, "PageDown", "PageDown")
	d.Sees("It was numbers all along")
	keys(onward, "PageUp")
	d.Sees("That is a neural network")
}

// The sums are worked out again from the text alone, so they agree only to its rounding.
func TestTheNumbersOnScreenAddUp(t *testing.T) {
	d := onPhone(t, apptest.NewHost(), "screen=start&lesson=5")
	text := strings.NewReplacer("−", "-", "\u00a0", "").Replace(d.Text())
	number := func(text string) float64 {
		x, _ := strconv.ParseFloat(text, 64)
		return x
	}
	values := map[string]float64{"": 1}
	for _, input := range regexp.MustCompile(`(x[₁₂]) = (-?[\d.]+)`).FindAllStringSubmatch(text, -1) {
		values[input[1]] = number(input[2])
	}
	sums := regexp.MustCompile(`(\S+) = (tanh|σ)\((.*?)\) = (-?[\d.]+)`).FindAllStringSubmatch(text, -1)
	for _, line := range sums {
		sum := 0.0
		for _, term := range regexp.MustCompile(`([+-]?[\d.]+)(\S*)`).FindAllStringSubmatch(line[3], -1) {
			sum += number(term[1]) * values[term[2]]
		}
		want := map[string]float64{"tanh": math.Tanh(sum), "σ": 1 / (1 + math.Exp(-sum))}[line[2]]
		values[line[1]] = number(line[4])
		if math.Abs(values[line[1]]-want) > 0.02 {
			t.Errorf("%s, but it comes to %.3f", line[0], want)
		}
	}
	if len(sums) != 3 {
		t.Errorf("there are %d sums in:\n%s", len(sums), text)
	}
}

func TestEveryAddressReopensAsItWas(t *testing.T) {
	d := onPhone(t, apptest.NewHost(), "screen=start")
	var links, texts []string
	note := func() {
		d.Settle()
		d.Save()
		links, texts = append(links, d.Host.Link), append(texts, d.Text())
	}
	d.Drag(at(d, 0, 0), at(d, 0, 0.4))
	note()
	d.Click(onward, onward, onward)
	note()
	d.Click(onward, onward, onward, onward)
	d.Frames(2)
	if !d.Control(onward).Disabled {
		t.Error("one nudge too many would turn the page")
	}
	d.Settle()
	d.Click(onward)
	d.Tap(at(d, 0.6, -0.4))
	d.Tap(at(d, 1.8, -1.8))
	note()
	win(d)
	note()
	d.Click(onward)
	note()
	if d.Host.Pushed != 4 {
		t.Errorf("Back has %d entries for five steps", d.Host.Pushed)
	}
	for i, link := range slices.Backward(links) {
		d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
		d.Settle()
		for how, d := range map[string]*apptest.Driver{"Back": d, "a reload": onPhone(t, d.Host.NewTab(), link)} {
			if d.Text() != texts[i] {
				t.Errorf("after %s, step %d has\n%s\nand had\n%s", how, i+1, d.Text(), texts[i])
			}
		}
	}
}

func TestALinkWithAnotherRunOpensTheStepAfresh(t *testing.T) {
	for _, link := range []string{"lesson=9", "lesson=2&data=iris&step=3", "lesson=3&data=wave", "lesson=4&points=0", "lesson=5&model=svm"} {
		if d := onPhone(t, apptest.NewHost(), "screen=start&"+link); d.Moment().Points().Features[0] != "size" || d.View().Control(onward) == nil {
			t.Errorf("%s shows:\n%s", link, d.Text())
		}
	}
}

func TestEarlierWorkOutlivesTheOpening(t *testing.T) {
	for _, link := range []string{"data=textbook&step=2", "data=xor&hidden=3,3&step=5"} {
		d := apptest.Start(t, link)
		d.Drag(d.Dots()[0], d.Dots()[0].Add(scene.Pt(30, 30)))
		d.Lab.Pause()
		points := d.Moment().Points().X
		hasThem := func(when string) {
			t.Helper()
			if !slices.Equal(d.Moment().Points().X, points) {
				t.Errorf("%s: the points are lost %s", link, when)
			}
		}
		d.Lab.Show(lab.StartScreen)
		d.Click("start.skip")
		hasThem("on skipping")

		d.Lab.Follow("screen=start&lesson=5")
		d.Settle()
		d.Click(onward)
		d.Save()
		if len(d.Lab.Recent()) == 0 {
			t.Errorf("%s: the work is not among the recent runs", link)
		}
		d.Click("replaced.undo")
		hasThem("after Undo")
	}
}

func TestOnlyAFirstVisitIsOfferedTheOpening(t *testing.T) {
	offered := func(d *apptest.Driver) bool { return d.View().Control("start.offer") != nil }
	for _, link := range []string{"data=xor", "embed=true", "present=true"} {
		if offered(apptest.Start(t, link)) {
			t.Errorf("%s has the offer", link)
		}
	}
	for _, size := range apptest.ScreenSizes {
		d := apptest.StartOn(t, apptest.NewHost(), "", size[0], size[1])
		if offer := d.Control("start.offer"); offer.Visible().H < offer.Bounds.H-1 || offer.Bounds.Overlaps(d.Control("plot").Bounds) || !d.Moment().Playing {
			t.Errorf("at %v the offer is hidden, or in the way", size)
		}
		d.CheckLayout(fmt.Sprint("the offer at ", size))
	}
	d := apptest.Start(t, "")
	d.Click("start.offer")
	d.Sees("Can you sort the fruit?")
	d.Click("start.skip")
	if offered(d) || offered(apptest.StartOn(t, d.Host.NewTab(), "", 1440, 900)) {
		t.Error("the offer is made again")
	}
}

func TestTheNumbersFitAPhoneOnItsSide(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		d := apptest.StartOn(t, apptest.NewHost(), "screen=start&lesson=5&lang="+lang, 664, 340)
		d.Settle()
		d.Sees("tanh(")
		for _, c := range d.View().Controls {
			if c.Visible().H < c.Bounds.H-1 {
				t.Errorf("%s: %q is cut off", lang, c.Label)
			}
		}
	}
}
