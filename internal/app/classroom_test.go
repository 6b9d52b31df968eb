package app

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/scene"
)

const birds = "length,mass,year,kind\n39,3750,2007,a\n40,3800,2008,a\n46,5000,2007,b\n50,5700,2009,b\n"

func TestThePreviewOffersToStandardiseLargeValues(t *testing.T) {
	d := start(t, "step=0")
	if d.drop("small.csv", "a,b,y\n3,3,1\n1,1,-1\n"); d.View().Control("import.scale") != nil {
		t.Error("an exercise's small numbers are offered standardising")
	}
	d.drop("birds.csv", birds)
	d.click("import.scale")
	d.settle()
	if *d.result().Mistakes != 0 || d.View().Control("import.scale") != nil {
		t.Errorf("after Standardise: %s", d.State())
	}
	d.click("import.done")
	d.sees("in standardised units")
}

func TestRingsDoNotFlickerOverASliceWhileUpdatesRace(t *testing.T) {
	d := start(t, "step=0")
	d.drop("birds.csv", birds)
	rings := func() (n int) {
		for _, item := range d.View().Items {
			if item.Kind == scene.KindMarkers && item.Stroke == d.Theme().Mistake {
				n += len(item.Points)
			}
		}
		return n
	}
	d.frames(5)
	racing := rings()
	if d.click("play"); racing != 0 || rings() != *d.result().Mistakes || rings() == 0 {
		t.Errorf("%d rings while racing, and %d for %d mistakes when paused", racing, rings(), *d.result().Mistakes)
	}
}

func TestASheetClearsTheMessageThatWouldCoverIt(t *testing.T) {
	for _, sheet := range []string{"share", "export", "help"} {
		d := start(t, "step=3")
		d.tell("export.saved", "file", "a.png")
		if d.click(sheet); strings.Contains(d.text(), "a.png") {
			t.Errorf("the message stays over %s", sheet)
		}
	}
}

func TestAnEmbedOffersNothingThatItCannotComeBackFrom(t *testing.T) {
	for link, want := range map[string]string{
		"data=textbook&step=7":         "",
		"data=xor&step=9":              "offer.pocket offer.kernel",
		"data=xor&step=9&hide=learner": "",
	} {
		var offers []string
		for _, c := range start(t, link+"&embed=true").View().Controls {
			if strings.HasPrefix(c.ID, "offer.") {
				offers = append(offers, c.ID)
			}
		}
		if slices.Sort(offers); !slices.Equal(offers, slices.Sorted(strings.FieldsSeq(want))) {
			t.Errorf("%s offers %q", link, offers)
		}
	}
}

func TestALongEquationKeepsToOneLineInANarrowEmbed(t *testing.T) {
	d := start(t, "data=textbook&step=0")
	d.fill("w1", "0.1011")
	d.fill("w2", "-0.3983")
	d.fill("b", "-14.46")
	d.Lab.SetView("embed", "true")
	d.resize(320, 560)
	controls := d.View().Controls
	i := slices.IndexFunc(controls, func(c scene.Control) bool { return strings.HasSuffix(c.Label, "14.46 = 0") })
	if i < 0 || controls[i].Bounds.H >= 2*scene.Small.LineHeight() {
		t.Errorf("the equation is missing or wrapped:\n%s", d.text())
	}
}

func TestOneMistakeIsSingular(t *testing.T) {
	start(t, "step=31").sees("1 mistake of 50")
}

func TestTheToursCaptionStaysAndCoversNothing(t *testing.T) {
	d := start(t, "step=0")
	d.click("help", "demo")
	d.frames(8 * 60)
	if d.sees(d.T("demo.opening")); d.View().Control("banner") != nil {
		t.Error("the caption lies over the figures")
	}
}

func TestEnterGoesOnFromALessonsFinishedStep(t *testing.T) {
	d := start(t, "lesson=2.1")
	d.keys("Enter")
	d.sees("step 1 of")
	d.click("lesson.option.2")
	d.settle()
	d.keys("Enter")
	d.sees("step 2 of")
}

func TestPlaySaysWhenThereIsNothingToLearn(t *testing.T) {
	d := start(t, "screen=gates")
	d.click("play")
	d.sees("nothing to learn")
}
