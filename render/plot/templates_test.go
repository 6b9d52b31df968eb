package plot_test

import (
	"math"
	"testing"

	"perceptronlab/render/plot"
	"perceptronlab/sim/run"
)

func TestEveryLinearModelsPicturesAddUp(t *testing.T) {
	for _, model := range run.Models() {
		if !model.Linear && !model.Multiclass {
			continue
		}
		r := open("data=digits&classes=0,1&step=8&model=" + model.Name)
		if _, full := plot.Templates(r.State); !(full > 0) {
			t.Errorf("%s: the weights are blank", model.Name)
		}
		_ = r.Walk(1, r.Step(), nil, func(s *run.State) { // only a Pace can stop it
			u, _ := plot.LastPictureUpdate("en", s)
			for _, move := range u.Moves {
				for j, x := range u.X {
					if math.Abs(move.Before.W[j]+move.Step*x-move.After.W[j]) > 1e-12 {
						t.Fatalf("%s: update %d does not add up at pixel %d", model.Name, s.Step(), j)
					}
				}
			}
		})
	}
}
