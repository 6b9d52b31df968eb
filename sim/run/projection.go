package run

import (
	"math"
	"slices"

	"perceptronlab/sim"
	"perceptronlab/sim/internal/vec"
)

// Spread is two directions among the learner's inputs. It depends on the points alone, so a picture
// that uses it holds still while the run plays.
type Spread struct {
	// With two classes, Up leads from the mean of one to that of the other, and Across is the leading
	// direction that remains. Taking out w instead would swing the points sideways at every update.
	// Otherwise they are the second and first principal components.
	Across, Up []float64
}

// spreadRows is the most points that a direction is fitted to.
const spreadRows = 300

// Spread returns the directions for the training points. The only error is sim.ErrStopped.
func (s *State) Spread(pace sim.Pace) (Spread, error) {
	d := s.Train()
	up, rows := make([]float64, d.Dim), [][]float64{make([]float64, d.Dim)}
	var sides [2][][]float64
	if count := min(d.Len(), spreadRows); count > 0 {
		rows = rows[:0]
		for i := range count {
			row := sampledRow(i, count, d.Len())
			x, side := slices.Clone(d.Row(row)), int(max(0, s.Sign(s.Rows()[row])))
			rows = append(rows, x)
			sides[side] = append(sides[side], x)
		}
	}
	if s.trainedKind() == ByScore && sides[0] != nil && sides[1] != nil {
		for side, members := range sides {
			for _, x := range members {
				vec.AddScaled(up, float64(2*side-1)/float64(len(members)), x)
			}
		}
	}
	count := 2
	if vec.Across(up) {
		count = 1
		for _, x := range rows {
			vec.AddScaled(x, -vec.Dot(x, up), up)
		}
	}
	c, err := sim.Principal(rows, count, pace)
	if err != nil {
		return Spread{}, err
	}
	return Spread{Across: c.Directions[0], Up: append(c.Directions, up)[1]}, nil
}

// ProjectionKind says what the height of a point is in a Projection.
type ProjectionKind int

// The kinds of projection.
const (
	NoScores ProjectionKind = iota // w = 0, so there is no boundary, and the points lie by their Spread
	ByScore                        // two classes: the score, which is positive above the line Y = 0
	ByThree                        // three classes: a point is of the class whose ClassWays it lies furthest along
	ByLead                         // more classes: the lead of the point's own class over the best other
	ByWorst                        // classes with a sigmoid each: the least that any output is on its right side
	ByValue                        // regression: the prediction, in the file's units
)

// UsesSpread reports whether a picture of this kind shows it. Several classes' scores need no other direction.
func (k ProjectionKind) UsesSpread() bool { return k == NoScores || k == ByScore || k == ByValue }

// ProjectionKind returns the kind that suits the model as it is now.
func (s *State) ProjectionKind() ProjectionKind {
	planes := s.lastPlanes()
	weighs := slices.ContainsFunc(planes, sim.Plane.Exists) || planes == nil && s.kernelSum().Terms.Len() > 0
	if kind := s.trainedKind(); weighs || kind == ByValue {
		return kind
	}
	return NoScores
}

func (s *State) trainedKind() ProjectionKind {
	switch classes := len(s.Points().Classes); {
	case s.Points().Regression():
		return ByValue
	case classes <= 2 || !s.settings.Model().EachClass():
		return ByScore
	case s.Network() != nil && !s.Network().Competes():
		return ByWorst
	case classes == 3:
		return ByThree
	}
	return ByLead
}

// ClassWays are the directions in which each of three classes wins.
var ClassWays = [3]sim.Point{{X: -0.8660254037844386, Y: 0.5}, {Y: -1}, {X: 0.8660254037844386, Y: 0.5}}

// Projection lays points of many features out flat, so that the model's boundary is straight and
// every point is on its true side.
type Projection struct {
	Kind ProjectionKind
	// InHidden says that it is a view of a network's last hidden layer, and not of the inputs.
	InHidden bool

	state  *State
	spread Spread
	output int
	across []float64 // in the last hidden layer; nil where the Spread serves
}

// Projection returns the one that suits the model. It is fitted to some of the points, and output
// chooses among a regression's targets. The only error is sim.ErrStopped.
func (s *State) Projection(spread Spread, output int, some []int, pace sim.Pace) (*Projection, error) {
	p := &Projection{Kind: s.ProjectionKind(), state: s, spread: spread, output: output}
	p.InHidden = s.hasHiddenLayer() && p.Kind != NoScores
	if !p.InHidden || !p.Kind.UsesSpread() {
		return p, nil
	}
	normal := s.lastPlanes()[output].W
	across, err := s.hiddenTrend(spread.Across, some, pace)
	vec.Across(normal)
	if vec.Across(across, normal) { // a lone unit leaves no second direction
		p.across = across
	}
	return p, err
}

// hiddenTrend returns the direction in which the last hidden layer's outputs move as the inputs move
// along a way. The layer's own principal component would swing and flip as it learns; this keeps
// the left on the left.
func (s *State) hiddenTrend(way []float64, some []int, pace sim.Pace) ([]float64, error) {
	units := len(s.lastPlanes()[0].W)
	covariance, mean, sum := make([]float64, units), make([]float64, units), 0.0
	err := s.eachScored(s.Points().Data().Pick(some), pace, func(_ int, point scored) {
		along := vec.Dot(way, point.inputs)
		sum += along
		vec.AddScaled(mean, 1/float64(len(some)), point.read)
		vec.AddScaled(covariance, along, point.read)
	})
	vec.AddScaled(covariance, -sum, mean)
	return covariance, err
}

// Place returns where each of the points lies. The only error is sim.ErrStopped.
func (p *Projection) Place(points []int, pace sim.Pace) ([]sim.Point, error) {
	s, places := p.state, make([]sim.Point, len(points))
	err := s.eachScored(s.Points().Data().Pick(points), pace, func(row int, point scored) {
		var at sim.Point
		if p.across != nil {
			at.X = vec.Dot(p.across, point.read)
		} else {
			at.X = vec.Dot(p.spread.Across, point.inputs)
		}
		switch p.Kind {
		case NoScores:
			at.Y = vec.Dot(p.spread.Up, point.inputs)
		case ByScore:
			at.Y = point.scores[0]
		case ByThree:
			at = amongThree(point.scores)
		case ByLead:
			at.Y = leadAmong(point.scores, s.Points().Class(points[row]))
		case ByWorst:
			at.Y = worstAmong(point.scores, s.Points().Class(points[row]))
		case ByValue:
			at.Y = s.valueOf(p.output)(point.scores[p.output])
		}
		places[row] = sim.Point{X: Tamed(at.X), Y: Tamed(at.Y)}
	})
	return places, err
}

// Strays reports whether a point's place is past the boundary, on a side that is not its own.
func (p *Projection) Strays(point int, at sim.Point) bool {
	switch p.Kind {
	case ByScore:
		return p.state.Sign(point)*at.Y < 0
	case ByThree:
		var along [3]float64
		for k, way := range ClassWays {
			along[k] = float64(way.X*at.X) + float64(way.Y*at.Y)
		}
		return leadAmong(along[:], p.state.Points().Class(point)) < 0
	case ByLead, ByWorst:
		return at.Y < 0
	default:
		return false
	}
}

// amongThree loses nothing of three scores but what is common to them all.
func amongThree(scores []float64) (at sim.Point) {
	for k, way := range ClassWays {
		at.X += float64((scores[k] - scores[1]) * way.X)
		at.Y += float64((scores[k] - scores[1]) * way.Y)
	}
	return at
}

// worstAmong is above 0 if the k-th score is, and every other is below.
func worstAmong(scores []float64, k int) float64 {
	worst := scores[k]
	for j, score := range scores {
		if j != k {
			worst = min(worst, -score)
		}
	}
	return worst
}

// Tamed keeps the numbers of a run that has diverged within what a picture can scale.
func Tamed(x float64) float64 {
	const most = 1e300
	switch {
	case math.Abs(x) <= most:
		return x
	case math.IsNaN(x):
		return 0
	}
	return math.Copysign(most, x)
}
