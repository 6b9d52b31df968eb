package sim_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	"perceptronlab/sim"
)

// networkCase is a case of testdata/oracle.json (scikit-learn) or testdata/optimisers.json (PyTorch).
type networkCase struct {
	Layers                      []int
	Activation, Loss, Optimiser string
	Points                      [][]float64
	Labels, Targets             []float64
	Eta, L1, L2                 float64
	Batch, Updates              int

	Initial, Final sim.Weights
	FirstGradient  sim.Weights `json:"first_gradient"`
	AfterOne       sim.Weights `json:"after_1"`
	FinalLoss      float64     `json:"final_loss"`
	FinalProba     [][]float64 `json:"final_proba"`
}

func eachNetworkCase(t *testing.T, path string, check func(*testing.T, networkCase)) {
	t.Helper()
	var file struct{ MLP []networkCase }
	if err := json.Unmarshal(unstopped(os.ReadFile(path)), &file); err != nil || len(file.MLP) == 0 {
		t.Fatalf("no cases in %s: %v", path, err)
	}
	for _, c := range file.MLP {
		t.Run(fmt.Sprint(c.Layers, c.Activation, c.Optimiser), func(t *testing.T) { check(t, c) })
	}
}

func byName[T fmt.Stringer](all []T, name string) T {
	return all[slices.IndexFunc(all, func(v T) bool { return v.String() == name })]
}

func flatWeights(w sim.Weights) []float64 {
	return slices.Concat(slices.Concat(slices.Concat(w.W...)...), slices.Concat(w.B...))
}

func (c networkCase) start(t *testing.T, loss sim.Loss, descent sim.Descent) (*sim.Trainer, sim.Data) {
	t.Helper()
	net := sim.NewNetwork(c.Layers, byName(sim.Activations, c.Activation), loss)
	if err := net.SetWeights(c.Initial); err != nil {
		t.Fatal(err)
	}
	return sim.NewTrainer(net, descent), sim.Data{Dim: net.Inputs(), X: slices.Concat(c.Points...), Outputs: net.Outputs(), Y: c.Targets}
}

func (c networkCase) finish(t *testing.T, trainer *sim.Trainer, d sim.Data) {
	t.Helper()
	for update := range c.Updates {
		if err := trainer.Update(d, cyclicRows(update*c.Batch, c.Batch, d.Len()), nil); err != nil {
			t.Fatal(err)
		}
	}
	agree(t, "final weights", 1e-9, flatWeights(trainer.Net.Weights()), flatWeights(c.Final))
	agree(t, "final loss", 1e-9, list(unstopped(trainer.Net.Score(d, nil, nil)).Loss), list(c.FinalLoss))
}

func cyclicRows(first, count, total int) []int {
	rows := make([]int, count)
	for i := range rows {
		rows[i] = (first + i) % total
	}
	return rows
}

func TestNetworkMatchesScikitLearn(t *testing.T) {
	eachNetworkCase(t, "testdata/oracle.json", func(t *testing.T, c networkCase) {
		outputs, loss := c.Layers[len(c.Layers)-1], sim.SoftmaxCrossEntropy
		for _, label := range c.Labels {
			row := make([]float64, outputs)
			if outputs == 1 {
				row[0], loss = (label+1)/2, sim.CrossEntropy
			} else {
				row[int(label)] = 1
			}
			c.Targets = append(c.Targets, row...)
		}
		if c.Batch = 1; c.Activation == "logistic" {
			c.Activation = "sigmoid"
		}
		trainer, d := c.start(t, loss, sim.Descent{Rate: c.Eta})
		trace := unstopped(trainer.Trace(d, []int{0}, nil))
		agree(t, "first gradient", 1e-9, flatWeights(trace.Gradient.Weights()), flatWeights(c.FirstGradient))
		agree(t, "first update", 1e-9, flatWeights(trace.After.Weights()), flatWeights(c.AfterOne))
		c.finish(t, trainer, d)
		for i, want := range c.FinalProba {
			agree(t, "probabilities", 1e-9, trainer.Net.Predict(d.Row(i)), want[len(want)-outputs:])
		}
	})
}

func TestOptimisersMatchPyTorch(t *testing.T) {
	losses := map[string]sim.Loss{
		"cross-entropy": sim.CrossEntropy, "softmax": sim.SoftmaxCrossEntropy,
		"squared-sigmoid": sim.SquaredSigmoid, "squared-linear": sim.SquaredLinear,
	}
	eachNetworkCase(t, "testdata/optimisers.json", func(t *testing.T, c networkCase) {
		descent := sim.Descent{Optimiser: byName(sim.Optimisers, c.Optimiser), Rate: c.Eta, L1: c.L1, L2: c.L2}
		trainer, d := c.start(t, losses[c.Loss], descent)
		c.finish(t, trainer, d)
	})
}
