package sim_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

func TestProofsMatchExactArithmetic(t *testing.T) {
	eachLinearCase(t, "testdata/margins.json", checkProofs)
}

func TestSoftMarginAndLogisticMatchReferences(t *testing.T) {
	eachLinearCase(t, "testdata/margins.json", func(t *testing.T, c linearCase) {
		for _, want := range c.Soft {
			got := unstopped(sim.SoftMargin(c.data(), want.C, nil, nil)).Plane
			what, plane := fmt.Sprint("SVM with C = ", want.C), sim.Plane{W: want.W, B: want.B}
			for _, x := range c.Points {
				agree(t, what+": score", 1e-6, list(got.Score(x), 1), list(plane.Score(x), 1))
			}
			// A feature far smaller than the rest moves no score, and its weight is not resolved.
			if !strings.HasSuffix(c.Name, "anisotropic") {
				agreeOnPlane(t, what, got, plane)
			}
		}
		for _, want := range c.Logistic {
			got := unstopped(sim.FitLogistic(c.data(), want.C, nil))
			agreeOnPlane(t, fmt.Sprint("logistic with C = ", want.C), got, sim.Plane{W: want.W, B: want.B})
		}
	})
}

func agreeOnPlane(t failer, what string, got, want sim.Plane) {
	t.Helper()
	agree(t, what+": w", 1e-6, got.W, want.W)
	agree(t, what+": b", 1e-6, list(got.B, 1), list(want.B, 1))
}

// cloud returns normal points labelled by a random plane, after adding noise to their scores.
func cloud(seed uint64, n, dim int, noise float64) sim.Data {
	random := rand.New(rand.NewPCG(seed, 1))
	normals := func(n int) (v []float64) {
		for range n {
			v = append(v, random.NormFloat64())
		}
		return v
	}
	d, truth := sim.Data{Dim: dim, Outputs: 1, X: normals(n * dim)}, sim.Plane{W: normals(dim), B: 0.3}
	for i, e := range normals(n) {
		d.Y = append(d.Y, math.Copysign(1, truth.GeometricMargin(d.Row(i), 1)+noise*e))
	}
	return d
}

// awkwardData draws a few points on a coarse decimal grid, so full of ties, repeats and points in line.
func awkwardData(t *rapid.T, places int) sim.Data {
	d := sim.Data{Dim: rapid.IntRange(1, 4).Draw(t, "dim"), Outputs: 1}
	d.Y = rapid.SliceOfN(rapid.SampledFrom(list(1, -1)), 1, 12).Draw(t, "labels")
	for _, v := range rapid.SliceOfN(rapid.IntRange(-4, 4), len(d.Y)*d.Dim, len(d.Y)*d.Dim).Draw(t, "digits") {
		d.X = append(d.X, float64(v)/math.Pow10(max(places, 0))*math.Pow10(max(-places, 0)))
	}
	return d
}

// checkOptimal proves a soft margin optimal: α is feasible, and its dual objective meets the primal.
func checkOptimal(t failer, d sim.Data, svm sim.SVM) {
	t.Helper()
	w, balance, dual := make([]float64, d.Dim), 0.0, 0.0
	for i, alpha := range svm.Alpha {
		if !(alpha >= 0 && alpha <= svm.C) || alpha > 0 && !slices.Contains(svm.Support, i) {
			t.Errorf("α[%d] = %v with C = %v and support %v", i, alpha, svm.C, svm.Support)
		}
		balance, dual = balance+alpha*d.Y[i], dual+alpha
		for j, v := range d.Row(i) {
			w[j] += alpha * d.Y[i] * (v - d.X[j])
		}
	}
	agree(t, "Σαy", 1e-7, list(balance, dual), list(0, dual))
	half := func(w []float64) float64 { return math.Pow(sim.Plane{W: w}.Norm(), 2) / 2 }
	hinge := marginloss.Hinge.Mean(svm.Plane, d) * float64(d.Len())
	primal := half(svm.Plane.W) + svm.C*hinge
	if gap := primal - (dual - half(w)); !(math.Abs(gap) <= 1e-7*primal+1e-13*svm.C) {
		t.Errorf("primal objective %v is %v above the dual", primal, gap)
	}
}

func TestSoftMarginClosesTheDualityGap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Larger scales leave α too few digits for this proof; the exact cases cover them.
		d := awkwardData(t, rapid.IntRange(-2, 8).Draw(t, "places"))
		c := math.Pow10(rapid.IntRange(-3, 3).Draw(t, "log C"))
		checkOptimal(t, d, unstopped(sim.SoftMargin(d, c, nil, nil)))
	})
}

func TestSoftMarginWithManyPointsOrFeatures(t *testing.T) {
	for _, size := range [][2]int{{20_000, 2}, {2000, 10}, {400, 60}, {300, 256}} {
		for _, c := range list(0.01, 100) {
			d := cloud(1, size[0], size[1], 0.7)
			checkOptimal(t, d, unstopped(sim.SoftMargin(d, c, nil, nil)))
		}
	}
}

// moved returns a copy of d with one point moved.
func moved(d sim.Data, i int, to ...float64) sim.Data {
	d.X = slices.Clone(d.X)
	copy(d.Row(i), to)
	return d
}

func TestWarmStartChangesNothing(t *testing.T) {
	for seed := range uint64(12) {
		d := cloud(seed, 10+20*int(seed), 2, float64(seed%3)/4)
		c := math.Pow10(int(seed%4) - 1)
		warm := unstopped(sim.SoftMargin(cloud(99, d.Len(), 2, 1), c, nil, nil))
		for frame := range 40 {
			d = moved(d, 0, float64(frame-20)/5, math.Sin(float64(frame)/4))
			warm = unstopped(sim.SoftMargin(d, c, &warm, nil))
			agreeOnPlane(t, "warm start", warm.Plane, unstopped(sim.SoftMargin(d, c, nil, nil)).Plane)
		}
	}
}

func TestSoftMarginCentresAFreeBias(t *testing.T) {
	d := labelled([][]float64{{1}, {3}}, -1, 1)
	agree(t, "w, b", 1e-9, flat(unstopped(sim.SoftMargin(d, 0.1, nil, nil)).Plane), list(0.2, -0.4))
}

func TestVerdictComesWithEvidence(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := awkwardData(t, 0)
		want := unstopped(sim.Separate(d, nil)).Separable

		// Stretching and shifting features cannot change the verdict, even by factors that round.
		d.X = slices.Clone(d.X)
		for j := range d.Dim {
			scale := math.Pow10(rapid.IntRange(-12, 12).Draw(t, "log scale")) / float64(rapid.IntRange(1, 3).Draw(t, "divisor"))
			shift := rapid.SampledFrom(list(0, 7, -1000, 1e6)).Draw(t, "shift")
			for i := range d.Len() {
				d.Row(i)[j] = (d.Row(i)[j] + shift) * scale
			}
		}
		s, n := unstopped(sim.Separate(d, nil)), unstopped(sim.NovikoffBound(d, nil))
		if s.Separable != want || n.Holds() != want {
			t.Errorf("separable %v, bound %v, want %v for %v", s.Separable, n.Holds(), want, d.X)
		}
		checkEvidence(t, d, s)
	})
}

func TestVerdictWithManyPointsOrFeatures(t *testing.T) {
	for _, c := range []struct {
		n, dim int
		noise  float64
	}{{100_000, 2, 0}, {100_000, 2, 0.01}, {1000, 60, 0}, {1000, 60, 1}, {400, 256, 0}, {700, 256, 9}} {
		d := cloud(2, c.n, c.dim, c.noise)
		s := unstopped(sim.Separate(d, nil))
		if s.Separable != (c.noise == 0) {
			t.Errorf("%+v: separable is %v", c, s.Separable)
		}
		checkEvidence(t, d, s)
		if s.Separable {
			s.SVM.C = slices.Max(s.SVM.Alpha)
			checkOptimal(t, d, s.SVM)
		}
	}
}

func TestHardMarginAtTheEndsOfTheRange(t *testing.T) {
	for _, scale := range list(1e-300, 1e-100, 1e100, 1e300) {
		d := labelled([][]float64{{3 * scale, 3 * scale}, {4 * scale, 3 * scale}, {scale, scale}}, 1, 1, -1)
		svm := unstopped(sim.Separate(d, nil)).SVM
		agree(t, "margin/scale, b", 1e-12, list(svm.Margin/scale, svm.Plane.B), list(math.Sqrt2, -2))
		soft := unstopped(sim.SoftMargin(d, 1, nil, nil))
		n := unstopped(sim.NovikoffBound(d, nil))
		logistic := unstopped(sim.FitLogistic(d, 1, nil))
		for _, v := range slices.Concat(svm.Alpha, flat(soft.Plane), flat(logistic), list(soft.Margin, n.R, n.Gamma, n.Bound)) {
			if math.IsNaN(v - v) {
				t.Errorf("scale %v: %v among %+v, %+v, %+v, %+v", scale, v, svm, soft, logistic, n)
			}
		}
	}
}

func TestOneClassOrNone(t *testing.T) {
	for _, d := range []sim.Data{{Dim: 2, Outputs: 1}, labelled([][]float64{{1, 2}, {-1, -2}}, -1, -1)} {
		s := unstopped(sim.Separate(d, nil))
		near := unstopped(sim.SoftMargin(sim.XOR.Data(), 1, nil, nil))
		for _, p := range []sim.Plane{
			s.SVM.Plane, unstopped(sim.SoftMargin(d, 1, &near, nil)).Plane, unstopped(sim.FitLogistic(d, 1, nil)),
		} {
			if !s.Separable || p.Exists() || p.Tally(d).Mistakes > 0 {
				t.Errorf("%d points: separable %v by %v", d.Len(), s.Separable, p)
			}
		}
		if n := unstopped(sim.NovikoffBound(d, nil)); n.Holds() != (d.Len() > 0) {
			t.Errorf("%d points: %+v", d.Len(), n)
		}
	}
}

func TestUnpenalisedLogistic(t *testing.T) {
	// Three in four are +1 at x = 1 and one in two at x = 0, so the fitted odds are 3 and 1.
	d := labelled([][]float64{{1, 5}, {1, 5}, {1, 5}, {1, 5}, {0, 5}, {0, 5}}, 1, 1, 1, -1, 1, -1)
	agree(t, "w, b", 1e-9, flat(unstopped(sim.FitLogistic(d, math.Inf(1), nil))), list(math.Log(3), 0, 0))

	d = cloud(3, 200, 3, 0)
	if got := unstopped(sim.FitLogistic(d, math.Inf(1), nil)).Tally(d); got.Mistakes > 0 {
		t.Errorf("separable points: %+v", got)
	}
}

func TestLongWorkReportsAndStops(t *testing.T) {
	d, clean := cloud(4, 60_000, 2, 1), cloud(4, 60_000, 2, 0)
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -3, Y: -3}, Last: sim.Point{X: 3, Y: 3}, Cols: 9, Rows: 9}
	sum := sim.KernelSum{Kernel: sim.RBF{Gamma: 1}, Terms: cloud(4, 2000, 2, 1)}
	solution := unstopped(sim.Separate(clean, nil)).SVM.Plane
	around := sim.Grid{Axes: grid.Axes, First: sim.Point{X: -1e9, Y: -1e9}, Last: sim.Point{X: 1e9, Y: 1e9}}
	for name, job := range map[string]func(sim.Pace) error{
		"Separate":       func(p sim.Pace) error { return errorOf(sim.Separate(d, p)) },
		"Separate, yes":  func(p sim.Pace) error { return errorOf(sim.Separate(clean, p)) },
		"NovikoffBound":  func(p sim.Pace) error { return errorOf(sim.NovikoffBound(d, p)) },
		"SoftMargin":     func(p sim.Pace) error { return errorOf(sim.SoftMargin(d, 1, nil, p)) },
		"FitLogistic":    func(p sim.Pace) error { return errorOf(sim.FitLogistic(d, 1, p)) },
		"Fan":            func(p sim.Pace) error { return errorOf(sim.Fan(d, 2, 1, 2, p)) },
		"Hull":           func(p sim.Pace) error { return errorOf(sim.Hull(d, 1, grid.Axes, p)) },
		"LossSurface":    func(p sim.Pace) error { return errorOf(sim.LossSurface(d, solution, grid, p)) },
		"SolutionRegion": func(p sim.Pace) error { return errorOf(sim.SolutionRegion(clean, solution, around, p)) },
		"Sample":         func(p sim.Pace) error { return errorOf(sum.Sample(grid, nil, p)) },
		"Tally":          func(p sim.Pace) error { return errorOf(sum.Tally(sum.Terms, p)) },
	} {
		var reports []float64
		err := job(func(done float64) bool { reports = append(reports, done); return true })
		if err != nil || len(reports) == 0 || !slices.IsSorted(reports) || reports[len(reports)-1] > 1 {
			t.Errorf("%s: error %v, progress %v", name, err, reports)
		}
		for _, allowed := range []int{0, len(reports) / 2, len(reports) - 1} {
			if err := job(func(float64) bool { allowed--; return allowed >= 0 }); !errors.Is(err, sim.ErrStopped) || allowed != -1 {
				t.Errorf("%s: error %v, and %d reports after being stopped", name, err, -1-allowed)
			}
		}
	}
}

func errorOf[T any](_ T, err error) error { return err }
