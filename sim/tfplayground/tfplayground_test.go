package tfplayground

import (
	"strings"
	"testing"

	"perceptronlab/sim/run"
)

// whole is a link as Playground writes it on opening.
const whole = "https://playground.tensorflow.org/#activation=tanh&batchSize=10&dataset=circle&regDataset=reg-plane&learningRate=0.03" +
	"&regularizationRate=0&noise=0&networkShape=4,2&seed=0.51093&showTestData=false&discretize=false&percTrainData=50" +
	"&x=true&y=true&xTimesY=false&xSquared=false&ySquared=false&cosX=false&sinX=false&cosY=false&sinY=false" +
	"&collectStats=false&problem=classification&initZero=false&hideText=false"

func TestALinkBringsItsSetUp(t *testing.T) {
	for more, want := range map[string]string{
		"": "data=circle points=500 noise=0 seed=51093 test=0.5 model=mlp hidden=4,2 activation=tanh loss=squared rate=0.03 batch=10 inputs=x1,x2",
		"&dataset=xor&noise=35&percTrainData=70&networkShape=8%2C3&activation=relu": "data=quadrants noise=0.35 test=0.3 hidden=8,3 activation=relu",
		"&problem=regression&regDataset=reg-gauss&learningRate=0.00001":             "data=bumps points=1200 rate=1e-05",
		"&networkShape=&x=false&y=false&xSquared=true&ySquared=true&sinY=true":      "hidden=none inputs=x1x1,x2x2,sinx2",
		"&regularization=L1&regularizationRate=0.003&initZero=true":                 "l1=0.003 l2=0 init=zero",
		"&regularization=none&regularizationRate=3&dataset=gauss":                   "l1=0 l2=0 data=blobs",
		"&showTestData=true&discretize=true&dataset=spiral&batchSize=30":            "show=test,hard data=spiral batch=30",
	} {
		script, _, err := Parse(whole + more)
		if err != nil || !IsLink(whole+more) || len(script.Notes()) > 0 {
			t.Fatalf("%s: %v, with the notes %v", more, err, script.Notes())
		}
		for _, field := range strings.Fields(want) {
			if name, value, _ := strings.Cut(field, "="); script.Settings().Get(name) != value {
				t.Errorf("%s: %s is %s, not %s", more, name, script.Settings().Get(name), value)
			}
		}
	}
}

func TestPlaygroundsOpeningRunLearnsHereToo(t *testing.T) {
	script, _, _ := Parse(whole)
	r, err := run.New(script, nil)
	if err == nil {
		_, err = r.Play(run.Stint{Updates: run.MaxStep, Epochs: 600}, nil)
	}
	if err != nil || r.Metrics().Test.Accuracy() < 0.97 {
		t.Errorf("%v, with %v of the test points right after %d epochs", err, r.Metrics().Test.Accuracy(), r.Counts().Epochs)
	}
}

func TestNotesSayWhatIsNotCarriedOver(t *testing.T) {
	for more, want := range map[string]string{
		"":                         "tanh",
		"&problem=regression":      "points",
		"&noise_hide=true":         "hides",
		"&momentum=1":              "momentum",
		"&regularizationRate=0.01": "penalty",
	} {
		_, notes, _ := Parse(whole + more)
		text := ""
		for _, note := range notes {
			text += note.Error()
		}
		if !strings.Contains(text, want) {
			t.Errorf("%s: the notes do not say %q: %s", more, want, text)
		}
	}
}

func TestABadValueIsNamedInPlaygroundsTerms(t *testing.T) {
	for _, field := range []string{"dataset=moons", "learningRate=fast", "learningRate=", "networkShape=4,x", "percTrainData=0", "noise=NaN", "x=maybe", "seed=%zz"} {
		key, _, _ := strings.Cut(field, "=")
		if _, _, err := Parse(whole + "&" + field); err == nil || !strings.Contains(err.Error(), key) {
			t.Errorf("%s: %v", field, err)
		}
	}
}

func TestOurOwnLinksAreNotTakenForPlaygrounds(t *testing.T) {
	for _, link := range []string{"", "#activation=relu&noise=0.1&seed=3", "#v=1&data=xor&end", "x,y\n1,2", "#x=1", "#dataset=moons&hidden=4"} {
		if IsLink(link) {
			t.Errorf("%q is", link)
		}
	}
}

func TestALinkWithNoKeyOfItsOwnIsKnownByItsHost(t *testing.T) {
	for link, activation := range map[string]string{"https://playground.tensorflow.org/": "tanh", "http://playground.tensorflow.org/#activation=relu": "relu"} {
		script, _, err := Parse(link)
		if s := script.Settings(); !IsLink(link) || err != nil || s.Get("data") != "circle" || s.Get("activation") != activation {
			t.Errorf("%s: %v, %v", link, s, err)
		}
	}
}
