package cli

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"perceptronlab/internal/testpictures"
	"perceptronlab/sim/run"
)

// amongPictures changes to a folder of files, and returns the arguments for the four in IDX form.
func amongPictures(t *testing.T, width, height int) []string {
	t.Chdir(t.TempDir())
	train, test := testpictures.New(60, width, height, 4), testpictures.New(20, width, height, 4)
	for name, text := range map[string]string{
		"x.gz": testpictures.Gzip(train.PicturesIDX()), "y": train.LabelsIDX(), "tx": test.PicturesIDX(), "ty.gz": testpictures.Gzip(test.LabelsIDX()),
		"train.csv": train.CSV(), "test.csv": test.CSV(),
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return strings.Fields("x.gz --labels y --test-file tx --test-labels ty.gz")
}

func succeeds(t *testing.T, command string, files []string) string {
	t.Helper()
	o := invoke("", slices.Concat(strings.Fields(command), files)...)
	if o.status != 0 {
		t.Fatalf("%s %v: %s", command, files, o.errOut)
	}
	return o.out
}

func trainedOn(t *testing.T, files ...string) (r run.Result) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeeds(t, "train --json --step 5", files)), &r); err != nil {
		t.Fatal(err)
	}
	return r
}

func TestPicturesKeepTheirShapeAndTestPartInEveryForm(t *testing.T) {
	for _, shape := range [][2]int{{32, 32}, {5, 7}} {
		idx := amongPictures(t, shape[0], shape[1])
		want := trainedOn(t, append(idx, "--save", "a.run")...)
		if want.Model != run.Multiclass || want.Rows != 80 || want.TestRows != 20 {
			t.Fatalf("%s on %d rows, %d for testing", want.Model, want.Rows, want.TestRows)
		}
		succeeds(t, "export --step 0 -o points.csv", idx)
		forms := [][]string{{"a.run"}, {"--run", want.Link}, {"points.csv"}}
		if shape[0] == shape[1] {
			forms = append(forms, []string{"train.csv", "--test-file", "test.csv"})
		}
		for _, files := range forms {
			got := trainedOn(t, files...)
			if got.Checksum != want.Checksum || *got.TestLoss != *want.TestLoss || got.TestRows != 20 || !slices.Equal(got.Features, want.Features) {
				t.Errorf("%.40q gives another run", files)
			}
		}
	}
}

func TestATablesTestPartSurvivesItsExport(t *testing.T) {
	amongPictures(t, 2, 2)
	files := []string{"train.csv", "--label", "1", "--classes", "1,3", "--test-file", "test.csv"}
	want := trainedOn(t, files...)
	succeeds(t, "export --step 0 -o points.csv", files)
	for _, got := range []run.Result{trainedOn(t, "points.csv"), trainedOn(t, "--run", want.Link)} {
		if got.Checksum != want.Checksum || got.Rows != 40 || got.TestRows != 10 || len(got.Features) != 4 {
			t.Errorf("%d rows of %v, %d for testing", got.Rows, got.Features, got.TestRows)
		}
	}
}

func TestRefusalsOfPicturesNameTheFileAndTheFlag(t *testing.T) {
	amongPictures(t, 8, 8)
	for command, want := range map[string]string{
		"train x.gz":                                    "x.gz: This file holds pictures, whose labels are in another file. Give both",
		"train x.gz --labels ty.gz":                     "ty.gz: There are 20 labels for 60 pictures",
		"train x.gz --labels ty.gz --lang zh":           "ty.gz：标签有 20 个，图片却有 60 张",
		"train x.gz --labels y --test-file tx":          "--test-labels",
		"train x.gz --labels y --test-labels ty.gz":     "goes with --test-file",
		"train --data digits --labels y":                "--labels",
		"train x.gz --labels y --classes 1,7":           "no class “7”",
		"export train.csv --test-file tx -o tx":         "tx",
		"train train.csv --pixels yes --label 3 --json": "not pictures",
	} {
		if o := invoke("", strings.Fields(command)...); o.status == 0 || !strings.Contains(o.errOut, want) {
			t.Errorf("%s: status %d, %s", command, o.status, o.errOut)
		}
	}
}
