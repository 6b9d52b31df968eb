package runfile

import (
	"fmt"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// tiedSigns are sign(z) by language, given the test for +1. That allows for a 0 on paper being off by rounding.
var tiedSigns = map[string]string{
	"go":      "if z %s {\n\treturn 1\n}\nreturn -1",
	"python":  "return 2.0 * (z %s) - 1",
	"numpy":   "return 2.0 * (z %s) - 1",
	"pytorch": "torch.where(z %s, 1, -1) + 0 * z",
}

// describeActivation takes the hidden units' function and slope from the activation's row, and
// refuses one that has no code in this language.
func (p *program) describeActivation() error {
	net := p.start.Network()
	if net == nil {
		return nil
	}
	f, slope, ok := net.Activation.Code(p.name)
	if net.Tie != sim.TieMistake {
		f = fmt.Sprintf(tiedSigns[p.name], map[sim.Tie]string{sim.TiePositive: ">= -1e-12", sim.TieNegative: "> 1e-12"}[net.Tie])
	}
	if !ok {
		return problem.New("runfile.no-activation-code", "activation", net.Activation.String(), "kind", p.name)
	}
	p.values["F"] = f
	p.values["F_BODY"], p.values["SLOPE_BODY"] = p.indented(f), p.indented(slope)
	p.facts["calls-sigmoid"] = strings.Contains(f+slope, "sigmoid(")
	return nil
}
