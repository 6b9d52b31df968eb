package writing

import (
	"io"
	"maps"

	"perceptronlab/internal/exercise"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
)

// Desk is where exercises are practised: with hints, a plot, and lines that stay on the device.
// Every screen that shows one shares the one desk.
type Desk struct {
	*screens.Env
	store  *exercise.Store
	editor *Editor // of the exercise last drawn
	plot   *trainingPlot

	// After Check the first wrong line is scrolled into view, or else the plot.
	awaitsMarks, revealPlot bool
}

// Store returns the exercises, and what has been done in them.
func (d *Desk) Store() *exercise.Store {
	if d.store == nil {
		d.store = exercise.Open(d.Host)
	}
	return d.store
}

// Refresh shows what another tab has done.
func (d *Desk) Refresh() {
	if d.store != nil {
		d.store.Refresh()
	}
}

// Reset forgets every line and tick.
func (d *Desk) Reset() {
	d.Store().Reset()
	d.editor = nil
}

// Tick moves the training on, and reports whether it is playing. Call it only while the plot is on show.
func (d *Desk) Tick() (waiting bool) { return d.editor != nil && d.plot.tick() }

// take returns the editor for an exercise, holding its stored lines.
func (d *Desk) take(ex *exercise.Exercise) *Editor {
	if d.editor == nil || d.editor.Exercise != ex {
		d.editor = NewEditor(d.Env, ex)
		d.editor.Changed = func(name, text string) { d.Store().Type(ex, name, text) }
		d.editor.Entered = d.check
		d.plot = newTrainingPlot(d.Env, ex)
	}
	e := d.editor
	e.Typed = d.Store().Typed(ex)
	if e.checked == nil || len(e.Typed) == 0 && len(e.checked.typed) > 0 { // new, or cleared in any tab
		e.Check()
	}
	e.judge()
	if d.awaitsMarks && !e.judging() {
		d.awaitsMarks = false
		e.reveal = e.firstWrong()
		d.revealPlot = e.reveal == nil && d.Lab.ScreenName() == lab.DrillScreen // a lesson has its own news
	}
	if e.needy() == nil {
		d.Store().Finish(ex)
	}
	return e
}

func (d *Desk) check() {
	if e := d.editor; !maps.Equal(e.Typed, e.checked.typed) {
		e.Check()
	}
	d.plot.play()
}

// Check marks an exercise's lines and trains on them, and reports whether all are right.
func (d *Desk) Check(ex *exercise.Exercise) (allRight bool) {
	e := d.take(ex)
	d.check()
	d.awaitsMarks = true
	right, all := e.Score()
	return right == all
}

// Draw fills r with the lines and, beside them, the plot. Under the lines are Hint and the caller's Check.
func (d *Desk) Draw(r scene.Rect, ex *exercise.Exercise, check ui.Button) {
	e, u := d.take(ex), d.UI
	const belowPlot = 150
	side := r.CutRight(min(r.W*0.39, max(280, r.H-belowPlot)))
	r.CutRight(ui.Gutter)
	u.Panel(r)
	foot := r.CutBottom(u.Size() + 2*ui.Gap + 2)
	d.drawLines(r.Inset(1, 1), e)
	u.Fill(foot.CutTop(1), 0, u.Theme.Border)
	d.drawFoot(foot.Inset(ui.Padding, ui.Gap), e, check)
	u.Panel(side)
	u.Scroll("write/plot", side.Inset(1, 1), scene.Pt(ui.Padding, ui.Gutter), func(c *ui.Column) { d.addPlot(c, e, side.H-100) })
}

// Add is Draw for a narrow page: a card for the lines, and under it one for the plot.
func (d *Desk) Add(c *ui.Column, ex *exercise.Exercise, check ui.Button) {
	e := d.take(ex)
	c.Card(func(c *ui.Column) {
		d.addHead(c, e)
		e.addLines(c)
		c.Y += c.Gap / 2
		d.drawFoot(c.Row(), e, check)
	})
	top := c.Y
	c.Card(func(c *ui.Column) { d.addPlot(c, e, max(200, c.Height/2)) })
	if d.revealPlot {
		d.revealPlot = false
		c.Reveal(scene.R(c.X, top, c.W, c.Y-top))
	}
}

// HasRoom reports whether r is large enough for Draw.
func HasRoom(r scene.Rect) bool { return r.W >= 720 && r.H >= 360 }

// drawLines keeps the given shapes in view while the lines scroll.
func (d *Desk) drawLines(r scene.Rect, e *Editor) {
	u, id, most := d.UI, e.Exercise.ID, r.H*0.4
	head := u.Scroll("write/head/"+id, scene.R(r.X, r.Y, r.W, most), scene.Pt(ui.Padding, ui.Gap), func(c *ui.Column) { d.addHead(c, e) })
	r.CutTop(min(head, most))
	u.Fill(r.CutTop(1), 0, u.Theme.Border)
	u.Scroll("write/lines/"+id, r, scene.Pt(ui.Padding, ui.Gap), e.addLines)
}

func (d *Desk) addHead(c *ui.Column, e *Editor) {
	title := e.Exercise.Title.In(d.Lang)
	c.Say(c.Next(c.Lines(scene.R(c.X, c.Y, c.W, 0), title, scene.Title, c.Theme.Ink, scene.Left)), scene.RoleHeading, title)
	c.Y -= c.Gap / 2
	if err := d.Store().Err(); err != nil {
		c.Note(d.Lang.Problem(err), c.Theme.Warn, c.Theme.WarnWash)
	}
	e.addGiven(c)
}

func (d *Desk) drawFoot(r scene.Rect, e *Editor, check ui.Button) {
	d.UI.ButtonsFromRight(&r, ui.Gap, e.helpButton(), check)
	tally := d.tally(e)
	if e.needy() == nil {
		tally = scene.ToneGood.Mark(tally)
	}
	d.UI.Label(r, tally, scene.Body, d.Theme().Muted, scene.Left)
}

func (d *Desk) tally(e *Editor) string {
	right, blanks := 0, e.Exercise.Blanks()
	for _, l := range blanks {
		if e.isRight(l) {
			right++
		}
	}
	return d.T("write.tally", "right", right, "all", len(blanks))
}

// News returns what a screen reader should say of an exercise: the help just given, or else the marks.
func (d *Desk) News(ex *exercise.Exercise) string {
	e := d.take(ex)
	news := d.T("write.tally", "right", e.marked.marks.Right(), "all", len(ex.Blanks()))
	if l := e.firstWrong(); l != nil {
		news += "\n" + l.Target() + ": " + e.marked.marks[l.Name].Why(d.Lang)
	}
	if l := e.help.line; l != nil && !e.isRight(l) {
		news = scene.Plain(e.helpText()) + "\n" + news
	}
	return ex.Title.In(d.Lang) + "\n" + news
}

func (d *Desk) addPlot(c *ui.Column, e *Editor, largest float64) {
	c.Heading(d.T("write.plot"))
	d.Steady("write.plot", c, d.plot.playing, func() { d.plot.add(c, e.checked, largest) })
	startOver := d.Button("write.clear", func() { d.confirmClear(e) })
	startOver.Disabled = len(e.Typed) == 0
	c.Buttons(d.Button("write.save", func() { d.save(e) }), startOver)
}

func (d *Desk) confirmClear(e *Editor) {
	d.Confirm("write.clear", "write.keep", "write.erase", func() {
		d.Store().Clear(e.Exercise)
		d.editor = nil
	})
}

func (d *Desk) save(e *Editor) {
	ex, typed, lang := e.Exercise, e.Typed, d.Lang
	d.SaveFile("my_"+ex.ID+".py", func(out io.Writer, _ sim.Pace) error {
		program, err := ex.Program(typed, lang)
		if err == nil {
			_, err = io.WriteString(out, program)
		}
		return err
	})
}
