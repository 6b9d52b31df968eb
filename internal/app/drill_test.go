package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/drill"
	"perceptronlab/render/ui"
)

// typeAnswer enters an answer by keyboard alone, from wherever the focus has been put.
func (d *driver) typeAnswer(answer []string) {
	q := d.question()
	for i, b := range q.Asked(answer) {
		if b.YesNo {
			d.keys(answer[i][:1])
		} else {
			d.keys(append(strings.Split(answer[i], ""), "Enter")...)
		}
	}
	if !d.attempt().Marked { // the last blank was yes or no
		d.keys("Enter")
	}
}

// wrongAnswer says yes, and 77 to every number.
func (d *driver) wrongAnswer() (answer []string) {
	for _, b := range d.question().Blanks {
		answer = append(answer, map[bool]string{true: drill.Yes, false: "77"}[b.YesNo])
	}
	if d.question().Kind == "separable" {
		answer[1], answer[2] = "0", "0"
	}
	return answer
}

func TestEveryKindIsAnsweredByKeyboardAlone(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("drill.mode.practice")
	for _, kind := range drill.Kinds() {
		d.click("kind." + string(kind))
		for range 4 {
			if d.View().Announce != d.question().Text() {
				t.Errorf("%s is announced as %q", kind, d.View().Announce)
			}
			d.typeAnswer(d.question().Key())
			if d.sees("Worked solution"); d.View().Announce != "Right" {
				t.Fatalf("%s: %v is marked %q", kind, d.attempt(), d.View().Announce)
			}
			d.keys("Enter")
		}
		d.typeAnswer(d.wrongAnswer())
		d.sees("Not this time", "Answer: "+unbroken.Replace(d.question().Answer()))
		if got := d.drill.Records[kind]; got.Asked != 5 || got.Right != 4 {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestEveryKindFitsBeforeAndAfterMarking(t *testing.T) {
	for _, size := range screenSizes[:7] {
		for _, lang := range []string{"en", "zh"} {
			d := startOn(t, newFakeHost(), "screen=drill&lang="+lang, size[0], size[1])
			d.drill.Practice.Seed = uint32(size[0])
			for _, kind := range drill.Kinds() {
				d.practise(kind)
				where := fmt.Sprint(size, lang, *d.attempt())
				copy(d.attempt().Typed[:], d.wrongAnswer())
				checkPanels(t, d, where, false)
				d.submitAnswer()
				checkPanels(t, d, where+" marked", false)
			}
			for _, mode := range []string{practiceMode, cardsMode, mockMode} {
				d.setDrillMode(mode)
				for mode == mockMode && d.attempt() != nil {
					d.submitAnswer()
					d.nextQuestion()
				}
				d.finishWork()
				if checkPanels(t, d, fmt.Sprint(size, lang, mode), size[0] == 390); d.View().Control("drill.list") != nil {
					d.click("drill.list")
					checkPanels(t, d, fmt.Sprint(size, lang, mode, " list"), false)
				}
			}
		}
	}
}

func TestWhatIsNoNumberCostsNothing(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("drill.mode.practice", "kind.gram", "drill.check")
	for _, text := range []string{"two", "1/0", strings.Repeat("1", 40) + "x", "0." + strings.Repeat("0", 40) + "1"} {
		d.sees("needs a number")
		d.fill(blankID(0), text)
	}
	if d.sees("needs a number"); d.attempt().Marked || d.drill.Total().Asked != 0 {
		t.Error("it was marked")
	}
}

func TestLanguageAndReloadKeepTheQuestionAndWhatIsTyped(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("drill.mode.practice", "kind.margin")
	given, key := d.question().Given, d.question().Key()
	d.fill(blankID(0), key[0])
	d.keys(strings.Split(key[1], "")...) // and no Enter
	d.click("language")
	d.settle()
	for _, again := range []*driver{d, startOn(t, d.fake, d.fake.link, 390, 844)} {
		again.sees(append(given, "函数间隔 "+key[0], "几何间隔 "+key[1])...)
		again.fill(blankID(2), key[2])
		again.sees("回答正确")
	}
}

func TestAMockInterviewEndsWithItsWeakSpots(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("drill.mode.mock")
	var weak []drill.Kind
	for i := range drill.MockLength {
		answer := d.question().Key()
		if i%4 == 1 {
			answer, weak = d.wrongAnswer(), append(weak, d.question().Kind)
		}
		d.sees(strconv.Itoa(i+1) + " of 10")
		d.typeAnswer(answer)
		d.keys("Enter")
	}
	d.sees("7 right out of 10", "There are 3 weak spots")
	for _, kind := range drill.Kinds() {
		if strings.Contains(d.View().Announce, kind.Title(d.Lang)) != slices.Contains(weak, kind) {
			t.Errorf("%v were missed, but the summary says %q", weak, d.View().Announce)
		}
	}
	d.click("drill.lesson." + string(weak[0]))
	if lesson, _, _ := strings.Cut(d.Lab.View().Get("lesson"), "."); d.Lab.ScreenName() != "lessons" || lesson != strconv.Itoa(weak[0].Lesson()) {
		t.Errorf("the lesson button led to %s %s", d.Lab.ScreenName(), lesson)
	}
	d.click("screen.drill", "drill.review."+string(weak[1]))
	d.sees("6 of 10", "Not this time")
	d.click("mock.11", "drill.practise."+string(weak[2]))
	if d.drill.Mode != practiceMode || d.question().Kind != weak[2] || d.attempt().Marked {
		t.Errorf("practice began with %v", d.attempt())
	}
}

func TestDrillProgressIsResetOnlyOnceConfirmed(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("cards.known", "drill.mode.practice", "drill.give-up", "drill.reset", "drill.keep")
	startOn(t, d.fake, "screen=drill", 1440, 900).sees("0 right out of 1")
	d.click("drill.reset", "drill.erase")
	d = startOn(t, d.fake, "screen=drill", 1440, 900)
	d.sees("No question answered yet")
	d.click("drill.mode.cards")
	d.sees("0 of 33 cards known")
}

// blockedHost keeps nothing.
type blockedHost struct{ *fakeHost }

func (blockedHost) Store(string, []byte) {}

func TestTheDrillOutlivesItsStorage(t *testing.T) {
	const newer = `{"version":2,"records":[]}`
	for stored, says := range map[string]string{newer: "newer version", `{"version":1,"mockAt":`: "could not be read", "": "Cards"} {
		host := newFakeHost()
		host.stored["drill"] = []byte(stored)
		d := startOn(t, host, "screen=drill", 1440, 900)
		if d.sees(says); stored == "" {
			d.host = blockedHost{host}
		}
		d.click("drill.mode.practice", "drill.reset", "drill.erase")
		d.typeAnswer(d.question().Key())
		d.click("screen.gates", "screen.drill")
		if d.sees("1 right out of 1"); (string(host.stored["drill"]) == newer) != (stored == newer) {
			t.Errorf("%q became %q", stored, host.stored["drill"])
		}
	}
}

func TestAKeyWhileALinkOpensLosesNoProgress(t *testing.T) {
	d := start(t, "screen=drill")
	d.click("cards.known")
	d = startOn(t, d.fake, "step=0", 1440, 900)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "screen=drill&data=overlap&step=50000000"})
	d.Handle(ui.Event{Kind: ui.EventKey, Key: "Enter"})
	d.Work.StopTasks()
	d.finishWork()
	d.sees("1 of 33 cards known")
}
