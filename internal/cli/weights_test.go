package cli

import (
	"fmt"
	"strings"
	"testing"

	"perceptronlab/sim/run"
)

const yesOrNo = "x,label\n1,no\n2,no\n8,yes\n9,yes\n"

func exportedWeights(t *testing.T, table, flags string) string {
	t.Helper()
	o := invoke(table, strings.Fields("export - --as weights "+flags)...)
	if o.status != exitDone {
		t.Fatal(o.errOut)
	}
	return tempFile(t, "w.json", o.out)
}

func applied(t *testing.T, weights, table string, flags ...string) tracedResult {
	t.Helper()
	return trainJSON(t, table, append([]string{"-", "--weights", weights, "--step", "0"}, flags...)...)
}

// Whatever part of the training rows the weights are given, and in whichever order of columns, the
// parts' losses and mistakes must add up to the whole's.
func TestExportedWeightsMeanTheSameOnOtherRows(t *testing.T) {
	const rows, firstPart = 36, 5
	labels := map[string]func(i int) any{
		"two":     func(i int) any { return []string{"no", "yes"}[i/18] },
		"three":   func(i int) any { return []string{"c", "a", "b"}[i/12] },
		"numbers": func(i int) any { return 1000 + 7*i },
	}
	for _, c := range []struct{ labels, flags string }{
		{"two", "--model mlp"}, {"two", "--model mlp --positive no --activation relu --inputs x1,x1x2,sinx2"},
		{"two", "--hidden none --loss squared"}, {"two", "--model mlp --scale none --rate 0.0001"},
		{"three", "--model mlp"}, {"three", "--hidden 5,4 --output sigmoid"}, {"numbers", "--task regression"},
		{"two", "--positive no"}, {"three", "--positive b"},
	} {
		whole, first, rest := "a,b,y\n", "y,b,spare,a\n", "b,a,y\n"
		for i := range rows {
			a, b, y := 50+3*i+i*i%7, 900-i*i%31*11, labels[c.labels](i)
			whole += fmt.Sprintf("%d,%d,%v\n", a, b, y)
			if i < firstPart {
				first += fmt.Sprintf("%v,%d,%d,%d\n", y, b, i*i, a)
			} else {
				rest += fmt.Sprintf("%d,%d,%v\n", b, a, y)
			}
		}
		flags := c.flags + " --step 150"
		want, weights := trainJSON(t, whole, strings.Fields("- "+flags)...), exportedWeights(t, whole, flags)
		x, y := applied(t, weights, first), applied(t, weights, rest)
		loss := *x.Loss + *y.Loss
		if want.Weights != nil {
			loss = (firstPart**x.Loss + (rows-firstPart)**y.Loss) / rows
		}
		wantNear(t, flags+": the loss", 1e-9, []float64{loss}, *want.Loss)
		if want.Mistakes != nil && *x.Mistakes+*y.Mistakes != *want.Mistakes || x.Positive != want.Positive {
			t.Errorf("%s: %d and %d mistakes for %q, want %d for %q", flags, *x.Mistakes, *y.Mistakes, x.Positive, *want.Mistakes, want.Positive)
		}
		if shared := trainJSON(t, "", "--run", x.Link); *shared.Loss != *x.Loss {
			t.Errorf("%s: its link has a loss of %v, want %v", flags, *shared.Loss, *x.Loss)
		}
	}
}

func TestWeightsOnOneClassAndOnOtherNames(t *testing.T) {
	weights := exportedWeights(t, yesOrNo, "--model mlp")
	for table, want := range map[string]float64{"x,label\n8,yes\n9,yes\n": 1, "x,label\n1,no\n8,no\n": 0.5, "1,0\n9,1\n": 1} {
		if got := applied(t, weights, table); *got.Accuracy != want {
			t.Errorf("%q: accuracy %v, want %v", table, *got.Accuracy, want)
		}
	}
	if o := invoke(yesOrNo, "train", "-", "--weights", weights, "--step", "0"); strings.Contains(o.out, "does not apply") {
		t.Errorf("the weights bring a setting that is ignored: %s", o.out)
	}
	if o := invoke("x,label\n8,yes\n9,yes\n", "train", "-", "--weights", weights, "--step", "0"); !strings.Contains(o.out, "that class alone") {
		t.Errorf("rows of one class: %s", o.out)
	}
	if got := applied(t, weights, yesOrNo, "--positive", "no"); *got.Accuracy != 0 {
		t.Errorf("--positive gave way: accuracy %v", *got.Accuracy)
	}
}

func TestWeightsKeepTheMeaningOfWords(t *testing.T) {
	const head = "sex,town>=1,y\n"
	weights := exportedWeights(t, head+"m,a,no\nf,a,no\nm,b,no\nf,b,yes\nm,c,yes\nf,c,yes\n", "--model mlp --features sex,town>=1")
	for _, rows := range []string{"m,b,no\nf,b,yes\n", "f,c,yes\nm,b,no\nf,B,yes\n", "f,a,no\nf,b,yes\n", "m,b,no\nm,a,no\n"} {
		if got := applied(t, weights, head+rows); *got.Mistakes != 0 || len(got.Features) != 4 {
			t.Errorf("%q: %d mistakes, with the features %q", rows, *got.Mistakes, got.Features)
		}
	}
	if o := invoke(head+"f,a,no\nf,d,yes\n", "train", "-", "--weights", weights); !strings.Contains(o.out, "Other words count as 0: d.") {
		t.Errorf("a new word has no note: %s", o.out)
	}
}

func TestWeightsBringTheirRuleForATie(t *testing.T) {
	const and = "0,0,0\n0,1,0\n1,0,0\n1,1,1\n"
	if got := applied(t, exportedWeights(t, and, "--tie negative"), and); *got.Mistakes != 0 || *got.Accuracy != 1 {
		t.Errorf("w = %v, b = %v make %d mistakes", got.W, *got.B, *got.Mistakes)
	}
}

func TestBareWeightsTakeTheRunAsTheyFindIt(t *testing.T) {
	bare := run.WeightsJSON(trainJSON(t, yesOrNo, "-", "--model", "mlp").Weights.Weights)
	if got := applied(t, bare, "x,label\n101,no\n102,no\n108,yes\n109,yes\n"); *got.Accuracy != 1 {
		t.Errorf("on rows standardised afresh the accuracy is %v", *got.Accuracy)
	}
	line := trainJSON(t, salaries, "-", "--weights", `{"W":[[[1],[0]]],"b":[[0]]}`, "--step", "1")
	wantNear(t, "an update on raw values", 0, append(line.W, *line.B), -21, -20000, -1)
}

func TestWeightsThatDoNotFitAreRefused(t *testing.T) {
	weights := exportedWeights(t, yesOrNo, "--hidden none")
	const line = `{"W":[[[1]]],"b":[[0]],"trained_on":{"features":["x"],"labels":["label"],"classes":["no","yes"],`
	for _, c := range []struct{ table, flags, want string }{
		{"x,label\n1,maybe\n2,no\n", "--weights " + weights, "not trained on"},
		{"p,q,label\n1,5,no\n7,3,yes\n", "--weights " + weights, "other features"},
		{"x,label\n1,5\n7,3\n", "--task regression --weights " + weights, "another kind of label"},
		{yesOrNo, "--model perceptron --weights " + weights, "a network’s weights"},
		{yesOrNo, "--weights " + line + `"feature_scale":{"mean":[1],"spread":[0]}}}`, "damaged"},
		{yesOrNo, "--weights " + line + `"feature_scale":{"mean":[],"spread":[]}}}`, "damaged"},
		{yesOrNo, "--weights " + line + `"positive":"maybe"}}`, "damaged"},
		{yesOrNo, "--weights " + line + `"settings":{"step":"9"}}}`, "damaged"},
	} {
		if o := invoke(c.table, strings.Fields("train - "+c.flags)...); o.status != exitBadInput || !strings.Contains(o.errOut, c.want) {
			t.Errorf("%s: status %d, and no %q in %s", c.flags, o.status, c.want, o.errOut)
		}
	}
}
