package playground_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/lab"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

func laptop(t *testing.T, link string) *apptest.Driver {
	return apptest.StartOn(t, apptest.NewHost(), link, 1366, 650)
}

func expectRun(d *apptest.Driver, screen, model string, classes int) {
	d.TB.Helper()
	d.FinishWork()
	if m := d.Moment(); m.Screen() != screen || m.Model().Name != model || len(m.Points().Classes) != classes {
		d.TB.Fatalf("%s shows %s on %v", m.Screen(), m.Model().Name, m.Points().Classes)
	}
}

func TestEveryRunOnPicturesOpensOnDigits(t *testing.T) {
	expectRun(laptop(t, "screen=digits"), lab.DigitsScreen, "multiclass", 10)
	expectRun(laptop(t, "screen=digits&data=xor"), lab.PerceptronScreen, "perceptron", 2)
	expectRun(laptop(t, "screen=network&data=digits&model=mlp"), lab.DigitsScreen, "mlp", 10)
	expectRun(laptop(t, "screen=gates&data=digits&step=1"), lab.DigitsScreen, "multiclass", 10)
	d := laptop(t, "screen=digits&classes=3,8")
	expectRun(d, lab.DigitsScreen, "perceptron", 2)
	if notice := d.Notice(); notice.Text != nil {
		t.Error(notice.Text())
	}
}

func TestTheSentenceCountsTheUnseenDigits(t *testing.T) {
	d := laptop(t, "data=digits&step=300")
	d.Settle()
	m, right := d.Moment(), 0.0
	for point := range m.Points().Len() {
		if m.Held(point) && m.Predict(m.Points().Row(point)).Class == m.Points().Class(point) {
			right++
		}
	}
	d.Sees(locale.Percent(right/2000) + " of 2,000 unseen digits are read right.")

	d.Draw("7")
	d.Click("offer.hidden")
	expectRun(d, lab.DigitsScreen, "mlp", 10)
	d.Sees("It reads")
	if m := d.Moment(); m.Network().Layers() != 2 || !m.Playing || m.Speed != lab.Turbo {
		t.Errorf("a network of %v, at %s, playing: %v", m.Network().Sizes(), m.Speed, m.Playing)
	}
}

func TestTheSentenceAndProgressAgreeAndOwnUpToASample(t *testing.T) {
	d := laptop(t, "data=digits&step=300&panes=progress,confusion")
	d.Settle()
	exact := locale.Percent(*d.Result().TestAccuracy)
	d.Sees(exact+" of 2,000 unseen digits", "Right on "+exact+" of 2,000")
	if got := d.Figures.Stats(d.Moment())[2].Value; got != exact {
		t.Errorf("Progress has %s, and the sentence %s", got, exact)
	}
	d.Click("play")
	d.Frames(5)
	share := locale.Percent(d.Moment().QuickConfusion().Accuracy())
	d.Sees("≈"+share+" of 2,000 unseen digits", "Right on "+share+" of a sample of")
	if got := d.Figures.Stats(d.Moment())[2].Value; got != "≈"+share {
		t.Errorf("while it plays Progress has %s, and the sentence ≈%s", got, share)
	}
}

func TestAnyTwoClassesGetThePlainPerceptron(t *testing.T) {
	d := laptop(t, "data=digits&model=multiclass&step=5")
	d.Click("bar.classes", "bar.classes.other", "pair.6", "pair.2")
	expectRun(d, lab.DigitsScreen, "perceptron", 2)
	d.Sees("2 and 6")
	d.Click("bar.model", "bar.model.logistic", "bar.classes", "bar.classes.all")
	expectRun(d, lab.DigitsScreen, "multiclass", 10)
	d.Click("bar.model", "bar.model.mlp", "bar.classes", "bar.classes.4,9")
	expectRun(d, lab.DigitsScreen, "mlp", 2)
}

func TestDigitsAndThePlaneKeepTheirOwnWork(t *testing.T) {
	d := laptop(t, "data=xor&model=mlp&hidden=3&step=7")
	plane := d.Moment().Checksum()
	d.Click("screen.digits")
	expectRun(d, lab.DigitsScreen, "multiclass", 10)
	d.Lab.Seek(40)
	d.Draw("7")
	d.Click("pad.teach", "pad.teach.1")
	d.Settle()
	digits := d.Moment().Checksum()
	expect := func(d *apptest.Driver, screen, checksum string) {
		t.Helper()
		d.Click("screen." + screen)
		d.Settle()
		if m := d.Moment(); m.Screen() != screen || m.Checksum() != checksum || d.Notice().Text != nil {
			t.Fatalf("%s has another run, at step %d:\n%s", m.Screen(), m.Step(), d.Text())
		}
	}
	expect(d, "network", plane)
	expect(d, "digits", digits)
	d.Sees("a training picture of “1”")

	d.Click("bar.data", "all-data.or")
	expectRun(d, lab.PerceptronScreen, "perceptron", 2)
	d.Lab.Undo()
	expect(d, "digits", digits)
	expect(d, "network", plane)

	reloaded := apptest.StartOn(t, d.Host, d.Host.Link, 1366, 650)
	expect(reloaded, "digits", digits)
	expect(reloaded, "network", plane)

	d.Click("screen.digits", "bar.data", "all-data.or", "screen.network")
	if got := d.Moment().Settings().Get("hidden"); got != "3" || d.Notice().Text != nil {
		t.Errorf("the network that waited on its own screen is now %s", got)
	}
}

func TestAPickedPixelHasItsChainRule(t *testing.T) {
	d := laptop(t, "data=digits&hidden=16&step=40&figure=update")
	before := laptop(t, "data=digits&hidden=16&step=39").Moment().Network()
	grid := d.Control("units").Bounds
	d.Tap(scene.Pt(grid.Right()-2, grid.Bottom()-2))
	tile := d.Control("units.pixel").Bounds
	d.Tap(scene.Pt(tile.X+tile.H*12.5/28, tile.Y+tile.H*20.5/28))
	at := sim.Param{From: 20*28 + 12, To: 15}
	if d.Figures.Weight != at {
		t.Fatalf("the picked weight is %v", d.Figures.Weight)
	}
	expectStep := func(at sim.Param, name string) {
		t.Helper()
		d.Settle()
		d.Sees(fmt.Sprintf("w(%s) = %s", name, locale.Num(d.Moment().Network().At(at))), "= "+locale.Num(before.At(at))+" − 0.01 × ")
		lines := strings.Split(d.Text(), "\n")
		if i := slices.IndexFunc(lines, func(line string) bool { return len([]rune(line)) > 60 && strings.Count(line, " = ") > 1 }); i >= 0 {
			t.Errorf("too long to read: %s", lines[i])
		}
	}
	expectStep(at, "x₅₇₃ → h₁₆")
	d.Tap(d.Control("units.onward").Bounds.Column(0, 10, 0).Center())
	expectStep(sim.Param{Layer: 1, From: 15, To: 0}, "h₁₆ → p₀")
}

func TestTaughtDrawingsKeepTheirClasses(t *testing.T) {
	d := laptop(t, "data=digits&classes=4,7&step=20")
	var drawings [][]float64
	teach := func(digit, class string) {
		d.Draw(digit)
		d.Click("pad.teach", "pad.teach."+class)
		d.Settle()
		points := d.Moment().Points()
		drawings = append(drawings, points.Row(points.Len()-1))
		d.Click("pad.clear")
	}
	expect := func(d *apptest.Driver, when string, want ...string) {
		t.Helper()
		d.Settle()
		m, got := d.Moment(), []string{}
		for point := m.Points().Len() - len(drawings); point < m.Points().Len(); point++ {
			same := func(x []float64) bool { return slices.Equal(x, m.Points().Row(point)) }
			if slices.ContainsFunc(drawings, same) && !m.Held(point) {
				got = append(got, m.Points().Classes[m.Points().Class(point)])
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: the drawings are of %q, want %q", when, got, want)
		}
	}
	teach("7", "1")
	d.Lab.Seek(5)
	d.Settle()
	teach("1", "0")
	expect(d, "after a rewind", "7", "4")
	d.Click("offer.hidden")
	d.Frames(2)
	d.Click("play")
	expect(d, "in a network", "7", "4")
	expect(laptop(t, d.Host.Link), "from the link", "7", "4")
	d.Lab.Set("", "classes", "")
	d.FinishWork()
	d.Click("replaced.undo")
	expect(d, "after Undo", "7", "4")
}

func TestTheTableGivesTheLengthOfAPicturesWeights(t *testing.T) {
	d := laptop(t, "data=digits&classes=4,9&step=3&figure=table")
	d.Settle()
	plane, _ := d.Moment().CurrentPlane()
	squares := 0.0
	for _, w := range plane.W {
		squares += w * w
	}
	d.Sees(locale.Num(math.Sqrt(squares)))
}
