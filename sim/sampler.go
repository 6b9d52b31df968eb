package sim

import (
	"math/bits"
	"slices"
)

// Sampler deals the rows 0 … n−1 pass after pass, in file order or shuffled afresh for each pass.
// The same seed deals the same rows on every platform.
type Sampler struct {
	n, dealt  int
	deck      []int32 // nil in file order
	high, low uint64  // the state of a PCG generator

	once    bool // a row keeps the place that it was first dealt in
	settled int  // such places, from the top of the deck
}

// OrderStream is the second seed of a Sampler's PCG generator. It keeps the order's random numbers
// apart from others drawn from the same seed.
const OrderStream = 0x6f72646572

// NewSampler returns a sampler at the start of its first pass over n rows.
func NewSampler(n int, shuffled bool, seed uint64) *Sampler {
	s := &Sampler{n: n, high: seed, low: OrderStream}
	s.setShuffled(shuffled)
	return s
}

// Next returns the next row, starting a new pass if the last one is over. There must be a row.
func (s *Sampler) Next() int {
	if s.dealt == s.n {
		s.dealt = 0
	}
	i := s.dealt
	s.dealt++
	if s.deck == nil {
		return i
	}
	if i < s.settled {
		return int(s.deck[i])
	}
	if s.once {
		s.settled++
	}
	var row [1]int
	s.draw(row[:], s.deck[i:])
	return row[0]
}

// draw fills rows from the top of the cards, as it shuffles them by Fisher–Yates. Its random numbers
// are those of rand.PCG, written out since in wasm the calls would add a tenth to a small network's time.
func (s *Sampler) draw(rows []int, cards []int32) {
	const (
		timesHigh, timesLow = 2549297995355413924, 4865540595714422341
		plusHigh, plusLow   = 6364136223846793005, 1442695040888963407
		mixer               = 0xda942042e4dd58b5
	)
	high, low := s.high, s.low
	for i := range rows {
		over, product := bits.Mul64(low, timesLow)
		sum, carry := bits.Add64(product, plusLow, 0)
		high = high*timesLow + low*timesHigh + over + plusHigh + carry
		low = sum
		mixed := (high ^ high>>32) * mixer
		random := (mixed ^ mixed>>48) * (low | 1)

		j := i + int(random>>32*uint64(len(cards)-i)>>32)
		cards[i], cards[j] = cards[j], cards[i]
		rows[i] = int(cards[i])
	}
	s.high, s.low = high, low
}

// Batch appends the next size rows to rows[:0]. A batch never runs into the next pass, so the last
// of a pass may be short, and with no rows it is empty.
func (s *Sampler) Batch(rows []int, size int) []int {
	if s.PassOver() {
		s.rewind()
	}
	size = min(size, s.Left())
	rows = slices.Grow(rows[:0], size)[:size]
	if s.deck == nil || s.once {
		for k := range rows {
			rows[k] = s.Next()
		}
		return rows
	}
	s.draw(rows, s.deck[s.dealt:])
	s.dealt += size
	return rows
}

// PassOver reports whether the last row dealt ended a pass.
func (s *Sampler) PassOver() bool { return s.dealt == s.n }

// Left returns how many rows of the pass are still to come.
func (s *Sampler) Left() int { return s.n - s.dealt }

// rewind abandons the pass, so that the next row starts a new one.
func (s *Sampler) rewind() { s.dealt = 0 }

// setOrder deals as an order does, from a new pass.
func (s *Sampler) setOrder(o Order) {
	s.setShuffled(o.IsRandom())
	s.once = o == ShuffledOnce
	s.settled = 0
}

// setShuffled chooses between shuffled and file order, and starts a new pass.
func (s *Sampler) setShuffled(shuffled bool) {
	s.deck, s.dealt = nil, 0
	if shuffled {
		s.deck = make([]int32, s.n)
		for i := range s.deck {
			s.deck[i] = int32(i)
		}
	}
}

// Resize changes the number of rows. The pass goes on: rows past the new end leave it, and new rows
// join the part still to come.
func (s *Sampler) Resize(n int) {
	if s.PassOver() {
		s.dealt = 0
	}
	if s.deck == nil {
		s.n, s.dealt = n, min(s.dealt, n)
		return
	}
	gone := func(row int32) bool { return int(row) >= n }
	staying := func(rows []int32) int { return len(slices.DeleteFunc(slices.Clone(rows), gone)) }
	s.dealt = staying(s.deck[:s.dealt])
	s.settled = staying(s.deck[:s.settled])
	s.deck = slices.DeleteFunc(s.deck, gone)
	for len(s.deck) < n {
		s.deck = append(s.deck, int32(len(s.deck)))
	}
	s.n = n
}

// Clone returns an independent copy, which deals the same rows from here on.
func (s *Sampler) Clone() *Sampler {
	c := *s
	c.deck = slices.Clone(s.deck)
	return &c
}
