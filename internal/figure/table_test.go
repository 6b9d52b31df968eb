package figure

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

func momentOf(t *testing.T, link string) lab.Moment {
	t.Helper()
	script, err := run.Parse(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	place, view := lab.Split(script)
	r, err := run.Open(place.Script.At(place.Step), nil)
	if err != nil {
		t.Fatal(err)
	}
	view, _ = view.With("repeat", "9")
	view, _ = view.With("repeat-step", "20")
	return lab.Still(r, place.Held, view, nil)
}

// halves are where the two runs of a scene are drawn.
var halves = [2]scene.Rect{scene.R(10, 0, 600, 700), scene.R(620, 0, 600, 700)}

// drawPair draws a figure of each moment that is not nil, side by side in one scene.
func drawPair(t *testing.T, name string, moments [2]*lab.Moment) *scene.Scene {
	t.Helper()
	var sets [2]*Set
	kit := widget.NewKit(func() {
		sets[0].BeginScene(lab.Moment{}, 1)
		for i, m := range moments {
			if m != nil {
				sets[i].Join(*m)
				sets[i].Pane(halves[i], *m, name)
			}
		}
	})
	kit.UI.Env = ui.Env{Width: 1230, Height: 700}
	queue := work.NewQueue(time.Now, kit.UI.Invalidate, func(err error) { t.Error(err) })
	sets = [2]*Set{NewSet(kit, queue), NewSet(kit.Prefixed("other/"), queue)}
	for kit.UI.View(); !queue.Idle(); kit.UI.View() {
		queue.Tick(0)
	}
	return kit.UI.View()
}

func describe(items []scene.Item) []string {
	var all []string
	for _, item := range items {
		field := item.Field
		item.Field = nil
		all = append(all, fmt.Sprint(item, field))
	}
	return all
}

var pairs = [][2]string{
	{"data=textbook&model=dual&step=3", "data=overlap&model=dual&step=40&phase=2"},
	{"data=outlier&model=svm", "data=circle&model=kernel&step=12"},
	{"data=xor&model=mlp&step=50&speed=explain", "data=three&hidden=3,3&step=200&phase=1"},
	{"screen=gates&data=or&step=2", "screen=gates&data=and&step=5"},
}

func TestTwoRunsInOneSceneLookAsEachDoesAlone(t *testing.T) {
	for _, links := range pairs {
		first, second := momentOf(t, links[0]), momentOf(t, links[1])
		for _, name := range Suiting(second, Names(first)...) {
			both := drawPair(t, name, [2]*lab.Moment{&first, &second})
			left, right := drawPair(t, name, [2]*lab.Moment{&first, nil}), drawPair(t, name, [2]*lab.Moment{nil, &second})
			if !slices.Equal(describe(both.Items), describe(slices.Concat(left.Items, right.Items))) {
				t.Errorf("%s: %q and %q change each other", name, links[0], links[1])
			}
			if same := drawPair(t, name, [2]*lab.Moment{nil, &first}); name != "activations" && name != "compare" && slices.Equal(describe(same.Items), describe(right.Items)) {
				t.Errorf("%s: %q and %q look the same", name, links[0], links[1])
			}
			seen := map[string]bool{}
			for _, c := range both.Controls {
				if seen[c.ID] || c.Role.Focusable() && strings.HasPrefix(c.ID, "other/") != (c.Bounds.X >= halves[0].Right()) {
					t.Errorf("%s: the control %q is not its own run's", name, c.ID)
				}
				seen[c.ID] = true
			}
		}
	}
}

func TestTheTableAndTheSettingNameTheSameFigures(t *testing.T) {
	var names []string
	for _, spec := range table {
		names = append(names, spec.Name)
		if !locale.English.Has("label.figure." + spec.Name) {
			t.Errorf("%q has no label", spec.Name)
		}
	}
	slices.Sort(names)
	if choices := slices.Sorted(slices.Values(run.Choices("figure"))); !slices.Equal(slices.Compact(names), choices) {
		t.Errorf("the table has %q, and the setting %q", slices.Compact(names), choices)
	}
}
