package run

// pictureNetwork is the defaults of a network on pictures. They learn MNIST to 97% in five epochs, one
// picture at a time so that each update can be told. The usual start would leave some of the units dead.
var pictureNetwork = map[string]string{"hidden": "64", "activation": "relu", "init": "xavier"}

// pictureRate is smaller than for a few features, since every pixel adds to the step of a unit's z.
func (s Settings) pictureRate() string {
	if s.Get("optimizer") != "sgd" {
		return "0.001"
	}
	return "0.01"
}
