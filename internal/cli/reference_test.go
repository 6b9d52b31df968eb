package cli

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// oracleCase has the fields of both kinds of case, whose answers are from scikit-learn and SciPy.
type oracleCase struct {
	Name   string
	Points [][]float64
	Labels []float64
	Eta    float64
	Epochs int

	W      []float64
	B      float64
	Replay struct {
		Updates   int
		Counts    []float64 `json:"update_counts"`
		Converged bool
	}
	Separable  bool
	HardMargin struct {
		W         []float64
		B, Margin float64
	} `json:"hard_margin"`
	Novikoff run.Bound

	Layers         []int
	Activation     string
	Initial, Final sim.Weights
	AfterOne       sim.Weights `json:"after_1"`
	FinalLoss      float64     `json:"final_loss"`
}

func readOracle(t *testing.T) (oracle struct{ Perceptron, MLP []oracleCase }) {
	text, err := os.ReadFile("../../sim/testdata/oracle.json")
	if err == nil {
		err = json.Unmarshal(text, &oracle)
	}
	if err != nil || len(oracle.Perceptron) == 0 || len(oracle.MLP) == 0 {
		t.Fatal("no cases: ", err)
	}
	return oracle
}

// train gives the case to `train --json` as a table with no header.
func (c oracleCase) train(t *testing.T, args ...string) tracedResult {
	var table strings.Builder
	for i, point := range c.Points {
		for _, x := range point {
			fmt.Fprint(&table, x, ",")
		}
		fmt.Fprintln(&table, c.Labels[i])
	}
	if slices.Contains([]string{"tiny_scale", "large_scale", "far_offset"}, c.Name) { // all others are raw by default
		args = append(args, "--scale", "none")
	}
	return trainJSON(t, table.String(), append([]string{"-", "--rate", fmt.Sprint(c.Eta), "--epochs", strconv.Itoa(c.Epochs)}, args...)...)
}

func wantNear(t *testing.T, what string, tolerance float64, got []float64, want ...float64) {
	t.Helper()
	scale := 0.0
	for _, x := range want {
		scale = max(scale, math.Abs(x))
	}
	if !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) <= tolerance*scale }) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestPerceptronCases(t *testing.T) {
	for _, c := range readOracle(t).Perceptron {
		t.Run(c.Name, func(t *testing.T) {
			verdict := map[bool]run.Verdict{true: run.Limit, false: run.NotSeparable}[c.Separable]
			if c.Replay.Converged {
				verdict = run.Converged
			}
			for i := range c.Replay.Counts {
				c.Replay.Counts[i] *= c.Eta
			}
			for _, model := range []string{run.Perceptron, run.Dual} {
				got := c.train(t, "--model", model)
				if got.Updates != c.Replay.Updates || got.Verdict != verdict || *got.Separable != c.Separable {
					t.Fatalf("%s after %d updates, want %s after %d", got.Verdict, got.Updates, verdict, c.Replay.Updates)
				}
				wantNear(t, "(w, b)", 1e-9, append(got.W, *got.B), append(c.W, c.B)...)
				wantNear(t, "α", 1e-9, got.Alpha, c.Replay.Counts...)
				if n, want := got.Novikoff, c.Novikoff; c.Separable {
					wantNear(t, "Novikoff's terms over the oracle's", 1e-6, []float64{n.R / want.R, n.Gamma / want.Gamma, n.Bound / want.Bound}, 1, 1, 1)
				}
			}
			if svm := c.train(t, "--model", "svm"); c.Separable {
				wantNear(t, "the margin", 1e-6, []float64{*svm.Margin}, c.HardMargin.Margin)
				wantNear(t, "the hard margin's (w, b)", 1e-6, append(svm.W, *svm.B), append(c.HardMargin.W, c.HardMargin.B)...)
			} else if svm.Hint != run.NoHardMargin || svm.W != nil {
				t.Errorf("a hard margin of %v", svm.W)
			}
		})
	}
}

func TestNetworkCases(t *testing.T) {
	flat := func(w sim.Weights) []float64 { return slices.Concat(append(slices.Concat(w.W...), w.B...)...) }
	for _, c := range readOracle(t).MLP {
		t.Run(c.Name, func(t *testing.T) {
			args := []string{"--weights", tempFile(t, "w.json", run.WeightsJSON(c.Initial)), "--activation", c.Activation, "--order", "cyclic", "--scale", "none"}
			wantNear(t, "the first update", 1e-9, flat(c.train(t, append(args, "--step", "1")...).Weights.Weights), flat(c.AfterOne)...)
			hidden := strings.ReplaceAll(strings.Trim(fmt.Sprint(c.Layers[1:len(c.Layers)-1]), "[]"), " ", ",")
			got := c.train(t, append(args, "--model", "mlp", "--hidden", hidden)...)
			wantNear(t, "the last update", 1e-9, flat(got.Weights.Weights), flat(c.Final)...)
			wantNear(t, "the loss", 1e-9, []float64{*got.Loss}, c.FinalLoss)
			if got.Updates != c.Epochs*len(c.Points) || got.Epochs != c.Epochs {
				t.Errorf("%d updates in %d epochs", got.Updates, got.Epochs)
			}
		})
	}
}

func TestTextbookTrace(t *testing.T) {
	var rows []string
	for _, row := range trainJSON(t, "", "--data", "textbook", "--trace").Trace {
		rows = append(rows, fmt.Sprint(row.Update, row.Point, row.W, *row.B, row.Alpha, row.Loss))
	}
	want := []string{
		"1 1 [3 3] 1 [1 0 0] 7", "2 3 [2 2] 0 [1 0 1] 4", "3 3 [1 1] -1 [1 0 2] 1", "4 3 [0 0] -2 [1 0 3] 4",
		"5 1 [3 3] -1 [2 0 3] 5", "6 3 [2 2] -2 [2 0 4] 2", "7 3 [1 1] -3 [2 0 5] 0",
	}
	if !slices.Equal(rows, want) {
		t.Errorf("got %q", rows)
	}
}

func TestPublicFiles(t *testing.T) {
	folder := testenv.PublicFiles(t)
	for args, want := range map[string]string{
		"iris.data":             "150 rows, 0 skipped, 4 features, [50 50 50]",
		"ex2data1.txt":          "100 rows, 0 skipped, 2 features, [40 60]",
		"ex2data2.txt":          "118 rows, 0 skipped, 2 features, [58 60]",
		"mlia_ch05_testSet.txt": "100 rows, 0 skipped, 2 features, [47 53]",
		"watermelon3_0a_Ch.txt": "17 rows, 0 skipped, 2 features, [8 9]",
		"heart_scale":           "270 rows, 0 skipped, 13 features, [120 150]",

		"watermelon3_0_Ch_gbk.csv --encoding gb18030":                        "17 rows, 0 skipped, 2 features, [8 9]",
		"penguins.csv --label species --features bill_length_mm,body_mass_g": "342 rows, 2 skipped, 2 features, [68 123 151]",
	} {
		for _, model := range []string{run.Pocket, run.SVM, run.MLP} {
			r := trainJSON(t, "", strings.Fields(filepath.Join(folder, args)+" --epochs 5 --model "+model)...)
			got := fmt.Sprintf("%d rows, %d skipped, %d features, %v", r.Rows, r.Skipped, len(r.Features), slices.Sorted(maps.Values(r.Classes)))
			if got != want {
				t.Errorf("%s: %s, want %s", args, got, want)
			}
		}
	}
	if o := invoke("", "train", folder+"/watermelon3_0_Ch_gbk.csv"); o.status != exitBadInput || !strings.Contains(o.errOut, "encoding") {
		t.Errorf("GBK read as UTF-8: %s", o.errOut)
	}
	homework := trainJSON(t, "", folder+"/hw1_15_train.dat")
	wantNear(t, "the homework's updates, w and b", 1e-9, append([]float64{float64(homework.Updates)}, append(homework.W, *homework.B)...),
		45, 3.0841436, -1.583081, 2.391305, 4.5287635, -3)
	if course := trainJSON(t, "", folder+"/hw1_15_train.dat", "--tie", "negative", "--notation", "binary"); course.Updates != 45 {
		t.Errorf("with sign(0) = −1, as the course has it, it takes %d updates", course.Updates)
	}
}
