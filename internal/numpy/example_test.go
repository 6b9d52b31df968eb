package numpy_test

import (
	"errors"
	"fmt"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim/elementary"
)

func Example() {
	env := numpy.Env{
		Values: map[string]numpy.Array{"X": numpy.New([]float64{1, 2, 3, 4, 5, 6}, 3, 2), "w": numpy.Vector(1, -1), "b": numpy.Number(1)},
		Funcs:  map[string]numpy.Func{"sigmoid": numpy.Elementwise("sigmoid", elementary.Sigmoid)},
	}
	e, _ := numpy.Parse("sigmoid（（X@w）+b） # 概率")
	p, _ := e.Eval(env)
	fmt.Println(e, p.Shape, p.Data)
	// Output: sigmoid(X @ w + b) [3] [0.5 0.5 0.5]
}

func ExampleExpr_Replace() {
	env := numpy.Env{Values: map[string]numpy.Array{"X": numpy.New(make([]float64, 6), 3, 2), "d": numpy.Vector(1, 2, 3)}}
	e, _ := numpy.Parse("X @ d")
	_, err := e.Eval(env)
	if fault, ok := errors.AsType[*numpy.Error](err); ok && fault.Fault == numpy.Mismatch {
		fmt.Println(fault.Name, fault.Left, fault.Right)
	}
	for part := range e.Parts() {
		repaired := e.Replace(part, numpy.Make(numpy.Attribute, "T", part))
		if _, err := repaired.Eval(env); err == nil {
			fmt.Println(repaired)
		}
	}
	// Output:
	// @ [3 2] [3]
	// X.T @ d
}
