// Package sim trains perceptrons and multilayer networks one update at a time, and can show the
// arithmetic of each. It draws nothing and needs no display. The same calls give the same bits on
// every platform.
//
// # Linear models
//
// A [Data] holds points and labels of ±1. A [Learner] is an update rule, and an [OnlineTrainer]
// feeds it points in some [Order]:
//
//	p := sim.NewPerceptron(data, 1)
//	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
//	for trainer.Step(100) == sim.Updated { // at most 100 epochs
//		fmt.Println(p.Last().Point, p.Plane())
//	}
//
// Each rule is a short file, best read in this order: plane.go, perceptron.go, dual.go, pocket.go,
// averaged.go, kernelperceptron.go, logistic.go. A point is a mistake when y(w·x + b) ≤ 0. The
// perceptrons do their sums in decimal, so a tie on paper is a tie here, and a run matches the one
// worked by hand.
//
// # Proofs and comparisons
//
// Reaching a limit proves nothing about the data. These look at the points themselves:
//
//   - [Separate] says whether any plane separates them, and gives the widest one or a [Witness].
//   - [NovikoffBound] says how many updates a perceptron can need.
//   - [SoftMargin], [FitLogistic] and [Fan] give the planes that other methods and orders choose.
//   - [Hull], [SolutionRegion], [LossSurface] and [KernelSum.Sample] give shapes and grids to draw.
//
// [Gate] and [Circuit] are the logic gates as neurons.
//
// # Networks
//
// A [Network] is a multilayer perceptron, and a [Trainer] applies gradient descent to it, on
// batches that a [Sampler] can deal. Read network.go, backprop.go, loss.go, optimiser.go,
// trainer.go and trace.go. A [Trace], a [Chain] and a [Difference] explain an update; a [Surveyor]
// and a [HiddenSpace] picture the network.
//
// # What the caller sees to
//
// Coordinates are finite, and rates and C are positive and finite; packages dataset and run check
// what users supply. Work that can be long takes a [Pace], which may be nil. Nothing here starts a
// goroutine, and a learner or trainer is for one goroutine at a time.
package sim
