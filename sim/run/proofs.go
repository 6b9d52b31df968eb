package run

import "perceptronlab/sim"

// proofs is what has been worked out about one set of training points, whatever the model has learned.
// A field is nil until it is asked for. Planes and rows are those of State.TwoClasses.
type proofs struct {
	separation *sim.Separation
	classes    *ClassSeparation
	novikoff   *sim.Novikoff
	softMargin *sim.SVM   // for the last C asked for
	logistic   *sim.Plane // likewise
	fan        []sim.Ending

	guess      *yardstick
	noiseFloor *float64
	coincide   *bool

	logisticC float64
	signed    *sim.Data

	// Run.SoftMargin starts from the last one found, so its last digits depend on the user's path.
	// Those of the SVM as a model must not.
	model *sim.SVM

	solution *sim.Plane // of any other model that is Solved
}

// DataID is equal for states that have the same points, split and scales, and so the same proofs.
// Equal points that were made separately have different IDs.
type DataID struct{ data *runData }

// DataID returns a key for what has been worked out from the state's points.
func (s *State) DataID() DataID { return DataID{s.data} }

// TwoClasses returns the training points with ±1 labels: Train, unless the model tells each class apart.
// The planes and rows of every proof are those of these points: see InFileUnits and Rows.
func (s *State) TwoClasses() sim.Data {
	data := s.data
	if !data.network && !data.multiclass {
		return data.train
	}
	if data.proofs.signed == nil {
		linear := runData{points: data.points, held: data.held, inputs: sim.InputMap{Mean: data.inputs.Mean, Spread: data.inputs.Spread}}
		d := sim.Data{Dim: data.points.Dim(), Outputs: 1}
		if !data.points.Regression() {
			d, _ = linear.gather(false, linear.inputs, nil) // only a Pace can stop it
		}
		data.proofs.signed = &d
	}
	return *data.proofs.signed
}

// cached returns *known, working it out first if it is nil.
func cached[T any](known **T, work func() (T, error)) (*T, error) {
	if *known == nil {
		value, err := work()
		if err != nil {
			return nil, err
		}
		*known = &value
	}
	return *known, nil
}

// Provable reports whether the proofs take seconds at most. On thousands of pictures they take
// minutes, so only the SVM, which is such a proof, makes one there.
func (s *State) Provable() bool {
	const widest, longest = 256, 3000
	return s.data.points.Dim() <= widest || s.data.train.Len() <= longest || s.settings.Model().WidestMargin
}

// Separation says whether a plane separates the training points, with the hard margin or the reason why not.
func (s *State) Separation(pace sim.Pace) (*sim.Separation, error) {
	return cached(&s.data.proofs.separation, func() (sim.Separation, error) { return s.data.convention.Separate(s.TwoClasses(), pace) })
}

// Novikoff returns the bound on a perceptron's updates.
func (s *State) Novikoff(pace sim.Pace) (*sim.Novikoff, error) {
	return cached(&s.data.proofs.novikoff, func() (sim.Novikoff, error) { return s.data.convention.NovikoffBound(s.TwoClasses(), pace) })
}

// SoftMargin returns the SVM for a finite c. While a point is dragged it starts from the last answer.
func (r *Run) SoftMargin(c float64, pace sim.Pace) (*sim.SVM, error) {
	p, d := r.data.proofs, r.TwoClasses()
	if p.softMargin != nil && p.softMargin.C != c {
		p.softMargin = nil
	}
	return cached(&p.softMargin, func() (sim.SVM, error) {
		near := *r.nearSVM
		if near != nil && len(near.Alpha) != d.Len() {
			near = nil
		}
		svm, err := r.data.convention.SoftMargin(d, c, near, pace)
		if err == nil {
			*r.nearSVM = &svm
		}
		return svm, err
	})
}

// Logistic returns the optimum of logistic regression: see sim.FitLogistic for c.
func (s *State) Logistic(c float64, pace sim.Pace) (*sim.Plane, error) {
	p := s.data.proofs
	if p.logisticC != c {
		p.logistic = nil
		p.logisticC = c
	}
	return cached(&p.logistic, func() (sim.Plane, error) { return s.data.convention.FitLogistic(s.TwoClasses(), c, pace) })
}

// The fan's size, and the work that each of its runs may take.
const (
	fanRuns = 12
	fanWork = 2_000_000
)

// Fan returns where the perceptron ends in other sample orders.
func (s *State) Fan(pace sim.Pace) (fan []sim.Ending, err error) {
	if p, d := s.data.proofs, s.TwoClasses(); p.fan == nil {
		p.fan, err = s.data.convention.Fan(d, fanRuns, s.settings.Seed(), 1+fanWork/((1+d.Len())*(d.Dim+15)), pace)
	}
	return s.data.proofs.fan, err
}

// separability returns what is known of the points, proving it first where they are few.
func (s *State) separability() (separable, known bool) {
	if d := s.data.train; d.Len()*d.Dim*d.Dim <= 40_000 {
		_, _ = s.Separation(nil) // only a Pace can stop it
	}
	proof := s.data.proofs.separation
	return proof != nil && proof.Separable, proof != nil
}

func (s *State) provedSeparable() bool {
	separable, _ := s.separability()
	return separable
}

func (s *State) provedInseparable() bool {
	separable, known := s.separability()
	return known && !separable
}
