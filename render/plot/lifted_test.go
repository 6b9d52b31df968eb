package plot

import (
	"math"
	"slices"
	"testing"

	"perceptronlab/render/scene"
	"perceptronlab/sim/run"
)

func liftedOf(t *testing.T, link string) (*run.Run, *Lifted) {
	t.Helper()
	script, err := run.Parse(link, nil)
	if err != nil {
		t.Fatal(err)
	}
	r, err := run.Open(script, nil)
	if err != nil {
		t.Fatal(err)
	}
	l, _ := SampleLifted(r.State, r.SomePoints(1000), 6, nil)
	return r, l
}

// heightOver returns the distance of p from the plane of a face, with a sign.
func heightOver(face []Point3, p Point3) float64 {
	u, v := face[1].minus(face[0]), face[2].minus(face[0])
	normal := Point3{u.Y*v.Z - u.Z*v.Y, u.Z*v.X - u.X*v.Z, u.X*v.Y - u.Y*v.X}
	return normal.dot(p.minus(face[0])) / math.Sqrt(normal.dot(normal))
}

var overTheFloor = []string{
	"data=circle&inputs=x1,x2,x1x1,x2x2&step=999", "data=circle&inputs=x1x1,x2x2&model=svm&scale=standard", "data=xor&inputs=x1,x2,x1x2&step=999",
	"data=moons&inputs=x1,x2,sinx1,x1x2&model=logistic&scale=standard&step=500", "data=moons&model=kernel&step=99",
	"data=circle&model=mlp&hidden=3&step=3000", "data=moons&model=mlp&hidden=6,3&step=3000", "data=moons&model=mlp&hidden=5&step=3000",
	"data=circle&model=mlp&hidden=none&inputs=x1x1,x2x2&step=900",
}

func TestThePlanesTraceIsTheBoundaryOfTheFlatPlot(t *testing.T) {
	for _, link := range overTheFloor {
		r, l := liftedOf(t, link)
		classAt := func(x, y float64) int {
			return r.Predict([]float64{l.ground.Center.X + (2*x-1)*l.ground.Half.X, l.ground.Center.Y + (2*y-1)*l.ground.Half.Y}).Class
		}
		const near = 0.004 // of the floor's side
		var trace []scene.Point
		for _, cut := range l.cuts {
			for _, at := range cut {
				x, y := at.from.X, at.from.Y
				trace = append(trace, scene.Pt(x, y))
				if classAt(x-near, y) == classAt(x+near, y) && classAt(x, y-near) == classAt(x, y+near) {
					t.Errorf("%s: the trace passes %v, where the model does not change its mind", link, at.from)
				}
				if off := heightOver(l.faces[0], at.to); math.Abs(off) > 1e-5 {
					t.Errorf("%s: the cut is %v off the plane", link, off)
				}
			}
		}
		crossings := 0
		for i := range 50 * 50 {
			x, y := (float64(i%50)+0.3)/51, (float64(i/50)+0.3)/51
			if classAt(x, y) != classAt(x+0.02, y) {
				crossings++
				if dots := (Dots{At: trace, Index: make([]int, len(trace))}); dots.Nearest(scene.Pt(x+0.01, y), 0.025) < 0 {
					t.Errorf("%s: the boundary passes (%v, %v), and the trace does not", link, x, y)
				}
			}
		}
		if crossings < 20 {
			t.Errorf("%s has hardly any boundary", link)
		}
	}
}

func TestThePlaneCutsLiftedPointsAsTheModelDoes(t *testing.T) {
	for _, link := range append([]string{
		"data=majority&step=99", "data=iris&features=2,3,4&positive=virginica&model=logistic&scale=standard&step=900",
	}, overTheFloor...) {
		r, l := liftedOf(t, link)
		sides := map[bool]map[int]bool{false: {}, true: {}}
		for i, point := range l.Points {
			sides[heightOver(l.faces[0], l.points[i].to) > 0][r.Predict(r.Points().Row(point)).Class] = true
		}
		if len(sides[false]) != 1 || len(sides[true]) != 1 || sides[false][r.Points().Positive] == sides[true][r.Points().Positive] {
			t.Errorf("%s: the two sides hold the classes %v", link, sides)
		}
	}
}

func TestThreeUnitsAreSeenWithTheirPlaneLevel(t *testing.T) {
	for _, link := range []string{"data=circle&hidden=3&step=3000", "data=xor&hidden=3&step=4000", "data=moons&hidden=6,3&activation=relu&step=900"} {
		r, l := liftedOf(t, link)
		height := l.faces[0][0].Z
		if slices.ContainsFunc(l.faces[0], func(corner Point3) bool { return math.Abs(corner.Z-height) > 1e-9 }) {
			t.Errorf("%s: the plane is %v", link, l.faces[0])
		}
		for i, point := range l.Points {
			if positive := r.Predict(r.Points().Row(point)).Class == r.Points().Positive; positive != (l.points[i].to.Z > height) {
				t.Errorf("%s: point %d is on the wrong side", link, point)
			}
		}
	}
}

func TestWithNoWeightsThereIsNoPlane(t *testing.T) {
	for _, link := range []string{"data=circle&model=kernel", "data=circle&hidden=3&init=zero", "data=majority"} {
		if _, l := liftedOf(t, link); l.faces != nil || l.cuts != nil {
			t.Errorf("%s has the planes %v, and %d cuts", link, l.faces, len(l.cuts))
		}
	}
}

func TestSquaresLiftAPointByItsSquaredDistance(t *testing.T) {
	r, l := liftedOf(t, "data=circle&inputs=x1x1,x2x2")
	places, _ := l.Place(r.Points().Data(), nil)
	for point, at := range places {
		if x := r.Points().Row(point); at[0] != x[0] || at[1] != x[1] || math.Abs(at[2]-x[0]*x[0]-x[1]*x[1]) > 1e-12 {
			t.Fatalf("%v is lifted to %v", x, at)
		}
	}
}
