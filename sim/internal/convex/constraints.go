package convex

import (
	"math"
	"slices"

	"perceptronlab/sim/internal/decimal"
	"perceptronlab/sim/internal/vec"
)

// constraints are the inequalities a·u ≥ 1 of a widest-margin problem, made on demand. An a is the
// mean of y·x over one point from each group: the groups are the two classes, or, when x has a 1
// appended for b, all the points together.
type constraints struct {
	Points
	augmented bool
	scale     []float64 // a power of two applied to each coordinate, so that squares stay in range
	extent    []float64 // the largest size of each coordinate, before scaling
	work      *vec.Meter

	shortlist []int // points that were nearly the worst in some full scan
	listed    []bool
}

type constraint struct {
	rows []int
	a    []number
	size []float64 // a, had nothing cancelled
}

// standing says how a u fares against the constraints.
type standing int

const (
	satisfied standing = iota
	violated
	unresolved // u is so long that rounding decides, or the work was stopped
)

func newConstraints(p Points, augmented bool, work *vec.Meter) *constraints {
	c := &constraints{Points: p, augmented: augmented, work: work, listed: make([]bool, len(p.Y))}
	c.extent = make([]float64, p.Dim, p.Dim+1)
	for i := range p.Y {
		work.Spend(p.Dim, 0)
		for j, v := range p.row(i) {
			if math.Abs(v) > c.extent[j] {
				c.extent[j] = math.Abs(v)
			}
		}
	}
	if augmented {
		c.extent = append(c.extent, 1)
	}
	c.scale = slices.Repeat([]float64{reciprocalPowerOfTwo(vec.MaxAbs(c.extent))}, len(c.extent))
	return c
}

// evenOut scales each feature to a size of about 1, and reports whether they were far from even.
func (c *constraints) evenOut() (uneven bool) {
	for j, extent := range c.extent {
		uneven = uneven || extent > 0 && extent*c.scale[j] < 1e-6
		c.scale[j] = reciprocalPowerOfTwo(extent)
	}
	return uneven
}

// reciprocalPowerOfTwo returns a power of two near 1/x, by which numbers scale without rounding.
func reciprocalPowerOfTwo(x float64) float64 {
	_, exponent := math.Frexp(x)
	return math.Ldexp(1, min(-exponent, 1000))
}

func (c *constraints) group(i int) int {
	if c.augmented || c.Y[i] > 0 {
		return 0
	}
	return 1
}

func (c *constraints) margin(u []float64, i int) float64 {
	score := vec.Dot(c.row(i), u)
	if c.augmented {
		score += u[c.Dim]
	}
	return float64(c.Y[i] * score)
}

// mostViolated returns a constraint that u fails, if there is one. It looks at all the points only
// when those on the shortlist are content.
func (c *constraints) mostViolated(u []float64) (constraint, standing) {
	if len(c.shortlist) > 0 {
		if worst, state := c.worstListed(u); state != satisfied {
			return worst, state
		}
	}
	c.extendShortlist(u)
	return c.worstListed(u)
}

func (c *constraints) worstListed(u []float64) (constraint, standing) {
	if !c.work.Spend(len(c.shortlist)*len(u), 0) {
		return constraint{}, unresolved
	}
	worst := noneYet()
	for _, i := range c.shortlist {
		worst.consider(c.group(i), i, c.margin(u, i))
	}
	found := c.constraintOf(worst.rows[:])
	var margin, noise float64
	for j, v := range u {
		margin += float64(v / c.scale[j] * found.a[j].Hi)
		noise += float64(math.Abs(v/c.scale[j]) * found.size[j])
	}
	noise = float64(noise * float64(len(u)+3) * vec.Roundoff)
	switch {
	case margin < 1-1e-12-noise:
		return found, violated
	case noise < 0.25:
		return found, satisfied
	}
	return found, unresolved
}

// extendShortlist deals the points into buckets and lists the worst of each, with no need to sort.
func (c *constraints) extendShortlist(u []float64) {
	buckets := min(4*len(u)+8, len(c.Y))
	for bucket := range buckets {
		worst := noneYet()
		for i := bucket; i < len(c.Y) && c.work.Spend(len(u)+4, 0); i += buckets {
			worst.consider(c.group(i), i, c.margin(u, i))
		}
		for _, i := range worst.rows {
			if i >= 0 && !c.listed[i] {
				c.listed[i], c.shortlist = true, append(c.shortlist, i)
			}
		}
	}
}

// constraintOf makes the constraint of one point from each group. Coordinates are read as decimals,
// so points that are in line on paper are in line here.
func (c *constraints) constraintOf(rows []int) constraint {
	made := constraint{size: make([]float64, len(c.extent)), a: make([]number, len(c.extent))}
	for _, i := range rows {
		if i >= 0 {
			made.rows = append(made.rows, i)
		}
	}
	for _, i := range made.rows {
		row := c.row(i)
		for j := range made.a {
			x, weight := one, c.scale[j]/float64(len(made.rows))
			if j < c.Dim {
				x = decimal.Of(row[j])
			}
			term := number{Hi: float64(x.Hi * weight), Lo: float64(x.Lo * weight)}
			made.a[j] = made.a[j].Plus(term.Signed(c.Y[i]))
			made.size[j] += math.Abs(term.Hi)
		}
	}
	return made
}

// least tracks the point with the least margin in each group.
type least struct {
	rows    [2]int
	margins [2]float64
}

func noneYet() least { return least{rows: [2]int{-1, -1}} }

func (l *least) consider(group, i int, margin float64) {
	if l.rows[group] < 0 || margin < l.margins[group] {
		l.rows[group], l.margins[group] = i, margin
	}
}
