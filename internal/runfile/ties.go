package runfile

import (
	"fmt"
	"math"
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// A plain program takes any tiny score for a tie. sim sums its weights exactly, and takes a score for
// a tie only within the rounding of its own terms. The two part where inputs have no short decimal,
// as standardised ones do not: there sim keeps what is left of their rounding. The program of a run
// that meets such a score is "exact": it does sim's sums, which are longer to read and slower to run.

// mostSearched is how many products are spent looking for one. It covers a million updates of a table
// worked by hand, and few of a large one, whose scores all but never cancel.
const mostSearched = 20_000_000

// tie returns how near to 0 a plain program takes for 0. Scores are of the size η·x², and plain
// floating point drifts by far less than a billionth of that.
func (p *program) tie() float64 {
	return 1e-9 * p.start.Settings().Float("rate") * min(1, p.largest*p.largest)
}

// describeCloseCalls makes the program exact, if sim tells apart scores that a plain one would not.
func (p *program) describeCloseCalls(pace sim.Pace) error {
	d, isClose := p.start.Train(), p.nearlyZero
	switch {
	case p.model.Multiclass:
		isClose = p.nearlyEqual
	case !p.model.Linear || p.model.Solved || p.start.Learner().LearnsFromAll():
		return nil
	}
	p.values["SLACK"] = strconv.Itoa(sim.LearnerSlack)
	p.values["ROUNDOFF"] = fmt.Sprint(sim.ScoreRoundoff(d.Dim))
	p.values["BIAS_INPUT"] = "1"
	if p.facts["no-bias"] {
		p.values["BIAS_INPUT"] = "0"
	}
	states := min(p.run.Step()+1, mostSearched/(1+d.Len()*d.Dim*d.Outputs))
	return p.run.Walk(0, states-1, pace, func(s *run.State) { p.facts["exact"] = p.facts["exact"] || isClose(s) })
}

// nearlyZero reports whether some point's score is within a plain program's tie, and yet not 0.
func (p *program) nearlyZero(s *run.State) bool {
	tie := p.tie() / p.start.Settings().Float("rate") // in the units of Test
	for i := range s.Train().Len() {
		if test := s.Learner().Test(i); test != 0 && math.Abs(test) <= tie {
			return true
		}
	}
	return false
}

// nearlyEqual reports whether some point's class is chosen, or its mistake ranked, by less than a plain program's tie.
func (p *program) nearlyEqual(s *run.State) bool {
	planes, tie, ranks := s.Multiclass().Planes(), p.tie(), s.Settings().Order() == sim.WorstMistake
	scores := make([]float64, len(planes))
	for i := range s.Train().Len() {
		predicted := planes.Predict(s.Train().Row(i), scores)
		for k, score := range scores {
			if lead := scores[predicted] - score; lead > 0 && lead <= tie && (k < predicted || ranks) {
				return true
			}
		}
	}
	return false
}

func inUnits(unit float64, values ...float64) []float64 {
	scaled := make([]float64, len(values))
	for j, value := range values {
		scaled[j] = value / unit
	}
	return scaled
}
