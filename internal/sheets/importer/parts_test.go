package importer_test

import (
	"math/rand/v2"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/testpictures"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

var trainSet, testSet = testpictures.New(40, 9, 9, 4), testpictures.New(12, 9, 9, 4)

var mnistFiles = [][2]string{
	{"train-images-idx3-ubyte.gz", testpictures.Gzip(trainSet.PicturesIDX())}, {"train-labels.idx1-ubyte", trainSet.LabelsIDX()},
	{"t10k-images-idx3-ubyte", testSet.PicturesIDX()}, {"t10k-labels-idx1-ubyte", testSet.LabelsIDX()},
}

func hasRows(d *apptest.Driver, rows, tests int) {
	d.TB.Helper()
	if r := d.Result(); r.Rows != rows || r.TestRows != tests {
		d.TB.Fatalf("%d rows with %d for testing, want %d with %d: %s", r.Rows, r.TestRows, rows, tests, d.Text())
	}
}

func TestTheFourFilesOpenInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 16 {
		d := apptest.Start(t, "data=textbook&step=0")
		for _, i := range random.Perm(4) {
			d.Handle(ui.Event{Kind: ui.EventFile, Text: mnistFiles[i][0], Data: ui.Bytes(mnistFiles[i][1])})
			if try%2 == 0 {
				d.FinishWork()
			}
		}
		d.FinishWork()
		hasRows(d, 52, 12)
		d.Sees("52 pictures of 9 × 9 pixels", "“t10k-images-idx3-ubyte” is the test file")
		if d.Notice().Text != nil || d.Result().Model != run.Multiclass {
			t.Errorf("%s: %s", d.Result().Model, d.Text())
		}
	}
}

func TestHalfOfAPairSaysWhatIsNeededAndLosesNothing(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=2")
	d.Keeps(func() {
		d.Drop(mnistFiles[0][0], mnistFiles[0][1])
		d.Sees("holds 40 pictures. Their labels are still needed")
		d.Drop(mnistFiles[3][0], mnistFiles[3][1])
		d.Sees("holds 12 labels", "do not belong together")
		d.Drop("train-labels", mnistFiles[1][1][:20])
		d.Sees("promises 40 items, and it holds 12")
		d.Click("import.pick")
	})
	d.Drop("labels.txt", trainSet.Table("%[1]d", func(byte) any { return 0 }))
	hasRows(d, 40, 0)
	d.Sees("Their pictures are still needed")
}

func TestPicturesOutliveAReloadWithTheirEditsAndTestPart(t *testing.T) {
	for _, count := range []int{40, 4000} { // in the address, and stored apart
		train := testpictures.New(count, 32, 32, 4)
		d := apptest.Start(t, "data=textbook&step=0")
		d.Drop("a_train.csv", train.CSV())
		d.Lab.Edit("", run.AddPoint(d.Moment().Points().Row(1), 2))
		d.FinishWork()
		d.Drop("a_test.csv", testpictures.New(12, 32, 32, 4).CSV())
		hasRows(d, count+13, 12)
		d.Lab.Pause()
		d.Save()
		reloaded := apptest.StartOn(t, d.Host, d.Host.Link, 1366, 650)
		reloaded.SameRunAs(d)
		hasRows(reloaded, count+13, 12)
		if got := reloaded.Moment().Points().Picture; got.Width != 32 {
			t.Errorf("pictures of %v", got)
		}
	}
}

func TestATestFileIsAddedOnRequestOrByItsName(t *testing.T) {
	const train, test = "a,b,kind\n1,2,cat\n2,1,cat\n5,6,dog\n", "a,b,kind\n1,1,cat\n7,6,dog\n"
	d := apptest.Start(t, "data=textbook&step=0")
	d.Drop("pets.csv", train)
	d.Drop("test.csv", test)
	hasRows(d, 2, 0)
	d.Drop("train.csv", train)
	hasRows(d, 5, 2)
	d.Click("import.untest", "import.test")
	d.Drop("other.csv", "a,b,kind\n1,1,eel\n7,6,dog\n")
	d.Sees("has the class “eel”")
	hasRows(d, 3, 0)
	d.Click("import.untest", "import.test")
	d.Drop("more.csv", test)
	hasRows(d, 5, 2)
}

func TestClassesArePickedWhereThereAreTooMany(t *testing.T) {
	letters := testpictures.New(52, 8, 8, 26)
	d := apptest.Start(t, "data=textbook&step=0")
	d.Drop("letters.csv", letters.CSV())
	d.Sees("26 classes")
	d.Fill("import.classes", "3, 20")
	d.FinishWork()
	hasRows(d, 4, 0)
	if r := d.Result(); r.Model != run.Perceptron || r.Positive != "20" {
		t.Errorf("%s, with %s as +1", r.Model, r.Positive)
	}
}

func TestASmallTableOfPixelsCanBeReadAsNumbersInstead(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Drop("blots.csv", trainSet.CSV())
	for _, value := range []string{"no", "yes"} {
		d.Click("import.pixels." + value)
		if points := d.Moment().Points(); points.IsPictures() != (value == "yes") {
			t.Errorf("%s: pictures of %v", value, points.Picture)
		}
	}
}

func TestADrawingTaughtAmongSomeClassesIsNotCarriedOverAsAnother(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=0")
	d.Drop("a_train.csv", trainSet.CSV())
	d.Lab.Set("", "classes", "2,3")
	d.Lab.Edit("", run.AddPoint(make([]float64, 81), 1))
	d.FinishWork()
	hasRows(d, 21, 0)
	d.Drop("a_test.csv", testSet.CSV())
	hasRows(d, 52, 12)
	d.Click("replaced.undo")
	hasRows(d, 21, 0)
}
