package sim_test

import (
	"testing"

	"perceptronlab/sim"
)

func TestTermsThatCancelSampleAsZero(t *testing.T) {
	terms := sim.Data{Dim: 2, Outputs: 1, X: []float64{5, 5, 5, 5, 5, 5}, Y: []float64{43, -22, -21}}
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: 3, Y: 3}, Last: sim.Point{X: 7.1, Y: 7.3}, Cols: 9, Rows: 9}
	scores, err := sim.KernelSum{Kernel: sim.RBF{Gamma: 1}, Terms: terms}.Sample(grid, nil, nil)
	for i, score := range scores {
		if err != nil || score != 0 {
			t.Fatalf("sample %d is %v: %v", i, score, err)
		}
	}
}
