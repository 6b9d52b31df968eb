package app_test

import (
	"bytes"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/render/ui"
)

func openTab(t *testing.T, host *apptest.Host, link string) *apptest.Driver {
	host.Browser = true
	return apptest.StartOn(t, host, link, 1440, 900)
}

func reload(t *testing.T, d *apptest.Driver) *apptest.Driver {
	d.Save()
	return openTab(t, d.Host, d.Host.Link)
}

func follow(d *apptest.Driver, link string) {
	d.Handle(ui.Event{Kind: ui.EventLink, Text: link})
	d.FinishWork()
}

func finishStep(d *apptest.Driver, place string) {
	follow(d, "lesson="+place)
	for range 2 { // the hint, and then the answer
		d.Apply(ui.Action{ID: "lesson.hint"})
		d.FinishWork()
	}
}

func setBias(d *apptest.Driver, b int) {
	d.Apply(ui.Action{ID: d.Control("b").ID, Kind: ui.SetText, Text: strconv.Itoa(b)})
	d.FinishWork()
}

func addLesson(d *apptest.Driver, title string) {
	d.Drop("lesson.json", strings.Replace(apptest.TeachersLesson, "期中复习 <b>", title, 1))
}

// facts lists the progress in storage, as "step 1.2", "lesson TITLE", "card ID" and "asked N".
func facts(storage stored.Storage) []string {
	var all []string
	steps, cards := lesson.OpenProgress(storage), drill.Open(storage)
	for _, l := range lesson.Builtin() {
		for i := range l.Steps {
			if at := (lesson.Place{Lesson: l, Number: i + 1}); steps.Done(at) {
				all = append(all, "step "+at.String())
			}
		}
	}
	for _, l := range lesson.OpenShelf(storage).Lessons() {
		all = append(all, "lesson "+l.Title.In(locale.English))
	}
	for _, id := range cards.Known {
		all = append(all, "card "+id)
	}
	for i := range cards.Total().Asked {
		all = append(all, "asked "+strconv.Itoa(i))
	}
	slices.Sort(all)
	return all
}

// deeds is the key of the test's own list of what users did, in the order in which it reached the device.
const deeds = "deeds"

// outcome works out from that list what must be stored. "+" adds a fact, and "-" removes all that start so.
func outcome(list []byte) []string {
	known, asked := map[string]bool{}, 0
	for deed := range strings.Lines(string(list)) {
		switch fact := strings.TrimSpace(deed[1:]); {
		case fact == "asked" && deed[0] == '+':
			known["asked "+strconv.Itoa(asked)] = true
			asked++
		case deed[0] == '+':
			known[fact] = true
		default:
			maps.DeleteFunc(known, func(other string, _ bool) bool { return other == fact || strings.HasPrefix(other, fact+" ") })
			if fact == "asked" {
				asked = 0
			}
		}
	}
	return slices.Sorted(maps.Keys(known))
}

// user acts at random in one tab.
type user struct {
	*apptest.Driver
	random *rand.Rand
	run    string // the state in which the free lab was left
}

func (u *user) did(lines ...string) {
	u.Host.Update(deeds, func(old []byte) map[string][]byte {
		return map[string][]byte{deeds: slices.Concat(old, []byte(strings.Join(lines, "\n")+"\n"))}
	})
}

func (u *user) press(ids ...string) {
	for _, id := range ids {
		u.Apply(ui.Action{ID: u.Control(id).ID})
		u.FinishWork()
	}
}

func (u *user) expectOwnRun() {
	u.press("screen.perceptron")
	if got := string(u.State()); got != u.run {
		u.TB.Fatalf("the tab has the run\n%s\nin place of\n%s", got, u.run)
	}
}

func (u *user) act(t *testing.T) {
	title := "T" + strconv.Itoa(u.random.IntN(3))
	switch n := u.random.IntN(20); {
	case n < 3:
		place := fmt.Sprintf("%d.%d", 1+u.random.IntN(2), 1+u.random.IntN(4))
		finishStep(u.Driver, place)
		u.did("+step " + place)
	case n < 7:
		id := drill.Cards()[u.random.IntN(4)].ID
		u.press("screen.drill", "drill.mode.cards", "card."+id, "cards.known")
		u.did(map[bool]string{true: "+", false: "-"}[u.Control("cards.known").Checked] + "card " + id)
	case n < 10:
		u.press("screen.drill", "drill.mode.practice", "kind.mixed", "drill.give-up")
		u.did("+asked")
	case n < 12:
		addLesson(u.Driver, title)
		u.did("+lesson " + title)
	case n < 13:
		follow(u.Driver, "screen=lessons")
		if own := lesson.OpenShelf(u.Host).Lessons(); own != nil {
			u.press("lessons.remove", "lessons.remove."+own[0].ID)
			u.Keys("Escape")
			u.did("-lesson " + own[0].Title.In(locale.English))
		}
	case n < 14:
		follow(u.Driver, "screen=lessons")
		if u.View().Control("lessons.reset") != nil {
			u.press("lessons.reset", "lessons.forget")
			u.did("-step")
		}
	case n < 15:
		u.press("screen.drill", "drill.reset", "drill.erase")
		u.did("-card", "-asked")
	case n < 17:
		u.expectOwnRun()
		setBias(u.Driver, u.random.IntN(1000))
		u.run = string(u.State())
	default:
		u.Driver = reload(t, u.Driver)
	}
	u.Lab.Pause()
	u.Frames(u.random.IntN(12))
}

// deliver lets the writes of the tab's oldest deed reach the device.
func (u *user) deliver() {
	before := len(u.Host.Stored[deeds])
	for more := true; more && len(u.Host.Stored[deeds]) == before; {
		more = u.Host.Commit()
	}
}

func TestTabsThatActAtRandomLoseNothing(t *testing.T) {
	for seed := range uint64(20) {
		random, device := rand.New(rand.NewPCG(seed, 13)), apptest.NewHost()
		var users []*user
		for i := range 2 + int(seed%2) {
			d := openTab(t, device.NewTab(), "step=0")
			// The larger ones are stored apart. So many features are separable, so no time goes on advice.
			d.Drop("table.csv", apptest.RandomTable(20+400*i, 16))
			d.Lab.Pause()
			users = append(users, &user{d, random, string(d.State())})
		}
		check := func() {
			if got, want := facts(device), outcome(device.Stored[deeds]); !slices.Equal(got, want) {
				t.Fatalf("seed %d: stored are %q, want %q after\n%s", seed, got, want, device.Stored[deeds])
			}
		}
		for range 100 {
			u := users[random.IntN(len(users))]
			u.FinishWork()
			switch n := random.IntN(10); {
			case n < 2:
				u.Host.Lag()
			case n < 3:
				u.Host.CatchUp()
			case n < 4:
				u.deliver()
			default:
				u.act(t)
			}
			check()
		}
		for _, u := range users {
			u.Host.CatchUp()
		}
		check()
		count := func(kind string) int { return strings.Count(strings.Join(facts(device), ","), kind+" ") }
		for _, u := range users {
			u.FinishWork()
			u.press("screen.drill", "drill.mode.cards")
			u.Sees(fmt.Sprintf("%d of %d cards known", count("card"), len(drill.Cards())))
			follow(u.Driver, "screen=lessons")
			u.Sees(fmt.Sprintf("\n%d of %d steps", count("step"), courseSteps()))
			u.Driver = reload(t, u.Driver)
			u.expectOwnRun()
		}
	}
}

func TestAnOlderTabErasesNothingAndShowsWhatTheOtherDid(t *testing.T) {
	a := openTab(t, apptest.NewHost(), "screen=lessons")
	a.Click("screen.drill", "screen.lessons")
	a.Host.Lag()
	b := openTab(t, a.Host.NewTab(), "screen=drill")
	b.Click("cards.known")
	finishStep(b, "1.1")
	addLesson(b, "B")

	finishStep(a, "2.1")
	addLesson(a, "A")
	a.Click("screen.drill", "cards.skip", "cards.known")
	a.Host.CatchUp()
	want := []string{"card normal", "card what", "lesson A", "lesson B", "step 1.1", "step 2.1"}
	if got := facts(a.Host); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	a.FinishWork()
	a.Sees(fmt.Sprintf("2 of %d cards known", len(drill.Cards())))
}

func TestTwoTabsShareOneMockInterview(t *testing.T) {
	a := openTab(t, apptest.NewHost(), "screen=drill")
	a.Host.Lag()
	b := openTab(t, a.Host.NewTab(), "screen=drill")
	b.Click("drill.mode.mock", "mock.start", "mock.answered", "mock.compare", "mock.said", "drill.next", "drill.give-up")
	a.Frames(5)
	a.Click("drill.mode.mock") // which deals its own, since it has seen none
	a.Host.CatchUp()
	a.FinishWork()
	a.Sees("2 of 10 answered")

	a.Host.Lag()
	b.Click("drill.mode.cards", "drill.reset", "drill.erase")
	a.Click("drill.next")
	a.Host.CatchUp()
	a.FinishWork()
	a.Sees("0 of 10 answered")
}

func TestDamagedProgressIsCopiedAndSaidToBe(t *testing.T) {
	damage := []byte("{\"version\":1,\"done\":[\"1.1\",\xff")
	for key, act := range map[string]func(d *apptest.Driver){
		"lesson-progress": func(d *apptest.Driver) { finishStep(d, "1.2") },
		"lesson-files":    func(d *apptest.Driver) { addLesson(d, "A") },
		"drill":           func(d *apptest.Driver) { d.Click("screen.drill", "cards.known") },
	} {
		for _, seenFirst := range []bool{true, false} {
			d := openTab(t, apptest.NewHost(), "screen=lessons")
			if !seenFirst {
				d.Host.Lag()
			}
			d.Host.Stored[key] = damage
			d = reload(t, d)
			act(d)
			d.Host.CatchUp()
			d.FinishWork()
			d.Sees("could not be read", "A copy of")
			copies := slices.DeleteFunc(slices.Collect(maps.Keys(d.Host.Stored)), func(k string) bool { return !bytes.Equal(d.Host.Stored[k], damage) })
			if len(copies) != 1 || !strings.HasPrefix(copies[0], key+"-damaged-") || len(facts(d.Host)) != 1 {
				t.Errorf("%s: the damage is in %q, and the progress is %q", key, copies, facts(d.Host))
			}
		}
	}
}

// withTable opens a tab on a table, paused.
func withTable(t *testing.T, host *apptest.Host, table string) *apptest.Driver {
	d := openTab(t, host, "step=0")
	d.Drop("table.csv", table)
	d.Lab.Pause()
	d.Settle()
	return d
}

func expectState(t *testing.T, d *apptest.Driver, want []byte) {
	t.Helper()
	if got := d.State(); !bytes.Equal(got, want) {
		t.Errorf("got %.300s\nwant %.300s", got, want)
	}
}

func TestEachTabKeepsItsFreeLabWhileAnotherScreenIsShown(t *testing.T) {
	a := withTable(t, apptest.NewHost(), apptest.RandomTable(30, 2))
	table := a.State()
	a.Click("screen.lessons")
	a.Settle()
	b := openTab(t, a.Host.NewTab(), "data=xor&step=2")
	xor := b.State()
	b.Click("screen.drill")
	b.Settle()
	for host, want := range map[*apptest.Host][]byte{a.Host: table, a.Host.Duplicate(): table, b.Host: xor, a.Host.NewTab(): xor} {
		d := openTab(t, host, "screen=lessons")
		d.Click("screen.perceptron")
		expectState(t, d, want)
	}
}

func TestBothScreensOfTheFreeLabSurviveAReload(t *testing.T) {
	d := openTab(t, apptest.NewHost(), "data=moons&model=mlp&hidden=5,3&step=40")
	network := d.State()
	d.Click("screen.perceptron")
	d.Lab.Pause()
	d.Lab.Seek(7)
	d.FinishWork()
	d = reload(t, reload(t, d))
	d.Click("screen.network")
	expectState(t, d, network)
	d.Click("screen.gates")
	d = reload(t, d)
	d.Click("screen.perceptron")
	d.SameRunAs(apptest.Start(t, "data=moons&step=7"))
}

func TestBackAndOtherTabsEachGetTheirOwnLargeRun(t *testing.T) {
	table := apptest.RandomTable(12_000, 10)
	a := withTable(t, apptest.NewHost(), table)
	written := a.Host.Written
	setBias(a, 5)
	a.Settle()
	edited, address := a.State(), a.Host.Link
	a.Click("screen.network")
	a.Lab.Pause()
	a.Settle()
	if more := a.Host.Written - written; !strings.HasPrefix(address, "local=") || more > written/100 {
		t.Errorf("%.50s took %d more bytes after %d", address, more, written)
	}
	b := withTable(t, a.Host.NewTab(), strings.TrimSuffix(table, "1\n")+"0\n") // the same X
	if b.Moment().Points().Y[11_999] != 0 {
		t.Fatal("the last label is unchanged")
	}
	a = reload(t, a)
	follow(a, address)
	expectState(t, a, edited)
	if a.Moment().Points().Y[11_999] != 1 || reload(t, b).Moment().Points().Y[11_999] != 0 {
		t.Error("a tab has the other's labels")
	}
}

func TestTheDesktopKeepsTheLabWhenItStartsOnALesson(t *testing.T) {
	a := apptest.Start(t, "step=0")
	b := apptest.StartOn(t, a.Host.NewTab(), "data=xor&step=1", 1440, 900)
	a.Drop("table.csv", apptest.RandomTable(500, 2))
	a.Lab.Pause()
	setBias(a, 5)
	a.Settle()
	b.Save()
	a.Save() // the last to close
	d := apptest.StartOn(t, a.Host.NewTab(), "lesson=1", 1440, 900)
	d.Save()
	d = apptest.StartOn(t, a.Host.NewTab(), "", 1440, 900)
	if d.Lab.ScreenName() != lab.LessonsScreen {
		t.Errorf("it reopened on %s", d.Lab.ScreenName())
	}
	d.Click("screen.perceptron")
	expectState(t, d, a.State())
}

func courseSteps() (steps int) {
	for _, l := range lesson.Builtin() {
		steps += len(l.Steps)
	}
	return steps
}
