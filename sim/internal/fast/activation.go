package fast

// Activation holds the kernels of one activation function.
type Activation struct {
	layer func(*Layer)  // sets A and Slope from Z
	climb func(*Layer)  // takes a lone sample through every hidden layer from one up
	lanes func([]Lanes) // applies the function in place, for pictures

	learnEach eachLearner // of a network with one logistic output
	noSlope   bool        // as an output, its δ is a − t alone
}

// The activations that have kernels. Each is nil where there are no vector instructions.
var (
	Tanh      *Activation
	ReLU      *Activation
	LeakyReLU *Activation
	Sigmoid   *Activation
	Sign      *Activation
	Identity  *Activation

	// Logistic is the sigmoid as an output under cross-entropy. It may leave Slope unset.
	Logistic *Activation
)

// PlainOutput lets plain code serve as the function of an output under cross-entropy, among kernels.
func PlainOutput(activate func(*Layer)) *Activation {
	return &Activation{layer: activate, noSlope: true}
}

// Apply32 applies the function of a hidden layer in place.
func (f *Activation) Apply32(units []Lanes) { f.lanes(units) }
