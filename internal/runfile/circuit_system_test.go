//go:build system

package runfile

import (
	"path/filepath"
	"testing"

	"perceptronlab/internal/testenv"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestACircuitIsWrittenAsItsGates(t *testing.T) {
	xor, _ := sim.NewCircuit(sim.AND, sim.NAND, sim.OR)
	tied := xor
	tied.Hidden[1] = sim.Plane{W: []float64{0.1, 0.2}, B: -0.3} // 0 on paper at (1, 1), but not in binary
	tied.Output = sim.Plane{W: []float64{0, 1}, B: -0.5}
	for _, c := range []struct {
		circuit      sim.Circuit
		gates, table string
	}{
		{xor, "h1,-0.5,-0.5,0.7\nh2,0.5,0.5,-0.2\ny,0.5,0.5,-0.7\n", "0 0 0\n0 1 1\n1 0 1\n1 1 0\n"},
		{tied, "h1,-0.5,-0.5,0.7\nh2,0.1,0.2,-0.3\ny,0,1,-0.5\n", "0 0 0\n0 1 0\n1 0 0\n1 1 0\n"},
	} {
		settings, _ := run.NewSettings("data", "xor", "activation", "sign", "scale", run.None, "weights", run.WeightsJSON(c.circuit.Weights()))
		r, err := run.New(run.NewScript(settings, nil), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := written(t, CircuitTables()[1], r, "en"); got != "gate,w1,w2,b\n"+c.gates {
			t.Errorf("the gates are\n%s", got)
		}
		for i, command := range [][]string{{testenv.Python()}, {"go", "run"}} {
			dir, kind := t.TempDir(), CircuitPrograms()[i]
			save(t, filepath.Join(dir, kind.File), written(t, kind, r, "zh"))
			if got := output(t, dir, command[0], append(command[1:], kind.File)...); got != c.table {
				t.Errorf("%s prints\n%s", kind.File, got)
			}
		}
	}
}
