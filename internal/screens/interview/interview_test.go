package interview_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/render/ui"
)

// progress returns what the app has stored.
func progress(d *apptest.Driver) *drill.Progress {
	d.TB.Helper()
	p := drill.Open(d.Host)
	if err := p.Err(); err != nil {
		d.TB.Fatal(err)
	}
	return &p.Progress
}

// attempt returns the question in hand, or nil if there is none.
func attempt(d *apptest.Driver) *drill.Attempt {
	switch p := progress(d); {
	case p.Mode == "practice":
		return &p.Practice
	case p.Mode == "mock" && p.MockAt < len(p.Mock):
		return &p.Mock[p.MockAt].Attempt
	}
	return nil
}

func question(d *apptest.Driver) *drill.Question { return attempt(d).Question(d.Lang) }

func blankID(i int) string { return "drill.blank" + strconv.Itoa(i+1) }

// fillIn fills the blanks that are asked, and leaves them unchecked.
func fillIn(d *apptest.Driver, answer []string) {
	for i, text := range answer {
		if d.View().Control(blankID(i)) != nil {
			d.Apply(ui.Action{ID: blankID(i), Kind: ui.SetText, Text: text})
		} else if text == drill.Yes || text == drill.No {
			d.Click("drill.choose." + text)
		}
	}
}

// typeAnswer enters an answer by keyboard alone, from wherever the focus has been put.
func typeAnswer(d *apptest.Driver, answer []string) {
	q := question(d)
	for i, b := range q.Asked(answer) {
		if b.YesNo {
			d.Keys(answer[i][:1])
		} else {
			d.Keys(append(strings.Split(answer[i], ""), "Enter")...)
		}
	}
	if !attempt(d).Marked { // the last blank was yes or no
		d.Keys("Enter")
	}
}

// wrongAnswer says yes, and 77 to every number.
func wrongAnswer(d *apptest.Driver) (answer []string) {
	for _, b := range question(d).Blanks {
		answer = append(answer, map[bool]string{true: drill.Yes, false: "77"}[b.YesNo])
	}
	if question(d).Kind == "separable" {
		answer[1], answer[2] = "0", "0"
	}
	return answer
}

func TestEveryKindIsAnsweredByKeyboardAlone(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.practice")
	for _, kind := range drill.Kinds() {
		d.Click("kind." + string(kind))
		for range 4 {
			if d.View().Announce != question(d).Text() {
				t.Errorf("%s is announced as %q", kind, d.View().Announce)
			}
			typeAnswer(d, question(d).Key())
			d.Sees("Worked solution")
			if d.View().Announce != "Right" {
				t.Fatalf("%s: %v is marked %q", kind, attempt(d), d.View().Announce)
			}
			d.Keys("Enter")
		}
		typeAnswer(d, wrongAnswer(d))
		d.Sees("Not this time", "Answer: "+widget.Unbroken(question(d).Answer()))
		if got := progress(d).Records[kind]; got.Asked != 5 || got.Right != 4 {
			t.Errorf("%s: %+v", kind, got)
		}
	}
}

func TestEveryKindFitsBeforeAndAfterMarking(t *testing.T) {
	for _, size := range apptest.ScreenSizes[:7] {
		for _, lang := range []string{"en", "zh"} {
			host := apptest.NewHost()
			p := drill.Open(host)
			p.Mode, p.Practice = "practice", drill.Attempt{Kind: drill.Kinds()[0], Seed: uint32(size[0])}
			p.Save()
			d := apptest.StartOn(t, host, "screen=drill&lang="+lang, size[0], size[1])
			for _, kind := range drill.Kinds() {
				if d.View().Control("drill.list") != nil {
					d.Click("drill.list")
				}
				d.Click("kind." + string(kind))
				where := fmt.Sprint(size, lang, *attempt(d))
				fillIn(d, wrongAnswer(d))
				d.CheckPanels(where, false)
				d.Click("drill.check")
				if !attempt(d).Marked {
					t.Fatalf("%s was not marked", where)
				}
				d.CheckPanels(where+" marked", false)
			}
			for _, mode := range []string{"practice", "cards", "mock", "plan"} {
				d.Click("drill.mode." + mode)
				if mode == "mock" {
					d.CheckPanels(fmt.Sprint(size, lang, " cover"), false)
					sit(d, func(turn int) bool {
						d.CheckPanels(fmt.Sprint(size, lang, " turn ", turn), false)
						return false
					})
				}
				d.FinishWork()
				d.CheckPanels(fmt.Sprint(size, lang, mode), size[0] == 390)
				if d.View().Control("drill.list") != nil {
					d.Click("drill.list")
					d.CheckPanels(fmt.Sprint(size, lang, mode, " list"), false)
					d.Keys("Escape")
				}
			}
		}
	}
}

func TestWhatIsNoNumberCostsNothing(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.practice", "kind.gram", "drill.check")
	for _, text := range []string{"two", "1/0", strings.Repeat("1", 40) + "x", "0." + strings.Repeat("0", 40) + "1"} {
		d.Sees("needs a number")
		d.Fill(blankID(0), text)
	}
	d.Sees("needs a number")
	if attempt(d).Marked || progress(d).Total().Asked != 0 {
		t.Error("it was marked")
	}
}

func TestLanguageAndReloadKeepTheQuestionAndWhatIsTyped(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.practice", "kind.margin")
	given, key := question(d).Given, question(d).Key()
	d.Fill(blankID(0), key[0])
	d.Keys(strings.Split(key[1], "")...) // and no Enter
	d.Click("language")
	d.Settle()
	for _, again := range []*apptest.Driver{d, apptest.StartOn(t, d.Host, d.Host.Link, 390, 844)} {
		again.Sees(append(given, "函数间隔 "+key[0], "几何间隔 "+key[1])...)
		again.Fill(blankID(2), key[2])
		again.Sees("回答正确")
	}
}

func TestDrillProgressIsResetOnlyOnceConfirmed(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("cards.known", "drill.mode.practice", "drill.give-up", "drill.reset", "drill.keep")
	apptest.StartOn(t, d.Host, "screen=drill", 1440, 900).Sees("0 right out of 1")
	d.Click("drill.reset", "drill.erase")
	d = apptest.StartOn(t, d.Host, "screen=drill", 1440, 900)
	d.Sees("No question answered yet")
	d.Click("drill.mode.cards")
	d.Sees(cardsKnown(0))
}

func TestTheDrillOutlivesItsStorage(t *testing.T) {
	const newer = `{"version":3,"records":[]}`
	for stored, says := range map[string]string{newer: "newer version", `{"version":1,"mockAt":`: "could not be read", "": "Cards"} {
		host := apptest.NewHost()
		host.Stored["drill"] = []byte(stored)
		d := apptest.StartOn(t, host, "screen=drill", 1440, 900)
		d.Sees(says)
		if stored == "" {
			host.Full = true
		}
		d.Click("drill.mode.practice", "drill.reset", "drill.erase")
		twin := apptest.Start(t, "screen=drill") // it is asked the same, and can store it
		twin.Click("drill.mode.practice", "drill.reset", "drill.erase")
		fillIn(d, question(twin).Key())
		d.Click("drill.check", "screen.gates", "screen.drill")
		d.Sees("1 right out of 1")
		if (string(host.Stored["drill"]) == newer) != (stored == newer) {
			t.Errorf("%q became %q", stored, host.Stored["drill"])
		}
	}
}

func TestAKeyWhileALinkOpensLosesNoProgress(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("cards.known")
	d = apptest.StartOn(t, d.Host, "step=0", 1440, 900)
	d.Handle(ui.Event{Kind: ui.EventLink, Text: "screen=drill&data=overlap&step=50000000"})
	d.Handle(ui.Event{Kind: ui.EventKey, Key: "Enter"})
	d.Work.StopTasks()
	d.FinishWork()
	d.Sees(cardsKnown(1))
}
