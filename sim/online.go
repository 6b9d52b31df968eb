package sim

import (
	"math"

	"perceptronlab/sim/internal/vec"
)

// Counts are the three measures of how long training has taken.
type Counts struct {
	Updates int // changes to the weights
	Visits  int // points tested
	Epochs  int // completed rounds of as many visits as there are points
}

// Outcome is how a call of [OnlineTrainer.Step] ended.
type Outcome int

// The outcomes. Only Updated changes the weights being trained.
const (
	Updated   Outcome = iota // one update was made
	Converged                // a whole pass found no mistake, and the learner's answer makes none
	AtLimit                  // the epoch limit came first
	Diverged                 // the numbers have outgrown float64
)

// NoLimit is an epoch limit that is never reached.
const NoLimit = math.MaxInt

// OnlineTrainer feeds points to a [Learner] or a [Multiclass] in some [Order], one update at a time.
// Read the learner freely, but change it only through the trainer.
type OnlineTrainer struct {
	pauser
	learner  Rule
	averager Averager // the learner's, if it has one
	fromAll  bool     // the learner's LearnsFromAll
	order    Order
	sampler  *Sampler
	counts   Counts
	inEpoch  int // visits since the last epoch ended

	batch int   // the most points in an update
	rows  []int // room for them

	clean     bool    // the pass under way has met no mistake, and nothing has been edited
	worst     int     // the pass's worst mistake so far, or −1
	worstTest float64 // its Test
	converged bool
}

// NewOnlineTrainer returns a trainer for l. The seed drives the random orders.
func NewOnlineTrainer(l Learner, order Order, seed uint64) *OnlineTrainer {
	return newOnlineTrainer(l, order, seed)
}

// NewMulticlassTrainer is NewOnlineTrainer for the multiclass perceptron.
func NewMulticlassTrainer(m *Multiclass, order Order, seed uint64) *OnlineTrainer {
	return newOnlineTrainer(m, order, seed)
}

func newOnlineTrainer(l Rule, order Order, seed uint64) *OnlineTrainer {
	return &OnlineTrainer{
		learner: l, averager: l.Averager(), fromAll: l.LearnsFromAll(),
		order: order, sampler: order.Sampler(l.Data().Len(), seed), batch: 1, clean: true, worst: -1,
	}
}

// Rule returns what is being trained.
func (t *OnlineTrainer) Rule() Rule { return t.learner }

// Learner returns the learner being trained, or nil if that is a Multiclass.
func (t *OnlineTrainer) Learner() Learner {
	l, _ := t.learner.(Learner)
	return l
}

// Multiclass returns the multiclass perceptron being trained, or nil if it is a Learner.
func (t *OnlineTrainer) Multiclass() *Multiclass {
	m, _ := t.learner.(*Multiclass)
	return m
}

// Counts returns the updates, visits and epochs so far.
func (t *OnlineTrainer) Counts() Counts { return t.counts }

// Step visits points until it has made one update, and allocates nothing to do so. It stops short
// once epochLimit epochs are complete, and can go on from there with a higher limit. Convergence is
// known only after a whole pass with no mistake, and that pass is counted.
//
// A learner that learns from all, as logistic regression does, never converges in the orders that
// take points in turn.
func (t *OnlineTrainer) Step(epochLimit int) Outcome {
	passed := 0 // visits that made no update
	for t.sampler.n > 0 && !t.converged {
		if t.counts.Epochs >= epochLimit {
			t.hold(passed)
			return AtLimit
		}
		if t.batch > 1 && t.LearnsFromAll() {
			return t.learnBatch()
		}
		t.pause(passed)
		i := t.sampler.Next()
		if t.LearnsFromAll() {
			t.countVisit()
			return t.learn(i)
		}
		test := t.learner.Test(i)
		if math.IsNaN(test - test) { // also true of ±Inf
			t.hold(passed)
			return t.diverge()
		}
		t.countVisit()
		if pick := t.pick(i, test, t.isMistake(i, test)); pick >= 0 {
			t.hold(passed)
			return t.learn(pick)
		}
		passed++
		if t.sampler.PassOver() {
			t.converged = t.clean
			t.clean = true
		}
	}
	t.hold(passed)
	return t.awaitMean(epochLimit)
}

// Run steps until training ends or epochLimit epochs are complete.
func (t *OnlineTrainer) Run(epochLimit int, pace Pace) (Outcome, error) {
	work, d := vec.Meter{Report: pace}, t.learner.Data()
	visitCost, updateCost := t.learner.Cost(d.Len(), d.Dim)
	for {
		visits := t.counts.Visits
		if outcome := t.Step(epochLimit); outcome != Updated {
			return outcome, nil
		}
		cost := (t.counts.Visits-visits)*visitCost + updateCost
		if !work.Spend(cost, float64(t.counts.Epochs)/float64(epochLimit)) {
			return Updated, ErrStopped
		}
	}
}

// FinalPass is Step for when no update is wanted. If no mistake is left it makes the last, clean pass
// and reports whether that ended in Converged. Otherwise it changes nothing.
func (t *OnlineTrainer) FinalPass(epochLimit int) bool {
	if t.LearnsFromAll() && t.sampler.n > 0 {
		return false
	}
	return !t.HasMistake() && t.Step(epochLimit) == Converged
}

// HasMistake reports whether any point fails the rule's test.
func (t *OnlineTrainer) HasMistake() bool {
	for i := range t.sampler.n {
		t.pause(i)
		if t.isMistake(i, t.learner.Test(i)) {
			return true
		}
	}
	return false
}

// Wants reports whether the learner's rule would learn from point i if it came next.
func (t *OnlineTrainer) Wants(i int) bool { return IsMistake(t.learner, i) || t.LearnsFromAll() }

// Force makes point i the next update, out of turn, and counts one visit for it. It returns false,
// and does nothing, if the learner's rule would pass over the point or diverge on it.
func (t *OnlineTrainer) Force(i int) bool {
	if i < 0 || i >= t.sampler.n || !t.Wants(i) {
		return false
	}
	if !t.learner.Learn(i) {
		return false
	}
	t.counts.Updates++
	t.counts.Visits++
	t.forgetTests()
	return true
}

// pick returns the point to learn from after a visit to point i, or −1 to go on looking.
func (t *OnlineTrainer) pick(i int, test float64, mistake bool) int {
	if t.order != WorstMistake {
		if mistake {
			return i
		}
		return -1
	}
	const equal = 1 + 1e-12 // mistakes that tie on paper may differ by rounding
	if mistake && (t.worst < 0 || test < t.worstTest*equal) {
		t.worst = i
		t.worstTest = test
	}
	if t.sampler.PassOver() {
		return t.worst
	}
	return -1
}

// isMistake asks the learner for more only at a tie, which keeps a visit quick.
func (t *OnlineTrainer) isMistake(i int, test float64) bool {
	return !(test > 0) && (test != 0 || IsMistake(t.learner, i))
}

// LearnsFromAll reports whether every visit goes into an update, with this learner and in this order.
func (t *OnlineTrainer) LearnsFromAll() bool {
	return t.fromAll && t.order.InTurn()
}

func (t *OnlineTrainer) learn(i int) Outcome {
	if !t.learner.Learn(i) {
		return t.diverge()
	}
	t.counts.Updates++
	t.forgetTests()
	return Updated
}

func (t *OnlineTrainer) learnBatch() Outcome {
	t.rows = t.sampler.Batch(t.rows, t.batch)
	if !t.learner.Batcher().LearnBatch(t.rows) {
		return t.diverge()
	}
	for range t.rows {
		t.countVisit()
	}
	t.counts.Updates++
	t.forgetTests()
	return Updated
}

// diverge spoils the pass under way, so that a point that was skipped cannot count as right.
func (t *OnlineTrainer) diverge() Outcome {
	t.sampler.rewind()
	t.forgetTests()
	return Diverged
}

// forgetTests notes that the weights or the points have changed, so earlier tests prove nothing.
func (t *OnlineTrainer) forgetTests() {
	if !t.order.InTurn() {
		t.sampler.rewind()
	}
	t.converged = false
	t.worst = -1
	t.clean = t.sampler.dealt == 0 || t.sampler.PassOver()
}

func (t *OnlineTrainer) countVisit() {
	t.counts.Visits++
	t.inEpoch++
	t.closeEpoch()
}

func (t *OnlineTrainer) closeEpoch() {
	if t.inEpoch > 0 && t.inEpoch >= t.sampler.n {
		t.counts.Epochs++
		t.inEpoch = 0
	}
}

// hold tells an Averager of visits that left the current plane alone.
func (t *OnlineTrainer) hold(visits int) {
	if t.averager != nil && visits > 0 {
		t.averager.Hold(visits)
	}
}

// awaitMean ends a run whose weights make no mistake. An Averager's mean may still make some, and
// needs more clean passes; those are counted without being walked.
func (t *OnlineTrainer) awaitMean(epochLimit int) Outcome {
	for t.averager != nil {
		wanted, n := t.averager.Lag(), t.sampler.n
		if wanted == 0 {
			break
		}
		epochs := min((t.inEpoch+wanted+n-1)/n, epochLimit-t.counts.Epochs)
		if epochs <= 0 {
			return AtLimit
		}
		visits := epochs*n - t.inEpoch
		t.counts.Epochs += epochs
		t.counts.Visits += visits
		t.inEpoch = 0
		t.hold(visits)
	}
	return Converged
}

// SetPlane replaces w and b. It returns false, and does nothing, if the learner's model is no
// plane, or p has the wrong number of weights or is out of range.
func (t *OnlineTrainer) SetPlane(p Plane) bool {
	l := t.Learner()
	if l == nil || !p.fits(l.Data()) {
		return false
	}
	if _, linear := l.Model().(Plane); !linear {
		return false
	}
	l.SetPlane(p)
	t.forgetTests()
	return true
}

// SetPlanes is SetPlane for a Multiclass.
func (t *OnlineTrainer) SetPlanes(planes Planes) bool {
	m := t.Multiclass()
	if m == nil || !planes.fit(m.Data()) {
		return false
	}
	m.setPlanes(planes)
	t.forgetTests()
	return true
}

// SetPace gives a pace to single updates and edits, each of which may take a pass over a large table.
// It can suspend them but not stop them. Nil takes it away, as must be done before a Clone is kept.
func (t *OnlineTrainer) SetPace(pace Pace) {
	t.setPace(pace)
	if l, pauses := t.learner.(interface{ setPace(Pace) }); pauses {
		l.setPace(pace)
	}
}

// SetRate changes η from the next update on.
func (t *OnlineTrainer) SetRate(rate float64) { t.learner.SetRate(rate) }

// SetBatch makes each update take up to so many points, in the orders that take them in turn. It
// returns false, and does nothing, if the learner has no [Batcher].
func (t *OnlineTrainer) SetBatch(size int) bool {
	if t.learner.Batcher() == nil {
		return false
	}
	t.batch = size
	return true
}

// SetOrder changes the order and starts a new pass.
func (t *OnlineTrainer) SetOrder(order Order) {
	t.order = order
	t.inEpoch = 0
	t.sampler.setOrder(order)
	t.forgetTests()
}

// SetData replaces the points, as [Rule.SetData] describes. The pass under way goes on.
func (t *OnlineTrainer) SetData(d Data, from []int) {
	t.learner.SetData(d, from)
	t.sampler.Resize(d.Len())
	if t.order.InTurn() {
		t.inEpoch = t.sampler.dealt
	}
	t.closeEpoch()
	t.forgetTests()
}

// Clone returns an independent copy of the trainer and its learner, which goes on exactly as t
// would. It costs up to 44 bytes a point, and shares the data.
func (t *OnlineTrainer) Clone() *OnlineTrainer {
	c := *t
	if m := t.Multiclass(); m != nil {
		c.learner = m.Clone()
	} else {
		c.learner = t.Learner().Clone()
	}
	c.averager = c.learner.Averager()
	c.sampler = t.sampler.Clone()
	c.rows = nil
	return &c
}
