package figure

import (
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/lab"
)

// The numbers are those of Li Hang's example 2.1, whose second update is on (1, 1) with y = −1.
func TestTheNeuronFollowsThePhasesOfAnUpdate(t *testing.T) {
	const (
		takes  = "A neuron with weights (3, 3) and bias 1 takes the inputs (1, 1), and should answer −1."
		gives  = " The sum is 7, so its output is +1."
		learns = " The weights become (2, 2) and the bias 0."
	)
	for link, want := range map[string]string{"step=1&phase=1": takes, "step=1&phase=2": takes + gives, "step=2": takes + gives + learns} {
		m := momentOf(t, "data=textbook&"+link)
		s := drawPair(t, "neuron", [2]*lab.Moment{&m, nil})
		var said, written []string
		for _, c := range s.Controls {
			said = append(said, c.Label)
		}
		for _, item := range s.Items {
			written = append(written, item.Text)
		}
		if !slices.Contains(said, want) {
			t.Errorf("%s: %q is not among %q", link, want, said)
		}
		if slices.Contains(written, "7") != strings.Contains(want, gives) || slices.Contains(written, "2") != strings.Contains(want, learns) {
			t.Errorf("%s: the picture has %q", link, written)
		}
	}
}
