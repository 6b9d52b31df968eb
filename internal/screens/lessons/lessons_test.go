package lessons_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/screens/lessons"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// step is a step of a lesson, begun apart from the app.
type step struct {
	*lesson.Exercise
	at lesson.Place
}

// onScreen returns the step that the app has open, or nil.
func onScreen(d *apptest.Driver) *step {
	d.TB.Helper()
	if d.View().Control("lesson.contents") == nil {
		return nil
	}
	at, err := lesson.OpenShelf(d.Host).Find(d.Lab.View().Get("lesson"), nil)
	if err != nil {
		d.TB.Fatal(err)
	}
	begun, err := at.Step().Begin(nil)
	if err != nil {
		d.TB.Fatal(err)
	}
	return &step{begun, at}
}

// solve marks the step's own solution, which may move its End, and returns what it then explains.
func (s *step) solve(d *apptest.Driver) string {
	d.TB.Helper()
	switch s.Kind {
	case lesson.Choose:
		s.MarkOption(s.Answer().Option)
	case lesson.Type:
		s.MarkTyped(s.Answer().Typed)
	case lesson.Do:
		script, err := s.Solved()
		if err != nil {
			d.TB.Fatal(err)
		}
		solved, err := run.Open(script, nil)
		if err == nil {
			_, err = s.MarkRun(script, solved.State, nil)
		}
		if err != nil {
			d.TB.Fatal(err)
		}
	}
	return words(d, s, s.Explain)
}

// isSolved reports whether the step has stopped offering help.
func isSolved(d *apptest.Driver) bool { return d.View().Control("lesson.hint") == nil }

// words returns one of a step's texts as it is read out.
func words(d *apptest.Driver, s *step, text lesson.Text) string {
	return scene.Plain(lessons.Emphasised(s.Fill(text, d.Lang)))
}

// answerStep gives an answer with the step's own controls, as a learner would.
func answerStep(d *apptest.Driver, answer lesson.Attempt) {
	d.TB.Helper()
	if answer.Option > 0 {
		d.Click(lessons.OptionID(answer.Option))
		return
	}
	enterAnswer(d, answer)
	d.Click(lessons.GoButton)
}

// enterAnswer gives an answer that is typed or done, and leaves it unchecked.
func enterAnswer(d *apptest.Driver, answer lesson.Attempt) {
	d.TB.Helper()
	for i, text := range answer.Typed {
		d.Apply(ui.Action{ID: d.Control(lessons.FieldID(i)).ID, Kind: ui.SetText, Text: text})
	}
	for i, value := range answer.Line {
		d.Fill(lessons.LineID(i), strconv.FormatFloat(value, 'g', -1, 64))
	}
	if move := answer.Move; move != nil {
		from := d.Moment().Points().Row(int(move[0]) - 1)
		d.Drag(d.At(from[0], from[1]), d.At(move[1], move[2]))
	}
	for name, value := range answer.Settings {
		if name == "step" {
			for range 100 {
				if strconv.Itoa(d.Moment().Step()) != value {
					d.Click("step")
				}
			}
			continue
		}
		if d.View().Control(lessons.OfferID(name)) != nil { // folded into a menu
			d.Click(lessons.OfferID(name))
		}
		d.Click(lessons.OfferID(name) + "." + value)
	}
}

func said(d *apptest.Driver) string { return d.View().Announce }

// playStep fails at a step in both ways, solves it, and goes on to the next.
func playStep(t *testing.T, d *apptest.Driver, at lesson.Place) {
	t.Helper()
	where := fmt.Sprintf("step %s, %s at %v", at, d.Lang, d.UI.Width)
	s := onScreen(d)
	if s == nil || s.at != at {
		t.Fatalf("%s is not on screen:\n%s", where, d.Text())
	}
	if s.Kind == lesson.Write {
		writeStep(d, s)
		d.Click(lessons.GoButton)
		return
	}
	check := func(when string, solved bool, phrase string) {
		t.Helper()
		d.Frames(1)
		d.FinishWork()
		if isSolved(d) != solved || lesson.OpenProgress(d.Host).Done(at) != solved || !strings.Contains(said(d), phrase) {
			t.Fatalf("%s, %s: solved is %v, and it says %q", where, when, isSolved(d), said(d))
		}
		if d.Notice().Bad || solved && strings.Contains(said(d), locale.Missing) {
			t.Errorf("%s, %s: a fault or a missing number:\n%s", where, when, d.Text())
		}
		d.CheckLayout(where + ", " + when)
	}
	notYet := strings.TrimSpace(scene.Plain(lessons.Emphasised(d.T("lesson.wrong", "hint", ""))))
	check("as asked", false, words(d, s, s.Ask))
	if s.Kind != lesson.Choose {
		d.Click(lessons.GoButton)
		check("untouched", false, "")
	}
	answerStep(d, *s.Wrong)
	check("wrong", false, notYet)
	answerStep(d, *s.Solution)
	if d.Control(lessons.GoButton).Label == d.T("label.lesson.skip") {
		d.Frames(2)
		d.Click(lessons.GoButton)
	}
	check("solved", true, s.solve(d))
	if m := d.Moment(); m.Updated().Step() != s.End.Step() || m.Phase.Held() != s.Phase {
		t.Errorf("%s: the explanation is about update %d, but %d is on screen, held at %d", where, s.End.Step(), m.Updated().Step(), m.Phase.Held())
	}
	d.UI.ScrollTo("story/lessons", 1e6)
	d.CheckLayout(where + ", scrolled")
	d.Apply(ui.Action{Kind: ui.Focus})
	d.Click(lessons.GoButton)
}

func TestEveryLessonInBothLanguagesOnPhoneAndDesktop(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		for _, size := range [][2]float64{{360, 640}, {1440, 900}} {
			d := apptest.StartOn(t, apptest.NewHost(), "screen=lessons&lang="+lang, size[0], size[1])
			d.Click("lessons.continue")
			for _, l := range lesson.Builtin() {
				for i := range l.Steps {
					playStep(t, d, lesson.Place{Lesson: l, Number: i + 1})
				}
			}
			d.Sees(d.T("lessons.to-drill"))
			d.CheckLayout("the finished course")
		}
	}
}

func TestTheExplanationWaitsForTheShowing(t *testing.T) {
	for _, name := range []string{"2.2", "5.4", "9.6"} { // in phases; past a verdict; past the first fit
		d := apptest.Start(t, "lesson="+name)
		s := onScreen(d)
		if d.View().Control("play") != nil {
			t.Errorf("%s can be played before it is answered", name)
		}
		answerStep(d, *s.Solution)
		d.Frames(20)
		if !strings.Contains(said(d), "Watch") || d.Idle() {
			t.Errorf("%s: while playing it says %q", name, said(d))
		}
		d.Settle()
		d.Sees(s.solve(d))
		if d.Moment().Updated().Step() != s.End.Step() {
			t.Errorf("%s stopped at update %d, not %d", name, d.Moment().Updated().Step(), s.End.Step())
		}
	}
}

func TestAShowingCanStopPartWayThroughAnUpdate(t *testing.T) {
	for _, way := range []string{"watch", "skip", "reduced motion"} {
		d := apptest.Start(t, "lesson=11.4")
		d.UI.Env.ReducedMotion = way == "reduced motion"
		answerStep(d, *onScreen(d).Solution)
		if way == "skip" {
			d.Click(lessons.GoButton)
		}
		d.Settle()
		if phase := d.Moment().Phase.Index; phase != 1 || d.Moment().Step() != 0 || d.Figures.Weight.Layer != 1 {
			t.Errorf("%s: stopped in phase %d, with the weights of update %d", way, phase, d.Moment().Step())
		}
	}
}

func TestAnyValidAnswerPassesAndMistakesGetTheirOwnHint(t *testing.T) {
	d := apptest.Start(t, "lesson=1.2")
	answerStep(d, lesson.Attempt{Setup: lesson.Setup{Line: []float64{-1, -1, 3.5}}})
	d.Sees("faces the wrong way")
	answerStep(d, lesson.Attempt{Setup: lesson.Setup{Line: []float64{7, 5, -20}}})
	d.Sees(widget.Unbroken("Your w = (7, 5) and b = −20"))

	d = apptest.Start(t, "lesson=11.1")
	for typed, phrase := range map[string]string{"0.0275": "Add the bias", "0.38": "rounded too far", "0.375": "Not yet", "x": "Type a number for z"} {
		d.Fill(lessons.FieldID(0), typed)
		d.Sees(phrase)
	}
	d.Fill(lessons.FieldID(0), "１５１／４００")
	d.Sees("Right.")
}

func TestShowMeSolvesEveryKindOfStep(t *testing.T) {
	for _, name := range []string{"1.2", "1.3", "2.4", "2.6", "4.2", "5.2", "9.3"} {
		d := apptest.Start(t, "lesson="+name)
		if !onScreen(d).Hint.Empty() {
			d.Click("lesson.hint")
			d.Sees("Hint.")
		}
		d.Click("lesson.hint")
		d.Settle()
		if said(d) != onScreen(d).solve(d) {
			t.Errorf("%s says %q", name, said(d))
		}
	}
}

func TestAStepAllowsOnlyItsOwnEdits(t *testing.T) {
	d := apptest.Start(t, "lesson=1.2")
	before := d.Moment().Points()
	d.Drag(d.At(4, 4), d.At(5, 5))
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.Keys("n", "ArrowUp", "r", "Delete", "a", "Enter")
	if d.Moment().Points() != before || len(d.Moment().Script().Edits()) != 1 {
		t.Errorf("the points were edited: %v", d.Moment().Script().Edits())
	}
	for _, name := range []string{"10.4", "13.5", "9.3", "8.2", "11.1"} {
		d := apptest.Start(t, "lesson="+name)
		if onScreen(d).Offers != nil {
			answerStep(d, *onScreen(d).Solution)
			d.Settle()
		}
		script := d.Moment().Script()
		for _, c := range append([]scene.Control(nil), d.View().Live()...) {
			if c.Clip.Right() < 1050 && c.Clip.Y > 52 { // in a figure, under the header
				d.Apply(ui.Action{ID: c.ID, Pos: c.Bounds.Center()})
				d.FinishWork()
			}
		}
		if !d.Moment().Script().Equal(script) {
			t.Errorf("a figure of step %s changed the run", name)
		}
	}
}

func TestALessonKeepsItsPlaceThroughLanguageLabAndReload(t *testing.T) {
	d := apptest.Start(t, "lesson=2.3")
	d.Apply(ui.Action{ID: lessons.FieldID(0), Kind: ui.SetText, Text: "2"})
	d.Click("language")
	d.Sees("第 2 课 · 第 3/6 步", "w₁ 2")
	d.Click("lesson.link")
	if want := "https://example.org/lab/#lesson=2.3"; d.Host.Copied != want {
		t.Errorf("copied %q, want %q", d.Host.Copied, want)
	}
	d.Click("lesson.lab")
	if r := d.Result(); d.Lab.ScreenName() != lab.PerceptronScreen || r.Updates != 1 || r.Rows != 3 {
		t.Errorf("the lab has %+v on %s", r, d.Lab.ScreenName())
	}
	d.Click("step", "screen.lessons")
	d.Sees("w₁ 2")
	if d.Moment().Step() != 1 {
		t.Errorf("the lab moved the lesson to update %d", d.Moment().Step())
	}

	reload := func() {
		d.Save()
		d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
	}
	reload()
	answerStep(d, *onScreen(d).Solution)
	d.Settle()
	reload()
	d.Sees("对负类点")
	d.Click("lesson.again")
	d.Control(lessons.FieldID(0))

	d = apptest.Start(t, "lesson=1.2")
	d.Fill(lessons.LineID(0), "7")
	reload()
	d.Sees("w₁ 7")
}

func TestLinksToStepsThatDoNotExist(t *testing.T) {
	for link, phrase := range map[string]string{"lesson=99": "no lesson “99”", "lesson=2.77": "steps 1 to 6", "lesson=2.0": "no step"} {
		apptest.Start(t, link).Sees(phrase, "Start lesson 1")
	}
}

func TestTheShortTrackReachesAHiddenLayerByItsFourthLesson(t *testing.T) {
	d := apptest.Start(t, "screen=lessons")
	d.Click("lessons.short")
	goOn := func() {
		answerStep(d, *onScreen(d).Solution)
		d.Settle()
		d.Click("lesson.go")
	}
	var taken []string
	for len(taken) < 10 && onScreen(d) != nil {
		id, _, _ := strings.Cut(d.Lab.View().Get("lesson"), ".")
		taken = append(taken, id)
		d = apptest.StartOn(t, d.Host, "lesson="+id, 1440, 900) // the choice outlives a reload
		networks := 0
		for !d.Control("lesson.forward").Disabled {
			d.Click("lesson.forward")
			if d.Moment().Network() != nil {
				networks++
			}
		}
		if len(taken) == 4 && networks == 0 {
			t.Errorf("lesson %s shows no network", id)
		}
		goOn()
	}
	if got := strings.Join(taken, " "); got != "1 2 8 9 11" {
		t.Errorf("the track went through %s", got)
	}
	d.Sees("Take the short track")

	d.Click("lessons.short", "lesson.contents", "lessons.short", "lessons.2", "lesson.step.6")
	goOn()
	d.Sees("Lesson 3")
}

func TestProgressIsKeptAndCanBeReset(t *testing.T) {
	d := apptest.Start(t, "lesson=3")
	answerStep(d, *onScreen(d).Solution)
	d = apptest.StartOn(t, d.Host, "screen=lessons", 1440, 900)
	d.Sees("1 of 6 steps", "Continue: Lesson 3 · step 2 of 6")
	d.Click("lessons.reset", "lessons.keep")
	d.Sees("1 of 6 steps")
	d.Click("lessons.reset", "lessons.forget")
	apptest.StartOn(t, d.Host, "screen=lessons", 1440, 900).Sees("Start lesson 1")

	d.Host.Stored["lesson-progress"] = []byte(`{"version":2}`)
	apptest.StartOn(t, d.Host, "screen=lessons", 1440, 900).Sees("A newer version")
}

func TestATeachersLessonOpensLikeAnyFileAndSurvivesAReload(t *testing.T) {
	d := apptest.Start(t, "data=xor&step=2")
	d.Drop("bad.json", strings.Replace(apptest.TeachersLesson, `"or"`, `"ore"`, 1))
	d.Sees("“bad.json”", "Line 2, step 1, field “settings.data”")
	if d.Moment().Step() != 2 {
		t.Error("a faulty lesson changed the run")
	}
	d.Drop("good.json", apptest.TeachersLesson)
	d.Save()
	d = apptest.StartOn(t, d.Host, d.Host.Link, 390, 844)
	d.Sees("要更新几次？", "Question 1")
	d.Fill(lessons.FieldID(0), "9")
	d.Sees("共 9 次。")
	d.CheckLayout("a teacher's lesson")
	id := onScreen(d).at.ID
	d.Click(lessons.GoButton)
	d.Sees("期中复习 <b>", "1 of 1 step")
	d.Click("lessons.remove", "lessons.remove."+id)
	apptest.StartOn(t, d.Host, "lesson="+id, 390, 844).Sees("needs its file")
}

func TestATeachersOddStepsStillWork(t *testing.T) {
	const choose, long = `"choose": [{"text": "a", "right": true}]`, "Averyveryverylongname, which goes on and on and on and on and on and on"
	for _, step := range []string{
		choose + `, "then": {"phase": 2}`,
		choose + `, "settings": {"model": "svm"}, "then": {"phase": 1, "settings": {"step": 5}}, "figures": ["network", "gram"]`,
		choose + `, "settings": {"points": 0}, "named": [7], "then": {"settings": {"step": 5}}`,
		choose + `, "settings": {"data": "iris", "axes": "3,4"}, "weight": [9, 9, 9], "pins": {"p": "x(1)"}, "controls": ["line", "points"]`,
		choose + `, "points": [[1, 1], [2, -1]], "controls": ["line", "transport"], "then": {"settings": {"data": "wave", "step": 30}}`,
		`"type": ["` + long + `", "b"], "answer": "(1, 0.0000001)", "title": "` + long + `", "figures": ["code"], "code": ["` + long + `"]`,
		`"offer": {"data": ["xor", "three", "iris"]}, "do": "now.points = 4", "solution": {"settings": {"data": "xor"}}`,
	} {
		d := apptest.StartOn(t, apptest.NewHost(), "step=0", 360, 640)
		d.Drop("odd.json", `{"lesson-format": 1, "title": "`+long+`", "steps": [{"ask": "?", "explain": "Because.", `+step+`}]}`)
		if onScreen(d) == nil {
			t.Errorf("%s: %s", step, said(d))
			continue
		}
		d.CheckLayout(step)
		d.Click("lesson.hint")
		d.Settle()
		if said(d) != "Because." {
			t.Errorf("%s: %s", step, said(d))
		}
		d.CheckLayout(step)
		d.Click(lessons.GoButton)
		d.UI.ScrollTo("page", 1e6)
		d.FinishWork()
		d.CheckLayout(step)
	}
}

func TestEnterGoesOnFromALessonsFinishedStep(t *testing.T) {
	d := apptest.Start(t, "lesson=2.1")
	d.Keys("Enter")
	d.Sees("step 1 of")
	d.Click("lesson.option.2")
	d.Settle()
	d.Keys("Enter")
	d.Sees("step 2 of")
}

func TestAPhoneShowsTheQuestionWithItsButtonAndThenTheWholeExplanation(t *testing.T) {
	for _, link := range []string{"lesson=1.1", "lesson=2.2", "lesson=8.1", "lesson=11.1"} {
		d := apptest.StartOn(t, apptest.NewHost(), link, 390, 664)
		if check := d.Control("lesson.go"); check.Visible().H < check.Bounds.H-1 {
			t.Errorf("%s: Check is cut off", link)
		}
	}
	d := apptest.StartOn(t, apptest.NewHost(), "lesson=1", 390, 664)
	d.Fill("lesson.field.1", "4") // Enter moves the focus too, which must not scroll a second time
	d.Settle()
	i := slices.IndexFunc(d.View().Controls, func(c scene.Control) bool { return strings.HasPrefix(c.Label, "Right.") })
	if news := d.View().Controls[i]; news.Visible().H < news.Bounds.H-1 {
		t.Errorf("the explanation is at %v, in %v", news.Bounds, news.Clip)
	}
}
