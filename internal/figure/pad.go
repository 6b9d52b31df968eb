package figure

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/ink"
	"perceptronlab/sim/run"
)

// pad is a square to draw on, with what the model on screen makes of the drawing.
type pad struct{ *Set }

// prepared is the drawing as a picture like the run's own.
type prepared struct {
	strokes *ink.Drawing
	format  ink.Format
	pixels  []float64
}

// drawn returns the pad's drawing as a row of the moment's points, or nil while the pad is blank.
func (s *Set) drawn(m lab.Moment) []float64 {
	const measured = 100 // pictures
	p, points := &s.prepared, m.Points()
	if len(s.sketch.lent) != points.Dim() {
		s.sketch.lent = nil
	}
	if s.sketch.lent != nil || s.sketch.strokes == nil {
		return s.sketch.lent
	}
	if shape := points.Picture; shape.Width != p.format.Width || shape.Height != p.format.Height {
		var some [][]float64
		for i := range min(measured, points.Len()) {
			some = append(some, points.Row(i))
		}
		*p = prepared{format: ink.FormatOf(shape.Width, shape.Height, some)}
	}
	if p.strokes != s.sketch.strokes {
		p.strokes = s.sketch.strokes
		p.pixels = p.strokes.Picture(p.format)
	}
	return p.pixels
}

// scores returns what the model makes of a picture, or only the names of the classes if x is nil.
func (s *Set) scores(m lab.Moment, x []float64) plot.Scores {
	blank := x == nil
	if blank {
		x = make([]float64, m.Points().Dim())
	}
	scores := plot.Scores{Reading: m.Read(x)}
	scores.Marked = scores.Read
	scores.Names = plot.ClassNames(s.Lang, run.Confusion{Classes: scores.Classes}, m.Points())
	if blank {
		scores.Scores = nil
		scores.Marked = -1
	}
	return scores
}

// padLayout is where the parts of the pad lie.
type padLayout struct{ paper, answer, evidence, bars, buttons scene.Rect }

// layOutPad makes the paper as large as it can be in r. The bars and then the buttons go under it
// if they cost it nothing, and otherwise beside it.
func layOutPad(r scene.Rect, buttonHeight float64) (l padLayout) {
	const answerWidth, leastBars, mostBars = 104, 54, 150
	over, beside := min(r.W-answerWidth-ui.Gutter, r.H-leastBars-buttonHeight-3*ui.Gap), min(r.H, r.W/2)
	right := r.CutTop(max(over, beside))
	l.paper = right.CutLeft(right.H)
	right.CutLeft(ui.Gutter)
	if over > beside {
		l.evidence = right.CutBottom(min(right.W, over/2))
		l.answer = right
		r.H = min(r.H, mostBars+buttonHeight+2*ui.Gap)
		l.buttons = r.CutBottom(buttonHeight)
	} else {
		l.buttons = right.CutBottom(buttonHeight)
		if r.H < leastBars {
			r = right.CutBottom(max(leastBars, right.H-right.W/2))
		}
		l.answer = right.Column(0, 2, 0)
		l.evidence = right.Column(1, 2, 0)
	}
	r.H = min(r.H, mostBars)
	l.bars = r.Inset(0, 5)
	return l
}

func (f pad) Draw(c *ui.Column, m lab.Moment) {
	const leastHeight = 156
	x := f.drawn(m)
	scores := f.scores(m, x)
	if asked := f.sketch.asked - 1; x != nil && asked >= 0 && asked < len(scores.Names) {
		scores.Marked = asked
	}
	// The caption's room does not depend on its words, or the paper would move under the pen.
	captionHeight := 2 * scene.Small.LineHeight()
	r := scene.R(c.X, c.Y, c.W, max(leastHeight, c.Left()))
	if r.H > 230 { // in less it is a scroll away
		r.H -= captionHeight + c.Gap
	}
	l := layOutPad(r, c.Size())
	c.Next(max(l.buttons.Bottom(), l.bars.Bottom()) - c.Y)
	f.drawPaper(l.paper, m, scores)
	f.drawAnswer(l.answer, scores)
	f.drawEvidence(l.evidence, m, x, scores)
	f.drawBars(l.bars, "pad.scores", f.T("pad.scores"), scores, func(k int) { f.sketch.asked = k + 1 })
	f.drawButtons(l.buttons, m, x)
	c.Aside(f.caption(m, x, scores))
}

func (f pad) drawPaper(r scene.Rect, m lab.Moment, scores plot.Scores) {
	u, t, s, id := f.UI, f.Theme(), &f.sketch, f.ID("pad")
	at := func(x, y float64) scene.Point { return scene.Pt(r.X+x*r.W, r.Y+y*r.H) }
	u.Box(r, ui.Corner, t.Card, t.Outline, 1)
	if s.strokes == nil && s.lent == nil {
		words := r.Inset(ui.Gap, 0)
		words.Y = r.Center().Y - u.TextHeight(f.T("pad.blank"), scene.Body, words.W)/2
		u.Lines(words, f.T("pad.blank"), scene.Body, t.Muted, scene.Center)
	}
	width := r.W / 18
	u.Within(r.Inset(1, 1), func() {
		for _, stroke := range s.drawing() {
			line := make([]scene.Point, len(stroke))
			for i, p := range stroke {
				line[i] = at(p.X, p.Y)
			}
			u.Circle(line[0], width/2, t.Ink, scene.Color{}, 0) // a dot is no path
			u.Path(line, t.Ink, width, 0)
		}
	})
	if s.lent != nil {
		f.Pen().Ink(r.Inset(1, 1), m.Points().Picture.Width, s.lent, t.Ink)
	}
	state, fill := "pad.pen-up", scene.Color{}
	if s.penDown {
		state, fill = "pad.pen-down", t.Accent
	}
	if pen := s.penAt(); u.Focused(id) {
		u.Circle(at(pen.X, pen.Y), width/2+2, fill, t.Accent, 2)
	}
	value := f.T(state, "row", int(s.pen.Y)+keySteps/2, "column", int(s.pen.X)+keySteps/2, "n", keySteps-1)
	if scores.Scores != nil {
		value = f.T("sentences", "first", value, "second", f.T("pad.answer", "class", scores.Names[scores.Read]))
	}
	u.On(scene.Control{
		ID: id, Role: scene.RoleSurface, Bounds: r, Cursor: scene.CursorCrosshair, Label: f.T("pad.surface"), Value: value,
	}, func(a ui.Action) bool { return s.act(r, a) })
}

func (f pad) drawAnswer(r scene.Rect, scores plot.Scores) {
	u, name, color := f.UI, "?", f.Theme().Outline
	if scores.Scores != nil {
		name, color = scores.Names[scores.Read], f.Theme().Ink
		u.Say(r, scene.RoleText, f.T("pad.answer", "class", name))
	}
	font := scene.Font{Size: min(64, r.H-22), Bold: true}
	font.Size = max(scene.Small.Size, font.Size*min(1, r.W/font.Measure(name)))
	r = scene.Around(r.Center(), r.W, font.Size+20)
	u.Text(r.CutTop(20), f.T("pad.reads"), scene.Small, f.Theme().Muted, scene.Center)
	u.Text(r, font.Shorten(name, r.W), font, color, scene.Center)
}

// drawEvidence shows the drawing as the model gets it, coloured by what its ink does for the marked class.
func (f pad) drawEvidence(r scene.Rect, m lab.Moment, x []float64, scores plot.Scores) {
	side, width := min(r.W, r.H), m.Points().Picture.Width
	r = scene.Around(r.Center(), side, side)
	if x == nil {
		f.UI.Fill(r, 6, f.Theme().Well)
		return
	}
	f.UI.Say(r, scene.RoleImage, f.T("pad.prepared", "width", width, "height", m.Points().Picture.Height))
	f.Pen().Evidence(r, width, x, m.Evidence(x, scores.Classes[scores.Marked]))
}

// drawBars draws a bar for each class. A tap or an arrow key chooses one.
func (s *Set) drawBars(r scene.Rect, id, title string, bars plot.Scores, choose func(k int)) {
	s.Pen().ScoreColumns(r, bars)
	if bars.Scores == nil {
		return
	}
	n, marked := len(bars.Names), max(0, bars.Marked)
	barAt := func(p scene.Point) int { return max(0, min(n-1, int((p.X-r.X)/r.W*float64(n)))) }
	s.UI.On(scene.Control{
		ID: s.ID(id), Role: scene.RoleSurface, Bounds: r, Cursor: scene.CursorPointer,
		Label: s.T("pad.bars", "title", title, "values", spokenScores(bars)), Value: bars.Names[marked],
	}, func(a ui.Action) bool {
		k, chosen := choiceInGrid(a, marked, n, n, barAt)
		if chosen {
			choose(k)
		}
		return chosen
	})
}

func spokenScores(scores plot.Scores) string {
	parts := make([]string, len(scores.Names))
	for k, name := range scores.Names {
		parts[k] = name + ": " + scores.Value(k)
	}
	return strings.Join(parts, "; ")
}

func (f pad) drawButtons(r scene.Rect, m lab.Moment, x []float64) {
	u := f.UI
	wipe, teach := f.Button("pad.clear", f.sketch.clear), f.Button("pad.teach", nil)
	wipe.Disabled = x == nil
	teach.Disabled = x == nil || f.sketch.lent != nil // training must never see a test picture
	if u.ButtonsWidth(wipe, teach)-ui.Gap > r.W {
		wipe.Icon = ui.IconClose
	}
	u.Button(r.CutLeft(u.ButtonWidth(wipe)), wipe)
	if m.Hides("editing") || !MakesUpdates(m) {
		return
	}
	classes := f.Choice("pad.teach", "", func(value string) {
		class, _ := strconv.Atoi(value) // one of the values below
		f.sketch.asked = 0
		m.Do.Teach(x, class)
	})
	for class, name := range m.Points().Classes {
		classes.Options = append(classes.Options, ui.Option{Value: strconv.Itoa(class), Label: f.T("pad.teach.as", "class", name)})
	}
	r.CutLeft(ui.Gap)
	u.MenuButton(r.CutLeft(u.ButtonWidth(teach)), teach, classes)
}

// taughtCaption says how the drawing has been taught, if it is the last of the moment's points.
func (f pad) taughtCaption(m lab.Moment, x []float64) (caption string, taught bool) {
	points := m.Points()
	last, updates := points.Len()-1, 0
	if last < 0 || m.Held(last) || !slices.Equal(points.Row(last), x) {
		return "", false
	}
	for _, e := range m.Script().Edits() {
		if e.Kind == run.Forces && e.At[0] == last && e.Step < m.Step() {
			updates++
		}
	}
	key := "pad.taught"
	switch {
	case !m.ReadsRight(last):
		key = "pad.taught.wrong"
	case updates > 0:
		key = "pad.taught.learned"
	}
	return f.T(key, "class", points.Classes[points.Class(last)], "n", updates), true
}

func (f pad) caption(m lab.Moment, x []float64, scores plot.Scores) string {
	if x == nil {
		return f.T("pad.about")
	}
	if caption, taught := f.taughtCaption(m, x); taught && f.sketch.asked == 0 {
		return caption
	}
	key := "pad.evidence"
	if m.Evidence(x, scores.Classes[scores.Marked]) == nil {
		key = "pad.score"
	}
	return f.withColours(key, "class", scores.Names[scores.Marked], "score", scores.Value(scores.Marked))
}

// withColours returns a message whose {blue} and {orange} are written in their colours.
func (s *Set) withColours(key string, args ...any) string {
	blue, orange := scene.TonePositive.Mark(s.T("pad.blue")), scene.ToneNegative.Mark(s.T("pad.orange"))
	return s.T(key, append(args, "blue", blue, "orange", orange)...)
}
