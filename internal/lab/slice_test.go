package lab

import (
	"testing"
	"time"
)

func TestTrainingGetsMostOfAFrameUnlessInputWouldWait(t *testing.T) {
	for _, c := range []struct {
		draw, free, dragging time.Duration // in milliseconds
	}{{0, 12, 12}, {3, 27, 12}, {7, 63, 21}, {12, 58, 36}, {40, 45, 45}} {
		draw := c.draw * time.Millisecond
		free, dragging := trainingSlice(draw, false), trainingSlice(draw, true)
		if free != c.free*time.Millisecond || dragging != c.dragging*time.Millisecond {
			t.Errorf("after %v of drawing: %v, and %v under a drag", draw, free, dragging)
		}
	}
}
