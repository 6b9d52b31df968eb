package figure_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
)

const manyDigits = 9

func TestMazursStepIsOnScreenToNineDigits(t *testing.T) {
	d := apptest.Start(t, "data=xor&model=mlp")
	d.Click("more-data", "all-data.mazur", "step")
	d.Sees("0.298371109", "0.149780716", "0.291027774", "0.000438568 ✓", "a sum over paths")
	d.Click("numbers")
	d.Sees("0.149780716", "0.199561432", "0.249751144", "0.299502287", "0.35891648", "0.408666186", "0.51130127", "0.561370121")
}

// evaluate works out a line of sums and products as the update writes them.
func evaluate(tb testing.TB, sum string) (total float64) {
	tb.Helper()
	plain := strings.NewReplacer("×10", "e", "⁻", "-", "⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9",
		" − ", " + -1×", "−", "-", "(", "", ")", "").Replace(sum)
	for term := range strings.SplitSeq(plain, " + ") {
		product := 1.0
		for factor := range strings.SplitSeq(term, "×") {
			x, err := strconv.ParseFloat(strings.TrimSpace(factor), 64)
			if err != nil {
				tb.Fatalf("%q: %v", sum, err)
			}
			product *= x
		}
		total += product
	}
	return total
}

func TestTheWrittenArithmeticAddsUpForEveryWeight(t *testing.T) {
	for _, link := range []string{
		"data=circle&hidden=3", "data=three&hidden=3,2&activation=leaky-relu&optimizer=momentum&l2=0.1&batch=4",
		"data=pair&hidden=2,5,2&activation=sigmoid", "data=moons&hidden=none&loss=squared&inputs=x1,x1x2",
		"data=circle&hidden=3,2&dropout=0.3", "data=three&hidden=3,2,2&norm=batch&dropout=0.2&optimizer=momentum&l2=0.1", "data=mazur&norm=batch",
	} {
		d := apptest.Start(t, link+"&step=7")
		d.Figures.SetDigits(manyDigits)
		for at := range d.Moment().Network().All() {
			d.Figures.Weight = at
			b, sums := d.Figures.Backprop(d.Moment()), 0
			for _, phase := range b.Phases() {
				for _, line := range phase.Lines {
					// The last two sides of a line, where the first of them is all numbers.
					sides := strings.Split(" "+strings.NewReplacer(":", " =", "←", "=").Replace(scene.Plain(line)), " = ")
					n := len(sides)
					if n < 3 || strings.ContainsAny(sides[n-2], "abcdefghijklmnopqrstuvwxyzŷσE/,") || !strings.Contains(sides[n-2], "×") {
						continue
					}
					got, want := evaluate(t, sides[n-2]), evaluate(t, sides[n-1])
					sums++
					if math.Abs(got-want) > 1e-7*(1+math.Abs(want)) {
						t.Errorf("%s: %q comes to %v", link, scene.Plain(line), got)
					}
				}
			}
			text := scene.Plain(strings.Join(slices.Concat(b.Phases()[1].Lines, b.Phases()[2].Lines), "\n"))
			if sums < 2 || !strings.Contains(text, "✓") || !strings.Contains(text, locale.Digits(d.Moment().Network().At(at), manyDigits)) {
				t.Errorf("%s, %v: %d sums in\n%s", link, at, sums, text)
			}
		}
	}
}

func TestTheUpdateIsTheSamePlayedToOrSoughtOrEditedBefore(t *testing.T) {
	d := apptest.Start(t, "data=moons&hidden=3&optimizer=adam&batch=5&step=3")
	d.Click("step")
	d.Tap(unit(d, 1, 0))
	d.Fill("weight", "2")
	d.Click("step", "step", "back")
	for range 2 {
		want, _ := d.Moment().LastTrace(nil)
		if got := d.Figures.Backprop(d.Moment()).Trace; !slices.Equal(got.After.Flat(), want.After.Flat()) || !slices.Equal(got.After.Flat(), d.Moment().Network().Flat()) {
			t.Errorf("the card does not show update %d", d.Moment().Step())
		}
		d.Click("step")
	}
}

func TestAGradientNotYetComputedIsNotZero(t *testing.T) {
	d := apptest.Start(t, "data=xor&hidden=2&activation=sign&speed=explain")
	d.Sees("not yet computed", "no gradient reaches the hidden weights")
	count := func(text string) int {
		return len(slices.DeleteFunc(d.Written(), func(s string) bool { return s != text }))
	}
	d.Click("step")
	for _, want := range []struct{ frames, values, unknown, zero int }{{1, 3, 3, 0}, {85, 0, 3, 0}, {10, 0, 2, 0}, {80, 0, 0, 2}} {
		d.Frames(want.frames)
		if count("a ?") != want.values || count("δ ?") != want.unknown || count("δ 0") != want.zero {
			t.Errorf("want %+v in %q", want, d.Written())
		}
	}
}

func TestTheWrittenNormalisationAddsUp(t *testing.T) {
	d := apptest.Start(t, "data=moons&hidden=3,2&norm=batch&dropout=0.2&step=7")
	d.Figures.SetDigits(manyDigits)
	// Each line's numbers, in the order written, and what the last of them should be.
	for pattern, result := range map[string]func(x []float64) float64{
		`^û = .* = \((\S+) − (\S+)\)/(\S+) = (\S+)$`:                  func(x []float64) float64 { return (x[0] - x[1]) / x[2] },
		`^= (\S+)/(\S+) × \((\S+) − (\S+) − (\S+) × (\S+)\) = (\S+)$`: func(x []float64) float64 { return x[0] / x[1] * (x[2] - x[3] - x[4]*x[5]) },
	} {
		phases := d.Figures.Backprop(d.Moment()).Phases()
		text := scene.Plain(strings.Join(slices.Concat(phases[0].Lines, phases[1].Lines), "\n"))
		found := regexp.MustCompile("(?m)" + pattern).FindStringSubmatch(text)
		if found == nil {
			t.Fatalf("no %s in\n%s", pattern, text)
		}
		var x []float64
		for _, number := range found[1:] {
			x = append(x, evaluate(t, number))
		}
		if want := x[len(x)-1]; want == 0 || math.Abs(result(x)-want) > 1e-6*math.Abs(want) {
			t.Errorf("%q comes to %v", found[0], result(x))
		}
	}
}
