package interview_test

import (
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
)

func follow(d *apptest.Driver, link string) {
	d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
	d.Settle()
}

func reload(d *apptest.Driver) *apptest.Driver {
	d.Settle()
	return apptest.StartOn(d.TB, d.Host, d.Host.Link, 1440, 900)
}

// holds checks the question on screen, and what is typed into its first blank.
func holds(d *apptest.Driver, q *drill.Question, typed string) {
	d.TB.Helper()
	d.Sees(q.Given...)
	if got := d.View().Control(blankID(0)); got == nil || got.Value != typed {
		d.TB.Errorf("the first blank is %+v, want %q", got, typed)
	}
}

func TestAQuestionsLinkOpensItOnAnotherDevice(t *testing.T) {
	for start, ending := range map[string]string{"screen=drill": "", "screen=drill&notation=binary&tie=negative&biases=frozen": ".frozen.negative.binary"} {
		d := apptest.Start(t, start)
		d.Click("cards.reveal", "drill.mode.practice", "kind.update")
		d.Fill(blankID(0), "5")
		d.Click("share")
		d.Settle()
		d.Sees("It opens this question")
		name := attempt(d).Name()
		if want := "v=1&screen=drill&question=" + name + "&end"; !strings.HasSuffix(d.Host.Copied, want) || d.Host.Link != want || !strings.HasSuffix(name, ending) {
			t.Errorf("Share copied %s, and the address is %s", d.Host.Copied, d.Host.Link)
		}
		other := apptest.Start(t, d.Host.Link)
		holds(other, question(d), "")
		if question(other).Text() != question(d).Text() || other.Notice().Text != nil || progress(other).Conventions != (drill.Conventions{}) {
			t.Errorf("%s opens as %+v", d.Host.Link, progress(other))
		}
	}
}

func TestALinkSetsAsideTheQuestionInHand(t *testing.T) {
	own, sent := drill.New("gram", 1, locale.English), drill.New("adam", 77, locale.English)
	d := apptest.Start(t, "question=gram.1")
	d.Fill(blankID(0), "12")
	follow(d, "question=adam.77")
	d.Fill(blankID(0), "3")
	d = reload(d)
	holds(d, sent, "3")
	d.Click("drill.resume")
	holds(d, own, "12")
	d.Click("drill.resume", "screen.gates", "screen.drill")
	d = reload(d)
	holds(d, sent, "3")
	d.Click("drill.give-up")
	d = reload(d)
	d.Sees("Not this time", "0 right out of 1")
	d.Click("drill.next")
	holds(d, own, "12")
	if d.View().Control("drill.resume") != nil {
		t.Errorf("%v still wait", progress(d).Waiting)
	}
	d.Click("drill.mode.mock")
	if d.Settle(); strings.Contains(d.Host.Link, "question=") {
		t.Errorf("the mock interview has the address %s", d.Host.Link)
	}
}

func TestTwoTabsEachKeepTheirQuestion(t *testing.T) {
	first := apptest.Start(t, "question=gram.1")
	first.Fill(blankID(0), "1")
	second := apptest.StartOn(t, first.Host.NewTab(), "question=adam.77", 1440, 900)
	second.Fill(blankID(0), "2")
	first.Fill(blankID(0), "11")
	for range 2 {
		holds(reload(second), drill.New("adam", 77, locale.English), "2")
		holds(reload(first), drill.New("gram", 1, locale.English), "11")
	}
}

func TestALinkToNoQuestionSaysSoAndLosesNothing(t *testing.T) {
	d := apptest.Start(t, "question=gram.1")
	d.Fill(blankID(0), "12")
	for _, name := range []string{"adam", "nothing.1", "adam.-1", "adam.4294967296", "adam.1.binary", "update.1.odd", "**x**"} {
		follow(d, "question="+name)
		d.Sees("There is no question “" + name + "”")
		holds(d, drill.New("gram", 1, locale.English), "12")
	}
}
