package interview_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/exercise"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func shows(d *apptest.Driver, id string) bool { return d.View().Control(id) != nil }

func writeOut(d *apptest.Driver, ex *exercise.Exercise) {
	for _, l := range ex.Blanks() {
		d.Apply(ui.Action{ID: writing.FieldID(l), Kind: ui.SetText, Text: l.Answer.String()})
	}
}

// sit answers the rest of the interview on show, each turn rightly or not.
func sit(d *apptest.Driver, rightly func(turn int) bool) {
	if shows(d, "mock.start") {
		d.Click("mock.start")
	}
	for p := progress(d); p.MockAt < len(p.Mock); p = progress(d) {
		switch turn, right := p.Mock[p.MockAt], rightly(p.MockAt); turn.Activity() {
		case drill.Explain:
			d.Click("mock.answered", "mock.compare", map[bool]string{true: "mock.said", false: "mock.missed"}[right])
		case drill.Write:
			if right {
				writeOut(d, turn.Subject().AsExercise())
			}
			d.Click("mock.hand-in")
			if verdict := d.Control("drill.practise"); verdict.Visible().H < verdict.Bounds.H-1 {
				d.TB.Errorf("the verdict on %s is out of view", turn.Exercise)
			}
		case drill.Calculate:
			if right {
				fillIn(d, question(d).Key())
			}
			d.Click(map[bool]string{true: "drill.check", false: "drill.give-up"}[right])
		}
		d.Keys("Enter")
	}
}

func wait(d *apptest.Driver, seconds int) {
	d.Frame(d.Clock)
	for range seconds {
		d.Clock += time.Second
		d.Frame(d.Clock)
	}
}

func TestAMockInterviewEndsWithItsWeakSpotsAndKeepsItsScore(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "screen=drill", 1366, 650)
	d.Click("drill.mode.mock")
	weak := []int{1, 2, 4}
	sit(d, func(turn int) bool {
		d.Sees(strconv.Itoa(turn+1) + " of 10")
		return !slices.Contains(weak, turn)
	})
	d.Sees("7 right out of 10", "There are 3 weak spots")
	mock := progress(d).Mock
	for i, turn := range mock {
		named := slices.Contains(strings.Split(d.View().Announce, "\n"), turn.Subject().Title(d.Lang))
		if slices.Contains(weak, i) && !named || turn.Right == slices.Contains(weak, i) {
			t.Errorf("turn %d is %+v, and the summary says %q", i, turn, d.View().Announce)
		}
	}
	d.Click("drill.lesson.2")
	if number, _, _ := strings.Cut(d.Lab.View().Get("lesson"), "."); number != strconv.Itoa(mock[1].Kind.Lesson()) {
		t.Errorf("the lesson button led to %s %s", d.Lab.ScreenName(), number)
	}
	d.Click("screen.drill", "drill.review.5")
	d.Sees("5 of 10", "Not this time", mock[4].Subject().AsExercise().Blanks()[0].Answer.String())
	d.Click("mock.11", "drill.practise.5")
	if got := d.Lab.View().Get("exercise"); got != mock[4].Exercise || len(exercise.Open(d.Host).Typed(mock[9].Subject().AsExercise())) > 0 {
		t.Errorf("practice began with %q, or the interview's lines are on the desk", got)
	}

	d.Click("drill.mode.plan")
	d.Sees("An exercise leaves this list")
	d.Click("mock.go-over")
	sit(d, func(int) bool { return true })
	d.Sees("3 right out of 3")
	d.Click("drill.again")
	apptest.StartOn(t, d.Host, "screen=drill", 390, 664).Sees("Your scores", "Explain\u00a03\u00a0/\u00a04")
}

func TestHandInScrollsClearOfAPhonesKeyboard(t *testing.T) {
	const height, covered = 844, 400 // by the keyboard, and the bar of keys on it
	d := apptest.StartOn(t, apptest.NewHost(), "screen=drill", 390, height)
	d.Click("drill.mode.mock")
	papers := 0
	sit(d, func(int) bool {
		if shows(d, "mock.hand-in") {
			papers++
			d.Handle(ui.Event{Kind: ui.EventWheel, Pos: d.Control("drill/page").Bounds.Center(), Delta: scene.Pt(0, 5000)})
			if button := d.Control("mock.hand-in"); button.Bounds.Bottom() > height-covered || button.Visible().H < button.Bounds.H-1 {
				t.Errorf("at the end of the page it is at %v", button.Bounds)
			}
		}
		return false
	})
	if papers == 0 {
		t.Error("nothing was to be written")
	}
}

func TestTheClockRunsOnlyWhileAQuestionIsOnShow(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.mock")
	wait(d, 9)
	d.Click("mock.start")
	wait(d, 61)
	d.Sees("28:59 left")
	if !d.Idle() || d.View().LongestRest == 0 {
		t.Error("the clock keeps the frames coming, or would never be woken")
	}
	for _, away := range [][]string{{"mock.pause"}, {"drill.mode.cards", "drill.mode.mock"}, {"screen.gates", "screen.drill"}} {
		d.Click(away[0])
		wait(d, 9)
		d.Click(away[1:]...)
		d.Frames(1)
		d.Sees("Paused at question 1 of 10", "28:59 left")
		d.Click("mock.resume")
		d.Frames(1)
		d.Sees("28:59 left")
	}
	d.Click("mock.answered", "mock.compare")
	wait(d, 9)
	d.Keys("Enter", "Enter") // which must not mark it
	d.Keys("y", "Enter")
	wait(d, 5)

	d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
	d.Click("mock.resume")
	d.Sees("28:54 left", "2 of 10")
	wait(d, 29*60)
	d.Sees("0:06 over")
	sit(d, func(int) bool { return true })
	d.Sees("1 right out of 10", "too late to score: 9")
}

func TestAnInterviewUnderWayIsGivenUpOnlyOnceConfirmed(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.mock", "mock.start", "mock.answered", "drill.mode.plan", "plan.1.mock", "drill.keep")
	if p := progress(d); p.MockOf.Day != 0 || p.Mock[0].Stage != drill.FollowedUp {
		t.Fatalf("the interview is now %+v", p.Mock)
	}
	d.Click("plan.1.mock", "mock.replace")
	d.Sees("Mock interview, day 1")
}

func TestAnInterviewDealtInAnotherTabWaitsForItsClock(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.mock", "mock.start")
	other := apptest.StartOn(t, d.Host.NewTab(), "screen=drill", 1440, 900)
	other.Click("drill.restart")
	d.FinishWork()
	d.Sees("10 questions in 30 minutes")
}

func TestALaterDaysMissesDoNotTurnThePlanBack(t *testing.T) {
	host := apptest.NewHost()
	p := drill.Progress{Version: 2, Mode: "plan", Missed: []drill.Subject{{Card: "svm"}}}
	p.Past = []drill.Score{{Day: 1, Parts: [3]drill.Tally{{Right: 4, Asked: 4}}}, {Day: 2, Parts: [3]drill.Tally{{Right: 3, Asked: 4}}}}
	host.Stored["drill"], _ = json.Marshal(p)
	if got := apptest.StartOn(t, host, "screen=drill", 1440, 900).View().Announce; got != "Day 2: networks" {
		t.Errorf("the plan stands at %q", got)
	}
}

func TestThePlanLeadsThroughEverythingAndBringsBackWhatWasMissed(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Click("drill.mode.plan")
	met, reviews := map[drill.Subject]int{}, 0
	for steps := 0; d.View().Announce != "All three days are done"; steps++ {
		if steps > 400 {
			t.Fatalf("the plan does not end: %q", d.View().Announce)
		}
		switch p := progress(d); p.Mode {
		case "plan":
			d.Keys("Enter")
		case "cards": // one is skipped at first
			met[drill.Subject{Card: p.Card}]++
			if met[drill.Subject{Card: p.Card}] > 1 || p.Card != "svm" {
				d.Apply(ui.Action{ID: "cards.known"})
			}
			d.Handle(ui.Event{Kind: ui.EventKey, Key: "Enter"})
			d.Apply(ui.Action{ID: "cards.next"})
		case "practice":
			met[drill.Subject{Kind: p.Topic}]++
			fillIn(d, question(d).Key())
			d.Click("drill.check", "drill.next")
		case "write":
			subject := drill.Subject{Exercise: d.Lab.View().Get("exercise")}
			met[subject]++
			writeOut(d, subject.AsExercise())
			d.Click("write.check", "plan.next")
		case "mock":
			if p.MockOf.Review {
				reviews++
			}
			sit(d, func(turn int) bool { return turn != 1 || p.MockOf.Review })
			d.Click("plan.back")
		}
	}
	if len(met) != len(drill.Subjects()) || met[drill.Subject{Card: "svm"}] != 2 || reviews != drill.Days || len(progress(d).Scores()) != drill.Days {
		t.Errorf("it went through %v, with %d reviews and the scores %v", met, reviews, progress(d).Scores())
	}
}
