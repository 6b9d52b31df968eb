package figure

import (
	"slices"

	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/ink"
)

// mostPadPoints keeps a scribble quick to read. A digit takes a few dozen.
const mostPadPoints = 2000

// keySteps is how many presses of an arrow key cross the pad.
const keySteps = 12

// sketch is what has been drawn on the pad, whose side is 1. It belongs to no step and no model.
type sketch struct {
	strokes *ink.Drawing // nil while blank; replaced and never changed, so that it can be a key
	lent    []float64    // one of the run's own pictures, which lies over the drawing until the pen or Clear is used
	asked   int          // 1 + the place of the class whose evidence is shown, or 0 for the one read
	inHand  bool         // a network's activity is shown for it, and not for the update's picture

	pen     scene.Point // the keyboard's, in steps from the middle
	penDown bool
}

func (s *sketch) drawing() ink.Drawing {
	if s.strokes == nil {
		return nil
	}
	return *s.strokes
}

// add puts the pen at p, on the last stroke or on a new one.
func (s *sketch) add(p scene.Point, newStroke bool) {
	if s.lent != nil {
		s.strokes, s.lent = nil, nil
	}
	d, points := slices.Clone(s.drawing()), 0
	for _, stroke := range d {
		points += len(stroke)
	}
	if points >= mostPadPoints {
		return
	}
	if newStroke || d == nil {
		d = append(d, nil)
	}
	d[len(d)-1] = append(slices.Clip(d[len(d)-1]), ink.Point{X: max(0, min(1, p.X)), Y: max(0, min(1, p.Y))})
	s.strokes = &d
	s.asked = 0
	s.inHand = true
}

// lend puts a picture on the pad, or with nil takes it off again.
func (s *sketch) lend(picture []float64) {
	s.lent = picture
	s.asked = 0
	s.inHand = true
}

func (s *sketch) clear() {
	if s.lent != nil {
		s.lend(nil)
		return
	}
	*s = sketch{}
}

func (s *sketch) penAt() scene.Point { return s.pen.Mul(1.0 / keySteps).Add(scene.Pt(0.5, 0.5)) }

// act takes the pointer and the keys for a pad that lies in r.
func (s *sketch) act(r scene.Rect, a ui.Action) bool {
	switch {
	case a.Kind == ui.Press && !a.Secondary, a.Kind == ui.Drag:
		s.penDown = false
		s.add(a.Pos.Sub(scene.Pt(r.X, r.Y)).Mul(1/r.W), a.Kind == ui.Press)
		return true
	case a.Kind == ui.Key:
		return s.key(a.Text)
	}
	return false
}

func (s *sketch) key(key string) bool {
	const reach = keySteps/2 - 1
	way, isArrow := ArrowKeys[key]
	switch {
	case isArrow:
		s.pen = scene.Pt(max(-reach, min(reach, s.pen.X+way.X)), max(-reach, min(reach, s.pen.Y-way.Y)))
	case key == "Enter":
		s.penDown = !s.penDown
	case key == "Delete" || key == "Backspace":
		s.clear()
	default:
		return false
	}
	if s.penDown {
		s.add(s.penAt(), !isArrow)
	}
	return true
}
