package marginloss

import (
	"math"
	"testing"
)

func TestEachLossAtKnownMargins(t *testing.T) {
	for m, want := range map[float64][4]float64{
		-1000: {1000, 1001, 1000, 1}, 0: {0, 1, math.Ln2, 1}, 0.5: {0, 0.5, math.Log1p(math.Exp(-0.5)), 0}, 50: {0, 0, math.Exp(-50), 0},
	} {
		for k, loss := range []Loss{Perceptron, Hinge, Logistic, ZeroOne} {
			if got := loss.At(m); !(math.Abs(got-want[k]) <= 1e-14*want[k]) {
				t.Errorf("loss %d at %v is %v, want %v", loss, m, got, want[k])
			}
		}
	}
}
