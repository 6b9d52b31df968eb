package runfile

import (
	"fmt"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// describeStages fills in a network's dropout and batch normalisation, and refuses a program with no arrays for them.
func (p *program) describeStages() error {
	net, v := p.start.Network(), p.values
	if net == nil || !net.TrainsDifferently() {
		return nil
	}
	if p.library == "" {
		return problem.New("runfile.needs-arrays", "kind", p.name)
	}
	p.facts["dropout"] = net.Dropout().Share > 0
	v["DROPOUT"] = number(net.Dropout().Share)
	v["DROPOUT_STREAM"] = fmt.Sprintf("%#x", sim.DropoutStream)

	p.facts["norm"] = net.Normalised()
	v["NORM_EPSILON"] = number(sim.NormEpsilon)
	v["NORM_MOMENTUM"] = number(sim.NormMomentum)
	norms := net.Weights().Norm
	v["GAMMAS"] = p.block(each(norms, func(n sim.Norm) string { return p.floats(n.Gamma) }))
	v["BETAS"] = p.block(each(norms, func(n sim.Norm) string { return p.floats(n.Beta) }))
	v["MEANS"] = p.block(each(norms, func(n sim.Norm) string { return p.floats(n.Mean) }))
	v["VARIANCES"] = p.block(each(norms, func(n sim.Norm) string { return p.floats(n.Variance) }))
	return nil
}
