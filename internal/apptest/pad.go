package apptest

import (
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// strokes are a few digits, each as one stroke through x, y, x, y… on a pad of side 10.
var strokes = map[string][]float64{
	"0": {5, 1.5, 3.4, 2.6, 2.8, 5, 3.4, 7.6, 5, 8.5, 6.6, 7.6, 7.2, 5, 6.6, 2.6, 5, 1.5},
	"1": {5, 1.5, 5, 5, 4.8, 8.5},
	"3": {3, 2.2, 5, 1.5, 6.5, 2.5, 6.2, 4, 4.4, 4.9, 6.4, 5.5, 7, 7.2, 5.4, 8.5, 2.8, 7.9},
	"7": {2.5, 2, 7.5, 2, 6, 5, 4.5, 8.5},
}

// Draw writes a 0, 1, 3 or 7 on the pad.
func (d *Driver) Draw(digit string) {
	d.TB.Helper()
	pad, stroke := d.Control("pad").Bounds, strokes[digit]
	at := func(i int) scene.Point { return scene.Pt(pad.X+stroke[i]*pad.W/10, pad.Y+stroke[i+1]*pad.H/10) }
	d.Pointer(ui.EventDown, at(0))
	for i := 2; i < len(stroke); i += 2 {
		d.Pointer(ui.EventMove, at(i))
	}
	d.Pointer(ui.EventUp, at(len(stroke)-2))
}
