package plot

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// ClassNames returns the names of a confusion's classes.
func ClassNames(l locale.Lang, c run.Confusion, points *dataset.Set) []string {
	names := make([]string, len(c.Classes))
	for i, class := range c.Classes {
		names[i] = l.T("plot.rest")
		if class != run.Rest {
			names[i] = className(points, class)
		}
	}
	return names
}

// className returns a class's name, with a real minus sign if it is a negative number.
func className(points *dataset.Set, class int) string {
	name := points.Classes[class]
	if digits, signed := strings.CutPrefix(name, "-"); signed {
		if value, isNumber := locale.Parse(name); isNumber && value < 0 {
			return "−" + digits
		}
	}
	return name
}

// Matrix is where the cells of a confusion matrix lie.
type Matrix struct {
	Cells scene.Rect

	names            []string
	labelWidth, line float64 // of the rows' names, and of each of the two lines over the columns
}

// LeastMatrixHeight returns the height at which a matrix of so many classes can still be read.
func LeastMatrixHeight(classes int) float64 { return 14 * float64(classes+2) }

// LayOutMatrix fits a matrix of the named classes, with its labels, in the middle of r.
func LayOutMatrix(l locale.Lang, r scene.Rect, names []string) Matrix {
	n, longest := float64(len(names)), 0.0
	for _, name := range names {
		longest = max(longest, scene.Strong.Measure(name))
	}
	m := Matrix{names: names, line: min(20, r.H/(n+2))}
	m.labelWidth = max(scene.Small.Measure(l.T("confusion.true")), min(longest, r.W/4)) + 6
	height := min((r.H-2*m.line)/n, 96)
	width := min((r.W-m.labelWidth)/n, max(1.5*height, longest+8, 36))
	m.Cells = scene.Around(r.Center().Add(scene.Pt(m.labelWidth/2, m.line)), n*width, n*height)
	return m
}

func (m Matrix) place(cell run.Cell) scene.Rect {
	w, h := m.Cells.W/float64(len(m.names)), m.Cells.H/float64(len(m.names))
	return scene.R(m.Cells.X+float64(cell.Predicted)*w, m.Cells.Y+float64(cell.True)*h, w, h)
}

// CellAt returns the cell at a place, or the nearest.
func (m Matrix) CellAt(at scene.Point) run.Cell {
	index := func(share float64) int { return max(0, min(len(m.names)-1, int(share*float64(len(m.names))))) }
	return run.Cell{True: index((at.Y - m.Cells.Y) / m.Cells.H), Predicted: index((at.X - m.Cells.X) / m.Cells.W)}
}

// Confusion draws the counts, with a ring round the lit cell if there is one. Mistakes are redder the
// more there are, on a scale of their own, since the diagonal would leave them all pale.
func (p Pen) Confusion(m Matrix, counts [][]int, lit *run.Cell) {
	t, worst := p.Theme, 1
	for i, row := range counts {
		worst = max(worst, slices.Max(slices.Concat(row[:i], row[i+1:], []int{0})))
	}
	for i, row := range counts {
		for j, count := range row {
			r, fill, ink := m.place(run.Cell{True: i, Predicted: j}), t.Well.Fade(0.45), t.Muted.Fade(0.55)
			text := strconv.Itoa(count)
			switch {
			case i == j:
				fill, ink = t.Card.Mix(t.Ink, 0.14), t.Ink
			case count > 0:
				fill, ink = t.Card.Mix(t.Mistake, 0.06+0.44*math.Sqrt(float64(count)/float64(worst))), t.Ink
			default:
				text = "·"
			}
			font := scene.Font{Size: max(13, min(r.H/2.6, r.W/3.2, 20)), Bold: i == j && r.W > 40}
			if font.Measure(text) > r.W && count >= 1000 {
				text = strconv.Itoa((count+500)/1000) + "k"
			}
			p.Fill(r.Inset(0.75, 0.75), min(4, r.H/6), fill)
			p.Text(r, text, font, ink, scene.Center)
		}
	}
	p.labelMatrix(m, lit)
	if lit != nil {
		p.Box(m.place(*lit).Inset(-1, -1), 4, scene.Color{}, t.Ink, 2)
	}
}

func (p Pen) labelMatrix(m Matrix, lit *run.Cell) {
	top, left := m.Cells.Y-m.line, m.Cells.X-m.labelWidth
	p.Text(scene.R(m.Cells.X, top-m.line, m.Cells.W, m.line), p.T("confusion.predicted"), scene.Small, p.Theme.Muted, scene.Center)
	p.Text(scene.R(left, top, m.labelWidth-6, m.line), p.T("confusion.true"), scene.Small, p.Theme.Muted, scene.Right)
	write := func(r scene.Rect, name string, isLit bool, align scene.Align) {
		font, ink := scene.Font{Size: 13, Bold: true}, p.Theme.Ink
		if lit != nil && !isLit {
			font, ink = scene.Small, p.Theme.Muted
		}
		p.Text(r, font.Shorten(name, r.W), font, ink, align)
	}
	for k, name := range m.names {
		r := m.place(run.Cell{True: k, Predicted: k})
		write(scene.R(r.X, top, r.W, m.line), name, lit != nil && lit.Predicted == k, scene.Center)
		write(scene.R(left, r.Y, m.labelWidth-6, r.H), name, lit != nil && lit.True == k, scene.Right)
	}
}

// MistakeCaption is the height of the words under a picture that Mistake draws.
const MistakeCaption = 18.0

// Mistake draws a point that is predicted wrongly: a picture over its two classes, or else a line of a list.
func (p Pen) Mistake(r scene.Rect, points *dataset.Set, names []string, m run.Mistake, lit bool) {
	t, classes := p.Theme, names[m.True]+" "+scene.ToneMistake.Mark("→ "+names[m.Predicted])
	if points.IsPictures() {
		p.Text(r.CutBottom(MistakeCaption), scene.Small.Shorten(classes, r.W+4), scene.Small, t.Ink, scene.Center)
		p.Ink(r, points.Picture.Width, points.Row(m.Point), t.Ink)
		if lit {
			p.TileRing(r, t.Ink)
		}
		return
	}
	p.Fill(r, 6, t.Well.Fade(0.6))
	if lit {
		p.Box(r, 6, scene.Color{}, t.Ink, 2)
	}
	r = r.Inset(8, 0)
	r.CutRight(8 + p.Text(r, scene.Small.Shorten(classes, r.W*2/3), scene.Small, t.Ink, scene.Right).W)
	place := locale.PointName(m.Point) + " = " + locale.Vector(points.Row(m.Point))
	p.Text(r, scene.Small.Shorten(place, r.W), scene.Small, t.Muted, scene.Left)
}
