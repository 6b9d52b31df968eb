package drill

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"perceptronlab/render/locale"
)

const seeds = 1000

// typedAs writes exact values as a pupil would type them into q's blanks.
func typedAs(q *Question, values vector, write func(rat) string) []string {
	typed := make([]string, len(q.Blanks))
	for i, x := range values {
		if typed[i] = write(x); q.Blanks[i].YesNo {
			typed[i] = []string{No, Yes}[x.Sign()]
		}
	}
	return typed
}

func valuesOf(q *Question, typed []string) (values vector) {
	for i := range q.Asked(typed) {
		values = append(values, numbersIn(strings.NewReplacer(Yes, "1", No, "0").Replace(typed[i]))...)
	}
	return values
}

func eachQuestion(t *testing.T, kind Kind, check func(q *Question, p paper)) {
	t.Helper()
	for seed := range uint32(seeds) {
		q := New(kind, seed, locale.English)
		if check(q, readPaper(q)); t.Failed() {
			t.Fatalf("%s %d:\n%s\n%s", kind, seed, q.Text(), q.Answer())
		}
	}
}

func TestAnswersAgreeWithExactFractions(t *testing.T) {
	if len(solvers)+len(accepts) != len(Kinds()) {
		t.Fatal("a kind has no separate calculation")
	}
	for kind, solve := range solvers {
		eachQuestion(t, kind, func(q *Question, p paper) {
			want := solve(p)
			if !slices.EqualFunc(valuesOf(q, q.Key()), want, func(a, b rat) bool { return a.Cmp(b) == 0 }) {
				t.Errorf("on paper it is %v", want)
				return
			}
			twoPlaces := func(x rat) string { return x.FloatString(2) }
			if typed := typedAs(q, want, twoPlaces); !q.Mark(typed).Right && q.Rounded(typed) < 0 {
				t.Errorf("%q counts as a miss", typed)
			}
			threeDigits := func(x rat) string {
				if hundredths := new(big.Rat).Mul(x, whole(100)); hundredths.IsInt() {
					return twoPlaces(x)
				}
				return new(big.Float).SetRat(x).Text('g', 3)
			}
			if !q.Mark(typedAs(q, want, rat.RatString)).Right || !q.Mark(typedAs(q, want, threeDigits)).Right {
				t.Error("the right answer fails as a fraction or as a decimal")
			}
			for i, b := range q.Blanks {
				near := slices.Clone(want)
				near[i] = add(new(big.Rat).Mul(want[i], big.NewRat(1006, 1000)), big.NewRat(int64(want[i].Sign()|1), 1e6))
				if b.YesNo {
					near[i] = sub(whole(1), want[i])
				}
				if m := q.Mark(typedAs(q, near, rat.RatString)); m.Right || slices.Index(m.Blanks, false) != i {
					t.Errorf("a miss in blank %d is marked %v", i, m.Blanks)
				}
			}
		})
	}
}

func TestAnyValidAnswerPassesAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for kind, valid := range accepts {
		passes := 0
		eachQuestion(t, kind, func(q *Question, p paper) {
			if !valid(p, valuesOf(q, q.Key())) || !q.Mark(q.Key()).Right {
				t.Error("the key is wrong")
			}
			for range 12 {
				var answer vector // thirds, so that ties are common and no float holds them exactly
				for _, b := range q.Blanks {
					if answer = append(answer, big.NewRat(random.Int64N(25)-12, 3)); b.YesNo {
						answer[0] = truth(random.IntN(12) > 0)
					}
				}
				typed := typedAs(q, answer, rat.RatString)
				m := q.Mark(typed)
				if m.Right != valid(p, answer) || m.Right && m.Why != "" {
					t.Errorf("%v is marked %+v", typed, m)
				}
				if m.Right && typed[0] != No {
					passes++
				}
			}
		})
		if passes < 100 {
			t.Errorf("%s: only %d random planes were right, which tests too little", kind, passes)
		}
	}
}

func TestNoQuestionIsDegenerate(t *testing.T) {
	for _, kind := range Kinds() {
		texts, yeses := map[string]bool{}, 0
		eachQuestion(t, kind, func(q *Question, p paper) {
			texts[q.Text()] = true
			if slices.Contains(q.Key(), Yes) {
				yeses++
			}
			checkPoints(t, kind, p)
			if p.plane != nil && p.plane[0].Sign() == 0 && p.plane[1].Sign() == 0 {
				t.Error("w is zero")
			}
			for _, x := range slices.Concat(p.lines...) {
				if new(big.Rat).Abs(x).Cmp(whole(12)) > 0 || !mul(x, whole(10)).IsInt() {
					t.Errorf("%v is too awkward for paper", x)
				}
			}
			if q.Mark(slices.Repeat([]string{"0"}, len(q.Blanks))).Right && kind != "gate" || q.Mark(make([]string, len(q.Blanks))).Right {
				t.Error("zeros or nothing pass")
			}
			if len(q.Blanks) > len(Attempt{}.Typed) || len(q.Steps) < 2 {
				t.Error("too many blanks, or too short a solution")
			}
		})
		if fewest := map[bool]int{true: 80, false: 500}[kind == "gate"]; len(texts) < fewest {
			t.Errorf("%s has only %d different questions", kind, len(texts))
		}
		if yeses > 0 && (yeses < seeds*0.4 || yeses > seeds*0.6) {
			t.Errorf("%s: the answer is yes %d times in %d", kind, yeses, seeds)
		}
	}
}

func checkPoints(t *testing.T, kind Kind, p paper) {
	t.Helper()
	if len(p.ys) > 1 && slices.MinFunc(p.ys, rat.Cmp).Cmp(slices.MaxFunc(p.ys, rat.Cmp)) == 0 {
		t.Error("there is only one class")
	}
	for i, a := range p.points {
		for j, b := range p.points[:i] {
			line := cross(a, b)
			if dot(line, line).Sign() == 0 {
				t.Error("a point is there twice")
			}
			if kind == "separable" && slices.ContainsFunc(p.points[:j], func(c vector) bool { return dot(line, c).Sign() == 0 }) {
				t.Error("three points are in line")
			}
		}
	}
}

func TestAWitnessIsInBothHulls(t *testing.T) {
	eachQuestion(t, "separable", func(q *Question, p paper) {
		if q.Key()[0] == Yes {
			return
		}
		for side, label := range []int{1, -1} {
			terms, place, _ := strings.Cut(q.Steps[side].Lines[0], " = ")
			sum := zero()
			for term := range strings.SplitSeq(terms, " + ") {
				i := subscripts(term)[0]
				weight := append(numbersIn(term), whole(1))[0]
				if sum = plus(sum, weight, p.points[i]); weight.Sign() <= 0 || p.ys[i].Cmp(whole(label)) != 0 {
					t.Errorf("%s does not belong", term)
				}
			}
			if gap := plus(sum, whole(-1), append(numbersIn(place), whole(1))); dot(gap, gap).Sign() != 0 || !strings.HasSuffix(q.Steps[0].Lines[0], place) {
				t.Errorf("%s is %v, not %s", terms, sum, place)
			}
		}
	})
}

func TestBothLanguagesAskTheSameInFull(t *testing.T) {
	for _, kind := range Kinds() {
		for seed := range uint32(40) {
			en, zh := New(kind, seed, locale.English), New(kind, seed, locale.Chinese)
			if !slices.Equal(en.Key(), zh.Key()) || en.Ask == zh.Ask || !strings.HasPrefix(zh.Rules, "约定") {
				t.Fatalf("%s %d:\n%s\n%s", kind, seed, en.Text(), zh.Text())
			}
			for _, q := range []*Question{en, zh} {
				all := []string{kind.Title(q.lang), kind.Tip(q.lang), q.Text(), q.Answer(), q.Mark([]string{Yes, "0", "0", "0"}).Why, q.Mark([]string{"0", "99", "", ""}).Why}
				for _, step := range q.Steps {
					all = append(append(all, step.Title), step.Lines...)
				}
				if text := strings.Join(all, "\n"); strings.ContainsAny(text, "⟦{—") {
					t.Fatalf("%s %d has a hole in it:\n%s", kind, seed, text)
				}
			}
		}
	}
}

func TestAnAnswerThatWasCountedRightStaysRight(t *testing.T) {
	q, kept := &Question{Blanks: []Blank{{Want: 1.0 / 3}}}, Attempt{Typed: [4]string{"0.34"}, Marked: true, Right: true}
	if m := kept.Mark(q); !m.Right || !m.Blanks[0] || q.Mark(kept.Typed[:]).Right {
		t.Errorf("it is marked %+v", m)
	}
}

func TestWhatCanBeTyped(t *testing.T) {
	third, half := &Question{Blanks: []Blank{{Want: -2.0 / 3}}}, &Question{Blanks: []Blank{{Want: 0.5}}}
	for q, cases := range map[*Question]map[string]bool{
		third: {"-2/3": true, "−4 / 6": true, "-0.67": true, "-.66": false, "－０。６６７": true, "-0.7": false, "2/3": false},
		half:  {"1/2": true, "0,5": true, "0.50": true, "0.51": false, "0.499": false},
	} {
		for text, right := range cases {
			if typed := []string{text}; q.Unreadable(typed) >= 0 || q.Mark(typed).Right != right {
				t.Errorf("%q for %v should be marked %v", text, q.Blanks[0].Want, right)
			}
		}
	}
	for _, text := range []string{"", "half", "1/0", "NaN", "1e300", Yes} {
		if half.Unreadable([]string{text}) != 0 {
			t.Errorf("%q was read as a number", text)
		}
	}
}
