// Package sim trains perceptrons and multilayer networks one update at a time, and can show the
// arithmetic of each. It draws nothing, and gives the same bits on every platform.
//
// A [Data] holds points and labels. A [Learner] is an update rule, and an [OnlineTrainer] feeds it
// points in some [Order]. A [Tie] says what a score of 0 means. Start reading at perceptron.go.
//
//	p := sim.NewPerceptron(data, 1)
//	trainer := sim.NewOnlineTrainer(p, sim.Cyclic, 0)
//	for trainer.Step(100) == sim.Updated { // at most 100 epochs
//		fmt.Println(p.Last().Point, p.Plane())
//	}
//
// A [Multiclass] is the perceptron for several classes, and is trained in the same way.
//
// Pictures are held by their ink alone, and training skips their zeros: see [PixelRows]. Splits and
// edits of wide data are views that copy no rows: see [Rows].
//
// A [Network] is a multilayer perceptron, and a [Trainer] applies gradient descent to it, on batches
// that a [Sampler] can deal. Start reading at backprop.go, and go on to dropout.go and batchnorm.go.
//
// The rest looks at what these do:
//
//   - Proofs: [Separate] and its [Witness], [NovikoffBound], [SeparateClasses].
//   - Other planes: [SoftMargin], [FitLogistic], [LeastSquares], [Fan].
//   - Both of those with no bias: [Convention].
//   - A network's update: [Trace], [Chain], [Difference].
//   - Pictures: [Hull], [SolutionRegion], [LossSurface], [KernelSum.Sample], [Surveyor], [HiddenSpace].
//   - Logic: [Gate], [Circuit].
//
// Callers keep coordinates finite, and rates and C positive and finite. Long work takes a [Pace],
// which may be nil. A learner or trainer is for one goroutine at a time.
package sim
