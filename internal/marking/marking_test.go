package marking_test

import (
	"testing"

	"perceptronlab/internal/marking"
)

func TestTheRule(t *testing.T) {
	for _, c := range []struct {
		answer                          float64
		right, rounded, wrong, noNumber []string
	}{
		{0.3775, []string{"0.3775", "0.378", "0.377", "151/400", "0,378"}, []string{"0.38", ".4"}, []string{"0.375", "0.37", "0.39", "0", "-0.38"}, []string{"", "x"}},
		{1.0 / 3, []string{"1/3", "0.333"}, []string{"0.33", "0.3"}, []string{"0.34", "0.32", "0"}, nil},
		{0.125, []string{"1/8"}, []string{"0.12", "0.13", "0.1"}, []string{"0.14", "0.2"}, nil},
		{0.008771, []string{"0.00877"}, []string{"0.009", "0.01"}, []string{"0", "0.008", "0.0085"}, nil},
		{0.75, []string{"3/4", "0.750"}, []string{"0.8"}, []string{"0.751", "1", "0.74"}, nil},
		{100.0 / 3, []string{"33.3"}, []string{"33"}, []string{"34", "30"}, nil},
		{0, []string{"0", "-0"}, nil, []string{"0.001", "1"}, nil},
		{1200, []string{"1200", "1,200", "１，２００", " 1,200.0 "}, nil, []string{"1,201", "1.200", "1,20", "-1,200"}, []string{"1,20,0"}},
		{-1.125, []string{"−1,125"}, []string{"-1,1"}, []string{"-1125"}, nil},
		{1234567, []string{"1,234,567"}, nil, nil, nil},
	} {
		for want, texts := range map[string][]string{"right": c.right, "rounded": c.rounded, "wrong": c.wrong, "no number": c.noNumber} {
			for _, text := range texts {
				got := "wrong"
				switch x, ok := marking.Read(text, c.answer); {
				case !ok:
					got = "no number"
				case marking.Right(x, c.answer):
					got = "right"
				case marking.Close(x, c.answer):
					got = "rounded"
				}
				if got != want {
					t.Errorf("%q for %v is %s, want %s", text, c.answer, got, want)
				}
			}
		}
	}
}
