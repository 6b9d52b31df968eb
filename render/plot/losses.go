package plot

import (
	"perceptronlab/render/scene"
	"perceptronlab/sim/marginloss"
)

// LossCurves draws what a point costs under each model, against its functional margin, with a tick
// along the axis for each of the given margins.
func (p Pen) LossCurves(r scene.Rect, margins []float64) {
	t := p.Theme
	curves := []struct {
		loss marginloss.Loss
		Key
	}{
		{marginloss.ZeroOne, Stroke(p.T("losses.count"), t.Muted, 2)},
		{marginloss.Logistic, Stroke(p.T("losses.logistic"), t.Classes[3], 7)},
		{marginloss.Hinge, Stroke(p.T("losses.hinge"), t.Good, 4)},
		{marginloss.Perceptron, Stroke(p.T("losses.perceptron"), t.Ink, 0)},
	}
	var keys []Key
	for i := range curves {
		keys = append(keys, curves[len(curves)-1-i].Key)
	}
	p.Say(r, scene.RoleImage, p.T("losses.picture"))
	p.KeyRows(&r, keys)
	r.CutTop(4)
	const reach = 3.0
	pad := 26 / max(40, r.H-26) * 3.4 // room under the axis for its numbers
	v := Window{Center: scene.Pt(0, (3.4-pad)/2), Half: scene.Pt(reach, (3.4+pad)/2)}.In(r)
	p.Within(r, func() {
		p.Fill(scene.R(r.X, r.Y, r.W/2, r.H), 0, t.MistakeWash.Fade(0.6))
		p.Grid(v)
		for _, curve := range curves {
			var path []scene.Point
			for k := -24; k <= 24; k++ {
				m := reach * float64(k) / 24
				path = append(path, v.At(scene.Pt(m, curve.loss.At(m))))
				if k == 0 && curve.loss == marginloss.ZeroOne {
					path = append(path, v.At(scene.Point{}))
				}
			}
			p.Path(path, curve.Color, 2, curve.Dash)
		}
		for _, m := range margins {
			at := v.At(scene.Pt(max(-reach*0.99, min(reach*0.99, m)), 0))
			p.Fill(scene.R(at.X-0.75, at.Y+1, 1.5, 6), 0, t.Muted.Fade(0.7))
		}
		p.Scales(v, &Labels{Within: r}, "y (w·x + b)", p.T("stat.loss"))
	})
}
