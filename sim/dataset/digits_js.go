package dataset

import "perceptronlab/sim"

// FetchDigits returns digits/digits.bin, which is too large to be part of the page's program, or nil
// if it cannot be had. The page sets it before any run starts.
var FetchDigits = func(sim.Pace) ([]byte, error) { return nil, nil }

func digitsFile(pace sim.Pace) ([]byte, error) { return FetchDigits(pace) }
