package figure

import (
	"math"
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// softmax takes one point from its scores to its probabilities, and on to the gradient.
type softmax struct {
	*Set
	steps work.Lazy[softmaxKey, []sim.SoftmaxStep]
}

type softmaxKey struct {
	state *run.State
	row   int
}

func hasSoftmax(m lab.Moment) bool {
	return isNetwork(m) && m.Network().Loss == sim.SoftmaxCrossEntropy
}

func (f *softmax) Draw(c *ui.Column, m lab.Moment) {
	const leastColumn, names = 70, 100
	point, _ := f.updatePoint(m)
	row, trains := m.Row(point)
	if !trains {
		c.Aside(f.T("softmax.no-point"))
		return
	}
	steps, _ := f.steps.Get(f.Work, softmaxKey{m.State, row}, func(sim.Pace) ([]sim.SoftmaxStep, error) {
		return m.Network().SoftmaxSteps(m.Train().Row(row), m.Train().Target(row)), nil
	})
	if len(steps) != len(m.Points().Classes) {
		return
	}
	rows := [][]string{
		{locale.PointName(point)}, {f.T("softmax.score")}, {"exp(z)"}, {"z − max z"}, {f.T("softmax.probability")}, {f.T("softmax.target")},
		{"p − t"}, {f.T("softmax.measured")},
	}
	shown := leadingClasses(steps, max(2, int((c.W-names)/leastColumn)))
	for _, class := range shown {
		step := steps[class]
		power := locale.Digits(step.Power, 3)
		if math.IsInf(step.Power, 1) {
			power = scene.ToneMistake.Mark(f.T("softmax.overflows"))
		}
		for i, cell := range []string{
			scene.Literal(m.Points().Classes[class]), locale.Fixed(step.Z, 2), power, locale.Fixed(step.Shifted, 2),
			scene.ToneStrong.Mark(locale.Fixed(step.P, 4)), locale.Num(step.T),
			scene.ToneAccent.Mark(locale.Fixed(step.Gradient, 4)), scene.ToneAccent.Mark(locale.Fixed(step.Measured, 4)),
		} {
			rows[i] = append(rows[i], cell)
		}
	}
	f.addGrid(c, rows)
	if len(shown) < len(steps) {
		c.Aside(f.T("softmax.some", "shown", len(shown), "n", len(steps)))
	}
}

// leadingClasses returns up to n classes in their order: the true one, and the likeliest of the rest.
func leadingClasses(steps []sim.SoftmaxStep, n int) []int {
	claims := make([]float64, len(steps))
	for class, step := range steps {
		claims[class] = 1 + step.P + 2*step.T
	}
	return slices.Sorted(slices.Values(largest(claims, n)))
}
