package ui

import (
	"math"

	"perceptronlab/render/scene"
)

// Slider picks a whole position from 0 to Last.
type Slider struct {
	ID, Label, Hint string
	Value           string // the position in words
	At, Last        int
	Marks           []int // positions to point out, in order
	Set             func(position int)
}

const knobRadius = 8.0

func sliderTrack(r scene.Rect) scene.Rect {
	return scene.R(r.X+knobRadius+1, r.Center().Y-2, r.W-2*knobRadius-2, 4)
}

// Slider draws the track and knob of s across r.
func (u *UI) Slider(r scene.Rect, s Slider) {
	now := 0.0
	if s.Last > 0 {
		now = float64(max(0, min(s.At, s.Last))) / float64(s.Last)
	}
	t, track := u.Theme, sliderTrack(r)
	u.Fill(track, 2, t.Outline.Fade(0.4))
	u.sliderMarks(track, s)
	track.W *= now
	u.Fill(track, 2, t.Ink)
	u.Circle(scene.Pt(track.Right(), track.Center().Y), knobRadius-1, u.Touched(s.ID, t.Card), t.Ink, 2)

	u.On(scene.Control{
		ID: s.ID, Role: scene.RoleSlider, Bounds: r, Label: s.Label, Hint: s.Hint,
		Value: s.Value, Now: now, Cursor: scene.CursorPointer,
	}, func(a Action) bool {
		to, ok := s.target(a)
		to = max(0, min(s.Last, to))
		if ok && to != s.At {
			s.Set(to)
		}
		return ok
	})
}

// sliderMarks draws a diamond under each mark that is not hidden by the one before.
func (u *UI) sliderMarks(track scene.Rect, s Slider) {
	var places []scene.Point
	for _, mark := range s.Marks {
		x := track.X + track.W*float64(mark)/float64(max(1, s.Last))
		if len(places) == 0 || x-places[len(places)-1].X >= 3 {
			places = append(places, scene.Pt(x, track.Center().Y+knobRadius+6))
		}
	}
	u.Markers(places, scene.Marker{Sides: 4, Turn: 1}, 3, u.Theme.Ink, scene.Color{}, 0)
}

func (s Slider) target(a Action) (position int, ok bool) {
	if a.Kind == SetValue {
		return int(math.Round(max(0, min(1, a.Value)) * float64(s.Last))), true
	}
	stride := 1
	if a.Shift {
		stride = max(1, s.Last/20)
	}
	switch a.Text {
	case "ArrowLeft", "ArrowDown":
		return s.At - stride, true
	case "ArrowRight", "ArrowUp":
		return s.At + stride, true
	case "Home":
		return 0, true
	case "End":
		return s.Last, true
	default:
		return 0, false
	}
}
