package runfile

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

func cells(t *testing.T, kind Kind, r *run.Run) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(written(t, kind, r, "en"), "\ufeff"))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestPointsReadBackTheSame(t *testing.T) {
	all := []string{"hostile step=0"}
	for _, b := range dataset.Builtins() {
		if b.Name != dataset.Digits {
			all = append(all, "step=0 data="+b.Name)
		}
	}
	all = append(all, "step=0 data=digits classes=0,5")
	for _, settings := range all {
		r := example{settings: settings}.open(t)
		if got := readPoints(t, written(t, Points, r, "en")); !got.Data().SameRows(r.Points().Data()) || !reflect.DeepEqual(withoutRows(got), withoutRows(r.Points())) {
			t.Errorf("%s reads back as other points", settings)
		}
	}
}

func withoutRows(points *dataset.Set) dataset.Set {
	rest := *points
	rest.X, rest.Rows = nil, nil
	return rest
}

func TestUsersTextIsNoFormula(t *testing.T) {
	rows := cells(t, Points, example{settings: "hostile step=0"}.open(t))
	if rows[0][0] != "'=1+1" || rows[0][2][:2] != "'@" || rows[1][2] != "'-2+3" || rows[2][2][:2] != "'+" {
		t.Error(rows)
	}
}

func TestUpdatesAreTheTextbooks(t *testing.T) {
	want := `update,point,w1,w2,b,alpha1,alpha2,alpha3,mistakes,loss
1,1,3,3,1,1,0,0,1,7
2,3,2,2,0,1,0,1,1,4
3,3,1,1,-1,1,0,2,1,1
4,3,0,0,-2,1,0,3,2,4
5,1,3,3,-1,2,0,3,1,5
6,3,2,2,-2,2,0,4,1,2
7,3,1,1,-3,2,0,5,0,0
`
	if got := written(t, Updates, example{settings: "data=textbook model=dual"}.open(t), "en"); got != want {
		t.Error(got)
	}
}

func TestTablesEndAtTheCurrentStep(t *testing.T) {
	for _, e := range examples() {
		r := e.open(t)
		if err := r.Seek(r.Step()/2, nil); err != nil {
			t.Fatal(err)
		}
		if updates := cells(t, Updates, r); len(updates) != 1+r.Step() {
			t.Errorf("%s: %d rows at step %d", e.settings, len(updates), r.Step())
		}
		history := cells(t, History, r)
		if last := history[len(history)-1]; last[0] != number(float64(r.Step())) || last[3] != number(r.Metrics().Train.Loss) {
			t.Errorf("%s: the history ends on %v at step %d", e.settings, last, r.Step())
		}
	}
}

func TestHistoryHasTheTextbooksLosses(t *testing.T) {
	rows := cells(t, History, example{settings: "data=textbook"}.open(t))
	if got := each(rows, func(row []string) string { return row[3] }); !slices.Equal(got, strings.Fields("loss 0 7 4 1 4 5 2 0")) {
		t.Error(got)
	}
}

func TestWeightsStartAnotherRun(t *testing.T) {
	for _, settings := range []string{"data=blobs model=pocket", "data=moons hidden=3,2"} {
		r := example{settings: settings + " step=30"}.open(t)
		again := example{settings: settings + " step=0 weights=" + written(t, Weights, r, "en")}.open(t)
		if again.Checksum() != r.Checksum() {
			t.Errorf("%s starts again elsewhere", settings)
		}
	}
	kernel := written(t, Weights, example{settings: "data=xor model=kernel step=2"}.open(t), "en")
	if kernel != `{"b":0,"alpha":[1,1,0,0]}`+"\n" {
		t.Error(kernel)
	}
}

func TestAnUpdatesRowHasItsStepsEditsMade(t *testing.T) {
	edits := map[int][]run.Edit{3: {run.SetLine([]float64{5, 1}, -1)}}
	rows := cells(t, Updates, example{"data=textbook step=3", edits}.open(t))
	if got := strings.Join(rows[3], ","); got != "3,3,5,1,-1,1,5" { // (1, 1) scores 5 + 1 − 1
		t.Error(got)
	}
}

func TestThePocketsAnswerHasColumnsOfItsOwn(t *testing.T) {
	want := `update,point,w1,w2,b,mistakes,loss,answer_mistakes,answer_loss
1,1,3,3,1,1,7,1,7
2,3,2,2,0,1,4,1,7
3,3,1,1,-1,1,1,1,7
4,3,0,0,-2,2,4,1,7
`
	if got := written(t, Updates, example{settings: "data=textbook model=pocket step=4"}.open(t), "en"); got != want {
		t.Error(got)
	}
}

func TestWeightsAreNamedAfterTheirColumns(t *testing.T) {
	r, err := run.New(run.NewScript(run.Settings{}, readPoints(t, "1,3,3\n1,4,3\n-1,1,1\n-1,0.5,2\n1,5,2.5\n-1,2,0.2\n")), nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := written(t, Updates, r, "en"); got != "update,point,w2,w3,b,mistakes,loss\n" {
		t.Error(got)
	}
}
