package plot

import (
	"math"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
)

// Activation draws an activation function, and its slope dashed, for z from −3 to 3.
func (p Pen) Activation(r scene.Rect, f sim.Activation) {
	const reach, samples = 3.0, 24
	view := Window{Center: scene.Pt(0, 0.3), Half: scene.Pt(reach, 1.6)}.In(r)
	p.Within(r, func() {
		for y := -1.0; y <= 1; y++ {
			p.Fill(scene.R(r.X, view.At(scene.Pt(0, y)).Y-0.5, r.W, 1), 0, p.Theme.Ink.Fade(0.28-0.19*math.Abs(y)))
		}
		p.Fill(scene.R(r.Center().X-0.5, r.Y, 1, r.H), 0, p.Theme.Ink.Fade(0.28))
		// Each side of 0 by itself, so that a jump is not drawn as a slope.
		for _, side := range []float64{-1, 1} {
			values, slopes := make([]scene.Point, samples+1), make([]scene.Point, samples+1)
			for i := range values {
				z := side * (1e-9 + reach*float64(i)/samples)
				a, slope := f.At(z)
				values[i], slopes[i] = view.At(scene.Pt(z, a)), view.At(scene.Pt(z, slope))
			}
			p.Path(values, p.Theme.Ink, 2.2, 0)
			p.Path(slopes, p.Theme.Accent, 2, 4)
		}
		if r.H >= 110 {
			for y := -1.0; y <= 1; y++ {
				p.Text(scene.R(r.X+2, view.At(scene.Pt(0, y)).Y-17, 24, 16), locale.Num(y), scene.Small, p.Theme.Muted, scene.Left)
			}
		}
	})
}
