package dataset

import (
	_ "embed" // for the iris table
	"slices"
	"strconv"
	"strings"
)

// planar returns an empty set of points in the plane.
func planar(classes []string, positive int) Set {
	return Set{Features: []string{"x₁", "x₂"}, Labels: []string{"y"}, Classes: classes, Positive: positive}
}

func plusMinus() Set { return planar([]string{"-1", "+1"}, 1) }

func filled(set Set, x, y []float64) *Set {
	set.X = x
	set.Y = y
	return &set
}

// textbook is example 2.1 of Li Hang's Statistical Learning Methods.
func textbook() *Set { return filled(plusMinus(), []float64{3, 3, 4, 3, 1, 1}, []float64{1, 1, 0}) }

// gate takes the outputs for the inputs 00, 01, 10 and 11.
func gate(outputs ...float64) func() *Set {
	return func() *Set { return filled(plusMinus(), []float64{0, 0, 0, 1, 1, 0, 1, 1}, outputs) }
}

// gateOfThree takes the outputs for none, one, two and three inputs that are 1.
func gateOfThree(outputs ...float64) func() *Set {
	return func() *Set {
		set := plusMinus()
		set.Features = append(set.Features, "x₃")
		for row := range 8 {
			a, b, c := row>>2, row>>1&1, row&1
			set.X = append(set.X, float64(a), float64(b), float64(c))
			set.Y = append(set.Y, outputs[a+b+c])
		}
		return &set
	}
}

// mazur is the one sample of Matt Mazur's worked example of backpropagation.
func mazur() *Set {
	set := planar(nil, 0)
	set.Labels = []string{"y₁", "y₂"}
	return filled(set, []float64{0.05, 0.10}, []float64{0.01, 0.99})
}

//go:embed iris/iris.csv
var irisTable string

func iris() *Set {
	lines := strings.Split(strings.TrimSpace(irisTable), "\n")
	names := strings.Split(lines[0], ",")
	set := &Set{Features: names[:4], Labels: names[4:], Classes: []string{"setosa", "versicolor", "virginica"}}
	for _, line := range lines[1:] {
		cells := strings.Split(line, ",")
		for _, cell := range cells[:4] {
			x, _ := strconv.ParseFloat(cell, 64)
			set.X = append(set.X, x)
		}
		set.Y = append(set.Y, float64(slices.Index(set.Classes, cells[4])))
	}
	return set
}
