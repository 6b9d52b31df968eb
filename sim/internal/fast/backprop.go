package fast

// kernels is the vector code that a layer runs, chosen for its shape and its place.
type kernels struct {
	sum, activate, propagate func(l *Layer)
	compare                  func(l *Layer, share float64)
	accumulate               func(l *Layer, gradient *Weights)
	learn                    func(l *Layer, rate float64) Overflow
	learnEach                eachLearner
	climb, judge             func(l *Layer) // the parts of learn for the hidden layers, and for the output's Delta
}

type eachLearner func(l *Layer, inputs, targets []float64, rows []int, rate float64) int

// vectoriseLayer is nil where there are no vector instructions.
var vectoriseLayer func(l *Layer, f *Activation)

// Vectorise gives a new Stack its kernels, and reports whether there are any for it. Only then may
// the methods below be called. An activation with no kernels is nil.
func Vectorise(layers []*Layer, hidden, output *Activation) bool {
	if vectoriseLayer == nil || hidden == nil || output == nil {
		return false
	}
	last := len(layers) - 1
	for _, l := range layers[:last] {
		vectoriseLayer(l, hidden)
	}
	vectoriseLayer(layers[last], output)
	for _, l := range layers {
		l.climb = hidden.climb
	}
	if output == Logistic && layers[last].W.Cols == 1 {
		layers[0].learnEach = hidden.learnEach
	}
	return true
}

// Forward sets Z, A and Slope from this layer up.
func (l *Layer) Forward() {
	for ; l != nil; l = l.Above {
		l.sum(l)
		l.activate(l)
	}
}

// Backward sets Delta from this output layer down. Each sample's error counts for share of E.
func (l *Layer) Backward(share float64) {
	l.compare(l, share)
	for ; l.Below != nil; l = l.Below {
		l.propagate(l)
	}
}

// AddGradient adds to the gradient of each layer, from this one up.
func (l *Layer) AddGradient(gradient []Weights) {
	for i := range gradient {
		l.accumulate(l, &gradient[i])
		l = l.Above
	}
}

// Learn takes a lone loaded sample up through this layer and those above, and steps their weights
// on the way back down. It stores no gradient, and leaves the working memory undefined.
func (l *Layer) Learn(rate float64) Overflow { return l.learn(l, rate) }

// LearnEach loads and learns rows of the tables one by one, and returns how many it took. If that is
// not all, it has gone on to the next, which overflowed.
func (l *Layer) LearnEach(inputs, targets []float64, rows []int, rate float64) int {
	return l.learnEach(l, inputs, targets, rows, rate)
}

// Interpose has a hidden layer's kernels call other code: before and after its activation, and once its
// Delta is set. That code must leave the padding alone. Learn may then no longer be called.
func (l *Layer) Interpose(beforeActivation, afterActivation, afterDeltas func()) {
	activate, propagate := l.activate, l.Above.propagate
	l.activate = func(l *Layer) {
		beforeActivation()
		activate(l)
		afterActivation()
	}
	l.Above.propagate = func(above *Layer) {
		propagate(above)
		afterDeltas()
	}
	l.learn = nil // its kernels have the activation written in
}
