package sim_test

import (
	"fmt"

	"perceptronlab/sim"
)

// Example 2.1 of Li Hang's Statistical Learning Methods, update by update.
func ExamplePerceptron() {
	data := sim.Data{Dim: 2, X: []float64{3, 3, 4, 3, 1, 1}, Outputs: 1, Y: []float64{1, 1, -1}}
	p := sim.NewPerceptron(data, 1)
	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
	for trainer.Step(100) == sim.Updated {
		u := p.Last()
		fmt.Printf("x%d scored %v, so w = %v, b = %v\n", u.Point+1, u.Score, u.After.W, u.After.B)
	}
	fmt.Printf("%+v\n", trainer.Counts())
	// Output:
	// x1 scored 0, so w = [3 3], b = 1
	// x3 scored 7, so w = [2 2], b = 0
	// x3 scored 4, so w = [1 1], b = -1
	// x3 scored 1, so w = [0 0], b = -2
	// x1 scored -2, so w = [3 3], b = -1
	// x3 scored 5, so w = [2 2], b = -2
	// x3 scored 2, so w = [1 1], b = -3
	// {Updates:7 Visits:18 Epochs:6}
}

// Moving a point leaves the plane where it is, so w is no longer Σ αᵢyᵢxᵢ alone.
func ExampleDual_Remainder() {
	data := sim.Data{Dim: 2, X: []float64{3, 3, 4, 3, 1, 1}, Outputs: 1, Y: []float64{1, 1, -1}}
	dual := sim.NewDual(data, 1)
	trainer := sim.NewOnlineTrainer(dual, sim.Cyclic, 0)
	outcome, _ := trainer.Run(100, nil)
	fmt.Println(outcome == sim.Converged, dual.Alpha(), dual.Rebuilt(), dual.Remainder())

	data.X = []float64{3, 3, 4, 3, 1, 0} // a new slice: the learner still holds the old one
	trainer.SetData(data, nil)
	fmt.Println(dual.Plane(), "=", dual.Rebuilt(), "+", dual.Remainder())
	// Output:
	// true [2 0 5] {[1 1] -3} {[0 0] 0}
	// {[1 1] -3} = {[1 6] -3} + {[0 -5] 0}
}

func ExampleKernelPerceptron() {
	p := sim.NewKernelPerceptron(sim.XOR.Data(), 1, sim.Polynomial{Degree: 2, Offset: 1})
	outcome, _ := sim.NewOnlineTrainer(p, sim.Cyclic, 0).Run(100, nil)
	fmt.Println(outcome == sim.Converged, p.Sum().Score([]float64{0, 1}) > 0, p.Sum().Score([]float64{1, 1}) > 0)
	// Output: true true false
}

func ExampleSeparate() {
	and, _ := sim.Separate(sim.AND.Data(), nil)
	fmt.Printf("AND: %v, margin %.4f, support vectors %v\n", and.Separable, and.SVM.Margin, and.SVM.Support)
	xor, _ := sim.Separate(sim.XOR.Data(), nil)
	fmt.Printf("XOR: %v, both hulls hold %v\n", xor.Separable, xor.Witness.X)
	// Output:
	// AND: true, margin 0.3536, support vectors [1 2 3]
	// XOR: false, both hulls hold [0.5 0.5]
}

func ExampleNovikoffBound() {
	data := sim.Data{Dim: 2, X: []float64{3, 3, 4, 3, 1, 1}, Outputs: 1, Y: []float64{1, 1, -1}}
	n, _ := sim.NovikoffBound(data, nil)
	fmt.Printf("R = %.4f, γ = %.4f, at most %v updates\n", n.R, n.Gamma, n.Bound)
	// Output: R = 5.0990, γ = 0.4714, at most 117 updates
}

// The soft margin gives up on an outlier that the hard margin must keep on its side.
func ExampleSoftMargin() {
	data := sim.Data{Dim: 1, X: []float64{-2, -2, -2, -1.8, 2, 2}, Outputs: 1, Y: []float64{-1, -1, -1, 1, 1, 1}}
	hard, _ := sim.Separate(data, nil)
	soft, _ := sim.SoftMargin(data, 1, nil, nil)
	fmt.Printf("margins %.1f and %.1f\n", hard.SVM.Margin, soft.Margin)
	// Output: margins 0.1 and 2.0
}

func ExampleNewCircuit() {
	xor, _ := sim.NewCircuit(sim.AND, sim.NAND, sim.OR)
	for row := range sim.GateRows {
		x := sim.GateInputs(row)
		fmt.Println(x, "→", xor.HiddenPoint(x), "→", xor.Fire(x))
	}
	// Output:
	// [0 0] → [1 0] → 0
	// [0 1] → [1 1] → 1
	// [1 0] → [1 1] → 1
	// [1 1] → [0 1] → 0
}
