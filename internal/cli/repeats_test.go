package cli

import (
	"context"
	"encoding/csv"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim/run"
)

func repeated(t *testing.T, args string) *run.Summary {
	t.Helper()
	return trainJSON(t, "", strings.Fields(args)...).Repeats
}

// expectMean allows three standard errors, and half of the last digit to which the answer is known.
func expectMean(t *testing.T, what string, got *run.Stats, runs int, want, digit float64) {
	t.Helper()
	allowed := 3*got.SD/math.Sqrt(float64(runs)) + digit/2
	t.Logf("%s: %.4g ± %.2g", what, got.Mean, allowed)
	if math.Abs(got.Mean-want) > allowed || allowed > want/5 {
		t.Errorf("%s: %v on average, want %v ± %.2g", what, got.Mean, want, allowed)
	}
}

// The answers to homework are from NumPy.
func TestCaltechHomework1(t *testing.T) {
	few := repeated(t, "--data target --points 10 --order random-mistake --repeat 20000")
	expectMean(t, "updates at N = 10", few.Updates, few.Runs, 9.6, 0.1)
	expectMean(t, "disagreement at N = 10", few.TrueError, few.Runs, 0.109, 0.001)
	many := repeated(t, "--data target --points 100 --order random-mistake --repeat 4000")
	expectMean(t, "updates at N = 100", many.Updates, many.Runs, 110, 1)
	expectMean(t, "disagreement at N = 100", many.TrueError, many.Runs, 0.0132, 0.0001)
	if few.Converged != 20000 || many.Converged != 4000 {
		t.Errorf("%d and %d converged", few.Converged, many.Converged)
	}
}

func TestCaltechHomework2(t *testing.T) {
	line := repeated(t, "--data target --points 100 --model least-squares --repeat 1000")
	line.Accuracy.Mean = 1 - line.Accuracy.Mean
	expectMean(t, "in-sample error", line.Accuracy, line.Runs, 0.040, 0.001)
	if line.Updates != nil {
		t.Error("least squares has updates")
	}

	// The course's choices: about 0.5 in sample for a line, and about 0.1 out of sample with quadratic features.
	const circle = "--data target-circle --flip 0.1 --model least-squares --repeat 100 "
	straight := repeated(t, circle+"--points 1000")
	curved := repeated(t, circle+"--points 2000 --test 0.5 --inputs x1,x2,x1x2,x1x1,x2x2")
	if in, out := 1-straight.Accuracy.Mean, 1-curved.TestAccuracy.Mean; math.Abs(in-0.5) > 0.05 || math.Abs(out-0.1) > 0.05 {
		t.Errorf("errors of %v and %v", in, out)
	}
	expectMean(t, "test accuracy, from the true error", curved.TestAccuracy, curved.Runs, 0.9-0.8*curved.TrueError.Mean, 0)
}

func TestNTUHomework1(t *testing.T) {
	args := filepath.Join(testenv.PublicFiles(t), "hw1_15_train.dat") + " --tie negative --repeat 2000 --vary order"
	result := trainJSON(t, "", strings.Fields(args)...)
	if result.Updates != 45 || result.Repeats.Converged != 2000 {
		t.Errorf("%d updates in file order; %d converged", result.Updates, result.Repeats.Converged)
	}
	expectMean(t, "updates", result.Repeats.Updates, 2000, 39.6, 0.1)
}

func TestRepeatsAreTheSameOnAnyNumberOfCores(t *testing.T) {
	args := strings.Fields("train --data target --flip 0.02 --test 0.2 --repeat 100 --json")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	alone := invoke("", args...)
	runtime.GOMAXPROCS(8)
	if together := invoke("", args...); together != alone || !strings.Contains(alone.out, `"repeats":{"runs":100,`) {
		t.Errorf("%v\n%v", alone, together)
	}
}

func TestExportedRepeatsAreTheRunsOfTheirSeeds(t *testing.T) {
	const settings = " --data overlap --model pocket --order random-mistake --test 0.5 --step 50"
	path := filepath.Join(t.TempDir(), "runs.csv")
	for range 2 { // the second replaces the first
		if o := invoke("", strings.Fields("export --repeat 5 --seed 11 -o "+path+settings)...); o.status != exitDone || o.errOut != "" {
			t.Fatal(o)
		}
	}
	text, _ := os.ReadFile(path)
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil || len(rows) != 6 || strings.Join(rows[0], ",") != "run,seed,verdict,updates,accuracy,test_accuracy,loss,test_loss,checksum" {
		t.Fatal(rows, err)
	}
	for i, row := range rows[1:] {
		alone := trainJSON(t, "", strings.Fields("--seed "+strconv.Itoa(11+i)+settings)...)
		accuracy, _ := strconv.ParseFloat(row[5], 64)
		if row[1] != strconv.Itoa(11+i) || row[2] != string(alone.Verdict) || row[3] != "50" || accuracy != *alone.TestAccuracy || row[8] != alone.Checksum {
			t.Errorf("%q, but alone %+v", row, alone.Result)
		}
	}
}

func TestTheLinkOfRepeatsRepeatsThem(t *testing.T) {
	for _, args := range []string{"--data target --points 20 --repeat 30", "--data xor --hidden 2 --repeat 5 --vary start --step 40"} {
		first := trainJSON(t, "", strings.Fields(args)...)
		if again := trainJSON(t, "", "--run", first.Link); *again.Repeats.Loss != *first.Repeats.Loss || *again.Repeats.Updates != *first.Repeats.Updates {
			t.Errorf("%s: %+v, and from %s %+v", args, first.Repeats.Updates, first.Link, again.Repeats.Updates)
		}
	}
}

func TestRepeatsSayWhatIsAmiss(t *testing.T) {
	for args, want := range map[string]string{
		"train --data xor --model svm --c 1 --repeat 3":         "Every run would be the same",
		"train --data xor --hidden 1 --rate 0.001 --repeat 2":   "No run went past update 20000",
		"train --data overlap --model least-squares --repeat 3": "3 runs: 0 with every training point right",
		"train --repeat 100001":                                 "100000",
		"code --data textbook --repeat 3":                       "repeat does not apply",
		"export --data textbook --repeat 3 --as updates":        "repeat does not apply",
	} {
		if o := invoke("", strings.Fields(args)...); !strings.Contains(strings.ReplaceAll(o.out+o.errOut, "100,000", "100000"), want) {
			t.Errorf("%s: %v", args, o)
		}
	}
}

func TestCtrlCStopsRepeats(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	o := invokeWith(ctx, strings.NewReader(""), strings.Fields("train --data textbook --model logistic --repeat 100000 --repeat-step 50000000")...)
	if o.status != exitInterrupted || o.out != "" {
		t.Error(o)
	}
}
