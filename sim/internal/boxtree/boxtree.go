// Package boxtree counts the points on the wrong side of a hyperplane without looking at each one.
// Points are kept in nested boxes, and a box that lies wholly on one side is settled at once: in
// the plane a count costs about √n.
package boxtree

import (
	"math"

	"perceptronlab/sim/internal/vec"
)

// MaxDim is the most features for which boxes help. With more, nearly every box is cut.
const MaxDim = 3

const (
	leafSize = 24
	maxDepth = 40 // bounds the work on points spread over many orders of magnitude

	// clearance is the share of a score's size by which a box must clear the plane. It is far
	// above rounding, so a count equals that of testing every point.
	clearance = 1e-12
)

// Tree holds labelled points. It is never changed once made.
type Tree struct {
	dim    int
	x, y   []float64
	rows   []int32
	nodes  []node
	bounds []float64 // for each node, the lowest and highest value of each feature
}

// node is the box around rows[from:to]. Its children, if any, are the next node and nodes[right].
type node struct{ from, to, right, positives int }

// New indexes the rows of x, which have dim features and the labels y of ±1.
func New(dim int, x, y []float64) *Tree {
	t := &Tree{dim: dim, x: x, y: y, rows: make([]int32, len(y))}
	for i := range t.rows {
		t.rows[i] = int32(i)
	}
	if len(y) > leafSize {
		t.build(0, len(y), 0)
	}
	return t
}

func (t *Tree) row(i int32) []float64 { return t.x[int(i)*t.dim : int(i+1)*t.dim] }

// build adds the node for rows[from:to], and halves it along the features in turn.
func (t *Tree) build(from, to, depth int) {
	id := len(t.nodes)
	t.nodes = append(t.nodes, node{from: from, to: to})
	t.bounds = append(t.bounds, make([]float64, 2*t.dim)...)
	middle := from
	for try := 0; try < t.dim && middle == from && to-from > leafSize && depth < maxDepth; try++ {
		middle = t.partition(from, to, (depth+try)%t.dim)
	}
	if middle == from {
		t.enclose(id)
		return
	}
	t.build(from, middle, depth+1)
	right := len(t.nodes)
	t.build(middle, to, depth+1)
	t.nodes[id].right = right
	t.nodes[id].positives = t.nodes[id+1].positives + t.nodes[right].positives
	box, a, b := t.box(id), t.box(id+1), t.box(right)
	for j := 0; j < len(box); j += 2 {
		box[j], box[j+1] = min(a[j], b[j]), max(a[j+1], b[j+1])
	}
}

func (t *Tree) box(id int) []float64 { return t.bounds[2*t.dim*id : 2*t.dim*(id+1)] }

// enclose fits a leaf's box to its points.
func (t *Tree) enclose(id int) {
	n, box := &t.nodes[id], t.box(id)
	for k, i := range t.rows[n.from:n.to] {
		if t.y[i] > 0 {
			n.positives++
		}
		for j, v := range t.row(i) {
			if k == 0 || v < box[2*j] {
				box[2*j] = v
			}
			if k == 0 || v > box[2*j+1] {
				box[2*j+1] = v
			}
		}
	}
}

// partition moves the rows with a low value of feature j to the front and returns where they end,
// or from if it could not split them.
func (t *Tree) partition(from, to, j int) int {
	const samples = 8
	pivot := 0.0
	for k := range samples {
		pivot += t.row(t.rows[from+k*(to-from)/samples])[j]
	}
	pivot /= samples
	middle := from
	for k := from; k < to; k++ {
		if t.x[int(t.rows[k])*t.dim+j] < pivot {
			t.rows[k], t.rows[middle] = t.rows[middle], t.rows[k]
			middle++
		}
	}
	if middle == to {
		return from
	}
	return middle
}

// Mistakes counts the points with y·vec.Score(w, b, x, slack) ≤ 0, but for those at 0 whose label
// is excused. It gives up, returning enough or more, as soon as it has found that many.
func (t *Tree) Mistakes(w []float64, b, slack, excused float64, enough int) int {
	q := query{t, w, b, slack, excused}
	if t.nodes == nil {
		return q.scan(t.rows, enough)
	}
	return q.count(0, enough)
}

type query struct {
	*Tree
	w        []float64
	b, slack float64
	excused  float64
}

func (q *query) count(id, enough int) int {
	n, box := q.nodes[id], q.box(id)
	low, high, size := q.b, q.b, math.Abs(q.b)
	for j, w := range q.w {
		least, most := float64(w*box[2*j]), float64(w*box[2*j+1])
		if w < 0 {
			least, most = most, least
		}
		low, high, size = low+least, high+most, size+math.Abs(least)+math.Abs(most)
	}
	switch {
	case low > clearance*size:
		return n.to - n.from - n.positives
	case high < -clearance*size:
		return n.positives
	case n.right == 0:
		return q.scan(q.rows[n.from:n.to], enough)
	}
	found := q.count(id+1, enough)
	if found >= enough {
		return found
	}
	return found + q.count(n.right, enough-found)
}

func (q *query) scan(rows []int32, enough int) int {
	found := 0
	for _, i := range rows {
		if margin := q.y[i] * vec.Score(q.w, q.b, q.row(i), q.slack); margin > 0 || margin == 0 && q.y[i] == q.excused {
			continue
		}
		found++
		if found >= enough {
			break
		}
	}
	return found
}
