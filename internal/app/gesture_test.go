package app_test

import (
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func TestArrowsStepAfterAClickAndMoveAfterAKey(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=1")
	d.Tap(d.At(1, 1))
	d.Keys("ArrowRight")
	d.ExpectStep(2)
	if d.Moment().Script().HasEditedPoints() {
		t.Fatal("the point moved")
	}
	d.Keys("n", "ArrowRight")
	d.ExpectStep(2)
	if !d.Moment().Script().HasEditedPoints() {
		t.Error("the point that a key selected did not move")
	}
}

func TestAClickThatSlipsEditsNothing(t *testing.T) {
	d := apptest.Start(t, "data=xor&model=mlp&hidden=2&step=0")
	diagram, places := d.Control("diagram").Bounds, d.Dots()
	for share := 0.05; share < 1; share += 0.1 {
		places = append(places, scene.Pt(diagram.X+diagram.W*0.35, diagram.Y+diagram.H*share))
	}
	for _, at := range places {
		d.Drag(at, at.Add(scene.Pt(0, 7)))
	}
	if edits := d.Moment().Script().Edits(); len(edits) > 0 {
		t.Fatalf("the slips made %v", edits)
	}
	for _, at := range places[4:] {
		d.Drag(at, at.Add(scene.Pt(0, 30)))
	}
	if len(d.Moment().Script().Edits()) == 0 {
		t.Error("no drag met an edge")
	}
}

func TestOneEnterTooManyKeepsTheScore(t *testing.T) {
	d := apptest.Start(t, "screen=drill")
	d.Keys("Tab")
	d.Click("drill.mode.mock")
	for d.View().Control("drill.again") == nil {
		d.Keys("Enter")
		for _, id := range []string{"mock.missed", "drill.give-up", "mock.hand-in"} {
			if d.View().Control(id) != nil {
				d.Click(id)
			}
		}
	}
	d.Keys("Enter", "Enter")
	d.Control("drill.again")
	d.Apply(ui.Action{ID: "drill.mode.mock", Kind: ui.Focus})
	d.Keys("Enter")
	d.Control("drill.again")
}

func TestLearningAGateSlowsNoOtherScreen(t *testing.T) {
	d := apptest.Start(t, "screen=gates")
	d.Fill("gate.b.typed", "-0.9")
	d.Click("gate.learn")
	d.Sees("The weights that you set have been replaced.")
	onGates := d.Moment().Speed
	d.Click("screen.perceptron")
	d.Setup("data.overlap")
	if onGates != lab.Slow || d.Moment().Speed != lab.Frame {
		t.Errorf("the speed was %s, and is now %s", onGates, d.Moment().Speed)
	}
}

func TestAPasteThatIsNotOursChangesNothing(t *testing.T) {
	for _, text := range []string{
		"https://example.org/watch?v=abc", "https://example.org/?a=1#top", "www.example.org/?data=xor", "E = mc2", "call 555 1234", "rate",
		"https://example.org/#section=circle&page=2", "Dear class,\nsee you soon.\n", " ",
	} {
		d := apptest.Start(t, "step=0")
		d.Drop("t.csv", apptest.RandomTable(20, 2))
		before := d.Moment()
		d.Handle(ui.Event{Kind: ui.EventPaste, Text: text})
		d.FinishWork()
		if after := d.Moment(); !after.Script().Equal(before.Script()) || !after.Playing || !strings.Contains(d.Text(), "nothing has changed") {
			t.Errorf("%q: playing is %v, and it says %q", text, after.Playing, d.View().Announce)
		}
	}
}

func TestALinkMayEndASentence(t *testing.T) {
	for text, inputs := range map[string]string{
		"https://example.org/#v=1&data=xor&model=mlp&step=2&end.":   "x1,x2",
		"(https://example.org/#data=xor&model=mlp&step=2).":         "x1,x2",
		"https://example.org/#data=xor&step=2&model=mlp）":           "x1,x2",
		"#data=xor&model=mlp&step=2&inputs=x1,sin(x2)":              "x1,sinx2",
		"#data=xor&model=mlp&step=2&inputs=x1,sin(x2))":             "x1,sinx2",
		`perceptronlab "#v=1&data=xor&model=mlp&step=2&end"`:        "x1,x2",
		"https://example.org/?from=chat#model=mlp&data=xor&step=2。": "x1,x2",
	} {
		d := apptest.Start(t, "step=0")
		d.Handle(ui.Event{Kind: ui.EventPaste, Text: text})
		d.FinishWork()
		if m := d.Moment(); m.DataName() != "xor" || m.Step() != 2 || m.Settings().Get("inputs") != inputs {
			t.Errorf("%q: %s", text, d.View().Announce)
		}
	}
}
