package playground_test

import (
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
)

func TestTheNotationRewritesARunAndLeavesItsWeights(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=2")
	before := d.Moment().Checksum()
	d.Click("conventions", "notation.binary")
	d.Perform("key:Escape")
	d.Sees("x = (1, 1),  t = 0", "= 7 > 0, so y = 1, a mistake", "w ← w + η (t − y) x", "Add 0")
	if m := d.Moment(); m.Checksum() != before || m.Step() != 2 {
		t.Errorf("the run is at update %d, with other weights", m.Step())
	}
}

func TestNoBiasGoesIntoTheLinkAndTheDrill(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Click("conventions", "bias.frozen")
	d.Perform("key:Escape")
	d.Settle()
	d.Sees("No line through the origin")
	if !strings.Contains(d.Host.Link, "v=2&") {
		t.Errorf("the link is %s", d.Host.Link)
	}
	apptest.Start(t, d.Host.Link).SameRunAs(d)
	d.Click("screen.drill", "drill.mode.practice", "kind.update")
	d.Sees("There is no bias.")

	d = apptest.Start(t, "screen=drill&notation=binary")
	d.Click("drill.mode.practice", "kind.update")
	d.Sees("The output y is 1")
	if strings.Contains(d.Text(), "does not apply") {
		t.Errorf("the link is said to be ignored: %s", d.Text())
	}
}

func TestAVersion1LinkSaysWhatItSetsAside(t *testing.T) {
	d := apptest.Start(t, "v=1&data=textbook&biases=frozen&step=7&end")
	d.Sees("in a link with v=1", "Converged after 7 updates")
}

func TestInputsBendALineAndTestPointsAreScored(t *testing.T) {
	d := apptest.Start(t, "data=circle&step=0")
	d.Click("inputs.x1x1", "inputs.x2x2")
	d.Settle()
	d.Sees("These inputs can separate them all")
	d = apptest.Start(t, "data=circle&points=100&model=least-squares&inputs=x1x1,x2x2&test=0.2")
	d.Sees("of 20 right", "x₂²")
}

func TestChoosingWhatIsChosenKeepsTheRun(t *testing.T) {
	for _, c := range [][3]string{{"logistic", "model", "logistic"}, {"mlp", "activation", "tanh"}} {
		d := laptop(t, "data=overlap&step=500&model="+c[0])
		d.Setup(c[1])
		d.Click(c[1] + "." + c[2])
		d.ExpectStep(500)
	}
}
