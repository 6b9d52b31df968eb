//go:build !js

package dataset

import (
	_ "embed" // for the digits

	"perceptronlab/sim"
)

//go:embed digits/digits.bin
var packedDigits []byte

func digitsFile(sim.Pace) ([]byte, error) { return packedDigits, nil }
