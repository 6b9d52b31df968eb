package importer_test

import (
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/sim/run"
)

const marks = "x,y\n40,0\n50,0\n45,0\n82,0\n80,1\n90,1\n85,1\n95,1\n"

func wantScale(d *apptest.Driver, want string) {
	d.TB.Helper()
	if got := d.Moment().Settings().Get("scale"); got != want {
		d.TB.Errorf("the scale is %s, want %s", got, want)
	}
}

func TestEachTableGetsItsOwnScale(t *testing.T) {
	d := apptest.Start(t, "step=0")
	pasteText(d, marks)
	wantScale(d, "standard")
	d.Sees("they are standardised for training")
	d.Click("import.raw")
	wantScale(d, "none")
	pasteText(d, marks+"60,0\n")
	wantScale(d, "standard")
	d.Click("screen.network", "screen.perceptron")
	wantScale(d, "standard")
	pasteText(d, "3,3,1\n4,3,1\n1,1,-1\n")
	wantScale(d, "none")
}

func TestVerdictLeadsToTheBestLine(t *testing.T) {
	d := apptest.Start(t, "step=0")
	pasteText(d, marks)
	d.Frames(400)
	d.Lab.Seek(199)
	d.FinishWork()
	best := d.Result().Best
	if *d.Result().Mistakes == 1 || best.Mistakes != 1 {
		t.Fatalf("the last line makes %d mistakes, and the best is %+v", *d.Result().Mistakes, best)
	}
	d.Sees("Best line: 88%")
	d.Click("offer.best")
	if r := d.Result(); r.Updates != best.Update || *r.Mistakes != 1 || d.View().Control("offer.best") != nil {
		t.Errorf("it led to update %d, with %d mistakes", r.Updates, *r.Mistakes)
	}
}

func TestOpenedWeightsBringTheirScale(t *testing.T) {
	trained := apptest.Start(t, "screen=network&step=0")
	pasteText(trained, "x,label\n1,no\n2,no\n8,yes\n9,yes\n")
	trained.Lab.Set("", "activation", "relu")
	trained.Lab.Seek(300)
	trained.FinishWork()
	file, _ := trained.Moment().WeightsFile()

	d := apptest.Start(t, "step=0")
	d.Drop("new.csv", "x,z,label\n8,0,yes\n9,1,yes\n")
	d.Drop("weights.json", file.JSON())
	got, want := d.Moment().Predict([]float64{8}).Outputs[0], trained.Moment().Predict([]float64{8}).Outputs[0]
	if got != want || *d.Result().Accuracy != 1 {
		t.Errorf("the output is %v, want %v: %s", got, want, d.State())
	}

	d.Lab.Edit("", run.AddPoint([]float64{7}, 1)) // of a class that the table itself numbers 0
	d.FinishWork()
	d.Click("import.preview", "import.label", "import.label.1")
	if d.Moment().Script().HasEditedPoints() {
		t.Error("an edit has outlived the order of classes that it went by")
	}
}

func TestOpenedWeightsFindTheirWords(t *testing.T) {
	const head = "age,sex,y\n"
	trained := apptest.Start(t, "step=0")
	pasteText(trained, head+"1,f,no\n2,m,no\n3,f,yes\n3,m,no\n5,m,yes\n6,f,yes\n")
	trained.Lab.Seek(1000)
	trained.FinishWork()
	file, _ := trained.Moment().WeightsFile()
	for _, rows := range []string{"1,f,no\n3,f,yes\n", "3,m,no\n5,m,yes\n", "3,f,yes\n6,f,yes\n"} {
		d := apptest.Start(t, "step=0")
		d.Drop("new.csv", head+rows)
		d.Drop("weights.json", file.JSON())
		if r := d.Result(); len(r.Features) != 2 || r.Updates != 0 || *r.Mistakes != 0 {
			t.Errorf("%q: %s", rows, d.Text())
		}
		d.Settle()
		apptest.Start(t, d.Host.Link).SameRunAs(d)
	}
}
