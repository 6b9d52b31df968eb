package work

import "time"

// longestFrame is what a frame that trains hard may take, with room under 100 ms for a collection.
const longestFrame = 70 * time.Millisecond

// TrainingSlice returns how long to train in a frame: the slower the drawing, the longer, so that nine
// tenths of the time go to training. It is less under a drag, and where the frame would keep input waiting.
func TrainingSlice(drawTime time.Duration, dragging bool) time.Duration {
	slice := min(3*drawTime, 45*time.Millisecond)
	if !dragging {
		slice = max(slice, min(9*drawTime, longestFrame-drawTime))
	}
	return max(slice, 12*time.Millisecond)
}
