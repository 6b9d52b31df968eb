package run

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
)

// wideTable returns 200 points of 20 features, read from a table with the label first and a gap in
// one more row, and their features as they were written.
func wideTable(t *testing.T) (*dataset.Set, sim.Data) {
	t.Helper()
	random, written := rand.New(rand.NewPCG(1, 2)), sim.Data{Dim: 20}
	var text strings.Builder
	for row := range 201 {
		text.WriteString([]string{"no", "yes"}[random.IntN(2)])
		for range written.Dim {
			x := float64(random.IntN(9000)) / 8
			if row == 7 {
				text.WriteString(",")
				continue
			}
			fmt.Fprint(&text, ",", x)
			written.X = append(written.X, x)
		}
		text.WriteString("\n")
	}
	table, err := dataset.Read(strings.NewReader(text.String()), dataset.Format{}, nil)
	check(t, err)
	points, _, err := table.Select(dataset.Choice{Label: "1"}, nil)
	check(t, err)
	return points, written
}

func TestAWideTableIsHeldOnce(t *testing.T) {
	points, written := wideTable(t)
	if !points.Data().SameRows(written) {
		t.Fatal("the points differ from the table")
	}
	for _, link := range []string{"model=perceptron&test=0.3", "model=mlp&test=0.3&scale=standard"} {
		r := start(t, parse(t, link).WithPoints(points))
		check(t, r.Edit(MovePoint(3, make([]float64, written.Dim)), nil))
		if copied := len(points.X) + len(r.Points().X) + len(r.Train().X) + len(r.Test().X); copied > 0 {
			t.Errorf("%s: %d numbers are copied", link, copied)
		}
	}
}

func TestAViewOfATableTrainsAsACopyDoes(t *testing.T) {
	points, _ := wideTable(t)
	r := start(t, parse(t, "model=mlp&test=0.3&scale=standard").WithPoints(points))
	for _, e := range []Edit{ErasePoint(2), AddPoint(points.Row(0), 1), MovePoint(3, points.Row(9))} {
		check(t, r.Edit(e, nil))
	}
	copied := sim.Data{Dim: points.Dim(), Outputs: 1, Y: r.Train().Y}
	for _, point := range r.Rows() {
		copied.X = r.Inputs().Append(copied.X, r.Points().Row(point))
	}
	trainer := r.Trainer().Clone()
	for range 50 {
		check(t, r.Seek(r.Step()+1, nil))
		check(t, trainer.Update(copied, r.learner.lastRows(), nil))
	}
	if fmt.Sprint(trainer.Net.Flat()) != fmt.Sprint(r.Network().Flat()) {
		t.Error("the weights differ")
	}
}

// A frame lasts as long as the work between two calls of a pace, however large the table.
func TestOnePassOverALargeTableIsPaced(t *testing.T) {
	const rows, dim = 10_000, 256
	points := &dataset.Set{Features: make([]string, dim), Labels: []string{"y"}, Classes: []string{"a", "b"}, X: make([]float64, rows*dim)}
	for i := range rows {
		points.Y = append(points.Y, float64(i%2))
		points.X[i*dim] = float64(2*(i%2) - 1)
	}
	for _, link := range []string{"order=worst-mistake", "model=pocket", "model=averaged", "model=kernel", "model=logistic&batch=0"} {
		script := parse(t, link).WithPoints(points)
		r, plain := start(t, script), start(t, script)
		calls := 0
		count := func(float64) bool {
			calls++
			return true
		}
		check(t, r.Seek(3, count))
		check(t, plain.Seek(3, nil))
		if least := rows * dim / paceWork; calls < least || r.Checksum() != plain.Checksum() {
			t.Errorf("%s: three updates called their pace %d times, or ended elsewhere", link, calls)
		}
		calls = 0
		if r.Learner().Learn(0); calls > 0 {
			t.Errorf("%s: the learner has kept the pace", link)
		}
	}
	_, err := start(t, parse(t, "model=logistic").WithPoints(points)).Measure(stopAfter(2))
	if !errors.Is(err, sim.ErrStopped) {
		t.Errorf("measuring ran on, with %v", err)
	}
}
