package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
)

func (s *Set) SetDigits(n int) { s.digits = n }

// Backprop returns what the update's card writes.
func (s *Set) Backprop(m lab.Moment) *plot.Backprop {
	return (&networkUpdate{Set: s}).backprop(m)
}

// Layout returns where the units were last drawn.
func (f *Diagram) Layout() *plot.NetworkLayout { return &f.picture.Layout }
