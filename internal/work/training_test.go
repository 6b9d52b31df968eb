package work

import (
	"testing"
	"time"
)

func TestTrainingGetsMostOfAFrameUnlessInputWouldWait(t *testing.T) {
	const ms = time.Millisecond
	for draw, want := range map[time.Duration][2]time.Duration{
		0: {12 * ms, 12 * ms}, 3 * ms: {27 * ms, 12 * ms}, 7 * ms: {63 * ms, 21 * ms}, 12 * ms: {58 * ms, 36 * ms}, 40 * ms: {45 * ms, 45 * ms},
	} {
		if free, dragging := TrainingSlice(draw, false), TrainingSlice(draw, true); free != want[0] || dragging != want[1] {
			t.Errorf("after %v of drawing: %v, and %v under a drag", draw, free, dragging)
		}
	}
}
