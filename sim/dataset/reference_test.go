package dataset

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"perceptronlab/internal/testenv"
)

func TestPublicFiles(t *testing.T) {
	folder := testenv.PublicFiles(t)
	for _, c := range []struct {
		file, encoding, label, positive string
		features, skipped               int
		counts                          []int
	}{
		{"iris.data", "", "y", "Iris-setosa", 4, 0, []int{50, 50, 50}},
		{"ex2data1.txt", "", "y", "1", 2, 0, []int{40, 60}},
		{"ex2data2.txt", "", "y", "1", 2, 0, []int{60, 58}},
		{"mlia_ch05_testSet.txt", "", "y", "1", 2, 0, []int{47, 53}},
		{"watermelon3_0a_Ch.txt", "", "好瓜", "1", 2, 0, []int{9, 8}},
		{"watermelon3_0_Ch_gbk.csv", "gb18030", "好瓜", "是", 2, 0, []int{9, 8}},
		{"penguins.csv", "", "species", "Adelie", 5, 2, []int{151, 68, 123}},
		{"hw1_15_train.dat", "", "y", "1", 4, 0, []int{116, 284}},
		{"heart_scale", "", "y", "+1", 13, 0, []int{150, 120}},
	} {
		text, err := os.ReadFile(filepath.Join(folder, c.file))
		if err != nil {
			t.Fatal(err)
		}
		if _, _, err := read(string(text), "", Choice{}); WrongEncoding(err) != (c.encoding != "") {
			t.Errorf("%s as UTF-8: %v", c.file, err)
		}
		set, _, err := read(string(text), c.encoding, Choice{})
		if err != nil {
			t.Errorf("%s: %v", c.file, err)
		} else if set.Dim() != c.features || set.Skipped != c.skipped || !slices.Equal(set.Counts(), c.counts) ||
			set.Labels[0] != c.label || set.Classes[set.Positive] != c.positive {
			t.Errorf("%s: %v > %v, %v %v, +1 is %d, skipped %d", c.file, set.Features, set.Labels, set.Classes, set.Counts(), set.Positive, set.Skipped)
		}
	}
}
