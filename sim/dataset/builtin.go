package dataset

import (
	"slices"
	"sync"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Builtin is a data set that comes with the program.
type Builtin struct {
	Name       string
	Points     int     // the default size
	Noise      float64 // the default noise, from 0 to 1
	Fixed      bool    // size, noise and seed have no effect
	Regression bool
	Picture    Picture // the shape of a row, if it is a picture

	fixed func() *Set
	load  func(sim.Pace) (*Set, error) // for a set so large that fixed gives only its outline
	shape shape
}

// dataStream keeps the data's random numbers apart from those of the weights and the order.
const dataStream = 0xda82

var builtins = []Builtin{
	fixed("textbook", 3, textbook),
	fixed("and", 4, gate(0, 0, 0, 1)),
	fixed("or", 4, gate(0, 1, 1, 1)),
	fixed("nand", 4, gate(1, 1, 1, 0)),
	fixed("xor", 4, gate(0, 1, 1, 0)),
	fixed("majority", 8, gateOfThree(0, 0, 1, 1)),
	fixed("parity", 8, gateOfThree(0, 1, 0, 1)),
	{Name: "blobs", Points: 50, shape: twoClasses(blobs)},
	{Name: "narrow", Points: 60, shape: twoClasses(narrow)},
	{Name: "overlap", Points: 80, shape: twoClasses(overlap)},
	{Name: "outlier", Points: 41, shape: twoClasses(outlier)},
	{Name: "quadrants", Points: 200, shape: twoClasses(quadrants)},
	{Name: "circle", Points: 200, shape: twoClasses(circle)},
	{Name: "moons", Points: 200, Noise: 0.1, shape: twoClasses(moons)},
	{Name: "spiral", Points: 400, Noise: 0.03, shape: twoClasses(spiral)},
	{Name: "three", Points: 150, shape: shape{start: three, empty: planar([]string{"A", "B", "C"}, 0)}},
	{Name: "target", Points: 100, shape: labelledBy(targetLine)},
	{Name: "target-circle", Points: 200, shape: labelledBy(targetCircle)},
	fixed("iris", 150, sync.OnceValue(iris)), // settings ask for its outline in every frame
	{Name: "plane", Points: 300, Noise: 0.05, Regression: true, shape: surface(plane, "y")},
	{Name: "bumps", Points: 400, Noise: 0.05, Regression: true, shape: surface(bumps, "y")},
	{Name: "wave", Points: 300, Noise: 0.05, Regression: true, shape: surface(wave, "y")},
	{Name: "pair", Points: 120, Noise: 0.05, Regression: true, shape: surface(pair, "y₁", "y₂")},
	{Name: "sine", Points: 200, Noise: 0.05, Regression: true, shape: sine()},
	{Name: "mazur", Points: 1, Fixed: true, Regression: true, fixed: mazur},
	{Name: Digits, Points: digitCount, Fixed: true, Picture: digitPicture, fixed: digitsOutline, load: digits},
}

func fixed(name string, points int, set func() *Set) Builtin {
	return Builtin{Name: name, Points: points, Fixed: true, fixed: set}
}

// Builtins returns the built-in data sets in the order that a menu shows them.
func Builtins() []Builtin { return slices.Clone(builtins) }

// Find returns the built-in data set of that name.
func Find(name string) (Builtin, bool) {
	for i := range builtins { // by index, since a copy of each row would cost a frame dear
		if builtins[i].Name == name {
			return builtins[i], true
		}
	}
	return Builtin{}, false
}

// Sample returns at once the set as it comes, cut to so many points if they are generated. Of
// pictures it has none, only the names and the shape.
func (b Builtin) Sample(points int) *Set {
	if b.Fixed {
		return b.fixed()
	}
	set, _ := b.Generate(min(b.Points, points), b.Noise, 1, nil) // the size and the noise are good
	return set
}

// Outline is Sample with no generated points, for a look at the features and classes. Callers share
// it, and must not change it.
func (b Builtin) Outline() *Set { return outlines()[b.Name] }

var outlines = sync.OnceValue(func() map[string]*Set {
	sets := map[string]*Set{}
	for _, b := range builtins {
		sets[b.Name] = b.Sample(0)
	}
	return sets
})

// Generate makes the set, with the same bits on every platform. More points extend the same
// picture, and more noise shakes the same points.
func (b Builtin) Generate(points int, noise float64, seed uint64, pace sim.Pace) (*Set, error) {
	switch {
	case b.load != nil:
		return b.load(pace)
	case b.Fixed:
		return b.fixed(), nil
	case points < 0 || points > MaxRows:
		return nil, problem.New("data.bad-size", "limit", MaxRows)
	case !(noise >= 0 && noise <= 1):
		return nil, problem.New("data.bad-noise")
	}
	set := b.shape.empty
	set.X = make([]float64, 0, set.Dim()*points)
	set.Y = make([]float64, 0, len(set.Labels)*points)
	next := b.shape.start(newDice(seed, noise))
	for i := range points {
		if i%1024 == 1023 && !pace.Continue(float64(i)/float64(points)) {
			return nil, sim.ErrStopped
		}
		p, y := next(i)
		set.X = append(set.X, []float64{p.x, p.y}[:set.Dim()]...)
		set.Y = append(set.Y, y...)
	}
	return &set, nil
}
