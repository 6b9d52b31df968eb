package run

import (
	"math"
	"slices"
	"strconv"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim/dataset"
)

func TestVerdictsAndHints(t *testing.T) {
	for link, want := range map[string]struct {
		verdict Verdict
		hint    Hint
	}{
		"":                       {Converged, NoHint},
		"data=textbook&step=100": {Converged, NoHint},
		"data=textbook&step=3":   {Limit, NoHint},
		"data=textbook&epochs=2": {Limit, NoHint},
		"data=textbook&epochs=5": {Converged, NoHint},
		"data=xor":               {NotSeparable, NoHint},
		"data=xor&step=1":        {NotSeparable, NoHint},
		"data=xor&model=kernel":  {Converged, NoHint},
		"data=circle&model=kernel&kernel=polynomial":        {Converged, NoHint},
		"data=overlap&model=pocket":                         {NotSeparable, NoHint},
		"data=overlap&model=svm":                            {NotSeparable, NoHardMargin},
		"data=overlap&model=svm&c=1":                        {NotSeparable, NoHint},
		"data=textbook&model=svm&step=0":                    {Converged, NoHint},
		"data=textbook&model=logistic":                      {Converged, NoHint},
		"data=narrow&epochs=30":                             {Limit, Slow},
		"data=xor&model=mlp":                                {Converged, NoHint},
		"data=xor&model=mlp&step=5000":                      {Converged, NoHint},
		"data=xor&model=mlp&step=50":                        {Limit, NoHint},
		"data=xor&model=mlp&l2=0.01":                        {Levelled, NoHint},
		"data=plane":                                        {Levelled, NoHint},
		"data=overlap&model=mlp":                            {Levelled, Overlap},
		"data=overlap&model=mlp&rate=0.01&seed=5&step=5000": {Limit, Overlap},
		"data=circle&model=mlp&rate=0.00001":                {Limit, Learning},
		"data=narrow&model=logistic":                        {Limit, Learning},
		"data=overlap&model=kernel":                         {NotSeparable, Coinciding},
		"data=xor&model=svm&c=1":                            {NotSeparable, NoUsefulLine},
		"data=xor&model=mlp&hidden=none":                    {Limit, Stuck},
		"data=xor&model=mlp&init=zero":                      {Limit, Stuck},
		"data=circle&model=mlp&activation=sign&step=10":     {Limit, SignNetwork},
		"data=wave&activation=relu&rate=1000":               {Diverged, NoHint},
		"data=mazur":                                        {Converged, NoHint},
		"points=0":                                          {Running, NoPoints},
		"points=0&model=mlp":                                {Running, NoPoints},
		"points=1":                                          {Converged, OneClass},
		"data=iris":                                         {Converged, NoHint},
	} {
		r := finish(t, link)
		if r.Verdict() != want.verdict || r.Hint() != want.hint {
			t.Errorf("%q: %s and %q at step %d, want %v", link, r.Verdict(), r.Hint(), r.Step(), want)
		}
		summary(t, r) // JSON takes no NaN
		if want.hint != NoHint && assets.Catalogue("en")[want.hint.Key()] == "" {
			t.Errorf("no sentence for %s", want.hint)
		}
	}
}

func TestSettingsThatDoNotGoTogether(t *testing.T) {
	for link, key := range map[string]string{
		"data=wave&model=perceptron":               "run.regression-needs-network",
		"data=wave&loss=cross-entropy":             "run.regression-loss",
		"model=mlp&output=linear":                  "run.linear-output",
		"model=mlp&order=worst-mistake":            "run.network-order",
		"model=mlp&inputs=none":                    "run.no-inputs",
		`weights={"W":[[[1]]],"b":[[0]]}`:          "run.weights-misfit",
		`weights={"W":[[[1]]],"b":[[0]]}&hidden=3`: "mlp.weights.layers",
	} {
		_, err := New(parse(t, link), nil)
		wantProblem(t, err, key)
	}
}

func TestPlayStopsOnceAtAVerdictAndGoesOn(t *testing.T) {
	for link, verdict := range map[string]Verdict{"data=xor": NotSeparable, "data=xor&model=mlp": Converged} {
		framed, turbo := open(t, link), open(t, link)
		for stop := false; !stop; {
			stop, _ = framed.Advance(1, nil)
		}
		stop, err := turbo.Advance(MaxStep, nil)
		check(t, err)
		rest := turbo.Step()
		if !stop || rest != framed.Step() || turbo.Verdict() != verdict || turbo.Ended() {
			t.Errorf("%s: %s at %d in Turbo, and at %d by frames", link, turbo.Verdict(), rest, framed.Step())
		}
		if stop, _ = turbo.Advance(5000, nil); stop || turbo.Step() != rest+5000 {
			t.Errorf("%s: went on only to %d", link, turbo.Step())
		}
		check(t, turbo.Seek(0, nil))
		if stop, _ = turbo.Advance(MaxStep, nil); !stop || turbo.Step() != rest {
			t.Errorf("%s: a replay stops at %d, not %d", link, turbo.Step(), rest)
		}
	}
}

func TestEditAfterConvergenceLetsTrainingGoOn(t *testing.T) {
	r := finish(t, "data=textbook")
	if end, known := r.End(); !known || end != 7 {
		t.Fatalf("the end is %d, %v", end, known)
	}
	check(t, r.Edit(AddPoint([]float64{2, 2}, 0), nil))
	if r.Ended() || r.Verdict() != Running {
		t.Fatalf("after the edit the verdict is %s", r.Verdict())
	}
	if stop, _ := r.Advance(MaxStep, nil); !stop || r.Step() <= 7 || r.Verdict() != Converged {
		t.Errorf("%s at step %d", r.Verdict(), r.Step())
	}
}

func TestDivergenceStopsOnTheLastGoodStep(t *testing.T) {
	r := finish(t, "data=wave&activation=relu&rate=50")
	last := r.Step()
	trace, err := r.NextTrace(nil)
	check(t, err)
	if r.Verdict() != Diverged || r.Network().Diverged() || !trace.Diverged {
		t.Fatalf("%s at step %d", r.Verdict(), last)
	}
	if reopened := open(t, result(t, r).Link); reopened.Verdict() != Diverged {
		t.Errorf("its link opens %s", reopened.Verdict())
	}
	check(t, r.Seek(0, nil))
	check(t, r.Edit(SetRate(0.001), nil))
	if stop, _ := r.Advance(last+100, nil); stop || r.Verdict() != Running {
		t.Errorf("with a lower rate: %s at step %d", r.Verdict(), r.Step())
	}
}

func TestOpeningRunTakesAFewSeconds(t *testing.T) {
	if step := finish(t, "").Step(); step < 150 || step > 250 {
		t.Errorf("%d updates", step)
	}
}

func TestXORIsSolvedForNearlyEverySeed(t *testing.T) {
	const seeds = 2000
	failed := 0
	for seed := range seeds {
		if open(t, "data=xor&model=mlp&step=600&seed="+strconv.Itoa(seed)).Metrics().Train.Mistakes > 0 {
			failed++
		}
	}
	t.Logf("%d of %d seeds failed", failed, seeds)
	if failed > seeds/200 {
		t.Fail()
	}
}

func TestSpiralReaches98Percent(t *testing.T) {
	const setup = "data=spiral&model=mlp&hidden=16,16&activation=relu&optimizer=adam&rate=0.01&batch=10&points=500&noise=0&test=0.5&step=5000"
	var accuracies []float64
	for seed := range 15 {
		accuracies = append(accuracies, open(t, setup+"&seed="+strconv.Itoa(seed)).Metrics().Test.Accuracy())
	}
	slices.Sort(accuracies)
	t.Log(accuracies)
	if accuracies[len(accuracies)/2] < 0.98 {
		t.Fail()
	}
}

func TestSuggestedSetupLearnsEverySet(t *testing.T) {
	leastAccuracy := map[string]float64{"overlap": 0.75} // its classes do overlap
	for _, b := range dataset.Builtins() {
		if b.Name == dataset.Digits {
			continue // too large for this
		}
		for seed := 1; seed <= 3; seed++ {
			r := start(t, parse(t, "rate=9&seed="+strconv.Itoa(seed)+"&data="+b.Name).Suggested())
			_, err := r.Advance(8000, nil)
			check(t, err)
			fit, enough := r.Metrics().Train, 0.97
			score := fit.Accuracy()
			if least, ok := leastAccuracy[b.Name]; ok {
				enough = least
			}
			if b.Regression {
				score, enough = 1-fit.Loss/r.data.constantLoss(), 0.9
			}
			t.Logf("%s: %.3f at step %d, test %.3f", b.Name, score, r.Step(), r.Metrics().Test.Accuracy())
			if score < enough {
				t.Errorf("%s, seed %d: only %.3f", b.Name, seed, score)
			}
		}
	}
}

func TestMazursExample(t *testing.T) {
	for link, want := range map[string]float64{
		"data=mazur": 0.298371109, "data=mazur&step=1": 0.291027774, "data=mazur&step=1&biases=trained": 0.280471447,
	} {
		if got := open(t, link).Metrics().Train.Loss; math.Abs(got-want) > 5e-10 {
			t.Errorf("%s: E = %.9f, want %.9f", link, got, want)
		}
	}
}
