package interview

import (
	"perceptronlab/internal/drill"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/writing"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// paper is the exercise of a mock interview. Its lines are the turn's, and not those of the desk.
type paper struct {
	*writing.Editor
	seed uint32 // of the turn
}

// paperFor returns the editor of a turn that writes, which shows marks once it is handed in.
func (s *Screen) paperFor(t *drill.Turn) *writing.Editor {
	p, ex := &s.paper, t.Subject().AsExercise()
	if p.Editor == nil || p.Exercise != ex || p.seed != t.Seed {
		*p = paper{Editor: writing.NewEditor(s.Env, ex), seed: t.Seed}
		p.Changed = s.writeLine
	}
	p.Typed = t.Lines
	if t.Marked && !p.HandedIn {
		p.HandedIn = true
		p.Check()
	}
	return p.Editor
}

func (s *Screen) writeLine(name, text string) {
	if t := s.turn(); t != nil && !t.Marked {
		t.Lines = t.Lines.Copy()
		t.Lines[name] = text
		s.progress.Save()
	}
}

func (s *Screen) handIn() {
	right, all := s.paperFor(s.turn()).Score()
	s.markTurn(right == all)
	s.turned = true
}

func (s *Screen) drawWriting(c *ui.Column, t *drill.Turn) {
	title := t.Subject().Title(s.Lang)
	c.Announce = title
	c.Card(func(c *ui.Column) {
		headline(c, s.T("mock.write"), s.turnPlace(), title, scene.Title)
		if t.Marked { // above the lines, which their answers make longer than the page
			c.Announce = s.verdictWord(t.Right)
			c.Write(widget.TickOrCross(t.Right)+"  "+s.verdictWord(t.Right), scene.Strong, c.Theme.Ink)
			c.Buttons(s.primary(), s.Button("drill.practise", func() { s.study(t.Subject()) }))
		}
		s.paperFor(t).Add(c)
		if !t.Marked {
			c.Buttons(s.primary())
		}
	})
	if !t.Marked && s.UI.Env.Touch { // so that Hand in can be scrolled clear of the keyboard and its bar of keys
		c.Next(s.UI.Env.Height / 2)
	}
}
