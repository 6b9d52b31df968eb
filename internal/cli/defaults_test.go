package cli

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim/run"
)

const (
	salaries = "age,salary,bought\n22,20000,0\n25,90000,0\n48,30000,1\n52,80000,1\n"
	marks    = "x,y\n40,0\n50,0\n45,0\n82,0\n80,1\n90,1\n85,1\n95,1\n"
)

// clusters returns a table whose classes are unit Gaussians about random centres, so far apart in
// each feature, with each column in units of its own.
func clusters(rows, features, classes int, apart float64) string {
	random := rand.New(rand.NewPCG(uint64(features), uint64(classes)))
	centres := make([]float64, classes*features)
	for i := range centres {
		centres[i] = apart * random.NormFloat64()
	}
	var table strings.Builder
	for i := range rows {
		class := i % classes
		for j := range features {
			fmt.Fprintf(&table, "%.4f,", (5+centres[class*features+j]+random.NormFloat64())*float64(1+40*(j%3)))
		}
		fmt.Fprintf(&table, "c%d\n", class)
	}
	return table.String()
}

func TestUnlikeFeaturesAreStandardisedWithAWayBack(t *testing.T) {
	got := trainJSON(t, salaries, "-")
	if got.Verdict != run.Converged || got.Updates != 2 || !strings.Contains(got.Link, "scale=standard") {
		t.Errorf("%s after %d updates, as %s", got.Verdict, got.Updates, got.Link)
	}
	if o := invoke(salaries, "train", "-"); !strings.Contains(o.out, "--scale none") {
		t.Errorf("no way back in %s", o.out)
	}
	raw := trainJSON(t, salaries, "-", "--scale", "none", "--step", "1")
	wantNear(t, "the first raw update", 0, append(raw.W, *raw.B), -22, -20000, -1)

	older := strings.Replace(raw.Link, "scale=none&", "", 1)
	if again := trainJSON(t, "", "--run", older); older == raw.Link || again.Checksum != raw.Checksum {
		t.Errorf("a link with no scale gives w = %v", again.W)
	}
}

func TestARateChangesOnlyTheRate(t *testing.T) {
	for _, source := range []string{"-", "--data=overlap"} {
		usual := trainJSON(t, marks, source, "--model", "logistic", "--step", "300")
		for _, args := range [][]string{
			{source, "--model", "logistic", "--rate", "0.05"},
			{"--run", usual.Link, "--rate", "0.05"},
			{"--run", trainJSON(t, marks, source, "--rate", "0.05").Link, "--model", "logistic"},
		} {
			got := trainJSON(t, marks, append(args, "--step", "300")...)
			if shared := trainJSON(t, "", "--run", got.Link); got.Checksum != usual.Checksum || shared.Checksum != usual.Checksum {
				t.Errorf("%v: w = %v, and %v from its link, want %v", args, got.W, shared.W, usual.W)
			}
		}
	}
	stored := trainJSON(t, "", "--run", "#data=overlap&model=logistic&rate=0.1&step=9", "--rate", "0.2")
	if want := trainJSON(t, "", "--run", "#data=overlap&model=logistic&rate=0.2&order=cyclic&step=9"); stored.Checksum != want.Checksum {
		t.Errorf("another rate changed a link's order: %s", stored.Link)
	}
}

func TestBestLineBeatsGuessing(t *testing.T) {
	beatsGuessing := func(t *testing.T, r tracedResult) {
		t.Helper()
		positives := r.Classes[r.Positive]
		if r.Verdict != run.Converged && r.Best.Mistakes > min(positives, r.Rows-positives) {
			t.Errorf("%d mistakes on %v", r.Best.Mistakes, r.Classes)
		}
	}
	for _, features := range []int{1, 2, 6, 20} {
		for _, classes := range []int{2, 5} {
			beatsGuessing(t, trainJSON(t, clusters(300, features, classes, 0.4), "-"))
		}
	}
	t.Run("public files", func(t *testing.T) {
		folder := testenv.PublicFiles(t)
		for _, name := range strings.Fields("ex2data2.txt mlia_ch05_testSet.txt watermelon3_0a_Ch.txt heart_scale penguins.csv") {
			beatsGuessing(t, trainJSON(t, "", filepath.Join(folder, name)))
		}
		const logisticRegression = 0.89 // as the course that it comes from reports
		if best := trainJSON(t, "", folder+"/ex2data1.txt").Best; best.Accuracy < logisticRegression {
			t.Errorf("the best line on the exam marks is %+v", best)
		}
	})
	if o := invoke(marks, "train", "-"); !strings.Contains(o.out, "Best line   at update 1: 1 mistake, accuracy 88%") {
		t.Errorf("no best line in %s", o.out)
	}
}

func TestDefaultNetworkSuitsTheTable(t *testing.T) {
	for _, c := range []struct {
		features, classes, width int
		apart, accuracy          float64
	}{{2, 2, 8, 6, 0.9}, {5, 3, 16, 2, 0.9}, {16, 10, 32, 1, 0.9}} {
		got := trainJSON(t, clusters(500, c.features, c.classes, c.apart), "-", "--model", "mlp", "--test", "0.3", "--epochs", "40")
		if len(got.Weights.B[0]) != c.width || *got.TestAccuracy < c.accuracy {
			t.Errorf("%+v: %d units get %v", c, len(got.Weights.B[0]), *got.TestAccuracy)
		}
		if shared := trainJSON(t, "", "--run", got.Link); shared.Checksum != got.Checksum {
			t.Errorf("%+v: the link is another run", c)
		}
	}
	own := trainJSON(t, clusters(100, 16, 10, 1), "-", "--hidden", "3", "--l2", "0", "--step", "0")
	if !strings.Contains(own.Link, "hidden=3&l2=0&") {
		t.Errorf("the flags gave way: %.80s", own.Link)
	}
	if xor := trainJSON(t, "0,0,0\n0,1,1\n1,0,1\n1,1,0\n", "-", "--model", "mlp"); xor.Verdict != run.Converged {
		t.Errorf("a truth table ends as %s", xor.Verdict)
	}
}

func TestDefaultNetworkFollowsACurve(t *testing.T) {
	var table strings.Builder
	for i := range 100 {
		x := float64(i-50) / 17
		fmt.Fprintf(&table, "%.4f,%.4f\n", x, math.Sin(2*x))
	}
	const constantLoss = 0.5 // of standardised targets
	if got := trainJSON(t, table.String(), "-"); *got.Loss > 0.05*constantLoss {
		t.Errorf("%s with a loss of %v", got.Verdict, *got.Loss)
	}
}
