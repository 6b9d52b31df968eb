package gates_test

import (
	"strconv"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestGatesOpenOnTheSyllabusWeightsAndGiveTheLabBack(t *testing.T) {
	d := apptest.Start(t, "data=moons&step=7")
	before := string(d.State())
	d.Click("screen.gates")
	d.ExpectLine(-0.7, 0.5, 0.5)
	d.Click("input.1", "input.2")
	d.Sees("x₁ 1, x₂ 1, w·x + b 0.3, y 1", "inputs (1, 1) and the output 1", "This computes AND")
	d.Click("gate.NAND")
	d.ExpectLine(0.7, -0.5, -0.5)
	d.Fill("gate.b.typed", "0.5")
	d.Sees("x₁ 0, x₂ 1, w·x + b 0, y 0", "This computes NOR")
	d.Click("screen.perceptron")
	if got := string(d.State()); got != before {
		t.Errorf("the lab came back as %s", got)
	}
}

func TestFourteenOfTheSixteenFunctionsAreLearned(t *testing.T) {
	for gate := range sim.Gate(sim.GateCount) {
		d := apptest.Start(t, "screen=gates&speed=turbo")
		for row := range sim.GateRows {
			if gate.Output(row) != sim.AND.Output(row) {
				d.Click("wanted." + strconv.Itoa(row))
			}
		}
		d.Click("gate.learn")
		d.Settle()
		if gate == sim.XOR || gate == sim.XNOR {
			d.Sees("No line can compute", "w₁ + w₂ + 2b > 0", "w₁ + w₂ + 2b ≤ 0")
			d.Click("gate.build")
		} else if verdict := d.Result().Verdict; verdict != run.Converged {
			t.Errorf("%v: %s", gate, verdict)
		}
		d.Sees("✓ This computes " + gate.String() + ".")
		if mistakes := *d.Result().Mistakes; mistakes != 0 {
			t.Errorf("%v: the run itself makes %d mistakes", gate, mistakes)
		}
	}
}

func TestAnEditedCircuitSurvivesItsLink(t *testing.T) {
	d := apptest.Start(t, "screen=gates")
	d.Click("gate.mode.circuit")
	d.Sees("h₁ = NAND", "h₂ = OR", "y = AND", "x₁ 0, x₂ 1, h₁ 1, h₂ 1, w·x + b 0.3, y 1")
	d.Click("gate.neuron.2")
	d.Fill("gate.b.typed", "-0.5")
	d.Settle()
	apptest.Start(t, d.Host.Link).Sees("x₁ 0, x₂ 0, h₁ 1, h₂ 0, w·x + b 0, y 0", "✓ This computes XOR")
}

func TestALinkToGatesWithAnotherRunKeepsThatRun(t *testing.T) {
	d := apptest.Start(t, "screen=gates&data=xor&model=mlp&step=5")
	if d.Lab.ScreenName() != lab.NetworkScreen || d.Moment().Checksum() != apptest.Start(t, "data=xor&model=mlp&step=5").Moment().Checksum() {
		t.Errorf("on %s with %s", d.Lab.ScreenName(), d.State())
	}
}

func TestATickedRowIsNeverTheNextMistake(t *testing.T) {
	d := apptest.Start(t, "screen=gates")
	d.Click("gate.learn")
	d.Settle()
	d.ExpectStep(10)
	d.ExpectLine(-2, 2, 1)
	for step := range 11 {
		d.Lab.Seek(step)
		d.Settle()
		g, _ := figure.AsGate(d.Moment().State)
		next, more := d.Moment().NextUpdate()
		if right := strings.Contains(d.Text(), "This computes AND."); right == more || more && g.Got().Output(next.Point) == sim.AND.Output(next.Point) {
			t.Errorf("at update %d it computes %v, and the next is on row %d", step, g.Got(), next.Point)
		}
	}
}

func TestALinkWithNoTieKeepsItsUpdatesAndSaysWhy(t *testing.T) {
	d := apptest.Start(t, "v=1&screen=gates&data=and&step=3&end")
	d.Sees("The outputs are those of AND, but a row scores exactly 0")
	d.Lab.Seek(100)
	d.Settle()
	d.ExpectStep(18)
	d.Sees("✓ This computes AND.")
}
