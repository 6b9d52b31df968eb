package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/problem"
)

// Model is a row of the table of models: all that the rest of the program knows about one. What a
// row leaves out is refused, and never taken from another row.
type Model struct {
	Name string // the value of the setting "model"

	Linear         bool // its boundary is a hyperplane
	Network        bool // it is a sim.Network
	Multiclass     bool // it is a sim.Multiclass, with a hyperplane for each class
	Solved         bool // it is an optimum, found at once with no updates
	WidestMargin   bool // it is Solved, and the SVM
	Levels         bool // it is Linear, and its loss has a floor above 0, at which training ends
	Perceptron     bool // it is driven by mistakes, and converges when a whole pass makes no update
	DualForm       bool // it keeps an α for each point
	KeepsAnswer    bool // it is Linear, and its answer differs from the weights being trained
	NeedsSeparable bool // it has no answer for points that no line separates
	Novikoff       bool // the theorem's bound holds for its updates

	// Updates is the same for models that make the same updates, and empty for one that is alone.
	Updates string

	// New makes the learner of a model that is not Network, Multiclass or Solved.
	New func(train sim.Data, s Settings) sim.Learner

	// Solve finds the answer of a model that is Solved and has no WidestMargin.
	Solve func(c sim.Convention, train sim.Data, pace sim.Pace) (sim.Plane, error)

	// Settings are the model's own, which are shown with it. Options are more of its own, which are
	// shown only on request. Any other model's are ignored with a note: see Takes.
	Settings, Options []string

	// Default, if there is one, returns the model's default for any setting, or "" for the usual one.
	Default func(s Settings, name string) string

	// Patience is required of a Linear model that makes updates.
	Patience Patience

	// Loss is the loss that a Linear model reports: marginloss.Perceptron as a sum, which only a
	// Perceptron may choose, and any other as a mean.
	Loss marginloss.Loss

	// FittedLoss is the loss at which a model that could always do a little better, and makes no
	// mistake, counts as converged. It is required of all but a Perceptron, which has no use for it.
	FittedLoss float64

	Card    Card
	Program Program

	// EditedProgram stands in for the Program of a Linear DualForm once an edit may have parted w
	// from Σ αᵢyᵢxᵢ.
	EditedProgram Program
}

// EachClass reports whether the model tells all the classes apart, and not only one from the rest.
func (m *Model) EachClass() bool { return m.Network || m.Multiclass }

// MayShowBound reports whether Novikoff's bound can stand beside the model's run: the bound holds
// for it, or it is no perceptron and could not be taken for the one that the theorem is about.
func (m *Model) MayShowBound() bool { return m.Linear && (m.Novikoff || !m.Perceptron) }

// Takes reports whether a setting of the ModelGroup means anything to the model.
func (m *Model) Takes(name string) bool {
	switch name {
	case "model", "scale":
		return true
	case "order", "rate", "weights":
		return !m.Solved
	}
	return slices.Contains(m.Settings, name) || slices.Contains(m.Options, name)
}

// Patience is how many updates a model gets on points that it is proved unable to separate.
type Patience struct{ Least, PerPoint int }

// Card is a way to write out the arithmetic of an update.
type Card int

// The cards.
const (
	NoCard           Card = iota
	PrimalCard            // y(w·x + b) ≤ 0, so w ← w + ηyx
	DualCard              // y(Σ αⱼyⱼK(xⱼ, x) + b) ≤ 0, so αᵢ ← αᵢ + η
	LogisticCard          // g = σ(−y(w·x + b)), and w ← w + ηgyx
	AdalineCard           // e = y − (w·x + b), and w ← w + ηex
	LeastSquaresCard      // the optimum, in place of an update
	SVMCard               // the optimum, in place of an update
	BackpropCard          // forward, backward and the step
	MulticlassCard        // the highest score is the wrong class's, so x goes from its w to the right one's
)

// Program says how package runfile writes a model's training as a program. The zero value is none.
type Program struct {
	Template string // in runfile's templates
	Variant  string // one of those that the template lists, which it tests as a condition

	// ReadsAllPoints says that the program's updates look at every training point, so it must be
	// told of each edit to them.
	ReadsAllPoints bool
}

var models []*Model

// Models returns the table of models, whose rows nobody may change.
func Models() []*Model { return slices.Clone(models) }

// Model returns the row for the setting "model".
func (s Settings) Model() *Model { return findModel(s.Get("model")) }

func findModel(name string) *Model {
	for _, m := range models {
		if m.Name == name {
			return m
		}
	}
	return nil
}

// Register adds a row to the table of models, and its name to the choices of the setting "model".
// It returns a function that takes them out again, for a test's Cleanup. Call neither while another
// goroutine uses this package. It panics if the name is taken.
func Register(m *Model) (remove func()) {
	if m.Name == "" || findModel(m.Name) != nil {
		panic("run: a model needs a name of its own, not " + m.Name)
	}
	setModels(append(Models(), m))
	return func() {
		setModels(slices.DeleteFunc(Models(), func(other *Model) bool { return other == m }))
	}
}

func setModels(rows []*Model) {
	models = rows
	setting := &table[slices.IndexFunc(table, func(s Setting) bool { return s.Name == "model" })]
	setting.Choices = nil
	for _, m := range models {
		setting.Choices = append(setting.Choices, m.Name)
	}
}

// check refuses a row that lacks something that training needs.
func (m *Model) check() error {
	switch {
	case m.Linear && !m.Perceptron && m.Loss == marginloss.Perceptron:
		return m.lacks("Loss")
	case m.Solved && !m.WidestMargin && m.Solve == nil:
		return m.lacks("Solve")
	case m.EachClass() || m.Solved:
		return nil
	case m.New == nil:
		return m.lacks("New")
	case m.Linear && m.Patience == Patience{}:
		return m.lacks("Patience")
	case !m.Perceptron && m.FittedLoss == 0:
		return m.lacks("FittedLoss")
	}
	return nil
}

// describes reports whether a learner is of the kind that the row says.
func (m *Model) describes(l sim.Learner) bool {
	_, plane := l.Model().(sim.Plane)
	_, sum := l.Model().(sim.KernelSum)
	return (m.Linear && plane || !m.Linear && !m.KeepsAnswer && sum) &&
		(!m.DualForm || l.Alpha() != nil) &&
		(!m.Perceptron || !l.LearnsFromAll())
}

func (m *Model) lacks(field string) error {
	return problem.New("run.model-lacks", "model", m.Name, "field", field)
}
