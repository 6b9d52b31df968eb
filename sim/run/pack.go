package run

import (
	"encoding/binary"
	"io"
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// A number with few decimals, as most typed and measured ones are, is packed as a whole number and
// a power of ten. Any other follows the tag rawNumber as its 8 bytes. Both keep every bit.
var powersOfTen = [...]float64{1, 10, 100, 1e3, 1e4, 1e5, 1e6}

const (
	rawNumber = len(powersOfTen)
	tagBits   = 3
	paceEvery = 1 << 13 // numbers packed or unpacked between calls of a Pace
)

// packer writes the binary parts of a link. It gives up when stopped or past its limit.
type packer struct {
	out     io.Writer
	bytes   []byte // that are still to be written to out
	flushed int
	limit   int
	pace    sim.Pace
}

// keepPace is called every so often, with the fraction that is done. Nothing is flushed that may
// yet turn out too large for a link, since compressing is most of the work.
func (p *packer) keepPace(done float64) error {
	switch {
	case p.flushed+len(p.bytes) > min(p.limit, MaxLinkBytes):
		return p.flush(done)
	case !p.pace.Continue(done):
		return sim.ErrStopped
	}
	return nil
}

func (p *packer) flush(done float64) error {
	p.flushed += len(p.bytes)
	if p.flushed > p.limit {
		return tooLarge(p.limit)
	}
	for piece := range slices.Chunk(p.bytes, pacedBytes) {
		if p.flushed > pacedBytes && !p.pace.Continue(done) {
			return sim.ErrStopped
		}
		if _, err := p.out.Write(piece); err != nil {
			return err
		}
	}
	p.bytes = p.bytes[:0]
	return nil
}

func (p *packer) raw(data []byte) error {
	p.bytes = append(p.bytes, data...)
	return nil
}

func (p *packer) count(n int) { p.bytes = binary.AppendUvarint(p.bytes, uint64(n)) }

func (p *packer) texts(texts []string) {
	p.count(len(texts))
	for _, text := range texts {
		p.count(len(text))
		p.bytes = append(p.bytes, text...)
	}
}

func (p *packer) number(x float64) {
	for decimals, power := range powersOfTen {
		digits := math.Round(x * power)
		if math.Abs(digits) < 1<<48 && math.Float64bits(float64(int64(digits))/power) == math.Float64bits(x) {
			p.bytes = binary.AppendVarint(p.bytes, int64(digits)<<tagBits|int64(decimals))
			return
		}
	}
	p.bytes = binary.AppendVarint(p.bytes, int64(rawNumber))
	p.bytes = binary.LittleEndian.AppendUint64(p.bytes, math.Float64bits(x))
}

func (p *packer) numbers(values []float64) error { return p.rows(sim.Data{Dim: 1, X: values}) }

// rows packs the features of d as one list of numbers.
func (p *packer) rows(d sim.Data) error {
	total := d.Len() * d.Dim
	p.count(total)
	if total > p.limit { // each takes a byte at least
		return tooLarge(p.limit)
	}
	for i := range total {
		if i%paceEvery == paceEvery-1 {
			if err := p.keepPace(float64(i) / float64(total)); err != nil {
				return err
			}
		}
		p.number(d.At(i/d.Dim, i%d.Dim))
	}
	return nil
}

func (p *packer) points(set *dataset.Set) error {
	p.texts(set.Features)
	p.texts(set.Labels)
	p.texts(set.Classes)
	p.count(set.Positive)
	p.count(set.Skipped)
	numbers := set.Data()
	if set.IsPictures() {
		numbers = sim.Data{}
	}
	if err := p.rows(numbers); err != nil {
		return err
	}
	if err := p.numbers(set.Y); err != nil || set.Held == nil && !set.IsPictures() {
		return err
	}
	p.flags(set.Held)
	return p.pictures(set)
}

func (p *packer) edits(edits []*Edit) error {
	p.count(len(edits))
	step := 0
	for i, e := range edits {
		if i%64 == 63 {
			if err := p.keepPace(float64(i) / float64(len(edits))); err != nil {
				return err
			}
		}
		for _, n := range []int{int(e.Kind), e.Step - step, e.At[0], e.At[1], e.At[2]} {
			p.count(n)
		}
		step = e.Step
		if err := p.numbers(e.Values); err != nil {
			return err
		}
	}
	return nil
}

// unpacker reads what a packer wrote. After its first error it reads only zeros.
type unpacker struct {
	bytes []byte // the next to be read
	later pieces
	held  int // bytes in later
	pace  sim.Pace
	err   error
}

func newUnpacker(data pieces, pace sim.Pace) *unpacker {
	return &unpacker{later: data, held: data.size(), pace: pace}
}

func (u *unpacker) left() int { return len(u.bytes) + u.held }

// ahead returns the next bytes, which are n or more if there are so many left.
func (u *unpacker) ahead(n int) []byte {
	for len(u.bytes) < n && len(u.later) > 0 {
		u.bytes = append(u.bytes, u.later[0]...)
		u.held -= len(u.later[0])
		u.later[0] = nil // its memory can serve what is unpacked
		u.later = u.later[1:]
	}
	return u.bytes
}

func (u *unpacker) fail(err error) {
	if u.err == nil {
		u.err = err
	}
	u.bytes, u.later, u.held = nil, nil, 0
}

func (u *unpacker) take(n int) []byte {
	if n <= 0 || n > len(u.ahead(n)) {
		u.fail(errDamaged)
		return make([]byte, 8)
	}
	taken := u.bytes[:n]
	u.bytes = u.bytes[n:]
	return taken
}

func (u *unpacker) count() int {
	n, size := binary.Uvarint(u.ahead(binary.MaxVarintLen64))
	u.take(size)
	if n > math.MaxInt32 {
		u.fail(errDamaged)
		return 0
	}
	return int(n)
}

// length reads the length of a list. Every item takes a byte at least, so a false length cannot
// claim more memory than the bytes at hand justify.
func (u *unpacker) length() int {
	n := u.count()
	if n > u.left() {
		u.fail(errDamaged)
		return 0
	}
	return n
}

func (u *unpacker) texts() []string {
	n := u.length()
	if n > dataset.MaxColumns {
		u.fail(problem.New("data.too-many-columns", "limit", dataset.MaxColumns))
	}
	var texts []string
	for len(texts) < n && u.err == nil {
		size := u.length()
		texts = append(texts, string(u.ahead(size)[:size]))
		u.bytes = u.bytes[size:]
	}
	return texts
}

func (u *unpacker) number() float64 {
	tagged, size := binary.Varint(u.ahead(binary.MaxVarintLen64))
	u.take(size)
	if tag := int(tagged & (1<<tagBits - 1)); tag != rawNumber {
		return float64(tagged>>tagBits) / powersOfTen[tag]
	}
	return math.Float64frombits(binary.LittleEndian.Uint64(u.take(8)))
}

// numbers reads a list, or fails with tooMany if it is longer than most.
func (u *unpacker) numbers(most int, tooMany error) []float64 {
	n := u.length()
	if n > most {
		u.fail(tooMany)
		return nil
	}
	values := make([]float64, n)
	for i := 0; i < n && u.err == nil; i++ {
		values[i] = u.number()
		if i%paceEvery == paceEvery-1 && !u.pace.Continue(float64(i)/float64(n)) {
			u.fail(sim.ErrStopped)
		}
	}
	return values
}

func (u *unpacker) points() *dataset.Set {
	set := &dataset.Set{Features: u.texts(), Labels: u.texts(), Classes: u.texts(), Positive: u.count(), Skipped: u.count()}
	tooMany := problem.New("data.too-many-rows", "limit", dataset.MaxRows)
	set.X = u.numbers(dataset.MaxRows*len(set.Features), tooMany)
	set.Y = u.numbers(dataset.MaxRows*len(set.Labels), tooMany)
	if u.left() > 0 {
		set.Held = u.flags()
		u.pictures(set)
	}
	if err := set.Check(u.pace); err != nil {
		u.fail(err)
	}
	return set
}

// mostEditValues is more than the weights of the largest network.
const mostEditValues = 1 << 18

func (u *unpacker) edits() []*Edit {
	n := u.length()
	if n > MaxEdits {
		u.fail(errTooManyEdits)
	}
	var edits []*Edit
	for step := 0; len(edits) < n && u.err == nil; {
		e := Edit{Kind: EditKind(u.count()), Step: step + u.count(), At: [3]int{u.count(), u.count(), u.count()}}
		e.Values = u.numbers(mostEditValues, errDamaged)
		step = e.Step
		if step > MaxStep || e.Kind >= editKinds {
			u.fail(errDamaged)
		}
		edits = append(edits, &e)
	}
	return edits
}
