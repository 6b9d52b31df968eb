package stage_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/scene"
)

func laptop(t *testing.T, link string) *apptest.Driver {
	return apptest.StartOn(t, apptest.NewHost(), link, 1366, 650)
}

func expectPanes(d *apptest.Driver, want ...string) {
	d.TB.Helper()
	d.View()
	if got := d.Figures.Staged; !slices.Equal(got, want) {
		d.TB.Errorf("the panes show %v, not %v", got, want)
	}
}

// expectWhole expects each text or control to be on screen from top to bottom, with no scrolling.
func expectWhole(d *apptest.Driver, parts ...string) {
	d.TB.Helper()
	for _, part := range parts {
		if !slices.ContainsFunc(d.View().Controls, func(c scene.Control) bool {
			return (c.ID == part || strings.Contains(c.Label, part)) && c.Visible().H >= c.Bounds.H-1
		}) {
			d.TB.Errorf("at %v × %v, %q is not wholly in view:\n%s", d.UI.Env.Width, d.UI.Env.Height, part, d.Text())
		}
	}
}

func TestSensiblePairsComeFirst(t *testing.T) {
	for link, want := range map[string][]string{
		"step=3":                                   {"plot", "update"},
		"data=circle&model=mlp":                    {"plot", "network"},
		"data=mazur":                               {"network", "update"},
		"data=mazur&figure=network":                {"network", "update"},
		"data=mazur&figure=plot":                   {"network", "plot"},
		"data=xor&model=mlp&speed=explain":         {"network", "update"},
		"step=3&figure=proof":                      {"plot", "proof"},
		"step=3&figure=plot":                       {"plot", "update"},
		"step=3&panes=table":                       {"table", "plot"},
		"step=3&panes=network,proof":               {"proof", "plot"},
		"step=3&present=true":                      {"plot", "update"},
		"step=3&embed=true":                        {"plot"},
		"step=3&embed=true&figure=table":           {"table"},
		"step=3&embed=true&panes=gram,table,proof": {"table", "proof"},
	} {
		t.Run(link, func(t *testing.T) { expectPanes(laptop(t, link), want...) })
	}
}

func TestALargeWindowAddsAPaneAndTheTiles(t *testing.T) {
	d := apptest.Start(t, "step=3&figure=table")
	expectPanes(d, "plot", "table", "update")
	d.Control("data.xor")
}

func TestTheChoiceOfFiguresIsKeptInTheLink(t *testing.T) {
	d := laptop(t, "step=3&figure=proof")
	d.Choose("pane1", "table")
	d.Choose("figure", "losses")
	expectPanes(d, "table", "losses")
	d.Choose("figure", "table")
	expectPanes(d, "losses", "table")
	d.Click("figure/enlarge")
	d.Save()
	again := laptop(t, d.Host.Link)
	if again.View().Control("figure/losses") != nil || again.Control("figure/table").Bounds.W < 1300 {
		t.Errorf("%s does not give the table the whole stage", d.Host.Link)
	}
	again.Click("figure/enlarge")
	expectPanes(again, "losses", "table")
	again.Control("figure/losses")
}

func TestEachScreenKeepsItsOwnFigures(t *testing.T) {
	d := laptop(t, "step=3&panes=table,plot")
	d.Click("screen.network")
	expectPanes(d, "plot", "network")
	d.Click("screen.perceptron")
	expectPanes(d, "table", "plot")
}

func TestTheNetworkScreenIsCalmOnALaptop(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		d := laptop(t, "data=circle&model=mlp&hidden=5,3&step=2400&lang="+lang)
		controls := slices.DeleteFunc(slices.Clone(d.View().Live()), func(c scene.Control) bool { return !c.Role.Focusable() })
		if len(controls) > 45 {
			t.Errorf("%s: there are %d controls", lang, len(controls))
		}
		if r := d.Control("diagram").Bounds; r.W < 600 || r.H < 330 {
			t.Errorf("%s: the diagram is %.0f × %.0f", lang, r.W, r.H)
		}
		for _, c := range d.View().Controls {
			if c.Visible().H < c.Bounds.H-1 {
				t.Errorf("%s: %s %q is cut off", lang, c.ID, c.Label)
			}
		}
	}
}

func TestTheBarAndTheSetupAgree(t *testing.T) {
	d := laptop(t, "data=xor&model=mlp&step=5")
	d.Choose("bar.optimizer", "adam")
	d.Click("bar.data", "all-data.moons", "settings")
	d.Fill("rate.typed", "0.07")
	if got := d.Control("bar.rate").Value; got != "0.07" || !d.Control("optimizer.adam").Checked || !d.Control("data.moons").Checked {
		t.Errorf("the bar's rate is %s, with:\n%s", got, d.Text())
	}
	expectWhole(d, "plot", "diagram")
}

func TestAPhoneShowsPlotSentenceAndAWholeSecondFigure(t *testing.T) {
	for _, size := range [][2]float64{{390, 664}, {664, 390}} {
		d := apptest.StartOn(t, apptest.NewHost(), "step=5", size[0], size[1])
		expectWhole(d, "plot", "46 of 50 points are right", "phase.0", "phase.2")
		d.Click("offer.why")
		expectWhole(d, "plot", "Novikoff’s theorem")

		d = apptest.StartOn(t, apptest.NewHost(), "data=circle&model=mlp&hidden=5,3&step=99", size[0], size[1])
		expectWhole(d, "plot", "training points are right", "diagram")
	}
}

func TestNoOfferIsLostForWantOfRoom(t *testing.T) {
	for _, link := range []string{"data=overlap&step=600", "data=xor&step=60", "data=circle&hidden=4&rate=10&activation=relu&step=3000"} {
		for _, size := range apptest.ScreenSizes {
			for _, lang := range []string{"en", "zh"} {
				d := apptest.StartOn(t, apptest.NewHost(), link+"&lang="+lang, size[0], size[1])
				d.Settle()
				d.CheckLayout(link)
				prefix := ""
				if d.View().Control("offers") != nil {
					d.Click("offers")
					prefix = "offers."
				}
				offers := d.Verdict(d.Moment()).Actions
				for _, offer := range offers {
					expectWhole(d, prefix+offer.ID)
				}
				d.Click(prefix + offers[0].ID)
				if !d.Moment().CanUndo {
					t.Errorf("at %v, %s on %s did nothing", size, offers[0].ID, link)
				}
			}
		}
	}
}

func TestTheFirstPlotSpeaksInWords(t *testing.T) {
	d := laptop(t, "")
	d.Frames(100)
	if written := d.Written(); !slices.Contains(written, "nudge") || slices.Contains(written, "w before") {
		t.Errorf("the first plot has %q", written)
	}
	d = laptop(t, "step=5")
	d.Frames(45)
	if written := d.Written(); slices.Contains(written, "nudge") || !slices.Contains(written, "w before") {
		t.Errorf("another plot has %q", written)
	}
}

func TestMarksAreExplained(t *testing.T) {
	laptop(t, "step=5").Sees("the dashed line came before it")
	laptop(t, "data=mazur&speed=explain&step=1").Sees("δ its share of the error")
	phone := apptest.StartOn(t, apptest.NewHost(), "step=5", 390, 664)
	phone.Click("settings")
	expectWhole(phone, "Red rings are mistakes")
}

func TestWhyLeavesAnEnlargedFigure(t *testing.T) {
	d := apptest.StartOn(t, apptest.NewHost(), "step=5&enlarged=1", 390, 664)
	d.Click("offer.why")
	expectWhole(d, "Novikoff’s theorem")
}

func TestMazursExampleFillsAProjector(t *testing.T) {
	for _, lang := range []string{"en", "zh"} {
		d := apptest.StartOn(t, apptest.NewHost(), "data=mazur&step=1&present=true&lang="+lang, 1920, 1080)
		expectWhole(d, "diagram", "phase.0", "phase.1", "phase.2", "0.298371109", "0.149780716", "0.291027774")
		s := d.View()
		for _, item := range s.Items {
			if pixels := item.Font.Size * s.Zoom; item.Kind == scene.KindText && pixels < 22 {
				t.Errorf("%q is %.0f pixels high", item.Text, pixels)
			}
		}
	}
}

func TestTheBarePageSaysWhatItIsForAndHoldsStillUnderADrag(t *testing.T) {
	d := laptop(t, "")
	d.Settle()
	d.Sees("A perceptron learns", "Try dragging")
	before := d.Control("plot").Bounds
	d.Drag(d.Dots()[0], before.Center())
	if after := d.Control("plot").Bounds; after != before || !d.Moment().CanUndo {
		t.Errorf("the plot went from %v to %v", before, after)
	}
	d.Click("bar.data", "all-data.xor")
	if strings.Contains(d.Text(), "Try dragging") {
		t.Error("the welcome stays on over other data")
	}
}
