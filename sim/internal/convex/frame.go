package convex

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/vec"
)

// frame restates ‖w‖²/2C + Σ loss(y(w·x + b)) in centred features of size about 1, as
// Σ penaltyⱼvⱼ²/2 + Σ loss(aᵢ·v). The last entry of v is the bias. The problem is the same, but
// Newton's method no longer feels the data's offset or units.
type frame struct {
	n, width      int
	a             []float64 // n × width: y·(scaled x, 1)
	centre, scale []float64
	penalty       []float64
	work          *vec.Meter

	gradient, hessian, direction []float64
	change                       []float64 // aᵢ·direction
}

func newFrame(p Points, c float64, work *vec.Meter) *frame {
	n, width := len(p.Y), p.Dim+1
	f := &frame{
		n: n, width: width, a: make([]float64, n*width), work: work,
		centre: make([]float64, p.Dim), scale: make([]float64, p.Dim), penalty: make([]float64, width),
		gradient: make([]float64, width), hessian: make([]float64, width*width),
		direction: make([]float64, width), change: make([]float64, n),
	}
	low, high := slices.Clone(p.row(0)), slices.Clone(p.row(0))
	for i := range n {
		work.Spend(2*width, 0)
		for j, v := range p.row(i) {
			f.centre[j] += v
			if v < low[j] {
				low[j] = v
			} else if v > high[j] {
				high[j] = v
			}
		}
	}
	for j := range f.centre {
		f.centre[j] = min(max(f.centre[j]/float64(n), low[j]), high[j])
		f.scale[j] = reciprocalPowerOfTwo((high[j] - low[j]) / 2)
		f.penalty[j] = min(f.scale[j]/c*f.scale[j], 1e200)
	}
	for i, y := range p.Y {
		work.Spend(2*width, 0)
		a := f.row(i)
		for j, v := range p.row(i) {
			a[j] = y * (v - f.centre[j]) * f.scale[j]
		}
		a[p.Dim] = y
	}
	return f
}

func (f *frame) row(i int) []float64 { return f.a[i*f.width : (i+1)*f.width] }

// plane turns v into w and b.
func (f *frame) plane(v []float64) (w []float64, b float64) {
	w = make([]float64, len(f.scale))
	for j := range w {
		w[j] = v[j] * f.scale[j]
	}
	return w, v[len(w)] - vec.Dot(w, f.centre)
}

// vector turns w and b into v.
func (f *frame) vector(w []float64, b float64) []float64 {
	v := make([]float64, f.width)
	for j := range w {
		v[j] = w[j] / f.scale[j]
	}
	v[len(w)] = b + vec.Dot(w, f.centre)
	return v
}

// penalised returns Σ penaltyⱼuⱼvⱼ.
func (f *frame) penalised(u, v []float64) float64 {
	sum := 0.0
	for j, p := range f.penalty {
		sum += float64(p * u[j] * v[j])
	}
	return sum
}

// begin starts the gradient and Hessian at v with the penalty's share.
func (f *frame) begin(v []float64) {
	clear(f.hessian)
	for j, p := range f.penalty {
		f.gradient[j], f.hessian[j*f.width+j] = p*v[j], p
	}
}

// curve adds curvature·aᵢaᵢᵀ to the lower triangle of the Hessian.
func (f *frame) curve(i int, curvature float64) {
	a := f.row(i)
	for j, v := range a {
		vec.AddScaled(f.hessian[j*f.width:j*f.width+j+1], curvature*v, a)
	}
	f.work.Spend(f.width*f.width/2, 0)
}

// newton sets direction to −Hessian⁻¹·gradient, by Cholesky's method, and change to its effect on
// each margin. It returns the largest change.
func (f *frame) newton() float64 {
	h, width, x := f.hessian, f.width, f.direction
	for j := range width {
		row := h[j*width : j*width+j+1]
		for k := range j {
			row[k] = (row[k] - vec.Dot(row[:k], h[k*width:])) / h[k*width+k]
		}
		// A pivot lost to rounding is raised, which only shortens the step in a flat direction.
		row[j] = math.Sqrt(max(row[j]-vec.Dot(row[:j], row), 1e-14*row[j], 1e-200))
		x[j] = (-f.gradient[j] - vec.Dot(row[:j], x)) / row[j]
		f.work.Spend(j*j/2, 0)
	}
	for j := width - 1; j >= 0; j-- {
		x[j] /= h[j*width+j]
		vec.AddScaled(x[:j], -x[j], h[j*width:])
	}
	f.blocks(func(from, to int) {
		for i := from; i < to; i++ {
			f.change[i] = vec.Dot(x, f.a[i*width:])
		}
	})
	return vec.MaxAbs(f.change)
}

// blocks calls visit on runs of rows short enough to report progress between them.
func (f *frame) blocks(visit func(from, to int)) {
	const size = 256
	for from := 0; from < f.n && f.work.Spend(size*(f.width+10), 0); from += size {
		visit(from, min(from+size, f.n))
	}
}
