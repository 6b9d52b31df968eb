package playground_test

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

func hasShape(d *apptest.Driver, want ...int) {
	d.TB.Helper()
	if got := d.Moment().Network().Sizes(); !slices.Equal(got, want) {
		d.TB.Errorf("the network is %v, want %v", got, want)
	}
}

func TestChoosingAnyBuiltInSetOffersANetworkThatLearnsIt(t *testing.T) {
	for _, set := range dataset.Builtins() {
		if set.Name == dataset.Digits {
			continue // too large for this
		}
		d := apptest.Start(t, "data=xor&model=mlp")
		d.Click("more-data", "all-data."+set.Name)
		r := d.Moment().Fork()
		if _, err := r.Advance(10_000, nil); err != nil {
			t.Fatal(err)
		}
		// Where the classes overlap, some mistakes must remain.
		if fit := r.Metrics().Train; !r.Solved() && (set.Name != "overlap" || fit.Accuracy() < 0.8) {
			t.Errorf("%s: %+v", set.Name, fit)
		}
	}
}

func TestANetworkThatTheUserBuiltStaysUntilTheOfferIsTaken(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=1")
	d.Click("data.spiral")
	hasShape(d, 2, 1, 1)
	if strings.Contains(d.Text(), d.T("label.offer.setup")) {
		t.Error("a set-up is offered before any stall")
	}
	d.Click("speed.turbo", "play")
	d.Settle()
	d.Sees("The run is stuck", "too few units")
	d.Click("offer.setup")
	hasShape(d, 2, 16, 16, 1)
}

func TestLayersAndInputsAreEditedInPlace(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp")
	d.Click("layer1.more", "layer.add", "layer2.fewer", "inputs.x1x2", "inputs.sinx2", "inputs.x1")
	hasShape(d, 3, 5, 4, 1)
	d.Click("layer2", "layer2.32", "layer1", "layer1.0")
	hasShape(d, 3, 32, 1)
	for range 6 {
		d.Click("layer.add")
	}
	hasShape(d, 3, 32, 32, 32, 32, 32, 32, 1)
	d.Click("inputs.x1x2", "inputs.sinx2", "inputs.x2")
	hasShape(d, 1, 32, 32, 32, 32, 32, 32, 1)
	if !d.Notice().Bad {
		t.Error("switching the last input off was not refused")
	}

	d = apptest.StartOn(t, apptest.NewHost(), "data=circle&hidden=1", 390, 844)
	d.Click("layer1", "layer1.0", "inputs", "inputs.x1x1")
	hasShape(d, 3, 1)
}

func TestRateAndPenaltiesChangeMidRunAndKeepTheWeights(t *testing.T) {
	d := apptest.Start(t, "data=circle&model=mlp&step=50&figure=update")
	checksum := d.Moment().Checksum()
	d.Fill("rate.typed", "0.2")
	d.Fill("l1.typed", "0.01")
	d.Fill("l2.typed", "0.03")
	if got := d.Moment().Trainer().Descent; d.Moment().Checksum() != checksum || got != (sim.Descent{Rate: 0.2, L1: 0.01, L2: 0.03}) {
		t.Errorf("%+v at step %d", got, d.Moment().Step())
	}
	d.Click("step")
	d.Sees("0.01 × sign(", "− 0.2 × ", "✓")
}

func TestHonestEndings(t *testing.T) {
	d := apptest.Start(t, "data=plane&hidden=4&activation=relu&rate=10&step=500")
	d.Sees("Diverged", "the last good one")
	d.CheckScene("diverged")
	d.Click("offer.slower")
	if rate := d.Moment().Settings().Float("rate"); rate != 0.1 { // 1 diverges too
		t.Errorf("the rate is %v", rate)
	}
	apptest.Start(t, "data=xor&model=mlp&init=zero&step=30000").Sees("The run is stuck", "started equal")
	for link, phrase := range map[string]string{
		"data=plane":                     "Levelled off, with 98% of the variance explained",
		"data=xor&model=mlp&l2=0.01":     "The penalty",
		"data=overlap&model=mlp":         "The classes overlap",
		"data=overlap&model=kernel":      "same place with opposite labels",
		"data=xor&model=svm&c=1":         "no useful line",
		"data=xor&model=mlp&rate=1e-06":  "still learning",
		"data=mazur&figure=seeds&step=1": "The start is fixed",
	} {
		d := apptest.Start(t, link+"&speed=turbo")
		d.Lab.Play()
		d.Settle()
		d.Sees(phrase)
		d.CheckScene(link)
	}
}

func TestNoOfferIsMadeThatWouldNotHelp(t *testing.T) {
	for link, offer := range map[string]string{
		"data=overlap&step=400":                               "offer.kernel",
		"data=xor&model=svm":                                  "offer.soft",
		"data=overlap&model=mlp&rate=0.01&seed=5&step=900000": "offer.",
	} {
		for _, c := range apptest.Start(t, link).View().Controls {
			if strings.HasPrefix(c.ID, offer) {
				t.Errorf("%s has %s", link, c.ID)
			}
		}
	}
}
