// Package writing shows an exercise in writing NumPy: its lines, their marks, and the model that
// trains on them. An Editor is the lines alone; a Desk adds the plot, and keeps what is typed.
package writing

import (
	"maps"
	"slices"
	"strings"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/numpy"
	"perceptronlab/internal/screens"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Editor is the lines of an exercise, with a field for each blank. It stores nothing.
type Editor struct {
	*screens.Env
	Exercise *exercise.Exercise
	// Typed is what the fields hold. The editor replaces it, and never changes it in place.
	Typed exercise.Typed
	// Changed, if set, is told of each change to a line.
	Changed func(name, text string)
	// Entered, if set, checks the lines when Enter is pressed in one. A wrong line then keeps the focus.
	Entered func()
	// HandedIn shows the lines as they are, with the answer to each that is not right.
	HandedIn bool

	shapes  map[string]string
	checked *attempt // the last, or nil
	judged  work.Lazy[*attempt, exercise.Marks]
	marked  attempt // the last whose marks are known

	at     *exercise.Line // where the candidate last was
	help   help
	reveal *exercise.Line // to be scrolled into view
}

// attempt is the lines as they stood when they were checked.
type attempt struct {
	typed exercise.Typed
	marks exercise.Marks
}

// help is what the candidate has asked for.
type help struct {
	line   *exercise.Line
	answer bool // and not just the hint
}

// NewEditor returns an editor with every blank empty. It shows no marks until Check.
func NewEditor(env *screens.Env, ex *exercise.Exercise) *Editor {
	return &Editor{Env: env, Exercise: ex, shapes: ex.Shapes()}
}

// Score returns how many lines are right as they stand, and how many there are to write.
func (e *Editor) Score() (right, all int) { return e.Exercise.Score(e.Typed), len(e.Exercise.Blanks()) }

// Check shows a mark on each line as it now stands, and the cause of each that is wrong.
func (e *Editor) Check() { e.checked = &attempt{typed: e.Typed} }

// FieldID returns the ID of a line's field.
func FieldID(l *exercise.Line) string { return "write.line." + l.Name }

// Add adds what is given, and the lines.
func (e *Editor) Add(c *ui.Column) {
	e.addGiven(c)
	e.addLines(c)
}

func (e *Editor) addGiven(c *ui.Column) {
	if about := e.Exercise.About.In(e.Lang); about != "" {
		c.Body(widget.Unbroken(about))
		c.Y -= c.Gap / 2
	}
	c.Aside(e.given())
}

func (e *Editor) addLines(c *ui.Column) {
	e.judge()
	ex := e.Exercise
	margin, condition := 0.0, ""
	for _, l := range ex.Blanks() {
		margin = max(margin, indentOf(l)+codeFont.Measure(l.Target()+" = "))
	}
	for _, l := range ex.Lines {
		if l.If != "" && l.If != condition {
			addCode(c, 0, "if "+l.If+":")
		}
		condition = l.If
		if l.Blank {
			e.addBlank(c, l, min(margin, c.W/2))
		} else {
			addCode(c, indentOf(l), l.Target()+" = "+l.Answer.String())
		}
	}
}

func (e *Editor) judge() {
	checked := e.checked
	if checked == nil {
		return
	}
	marks, ready := e.judged.Get(e.Work, checked, func(pace sim.Pace) (exercise.Marks, error) { return e.Exercise.Judge(checked.typed, pace) })
	if ready {
		e.marked = attempt{checked.typed, marks}
	}
}

// judging reports whether the marks on show are about to be replaced.
func (e *Editor) judging() bool {
	return e.checked != nil && !maps.Equal(e.marked.typed, e.checked.typed)
}

// given lists the names that the lines start from, with their shapes.
func (e *Editor) given() string {
	var names []string
	for _, g := range e.Exercise.Given {
		name := scene.ToneStrong.Mark(g.Name)
		switch shape := exercise.SpellShape(g.Shape); len(g.Shape) {
		case 1:
			name += "\u00a0" + shape
		case 2:
			name += "\u00a0(" + shape + ")"
		}
		names = append(names, name)
	}
	return e.T("write.given", "names", strings.Join(names, e.T("write.comma")))
}

var codeFont = scene.Font{Size: scene.Body.Size, Mono: true}

func indentOf(l *exercise.Line) float64 {
	if l.If == "" {
		return 0
	}
	return codeFont.Measure("  ")
}

// addCode adds a line that is already written.
func addCode(c *ui.Column, indent float64, text string) {
	r := scene.R(c.X+indent, c.Y, c.W-indent, 0)
	r.H = c.Lines(r, text, codeFont, c.Theme.Ink, scene.Left)
	c.Say(r, scene.RoleCode, text)
	c.Next(r.H - c.Gap/2)
}

// mark returns a line's last mark, and whether the line is still as it was then.
func (e *Editor) mark(l *exercise.Line) (_ exercise.Mark, current bool) {
	return e.marked.marks[l.Name], e.marked.typed[l.Name] == e.Typed[l.Name]
}

func (e *Editor) isRight(l *exercise.Line) bool {
	mark, current := e.mark(l)
	return current && mark.Right
}

func (e *Editor) shapeOf(l *exercise.Line) string {
	if shape := e.shapes[l.Name]; shape != "" {
		return shape
	}
	return e.T("write.number")
}

func (e *Editor) addBlank(c *ui.Column, l *exercise.Line, margin float64) {
	const markWidth = 22
	t, top, id := c.Theme, c.Y, FieldID(l)
	if c.HasFocus(id) {
		e.at = l
	}
	caption, shape := scene.R(c.X+margin, c.Y, c.W-margin-markWidth, scene.Small.LineHeight()), e.shapeOf(l)
	c.Text(caption.CutRight(scene.Small.Measure(shape)+ui.Gap), shape, scene.Small, t.Muted, scene.Right)
	c.Y += c.Lines(caption, l.Say.In(e.Lang), scene.Small, t.Muted, scene.Left) + 3 // clear of the focus ring

	row := c.Row()
	c.Y -= 2
	name := row.CutLeft(margin)
	name.CutLeft(indentOf(l))
	c.Text(name, codeFont.Shorten(l.Target()+" =", name.W), codeFont, t.Ink, scene.Left)
	mark, current := e.mark(l)
	label := e.T("write.field", "name", l.Target(), "say", l.Say.In(e.Lang), "shape", shape)
	if place := row.CutRight(markWidth); current && (mark.Right || mark.Wrong()) {
		c.Text(place, widget.TickOrCross(mark.Right), scene.Body, t.Ink, scene.Right)
		label += e.T("write.comma") + e.T(map[bool]string{true: "write.right", false: "write.wrong"}[mark.Right])
	}
	if e.HandedIn {
		c.Fill(row, ui.Corner, t.Well)
		c.Text(row.Inset(ui.Gap, 0), codeFont.Shorten(e.Typed[l.Name], row.W-2*ui.Gap), codeFont, t.Ink, scene.Left)
		c.Say(row, scene.RoleText, label+e.T("write.comma")+e.Typed[l.Name])
	} else {
		c.Field(row, ui.Field{
			ID: id, Label: label, Text: e.Typed[l.Name], Live: true, Code: true, Keys: e.keys(l), Wrong: current && mark.Wrong(),
			Set: func(text string) { e.set(l, text) }, Enter: func() { e.enter(l) },
		})
	}

	notes := c.Column(scene.R(row.X, c.Y, row.W, 0))
	if text := e.Typed[l.Name]; codeFont.Measure(text) > row.W-2*ui.Gap { // the field shows only part
		notes.Y += 4
		addCode(notes, 0, text)
	}
	if mark.Wrong() { // it stays while the line is mended
		notes.Note(widget.Unbroken(mark.Why(e.Lang)), t.Ink, map[bool]scene.Color{true: t.MistakeWash, false: t.Well}[current])
	}
	if e.HandedIn && !mark.Right {
		notes.Note(e.answerText(l), t.Ink, t.AccentWash)
	} else if e.help.line == l && !e.isRight(l) {
		notes.Note(e.helpText(), t.Ink, t.AccentWash)
	}
	c.Y = notes.Y
	if e.reveal == l && !e.judging() {
		e.reveal = nil
		c.Reveal(scene.R(c.X, top, c.W, c.Y-top))
	}
}

// keys returns what a phone's keyboard lacks or buries: a row of signs, and a row of names.
func (e *Editor) keys(l *exercise.Line) string {
	const (
		signs     = "@ .T * ( ) + - / ** <= > [ ] , 1 < >="
		functions = " np. np.sum( np.mean( np.exp( np.log( np.sqrt( np.tanh( .max( axis= keepdims=True"
	)
	return signs + "\n" + strings.Join(e.Exercise.Names(l), " ") + functions
}

func (e *Editor) set(l *exercise.Line, text string) {
	letters := []rune(scene.Literal(text))
	text = string(letters[:min(len(letters), numpy.MaxLength+1)]) // still too long, so that no stump is judged
	e.Typed = e.Typed.Copy()
	e.Typed[l.Name] = text
	if e.Changed != nil {
		e.Changed(l.Name, text)
	}
}

// enter moves on to the next line, unless Enter checks this one and it is wrong.
func (e *Editor) enter(l *exercise.Line) {
	if e.Entered != nil {
		e.Entered()
		if e.Typed.Has(l) && !e.Exercise.IsRight(e.Typed, l) { // its mark may take a few frames
			e.reveal = l
			return
		}
	}
	blanks := e.Exercise.Blanks()
	if next := slices.Index(blanks, l) + 1; next < len(blanks) {
		e.UI.SetFocus(FieldID(blanks[next]))
	}
}

// needy returns the line that help would be for, or nil if all are right.
func (e *Editor) needy() *exercise.Line {
	for _, l := range slices.Insert(e.Exercise.Blanks(), 0, e.at) {
		if l != nil && !e.isRight(l) {
			return l
		}
	}
	return nil
}

// helpButton gives a hint, and then the answer.
func (e *Editor) helpButton() ui.Button {
	l := e.needy()
	wanted := help{l, l != nil && (e.help.line == l || l.Hint == exercise.Text{})}
	b := e.Button("write.hint", func() {
		e.help = wanted
		e.reveal = l
	})
	if wanted.answer {
		b.Label, b.Hint = e.Words("write.answer")
	}
	b.Disabled = l == nil
	return b
}

func (e *Editor) answerText(l *exercise.Line) string {
	return e.T("write.answer", "line", scene.ToneStrong.Mark(l.Answer.String()))
}

func (e *Editor) helpText() string {
	if e.help.answer {
		return e.answerText(e.help.line)
	}
	return widget.Unbroken(e.help.line.Hint.In(e.Lang))
}

// firstWrong returns the first line that was last marked wrong, or nil.
func (e *Editor) firstWrong() *exercise.Line {
	for _, l := range e.Exercise.Blanks() {
		if e.marked.marks[l.Name].Wrong() {
			return l
		}
	}
	return nil
}
