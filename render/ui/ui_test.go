package ui_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// form is a small program with one of each widget.
type form struct {
	*ui.UI
	clicks, position int
	text, fruit      string
	entered, open    bool
	surface          []ui.Action
	now              time.Duration
	height           float64
	passive          bool // the surface uses no action
}

func newForm() *form {
	f := &form{fruit: "fig", text: "old", height: 300}
	f.UI = ui.New(func() {
		f.Begin(400, f.height, 2, &scene.Light)
		f.On(scene.Control{ID: "surface", Role: scene.RoleSurface, Bounds: scene.R(200, 0, 200, 300)}, func(a ui.Action) bool {
			f.surface = append(f.surface, a)
			return !f.passive
		})
		f.Scroll("panel", scene.R(0, 0, 200, f.height), scene.Point{}, func(c *ui.Column) {
			c.Button(c.Row(), ui.Button{ID: "count", Label: "Count", Hint: "Adds one", Do: func() { f.clicks++ }})
			c.Slider(c.Row(), ui.Slider{ID: "slider", At: f.position, Last: 10, Set: func(at int) { f.position = at }})
			c.Field(c.Row(), ui.Field{ID: "field", Text: f.text, Set: func(s string) { f.text = s }, Enter: func() { f.entered = true }})
			c.Select(c.Row(), ui.Choice{
				ID: "fruit", Value: f.fruit, Set: func(v string) { f.fruit = v },
				Options: []ui.Option{{Value: "fig", Label: "Fig"}, {Value: "plum", Label: "Plum"}},
			})
			for i := range 30 {
				c.Button(c.Row(), ui.Button{ID: "open" + strconv.Itoa(i), Label: "Open", Do: func() { f.open = true }})
			}
		})
		if f.open {
			f.Sheet(ui.Sheet{ID: "sheet", Width: 200, Close: func() { f.open = false }, Content: func(c *ui.Column) { c.Body("Hello") }})
		}
	})
	return f
}

func (f *form) at(id string) scene.Point { return f.View().Control(id).Bounds.Center() }

func (f *form) send(kind ui.EventKind, pointer int, p scene.Point) {
	f.now += 16 * time.Millisecond
	f.Handle(ui.Event{Kind: kind, Pointer: pointer, Pos: p.Mul(2), Touch: pointer > 0, Time: f.now})
}

func (f *form) drag(pointer int, from, by scene.Point) {
	f.send(ui.EventDown, pointer, from)
	for i := 1.0; i <= 4; i++ {
		f.send(ui.EventMove, pointer, from.Add(by.Mul(i/4)))
	}
	f.send(ui.EventUp, pointer, from.Add(by))
}

func (f *form) click(id string) { f.drag(0, f.at(id), scene.Point{}) }

func (f *form) keys(keys ...string) {
	for _, key := range keys {
		f.Handle(ui.Event{Kind: ui.EventKey, Key: key})
	}
}

func TestEveryTapBetweenTwoFramesCounts(t *testing.T) {
	f := newForm()
	for range 20 {
		f.drag(1, f.at("count"), scene.Pt(2, 1))
	}
	f.drag(0, f.at("count"), scene.Pt(0, 100)) // released elsewhere
	f.send(ui.EventDown, 1, f.at("count"))
	f.send(ui.EventCancel, 1, f.at("count"))
	if f.clicks != 20 {
		t.Errorf("%d clicks, want 20", f.clicks)
	}
}

func TestAFingerScrollsPastControlsAndCoasts(t *testing.T) {
	f := newForm()
	top := f.at("count").Y
	f.drag(1, f.at("slider"), scene.Pt(0, -40))
	lifted := f.at("count").Y
	for frame := 0; !f.Idle() && frame < 600; frame++ {
		f.now += 16 * time.Millisecond
		f.Tick(f.now)
		f.View()
	}
	if lifted != top-40 || f.at("count").Y > lifted-50 || f.position != 0 || !f.Idle() {
		t.Errorf("from %v to %v, then %v; slider at %d", top, lifted, f.at("count").Y, f.position)
	}
}

func TestSliderFollowsPointerAndKeys(t *testing.T) {
	f := newForm()
	f.drag(1, f.at("slider"), scene.Pt(500, 0))
	f.keys("ArrowLeft")
	if f.position != 9 {
		t.Errorf("at %d, want 9", f.position)
	}
}

func TestFieldCommitsOnEnterAndWhenLeft(t *testing.T) {
	f := newForm()
	f.click("field")
	f.keys("1", "3", "ArrowLeft", "/", "Enter")
	if f.text != "1/3" || !f.entered {
		t.Errorf("text %q, entered %v", f.text, f.entered)
	}
	f.keys("7", "8", "Backspace")
	f.click("count")
	if f.text != "7" || f.clicks != 1 {
		t.Errorf("text %q, %d clicks", f.text, f.clicks)
	}
}

func TestHomeAndEndGoToTheEndsOfAMenu(t *testing.T) {
	f := newForm()
	f.click("fruit")
	for _, press := range [][2]string{{"End", "plum"}, {"End", "plum"}, {"Home", "fig"}, {"Home", "fig"}} {
		f.keys(press[0])
		if got := f.View().Focus; got != "fruit."+press[1] {
			t.Errorf("after %s the focus is on %q", press[0], got)
		}
	}
}

func TestKeyboardWorksMenusAndSheetsAndComesBack(t *testing.T) {
	f := newForm()
	f.keys("Tab", "Tab", "Tab", "Tab", "Tab", "Enter", "ArrowDown", "Enter")
	if f.fruit != "plum" || f.View().Focus != "fruit" {
		t.Fatalf("fruit %q, focus %q", f.fruit, f.Focus)
	}
	f.Apply(ui.Action{ID: "open29", Kind: ui.Focus})
	if f.View().Control("open29").Visible().H < 32 {
		t.Error("the focused control was not scrolled into view")
	}
	f.keys(" ")
	if f.Apply(ui.Action{ID: "count"}) || f.View().Focus != "sheet.close" {
		t.Errorf("the sheet is not modal; focus %q", f.Focus)
	}
	f.keys("Escape")
	if f.open || f.View().Focus != "open29" {
		t.Errorf("open %v, focus %q", f.open, f.Focus)
	}
}

func TestTwoFingersZoom(t *testing.T) {
	f := newForm()
	f.send(ui.EventDown, 1, scene.Pt(280, 100))
	f.send(ui.EventDown, 2, scene.Pt(320, 100))
	f.send(ui.EventMove, 2, scene.Pt(360, 100))
	f.send(ui.EventUp, 2, scene.Pt(360, 100))
	f.send(ui.EventUp, 1, scene.Pt(280, 100))
	if last := f.surface[len(f.surface)-1]; last.Kind != ui.Zoom || last.Value != 2 || last.Delta != scene.Pt(20, 0) {
		t.Errorf("last action: %+v", last)
	}
}

func TestARightClickIsNeverAlsoAClick(t *testing.T) {
	for passive, want := range map[bool][]ui.ActionKind{false: {ui.Press, ui.Release}, true: {ui.Press}} {
		f := newForm()
		f.passive = passive
		for _, id := range []string{"surface", "count", "slider"} {
			f.Handle(ui.Event{Kind: ui.EventDown, Pos: f.at(id).Mul(2), Secondary: true})
			f.send(ui.EventUp, 0, f.at(id))
		}
		var got []ui.ActionKind
		for _, action := range f.surface {
			got = append(got, action.Kind)
		}
		if !slices.Equal(got, want) || !f.surface[0].Secondary || f.clicks != 0 || f.position != 0 {
			t.Errorf("the surface got %+v; %d clicks, and the slider at %d", f.surface, f.clicks, f.position)
		}
	}
}

func TestTheFieldInUseStaysInViewWhenTheDisplayShrinks(t *testing.T) {
	f := newForm()
	f.click("field")
	f.height = 60
	f.Invalidate()
	if field := f.View().Control("field"); field.Visible() != field.Bounds {
		t.Errorf("of %v only %v shows", field.Bounds, field.Visible())
	}
}

func TestEnterBringsTheNextFieldIntoView(t *testing.T) {
	var u *ui.UI
	u = ui.New(func() {
		u.Begin(200, 50, 1, &scene.Light)
		u.Scroll("panel", u.Bounds(), scene.Point{}, func(c *ui.Column) {
			c.Field(c.Row(), ui.Field{ID: "first", Enter: func() { u.SetFocus("second") }})
			c.Field(c.Row(), ui.Field{ID: "second"})
		})
	})
	tap := u.View().Control("first").Bounds.Center()
	u.Handle(ui.Event{Kind: ui.EventDown, Pos: tap, Touch: true})
	u.Handle(ui.Event{Kind: ui.EventUp, Pos: tap, Touch: true})
	u.Apply(ui.Action{ID: "first", Pos: scene.Pt(-1, -1)})
	if field := u.View().Control("second"); field.Visible() != field.Bounds {
		t.Errorf("of %v only %v shows", field.Bounds, field.Visible())
	}
}
