package run

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

// randomPerceptron returns a run on separable points under some convention, with any start and edits.
func randomPerceptron(t *testing.T, random *rand.Rand) (r *Run, link string) {
	t.Helper()
	one := func(from ...string) string { return from[random.IntN(len(from))] }
	link = fmt.Sprintf("data=%s&points=%d&seed=%d&model=%s&order=%s&tie=%s&rate=%s&scale=%s%s",
		one("blobs", "target", "narrow", "outlier"), 4+random.IntN(20), random.IntN(9999), one("perceptron", "dual", "pocket", "averaged"),
		one(Choices("order")...), one(Choices("tie")...), one("1", "0.001", "0.3", "70"), one("none", "standard"),
		one("", "", "&biases=frozen", "&notation=binary", "&test=0.3", "&inputs=x1,x2,x1x2", `&weights={"W":[[[-3],[0.5]]],"b":[[4]]}`))
	r = open(t, link)
	script, step := r.Script(), 0
	for range random.IntN(4) {
		line := make([]float64, r.Train().Dim)
		for j := range line {
			line[j] = 4 * random.NormFloat64()
		}
		edits := []Edit{SetLine(line, random.NormFloat64()), SetRate(0.01 + 3*random.Float64()), Force(1), ErasePoint(0), MovePoint(0, line[:2])}
		_ = r.Seek(step+random.IntN(4), nil)
		step = r.Step()
		e := edits[random.IntN(len(edits))]
		link += fmt.Sprintf(" %v at %d", e, step)
		script = script.Edit(step, e)
		if err := r.SetScript(script, step, nil); err != nil {
			t.Fatal(link, err)
		}
	}
	return r, link
}

func TestEveryRunStaysBetweenTheFloorAndTheCeiling(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 18))
	checked, restarted := 0, 0
	for range 250 {
		r, link := randomPerceptron(t, random)
		_ = r.Seek(400, nil)
		for _, step := range []int{r.Step(), random.IntN(r.Step() + 1), min(r.Step(), random.IntN(6))} {
			_ = r.Seek(step, nil)
			bound, _ := r.Novikoff(nil)
			if !bound.Holds() {
				continue
			}
			a := r.Argument(*bound)
			checkArgument(t, link, a)
			w, best := r.Learner().Current(), bound.Plane
			along, squares := w.B*best.B, w.B*w.B
			for j, wj := range w.W {
				along += wj * best.W[j]
				squares += wj * wj
			}
			if now := a.Path[a.Now]; now.K != step-a.From || math.Abs(now.Along-along)+math.Abs(now.Length-math.Sqrt(squares)) > 1e-9*now.Length {
				t.Fatalf("%s: step %d shows %+v for %v", link, step, now, w)
			}
			checked += len(a.Path)
			if a.Start.Length > 0 {
				restarted++
			}
		}
	}
	if checked < 5000 || restarted < 100 {
		t.Errorf("only %d values, and %d starts away from zero", checked, restarted)
	}
}

func checkArgument(t *testing.T, link string, a Argument) {
	t.Helper()
	crossing := a.Crossing()
	if floor, ceiling := a.Floor(crossing), a.Ceiling(crossing); math.Abs(floor-ceiling) > 1e-7*ceiling {
		t.Fatalf("%s: at the crossing %v the limits are %v and %v", link, crossing, floor, ceiling)
	}
	for i, at := range a.Path {
		k := float64(at.K)
		slack := 1e-7 * a.Ceiling(k)
		between := a.Floor(k)-slack <= at.Along && at.Along <= at.Length+slack && at.Length <= a.Ceiling(k)+slack
		if !between || k > crossing+1e-6 || i == 0 && at.K != 0 || i > 0 && at.K <= a.Path[i-1].K {
			t.Fatalf("%s: %+v is not between %v and %v, before %v", link, at, a.Floor(k), a.Ceiling(k), crossing)
		}
	}
}

// Li Hang's example ends at (1, 1, −3) after 7 updates. Its w* is (1, 1, −4)/√18, with γ = 2/√18 and R² = 26.
func TestTheArgumentForTheTextbooksExample(t *testing.T) {
	r := open(t, "data=textbook&step=7")
	bound, _ := r.Novikoff(nil)
	a := r.Argument(*bound)
	got := []float64{a.Path[7].Along, a.Path[7].Length, a.Floor(7), a.Ceiling(7), a.Crossing()}
	for i, want := range []float64{14 / math.Sqrt(18), math.Sqrt(11), 14 / math.Sqrt(18), math.Sqrt(7 * 26), 117} {
		if math.Abs(got[i]-want) > 1e-9 {
			t.Errorf("number %d is %v, not %v", i, got[i], want)
		}
	}
}
