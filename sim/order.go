package sim

// Order is the way an [OnlineTrainer] looks for the next point to learn from.
type Order int

// The sample orders. Those that look for a mistake search afresh after every update; the others go
// on from where they were.
const (
	Cyclic        Order = iota // pass after pass in file order
	Shuffled                   // each pass in a new random order
	RandomMistake              // any mistake, all equally likely
	FirstMistake               // the first mistake in file order
	WorstMistake               // the mistake with the least y·score; of equals, the first
	ShuffledOnce               // pass after pass in one random order
)

// OrderNames returns the orders' names, indexed by Order.
func OrderNames() []string {
	return []string{"cyclic", "shuffled", "random-mistake", "first-mistake", "worst-mistake", "shuffled-once"}
}

// String returns the order's name.
func (o Order) String() string { return OrderNames()[o] }

// IsRandom reports whether the order depends on the seed.
func (o Order) IsRandom() bool { return o == Shuffled || o == ShuffledOnce || o == RandomMistake }

// InTurn reports whether the order takes the points pass after pass, whatever the weights.
func (o Order) InTurn() bool { return o == Cyclic || o == Shuffled || o == ShuffledOnce }

// Sampler returns a sampler that deals n rows as the order visits them.
func (o Order) Sampler(n int, seed uint64) *Sampler {
	s := NewSampler(n, false, seed)
	s.setOrder(o)
	return s
}
