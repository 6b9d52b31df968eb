package app

import (
	"strconv"
	"testing"

	"perceptronlab/internal/lab"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func TestGatesOpenOnTheSyllabusWeightsAndGiveTheLabBack(t *testing.T) {
	d := start(t, "data=moons&step=7")
	lab := string(d.State())
	d.click("screen.gates")
	d.expectLine(-0.7, 0.5, 0.5)
	d.click("input.1", "input.2")
	d.sees("x₁ 1, x₂ 1, w·x + b 0.3, y 1", "inputs (1, 1) and the output 1", "This computes AND")
	d.click("gate.NAND")
	d.expectLine(0.7, -0.5, -0.5)
	d.fill("gate.b.typed", "0.5")
	d.sees("x₁ 0, x₂ 1, w·x + b 0, y 0", "This computes NOR")
	d.click("screen.perceptron")
	if got := string(d.State()); got != lab {
		t.Errorf("the lab came back as %s", got)
	}
}

func TestFourteenOfTheSixteenFunctionsAreLearned(t *testing.T) {
	for gate := range sim.Gate(sim.GateCount) {
		d := start(t, "screen=gates&speed=turbo")
		for row := range sim.GateRows {
			if gate.Output(row) != sim.AND.Output(row) {
				d.click("wanted." + strconv.Itoa(row))
			}
		}
		d.click("gate.learn")
		d.settle()
		if gate == sim.XOR || gate == sim.XNOR {
			d.sees("No line can compute", "w₁ + w₂ + 2b > 0", "w₁ + w₂ + 2b ≤ 0")
			d.click("gate.build")
		} else if verdict := d.result().Verdict; verdict != run.Converged {
			t.Errorf("%v: %s", gate, verdict)
		}
		d.sees("✓ This computes " + gate.String() + ".")
		if mistakes := *d.result().Mistakes; mistakes != 0 {
			t.Errorf("%v: the run itself makes %d mistakes", gate, mistakes)
		}
	}
}

func TestAnEditedCircuitSurvivesItsLink(t *testing.T) {
	d := start(t, "screen=gates")
	d.click("gate.mode.circuit")
	d.sees("h₁ = NAND", "h₂ = OR", "y = AND", "x₁ 0, x₂ 1, h₁ 1, h₂ 1, w·x + b 0.3, y 1")
	d.click("gate.neuron.2")
	d.fill("gate.b.typed", "-0.5")
	d.settle()
	start(t, d.fake.link).sees("x₁ 0, x₂ 0, h₁ 1, h₂ 0, w·x + b 0, y 0", "✓ This computes XOR")
}

func TestALinkToGatesWithAnotherRunKeepsThatRun(t *testing.T) {
	d := start(t, "screen=gates&data=xor&model=mlp&step=5")
	if d.Lab.ScreenName() != lab.NetworkScreen || d.moment().Checksum() != start(t, "data=xor&model=mlp&step=5").run.Checksum() {
		t.Errorf("on %s with %s", d.Lab.ScreenName(), d.State())
	}
}
