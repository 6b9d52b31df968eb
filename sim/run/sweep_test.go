package run

import (
	"flag"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

var (
	sweepFrom = flag.Int("sweep.from", 10_000, "the first set-up of the sweep of endings; the rule was tuned on those below 1,000")
	sweepRuns = flag.Int("sweep.runs", 0, "how many set-ups the whole sweep of endings tries")
)

// clearlyBetter reports whether a later fit has 5 points more of the training set right, or of its
// variance explained, or else under half the loss, by a twentieth or more of the loss of guessing.
func clearlyBetter(s *State, was, now sim.Fit) bool {
	guess := s.guess().loss
	return min(1, s.data.errorOf(was))-s.data.errorOf(now) > 0.05 || now.Loss < was.Loss/2 && min(was.Loss, guess)-now.Loss > 0.05*guess
}

// sweep trains set-ups to their ends, and those called stuck or levelled by the step mostUpdates
// a hundred times as far.
func sweep(t *testing.T, runs, mostUpdates int) {
	t.Helper()
	endings, misled := map[string]int{}, 0
	var steps []int
	for number := *sweepFrom; number < *sweepFrom+runs; number++ {
		link := sweepLink(number)
		r := open(t, link)
		stop, err := r.Advance(mostUpdates, nil)
		check(t, err)
		if !stop {
			continue
		}
		ending := string(r.Verdict())
		if r.Stuck() {
			ending = "stuck"
		}
		endings[ending]++
		if r.Verdict() == Running || r.Step() == MaxStep && r.Network() != nil {
			t.Errorf("%s does not end by itself", link)
		}
		if r.Verdict() != Levelled && !r.Stuck() {
			continue
		}
		steps = append(steps, r.Step())
		longer := r.clone() // with no history, which is quicker, and no limit on the step
		longer.advance(100*r.Step(), unknown, nil)
		if was, now := r.Metrics().Train, longer.Metrics().Train; longer.outcome != sim.Diverged && clearlyBetter(r.State, was, now) {
			misled++
			t.Logf("%s is %s at %d with %d wrong and a loss of %.4f, but goes on to %d and %.4f",
				link, ending, r.Step(), was.Mistakes, was.Loss, now.Mistakes, now.Loss)
		}
	}
	if len(steps) == 0 {
		t.Fatal("no run was called stuck or levelled")
	}
	slices.Sort(steps)
	t.Logf("%v; %d of %d misled; their median step is %d", endings, misled, len(steps), steps[len(steps)/2])
	if misled > len(steps)/100 {
		t.Errorf("%d of the %d runs called stuck or levelled go on to a clearly better fit", misled, len(steps))
	}
}

func TestEarlyEndingsSurviveLongerTraining(t *testing.T) { sweep(t, 40, 35_000) }

// TestSweepOfEndings measures how often a flat loss misleads. 250 runs take about seven minutes of one core:
//
//	go test ./sim/run -run SweepOfEndings -v -timeout 0 -sweep.runs 250
func TestSweepOfEndings(t *testing.T) {
	if *sweepRuns == 0 {
		t.Skip("it takes minutes: give -sweep.runs")
	}
	sweep(t, *sweepRuns, MaxStep)
}

// sweepLink returns the set-up of that number: a built-in set, a model and its settings, all by lot.
func sweepLink(number int) string {
	random := rand.New(rand.NewPCG(uint64(number), 0x656e64))
	fields := []string{"seed=" + strconv.Itoa(number)}
	draw := func(name string, values ...string) {
		value := values[random.IntN(len(values))]
		if value != "" {
			fields = append(fields, name+"="+value)
		}
	}
	sets := slices.DeleteFunc(dataset.Builtins(), func(b dataset.Builtin) bool { return b.Name == dataset.Digits })
	set := sets[random.IntN(len(sets))]
	draw("data", set.Name)
	if !set.Fixed {
		draw("points", "", "60", "120")
		draw("noise", "", "", "0.2", "0.5")
	}
	if !set.Regression && random.IntN(8) == 0 {
		draw("model", Perceptron, Pocket, Averaged, Kernel, Kernel, Logistic, Logistic)
		draw("kernel", "", "polynomial")
		draw("rate", "", "0.01", "1")
		return strings.Join(fields, "&")
	}
	draw("model", MLP)
	draw("hidden", None, "1", "2", "2", "3", "4", "4", "6", "8", "4,2", "4,4")
	draw("activation", "tanh", "tanh", "tanh", "relu", "relu", "relu", "sigmoid", "sigmoid", "leaky-relu", "linear", "sign")
	if !set.Regression {
		draw("loss", "", "", "squared")
	}
	draw("optimizer", "", "", "momentum", "adam")
	draw("rate", "", "", "", "", "0.001", "0.01", "0.1", "0.3", "1")
	if set.Points <= 4 {
		draw("batch", "", "", "full")
	} else {
		draw("batch", "", "", "", "", "", "", "3", "10")
	}
	draw([]string{"l1", "l2"}[random.IntN(2)], "", "", "", "", "", "0.001", "0.01", "0.1")
	draw("init", "", "", "", "", "", "", "", "", "", "", "zero", "equal")
	return strings.Join(fields, "&")
}
