package interview_test

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func TestEveryCardOpensWhatItClaimsAndWaits(t *testing.T) {
	if len(drill.Cards()) < 25 || len(drill.Cards()) != len(claims) {
		t.Fatalf("%d cards and %d claims", len(drill.Cards()), len(claims))
	}
	d := apptest.Start(t, "screen=drill")
	for _, card := range drill.Cards() {
		d.Sees(widget.Unbroken(card.Ask(d.Lang)))
		if strings.Contains(d.Text(), widget.Unbroken(card.Answer(d.Lang))) {
			t.Errorf("%s gives its answer away", card.ID)
		}
		if words := len(strings.Fields(card.Answer(d.Lang))); words > 75 {
			t.Errorf("%s takes %d words, too many to say aloud", card.ID, words)
		}
		d.Keys("Enter")
		if strings.Contains(d.Text(), widget.Unbroken(card.FollowUpAnswer(d.Lang))) || len(strings.Fields(card.FollowUpAnswer(d.Lang))) > 40 {
			t.Errorf("%s gives its follow-up's answer away, or it is not short", card.ID)
		}
		d.Click("cards.follow-up")
		d.Sees(widget.Unbroken(card.FollowUp(d.Lang)), widget.Unbroken(card.FollowUpAnswer(d.Lang)))
		d.Click("cards.demonstrate")
		script, err := run.Parse(card.Link, nil)
		if err != nil {
			t.Fatal(err)
		}
		view := script.Settings()
		if figure.Find(d.Moment(), view.Get("figure")) == nil || d.Lab.View().Get("figure") != view.Get("figure") || d.Lab.ScreenName() == lab.DrillScreen {
			t.Errorf("%s: the %s screen does not show %s", card.ID, d.Lab.ScreenName(), view.Get("figure"))
		}
		if d.Lab.View().Get("pins") != view.Get("pins") {
			t.Errorf("%s opens beside %q", card.ID, d.Lab.View().Get("pins"))
		}
		if !claims[card.ID](exhibit{d}) {
			t.Errorf("%s does not show this: %s\n%s", card.ID, card.Look(d.Lang), d.State())
		}
		if d.Notice().Text == nil { // it has timed out
			d.Click("screen.drill")
		} else {
			d.Click("cards.back")
		}
		d.Sees(widget.Unbroken(card.Answer(d.Lang)), widget.Unbroken(card.Look(d.Lang)))
		d.Save()
		if want := "v=1&screen=drill&card=" + card.ID + "&end"; d.Host.Link != want {
			t.Errorf("the address is %s, not %s", d.Host.Link, want)
		}
		d.Keys("Enter")
	}
}

// chancy are the cards whose claim is about training in general, and must not hang on a lucky seed.
var chancy = []string{
	"softmax", "overflow", "entropy", "he", "exploding", "dead", "momentum", "adam", "correction", "stopping", "l1", "decay",
	"dropout", "batchnorm", "redundant", "running",
}

func TestClaimsHoldOnOtherSeeds(t *testing.T) {
	for _, id := range chancy {
		card, _ := drill.FindCard(id)
		script, err := run.Parse(card.Link, nil)
		if err != nil {
			t.Fatal(err)
		}
		for seed := 3; seed < 3+*otherSeeds; seed++ {
			pins := run.SplitPins(script.Settings().Get("pins"))
			for i := range pins {
				pins[i] += fmt.Sprint("&seed=", seed)
			}
			reseeded, _ := script.With("seed", strconv.Itoa(seed))
			reseeded, _ = reseeded.With("pins", run.JoinPins(pins))
			link, _ := reseeded.Link(nil)
			if !claims[id](exhibit{apptest.Start(t, link)}) {
				t.Errorf("%s does not hold with seed %d", id, seed)
			}
		}
	}
}

var otherSeeds = flag.Int("seeds", 2, "on how many other seeds the cards' claims are tried")

func TestDemonstrationsLeaveTheUsersPinsAlone(t *testing.T) {
	d := apptest.Start(t, "data=xor&pins=data=and")
	for _, id := range []string{"adam", "entropy", "svm"} {
		card, _ := drill.FindCard(id)
		script, _ := run.Parse(card.Link, nil)
		d.Handle(ui.Event{Kind: ui.EventLink, Text: "card=" + id})
		d.FinishWork()
		d.Click("cards.reveal", "cards.demonstrate")
		if got, want := d.Moment().PinnedRuns(), append([]string{"data=and"}, script.PinsIn(script.Settings())...); !slices.Equal(got, want) {
			t.Errorf("%s opens beside %q, not %q", id, got, want)
		}
	}
}

func TestADemonstrationIsNoneOfTheUsersWork(t *testing.T) {
	demonstrate := func(d *apptest.Driver, id string) (replaces bool) {
		d.Handle(ui.Event{Kind: ui.EventLink, Text: "card=" + id})
		d.FinishWork()
		d.Click("cards.reveal", "cards.demonstrate")
		d.Save()
		return shows(d, "replaced.undo")
	}
	d := apptest.Start(t, "data=moons&hidden=7,3")
	if !demonstrate(d, "softmax") {
		t.Error("the user's network was replaced with no word of it")
	}
	for _, id := range []string{"entropy", "correction", "he", "svm", "redundant", "sign"} {
		if demonstrate(d, id) {
			t.Errorf("%s says: %s", id, d.Notice().Text())
		}
	}
	d = apptest.StartOn(t, d.Host, "screen=drill", 1440, 900)
	if demonstrate(d, "correction") || len(d.Lab.Recent()) > 0 {
		t.Errorf("after a reload it says %q, and the recent runs are %v", d.Notice().Text(), d.Lab.Recent())
	}
	d.Lab.Set("", "hidden", "5")
	d.FinishWork()
	if !demonstrate(d, "sign") {
		t.Error("a demonstration that the user had reshaped was replaced with no word of it")
	}
}

func TestAPhoneShowsTheDemonstrationAndNextWithTheAnswer(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "screen=drill", 390, 844)
	for _, card := range drill.Cards() {
		d.Click("cards.reveal")
		d.FinishWork()
		caption, next := saying(d, widget.Unbroken(card.Look(d.Lang))).Bounds, d.Control("cards.next")
		if room := next.Bounds.Y - caption.Bottom(); next.Visible() != next.Bounds || room < 200 && card.Code == nil {
			t.Errorf("%s leaves %v px for its figure, and Next is at %v", card.ID, room, next.Bounds)
		}
		d.Click("cards.next")
	}
}

// saying returns the part of the screen that a screen reader is told holds the text.
func saying(d *apptest.Driver, text string) scene.Control {
	controls := d.View().Controls
	i := slices.IndexFunc(controls, func(c scene.Control) bool { return strings.TrimSpace(c.Label) == strings.TrimSpace(text) })
	if i < 0 {
		d.TB.Fatalf("nothing says %q", text)
	}
	return controls[i]
}

func TestEveryCardFitsInBothLanguages(t *testing.T) {
	for _, size := range [][2]float64{{360, 640}, {844, 390}, {1024, 768}, {1440, 900}} {
		d := apptest.StartOn(t, apptest.NewHost(), "screen=drill", size[0], size[1])
		for _, card := range drill.Cards() {
			d.Apply(ui.Action{ID: d.Control("cards.reveal").ID})
			d.Apply(ui.Action{ID: d.Control("cards.follow-up").ID})
			d.FinishWork()
			d.Frames(2)
			if d.Control("cards.next").Bounds.Y < 200 {
				t.Errorf("%v %s: the answer has scrolled out of view", size, card.ID)
			}
			for _, lang := range []string{"en", "zh"} {
				d.Lab.SetView("lang", lang)
				d.UI.Invalidate()
				d.CheckPanels(fmt.Sprint(size, card.ID, " ", lang), false)
			}
			d.Keys("ArrowRight")
		}
	}
}

func TestCodeCardsShowTheirProgramWholeAndCopyIt(t *testing.T) {
	for _, card := range drill.Cards() {
		for _, name := range card.Code {
			d := apptest.StartOn(t, apptest.NewHost(), "card="+card.ID, 1366, 650)
			d.Click("cards.reveal", "cards.code."+name, "cards.copy", "dismiss")
			if code := saying(d, assets.Code(name)); code.Visible() != code.Bounds {
				t.Errorf("%s is at %v, of which %v is in view", name, code.Bounds, code.Visible())
			}
			if d.Host.Copied != assets.Code(name) || d.Host.Copied == "" {
				t.Errorf("%s copied %q", name, d.Host.Copied)
			}
		}
	}
}

func TestBackAndReloadReturnToTheSameCard(t *testing.T) {
	for _, id := range []string{"svm", "code-gates"} {
		d := apptest.Start(t, "card="+id)
		d.Click("cards.reveal", "cards.known")
		d.Settle()
		card, here, pushed := drill.Cards()[drill.CardIndex(id)], d.Host.Link, d.Host.Pushed
		d.Click("cards.demonstrate")
		d.Settle()
		if d.Host.Pushed != pushed+1 {
			t.Errorf("%s: the demonstration is not a step in the browser's history", id)
		}
		d.Handle(ui.Event{Kind: ui.EventLink, Text: here})
		d.FinishWork()
		for _, back := range []*apptest.Driver{d, apptest.StartOn(t, d.Host, here, 1440, 900)} {
			back.Sees(widget.Unbroken(card.Answer(d.Lang)), cardsKnown(1))
		}
	}
}

func TestEachCardHasALinkOfItsOwn(t *testing.T) {
	ask := func(id string) string { return widget.Unbroken(drill.Cards()[drill.CardIndex(id)].Ask(locale.English)) }
	d := apptest.Start(t, "screen=drill")
	d.Click("topic.theory", "card.svm", "cards.reveal", "share")
	d.Settle()
	const want = "v=1&screen=drill&card=svm&end"
	if !strings.HasSuffix(d.Host.Copied, want) || d.Host.Link != want {
		t.Errorf("Share copied %s, and the address is %s", d.Host.Copied, d.Host.Link)
	}

	// Another tab moves on, to another card and then to practice. Each reloads as it was.
	other := apptest.StartOn(t, d.Host.NewTab(), "card=xor", 1440, 900)
	other.Sees(ask("xor"))
	other.Click("drill.mode.practice")
	other.Settle()
	if strings.Contains(other.Host.Link, "card=") {
		t.Errorf("practice has the address %s", other.Host.Link)
	}
	d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
	d.Sees(ask("svm"))
	if d.Notice().Text != nil {
		t.Errorf("the card's own link is met with %q", d.Notice().Text())
	}

	d.Click("screen.gates")
	d.Settle()
	if strings.Contains(d.Host.Link, "card=") {
		t.Errorf("Gates has the address %s", d.Host.Link)
	}
	d.Click("screen.drill")
	d.Settle()
	if d.Host.Link != want {
		t.Errorf("back at the card, the address is %s", d.Host.Link)
	}

	d.Handle(ui.Event{Kind: ui.EventLink, Text: "card=**nothing**"})
	d.FinishWork()
	d.Sees("There is no card “**nothing**”", ask("svm"))
}

func TestEachTopicIsInOnePieceAndNamed(t *testing.T) {
	listed := 0
	for _, topic := range drill.Topics() {
		listed += len(topic.Cards())
		if !locale.English.Has("cards.topic." + string(topic)) {
			t.Errorf("%s has no name", topic)
		}
	}
	if listed != len(drill.Cards()) {
		t.Errorf("the topics list %d cards of %d", listed, len(drill.Cards()))
	}
}

func cardsKnown(n int) string { return fmt.Sprintf("%d of %d cards known", n, len(drill.Cards())) }

func TestACardNeverShowsTheLastCardsRun(t *testing.T) {
	d := apptest.Start(t, "card=batchnorm")
	d.Keys("Enter")
	accuracy := d.T("stat.accuracy")
	d.Sees(accuracy)
	d.WhileWaiting(func() {
		d.Apply(ui.Action{ID: "cards.next"})
		for _, when := range []string{"waits", "has been stopped"} {
			if d.Moment().View.Get("card") == "batchnorm" || strings.Contains(d.Text(), accuracy) {
				t.Errorf("while the next card's run %s, the screen says: %s", when, d.Text())
			}
			d.Work.StopTasks()
			d.UI.Invalidate()
		}
	})
	d.Keys("Enter")
	card, _ := drill.FindCard(d.Moment().View.Get("card"))
	d.Sees(widget.Unbroken(card.Look(d.Lang)))
}
