// Package export draws a scene as a PNG, an animated GIF or an SVG, with no GPU.
//
// A scale is the number of pixels to a scene unit. Scene.Zoom plays no part.
package export

import (
	"image"
	"math"

	"perceptronlab/render/scene"
	"perceptronlab/sim/problem"
)

// Pace is called every millisecond or so with the fraction done, and stops the work by returning
// false, which gives problem.ErrStopped. It may be nil. A sim.Pace fits it. The scene must not change
// until the work ends.
type Pace = func(done float64) bool

// MaxSide is the greatest width or height of a picture, in pixels.
const MaxSide = 8192

// Image draws s. What lies beyond MaxSide is cut off.
func Image(s *scene.Scene, scale float64) *image.RGBA {
	picture := image.NewRGBA(pixelBounds(s, scale))
	newRaster(picture, &progress{}).draw(s, scale)
	return picture
}

func pixelBounds(s *scene.Scene, scale float64) image.Rectangle {
	side := func(units float64) int {
		if pixels := math.Round(units * scale); pixels >= 1 {
			return int(min(pixels, MaxSide))
		}
		return 1
	}
	return image.Rect(0, 0, side(s.Width), side(s.Height))
}

func checkSize(s *scene.Scene, scale float64) error {
	width, height := math.Round(s.Width*scale), math.Round(s.Height*scale)
	if min(width, height) >= 1 && max(width, height) <= MaxSide {
		return nil
	}
	return problem.New("picture.size", "width", width, "height", height, "limit", MaxSide)
}

// progress calls a Pace as work adds up.
type progress struct {
	pace    Pace
	stopped bool

	start, share float64 // of the current stage, in the whole job
	done         float64 // of the current stage
	work         int     // since the last call, in pixels or their like
}

// startStage begins the next part of the job, which is the given share of the whole.
func (p *progress) startStage(share float64) {
	p.start += p.share
	p.share = share
	p.done = 0
}

// advance counts work, and reports whether to go on.
func (p *progress) advance(work int) bool {
	const workPerCall = 20_000
	p.work += work
	if p.work >= workPerCall && p.pace != nil && !p.stopped {
		p.work = 0
		p.stopped = !p.pace(p.start + p.share*p.done)
	}
	return !p.stopped
}
