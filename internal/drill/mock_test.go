package drill

import (
	"slices"
	"testing"
	"time"

	"perceptronlab/internal/stored"
)

// sit answers the rest of the interview.
func sit(p *Progress, right func(Turn) bool) {
	for p.MockAt = p.Mock.Answered(); p.MockAt < len(p.Mock); p.MockAt++ {
		answer := right(p.Mock[p.MockAt])
		p.MarkTurn(answer, time.Unix(1, 0))
		p.MarkTurn(!answer, time.Unix(2, 0)) // which must count for nothing
	}
}

func subjectsOf(m Mock) (subjects []Subject) {
	for _, t := range m {
		subjects = append(subjects, t.Subject())
	}
	return subjects
}

func TestAnInterviewMixesTheThreeActivitiesOfItsDayWithNothingTwice(t *testing.T) {
	for day := range Days + 1 {
		var p Progress
		seen := map[Subject]bool{}
		for chance := range uint64(150) {
			p.StartMock(Round{Day: day}, chance)
			subjects := subjectsOf(p.Mock)
			for i, s := range subjects {
				seen[s] = true
				if slices.Index(subjects, s) != i || day > 0 && s.day() > day {
					t.Fatalf("day %d dealt %v", day, subjects)
				}
			}
			if got := p.Score().Parts; got != [3]Tally{{0, 4}, {0, 4}, {0, 2}} || p.Mock.Allowed() != 30*60 {
				t.Fatalf("day %d has the parts %v in %d s", day, got, p.Mock.Allowed())
			}
		}
		if len(seen) != len(covered(day)) || len(p.Scores()) != 0 {
			t.Errorf("day %d dealt %d of %d subjects, and has the scores %v", day, len(seen), len(covered(day)), p.Scores())
		}
	}
}

func TestAnAnswerAfterTheClockDoesNotScore(t *testing.T) {
	var p Progress
	p.StartMock(Round{}, 1)
	for i := range p.Mock {
		p.Mock[i].Seconds = 225 // the eighth ends on the last second
	}
	sit(&p, func(turn Turn) bool { return turn.Seed != p.Mock[9].Seed })
	if got := p.Score(); got.Total() != (Tally{8, 10}) || got.Late != 1 || got.Seconds != 2250 || got.At != 1 {
		t.Errorf("the score is %+v", got)
	}
}

func TestWhatIsMissedComesBackUntilItIsRight(t *testing.T) {
	var p Progress
	p.StartMock(Round{}, 5)
	missed := subjectsOf(p.Mock[2:5]) // one of each activity
	p.SetKnown(missed[0].AsCard(), true)
	sit(&p, func(turn Turn) bool { return !slices.Contains(missed, turn.Subject()) })
	if p.Knows(missed[0].AsCard()) || !p.Knows(p.Mock[0].Subject().AsCard()) {
		t.Errorf("the ticks are %v", p.Known)
	}

	dealt := map[Subject]int{}
	for chance := range uint64(300) {
		other := p.clone()
		other.StartMock(Round{}, chance)
		for _, s := range subjectsOf(other.Mock) {
			dealt[s]++
		}
	}
	for s, times := range dealt {
		if m := missed[s.Activity().index()]; s != m && times >= dealt[m] {
			t.Errorf("%v came %d times, and the missed %v only %d", s, times, m, dealt[m])
		}
	}

	for ; len(missed) > 0; missed = missed[1:] {
		p.StartMock(Round{Review: true}, 1)
		if !slices.Equal(subjectsOf(p.Mock), missed) {
			t.Fatalf("the review has %v, not %v", subjectsOf(p.Mock), missed)
		}
		sit(&p, func(turn Turn) bool { return turn.Subject() == missed[0] })
	}
	if scores := p.Scores(); len(p.Due(0)) != 0 || len(scores) != 1 || scores[0].Total() != (Tally{7, 10}) {
		t.Errorf("%v are due, and the scores are %v", p.Due(0), scores)
	}
}

func TestThePlanHasEverySubjectOnceAndNamesNoOther(t *testing.T) {
	var p Progress
	var planned []Subject
	for _, day := range p.Plan(func(string) bool { return false }) {
		for _, task := range day.Tasks {
			planned = append(planned, task.Left...)
			if len(task.Left) == 0 {
				t.Errorf("day %d has an empty task", day.Number)
			}
		}
	}
	if len(planned) != len(Subjects()) {
		t.Errorf("it has %d of %d subjects", len(planned), len(Subjects()))
	}
	for _, day := range syllabus {
		if slices.ContainsFunc(day.topics, func(topic Topic) bool { return len(topic.Cards()) == 0 }) ||
			slices.ContainsFunc(day.kinds, func(kind Kind) bool { return !kind.Exists() }) ||
			slices.ContainsFunc(day.exercises, func(id string) bool { return Subject{Exercise: id}.AsExercise() == nil }) {
			t.Errorf("%v names something that there is not", day)
		}
	}
}

func TestATabThatOnlyCountsTimeErasesNoAnswer(t *testing.T) {
	storage := stored.Memory{}
	a := Open(storage)
	a.StartMock(Round{}, 1)
	a.Save()
	b := Open(storage)
	a.Mock[1].Typed[0] = "3"
	a.Mock[1].Seconds = 4
	a.Save()
	b.Mock[1].Seconds = 9
	b.Save()
	if got := Open(storage).Mock[1]; got.Typed[0] != "3" || got.Seconds != 9 {
		t.Errorf("the turn is %+v", got)
	}
}
