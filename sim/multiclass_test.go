package sim_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
)

func oneHot(classes int, points [][]float64, labels ...int) sim.Data {
	d := sim.Data{Dim: len(points[0]), X: slices.Concat(points...), Outputs: classes, Y: make([]float64, classes*len(labels))}
	for i, label := range labels {
		d.Target(i)[label] = 1
	}
	return d
}

// wholeMulticlass is the rule in whole numbers, for points in tenths: w is in tenths of η, b in η and a score in hundredths.
type wholeMulticlass struct {
	w [][2]int
	b []int
}

func (m wholeMulticlass) learn(x [2]int, y int) (predicted int) {
	var scores []int
	for k, w := range m.w {
		scores = append(scores, w[0]*x[0]+w[1]*x[1]+100*m.b[k])
	}
	predicted = slices.Index(scores, slices.Max(scores))
	for j := range x {
		m.w[y][j] += x[j]
		m.w[predicted][j] -= x[j]
	}
	m.b[y]++
	m.b[predicted]--
	return predicted
}

// Tenths give many ties, which plain floating point would break by its rounding.
func TestMulticlassMakesTheUpdatesOfExactArithmetic(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		classes, tenths := rapid.IntRange(2, 5).Draw(t, "classes"), rapid.SampledFrom([]int{1, 3, 10}).Draw(t, "rate")
		labels := rapid.SliceOfN(rapid.IntRange(0, classes-1), 1, 12).Draw(t, "labels")
		var whole [][2]int
		var points [][]float64
		for range labels {
			x := [2]int{rapid.IntRange(-9, 9).Draw(t, "x"), rapid.IntRange(-9, 9).Draw(t, "x")}
			whole, points = append(whole, x), append(points, []float64{float64(x[0]) / 10, float64(x[1]) / 10})
		}
		d, want := oneHot(classes, points, labels...), wholeMulticlass{make([][2]int, classes), make([]int, classes)}
		trainer := sim.NewMulticlassTrainer(sim.NewMulticlass(d, float64(tenths)/10), sim.Cyclic, 0)
		for visit := range 40 * len(labels) {
			i := visit % len(labels)
			predicted := want.learn(whole[i], labels[i])
			if predicted == labels[i] {
				continue
			}
			trainer.Step(sim.NoLimit)
			trainer = trainer.Clone()
			if u := trainer.Multiclass().Last(); u.Point != i || u.Right.Class != labels[i] || u.Wrong.Class != predicted {
				t.Fatalf("visit %d made %+v, and should take point %d for %d", visit, u, i, predicted)
			}
			for k, p := range trainer.Multiclass().Planes() {
				w := []float64{float64(tenths*want.w[k][0]) / 100, float64(tenths*want.w[k][1]) / 100}
				if !slices.Equal(p.W, w) || p.B != float64(tenths*want.b[k])/10 {
					t.Fatalf("visit %d: class %d has %v, not %v and b = %dη", visit, k, p, w, want.b[k])
				}
			}
		}
		separable, _ := sim.SeparateClasses(d, nil)
		epochs := 200
		if separable {
			epochs = sim.NoLimit
		}
		if outcome, _ := trainer.Run(epochs, nil); separable != (outcome == sim.Converged) {
			t.Fatalf("the outcome is %v, and the proof says %v", outcome, separable)
		}
	})
}

func TestClassesThatPartInPairsNeedNotPartTogether(t *testing.T) {
	// Three bars round a triangle. Any two have a line between them, but the three lines cannot meet in a point.
	pinwheel := oneHot(3, [][]float64{{0, 0}, {20, 0}, {9.5, 0.5}, {-0.5, 18}, {4.5, 8}, {-5.5, -9}}, 0, 0, 1, 1, 2, 2)
	inRow := oneHot(3, [][]float64{{0}, {1}, {2}}, 0, 1, 2) // the middle one cannot be parted from the rest
	for _, c := range []struct {
		d    sim.Data
		want bool
	}{{pinwheel, false}, {inRow, true}} {
		if got, err := sim.SeparateClasses(c.d, nil); got != c.want || err != nil {
			t.Errorf("%v: got %v, %v", c.d.X, got, err)
		}
	}
}

func TestMulticlassStopsShortOfOverflow(t *testing.T) {
	m := sim.NewMulticlass(oneHot(2, [][]float64{{1e100}}, 1), 1e100)
	if outcome := sim.NewMulticlassTrainer(m, sim.Cyclic, 0).Step(sim.NoLimit); outcome != sim.Diverged || m.Planes()[1].Exists() {
		t.Errorf("got %v with %v", outcome, m.Planes())
	}
}
