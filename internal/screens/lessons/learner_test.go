package lessons_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lesson"
	"perceptronlab/internal/marking"
	"perceptronlab/internal/screens/lessons"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// reload starts the app again at its address, and fails unless the step is as it was.
func reload(d *apptest.Driver, when string) *apptest.Driver {
	d.TB.Helper()
	standing := func(d *apptest.Driver) string {
		m := d.Moment()
		lines := []string{fmt.Sprintln(isSolved(d), m.Step(), m.Phase.Held(), m.Checksum()), said(d)}
		for _, c := range d.View().Live() {
			if strings.HasPrefix(c.ID, "lesson.") {
				lines = append(lines, fmt.Sprintln(c.ID, c.Label, c.Value, c.Checked))
			}
		}
		return strings.Join(lines, "")
	}
	d.FinishWork()
	before := standing(d)
	d.Save()
	d = apptest.StartOn(d.TB, d.Host, d.Host.Link, d.UI.Width, d.UI.Height)
	if after := standing(d); after != before {
		d.TB.Fatalf("%s, a reload turns\n%s\ninto\n%s", when, before, after)
	}
	return d
}

// clickAbout clicks the rows and the charts of the figures.
func clickAbout(d *apptest.Driver) {
	for _, c := range slices.Backward(slices.Clone(d.View().Live())) {
		if c.Clip.Right() < 1050 && c.Clip.Y > 52 && c.ID != "plot" && c.Role != scene.RoleButton && c.Visible().H > 0 {
			d.Tap(scene.Pt(c.Visible().X+2, c.Visible().Center().Y))
		}
	}
}

// nearMisses returns wrong answers that a learner might well give.
func nearMisses(s *step) (misses []lesson.Attempt) {
	for option := range s.Options {
		if option+1 != s.Solution.Option {
			misses = append(misses, lesson.Attempt{Option: option + 1})
		}
	}
	for i := range s.Fields {
		x, _ := locale.Parse(s.Solution.Typed[i])
		for _, wrong := range []float64{-x, x + 1, x * 1.02} {
			if typed := slices.Clone(s.Solution.Typed); wrong != x {
				typed[i] = locale.Digits(wrong, 6)
				misses = append(misses, lesson.Attempt{Typed: typed})
			}
		}
	}
	return append(misses, *s.Wrong)
}

var onePlural = regexp.MustCompile(`(^|[^\d.,+−/])1 (updates|features|points|mistakes|epochs|visits|units|rows)`)

func TestEveryStepStandsUpToMistakesStrayClicksAndReloads(t *testing.T) {
	for _, l := range lesson.Builtin() {
		for i := range l.Steps {
			at := lesson.Place{Lesson: l, Number: i + 1}
			t.Run(at.String(), func(t *testing.T) { tryStep(t, at) })
		}
	}
}

func tryStep(t *testing.T, at lesson.Place) {
	d := apptest.Start(t, "lesson="+at.String())
	s := onScreen(d)
	if s.Kind == lesson.Write {
		writeStep(d, s)
		reload(d, "solved")
		return
	}
	expect := func(when string, solved bool, opening string) {
		t.Helper()
		d.FinishWork()
		if isSolved(d) != solved || lesson.OpenProgress(d.Host).Done(at) != solved || !strings.HasPrefix(said(d), opening) {
			t.Fatalf("%s: solved is %v, and it says %q", when, isSolved(d), said(d))
		}
		if slip := onePlural.FindString(d.Text()); slip != "" {
			t.Errorf("%s: it says %q", when, slip)
		}
	}
	const asks = "Lesson "
	clickAbout(d)
	if s.Kind == lesson.Type {
		d.Click(lessons.FieldID(0))
		d.Keys("-")
	}
	d = reload(d, "half done")
	expect("after stray clicks", false, asks)

	for _, miss := range nearMisses(s) {
		answerStep(d, miss)
		expect(fmt.Sprintf("with %+v", miss), false, "Not yet.")
	}
	if s.Kind == lesson.Do {
		clickAbout(d)
		d.Click(lessons.GoButton)
		expect("wrong, after stray clicks", false, "Not yet.")
	}
	d = reload(d, "wrong")

	if s.Kind != lesson.Choose {
		enterAnswer(d, *s.Solution)
		expect("with the answer changed", false, asks)
		d.Click(lessons.GoButton)
	} else {
		answerStep(d, *s.Solution)
	}
	if d.Control(lessons.GoButton).Label == d.T("label.lesson.skip") {
		d.Click(lessons.GoButton)
	}
	d.Frames(1)
	expect("solved", true, "Right. "+s.solve(d))
	if at.Number < len(at.Steps) {
		checkKeepsNextAnswer(d, lesson.Place{Lesson: at.Lesson, Number: at.Number + 1})
	}
	reload(d, "solved")
}

// checkKeepsNextAnswer fails if the screen has a number that the next step asks for, even rounded. Only a
// number of many digits can be told from chance.
func checkKeepsNextAnswer(d *apptest.Driver, next lesson.Place) {
	d.TB.Helper()
	ex, err := next.Step().Begin(nil)
	if err != nil {
		d.TB.Fatal(err)
	}
	for _, answer := range ex.Answer().Typed {
		want, _ := locale.Parse(answer)
		for _, text := range append(d.Written(), d.Text()) {
			for _, number := range regexp.MustCompile(`\d+\.\d{3,}`).FindAllString(text, -1) {
				if x, _ := locale.Parse(number); !marking.Exact(x) && marking.Close(x, want) {
					d.TB.Errorf("%s, the answer to %s, is on screen in %.200q", number, next, text)
					return
				}
			}
		}
	}
}

func TestNoFigureTellsWhatTheNextStepAsks(t *testing.T) {
	for name, telling := range map[string]string{"2.3": "need not fix it", "6.2": "18 21 6"} {
		d := apptest.Start(t, "lesson="+name)
		answerStep(d, *onScreen(d).Solution)
		d.Settle()
		if !isSolved(d) || strings.Contains(d.Text(), telling) {
			t.Errorf("%s shows:\n%s", name, d.Text())
		}
	}
}

func TestLookingAtAnotherUpdateIsNoAnswer(t *testing.T) {
	d := apptest.Start(t, "lesson=12.5")
	enterAnswer(d, *onScreen(d).Wrong)
	d.Lab.Seek(40) // where the full batch has made few enough visits
	d.FinishWork()
	d.ExpectStep(40)
	d.Click(lessons.GoButton)
	d.Sees("Not yet.")
	d.ExpectStep(300)

	d = apptest.Start(t, "lesson=6.1")
	d.Lab.Seek(3)
	if d = reload(d, "on a row"); isSolved(d) {
		t.Error("a row of the table counts as an answer")
	}
}

func TestAStepMarksWhatItAsksFor(t *testing.T) {
	// The nearest point to 3x₁ + 4x₂ + b = 0 is (3, 2), at (17 + b)/5.
	for b, right := range map[float64]bool{-12.8: false, -12.76: false, -12.75: true} {
		d := apptest.Start(t, "lesson=7.2")
		d.Sees("0.85")
		answerStep(d, lesson.Attempt{Setup: lesson.Setup{Line: []float64{3, 4, b}}})
		if isSolved(d) != right {
			t.Errorf("with b = %v it says %q", b, said(d))
		}
	}
	d := apptest.Start(t, "lesson=12.2")
	answerStep(d, lesson.Attempt{Typed: []string{"1,200", "12"}})
	d.Sees("Right.")
}

func TestAReloadDuringAShowingGoesToItsEnd(t *testing.T) {
	d := apptest.Start(t, "lesson=5.2")
	s := onScreen(d)
	answerStep(d, *s.Solution)
	d.Frames(3)
	d.Sees("Watch")
	d.Save()
	d = apptest.StartOn(t, d.Host, d.Host.Link, 1440, 900)
	d.Sees(s.solve(d))
	d.ExpectStep(s.End.Step())
	if isSolved(apptest.StartOn(t, d.Host, "lesson=5.2", 1440, 900)) {
		t.Error("a link to the step does not ask its question")
	}
}

func homework(asks ...string) string {
	var steps []string
	for _, ask := range asks {
		steps = append(steps, `{"ask": "`+ask+`", "explain": "!", "choose": [{"text": "a", "right": true}]}`)
	}
	return `{"lesson-format": 1, "title": "Homework", "steps": [` + strings.Join(steps, ",") + `]}`
}

func TestANewFileKeepsOnlyTheTicksOfStepsThatWereSeen(t *testing.T) {
	d := apptest.Start(t, "screen=lessons")
	expect := func(want ...bool) {
		t.Helper()
		l := lesson.OpenShelf(d.Host).Lessons()[0]
		for i := range want {
			if got := lesson.OpenProgress(d.Host).Done(lesson.Place{Lesson: l, Number: i + 1}); got != want[i] {
				t.Errorf("step %d is done: %v, want %v", i+1, got, want)
			}
		}
	}
	d.Drop("a.json", homework("one", "two"))
	d.Click(lessons.OptionID(1), lessons.GoButton, lessons.OptionID(1))
	d.Drop("a.json", strings.ReplaceAll(homework("one", "two"), ", ", ",\n"))
	expect(true, true)
	d.Drop("b.json", homework("new", "other", "one"))
	expect(false, false, true)
	id := onScreen(d).at.ID
	d.Click("lesson.contents", "lessons.remove")
	d.CheckLayout("the shelf")
	d.Click("lessons.restart." + id)
	expect(false, false, false)
}

func TestATeacherIsToldWhatWillNotShow(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		d := apptest.StartOn(t, apptest.NewHost(), "step=0&lang="+lang, 360, 640)
		d.Drop("a.json", homework("学习 x₁"))
		if strings.Contains(d.Text(), d.T("lesson.warnings")) {
			t.Errorf("a sound lesson has warnings:\n%s", d.Text())
		}
		d.Drop("a.json", strings.Replace(homework("?"), `"ask"`, `"figures": ["network"], "ask"`, 1))
		d.Sees(d.T("lesson.warnings"), "“network”")
		d.CheckLayout("the warnings")
		d.Drop("a.json", homework("① 這個點"))
		d.Sees(d.T("lesson.warnings"), "U+2460", "U+9019")
		d.Apply(ui.Action{ID: lessons.OptionID(1)})
		d.Settle()
		if !isSolved(d) {
			t.Error("the lesson cannot be done")
		}
	}
}
