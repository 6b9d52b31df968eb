package sim

// Order is the way an [OnlineTrainer] looks for the next point to learn from.
type Order int

// The sample orders. The first two go on from where they were; the others search afresh after
// every update.
const (
	Cyclic        Order = iota // pass after pass in file order
	Shuffled                   // each pass in a new random order
	RandomMistake              // any mistake, all equally likely
	FirstMistake               // the first mistake in file order
	WorstMistake               // the mistake with the least y·score; of equals, the first
)

// OrderNames returns the orders' names, indexed by Order.
func OrderNames() []string {
	return []string{"cyclic", "shuffled", "random-mistake", "first-mistake", "worst-mistake"}
}

// String returns the order's name.
func (o Order) String() string { return OrderNames()[o] }

// IsRandom reports whether the order depends on the seed.
func (o Order) IsRandom() bool { return o == Shuffled || o == RandomMistake }

func (o Order) searchesAfresh() bool { return o != Cyclic && o != Shuffled }
