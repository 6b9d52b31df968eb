package figure

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/render/locale"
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

func (f pad) Draw(c *ui.Column, m lab.Moment) {
	const leastSide, sideWidth = 132, 104
	x := f.drawn(m)
	scores := f.scores(m, x)
	if asked := f.sketch.asked - 1; x != nil && asked >= 0 && asked < len(scores.Names) {
		scores.Marked = asked
	}
	// Two lines are kept for the caption, so that the pad does not move under the pen.
	caption := f.caption(m, x, scores)
	captionHeight := 2 * scene.Small.LineHeight()
	r := widget.RestAbove(c, captionHeight+c.Size()+2*c.Gap, leastSide)

	var paper, bars, answer, evidence scene.Rect
	if side := min(r.W-sideWidth-ui.Gutter, r.H-72); side > min(r.H, r.W/2) {
		r.H = min(r.H, side+160)
		bars = r.CutBottom(r.H - side - ui.Gap)
		r.H = side
		paper = r.CutLeft(side)
		r.CutLeft(ui.Gutter)
		evidence = r.CutBottom(min(r.W, side/2))
		answer = r
		c.Y = bars.Bottom() + c.Gap
	} else {
		side = min(r.H, r.W/2)
		r.H = side
		paper = r.CutLeft(side)
		r.CutLeft(ui.Gutter)
		answer = r.CutTop(min(r.W/2, side*0.55))
		evidence = answer.CutRight(r.W / 2)
		r.CutTop(ui.Gap)
		bars = r
		c.Y = bars.Bottom() + c.Gap
	}
	f.drawPaper(paper, m)
	f.drawAnswer(answer, scores)
	f.drawEvidence(evidence, m, x, scores)
	f.drawBars(bars, "pad.scores", f.T("pad.scores"), scores, func(k int) { f.sketch.asked = k + 1 })
	f.drawButtons(c.Row(), m, x, scores)
	c.Next(max(captionHeight, c.Paragraph(scene.R(c.X, c.Y, c.W, 0), caption, scene.Small, c.Theme.Muted, scene.Left)))
}

func (f pad) drawPaper(r scene.Rect, m lab.Moment) {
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
	u.On(scene.Control{
		ID: id, Role: scene.RoleSurface, Bounds: r, Cursor: scene.CursorCrosshair, Label: f.T("pad.surface"),
		Value: f.T(state, "row", int(s.pen.Y)+keySteps/2, "column", int(s.pen.X)+keySteps/2, "n", keySteps-1),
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

func (f pad) drawButtons(r scene.Rect, m lab.Moment, x []float64, scores plot.Scores) {
	u := f.UI
	wipe, teach := f.Button("pad.clear", f.sketch.clear), f.Button("pad.teach", nil)
	wipe.Disabled = x == nil
	teach.Disabled = x == nil || f.sketch.lent != nil // training must never see a test picture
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
	if class, _, misread := taught(m, x, scores); misread && !teach.Disabled {
		again := f.Button("pad.again", func() { m.Do.Teach(x, class) })
		r.CutLeft(ui.Gap)
		u.Button(r.CutLeft(u.ButtonWidth(again)), again)
	}
}

// taught returns the class that the drawing has among the moment's points, if it was the last to
// be added, and whether it is still misread.
func taught(m lab.Moment, x []float64, scores plot.Scores) (class int, ok, misread bool) {
	points := m.Points()
	last := points.Len() - 1
	if x == nil || last < 0 || m.Held(last) || !slices.Equal(points.Row(last), x) {
		return 0, false, false
	}
	class = points.Class(last)
	place := max(slices.Index(scores.Classes, class), slices.Index(scores.Classes, run.Rest))
	return class, true, place != scores.Read
}

func (f pad) caption(m lab.Moment, x []float64, scores plot.Scores) string {
	if x == nil {
		return f.T("pad.about")
	}
	if class, ok, misread := taught(m, x, scores); ok && f.sketch.asked == 0 {
		key := "pad.taught.right"
		if misread {
			key = "pad.taught.wrong"
		}
		return f.T(key, "class", m.Points().Classes[class], "n", locale.Count(len(m.Rows())))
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
