package figure_test

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestActivityNamesWhatIsWrongWithTheLayers(t *testing.T) {
	const deep = "hidden=8,8,8,8,8,8&"
	for link, want := range map[string]string{
		deep + "activation=sigmoid":                       "The gradient vanishes",
		deep + "activation=sigmoid&norm=batch":            "The gradient reaches every layer, and no unit is dead",
		deep + "activation=linear&init=equal":             "The gradient explodes",
		"hidden=4&activation=relu&init=zero":              "4 units are dead",
		"hidden=4&activation=sign":                        "the first layer’s δ is 0 of",
		"model=mlp&points=0":                              "at 0 training points",
		"hidden=none":                                     "at 140 training points",
		deep + "activation=linear&rate=50&step=99&test=0": "at 200 training points", // it diverges
	} {
		text := strings.Join(apptest.Start(t, "data=circle&figure=activity&"+link).Written(), " ")
		if !strings.Contains(text, want) || strings.Contains(text, "NaN") {
			t.Errorf("%s: no %q in %s", link, want, text)
		}
	}
}

func TestActivityComparesTrainingWithTestTime(t *testing.T) {
	d := apptest.Start(t, "data=circle&hidden=16&dropout=0.5&step=3000&figure=activity")
	spreads, _ := d.Moment().Spreads(nil)
	d.Sees("In training (bars): loss "+locale.Digits(spreads.Training.Loss, 3), "test time (line): loss "+locale.Digits(d.Moment().Metrics().Train.Loss, 3))
	layer := plot.NewActivity(spreads).Layers[0]
	if spreads.Training.Loss <= spreads.Test.Loss || layer.A.Zeros < 0.47 || layer.A.Zeros > 0.53 || layer.TestA.Zeros > 0 {
		t.Errorf("losses of %v and %v; zeros %v and %v", spreads.Training.Loss, spreads.Test.Loss, layer.A.Zeros, layer.TestA.Zeros)
	}
}

// With plain SGD on one point, the units that were dropped are those whose biases did not move.
func TestTheDiagramDarkensTheUnitsThatTheUpdateLeftOut(t *testing.T) {
	d := apptest.Start(t, "data=circle&hidden=6,5&dropout=0.4&step=4")
	for range 3 {
		before := d.Moment().Network()
		d.Click("step")
		var still []string
		for at, value := range d.Moment().Network().All() {
			if at.From == sim.Bias && value == before.At(at) {
				still = append(still, plot.NamesOf(d.Moment().State).Unit(plot.Target(at)))
			}
		}
		if got := d.View().Control("diagram").Value; !strings.HasSuffix(got, "Dropped: "+strings.Join(still, ", ")) {
			t.Errorf("the diagram says %q, and %v stood still", got, still)
		}
	}
}

func TestNormalisationBringsABatchAndCanBeEdited(t *testing.T) {
	d := apptest.Start(t, "data=moons&hidden=3&batch=1")
	d.Click("norm", "step", "step")
	if m := d.Moment(); !m.Network().Normalised() || len(m.LastPoints()) != 16 {
		t.Fatalf("batches of %d", len(m.LastPoints()))
	}
	d.Sees("One point has no variance")
	d.Tap(unit(d, 1, 2))
	d.Fill("weight", "2")
	if edits := d.Moment().Script().Edits(); len(edits) != 1 || edits[0].Kind != run.SetsBeta || d.Moment().Network().Weights().Norm[0].Beta[2] != 2 {
		t.Errorf("%+v", edits)
	}
	d.Click("layer1.more", "step")
	if got := d.Moment().Network().Weights().Norm; len(got) != 1 || len(got[0].Mean) != 4 {
		t.Errorf("with a unit added: %+v", got)
	}
}

func TestThePicturesOutputsAreThoseOfTheUpdateUnderWay(t *testing.T) {
	for stage, want := range map[string]string{"dropout=0.5": "Dark tiles are dropped", "norm=batch": "Once normalised"} {
		d := apptest.Start(t, "data=digits&classes=0,1,2&hidden=8&speed=explain&step=9&phase=1&"+stage)
		trace, _ := d.Moment().NextTrace(nil)
		var percents []string
		for class, p := range trace.Samples[0].Layers[1].A {
			percents = append(percents, fmt.Sprint(class, ": ", locale.Percent(p)))
		}
		d.Sees(want, "The outputs. "+strings.Join(percents, "; "))
	}
}
