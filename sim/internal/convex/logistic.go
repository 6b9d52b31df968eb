package convex

import (
	"perceptronlab/sim/internal/portable"
	"perceptronlab/sim/internal/vec"
)

// Logistic minimises ‖w‖²/2C + Σ ln(1 + e^(−y(w·x + b))) by Newton's method. Both classes must be
// present. With C = +Inf and separable points there is no minimum, and it stops far along the way.
func Logistic(p Points, c float64, work *vec.Meter) (w []float64, b float64) {
	const maxSteps = 100
	f := newFrame(p, c, work)
	v, margins := make([]float64, f.width), make([]float64, f.n)
	for step := 0; step < maxSteps && work.Spend(0, 1-4/float64(step+4)); step++ {
		f.begin(v)
		f.blocks(func(from, to int) {
			for i := from; i < to; i++ {
				pull := portable.Sigmoid(-margins[i])
				vec.AddScaled(f.gradient, -pull, f.row(i))
				f.curve(i, pull*(1-pull))
			}
		})
		largest := f.newton()
		t := logisticStep(f, v, margins, largest)
		vec.AddScaled(v, t, f.direction)
		vec.AddScaled(margins, t, f.change)
		if t*largest < 1e-9 {
			break
		}
	}
	return f.plane(v)
}

// logisticStep halves the Newton step until the loss is still falling at its end, or it moves no
// margin far enough to change the curvature much.
func logisticStep(f *frame, v, margins []float64, largest float64) float64 {
	t := 1.0
	for ; t*largest > 0.5 && t > 1e-30; t /= 2 {
		slope := f.penalised(v, f.direction) + float64(t*f.penalised(f.direction, f.direction))
		f.blocks(func(from, to int) {
			for i := from; i < to; i++ {
				slope -= float64(f.change[i] * portable.Sigmoid(-margins[i]-float64(t*f.change[i])))
			}
		})
		if slope <= 0 {
			break
		}
	}
	return t
}
