package interview

import (
	"slices"

	"perceptronlab/internal/drill"
)

// openQuestion takes up the question that a link names, if it names one.
func (s *Screen) openQuestion(name string) {
	if name == "" {
		return
	}
	t, err := drill.Named(name)
	if err == nil {
		s.progress.TakeUp(t)
	}
	s.setMode(practiceMode)
	s.Complain(err)
}

// linkQuestion makes the address follow the practice question on show.
func (s *Screen) linkQuestion() {
	name := ""
	if s.progress.Mode == practiceMode {
		name = s.progress.Practice.Name()
	}
	s.Lab.SetView("question", name)
}

// waiting returns the question that has been set aside the longest, or nil. Another tab may have
// set aside the very one that is in hand here.
func (s *Screen) waiting() *drill.Attempt {
	d := &s.progress
	i := slices.IndexFunc(d.Waiting, func(t drill.Attempt) bool { return t.Name() != d.Practice.Name() })
	if i < 0 || d.Mode != practiceMode {
		return nil
	}
	return &d.Waiting[i]
}

func (s *Screen) resumeWaiting() {
	if t := s.waiting(); t != nil {
		s.openQuestion(t.Name())
	}
}
