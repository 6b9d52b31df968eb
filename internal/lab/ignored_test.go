package lab_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/sim/run"
)

func TestALinkSaysWhichOfItsSettingsDoNotApply(t *testing.T) {
	for link, note := range map[string]string{
		"data=textbook&activation=relu&step=3":      "The setting activation does not apply to the model perceptron.",
		"data=textbook&init=xavier&lang=zh":         "设置 init 不适用于模型 perceptron。",
		"model=mlp&figure=gram":                     "figure=gram does not apply to the model mlp.",
		"screen=gates&data=and&show=hulls":          "show=hulls does not apply to this screen.",
		"screen=gates&data=and&figure=proof":        "figure=proof does not apply to this screen.",
		"screen=gates&data=and&panes=plot,proof":    "panes=plot,proof does not apply to this screen.",
		"model=mlp&panes=plot,gram":                 "panes=gram does not apply to the model mlp.",
		"model=svm&step=5":                          "step does not apply to the model svm.",
		"screen=network&activation=relu&data=xor":   "activation does not apply, since the screen has put",
		"screen=gates&data=moons":                   "screen does not apply",
		"data=xor&points=9&noise=0.1&l1=1&l2=1&c=3": "Nor do these apply: c, l1, l2.",
	} {
		d := apptest.Start(t, link)
		d.FinishWork()
		d.Sees(note)
	}
}

func TestAFigureThatIsShownHasNoNote(t *testing.T) {
	for _, link := range []string{"data=and&figure=circuit&present=true", "data=and&figure=circuit&embed=true", "screen=gates&data=and&figure=circuit"} {
		d := apptest.Start(t, link)
		d.FinishWork()
		if text := d.Text(); strings.Contains(text, "does not apply") {
			t.Errorf("%s: %s", link, text)
		}
	}
}

func TestANoteLeavesTheOfferToUndo(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Fill("w1", "5")
	d.Lab.Follow("data=and&l2=1")
	d.FinishWork()
	d.Sees("l2 does not apply")
	d.Click("replaced.undo")
	d.ExpectLine(0, 5, 0)
}

func TestASettingThatStaysBehindNeverNags(t *testing.T) {
	d := apptest.Start(t, "data=and&model=kernel&gamma=3&tie=negative&figure=gram&show=hard&order=shuffled&seed=4&step=1")
	d.Click("model", "model.svm")
	d.Settle()
	d.Click("share", "share.copy")
	d.Keys("Escape")
	_, shared, _ := strings.Cut(d.Host.Copied, "#")
	for _, other := range []*apptest.Driver{d, apptest.Start(t, d.Host.Link), apptest.Start(t, shared)} {
		other.Settle()
		other.SameRunAs(d)
		if other.Notice().Text != nil {
			t.Errorf("%s says %q", other.Host.Link, other.Notice().Text())
		}
	}
	d.Click("model", "model.kernel")
	d.Settle()
	if link := d.Host.Link; !strings.Contains(link, "gamma=3") || !strings.Contains(link, "tie=negative") {
		t.Errorf("the way back gives %s", link)
	}
}

func TestTypedPointsAreStandardised(t *testing.T) {
	d := apptest.Start(t, "points=0&step=0")
	for _, point := range [][]float64{{170, 60, 1}, {180, 80, 1}, {160, 58, 0}} {
		d.Lab.Pause()
		d.Lab.Edit("", run.AddPoint(point[:2], point[2]))
		d.FinishWork()
	}
	d.Click("scale")
	d.Settle()
	if mean := d.Moment().Inputs().Mean; !slices.Equal(mean, []float64{170, 66}) {
		t.Errorf("the means are %v", mean)
	}
	apptest.Start(t, d.Host.Link).SameRunAs(d)
}

func TestTheTieIsOfferedAmongTheConventions(t *testing.T) {
	if text := apptest.Start(t, "step=0").Text(); strings.Contains(text, "Score of 0") {
		t.Errorf("the first sight has it: %s", text)
	}
	d := apptest.Start(t, "data=and&step=0&figure=progress")
	d.Click("conventions", "tie.negative")
	d.Perform("key:Escape")
	d.Sees("A score of exactly 0 predicts −1, so it is a mistake only if y\u00a0=\u00a0+1.", "1 mistake")
	d.Click("step")
	d.Settle()
	d.Sees("= 0, which predicts −1: a mistake")
}
