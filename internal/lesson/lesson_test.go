package lesson

import (
	"errors"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/internal/document"
	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

func manual(tb testing.TB) (page, example string) {
	tb.Helper()
	text, err := os.ReadFile("../../docs/lessons.md")
	if err != nil {
		tb.Fatal(err)
	}
	_, example, _ = strings.Cut(string(text), "```json\n")
	example, _, _ = strings.Cut(example, "```")
	return string(text), example
}

func load(file string) (*Lesson, error) { return OpenShelf(stored.Memory{}).Add([]byte(file), nil) }

// solved returns a built-in step with its solution given.
func solved(tb testing.TB, name string) *Exercise {
	tb.Helper()
	at, err := OpenShelf(stored.Memory{}).Find(name, nil)
	if err != nil {
		tb.Fatal(err)
	}
	ex, err := at.Step().Begin(nil)
	if err == nil {
		_, err = ex.try(*ex.Solution, nil)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return ex
}

func TestEveryClaimOfTheCourseHolds(t *testing.T) {
	if len(Builtin()) != 17 {
		t.Errorf("%d lessons", len(Builtin()))
	}
	for _, l := range Builtin() {
		if warnings, err := l.Verify(nil); err != nil || warnings != nil {
			t.Errorf("lesson %s: %v, %v", l.ID, err, warnings)
		}
		if _, err := l.Cover.Ending(nil); err != nil {
			t.Errorf("lesson %s: %v", l.ID, err)
		}
	}
}

// These numbers were worked out apart from the simulator: by hand, in exact fractions, or by Mazur.
func TestExplanationsQuoteTheKnownAnswers(t *testing.T) {
	for name, phrases := range map[string][]string{
		"2.6": {"After 7 updates, w = (1, 1) and b = −3"}, "3.5": {"fell to 1, rose to 5"}, "4.2": {"w = (2, 1), b = −5"},
		"5.1": {"within 117"}, "5.3": {"**105**", "bound of 16", "425.4"}, "6.1": {"(2, 0, 5)"}, "6.5": {"(0.25, 0, 0.25)"},
		"8.5": {"After 10 updates", "w = (2, 1) and b = −2"}, "11.4": {"0.082167"}, "11.7": {"from 0.298371 to **0.291028**"},
	} {
		ex := solved(t, name)
		for _, phrase := range phrases {
			if text := ex.Fill(ex.Explain, locale.English); !strings.Contains(text, phrase) {
				t.Errorf("%s lacks %q: %s", name, phrase, text)
			}
		}
	}
}

var (
	typedNumber  = regexp.MustCompile(`\d\.?\d`)
	englishWords = regexp.MustCompile(`[A-Za-z]{3,} [a-z]{2,}`)
	narrowStop   = regexp.MustCompile(`\p{Han}[,.:;?!]|[,:;?!]\p{Han}`)
)

func TestTheCourseIsWholeInBothLanguages(t *testing.T) {
	placeholders := func(pieces []piece) map[string]bool {
		set := map[string]bool{}
		for _, p := range pieces {
			set[p.placeholder] = true
		}
		return set
	}
	for _, l := range Builtin() {
		if n := len(l.Steps); n < 4 || n > 7 {
			t.Errorf("lesson %s has %d steps", l.ID, n)
		}
		for i, s := range l.Steps {
			at := Place{l, i + 1}
			if s.Title.Empty() || s.Kind != Write && (s.Solution == nil || s.Wrong == nil || s.Kind != Choose && s.Hint.Empty()) {
				t.Errorf("%s lacks a title, a hint, a solution or a wrong attempt", at)
			}
			for _, text := range append(s.texts(), l.Title, l.Summary) {
				blank := func(piece) string { return "□" }
				en, zh := text.fill(locale.English, blank), text.fill(locale.Chinese, blank)
				switch {
				case typedNumber.MatchString(en + " " + zh):
					t.Errorf("%s has a number typed into %q or %q", at, en, zh)
				case englishWords.MatchString(zh) || narrowStop.MatchString(zh):
					t.Errorf("%s is not in good Chinese: %q", at, zh)
				case !maps.Equal(placeholders(text.pieces(locale.English)), placeholders(text.pieces(locale.Chinese))):
					t.Errorf("%s has other numbers in %q than in %q", at, en, zh)
				case strings.Count(en, "**")%2+strings.Count(zh, "**")%2 > 0:
					t.Errorf("%s leaves bold open in %q or %q", at, en, zh)
				}
				for _, r := range en + zh {
					if r != '\n' && !scene.HasGlyph(r) {
						t.Errorf("%s: no glyph for %q; run assets/fonts/subset.py", at, r)
					}
				}
			}
		}
	}
}

func TestEachQuestionHasOneRightOptionAndEachHintItsNumbers(t *testing.T) {
	for _, l := range Builtin() {
		for i, s := range l.Steps {
			at := Place{l, i + 1}
			if s.Kind == Write { // package exercise tests its answers
				continue
			}
			ex := solved(t, at.String())
			if err := ex.verifyNumbers(s.texts()...); err != nil {
				t.Errorf("%s: %v", at, err)
			}
			for j := range s.Options {
				if mark := ex.MarkOption(j + 1); mark.Right != (j+1 == s.Solution.Option) || mark.Right != mark.Hint.Empty() {
					t.Errorf("%s: option %d is marked %+v", at, j+1, mark)
				}
			}
			if mark, err := ex.try(ex.Answer(), nil); !mark.Right {
				t.Errorf("%s: the answer that is shown, %+v, is marked wrong: %v", at, ex.Answer(), err)
			}
		}
	}
}

func TestTheManualsExampleLoadsAndNamesEverything(t *testing.T) {
	page, example := manual(t)
	l, err := load("\ufeff" + strings.ReplaceAll(example, "\n", "\r\n"))
	if err != nil || !Is([]byte(example)) {
		t.Fatal(err)
	}
	ex, _ := l.Steps[0].Begin(nil)
	if got, want := ex.Fill(ex.Explain, locale.Chinese), "w = (1, 0.5) and b = 0.5, and the loss is 0.5."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
	for _, name := range slices.Concat(stepFields, slices.Collect(maps.Keys(quantities)), slices.Collect(maps.Keys(functions))) {
		if !strings.Contains(page, "`"+name+"`") && !strings.Contains(page, "`"+name+"(") {
			t.Errorf("the manual does not describe %q", name)
		}
	}
}

func TestAFaultyFileNamesThePlace(t *testing.T) {
	_, example := manual(t)
	for _, c := range []struct{ old, new, want string }{
		{`"lesson-format": 1`, `"lesson-format": 2, "novelty": 1`, "Line 2, field “lesson-format”: The file is in lesson format 2"},
		{`"lesson-format": 1,`, ``, "Line 1: The field “lesson-format” is missing"},
		{`"named": [1],`, `"named": [1]`, "Line 11: This is not valid JSON"},
		{`"named": [1],`, `“named”: [1],`, "Line 10: This is not valid JSON"},
		{`"named": [1]`, `"naemd": [1]`, "Line 10, step 1, field “naemd”: “naemd” is not one of: title,"},
		{`"named": [1]`, `"named": [0]`, "Line 10, step 1, field “named”: 0 is not"},
		{`"named": [1]`, `"ask": "?"`, "Line 11, step 1, field “ask”: The same thing"},
		{`"zh": "作业一"`, `"zh": "\xd7\xf7"`, "not valid JSON"},
		{`作业一`, "\xd7\xf7", "in neither UTF-8"},
		{`"rate": 0.5`, `"rate": -1`, "Line 9, step 1, field “settings.rate”"},
		{`"rate": 0.5`, `"rtae": 1`, "“rate”"},
		{`"rate": 0.5`, `"embed": true`, "“embed” cannot be used here"},
		{`"step": 12`, `"step": 9000000`, "Line 38, step 3, field “then.settings.step”: In a lesson this may be at most 200,000"},
		{`[1, -2, -1]`, `[1, -2, 0]`, "Line 8, step 1, field “points”: Each point"},
		{`{x(1)}`, `{x(9)}`, "Line 12, step 1, field “given”: 9 is not a whole number from 1 to 4"},
		{`{x(1)}`, `{x}`, "“x” takes 1"},
		{`{x(1)}`, `{x(1}`, "“x(1” cannot be read"},
		{`{end.b}`, `{edn.b}`, "Line 18, step 1, field “explain”: “edn” is not one of: now, end"},
		{`{end.b}`, `{parameters}`, "needs a network"},
		{`{end.b}`, `{1/0}`, "has no value"},
		{`"(end.w, end.b)",`, `"end.w",`, "Line 14, step 1, field “answer”: A vector of length 2"},
		{`"1/2"`, `"1/3"`, "Line 6, step 1: The solution is marked wrong"},
		{`["2", "1", "1"]`, `["1", ".5", ".5"]`, "“wrong” is marked right"},
		{`"now.mistakes = 0"`, `"now.mistakes >= 0"`, "step 2: The task is done before"},
		{`"controls": ["line"],`, ``, "nothing to do it with"},
		{`"controls": ["line"],`, `"type": ["k"],`, "exactly one of"},
		{`[1, 1, -0.5]`, `[1, 1, 1, 1]`, "Line 29, step 2, field “solution”"},
		{`"separable = 0"`, `false`, "no answer is right"},
		{`= (w, b)"`, `!= (w, b)"`, "Line 40, step 3, field “claims”: This claim is not true"},
		{`["plot", "update"]`, `["code"]`, "“code” is missing"},
		{`[1],`, strings.Repeat("[", 99) + strings.Repeat("]", 99) + ",", "nested too deeply"},
		{`{`, "```json\n{", "Line 1: This is not valid JSON"},
		{`Four points`, strings.Repeat(" ", MaxBytes), "at most 256 KB"},
	} {
		file := strings.Replace(example, c.old, c.new, 1)
		if _, err := load(file); err == nil || !strings.Contains(err.Error(), c.want) || strings.Contains(problem.Text(err, "zh"), "⟦") || !Is([]byte(file)) {
			t.Errorf("with %.40s: %v\nwant %s", c.new, err, c.want)
		}
	}
}

func TestOtherFilesAreNotLessons(t *testing.T) {
	for _, file := range []string{"", `"steps",y` + "\n1,0", `{"W": [], "b": []}`} {
		if Is([]byte(file)) {
			t.Errorf("%q is taken for a lesson", file)
		}
	}
}

func TestVerifyCanBeStopped(t *testing.T) {
	calls := 0
	if _, err := Builtin()[9].Verify(func(float64) bool { calls++; return calls < 3 }); !errors.Is(err, sim.ErrStopped) {
		t.Error(err)
	}
}

func TestFormulas(t *testing.T) {
	ex := solved(t, "2.3") // w = (3, 3), b = 1 on the textbook's points
	for source, want := range map[string]string{
		"1 + 2 * 3 ^ 2": "19", "10 - 4 - 3": "3", "-2 ^ 2": "−4", "2 * -b": "−2", "(w, b) / 2": "(1.5, 1.5, 0.5)",
		"w - x(2)": "(−1, 0)", "x(2,1)": "4", "gram(1)": "(18, 21, 6)", "margins": "(19, 22, −7)", "end.w": "(2, 2)",
		"norm(3, 4)": "5", "abs(-w)": "(3, 3)", "0.1 + 0.2 = 0.3": "1", "0.1 + 0.2 > 0.3": "0", "0.1 + 0.2 - 0.3": "0",
		"x(2) > 3": "0", "x(2) >= 3": "1", "x(2) != 3": "1", "w != 3": "0", "1 or 0 and 0": "1", "typed(3)": "0",
		"1.41 ~ 2 ^ 0.5": "1", "1.4 ~ 2 ^ 0.5": "0", "117.1 ~ bound": "0", "accuracy:%": "67%", "(b, -b):()": "(1, (−1))",
		"w + margins": locale.Missing, "w(3)": locale.Missing,
	} {
		n := textNode(t, "{"+source+"}")
		text := readText(n, []string{endRun})
		if n.Fault() != nil {
			t.Errorf("%s: %v", source, n.Fault())
		} else if got := ex.Fill(text, locale.English); got != want {
			t.Errorf("%s = %s, want %s", source, got, want)
		}
	}
}

func FuzzLessonFile(f *testing.F) {
	_, example := manual(f)
	f.Add(example)
	f.Add(string(assets.Lessons()[10]))
	f.Add(string(assets.Lessons()[13]))
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := load(file); err != nil && strings.Contains(err.Error(), "⟦") && !strings.Contains(file, "⟦") {
			t.Error(err)
		}
	})
}

func BenchmarkParseTheCourse(b *testing.B) {
	for b.Loop() {
		for _, file := range assets.Lessons() {
			if _, err := Parse(file); err != nil {
				b.Fatal(err)
			}
		}
	}
}

func textNode(t *testing.T, text string) *document.Node {
	n, err := document.Read([]byte(`{"text": ` + strconv.Quote(text) + `}`))
	if err != nil {
		t.Fatal(err)
	}
	return n.Get("text")
}
