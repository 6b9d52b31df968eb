package dataset

import (
	"bytes"
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// pixelTable is what the head of a table says about the pictures in it.
type pixelTable struct {
	head       *Table
	shape      Picture
	columns    []int // the pixels, with the label before or after them if there is one
	labelPlace int   // among those, or unsettled

	greatest  float64 // of the pixels
	fractions bool
	exported  bool // the columns have this program's names
}

const (
	unsettled = -1

	// widestPlain is the most columns that a table could have when all were read as numbers. Commands
	// on such a table keep their results, so it is pictures only on request.
	widestPlain = 256
	// leastGuessed is the fewest pixels that are taken for a picture by their values alone.
	leastGuessed = 64
)

// findPixels returns how a file that starts with head can be read as pictures, or nil if it does not
// look like any.
func findPixels(head []byte, format Format, pace sim.Pace) (*pixelTable, error) {
	format.Size = len(head)
	t, err := Read(bytes.NewReader(wholeLines(head)), format, pace)
	if err == nil && format.Header == "" && t.countsAcross() {
		format.Header = "yes"
		t, err = Read(bytes.NewReader(wholeLines(head)), format, pace)
	}
	if errors.Is(err, sim.ErrStopped) {
		return nil, err
	}
	var p *pixelTable
	if err == nil && t.layout != nil && t.Sheet == "" {
		p = t.pixelColumns(format.Label)
	}
	switch {
	case format.Pixels == "yes" && p == nil && err == nil:
		return nil, problem.New("data.not-pixels")
	case p == nil || format.Pixels != "yes" && !p.plausible():
		return nil, nil // what is wrong with the head is for the whole table's reader to say
	}
	return p, nil
}

// countsAcross reports whether the first row is 0, 1, 2, …, as pandas names the columns of an array.
func (t *Table) countsAcross() bool {
	if t.Header || t.Len() < 2 || len(t.Columns) < leastGuessed {
		return false
	}
	for j := 2; j < len(t.Columns)-1; j++ {
		before, _ := t.cell(0, j-1)
		if x, _ := t.cell(0, j); x != before+1 {
			return false
		}
	}
	return true
}

// pixelColumns finds the columns of a picture and its label, or returns nil.
func (t *Table) pixelColumns(label string) *pixelTable {
	p := &pixelTable{head: t, labelPlace: unsettled}
	p.columns = t.where(func(_ int, c *Column) bool {
		return c.Kind != Split && (c.Kind != Empty || c.named) && (c.Kind != Identifiers || !t.Header)
	})
	if len(p.columns) < 2 {
		return nil
	}
	labels := t.namedLabels(p.columns)
	if label != "" {
		labels, _ = findColumns(t.allNames(), []string{label})
	}
	if pixels := t.numberedPixels(); pixels != nil && labels != nil && !slices.Contains(pixels, labels[0]) {
		p.columns = slices.Concat(pixels, labels[:1])
	}
	last := len(p.columns) - 1
	switch {
	case labels != nil:
		p.labelPlace = slices.Index(p.columns, labels[0])
	case t.Columns[p.columns[0]].Kind == Text:
		p.labelPlace = 0
	case t.Columns[p.columns[last]].Kind == Text:
		p.labelPlace = last
	}
	if (labels != nil || label != "") && p.labelPlace != 0 && p.labelPlace != last || !p.findShape() || !p.measure() {
		return nil
	}
	return p
}

// numberedPixels returns the columns with names such as pixel0, in the order of their numbers.
func (t *Table) numberedPixels() []int {
	numbers := map[int]int{}
	columns := t.where(func(j int, c *Column) bool {
		digits, named := strings.CutPrefix(fold(c.Name), "pixel")
		number, err := strconv.Atoi(digits)
		numbers[j] = number
		return named && err == nil
	})
	slices.SortStableFunc(columns, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	return columns
}

// findShape goes by names such as r1c1 or 1x1, and otherwise takes a picture to be square.
func (p *pixelTable) findShape() (ok bool) {
	names := p.head.names(p.columns)
	for _, label := range []int{0, len(names) - 1} {
		pixels := slices.Delete(slices.Clone(names), label, label+1)
		p.shape, p.exported = PictureNamed(pixels)
		ok = p.exported
		if !ok {
			p.shape, ok = pictureNamed(pixels, "%dx%d")
		}
		if ok && (p.labelPlace == unsettled || p.labelPlace == label) {
			p.labelPlace = label
			return true
		}
	}
	p.exported = false
	p.shape, ok = square(len(names) - 1)
	if !ok && p.labelPlace == unsettled {
		p.shape, ok = square(len(names))
	}
	return ok
}

// inner returns the columns that are pixels whichever end the label is at.
func (p *pixelTable) inner() []int { return p.columns[1 : len(p.columns)-1] }

// measure reports whether the values can be pixels: whole numbers up to 255, or any up to 1.
func (p *pixelTable) measure() bool {
	t := p.head
	for _, j := range p.inner() {
		if c := &t.Columns[j]; c.Kind == Text || c.Kind == Empty {
			return false
		}
		p.fractions = p.fractions || t.Columns[j].fractional
		for row := range t.Len() {
			x, f := t.cell(row, j)
			if f.number() && x < 0 {
				return false
			} else if f.number() {
				p.greatest = max(p.greatest, x)
			}
		}
	}
	return p.greatest <= 1 || p.greatest <= 255 && !p.fractions
}

// plausible reports whether there is more to say for pictures than the range and the number of columns.
func (p *pixelTable) plausible() bool {
	named := strings.HasPrefix(fold(p.head.Columns[p.columns[1]].Name), "pixel")
	greys := p.greatest > 16 && (p.exported || p.wide()) && p.labelled()
	return greys || p.shape.Pixels() >= leastGuessed && (named || p.exported || p.smooth())
}

func (p *pixelTable) labelled() bool { return len(p.columns) > p.shape.Pixels() }

func (p *pixelTable) wide() bool { return len(p.head.Columns) > widestPlain }

// smooth reports whether a pixel is nearer to those beside and below it than to distant ones, as in
// pictures and in few other tables. A spectrum is smooth along a row only.
func (p *pixelTable) smooth() bool {
	inner, width := p.inner(), p.shape.Width
	distance := func(apart int) (sum float64) {
		for row := range p.head.Len() {
			for k, j := range inner {
				a, _ := p.head.cell(row, j)
				b, _ := p.head.cell(row, inner[(k+apart)%len(inner)])
				sum += math.Abs(a - b)
			}
		}
		return sum
	}
	far := distance(width + width/2)
	return distance(1) < 0.8*far && distance(width) < 0.8*min(far, distance(width/2))
}

func (p *pixelTable) wanted(format Format) bool {
	return format.Pixels == "yes" || format.Pixels != "no" && (format.AnyWidth || p.wide() || p.exported && p.greatest > 16)
}

// labelEnd returns which of a table's two outer columns is the label, 0 or 1. A label has few values
// and no very common one, while a corner of a picture is mostly paper, or else is of every grey.
func labelEnd(ends [2][]string) int {
	const mostLabels = 100
	var variety [2]int
	for end, cells := range ends {
		counts, commonest := map[string]int{}, 0
		for _, cell := range cells {
			counts[cell]++
			commonest = max(commonest, counts[cell])
		}
		if len(counts) <= mostLabels {
			variety[end] = len(cells) - commonest
		}
	}
	if variety[1] > variety[0] {
		return 1
	}
	return 0
}
