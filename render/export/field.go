package export

import (
	"math"

	"perceptronlab/render/internal/pixel"
	"perceptronlab/render/scene"
)

func (r *raster) Field(f *scene.Field, frame *pixel.Shape, hull []scene.Point) {
	area := scene.Around(frame.Center, 2*frame.HalfW, 2*frame.HalfH)
	samples := newSampler(f, area)
	r.scan(hull, func(y, from, to int) {
		row, centreY := r.row(y, from, to), float64(y)+0.5
		rounded := math.Abs(centreY-frame.Center.Y) > frame.HalfH-frame.Radius
		samples.seek(centreY)
		for x := from; x < to; x++ {
			centre := scene.Pt(float64(x)+0.5, centreY)
			color, strength := samples.paint(centre.X)
			if rounded {
				strength *= coverage(frame.Distance(centre))
			}
			blend(row[4*(x-from):], color, strength)
		}
	})
	if frame.HalfStroke > 0 {
		r.contour(f, frame, area, hull)
	}
}

func (r *raster) contour(f *scene.Field, frame *pixel.Shape, area scene.Rect, hull []scene.Point) {
	line := scene.Item{Kind: scene.KindPath, Clip: pixel.Bounds(hull).Rect(), Stroke: f.Contour, Width: 2 * frame.HalfStroke}
	var tracer pixel.Tracer
	tracer.Begin(r, r.picture.Rect, 1)
	r.within = frame
	for _, line.Points = range contours(f, area, line.Width) {
		tracer.Item(&line)
	}
	r.within = nil
}

// sampler reads a field, stretched over an area, a row at a time.
type sampler struct {
	field        *scene.Field
	area         scene.Rect
	perX, perY   float64   // cells to a unit of the area
	values, rise []float64 // at each column of the current row; rise is to a unit down
}

func newSampler(f *scene.Field, area scene.Rect) *sampler {
	return &sampler{
		field: f, area: area, perX: float64(f.Cols-1) / area.W, perY: float64(f.Rows-1) / area.H,
		values: make([]float64, f.Cols), rise: make([]float64, f.Cols),
	}
}

// cell splits a position on a line of samples into a cell and a fraction of it.
func cell(position float64, samples int) (int, float64) {
	i := max(0, min(samples-2, int(position)))
	return i, position - float64(i)
}

// pixelAlong returns which of a line of n pixels lies a fraction of the way along it.
func pixelAlong(fraction float64, n int) int {
	const nudge = 1e-3 // keeps rounding errors from deciding a tie, as in the screen's shader
	return max(0, min(n-1, int(fraction*float64(n)+nudge)))
}

func (s *sampler) seek(y float64) {
	f := s.field
	if f.Pixels {
		row := pixelAlong((y-s.area.Y)/s.area.H, f.Rows)
		for i := range s.values {
			s.values[i] = float64(f.Values[row*f.Cols+i])
		}
		return
	}
	row, t := cell((y-s.area.Y)*s.perY, f.Rows)
	for i := range s.values {
		above, below := float64(f.Values[row*f.Cols+i]), float64(f.Values[(row+1)*f.Cols+i])
		s.values[i] = above + t*(below-above)
		s.rise[i] = (below - above) * s.perY
	}
}

// at returns the value at x on the current row, and its gradient.
func (s *sampler) at(x float64) (float64, scene.Point) {
	if s.field.Pixels {
		return s.values[pixelAlong((x-s.area.X)/s.area.W, len(s.values))], scene.Point{}
	}
	i, t := cell((x-s.area.X)*s.perX, len(s.values))
	step := s.values[i+1] - s.values[i]
	return s.values[i] + t*step, scene.Pt(step*s.perX, s.rise[i]+t*(s.rise[i+1]-s.rise[i]))
}

// paint returns the colour at x on the current row, and how much of it shows.
func (s *sampler) paint(x float64) (scene.Color, float64) {
	v, gradient := s.at(x)
	f := s.field
	// A ramp narrower than a pixel is widened to one, so that even a hard edge is smooth.
	soft, overlap := f.Soft, 0.0
	if slope := gradient.Len(); slope > soft {
		overlap = (slope - soft) / 2
		soft = slope
	}
	positive, negative := ramp(overlap+v, soft), ramp(overlap-v, soft)
	switch {
	case negative == 0:
		return f.Positive, positive
	case positive == 0:
		return f.Negative, negative
	}
	return f.Positive.Mix(f.Negative, negative/(positive+negative)), positive + negative
}

func ramp(v, width float64) float64 {
	switch {
	case v > width:
		return 1
	case v > 0:
		return v / width
	}
	return 0
}
