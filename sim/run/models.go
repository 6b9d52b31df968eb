package run

import (
	"math"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
)

// The names of the models, for offering or choosing one in particular. To learn what a model is
// like, read its Model.
const (
	Perceptron   = "perceptron"
	Dual         = "dual"
	Pocket       = "pocket"
	Averaged     = "averaged"
	Kernel       = "kernel"
	Logistic     = "logistic"
	Adaline      = "adaline"
	LeastSquares = "least-squares"
	SVM          = "svm"
	Multiclass   = "multiclass"
	MLP          = "mlp"
)

// The rows read settings, whose defaults read the rows, so they cannot initialise a variable.
func init() {
	Register(&Model{
		Name: Perceptron, Linear: true, Perceptron: true, NeedsSeparable: true, Novikoff: true, Updates: Perceptron,
		New:      func(d sim.Data, s Settings) sim.Learner { return withTie(sim.NewPerceptron(d, s.Float("rate")), s) },
		Options:  []string{"tie", "notation", "biases", "inputs"},
		Patience: Patience{Least: 200, PerPoint: 5},
		Card:     PrimalCard, Program: Program{Template: "primal", Variant: "perceptron"},
	})
	Register(&Model{
		Name: Dual, Linear: true, Perceptron: true, DualForm: true, NeedsSeparable: true, Novikoff: true, Updates: Perceptron,
		New:      func(d sim.Data, s Settings) sim.Learner { return withTie(sim.NewDual(d, s.Float("rate")), s) },
		Options:  []string{"tie", "biases", "inputs"},
		Patience: Patience{Least: 200, PerPoint: 5},
		Card:     DualCard, Program: Program{Template: "dual", Variant: "dual"},
		EditedProgram: Program{Template: "primal", Variant: "perceptron"},
	})
	Register(&Model{
		Name: Pocket, Linear: true, Perceptron: true, KeepsAnswer: true, Novikoff: true, Updates: Perceptron,
		New:      func(d sim.Data, s Settings) sim.Learner { return withTie(sim.NewPocket(d, s.Float("rate")), s) },
		Options:  []string{"tie", "notation", "biases", "inputs"},
		Patience: Patience{Least: 1000, PerPoint: 250},
		Card:     PrimalCard, Program: Program{Template: "primal", Variant: "pocket", ReadsAllPoints: true},
	})
	Register(&Model{
		Name: Averaged, Linear: true, Perceptron: true, KeepsAnswer: true, Novikoff: true, Updates: Perceptron,
		New:      func(d sim.Data, s Settings) sim.Learner { return withTie(sim.NewAveraged(d, s.Float("rate")), s) },
		Options:  []string{"tie", "notation", "biases", "inputs"},
		Patience: Patience{Least: 1000, PerPoint: 250},
		Card:     PrimalCard, Program: Program{Template: "primal", Variant: "averaged"},
	})
	Register(&Model{
		Name: Kernel, Perceptron: true, DualForm: true,
		New: func(d sim.Data, s Settings) sim.Learner {
			return withTie(sim.NewKernelPerceptron(d, s.Float("rate"), s.kernel()), s)
		},
		Settings: []string{"kernel", "gamma", "degree"}, Options: []string{"tie"},
		Patience: Patience{Least: 200, PerPoint: 50},
		Card:     DualCard, Program: Program{Template: "dual", Variant: "kernel", ReadsAllPoints: true},
	})
	Register(&Model{
		Name: Multiclass, Multiclass: true, Perceptron: true,
		Patience: Patience{Least: 200, PerPoint: 5},
		Card:     MulticlassCard, Program: Program{Template: "multiclass", Variant: "multiclass"},
	})
	Register(&Model{
		Name: Logistic, Linear: true,
		New:      func(d sim.Data, s Settings) sim.Learner { return sim.NewLogistic(d, s.Float("rate")) },
		Options:  []string{"notation", "biases", "inputs", "batch"},
		Default:  Settings.logisticDefault,
		Patience: Patience{Least: 1000, PerPoint: 200},
		Loss:     marginloss.Logistic, FittedLoss: fittedEntropy,
		Card: LogisticCard, Program: Program{Template: "primal", Variant: "logistic"},
	})
	Register(&Model{
		Name: Adaline, Linear: true, Levels: true,
		New:      func(d sim.Data, s Settings) sim.Learner { return sim.NewAdaline(d, s.Float("rate")) },
		Options:  []string{"biases", "inputs", "batch"},
		Default:  Settings.adalineDefault,
		Patience: Patience{Least: 1000, PerPoint: 200},
		Loss:     marginloss.Squared, FittedLoss: fittedSquares,
		Card: AdalineCard, Program: Program{Template: "primal", Variant: "adaline"},
	})
	Register(&Model{
		Name: LeastSquares, Linear: true, Solved: true,
		Solve:   sim.Convention.LeastSquares,
		Options: []string{"biases", "inputs"},
		Loss:    marginloss.Squared, FittedLoss: math.Inf(1),
		Card: LeastSquaresCard, Program: Program{Template: "squares", Variant: "least-squares"},
	})
	Register(&Model{
		Name: SVM, Linear: true, Solved: true, WidestMargin: true,
		Settings: []string{"c"}, Options: []string{"biases", "inputs"},
		Loss: marginloss.Hinge, FittedLoss: math.Inf(1),
		Card: SVMCard, Program: Program{Template: "svm", Variant: "svm"},
	})
	Register(&Model{
		Name: MLP, Network: true,
		Settings:   []string{"hidden", "activation", "loss", "optimizer", "batch"},
		Options:    []string{"output", "l1", "l2", "dropout", "norm", "inputs", "init", "biases", "tie"},
		Default:    Settings.networkDefault,
		FittedLoss: fittedEntropy,
		Card:       BackpropCard, Program: Program{Template: "network"},
	})
}

// tieLearner is a learner that can be given a rule for a score of 0.
type tieLearner interface {
	sim.Learner
	SetTie(sim.Tie)
}

func withTie(l tieLearner, s Settings) sim.Learner {
	l.SetTie(s.Tie())
	return l
}
