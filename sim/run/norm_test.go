package run

import (
	"fmt"
	"math"
	"slices"
	"testing"
)

func TestSixSigmoidLayersLearnTheCircleOnlyWithNormalisation(t *testing.T) {
	for seed := 1; seed <= 6; seed++ {
		link := fmt.Sprintf("data=circle&hidden=8,8,8,8,8,8&activation=sigmoid&batch=16&rate=0.1&step=1800&seed=%d", seed)
		plain, normalised := open(t, link).Metrics().Test.Accuracy(), open(t, link+"&norm=batch").Metrics().Test.Accuracy()
		if plain > 0.6 || normalised < 0.95 {
			t.Errorf("seed %d: %v of the test points are right without it, and %v with it", seed, plain, normalised)
		}
	}
}

func TestNoEpochEndsOnABatchOfOne(t *testing.T) {
	for link, want := range map[string][]int{
		"points=33": {16, 17, 16, 17}, "points=34": {16, 16, 2, 16}, "points=3&batch=2": {3, 3, 3, 3}, "points=1": {1, 1, 1, 1},
	} {
		var got []int
		r := open(t, "data=moons&model=mlp&test=0&norm=batch&"+link)
		check(t, r.Walk(1, 4, nil, func(s *State) { got = append(got, len(s.LastPoints())) }))
		if !slices.Equal(got, want) {
			t.Errorf("%s has batches of %v, want %v", link, got, want)
		}
	}
}

func TestBatchesThatCannotBeNormalisedAreRefused(t *testing.T) {
	for link, key := range map[string]string{"batch=1": "run.norm-lone", "batch=0&points=2000": "run.norm-large"} {
		_, err := New(parse(t, "data=moons&model=mlp&norm=batch&"+link), nil)
		wantProblem(t, err, key)
	}
}

func TestAChosenPointLeavesTheRunningAveragesAlone(t *testing.T) {
	r := open(t, "data=moons&model=mlp&test=0&norm=batch&step=5")
	forced, err := Open(r.Script().Edit(5, Force(0)).At(6), nil)
	check(t, err)
	before, after := r.Network().Weights().Norm[0], forced.Network().Weights().Norm[0]
	if !slices.Equal(before.Variance, after.Variance) || !slices.Equal(before.Mean, after.Mean) || slices.Equal(before.Gamma, after.Gamma) {
		t.Errorf("%+v became %+v", before, after)
	}
}

func TestNormalisedWeightsGiveTheSameAnswersOnOtherRows(t *testing.T) {
	trained := open(t, "data=moons&hidden=5,3&norm=batch&dropout=0.2&scale=standard&step=200")
	file, _ := trained.WeightsFile()
	for _, norm := range []string{"", None} {
		script, err := parse(t, "data=moons&seed=9").WithWeights(file)
		check(t, err)
		script, err = script.With("norm", norm)
		check(t, err)
		again := open(t, linkOf(t, script))
		if same := again.Checksum() == trained.Checksum(); same != (norm == "") {
			t.Errorf("with norm=%s the checksum is the same: %v", norm, same)
		}
		for i := range again.Points().Len() {
			x := again.Points().Row(i)
			if got, want := again.Predict(x).Outputs[0], trained.Predict(x).Outputs[0]; math.Abs(got-want) > 1e-12 {
				t.Fatalf("with norm=%s, %v gives %v, want %v", norm, x, got, want)
			}
		}
	}
}
