package sim

// Learner is a rule that learns two classes one point at a time; an [OnlineTrainer] chooses the points.
// Labels are ±1 and rates are positive. A learner keeps the Data it is given and never writes to
// it; nor may the caller. Whatever a learner returns is the caller's own copy.
type Learner interface {
	// Data returns the training points.
	Data() Data

	// Test returns a positive multiple of y·score for point i under the weights being trained,
	// the same multiple for every point. The point is a mistake when that is 0 or less.
	Test(i int) float64

	// Learn applies the rule to point i, and allocates nothing. If the weights would overflow it
	// changes nothing and returns false.
	Learn(i int) bool

	// Last returns the numbers of the latest update. Before the first, Point is −1.
	Last() Update

	// Model returns the learner's answer so far: a [Plane] or a [KernelSum].
	Model() Classifier

	// Tally measures that answer against the training points.
	Tally() Fit

	// SetRate changes η from the next update on.
	SetRate(rate float64)

	// SetData replaces the points by others with the same features. Row i of d was row from[i]
	// before, or is new if that is −1. A nil from says that rows kept their places, as when one is
	// moved, relabelled or appended; for an erased one see [Without].
	SetData(d Data, from []int)

	// Clone returns an independent copy, which shares only the data.
	Clone() Learner
}

// Linear is a learner whose model is a hyperplane: all but the kernel perceptron.
type Linear interface {
	Learner

	// Plane returns the learner's answer.
	Plane() Plane

	// Current returns the weights being trained. They differ from the answer for [Pocket] and
	// [Averaged].
	Current() Plane

	// SetPlane replaces the weights being trained. p has one weight for each feature.
	SetPlane(p Plane)
}

// Update is the arithmetic of one update: w ← w + Step·x, b ← b + Step.
type Update struct {
	Point int // its row at the time, from 0
	X     []float64
	Y     float64

	Rate float64
	Step float64 // ηy for a perceptron, ηy·σ(−y·score) for logistic regression

	Score, ScoreAfter float64
	Before, After     Plane // a kernel perceptron has only B
}

// Without returns the from argument of [Learner.SetData] that erases row i of n.
func Without(n, i int) []int {
	from := make([]int, 0, n)
	for row := range n {
		if row != i {
			from = append(from, row)
		}
	}
	return from
}

// maxWeight is the size at which weights count as diverged. Scores stay finite below it.
const maxWeight = 1e150

// formerRow returns the row that row i was among n before SetData, or −1 if it is new.
func formerRow(from []int, i, n int) int {
	if from != nil {
		return from[i]
	}
	if i < n {
		return i
	}
	return -1
}

// carried returns a value for each of n rows after SetData: the old one, or zero for a new row.
func carried[T any](old []T, from []int, n int) []T {
	values := make([]T, n)
	for i := range values {
		if was := formerRow(from, i, len(old)); was >= 0 {
			values[i] = old[was]
		}
	}
	return values
}
