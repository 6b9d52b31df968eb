package portable

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestAgreesWithStandardLibrary(t *testing.T) {
	log := func(f func(float64) float64) func(float64) float64 {
		return func(x float64) float64 { return f(math.Exp(x)) }
	}
	for _, c := range []struct {
		name        string
		got, want   func(float64) float64
		reach, ulps float64
	}{
		{"Exp", Exp, math.Exp, 700, 3},
		{"Log", log(Log), log(math.Log), 700, 3},
		{"Tanh", Tanh, math.Tanh, 1000, 5},
		{"Sigmoid", Sigmoid, func(x float64) float64 { return 1 / (1 + math.Exp(-x)) }, 8, 8},
		{"Sin", Sin, math.Sin, 1000, 3},
		{"Cos", Cos, math.Cos, 1000, 3},
	} {
		r := rand.New(rand.NewPCG(1, 2))
		for range 100_000 {
			x := Uniform(r, c.reach) / float64(int(1)<<r.IntN(30))
			got, want := c.got(x), c.want(x)
			if !(math.Abs(got-want) <= c.ulps*0x1p-52*math.Abs(want)) {
				t.Fatalf("%s(%v) = %v, want %v", c.name, x, got, want)
			}
		}
	}
}

func TestExtremes(t *testing.T) {
	inf := math.Inf(1)
	for i, c := range [][2]float64{
		{Exp(0), 1}, {Exp(inf), inf}, {Exp(709.9), inf}, {Exp(-inf), 0}, {Exp(-745), 5e-324},
		{Log(1), 0}, {Log(0), -inf}, {Log(inf), inf},
		{Tanh(0), 0}, {Tanh(inf), 1}, {Tanh(-inf), -1},
		{Sigmoid(0), 0.5}, {Sigmoid(inf), 1}, {Sigmoid(-inf), 0x1p-500},
		{Sin(0), 0}, {Cos(0), 1},
	} {
		if c[0] != c[1] {
			t.Errorf("case %d: got %v, want %v", i, c[0], c[1])
		}
	}
	if s := Sin(1e300); !(math.Abs(s) <= 1) {
		t.Errorf("Sin(1e300) = %v", s)
	}
}

func TestNormalHasTheRightMoments(t *testing.T) {
	const n = 200_000
	r := rand.New(rand.NewPCG(3, 4))
	var moments [4]float64
	for range n {
		x := Normal(r)
		for k := range moments {
			moments[k] += math.Pow(x, float64(k+1)) / n
		}
	}
	for k, want := range []float64{0, 1, 0, 3} {
		if math.Abs(moments[k]-want) > 0.015*float64(k+1) {
			t.Errorf("moment %d = %v, want %v", k+1, moments[k], want)
		}
	}
}
