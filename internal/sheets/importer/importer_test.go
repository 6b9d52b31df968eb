package importer_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func withPlants(tb testing.TB, link string) *apptest.Driver {
	d := apptest.Start(tb, link)
	d.Perform("open:testdata/plants.csv")
	return d
}

func pasteText(d *apptest.Driver, text string) {
	d.Handle(ui.Event{Kind: ui.EventPaste, Text: text})
	d.FinishWork()
}

func trainsOn(d *apptest.Driver, label string, features ...string) {
	d.TB.Helper()
	if r := d.Result(); r.Label != label || !reflect.DeepEqual(r.Features, features) {
		d.TB.Fatalf("training on %q for %q, want %q for %q", r.Features, r.Label, features, label)
	}
}

func TestDroppedTableLearnsAtOnceAndUndoBringsTheOldRunBack(t *testing.T) {
	d := apptest.Start(t, "data=overlap&step=12")
	d.Click("open")
	if d.Host.Picks != 1 {
		t.Error("Open data asked for no file")
	}
	d.Keeps(func() {
		d.Perform("open:testdata/plants.csv")
		trainsOn(d, "kind", "height", "leaf width", "leaves")
		d.Sees("plants.csv", "Rows used: 29. Skipped: 1.", "“fern” (10), “moss” (9), “reed” (10)", "line 6, column 3", "soil, words")
		d.Frames(3)
		if d.Moment().Step() == 0 {
			t.Error("it is not learning")
		}
		for i, at := range d.Dots() {
			if !d.Figures.Plot.View().Rect.Contains(at) {
				t.Errorf("point %d is outside the plot", i)
			}
		}
		d.Keys("Ctrl+z")
	})
	if d.View().Control("import.done") != nil {
		t.Error("the preview outlives its data")
	}
}

func TestPreviewChoosesColumns(t *testing.T) {
	d := withPlants(t, "step=0")
	d.Click("import.up", "import.up.2")
	trainsOn(d, "kind", "height", "leaf width", "leaves")
	d.Click("import.positive", "import.positive.2", "import.features.two")
	trainsOn(d, "kind", "height", "leaves")
	if r := d.Result(); r.Rows != 30 || r.Positive != "reed" {
		t.Errorf("%d rows with %q as +1; the gap is in a column no longer used", r.Rows, r.Positive)
	}
	d.Click("import.across", "import.across.1")
	trainsOn(d, "kind", "leaf width", "leaves")
	d.Click("import.done", "import.preview", "import.features.all")
	if !figure.InBestView(d.Moment()) {
		t.Error("all the features are not shown in the best view")
	}
	d.Click("import.across", "import.across.1", "import.up", "import.up.2")
	if figure.Axes(d.Moment()) != [2]int{1, 2} {
		t.Errorf("the axes became %v", figure.Axes(d.Moment()))
	}
	d.Click("column.3")
	trainsOn(d, "kind", "height", "leaves")
	d.Keys("Ctrl+z")
	if !d.Control("column.3").Checked {
		t.Error("the preview does not follow undo")
	}
	d.Click("import.label", "import.label.1")
	trainsOn(d, "height", "leaf width", "leaves")
	if !d.Moment().Points().Regression() || d.Lab.ScreenName() != lab.NetworkScreen {
		t.Error("a measurement as the label should be a regression, on the Network screen")
	}
	d.Lab.Pause()
	d.Keeps(func() { d.Click("import.task.classes") })
	d.Sees("over the limit of 10 classes")
	d.Click("import.label", "import.label.4")
	trainsOn(d, "soil", "height", "leaf width", "leaves")
}

func TestPreviewChoosesHeaderAndSheet(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("a.csv", "10,20,30\n1,5,0\n4,2,1\n2,7,0\n")
	d.Click("import.header.yes")
	trainsOn(d, "30", "10", "20")
	d.Click("import.header.no")
	if r := d.Result(); r.Rows != 4 {
		t.Errorf("%d rows", r.Rows)
	}

	d.Perform("open:testdata/two-sheets.xlsx")
	trainsOn(d, "passed", "hours", "tutor=TRUE")
	d.Sees("The sheet “Exam” was read", "In tutor, “TRUE” is 1")
	d.Click("import.sheet", "import.sheet.1")
	trainsOn(d, "品种", "长", "宽")
}

func TestPlotPassesOverAYesOrNoColumn(t *testing.T) {
	d := apptest.Start(t, "")
	d.Drop("a.csv", "age,smokes,pulse,ill\n31,0,61,no\n45,1,72,yes\n52,1,83,yes\n28,0,64,no\n67,0,75,yes\n39,1,66,no\n")
	trainsOn(d, "ill", "age", "smokes", "pulse")
	d.Choose("import.across", "0") // in place of the best view
	if figure.Axes(d.Moment()) != [2]int{0, 2} {
		t.Errorf("the axes are %v", figure.Axes(d.Moment()))
	}
}

func TestFailedGuessLetsTheUserChoose(t *testing.T) {
	d := apptest.Start(t, "step=5")
	d.Keeps(func() { d.Drop("a.csv", "a,b,y\n1,2,0\n2,oops,1\n3,1,1\n4,4,0\n5,2,1\n") })
	d.Sees("Line 3, column 2 (b)", "oops")
	d.Click("column.2")
	trainsOn(d, "y", "a")
}

func TestBadFilesNameTheCauseAndChangeNothing(t *testing.T) {
	for content, message := range map[string]string{
		"": "empty", "\xd0\xcf\x11\xe0": ".xls", "1,2,0\n2,1,1\n3,3,1\n4,4,4,1\n": "Line 4", "a,b,y\n1,\"2,0\n": "Line 2",
		`{"W": [[[1]]], "b": []}`: "weights", `{"W": [[[1],[2],[3]]], "b": [[0]]}`: "weights", "perceptronlab run\n#v=1&data=o": "cut",
	} {
		d := apptest.Start(t, "step=5")
		d.Keeps(func() { d.Drop("bad.csv", content) })
		d.Sees(message)
		if !d.Notice().Bad {
			t.Errorf("%q brought no complaint", content)
		}
	}
}

func TestOtherEncodingsAreOneClickAway(t *testing.T) {
	for encoding, name := range map[string][2]string{"gb18030": {"\xc3\xdc\xb6\xc8", "密度"}, "windows-1252": {"Gr\xf6\xdfe", "Größe"}} {
		d := apptest.Start(t, "step=5")
		d.Keeps(func() { d.Drop("a.csv", name[0]+",b,y\n1,2,0\n2,1,1\n") })
		d.Sees("a.csv: Line 1", "encoding")
		if strings.Contains(d.Text(), "--") {
			t.Errorf("the app names a flag:\n%s", d.Text())
		}
		d.Click("encoding." + encoding)
		trainsOn(d, "y", name[1], "b")
		if d.Notice().Text != nil {
			t.Error("the complaint is still there")
		}
	}
}

func TestPasteTakesCellsLinksAndSavedRuns(t *testing.T) {
	d := apptest.Start(t, "screen=gates")
	pasteText(d, "p\tq\tgood\r\n1,5\t2\tyes\r\n3\t0,5\tno\r\n")
	trainsOn(d, "good", "p", "q")
	d.Sees("Pasted cells")
	for step, text := range []string{
		"https://example.org/#data=textbook&step=0\n", "perceptronlab '#data=textbook&step=1'", "perceptronlab run\n#v=1&data=textbook&step=2&end\n",
	} {
		pasteText(d, text)
		if d.Moment().DataName() != "textbook" || d.Moment().Step() != step {
			t.Errorf("%q opened %q at %d", text, d.Moment().DataName(), d.Moment().Step())
		}
	}
	d.Click("goto")
	pasteText(d, "5")
	d.Keys("Enter")
	if d.Moment().Step() != 5 {
		t.Error("a paste into a field should stay there")
	}
}

func TestWeightsFileSetsTheWeights(t *testing.T) {
	d := apptest.Start(t, "data=textbook&step=3")
	d.Drop("w.json", "\ufeff"+`{"W": [[[2], [-1]]], "b": [[0.5]]}`)
	if r := d.Result(); !reflect.DeepEqual(r.W, []float64{2, -1}) || *r.B != 0.5 {
		t.Errorf("w = %v, b = %v", r.W, *r.B)
	}
	d.Drop("w.json", `{"W": [[[1, 1], [1, 1]], [[1], [-2]]], "b": [[0, -1], [0]]}`)
	if r := d.Result(); r.Weights == nil || r.Weights.W[1][1][0] != -2 || d.Lab.ScreenName() != lab.NetworkScreen {
		t.Errorf("the network's weights are %v", r.Weights)
	}
}

func TestAnyTableSuitsAnyRunItIsDroppedOn(t *testing.T) {
	tables := []string{"x,y\n1,a\n2,b\n3,a\n", "a,b,c,y\n1,2,3,p\n3,1,2,q\n2,2,1,r\n", "a,b,t\n1,2,0.25\n2,1,1.5\n3,3,2.75\n", "a,b,y\n1,2,0\n2,1,1\n"}
	for _, link := range []string{
		"model=svm", "model=kernel", "data=mazur", "data=wave", "data=iris&positive=virginica&features=1,3", "screen=gates",
		"model=mlp&inputs=x1,x2,x1x2", "model=mlp&output=sigmoid", "data=pair&output=linear&loss=squared", "model=mlp&test=0.9&batch=50",
	} {
		for _, table := range tables {
			d := apptest.Start(t, link)
			d.Drop("t.csv", table)
			if d.View().Control("import.done") == nil || d.Moment().Script().OwnPoints() == nil {
				t.Errorf("%q on %s: %s", table, link, d.View().Announce)
			}
		}
	}
}

func TestUsersNamesStayText(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("\ufdd3<b>\x1b.csv", apptest.HostileTable)
	trainsOn(d, "la bel", "<script>alert(1)</script>", `=1+1 "q" 'r'`)
	d.Sees("<b> .csv", "<script>alert(1)</script>", "“</text>&amp;” (2)", "“{n}” (1)")
	for _, item := range d.View().Items {
		if item.Kind == scene.KindText && strings.Contains(item.Text, ".csv") && item.Fill != d.Theme().Ink {
			t.Errorf("%q chose its own colour", item.Text)
		}
	}
}

func TestReferenceFilesOpen(t *testing.T) {
	folder := testenv.PublicFiles(t)
	for name, want := range map[string][2]int{
		"iris.data": {150, 4}, "ex2data1.txt": {100, 2}, "ex2data2.txt": {118, 2}, "mlia_ch05_testSet.txt": {100, 2}, "heart_scale": {270, 13},
		"watermelon3_0a_Ch.txt": {17, 2}, "watermelon3_0_Ch_gbk.csv": {17, 2}, "penguins.csv": {342, 5}, "hw1_15_train.dat": {400, 4},
	} {
		d := apptest.Start(t, "")
		d.Perform("open:" + filepath.Join(folder, name))
		if strings.Contains(name, "gbk") {
			d.Click("encoding.gb18030")
		}
		d.Frames(60)
		if d.Result().Rows != want[0] || len(d.Result().Features) != want[1] {
			t.Errorf("%s: %d rows of %q", name, d.Result().Rows, d.Result().Features)
		}
		d.CheckScene(name)
		if name == "hw1_15_train.dat" && d.Moment().Step() != 45 {
			t.Errorf("%s took %d updates, not 45", name, d.Moment().Step())
		}
	}
}

// From the drop to the first scene with the points in it.
func BenchmarkImport100000Rows(b *testing.B) {
	for _, features := range []int{2, 12} {
		file := ui.Event{Kind: ui.EventFile, Text: "large.csv", Data: ui.Bytes(apptest.RandomTable(100_000, features))}
		b.Run(fmt.Sprint(features, "features"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d := apptest.Start(b, "step=0")
				for d.Handle(file); d.Moment().Script().OwnPoints() == nil; {
					d.Work.Tick(0)
				}
				d.View()
				_ = d.Work.Wait(func(float64) bool { return false }) // gives up what the scene has started
			}
		})
	}
}

const birds = "length,mass,year,kind\n39,3750,2007,a\n40,3800,2008,a\n46,5000,2007,b\n50,5700,2009,b\n"

func TestThePreviewOffersToStandardiseLargeValues(t *testing.T) {
	d := apptest.Start(t, "step=0")
	d.Drop("small.csv", "a,b,y\n3,3,1\n1,1,-1\n")
	if d.View().Control("import.scale") != nil || d.View().Control("import.raw") != nil {
		t.Error("an exercise's small numbers are offered standardising")
	}
	d.Drop("birds.csv", birds)
	d.Click("import.raw", "import.scale")
	d.Settle()
	if *d.Result().Mistakes != 0 || d.View().Control("import.scale") != nil {
		t.Errorf("after Standardise: %s", d.State())
	}
	d.Click("import.done")
	d.Sees("in standardised units")
}
