package app

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/testenv"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

func withPlants(tb testing.TB, link string) *driver {
	d := start(tb, link)
	d.perform("open:testdata/plants.csv")
	return d
}

func (d *driver) pasteText(text string) {
	d.Handle(ui.Event{Kind: ui.EventPaste, Text: text})
	d.finishWork()
}

func (d *driver) trainsOn(label string, features ...string) {
	d.tb.Helper()
	if r := d.result(); r.Label != label || !reflect.DeepEqual(r.Features, features) {
		d.tb.Fatalf("training on %q for %q, want %q for %q", r.Features, r.Label, features, label)
	}
}

// keeps checks that what happens leaves the run as it was.
func (d *driver) keeps(happen func()) {
	d.tb.Helper()
	before := string(d.State())
	happen()
	if after := string(d.State()); after != before {
		d.tb.Errorf("the run went from\n%s\nto\n%s", before, after)
	}
}

func TestDroppedTableLearnsAtOnceAndUndoBringsTheOldRunBack(t *testing.T) {
	d := start(t, "data=overlap&step=12")
	if d.click("open"); d.fake.picks != 1 {
		t.Error("Open data asked for no file")
	}
	d.keeps(func() {
		d.perform("open:testdata/plants.csv")
		d.trainsOn("kind", "height", "leaf width", "leaves")
		d.sees("plants.csv", "Rows used: 29. Skipped: 1.", "“fern” (10), “moss” (9), “reed” (10)", "line 6, column 3", "soil, text")
		if d.frames(3); d.moment().Step() == 0 {
			t.Error("it is not learning")
		}
		for i := range d.moment().Points().Len() {
			if x := d.moment().Points().Row(i); !d.Figures.Plot.View().Rect.Contains(d.at(x[0], x[1])) {
				t.Errorf("point %d is outside the plot", i)
			}
		}
		d.keys("Ctrl+z")
	})
	if d.View().Control("import.done") != nil {
		t.Error("the preview outlives its data")
	}
}

func TestPreviewChoosesColumns(t *testing.T) {
	d := withPlants(t, "step=0")
	d.click("import.up", "import.up.2")
	d.trainsOn("kind", "height", "leaf width", "leaves")
	d.click("import.positive", "import.positive.2", "import.features.two")
	d.trainsOn("kind", "height", "leaves")
	if r := d.result(); r.Rows != 30 || r.Positive != "reed" {
		t.Errorf("%d rows with %q as +1; the gap is in a column no longer used", r.Rows, r.Positive)
	}
	d.click("import.across", "import.across.1")
	d.trainsOn("kind", "leaf width", "leaves")
	d.click("import.done", "import.preview", "import.features.all")
	if figure.Axes(d.moment()) != [2]int{1, 2} {
		t.Errorf("the axes became %v", figure.Axes(d.moment()))
	}
	d.click("column.3")
	d.trainsOn("kind", "height", "leaves")
	d.keys("Ctrl+z")
	if !d.control("column.3").Checked {
		t.Error("the preview does not follow undo")
	}
	d.click("import.label", "import.label.1")
	if d.trainsOn("height", "leaf width", "leaves"); !d.moment().Points().Regression() || d.Lab.ScreenName() != lab.NetworkScreen {
		t.Error("a measurement as the label should be a regression, on the Network screen")
	}
	d.Lab.Pause()
	d.keeps(func() { d.click("import.task.classes") })
	d.sees("over the limit of 10 classes")
	d.click("import.label", "import.label.4")
	d.trainsOn("soil", "height", "leaf width", "leaves")
}

func TestPlotPassesOverAYesOrNoColumn(t *testing.T) {
	d := start(t, "")
	d.drop("a.csv", "age,smokes,pulse,ill\n31,0,61,no\n45,1,72,yes\n52,1,83,yes\n28,0,64,no\n67,0,75,yes\n39,1,66,no\n")
	if d.trainsOn("ill", "age", "smokes", "pulse"); figure.Axes(d.moment()) != [2]int{0, 2} {
		t.Errorf("the axes are %v", figure.Axes(d.moment()))
	}
}

func TestFailedGuessLetsTheUserChoose(t *testing.T) {
	d := start(t, "step=5")
	d.keeps(func() { d.drop("a.csv", "a,b,y\n1,2,0\n2,oops,1\n3,1,1\n4,4,0\n5,2,1\n") })
	d.sees("Line 3, column 2 (b)", "oops")
	d.click("column.2")
	d.trainsOn("y", "a")
}

func TestBadFilesNameTheCauseAndChangeNothing(t *testing.T) {
	for content, message := range map[string]string{
		"": "empty", "PK\x03\x04": "spreadsheet", "1,2,0\n2,1,1\n3,3,1\n4,4,4,1\n": "Line 4", "a,b,y\n1,\"2,0\n": "Line 2",
		`{"W": [[[1]]], "b": []}`: "weights", `{"W": [[[1],[2],[3]]], "b": [[0]]}`: "weights", "perceptronlab run\n#v=1&data=o": "cut",
	} {
		d := start(t, "step=5")
		d.keeps(func() { d.drop("bad.csv", content) })
		if d.sees(message); !d.Notice().Bad {
			t.Errorf("%q brought no complaint", content)
		}
	}
}

func TestOtherEncodingsAreOneClickAway(t *testing.T) {
	for encoding, name := range map[string][2]string{"gb18030": {"\xc3\xdc\xb6\xc8", "密度"}, "windows-1252": {"Gr\xf6\xdfe", "Größe"}} {
		d := start(t, "step=5")
		d.keeps(func() { d.drop("a.csv", name[0]+",b,y\n1,2,0\n2,1,1\n") })
		d.sees("a.csv: Line 1", "encoding")
		if strings.Contains(d.text(), "--") {
			t.Errorf("the app names a flag:\n%s", d.text())
		}
		d.click("encoding." + encoding)
		if d.trainsOn("y", name[1], "b"); d.Notice().Text != nil {
			t.Error("the complaint is still there")
		}
	}
}

func TestPasteTakesCellsLinksAndSavedRuns(t *testing.T) {
	d := start(t, "screen=gates")
	d.pasteText("p\tq\tgood\r\n1,5\t2\tyes\r\n3\t0,5\tno\r\n")
	d.trainsOn("good", "p", "q")
	d.sees("Pasted cells")
	for step, text := range []string{
		"https://example.org/#data=textbook&step=0\n", "perceptronlab '#data=textbook&step=1'", "perceptronlab run\n#v=1&data=textbook&step=2&end\n",
	} {
		if d.pasteText(text); d.moment().DataName() != "textbook" || d.moment().Step() != step {
			t.Errorf("%q opened %q at %d", text, d.moment().DataName(), d.moment().Step())
		}
	}
	d.click("goto")
	d.pasteText("5")
	if d.keys("Enter"); d.moment().Step() != 5 {
		t.Error("a paste into a field should stay there")
	}
}

func TestWeightsFileSetsTheWeights(t *testing.T) {
	d := start(t, "data=textbook&step=3")
	d.drop("w.json", "\ufeff"+`{"W": [[[2], [-1]]], "b": [[0.5]]}`)
	if r := d.result(); !reflect.DeepEqual(r.W, []float64{2, -1}) || *r.B != 0.5 {
		t.Errorf("w = %v, b = %v", r.W, *r.B)
	}
	d.drop("w.json", `{"W": [[[1, 1], [1, 1]], [[1], [-2]]], "b": [[0, -1], [0]]}`)
	if r := d.result(); r.Weights == nil || r.Weights.W[1][1][0] != -2 || d.Lab.ScreenName() != lab.NetworkScreen {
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
			d := start(t, link)
			if d.drop("t.csv", table); d.currentReading() == nil {
				t.Errorf("%q on %s: %s", table, link, d.announcement())
			}
		}
	}
}

const hostileTable = "<script>alert(1)</script>,\"=1+1 \"\"q\"\" 'r'\",\ufdd3la\x07bel\n1,2,</text>&amp;\n2,1,{n}\ufdd1\n3,5,</text>&amp;\n"

func TestUsersNamesStayText(t *testing.T) {
	d := start(t, "step=0")
	d.drop("\ufdd3<b>\x1b.csv", hostileTable)
	d.trainsOn("la bel", "<script>alert(1)</script>", `=1+1 "q" 'r'`)
	d.sees("<b> .csv", "<script>alert(1)</script>", "“</text>&amp;” (2)", "“{n}” (1)")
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
		d := start(t, "")
		if d.perform("open:" + filepath.Join(folder, name)); strings.Contains(name, "gbk") {
			d.click("encoding.gb18030")
		}
		if d.frames(60); d.result().Rows != want[0] || len(d.result().Features) != want[1] {
			t.Errorf("%s: %d rows of %q", name, d.result().Rows, d.result().Features)
		}
		if checkScene(t, d, name); name == "hw1_15_train.dat" && d.moment().Step() != 45 {
			t.Errorf("%s took %d updates, not 45", name, d.moment().Step())
		}
	}
}

// randomTable returns a CSV of points in two overlapping classes.
func randomTable(rows, features int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var table strings.Builder
	for row := range rows {
		for range features {
			fmt.Fprintf(&table, "%.9f,", random.NormFloat64()+float64(2*(row%2)))
		}
		fmt.Fprintln(&table, row%2)
	}
	return table.String()
}

// From the drop to the first scene with the points in it.
func BenchmarkImport100000Rows(b *testing.B) {
	for _, features := range []int{2, 12} {
		file := ui.Event{Kind: ui.EventFile, Text: "large.csv", Data: []byte(randomTable(100_000, features))}
		b.Run(fmt.Sprint(features, "features"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				d := start(b, "step=0")
				for d.Handle(file); d.currentReading() == nil; {
					d.Work.Tick(0)
				}
				d.View()
				for _, j := range d.jobs.looks {
					j.cancel()
				}
			}
		})
	}
}
