package cli

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rivo/uniseg"

	"perceptronlab/sim/run"
)

func TestMain(m *testing.M) {
	os.Setenv("LC_ALL", "C") // the tests read English
	os.Exit(m.Run())
}

// outcome is what a command line did.
type outcome struct {
	status      int
	out, errOut string
	opened      string // the window's file and link
}

func invokeWith(ctx context.Context, in io.Reader, args ...string) (o outcome) {
	var out, errOut strings.Builder
	o.status = execute(ctx, args, in, &out, &errOut, func(file, link string) error {
		o.opened = file + "|" + link
		return nil
	})
	o.out, o.errOut = out.String(), errOut.String()
	return o
}

// invoke runs a command line with the text on its standard input.
func invoke(stdin string, args ...string) outcome {
	return invokeWith(context.Background(), strings.NewReader(stdin), args...)
}

type tracedResult struct {
	run.Result
	Notes []string
	Trace []run.TraceRow
}

func trainJSON(t *testing.T, stdin string, args ...string) (result tracedResult) {
	t.Helper()
	o := invoke(stdin, append([]string{"train", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(o.out), &result); err != nil || o.status != exitDone {
		t.Fatalf("train %v: status %d, %v: %s", args, o.status, err, o.errOut)
	}
	return result
}

func TestTableErrorsNameTheFlagThatMendsThem(t *testing.T) {
	for flag, table := range map[string]string{
		"--encoding": "Gr\xf6\xdfe,y\n1,a\n2,b\n",
		"--label":    "x,y\n1,a\n2,b\n3,c\n4,d\n5,e\n6,f\n7,g\n8,h\n9,i\n10,j\n11,k\n",
	} {
		if o := invoke(table, "train", "-"); o.status != exitBadInput || !strings.Contains(o.errOut, flag) {
			t.Errorf("status %d, and no %s in %q", o.status, flag, o.errOut)
		}
	}
}

func tempFile(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

const olderRun = "perceptronlab run\n#v=1&data=xor&end\n"

const pets = "weight,height,pet\n4,25,cat\n30,60,dog\n5,23,cat\n22,50,dog\n0.3,8,rat\n"

func TestExitStatusAndMessage(t *testing.T) {
	for _, c := range []struct {
		stdin, args string
		status      int
		mention     string
	}{
		{"", "train --data xor", exitDone, ""},
		{"", "train --data wave --activation relu --rate 1000", exitDone, ""},
		{"", "train --rate fast", exitBadInput, "rate must be"},
		{"", "train --step 50000001", exitBadInput, "50000000"},
		{"", "train --points 0", exitBadInput, "no points"},
		{"", "train --data wave --model svm", exitBadInput, "mlp"},
		{"", "train missing.csv", exitBadInput, "missing.csv"},
		{"", "train .", exitBadInput, ".:"},
		{"", "train --weights missing.json", exitBadInput, "missing.json"},
		{"", "train --run missing.run", exitBadInput, "missing.run"},
		{"", "train --run #v=1&data=xo", exitBadInput, "cut off"},
		{"", "train --save missing/a.run", exitBadInput, "missing/a.run"},
		{"", "train --lang zh --rate 0", exitBadInput, "必须是"},
		{"", "train -", exitBadInput, "perceptronlab: "},
		{pets, "train - --label colour", exitBadInput, "colour"},
		{pets, "train --run -", exitBadInput, "not a saved run"},
		{"", "#hiden=3", exitBadInput, "“hidden”"},
		{"", "missing.csv", exitBadInput, "missing.csv"},
		{"", "train --epoch 3", exitBadUsage, "“epochs”"},
		{"", "train --jsno", exitBadUsage, "“json”"},
		{"", "train --rate", exitBadUsage, "--rate"},
		{"", "train a b", exitBadUsage, "train --help"},
		{"", "train --label pet", exitBadUsage, "no FILE"},
		{pets, "train - --data xor", exitBadUsage, "--data"},
		{"", "trian", exitBadUsage, "“train”"},
		{"", "trian my.csv", exitBadUsage, "“train”"},
		{"", "trian my.csv --model mlp", exitBadUsage, "“train”"},
		{"", "a.csv b.csv", exitBadUsage, "“b.csv” follows “a.csv”"},
		{"", "train a.csv --hidden 8 4", exitBadUsage, "“4” follows “a.csv”"},
		{"", "train --lr 0.1", exitBadUsage, "“rate”"},
		{"", "train --max_iter 5", exitBadUsage, "“epochs”"},
		{"", "dance", exitBadUsage, "“dance”"},
	} {
		o := invoke(c.stdin, strings.Fields(c.args)...)
		if o.status != c.status || !strings.Contains(o.errOut, c.mention) || strings.Contains(o.out+o.errOut, "⟦") {
			t.Errorf("%s: status %d and %q, want %d and a mention of %s", c.args, o.status, o.errOut, c.status, c.mention)
		}
		if c.status == exitBadInput && (strings.Count(o.errOut, "\n") != 1 || o.out != "") {
			t.Errorf("%s: more than one message: %q and %q", c.args, o.out, o.errOut)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for args, mention := range map[string]string{
		"--help": "Examples:", "help train": "--hidden LIST", "train -h --lang zh": "学习率", "--version": "perceptronlab ",
	} {
		if o := invoke("", strings.Fields(args)...); o.status != exitDone || !strings.Contains(o.out, mention) || strings.Contains(o.out, "⟦") {
			t.Errorf("%s: status %d and %s", args, o.status, o.out)
		}
	}
}

func TestWindowGetsItsFileOrLink(t *testing.T) {
	file := tempFile(t, "a=b#1.csv", pets)
	for want, args := range map[string][]string{
		"|": nil, file + "|": {file}, "|data=xor": {"https://example.org/#data=xor"}, "|step=3": {"step=3"},
	} {
		if o := invoke("", args...); o.opened != want || o.status != exitDone {
			t.Errorf("%v opened %q: %s", args, o.opened, o.errOut)
		}
	}
}

func TestReportSaysWhatWasChosen(t *testing.T) {
	o := invoke(strings.Replace(pets, "height", "hei\x1b[2Jght", 1)+"7,NA,cat\n", "train", "-")
	for _, mention := range []string{"5 rows", "weight, hei", "pet: cat (2), dog (2), rat (1)", "“cat” as +1 against the rest", "--order cyclic"} {
		if !strings.Contains(o.out, mention) {
			t.Errorf("no mention of %s in\n%s%s", mention, o.out, o.errOut)
		}
	}
	if strings.Contains(o.out, "\x1b") {
		t.Error("a column's name reached the terminal as an escape code")
	}
}

func TestTraceIsAligned(t *testing.T) {
	for args, rows := range map[string]int{
		"--data textbook --model dual": 7, "--data overlap --step 120 --lang zh": 120, "--data xor --model kernel --step 3": 3,
		"--data pair --batch 7 --step 20": 20, "--model logistic --step 5": 5,
	} {
		o := invoke("", strings.Fields("train --trace "+args)...)
		lines := strings.Split(strings.Split(o.out, "\n\n")[1], "\n")
		if len(lines) != 1+rows || strings.Contains(o.out, "⟦") {
			t.Errorf("%s printed\n%s", args, o.out)
		}
		for _, line := range lines {
			if uniseg.StringWidth(line) != uniseg.StringWidth(lines[0]) {
				t.Fatalf("%s: %q is not as wide as %q", args, line, lines[0])
			}
		}
	}
}

func TestSavedRunAndLinkReopenAndGoOn(t *testing.T) {
	saved := tempFile(t, "pets.run", olderRun)
	first := trainJSON(t, pets, "-", "--model", "mlp", "--features", "2,1", "--step", "40", "--save", saved)
	later := trainJSON(t, pets, "-", "--model", "mlp", "--features", "2,1", "--epochs", "20")
	for _, source := range [][]string{{"--run", saved}, {saved}, {"--run", "https://example.org/" + first.Link}} {
		if got := trainJSON(t, "", source...); got.Checksum != first.Checksum || got.Link != first.Link {
			t.Errorf("%v reopens at update %d with %s, not %s", source, got.Updates, got.Checksum, first.Checksum)
		}
		if got := trainJSON(t, "", append(source, "--epochs", "20")...); got.Checksum != later.Checksum || got.Updates != 100 {
			t.Errorf("%v goes on to update %d with %s, not %s", source, got.Updates, got.Checksum, later.Checksum)
		}
	}
	if files, _ := os.ReadDir(filepath.Dir(saved)); len(files) != 1 {
		t.Errorf("saving left %v", files)
	}
}

func TestInterruptLeavesTheOldFile(t *testing.T) {
	saved := tempFile(t, "a.run", olderRun)
	silent, writer := io.Pipe()
	defer writer.Close()
	for _, args := range []string{"--data spiral --hidden 32,32 --step 50000000", "-"} {
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
		o := invokeWith(ctx, silent, append(strings.Fields("train --json "+args), "--save", saved)...)
		cancel()
		if text, _ := os.ReadFile(saved); o.status != exitInterrupted || o.out != "" || string(text) != olderRun {
			t.Errorf("%s: status %d, %q and %q", args, o.status, o.out, o.errOut)
		}
	}
}
