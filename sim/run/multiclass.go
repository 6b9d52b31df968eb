package run

import (
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// multiclass is the multiclass perceptron. It is trained as the other perceptrons are, and has a
// plane for each class where they have one.
type multiclass struct{ *online }

func newMulticlass(settings Settings, data *runData) (learner, error) {
	trainer := sim.NewMulticlassTrainer(sim.NewMulticlass(data.train, settings.Float("rate")), settings.Order(), settings.OrderSeed())
	m := multiclass{&online{trainer, epochLimit(settings), 1, settings.Model()}}
	if start, ok := settings.Start(); ok {
		e := SetWeights(start)
		if t := settings.training(); t != nil && t.Settings["model"] == MLP {
			return nil, problem.New("run.weights-network", "model", m.model.Name)
		}
		if len(start.B) != 1 || len(start.B[0]) != data.train.Outputs || !m.accepts(&e) {
			return nil, problem.New("run.weights-misfit.classes", "features", data.train.Dim, "classes", data.train.Outputs)
		}
		m.setWeights(&e, data)
	}
	return m, nil
}

func (m multiclass) clone() learner { return multiclass{&online{m.Clone(), m.epochs, 1, m.model}} }

func (m multiclass) bytes() int {
	d := m.Rule().Data()
	return 800 + 4*d.Len() + 8*(d.Dim+8)*(2*d.Outputs+5)
}

func (m multiclass) lastRows() []int { return []int{m.Multiclass().Last().Point} }

func (m multiclass) accepts(e *Edit) bool {
	d := m.Rule().Data()
	return e.Kind == SetsWeights && len(e.Values) == (d.Dim+1)*d.Outputs
}

func (m multiclass) setWeights(e *Edit, data *runData) {
	rows := slices.Collect(slices.Chunk(e.Values, data.train.Outputs)) // b, and then W
	planes := sim.Weights{W: [][][]float64{rows[1:]}, B: rows[:1]}.Planes(0)
	for k, p := range planes {
		planes[k] = data.fromFile(append(p.W, p.B))
	}
	m.SetPlanes(planes)
}

func (m multiclass) pointWork() int { return m.Multiclass().PlanesCost() }

func (m multiclass) measure(d sim.Data, _ bool, work int, pace sim.Pace) (sim.Fit, error) {
	fit, err := m.Multiclass().TallyOn(sample(d, max(leastMeasured(d), work/m.pointWork())), nil, pace)
	return scaled(fit, d.Len(), true), err
}

func (m multiclass) predict(d sim.Data, pace sim.Pace) ([]int, error) {
	predicted := make([]int, d.Len())
	_, err := m.Multiclass().TallyOn(d, predicted, pace)
	return predicted, err
}

func (m multiclass) mistakes(d sim.Data, _ bool, pace sim.Pace) ([]bool, error) {
	predicted, err := m.predict(d, pace)
	wrong := make([]bool, d.Len())
	for i, class := range predicted {
		wrong[i] = class != d.Class(i)
	}
	return wrong, err
}

// Multiclass returns the multiclass perceptron being trained, or nil for another model. It works on Train.
func (s *State) Multiclass() *sim.Multiclass {
	if m, ok := s.learner.(multiclass); ok {
		return m.Multiclass()
	}
	return nil
}

// Planes returns the multiclass perceptron's w and b for each class, in the file's units, or nil
// for another model.
func (s *State) Planes() sim.Planes {
	if s.Multiclass() == nil {
		return nil
	}
	planes := s.Multiclass().Planes()
	for k, p := range planes {
		planes[k] = s.data.toFile(p)
	}
	return planes
}

// ClassUpdate is [Update] for the multiclass perceptron.
type ClassUpdate struct {
	sim.ClassUpdate
	Point int // among all the points, from 0, or −1 if it has been erased since
}

// LastClassUpdate returns the multiclass perceptron's update that led to this step.
func (s *State) LastClassUpdate() (u ClassUpdate, ok bool) {
	if s.Multiclass() == nil || s.Step() == 0 {
		return u, false
	}
	u.ClassUpdate = s.Multiclass().Last()
	u.Point = s.since.follow(s.since.rows[u.ClassUpdate.Point])
	return u, true
}

// What a proof about several classes may cost.
const (
	quickProof   = 8000 // numbers, as in sim.KeslerSize, which need no Pace
	largestProof = 2_000_000
	widestProof  = 256 // weights
)

// ClassSeparation is what has been proved about a w and b for each class. Where the points are too
// many for a proof, neither field is set.
type ClassSeparation struct{ Separable, Inseparable bool }

// ClassSeparation says whether the multiclass perceptron can get every training point right. Of a
// large set it tries a sample, which can only prove that it cannot.
func (s *State) ClassSeparation(pace sim.Pace) (ClassSeparation, error) {
	proof, err := cached(&s.data.proofs.classes, func() (proof ClassSeparation, err error) {
		d := s.data.train
		rows := int(float64(d.Len()) * min(1, largestProof/float64(1+sim.KeslerSize(d))))
		weights := (d.Outputs - 1) * (d.Dim + 1) // fewer points than this can nearly always be separated
		if weights > widestProof || rows < min(d.Len(), weights) {
			return proof, nil
		}
		some := sample(d, rows)
		separable, err := sim.SeparateClasses(some, pace)
		return ClassSeparation{Separable: separable && some.Len() == d.Len(), Inseparable: !separable}, err
	})
	if err != nil {
		return ClassSeparation{}, err
	}
	return *proof, nil
}

// knownClassSeparation returns what is known of the points, proving it first where they are few.
func (s *State) knownClassSeparation() ClassSeparation {
	if sim.KeslerSize(s.data.train) <= quickProof {
		_, _ = s.ClassSeparation(nil) // only a Pace can stop it
	}
	if proof := s.data.proofs.classes; proof != nil {
		return *proof
	}
	return ClassSeparation{}
}
