package drill

import (
	"slices"
)

// Days is the length of the plan.
const Days = 3

// syllabus lists what each day but the last covers. The last has all the rest, and so whatever is added.
var syllabus = [Days - 1]struct {
	topics    []Topic
	kinds     []Kind
	exercises []string
}{
	{
		topics:    []Topic{"perceptron", "theory"},
		kinds:     []Kind{"mistake", "update", "converge", "margin", "gram", "dual", "novikoff"},
		exercises: []string{"perceptron", "dual", "logistic"},
	},
	{
		topics:    []Topic{"network", "outputs", "code"},
		kinds:     []Kind{"separable", "gate", "forward", "gradient", "parameters", "shapes", "softmax"},
		exercises: []string{"gates", "softmax", "backprop"},
	},
}

// day returns the day of the plan on which the subject is learned, from 1.
func (s Subject) day() int {
	for i, d := range syllabus {
		inTopic := s.Card != "" && slices.Contains(d.topics, s.AsCard().Topic)
		if inTopic || slices.Contains(d.kinds, s.Kind) || slices.Contains(d.exercises, s.Exercise) {
			return i + 1
		}
	}
	return Days
}

// covered returns every subject up to the end of a day, or of the plan if it is 0.
func covered(day int) []Subject {
	return slices.DeleteFunc(Subjects(), func(s Subject) bool { return day > 0 && s.day() > day })
}

// Day is how one day of the plan stands.
type Day struct {
	Number int
	Tasks  [len(Activities)]Task
	Best   Tally // of the day's mock interviews; none asked if there has been none
	Due    int   // subjects missed on this day or before, and not yet made good
}

// Task is a day's cards, its kinds of question or its exercises.
type Task struct {
	Subjects []Subject
	Left     []Subject // those that are not yet known, answered rightly or written
}

// Plan returns how each day stands. written reports whether an exercise has been done.
func (p *Progress) Plan(written func(id string) bool) (plan [Days]Day) {
	for _, s := range Subjects() {
		task := &plan[s.day()-1].Tasks[s.Activity().index()]
		task.Subjects = append(task.Subjects, s)
		if !slices.Contains(p.Known, s.Card) && p.Records[s.Kind].Right == 0 && !written(s.Exercise) {
			task.Left = append(task.Left, s)
		}
	}
	for i := range plan {
		plan[i].Number = i + 1
		plan[i].Due = len(p.Due(i + 1))
	}
	for _, s := range p.Scores() {
		if s.Day > 0 && s.Total().Right >= plan[s.Day-1].Best.Right {
			plan[s.Day-1].Best = s.Total()
		}
	}
	return plan
}
