package sim

// Learner is a rule that learns two classes one point at a time; an [OnlineTrainer] chooses the points.
// Labels are ±1 and rates are positive. A learner keeps the Data it is given and never writes to
// it; nor may the caller. Whatever a learner returns is the caller's own copy.
//
// Trainers and runs know a learner by these methods alone. So a type that embeds a learner, and has
// its own Clone, behaves as that learner does except in what it overrides. One that starts from
// nothing can embed [LearnerDefaults].
type Learner interface {
	Rule

	// Last returns the numbers of the latest update. Before the first, Point is −1.
	Last() Update

	// Model returns the learner's answer so far: a [Plane] or a [KernelSum].
	Model() Classifier

	// Current returns the weights being trained, which differ from the answer for [Pocket] and
	// [Averaged]. A learner whose Model is no Plane has only B.
	Current() Plane

	// Clone returns an independent copy, which shares only the data.
	Clone() Learner

	// SetPlane replaces the weights being trained. It is called only if the Model is a Plane, and p
	// has one weight for each feature.
	SetPlane(p Plane)

	// Alpha returns for each point the sum of η over its updates, or nil if the rule keeps none.
	Alpha() []float64

	// FreezeBias keeps b as it is from now on, and reports whether the rule can do that.
	FreezeBias() bool
}

// Rule is what an [OnlineTrainer] needs in order to train: a [Learner] or a [Multiclass].
type Rule interface {
	// Data returns the training points.
	Data() Data

	// Test returns less than 0 if the rule would learn from point i, as it must from any mistake of
	// the weights being trained; at 0 the Tie decides. The worse the point, the lower the number. For
	// the Learners in this package it is y·score, times a positive number that is the same for every point.
	Test(i int) float64

	// Learn applies the rule to point i, and allocates nothing. If the weights would overflow it
	// changes nothing and returns false.
	Learn(i int) bool

	// Tally measures the answer so far against the training points.
	Tally() Fit

	// SetRate changes η from the next update on.
	SetRate(rate float64)

	// SetData replaces the points by others with the same features. Row i of d was row from[i]
	// before, or is new if that is −1. A nil from says that rows kept their places, as when one is
	// moved, relabelled or appended; for an erased one see [Without].
	SetData(d Data, from []int)

	// Tie returns the rule for a Test of exactly 0. It never changes once training has begun.
	Tie() Tie

	// LearnsFromAll reports whether the rule learns from every visit, whatever Test says, in the
	// orders that take points in turn. The answer never changes.
	LearnsFromAll() bool

	// Averager returns the part of the learner that counts visits, or nil if it has none.
	Averager() Averager

	// Batcher returns the part of the learner that learns from several points at once, or nil if it has none.
	Batcher() Batcher

	// Cost estimates the multiplications in a visit and in an update, for data of that size.
	Cost(points, features int) (visit, update int)
}

// Linear is a learner whose model is a hyperplane: all but the kernel perceptron.
type Linear interface {
	Learner

	// Plane returns the Model.
	Plane() Plane
}

// Batcher is a learner that can make one update from several points: [Logistic] or [Adaline].
type Batcher interface {
	// LearnBatch is Learn with the mean of the rows' steps. It does not keep rows.
	LearnBatch(rows []int) bool
}

// Averager is a learner's mean over its visits, in which a plane counts for as long as it survives.
type Averager interface {
	// Hold credits the current plane with visits that left it alone.
	Hold(visits int)

	// Lag returns how many more visits the mean needs before it too makes no mistake, given that
	// the current plane makes none.
	Lag() int

	// Visits returns how many visits in the mean went to earlier planes, and how many to the current one.
	Visits() (earlier, held int)
}

// LearnerDefaults has the optional methods of a [Learner], for embedding.
type LearnerDefaults struct{}

// Tie returns TieMistake.
func (LearnerDefaults) Tie() Tie { return TieMistake }

// Alpha returns nil.
func (LearnerDefaults) Alpha() []float64 { return nil }

// LearnsFromAll returns false.
func (LearnerDefaults) LearnsFromAll() bool { return false }

// Averager returns nil.
func (LearnerDefaults) Averager() Averager { return nil }

// Batcher returns nil.
func (LearnerDefaults) Batcher() Batcher { return nil }

// FreezeBias returns false.
func (LearnerDefaults) FreezeBias() bool { return false }

// Cost counts a dot product for a visit, and a decimal sum for each weight in an update.
func (LearnerDefaults) Cost(_, features int) (visit, update int) {
	return visitCost + features, 40 * (features + 1)
}

// visitCost is the work of dealing a point and counting the visit, in multiplications.
const visitCost = 15

// Update is the arithmetic of one update: w ← w + Step·x and, unless it is frozen, b ← b + Step.
type Update struct {
	Point int // its row at the time, from 0
	X     []float64
	Y     float64

	// Batch has the rows of an update on several. Point, X, Y and the scores are then those of the
	// first, and Step is the mean of all.
	Batch []int

	Rate float64
	Step float64 // ηy for a perceptron, ηy·σ(−y·score) for logistic regression, η(y − score) for Adaline

	Score, ScoreAfter float64
	Before, After     Plane // a kernel perceptron has only B
}

// Without returns the from argument of [Rule.SetData] that erases row i of n.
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
