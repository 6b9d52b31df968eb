package importer_test

import (
	"slices"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/sim/run"
)

func TestEditsOutliveAChangeOfColumns(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("t.csv", "a,b,c,kind,side\n1.5,10,100,x,l\n2.5,20,,y,l\n3.5,30,300,x,r\n4.5,40,400,y,r\n5.5,50,500,x,l\n6.5,60,600,y,r\n")
	d.Click("import.label", "import.label.3", "column.5")
	for _, e := range []run.Edit{
		run.ErasePoint(1), run.MovePoint(1, []float64{4.5, 44, 444}), run.RelabelPoint(2, 1), run.AddPoint([]float64{7, 70, 700}, 0),
		run.AddPoint([]float64{8, 80, 800}, 1), run.ErasePoint(4),
	} {
		d.Lab.Edit("", e)
	}
	expect := func(x, y []float64) {
		t.Helper()
		d.FinishWork()
		if p := d.Moment().Points(); !slices.Equal(p.X, x) || !slices.Equal(p.Y, y) {
			t.Fatalf("the points are %v with %v, want %v with %v", p.X, p.Y, x, y)
		}
	}
	withC, labels := []float64{1.5, 10, 100, 4.5, 44, 444, 5.5, 50, 500, 6.5, 60, 600, 8, 80, 800}, []float64{0, 1, 1, 1, 1}
	expect(withC, labels)

	d.Click("column.3") // the second row now counts
	expect([]float64{1.5, 10, 2.5, 20, 4.5, 44, 5.5, 50, 6.5, 60, 8, 80}, []float64{0, 1, 1, 1, 1, 1})
	if d.Notice().Text != nil {
		t.Errorf("nothing was lost, but it says %q", d.Notice().Text())
	}
	d.Click("column.3")
	expect(withC, labels)

	d.Click("import.label", "import.label.4") // the added point has no side
	expect(withC[:12], []float64{0, 1, 0, 1})
	d.Sees("Your points have been replaced.")
	d.Click("import.label", "import.label.3")
	expect(withC, labels)
}

func TestEditsFollowAColumnOfSeveralFeatures(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("t.csv", "soil,a,b,kind\nclay,1.5,10,x\nsand,2.5,20,y\npeat,3.5,30,y\nclay,4.5,40,y\n")
	d.Lab.SetView("axes", "1,2")
	d.Click("column.1")
	trainsOn(d, "kind", "soil=clay", "soil=peat", "soil=sand", "a", "b")
	if axes := figure.Axes(d.Moment()); axes != [2]int{3, 4} {
		t.Errorf("the axes are %v, not a and b", axes)
	}
	d.Lab.Edit("", run.MovePoint(1, []float64{0, 1, 0, 9, 20}))
	d.Lab.Edit("", run.AddPoint([]float64{1, 0, 0, 7, 70}, 1))
	expect := func(moved, added []float64) {
		t.Helper()
		d.FinishWork()
		if p := d.Moment().Points(); p.Len() != 5 || !slices.Equal(p.Row(1), moved) || !slices.Equal(p.Row(4), added) || p.Class(4) != 1 {
			t.Fatalf("the points are %v with %v", p.X, p.Y)
		}
	}
	d.Click("column.1")
	expect([]float64{9, 20}, []float64{7, 70})
	d.Click("column.1")
	expect([]float64{0, 1, 0, 9, 20}, []float64{1, 0, 0, 7, 70})
}
