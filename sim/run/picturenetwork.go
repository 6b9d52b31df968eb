package run

import (
	"strconv"

	"perceptronlab/sim/dataset"
)

// pictureNetwork is the defaults of a network on pictures. They learn MNIST to 97% in five epochs, one
// picture at a time so that each update can be told. The usual start would leave some of the units dead.
var pictureNetwork = map[string]string{"hidden": "64", "activation": "relu", "init": "xavier"}

// pictureRate is smaller than for a few features, since a unit's z moves by η‖x‖²δ. It keeps η‖x‖² to
// about 1, as on MNIST: at the same η, dark digits on white would kill most of the units.
func (s Settings) pictureRate() string {
	if s.Get("optimizer") != "sgd" {
		return "0.001"
	}
	if s.Normalised() { // which takes the mean over a batch, and does not mind how dark a picture is
		return "0.1"
	}
	return strconv.FormatFloat(1/max(100, s.ownInk), 'g', 1, 64)
}

// usualInk returns the mean of ‖x‖² over a few of the pictures, or 0 if the points are none.
func usualInk(points *dataset.Set) (ink float64) {
	if points == nil || !points.IsPictures() {
		return 0
	}
	some := sample(points.Data(), 32)
	for i := range some.Len() {
		ink += some.Gram(i, i) / float64(some.Len())
	}
	return ink
}
