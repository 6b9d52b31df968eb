package dataset

import (
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// FetchDigits returns digits/digits.bin, which is too large to be part of the page's program.
// The page sets it before any run starts.
var FetchDigits = func(sim.Pace) ([]byte, error) { return nil, problem.New("data.digits-missing") }

func digitsFile(pace sim.Pace) ([]byte, error) { return FetchDigits(pace) }
