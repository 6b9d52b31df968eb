package run

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/sim"
)

func TestASlowLearnerIsNeverCalledStuck(t *testing.T) {
	for seed := 1; seed <= 8; seed++ {
		r := finish(t, "data=xor&model=mlp&activation=sigmoid&loss=squared&seed="+strconv.Itoa(seed))
		if r.Verdict() != Converged {
			t.Errorf("seed %d is %s at step %d", seed, r.Verdict(), r.Step())
		}
		for step := r.Step(); step > 0; step = step * 9 / 10 {
			check(t, r.Seek(step, nil))
			if _, stalled := r.Stall(); stalled || r.Hint() != NoHint {
				t.Errorf("seed %d at step %d: %q", seed, step, r.Hint())
			}
		}
	}
}

func TestAnEndingIsTheSameByAnyPath(t *testing.T) {
	for _, link := range []string{"data=xor&model=mlp&l2=0.01", "data=xor&hidden=none", "data=overlap&model=kernel", "data=plane&hidden=none"} {
		script := parse(t, link).Edit(700, SetRate(0.05))
		whole, sliced := start(t, script), start(t, script)
		check(t, whole.Finish(nil))
		end := whole.Step()

		check(t, sliced.SetScript(script.Edit(3000, SetRate(0.2)), 2*end, nil))
		check(t, sliced.SetScript(script, 0, nil))
		for stop := false; !stop; {
			stop, _ = sliced.Advance(777, stopAfter(2))
		}
		opened := start(t, script.At(end))
		if want := summary(t, whole); summary(t, sliced) != want || summary(t, opened) != want || whole.Verdict() == Running {
			t.Errorf("%s is %s at %d, but %s at %d in slices, and %s from a link",
				link, whole.Verdict(), end, sliced.Verdict(), sliced.Step(), opened.Verdict())
		}
		if stop, _ := sliced.Advance(end, nil); stop || sliced.Step() != 2*end || sliced.Verdict() != whole.Verdict() {
			t.Errorf("%s goes on from %d to %d, and is then %s", link, end, sliced.Step(), sliced.Verdict())
		}
	}
}

func TestAnEditLiftsAnEnding(t *testing.T) {
	r := finish(t, "data=xor&model=mlp&l2=0.01")
	check(t, r.Edit(SetL2(0), nil))
	if r.Verdict() != Running {
		t.Fatalf("just after the edit it is %s", r.Verdict())
	}
	if stop, _ := r.Advance(MaxStep, nil); !stop || r.Verdict() != Converged {
		t.Errorf("%s at step %d", r.Verdict(), r.Step())
	}
}

func TestCapsRunPastAnEnding(t *testing.T) {
	for link, step := range map[string]int{"step=90000": 90_000, "epochs=20000": 80_000} {
		if r := finish(t, "data=xor&model=mlp&l2=0.01&"+link); r.Step() != step || r.Verdict() != Levelled {
			t.Errorf("%s: %s at step %d", link, r.Verdict(), r.Step())
		}
	}
}

func TestANoisyTableLevels(t *testing.T) {
	points := noisyPoints(300, 2)
	for i := 0; i < len(points.Y); i += 5 {
		points.Y[i] = 1 - points.Y[i]
	}
	script, _ := NewScript(parse(t, "model=mlp").Settings(), points).WithTableDefaults()
	r := start(t, script)
	check(t, r.Finish(nil))
	if share := r.FitShare(); r.Verdict() != Levelled || r.Hint() != Overlap || share < 0.75 || share > 0.85 {
		t.Errorf("%s and %q, with %v right where a fifth of the labels are flipped", r.Verdict(), r.Hint(), share)
	}
}

func TestAdviceNamesTheCauseAndItsOffersHelp(t *testing.T) {
	for link, want := range map[string]struct {
		cause  Cause
		offers string
	}{
		"data=circle&hidden=8,8,8,8,8,8&activation=sigmoid": {Vanishing, "norm setup"},
		"data=circle&hidden=3,3&dropout=0.9":                {MuchDropout, "no-dropout setup"},
		"data=circle&hidden=8,8,8&l2=0.1":                   {Penalty, "no-penalty setup"},
		"data=xor&model=mlp&l2=0.01":                        {Penalty, ""},
		"data=xor&model=mlp&init=zero":                      {EqualStart, "random"},
		"data=xor&hidden=2&seed=1":                          {BadStart, "seed setup"},
		"data=xor&hidden=none":                              {NoBend, "units setup"},
		"data=circle&hidden=2":                              {FewUnits, "units setup"},
		"data=circle&hidden=4&activation=relu&rate=1":       {DeadUnits, "slower setup"},
		"data=circle&hidden=4&activation=sign":              {NoCause, "tanh setup"},
		"data=circle&hidden=4&rate=0.00001":                 {LowRate, "faster setup"},
		"data=plane&hidden=none&optimizer=adam&rate=3":      {HighRate, "slower setup"},
		"data=plane": {Noise, ""},
		"data=overlap&model=mlp&rate=0.01&seed=5": {MixedClasses, ""},
		"data=overlap&model=mlp&l2=0.01":          {MixedAndPenalised, ""},
		"data=xor&tie=negative":                   {NoCause, "kernel network"},
		"data=spiral&hidden=1&step=22":            {NoCause, ""},
		"data=xor":                                {NoCause, "kernel network"},
		"data=overlap":                            {NoCause, "pocket network"},
		"data=xor&model=svm":                      {NoCause, "kernel network"},
		"data=overlap&model=svm":                  {NoCause, "soft"},
	} {
		r := finish(t, link)
		advice, err := r.Advise(nil)
		check(t, err)
		var names []string
		for _, offer := range advice.Offers {
			names = append(names, offer.Name)
			// Typed as flags and trained to its end, it must bear its trial out.
			typed := r.Script()
			for pair := range slices.Chunk(offer.Changes(r.Script()), 2) {
				typed, err = typed.Change(pair[0], pair[1])
				check(t, err)
				if !typed.Applies(pair[0]) {
					t.Errorf("%s: %s has the idle flag %v", link, offer.Name, pair)
				}
			}
			taken := start(t, typed)
			check(t, taken.Finish(nil))
			better := taken.FitShare() > r.FitShare() || offer.Name == Pocket && taken.Metrics().Train.Mistakes < r.Metrics().Train.Mistakes
			if !better || assets.Catalogue("en")["label.offer."+offer.Name] == "" {
				t.Errorf("%s: %s goes from %v to %v", link, offer.Name, r.FitShare(), taken.FitShare())
			}
		}
		if advice.Cause != want.cause || strings.Join(names, " ") != want.offers {
			t.Errorf("%s: %q and %v, want %v", link, advice.Cause, names, want)
		}
		if advice.Cause != NoCause && assets.Catalogue("en")[advice.Cause.Key()] == "" {
			t.Errorf("no sentence for %s", advice.Cause)
		}
	}
}

func TestAPenaltysFewMistakesAreNotCalledOverlap(t *testing.T) {
	r := finish(t, "data=iris&model=mlp&hidden=16&l2=0.007")
	advice, err := r.Advise(nil)
	check(t, err)
	if r.Metrics().Train.Mistakes == 0 || r.Hint() != NoHint || advice.Cause != Penalty {
		t.Errorf("%d mistakes, %q and %q", r.Metrics().Train.Mistakes, r.Hint(), advice.Cause)
	}
}

func TestAdviceCanBeStopped(t *testing.T) {
	r := finish(t, "data=circle&hidden=2")
	before := summary(t, r)
	for _, calls := range []int{1, 3, 50} {
		if _, err := r.Advise(stopAfter(calls)); !errors.Is(err, sim.ErrStopped) || summary(t, r) != before {
			t.Errorf("after %d calls: %v", calls, err)
		}
	}
}
