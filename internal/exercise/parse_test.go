package exercise

import (
	"errors"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/assets"
	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

// example returns the file that the manual shows.
func example(t *testing.T) string {
	page, err := os.ReadFile("../../docs/interview.md")
	if err != nil {
		t.Fatal(err)
	}
	_, file, _ := strings.Cut(string(page), "```json\n")
	file, _, _ = strings.Cut(file, "```")
	return file
}

func load(file string) (*Exercise, error) { return Open(stored.Memory{}).Add([]byte(file), nil) }

func TestTheManualsExampleLearns(t *testing.T) {
	ex, err := load("\ufeff" + strings.ReplaceAll(example(t), "\n", "\r\n"))
	if err != nil || !Is([]byte("// mine\n"+example(t))) {
		t.Fatal(err)
	}
	if got := accuracy(train(t, ex, ex.Answers())); got < 0.9 {
		t.Errorf("accuracy %v", got)
	}
	for _, lesson := range assets.Lessons() {
		if Is(lesson) {
			t.Errorf("a lesson is taken for an exercise: %.80s", lesson)
		}
	}
}

func TestABadFileIsRefusedWithItsPlaceAndCause(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{`"adaline",`, `"adaline"`, "Line 4: This is not valid JSON"},
		{`format": 1`, `format": 2`, "exercise format 2"},
		{`"adaline"`, `"../x"`, "Line 3, field “id”: An id is"},
		{`"adaline"`, `"adam"`, "A built-in exercise has the id"},
		{`"signs"`, `"sign"`, "Line 7, field “given.y.is”: “sign” is not one of"},
		{`["n"], "is"`, `["d"], "is"`, "must be: [\"n\"]"},
		{`, "is": "points-and-1"`, ``, "must hold the points"},
		{`["n", "d"]`, `["n", "2"]`, "“X” has 3 columns"},
		{`"shape": ["d"]`, `"shape": ["h"]`, "“sizes.h” is missing"},
		{`"name": "dw"`, `"name": "import os; dw"`, "cannot be a name"},
		{`"name": "dw"`, `"name": "np"`, "cannot be a name"},
		{`"name": "dw"`, `"name": "L"`, "already in use"},
		{`"name": "dw"`, `"name": "dw", "if": "L"`, "must be a given value"},
		{`"name": "w"`, `"name": "w", "at": "y"`, "must name a given index"},
		{`"say"`, `"says"`, "“says” is not one of"},
		{`(X @ w - y) / n"`, `(X @ w - y / n"`, "Line 13, field “lines.answer”: A “)” is missing"},
		{`(X @ w - y) / n"`, `(X @ w - y)"`, "Line 12, field “lines”: The shape is right, but not the gradient"},
		{`"of": "L"`, `"of": "loss"`, "No earlier line is called “loss”"},
		{`"by": "w"`, `"by": "v"`, "“v” floats that are given"},
		{`np.mean(`, `(`, "“L” must be a single number"},
		{`np.sign(X @ w)`, `X @ w`, "Line 15, field “lines.mistakes.lines”: This mistake gives the right values"},
		{`"mistakes"`, `"edges": [{"with": {"w": "X"}, "cause": "c"}], "mistakes"`, "The shape of w changed"},
		{`0.05 * dw`, `eta * dw`, "Line 17, field “lines”: Nothing here is called “eta”"},
		{`0.05 * dw`, `5000 * dw`, "field “train”: The numbers blew up"},
		{`"blobs"`, `"digits"`, "“digits” is not one of"},
		{`"steps": 100`, `"steps": 1e9`, "from 1 to 2000"},
		{`"predict": "X @ w"`, `"predict": "w"`, "needs a row for each point"},
	} {
		if !strings.Contains(example(t), c.old) {
			t.Fatalf("the example has no %s", c.old)
		}
		if _, err := load(strings.Replace(example(t), c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.want)
		}
	}
}

func TestAFileWithAnyWordChangedIsRefusedOrWorks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		file := strings.Replace(string(rapid.SampledFrom(assets.Exercises()[:5]).Draw(t, "file")), `"id": "`, `"id": "my-`, 1)
		parts := strings.Split(file, `"`)
		var words []int
		for i := 1; i < len(parts); i += 2 {
			if len(parts[i]) <= 12 && parts[i] != "en" && parts[i] != "zh" {
				words = append(words, i)
			}
		}
		parts[rapid.SampledFrom(words).Draw(t, "to")] = parts[rapid.SampledFrom(words).Draw(t, "from")]
		ex, err := load(strings.Join(parts, `"`))
		if _, worded := errors.AsType[*problem.Error](err); worded {
			return
		}
		if err != nil {
			t.Fatal(err)
		}
		if _, err := ex.Program(ex.Answers(), locale.English); err != nil || ex.Score(ex.Answers()) != len(ex.Blanks()) || len(ex.Shapes()) != len(ex.Lines) {
			t.Fatal(err)
		}
	})
}

func TestATitleStaysAComment(t *testing.T) {
	ex, err := load(strings.Replace(example(t), `"Adaline"`, `"coding: latin-1\nprint(1)\r\u2028\u0000%s"`, 1))
	if err != nil {
		t.Fatal(err)
	}
	if program, _ := ex.Program(ex.Answers(), locale.English); !strings.HasPrefix(program, "import numpy as np\n\n# coding: latin-1 print(1) %s\n") {
		t.Error(program)
	}
}
