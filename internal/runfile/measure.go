package runfile

import (
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// saysYes is the test of a lone output under each rule for ties, with room for a 0 on paper to be off by rounding.
var saysYes = map[sim.Tie]string{sim.TieMistake: ">= 0.5", sim.TiePositive: ">= 0.499999999999", sim.TieNegative: "> 0.500000000001"}

// describeMeasure has a network's program print its accuracy, or a regression's loss, under the keys of run.Result.
func (p *program) describeMeasure() {
	net, v := p.start.Network(), p.values
	p.facts["regression"] = p.table.Regression()
	p.facts["competes"] = !p.table.Regression() && net.Competes()
	p.facts["measures-training"] = p.run.Train().Len() > 0
	p.facts["measures-test"] = p.run.Test().Len() > 0
	v["SAYS_YES"] = saysYes[net.Tie]
	v["MEASURE"] = "accuracy"
	if p.table.Regression() {
		v["MEASURE"] = "loss"
	}
	training := p.start.Train().Len()
	v["TRAINING"] = strconv.Itoa(training)
	v["TRAINING_ROWS"] = p.span(0, training)
	v["TEST_ROWS"] = p.span(training, p.table.Len())
	if p.facts["replay"] {
		v["TRAINING_ROWS"] = p.rowsOf(p.run.Rows())
		v["TEST_ROWS"] = p.rowsOf(heldPoints(p.run.State))
	}
}

// rowsOf lists the table's rows for some of the points that the edits have left.
func (p *program) rowsOf(points []int) string {
	return p.typed("[]int", p.list(each(points, func(point int) string { return strconv.Itoa(p.rows[point]) })))
}

func heldPoints(s *run.State) (points []int) {
	for point := range s.Points().Len() {
		if s.Held(point) {
			points = append(points, point)
		}
	}
	return points
}
