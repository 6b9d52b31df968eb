package drill

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
)

// wrongOnPaper is the test for a mistake, on numbers that floating point holds exactly.
func wrongOnPaper(c Conventions, v [3]float64, x []float64, y float64) bool {
	if score := v[0]*x[0] + v[1]*x[1] + v[2]; score != 0 {
		return score*y < 0
	}
	return c.Tie == sim.TieMistake || (c.Tie == sim.TiePositive) != (y > 0)
}

func TestQuestionsFollowEveryConvention(t *testing.T) {
	for k := range 12 {
		c := Conventions{NoBias: k%2 == 1, Binary: k%4 >= 2, Tie: sim.Ties[k/4]}
		for seed := range uint32(40) {
			q := c.New("converge", seed, locale.English)
			var v [3]float64
			updates := 0.0
			for visit := range 30 {
				x, y := q.Sketch.Points.Row(visit%3), q.Sketch.Points.Y[visit%3]
				if wrongOnPaper(c, v, x, y) {
					v = [3]float64{v[0] + y*x[0], v[1] + y*x[1], v[2] + y*float64(1-k%2)}
					updates++
				}
			}
			var got []float64
			for _, blank := range q.Blanks {
				got = append(got, blank.Want)
			}
			if want := append([]float64{updates}, v[:3-k%2]...); !slices.Equal(got, want) {
				t.Errorf("%+v, seed %d: %v, not %v", c, seed, got, want)
			}

			q = c.New("mistake", seed, locale.English)
			given, d := q.Sketch.Given, q.Sketch.Points
			if wrong := wrongOnPaper(c, [3]float64{given.W[0], given.W[1], given.B}, d.Row(0), d.Y[0]); (q.Key()[1] == Yes) != wrong {
				t.Errorf("%+v, seed %d: the key is %v", c, seed, q.Key())
			}
		}
		for _, q := range slices.Concat(c.Worksheet(following, 1, 30, locale.English), c.Worksheet(following, 1, 30, locale.Chinese)) {
			text := q.Text()
			for _, step := range q.Steps {
				text += step.Title + strings.Join(step.Lines, " ")
			}
			if strings.ContainsAny(text, "⟦{") || c.NoBias && strings.Contains(text, "+ b") || c.Binary == strings.Contains(text, "y₁") {
				t.Fatalf("%+v is written as %s", c, text)
			}
		}
	}
}

func TestAQuestionThatHasBeenBegunKeepsItsConventions(t *testing.T) {
	storage, other := stored.Memory{}, Conventions{NoBias: true, Tie: sim.TieNegative}
	p := Open(storage)
	p.StartMock(Round{}, 1)
	p.Mock[3].Typed[0] = "3"
	p.Follow(other)
	p.Save()
	again := Open(storage)
	again.NextPractice(1)
	if again.Mock[3].Conventions != (Conventions{}) || again.Mock[1].Conventions != other || again.Practice.Conventions != other {
		t.Errorf("the progress is %+v", again.Progress)
	}
}
