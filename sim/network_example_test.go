package sim_test

import (
	"fmt"
	"math/rand/v2"

	"perceptronlab/sim"
)

func ExampleTrainer() {
	xor := sim.Data{Dim: 2, X: []float64{-1, -1, -1, 1, 1, -1, 1, 1}, Outputs: 1, Y: []float64{0, 1, 1, 0}}
	net := sim.NewNetwork([]int{2, 4, 1}, sim.Tanh, sim.CrossEntropy)
	net.Initialise(sim.InitRandom, rand.New(rand.NewPCG(1, 2)))
	trainer := sim.NewTrainer(net, sim.Descent{Rate: 0.1})
	for update := range 600 {
		if err := trainer.Update(xor, []int{update % 4}, nil); err != nil {
			fmt.Println(err)
		}
	}
	for i := range xor.Len() {
		fmt.Printf("%2v → %.0f\n", xor.Row(i), net.Predict(xor.Row(i)))
	}
	// Output:
	// [-1 -1] → [0]
	// [-1  1] → [1]
	// [ 1 -1] → [1]
	// [ 1  1] → [0]
}

// mazur returns Matt Mazur's worked example of backpropagation.
func mazur(freezeBiases bool) (*sim.Trainer, sim.Data) {
	net := sim.NewNetwork([]int{2, 2, 2}, sim.Sigmoid, sim.SquaredSigmoid)
	if err := net.SetWeights(sim.Weights{
		W: [][][]float64{{{.15, .25}, {.20, .30}}, {{.40, .50}, {.45, .55}}},
		B: [][]float64{{.35, .35}, {.60, .60}},
	}); err != nil {
		panic(err)
	}
	return sim.NewTrainer(net, sim.Descent{Rate: 0.5, FreezeBiases: freezeBiases}),
		sim.Data{Dim: 2, X: []float64{.05, .10}, Outputs: 2, Y: []float64{.01, .99}}
}

func ExampleTrainer_Trace() {
	for _, frozen := range []bool{true, false} {
		trainer, data := mazur(frozen)
		trace, _ := trainer.Trace(data, []int{0}, nil)
		after, _ := trace.After.Score(data, nil, nil)
		fmt.Printf("E falls from %.9f to %.9f\n", trace.Samples[0].Loss, after.Loss)
		if frozen {
			for _, layer := range trace.After.Weights().W {
				fmt.Printf("%.9f\n", layer)
			}
		}
	}
	// Output:
	// E falls from 0.298371109 to 0.291027774
	// [[0.149780716 0.249751144] [0.199561432 0.299502287]]
	// [[0.358916480 0.511301270] [0.408666186 0.561370121]]
	// E falls from 0.298371109 to 0.280471447
}

func ExampleNetwork_Chain() {
	trainer, data := mazur(true)
	net, w1 := trainer.Net, sim.Param{Layer: 0, From: 0, To: 0}
	sample := net.TraceSample(data.Row(0), data.Target(0))
	chain := net.Chain(&sample, w1, 10)
	fmt.Printf("%.2f × %.6f × (%.6f + %.6f) = %.9f\n",
		chain.Shared[0].Value, chain.Shared[1].Value, chain.Paths[0].Value, chain.Paths[1].Value, chain.Gradient)
	fmt.Printf("by nudging w₁: %.9f\n", net.CheckSample(&sample, w1).Estimate)
	// Output:
	// 0.05 × 0.241301 × (0.055399 + -0.019049) = 0.000438568
	// by nudging w₁: 0.000438568
}
