package dataset

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Digits is the name of the built-in part of MNIST.
const Digits = "digits"

const (
	digitCount   = 12_000
	digitsTested = 2_000 // the last ones, from MNIST's test file
)

var digitPicture = Picture{Width: 28, Height: 28}

var digitsOutline = sync.OnceValue(func() *Set {
	return &Set{
		Features: digitPicture.names(), Picture: digitPicture, Held: []bool{},
		Labels: []string{"digit"}, Classes: strings.Split("0123456789", ""),
	}
})

// unpackedDigits is shared by every run on them.
var unpackedDigits atomic.Pointer[Set]

var fetches atomic.Int32

// FetchingDigits reports whether some work is waiting for the digits to be downloaded.
func FetchingDigits() bool { return fetches.Load() > 0 }

// downloadError is a problem that another try may not meet.
type downloadError struct{ error }

func (e downloadError) Unwrap() error { return e.error }
func (downloadError) Temporary() bool { return true }

// digits unpacks the file that digits/make.py describes.
func digits(pace sim.Pace) (*Set, error) {
	if set := unpackedDigits.Load(); set != nil {
		return set, nil
	}
	fetches.Add(1)
	file, err := digitsFile(pace)
	fetches.Add(-1)
	if err != nil {
		return nil, err
	}
	if len(file) != digitCount+digitCount*digitPicture.Pixels()/4 {
		return nil, downloadError{problem.New("data.digits-missing")}
	}
	labels, packed := file[:digitCount], file[digitCount:]
	set := *digitsOutline()
	set.Held = slices.Concat(make([]bool, digitCount-digitsTested), slices.Repeat([]bool{true}, digitsTested))
	var packer sim.PixelPacker
	pixels := make([]byte, set.Dim())
	err = pace.Part(1, 1).EachRow(digitCount, set.Dim(), func(row int) {
		set.Y = append(set.Y, float64(labels[row]))
		for i, four := range packed[row*len(pixels)/4:][:len(pixels)/4] {
			*(*[4]byte)(pixels[4*i:]) = [4]byte{85 * (four & 3), 85 * (four >> 2 & 3), 85 * (four >> 4 & 3), 85 * (four >> 6)}
		}
		packer.Add(pixels)
	})
	if err != nil {
		return nil, err
	}
	set.Rows = packer.Rows(set.Dim())
	unpackedDigits.Store(&set)
	return &set, nil
}
