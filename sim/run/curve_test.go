package run

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"perceptronlab/sim/dataset"
)

func randomCurveLink(random *rand.Rand, hidden ...string) string {
	one := func(from ...string) string { return from[random.IntN(len(from))] }
	return fmt.Sprintf("data=sine&points=30&optimizer=adam&seed=%d&step=%d&hidden=%s&activation=%s&scale=%s",
		random.IntN(999), random.IntN(200), one(hidden...), one("relu", "leaky-relu", "tanh", "sigmoid"), one("none", "standard"))
}

func TestThePartsSumToTheCurve(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 18))
	for range 40 {
		link := randomCurveLink(random, "1", "7", "40", "5,3", "4,4,9")
		link += []string{"", "&output=sigmoid", "&inputs=x1,x1x1,sinx1", "&norm=batch&batch=8", "&dropout=0.3"}[random.IntN(5)]
		r := open(t, link)
		curve, _ := r.Curve(-7, 6, 70, 0, nil)
		if sizes := r.Network().Sizes(); len(curve.Parts) != sizes[len(sizes)-2] || curve.X[0] != -7 || curve.X[69] != 6 {
			t.Fatalf("%s: %d parts over %v", link, len(curve.Parts), curve.X)
		}
		for i, x := range curve.X {
			sum := curve.Offset
			for _, part := range curve.Parts {
				sum += part.Y[i]
			}
			if r.Settings().Get("output") == "sigmoid" {
				sum = 1 / (1 + math.Exp(-sum))
			}
			if want := r.Predict([]float64{x}).Outputs[0]; math.Abs(sum-want) > 1e-11 || math.Abs(curve.Y[i]-want) > 1e-12 {
				t.Fatalf("%s: at %v the parts sum to %v, the curve is %v and the network says %v", link, x, sum, curve.Y[i], want)
			}
		}
	}
}

func TestARampIsFlatOnOneSideOfItsCornerAndStraightOnTheOther(t *testing.T) {
	r := open(t, "data=sine&hidden=9&activation=relu&scale=standard&step=300")
	curve, _ := r.Curve(-50, 50, 101, 0, nil)
	w, xSpread, ySpread := r.Network().Weights().W, r.Inputs().Spread[0], r.Targets().Spread[0]
	for j, part := range curve.Parts {
		for i, x := range curve.X {
			want := ySpread * w[1][j][0] * max(0, w[0][0][j]*(x-part.CornerX)/xSpread)
			if math.Abs(part.Y[i]-want) > 1e-10 {
				t.Fatalf("unit %d at %v adds %v, not %v", j, x, part.Y[i], want)
			}
		}
	}
}

func TestANormalisedRampStartsAtItsCorner(t *testing.T) {
	r := open(t, "data=sine&hidden=5&activation=relu&norm=batch&batch=8&step=100")
	curve, _ := r.Curve(-5, 5, 2, 0, nil)
	for j, part := range curve.Parts {
		around, _ := r.Curve(part.CornerX-1e-6, part.CornerX+1e-6, 2, 0, nil)
		if y := around.Parts[j].Y; (y[0] == 0) == (y[1] == 0) {
			t.Errorf("around its corner unit %d adds %v", j, y)
		}
	}
}

func TestMovingACornerSlidesItsPartAndNoOther(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 18))
	for range 20 {
		link := randomCurveLink(random, "2", "6")
		link += []string{"", "&norm=batch&batch=8"}[random.IntN(2)]
		r := open(t, link)
		before, _ := r.Curve(-5, 5, 11, 0, nil)
		if err := r.SetScript(r.Script().Edit(r.Step(), r.MoveCorner(1, before.Parts[1].CornerX+2)), r.Step(), nil); err != nil {
			t.Fatal(err)
		}
		after, _ := r.Curve(-5, 5, 11, 0, nil)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-9 }
		if !slices.Equal(after.Parts[0].Y, before.Parts[0].Y) || !slices.EqualFunc(after.Parts[1].Y[2:], before.Parts[1].Y[:9], near) {
			t.Errorf("%s: %v became %v", link, before.Parts, after.Parts)
		}
		part := after.Parts[1]
		if at, _ := r.Curve(part.CornerX, part.CornerX+1, 2, 0, nil); !near(at.Parts[1].Y[0], part.CornerY) {
			t.Errorf("%s: the corner is at a height of %v, and its part at %v", link, part.CornerY, at.Parts[1].Y[0])
		}
	}
}

func TestOnlyOneLayerOnThePlainFeatureHasCorners(t *testing.T) {
	for settings, want := range map[string]bool{
		"hidden=3": true, "activation=sign": true, "inputs=x1": true,
		"hidden=3,3": false, "hidden=none": false, "activation=linear": false, "inputs=x1,x1x1": false, "inputs=sinx1": false,
	} {
		if open(t, "data=sine&"+settings).HasCorners() != want {
			t.Errorf("%s: want %v", settings, want)
		}
	}
}

func TestTheOverfittingRunFitsTheWaveAndThenTheNoise(t *testing.T) {
	early, _ := Open(Overfitting().At(100), nil)
	late, _ := Open(Overfitting().At(1000), nil)
	if was, now := early.Metrics(), late.Metrics(); now.Train.Loss > was.Train.Loss/10 || now.Test.Loss < 5*was.Test.Loss {
		t.Errorf("from %+v to %+v", was, now)
	}
	truth := late.Settings().TrueCurve()
	for i, x := range truth.X {
		if math.Abs(truth.Y[i]-math.Sin(x)) > 0.0051 || !slices.IsSorted(truth.X) {
			t.Fatalf("the true curve is %v at %v", truth.Y[i], x)
		}
	}
}

func TestAStrokeThatTurnsBackKeepsItsLastHeight(t *testing.T) {
	points := dataset.Stroke{{0, 0}, {4, 4}, {4, 9}, {2, 9}}.Curve("x", "y", func(x, y float64) (float64, float64) { return x, y })
	for i, x := range points.X {
		want := x
		if x >= 2 {
			want = 9
		}
		if math.Abs(points.Y[i]-want) > 1e-12 || points.X[0] != 0 || slices.Max(points.X) != 4 {
			t.Fatalf("at %v it is %v", x, points.Y[i])
		}
	}
}
