package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// The confusion matrix and the gallery of mistakes are two views of one run.Confusion, with one
// selection between them. A wide pane shows both. A narrow one turns from its own to the other.

// errorPicks are what the user has picked in those two figures.
type errorPicks struct {
	of      pointsKey
	cell    *run.Cell // whose mistakes alone the gallery shows
	mistake int       // a point, plus one
}

// pointsKey tells apart runs in which a cell or a point's number would mean something else.
type pointsKey struct {
	fit            fitKey
	points, counts int
}

// confusions are what has been worked out for those two figures.
type confusions struct {
	state *run.State
	quick run.Confusion
	whole work.Lazy[*run.State, run.Confusion]
}

// Confusion returns the moment's own counts, at once. Of many points it tries only some while the
// run plays, and until all have been tried.
func (s *Set) Confusion(m lab.Moment) run.Confusion {
	known := &s.confusions
	if known.state != m.State {
		known.state = m.State
		known.quick = m.QuickConfusion()
	}
	if known.quick.Sampled() && !m.Playing {
		if whole, ready := known.whole.Get(s.Work, m.State, m.Confusion); ready {
			return whole
		}
	}
	return known.quick
}

// ShareRight writes the accuracy of some counts, as an estimate if they are a sample's.
func ShareRight(c run.Confusion) string {
	return Roughly(sim.Fit{Estimated: c.Sampled()}) + locale.Percent(c.Accuracy())
}

// errorView is one scene's drawing of either figure.
type errorView struct {
	*Set
	run.Confusion
	moment lab.Moment
	names  []string
	figure *errorFigure
}

// errorFigure is the figure "confusion" or "mistakes".
type errorFigure struct {
	*Set
	name    string
	turned  bool // it is narrow, and shows the other view
	gallery gallery
}

// bothViewsWidth is the room that the matrix and the gallery need side by side.
const bothViewsWidth = 660

func (f *errorFigure) Draw(c *ui.Column, m lab.Moment) {
	v := errorView{Set: f.Set, Confusion: f.Confusion(m), moment: m, figure: f}
	v.names = plot.ClassNames(f.Lang, v.Confusion, m.Points())
	if key := (pointsKey{keyToFit(m), m.Points().Len(), len(v.names)}); key != f.picks.of {
		f.picks = errorPicks{of: key}
	}
	isMatrix := f.name == "confusion"
	if isMatrix && f.picks.cell == nil {
		f.turned = false
	}
	least := 130.0
	if isMatrix || f.turned || c.W >= bothViewsWidth {
		least = max(least, errorHeader+plot.LeastMatrixHeight(len(v.names)))
	}
	r := c.Rest(least)
	switch {
	case r.W >= bothViewsWidth && isMatrix:
		v.drawMatrix(r.CutLeft(r.W*0.56), nil)
		r.CutLeft(2 * ui.Gutter)
		v.drawBesideMatrix(r)
	case r.W >= bothViewsWidth:
		matrix := r.CutRight(max(340, r.W*0.42))
		r.CutRight(2 * ui.Gutter)
		v.drawGallery(r, v.clearButton()...)
		v.drawMatrix(matrix, nil)
	case isMatrix && f.turned:
		v.drawGallery(r, v.turnButton("matrix"))
	case isMatrix:
		v.drawMatrix(r, func() { f.turned = true })
	case f.turned:
		v.drawMatrix(r, func() { f.turned = false }, v.turnButton("gallery"))
	case v.pickedMistake() >= 0:
		v.drawGallery(r, v.turnButton("matrix"))
	default:
		v.drawGallery(r, v.clearButton()...)
	}
}

func (v errorView) id(part string) string { return v.ID(v.figure.name + "." + part) }

func (v errorView) button(name string, do func()) ui.Button {
	b := v.Button("errors."+name, do)
	b.ID = v.id("to-" + name)
	return b
}

func (v errorView) turnButton(to string) ui.Button {
	return v.button(to, func() {
		v.figure.turned = !v.figure.turned
		v.UI.SetFocus(v.id(to))
	})
}

func (v errorView) clearButton() []ui.Button {
	if v.picks.cell == nil {
		return nil
	}
	return []ui.Button{v.button("all", func() { v.picks = errorPicks{of: v.picks.of} })}
}

// drawBesideMatrix shows the picked cell's mistakes, or else says how to read the matrix.
func (v errorView) drawBesideMatrix(r scene.Rect) {
	if v.picks.cell != nil {
		v.drawGallery(r)
		return
	}
	about := v.T("confusion.about")
	if !v.moment.Hides("tools") {
		about += "\n\n" + v.T("confusion.invitation")
	}
	r.Y = r.Center().Y - v.UI.TextHeight(about, scene.Reading, r.W)/2
	v.UI.Paragraph(r, about, scene.Reading, v.Theme().Muted, scene.Left)
}

// pickedMistake returns the place among Mistakes of the picked point, or −1 if that is no mistake now.
func (v errorView) pickedMistake() int {
	return slices.IndexFunc(v.Mistakes, func(m run.Mistake) bool { return m.Point == v.picks.mistake-1 })
}

// litCell returns the picked mistake's cell, or else the picked cell, or nil.
func (v errorView) litCell() *run.Cell {
	if i := v.pickedMistake(); i >= 0 {
		return &v.Mistakes[i].Cell
	}
	return v.picks.cell
}

// tried names the points that were counted, and says whether training saw them.
func (v errorView) tried() string {
	key := "errors.training"
	if v.Held {
		key = "errors.unseen"
	}
	if v.moment.Points().IsPictures() {
		key += ".pictures"
	}
	points := v.T(key, "count", locale.Count(v.Points))
	if v.Sampled() {
		points = v.T("errors.sample", "points", points)
	}
	// Elsewhere such a network's point is a mistake unless each of its sigmoids is right.
	if net := v.moment.Network(); net != nil && net.Outputs() > 1 && !net.Competes() {
		return v.T("errors.largest", "points", points)
	}
	return points
}

// describeCell says how many points a cell holds.
func (v errorView) describeCell(cell run.Cell) string {
	key, all := "errors.cell", 0
	if cell.True == cell.Predicted {
		key = "errors.cell.right"
	}
	for _, count := range v.Counts[cell.True] {
		all += count
	}
	count := v.Counts[cell.True][cell.Predicted]
	text := v.T(key, "true", v.names[cell.True], "predicted", v.names[cell.Predicted],
		"count", locale.Count(count), "all", locale.Count(all), "others", locale.Count(all-count))
	if v.Sampled() {
		return v.T("errors.cell.sample", "cell", text)
	}
	return text
}

// errorHeader is the height of a view's title, where it has no buttons.
const errorHeader = 22.0

// drawHeader cuts a title and buttons from the top of r.
func (v errorView) drawHeader(r *scene.Rect, height float64, title string, buttons ...ui.Button) {
	u, row := v.UI, r.CutTop(height)
	u.ButtonsFromRight(&row, 0, buttons...)
	font := scene.Strong
	if font.Measure(title) > row.W-ui.Gap {
		font = scene.Small
	}
	lines := font.Wrap(title, row.W-ui.Gap/2)
	if float64(len(lines))*font.LineHeight() > height+4 {
		lines = []string{font.Shorten(title, row.W-ui.Gap/2)}
	}
	u.Say(row, scene.RoleText, title)
	for i, line := range lines {
		top := row.Center().Y + (float64(i)-float64(len(lines))/2)*font.LineHeight()
		u.Text(scene.R(row.X, top, row.W, font.LineHeight()), line, font, u.Theme.Ink, scene.Left)
	}
}
