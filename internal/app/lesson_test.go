package app

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/lesson"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// answerStep gives an answer with the step's own controls, as a learner would.
func (d *driver) answerStep(answer lesson.Attempt) {
	d.tb.Helper()
	if answer.Option > 0 {
		d.click(optionID(answer.Option))
		return
	}
	for i, text := range answer.Typed {
		d.Apply(ui.Action{ID: d.control(fieldID(i)).ID, Kind: ui.SetText, Text: text})
	}
	for i, value := range answer.Line {
		d.fill(lineID(i), strconv.FormatFloat(value, 'g', -1, 64))
	}
	if move := answer.Move; move != nil {
		from := d.moment().Points().Row(int(move[0]) - 1)
		d.drag(d.at(from[0], from[1]), d.at(move[1], move[2]))
	}
	for name, value := range answer.Settings {
		if name == "step" {
			for range 100 {
				if strconv.Itoa(d.moment().Step()) != value {
					d.click("step")
				}
			}
			continue
		}
		if d.View().Control(offerID(name)) != nil { // folded into a menu
			d.click(offerID(name))
		}
		d.click(offerID(name) + "." + value)
	}
	d.click(goButton)
}

func (d *driver) said() string { return d.View().Announce }

// playStep fails at a step in both ways, solves it, and goes on to the next.
func playStep(t *testing.T, d *driver, at lesson.Place) {
	t.Helper()
	where := fmt.Sprintf("step %s, %s at %v", at, d.Lang, d.UI.Width)
	s := d.sitting()
	if s == nil || s.at != at {
		t.Fatalf("%s is not on screen:\n%s", where, d.text())
	}
	check := func(when string, solved bool, phrase string) {
		t.Helper()
		d.frames(1)
		d.finishWork()
		if s.solved != solved || d.progress().Done(at) != solved || !strings.Contains(d.said(), phrase) {
			t.Fatalf("%s, %s: solved is %v, and it says %q", where, when, s.solved, d.said())
		}
		if d.Notice().Bad || solved && strings.Contains(d.said(), locale.Missing) {
			t.Errorf("%s, %s: a fault or a missing number:\n%s", where, when, d.text())
		}
		checkLayout(t, d, where+", "+when)
	}
	notYet := strings.TrimSpace(scene.Plain(lessonText(d.T("lesson.wrong", "hint", ""))))
	check("as asked", false, scene.Plain(d.lessonWords(s, s.Ask)))
	if s.Kind != lesson.Choose {
		d.click(goButton)
		check("untouched", false, "")
	}
	d.answerStep(*s.Wrong)
	check("wrong", false, notYet)
	d.answerStep(*s.Solution)
	if s.watching {
		d.frames(2)
		d.click(goButton)
	}
	check("solved", true, scene.Plain(d.lessonWords(s, s.Explain)))
	if d.moment().Step() != s.until() {
		t.Errorf("%s: the explanation is about update %d, but %d is on screen", where, s.until(), d.moment().Step())
	}
	d.UI.ScrollTo("story/lessons", 1e6)
	checkLayout(t, d, where+", scrolled")
	d.Apply(ui.Action{Kind: ui.Focus})
	d.click(goButton)
}

func TestEveryLessonInBothLanguagesOnPhoneAndDesktop(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		for _, size := range [][2]float64{{360, 640}, {1440, 900}} {
			d := startOn(t, newFakeHost(), "screen=lessons&lang="+lang, size[0], size[1])
			d.click("lessons.continue")
			for _, l := range lesson.Builtin() {
				for i := range l.Steps {
					playStep(t, d, lesson.Place{Lesson: l, Number: i + 1})
				}
			}
			d.sees(d.T("lessons.to-drill"))
			checkLayout(t, d, "the finished course")
		}
	}
}

func TestTheExplanationWaitsForTheShowing(t *testing.T) {
	for _, name := range []string{"2.2", "5.4", "9.6"} { // in phases; past a verdict; past the first fit
		d := start(t, "lesson="+name)
		s := d.sitting()
		if d.View().Control("play") != nil {
			t.Errorf("%s can be played before it is answered", name)
		}
		d.answerStep(*s.Solution)
		d.frames(20)
		if !strings.Contains(d.said(), "Watch") || d.Idle() {
			t.Errorf("%s: while playing it says %q", name, d.said())
		}
		d.settle()
		if d.sees(scene.Plain(d.lessonWords(s, s.Explain))); d.moment().Step() != s.until() {
			t.Errorf("%s stopped at update %d, not %d", name, d.moment().Step(), s.until())
		}
	}
}

func TestAShowingCanStopPartWayThroughAnUpdate(t *testing.T) {
	for _, way := range []string{"watch", "skip", "reduced motion"} {
		d := start(t, "lesson=11.4")
		d.UI.Env.ReducedMotion = way == "reduced motion"
		if d.answerStep(*d.sitting().Solution); way == "skip" {
			d.click(goButton)
		}
		d.settle()
		if phase, _ := d.phase(); phase != 1 || d.moment().State.Step() != 0 || d.picked().Layer != 1 {
			t.Errorf("%s: stopped in phase %d, with the weights of update %d", way, phase, d.moment().State.Step())
		}
	}
}

func TestAnyValidAnswerPassesAndMistakesGetTheirOwnHint(t *testing.T) {
	d := start(t, "lesson=1.2")
	d.answerStep(lesson.Attempt{Setup: lesson.Setup{Line: []float64{-1, -1, 3.5}}})
	d.sees("faces the wrong way")
	d.answerStep(lesson.Attempt{Setup: lesson.Setup{Line: []float64{7, 5, -20}}})
	d.sees(unbroken.Replace("Your w = (7, 5) and b = −20"))

	d = start(t, "lesson=11.1")
	for typed, phrase := range map[string]string{"0.0275": "Add the bias", "0.38": "three significant digits", "x": "Type a number for z"} {
		d.fill(fieldID(0), typed)
		d.sees(phrase)
	}
	d.fill(fieldID(0), "１５１／４００")
	d.sees("Right.")
}

func TestShowMeSolvesEveryKindOfStep(t *testing.T) {
	for _, name := range []string{"1.2", "1.3", "2.4", "2.6", "4.2", "5.2", "9.3"} {
		d := start(t, "lesson="+name)
		if !d.sitting().Hint.Empty() {
			d.click("lesson.hint")
			d.sees("Hint.")
		}
		d.click("lesson.hint")
		if d.settle(); d.said() != scene.Plain(d.lessonWords(d.sitting(), d.sitting().Explain)) {
			t.Errorf("%s says %q", name, d.said())
		}
	}
}

func TestAStepAllowsOnlyItsOwnEdits(t *testing.T) {
	d := start(t, "lesson=1.2")
	before := d.moment().Points()
	d.drag(d.at(4, 4), d.at(5, 5))
	d.Apply(ui.Action{ID: "plot", Kind: ui.Focus})
	d.keys("n", "ArrowUp", "r", "Delete", "a", "Enter")
	if d.moment().Points() != before || len(d.moment().Script().Edits()) != 1 {
		t.Errorf("the points were edited: %v", d.moment().Script().Edits())
	}
	for _, name := range []string{"10.4", "13.5", "9.3", "8.2", "11.1"} {
		d := start(t, "lesson="+name)
		if d.sitting().Offers != nil {
			d.answerStep(*d.sitting().Solution)
			d.settle()
		}
		script := d.moment().Script()
		for _, c := range append([]scene.Control(nil), d.View().Live()...) {
			if c.Clip.Right() < 1050 && c.Clip.Y > headerHeight { // in a figure
				d.Apply(ui.Action{ID: c.ID, Pos: c.Bounds.Center()})
				d.finishWork()
			}
		}
		if !d.moment().Script().Equal(script) {
			t.Errorf("a figure of step %s changed the run", name)
		}
	}
}

func TestALessonKeepsItsPlaceThroughLanguageLabAndReload(t *testing.T) {
	d := start(t, "lesson=2.3")
	d.Apply(ui.Action{ID: fieldID(0), Kind: ui.SetText, Text: "2"})
	d.click("language")
	d.sees("第 2 课 · 第 3/6 步", "w₁ 2")
	d.click("lesson.link")
	if want := "https://example.org/lab/#lesson=2.3"; d.fake.copied != want {
		t.Errorf("copied %q, want %q", d.fake.copied, want)
	}
	d.click("lesson.lab")
	if r := d.result(); d.Lab.ScreenName() != lab.PerceptronScreen || r.Updates != 1 || r.Rows != 3 {
		t.Errorf("the lab has %+v on %s", r, d.Lab.ScreenName())
	}
	d.click("step", "screen.lessons")
	if d.sees("w₁ 2"); d.moment().Step() != 1 {
		t.Errorf("the lab moved the lesson to update %d", d.moment().Step())
	}

	reload := func() {
		d.Save()
		d = startOn(t, d.fake, d.fake.link, 1440, 900)
	}
	reload()
	d.answerStep(*d.sitting().Solution)
	d.settle()
	reload()
	d.sees("对负类点")
	d.click("lesson.again")
	d.control(fieldID(0))

	d = start(t, "lesson=1.2")
	d.fill(lineID(0), "7")
	reload()
	d.sees("w₁ 7")
}

func TestLinksToStepsThatDoNotExist(t *testing.T) {
	for link, phrase := range map[string]string{"lesson=99": "no lesson “99”", "lesson=2.77": "steps 1 to 6", "lesson=2.0": "no step"} {
		start(t, link).sees(phrase, "Start lesson 1")
	}
}

func TestAFirstVisitIsOfferedLessonOne(t *testing.T) {
	offered := func(d *driver) bool { return d.View().Control("lessons.start") != nil }
	for _, link := range []string{"data=xor", "step=0", "embed=true", "present=true", "screen=gates"} {
		if offered(start(t, link)) {
			t.Errorf("%s has the offer", link)
		}
	}
	for _, size := range screenSizes {
		d := startOn(t, newFakeHost(), "", size[0], size[1])
		if d.control("lessons.start").Bounds.Overlaps(d.control("plot").Bounds) || !d.moment().Playing {
			t.Errorf("at %v the offer is in the way", size)
		}
		checkLayout(t, d, fmt.Sprint("the offer at ", size))
	}
	for _, answer := range []string{"lessons.decline", "lessons.start"} {
		d := start(t, "")
		d.click(answer)
		if offered(d) || offered(startOn(t, d.fake, "", 1440, 900)) || (d.sitting() != nil) != (answer == "lessons.start") {
			t.Errorf("after %s:\n%s", answer, d.text())
		}
	}
}

func TestProgressIsKeptAndCanBeReset(t *testing.T) {
	d := start(t, "lesson=3")
	d.answerStep(*d.sitting().Solution)
	d = startOn(t, d.fake, "screen=lessons", 1440, 900)
	d.sees("1 of 5 steps", "Continue: Lesson 3 · step 2 of 5")
	d.click("lessons.reset", "lessons.keep")
	d.sees("1 of 5 steps")
	d.click("lessons.reset", "lessons.forget")
	startOn(t, d.fake, "screen=lessons", 1440, 900).sees("Start lesson 1")

	d.fake.stored["lesson-progress"] = []byte(`{"version":2}`)
	startOn(t, d.fake, "screen=lessons", 1440, 900).sees("A newer version")
}

const teachersLesson = `{"lesson-format": 1, "title": "期中复习 <b>", "steps": [{
	"settings": {"data": "or", "step": 50}, "ask": "要更新几次？", "type": ["k"], "answer": "updates", "explain": "共 {updates} 次。"}]}`

func TestATeachersLessonOpensLikeAnyFileAndSurvivesAReload(t *testing.T) {
	d := start(t, "data=xor&step=2")
	d.drop("bad.json", strings.Replace(teachersLesson, `"or"`, `"ore"`, 1))
	if d.sees("“bad.json”", "Line 2, step 1, field “settings.data”"); d.moment().Step() != 2 {
		t.Error("a faulty lesson changed the run")
	}
	d.drop("good.json", teachersLesson)
	d.Save()
	d = startOn(t, d.fake, d.fake.link, 390, 844)
	d.sees("要更新几次？", "Question 1")
	d.fill(fieldID(0), "9")
	d.sees("共 9 次。")
	checkLayout(t, d, "a teacher's lesson")
	id := d.sitting().at.ID
	d.click(goButton)
	d.sees("期中复习 <b>", "1 of 1 steps")
	d.click("lessons.remove", "lessons.remove."+id)
	startOn(t, d.fake, "lesson="+id, 390, 844).sees("needs its file")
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
		d := startOn(t, newFakeHost(), "step=0", 360, 640)
		d.drop("odd.json", `{"lesson-format": 1, "title": "`+long+`", "steps": [{"ask": "?", "explain": "Because.", `+step+`}]}`)
		if d.sitting() == nil {
			t.Errorf("%s: %s", step, d.said())
			continue
		}
		checkLayout(t, d, step)
		d.click("lesson.hint")
		if d.settle(); d.said() != "Because." {
			t.Errorf("%s: %s", step, d.said())
		}
		checkLayout(t, d, step)
		d.click(goButton)
		d.UI.ScrollTo("page", 1e6)
		d.finishWork()
		checkLayout(t, d, step)
	}
}
