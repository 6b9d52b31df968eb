package runfile

import (
	"strings"

	"perceptronlab/sim/problem"
)

// describeActivation takes the hidden units' function and slope from the activation's row, and
// refuses one that has no code in this language.
func (p *program) describeActivation() error {
	net := p.start.Network()
	if net == nil {
		return nil
	}
	f, slope, ok := net.Activation.Code(p.name)
	if !ok {
		return problem.New("runfile.no-activation-code", "activation", net.Activation.String(), "kind", p.name)
	}
	p.values["F"] = f
	p.values["F_BODY"], p.values["SLOPE_BODY"] = p.indented(f), p.indented(slope)
	p.facts["calls-sigmoid"] = strings.Contains(f+slope, "sigmoid(")
	return nil
}
