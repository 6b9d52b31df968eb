package dataset

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"perceptronlab/internal/testpictures"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// files are the texts of a data file, its labels, a test file and its labels. Any but the first may be empty.
type files [4]string

func (texts files) open(format Format, choice Choice) (*Set, Reading, error) {
	var parts [2]*File
	for i := range parts {
		var labels *File
		var err error
		if i == 0 || texts[2] != "" {
			parts[i], err = Open(strings.NewReader(texts[2*i]), format, nil)
		}
		if err == nil && parts[i] != nil && texts[2*i+1] != "" {
			labels, err = OpenLabels(strings.NewReader(texts[2*i+1]), format, nil)
		}
		if err == nil && labels != nil {
			parts[i], err = parts[i].WithLabels(labels, nil)
		}
		if err != nil {
			return nil, Reading{}, err
		}
		format = parts[0].TestFormat(format)
	}
	return parts[0].Select(parts[1], choice, nil)
}

// holdsPictures checks the points from one on against the pictures, to within a tolerance.
func holdsPictures(t rapid.TB, name string, set *Set, from int, want testpictures.Set, tolerance float64) {
	t.Helper()
	if set.Picture != (Picture{want.Width, want.Height}) || set.Len() < from+len(want.Labels) || set.Check(nil) != nil {
		t.Fatalf("%s: %d pictures of %v", name, set.Len(), set.Picture)
	}
	for i, picture := range want.Pixels {
		near := func(x float64, level byte) bool { return math.Abs(x-float64(level)/255) <= tolerance }
		if !slices.EqualFunc(set.Row(from+i), picture, near) || !strings.HasSuffix(set.Classes[set.Class(from+i)], strconv.Itoa(int(want.Labels[i]))) {
			t.Fatalf("%s: picture %d is %v of class %s", name, i, set.Row(from+i), set.Classes[set.Class(from+i)])
		}
	}
}

func TestIDXOfAnyShapeReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height")
		train := testpictures.New(rapid.IntRange(10, 140).Draw(t, "count"), width, height, rapid.IntRange(2, 10).Draw(t, "classes"))
		test := testpictures.New(rapid.IntRange(1, 70).Draw(t, "tests"), width, height, 2)
		texts := files{train.PicturesIDX(), train.LabelsIDX(), test.PicturesIDX(), test.LabelsIDX()}
		zipped := rapid.IntRange(0, 3).Draw(t, "zipped")
		texts[zipped] = testpictures.Gzip(texts[zipped])
		set, _, err := texts.open(Format{}, Choice{})
		if err != nil {
			t.Fatal(err)
		}
		holdsPictures(t, "training", set, 0, train, 0)
		holdsPictures(t, "test", set, len(train.Labels), test, 0)
		if slices.Index(set.Held, true) != len(train.Labels) || slices.Contains(set.Held[len(train.Labels):], false) {
			t.Fatalf("held out: %v", set.Held)
		}
	})
}

func names(count int, name func(i int) string) string {
	return strings.ReplaceAll(strings.TrimSpace(rows(count, name)), "\n", ",")
}

func TestTablesOfPixelsInEveryForm(t *testing.T) {
	want := testpictures.New(200, 28, 28, 10) // longer than the head
	whole := func(level byte) any { return level }
	plain, last := want.CSV(), want.Table("%[2]s,%[1]d", whole)
	pixels := names(784, func(i int) string { return fmt.Sprint("pixel", i) })
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	reversed, backwards := testpictures.New(200, 28, 28, 10), names(784, func(i int) string { return fmt.Sprint("pixel", 784-i) })
	for _, picture := range reversed.Pixels {
		slices.Reverse(picture)
	}
	indexed := "," + pixels + ",label\n"
	for i, line := range slices.Collect(strings.Lines(last)) {
		indexed += fmt.Sprint(i, ",", line)
	}
	for name, texts := range map[string]files{
		"label first":   {plain},
		"label last":    {last},
		"Kaggle":        {"label," + pixels + "\n" + plain},
		"1x1":           {"digit," + names(784, func(i int) string { return fmt.Sprint(1+i/28, "x", 1+i%28) }) + "\n" + plain},
		"numbered":      {names(785, strconv.Itoa) + "\n" + plain},
		"pandas' index": {indexed},
		"other columns": {"note," + backwards + ",label,size\n" + reversed.Table("a b,%[2]s,%[1]d,7", whole)},
		"words":         {want.Table("%[2]s,kind %[1]d", whole)},
		"fractions":     {want.Table("%d,%s", func(level byte) any { return fmt.Sprintf("%.4g", float64(level)/255) })},
		"floats":        {want.Table("%d.000000,%s", func(level byte) any { return fmt.Sprint(level, ".0") })},
		"Windows":       {"\ufeff" + strings.NewReplacer("\n", "\r\n", ",", ";").Replace(plain) + "\r\nSource: a test\r\n"},
		"UTF-16":        {wide},
		"gzip":          {testpictures.Gzip(strings.TrimSpace(plain))},
		"labels apart":  {want.Table("%[2]s", whole), "digit\n" + want.Table("%[1]d", whole)},
	} {
		set, _, err := texts.open(Format{}, Choice{})
		if err != nil || set.Len() != 200 {
			t.Fatalf("%s: %v", name, err)
		}
		holdsPictures(t, name, set, 0, want, 0)
	}
}

func TestTheLabelIsFoundInATableSortedByIt(t *testing.T) {
	want := testpictures.New(400, 28, 28, 2)
	for i := range want.Labels {
		want.Labels[i] = byte(i / 300)
	}
	for _, line := range []string{"%d,%s", "%[2]s,%[1]d"} {
		set, _, err := files{want.Table(line, func(level byte) any { return level })}.open(Format{}, Choice{})
		if err != nil {
			t.Fatal(err)
		}
		holdsPictures(t, line, set, 0, want, 0)
	}
}

func greatest(set *Set) (most float64) {
	for i := range set.Len() {
		most = max(most, slices.Max(set.Row(i)))
	}
	return most
}

func TestANarrowTableIsPicturesOnlyOnRequest(t *testing.T) {
	want := testpictures.New(60, 8, 8, 10)
	texts := files{want.Table("%[2]s,%[1]d", func(level byte) any { return math.Round(float64(level) * 16 / 255) })}
	set, _, err := texts.open(Format{}, Choice{})
	if before, _, _ := read(texts[0], "", Choice{}); err != nil || set.IsPictures() || greatest(set) != 16 || !set.Data().SameRows(before.Data()) {
		t.Fatalf("it is no longer read as numbers: %v", err)
	}
	for _, format := range []Format{{Pixels: "yes"}, {AnyWidth: true}} {
		set, _, err = texts.open(format, Choice{})
		if err != nil {
			t.Fatal(err)
		}
		holdsPictures(t, "0 to 16", set, 0, want, 1./32+1./255)
	}
}

func TestOtherTablesOfASquareWidthStayNumbers(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, cell := range map[string]func(row, column int) any{
		"shares":   func(int, int) any { return random.Float64() },
		"a survey": func(int, int) any { return random.IntN(5) },
		"signed":   func(int, int) any { return random.IntN(200) - 100 },
		"spectra":  func(row, column int) any { return fmt.Sprintf("%.3f", 0.5+math.Sin(float64(row)+float64(column)/30)/2) },
	} {
		for _, width := range []int{64, 400} {
			text := rows(30, func(i int) string {
				return fmt.Sprint(names(width, func(j int) string { return fmt.Sprint(cell(i, j)) })+",", i%2)
			})
			if set, _, err := (files{text}).open(Format{AnyWidth: true}, Choice{}); err != nil || set.IsPictures() {
				t.Errorf("%s in %d columns: %v", name, width, err)
			}
		}
	}
}

func TestClassesPicksFromALabelWithTooMany(t *testing.T) {
	letters := testpictures.New(78, 17, 17, 26)
	table := "x,label\n" + rows(78, func(i int) string { return fmt.Sprintf("%d.5,%d", i, i%26) })
	for _, texts := range []files{{letters.PicturesIDX(), letters.LabelsIDX()}, {letters.CSV()}, {table}} {
		if _, _, err := texts.open(Format{}, Choice{}); !TooManyClasses(err) {
			t.Errorf("26 classes: %v", err)
		}
		set, r, err := texts.open(Format{}, Choice{Classes: []string{"25", "3", "12"}})
		if err != nil || !slices.Equal(set.Classes, []string{"3", "12", "25"}) || !slices.Equal(set.Y, slices.Repeat([]float64{0, 1, 2}, 3)) {
			t.Fatalf("%+v, %v", set, err)
		}
		if !slices.Equal(r.Rows, []int{3, 12, 25, 29, 38, 51, 55, 64, 77}) {
			t.Errorf("rows %v", r.Rows)
		}
		if _, _, err = texts.open(Format{}, Choice{Classes: []string{"3", "26"}}); !problem.Is(err, "data.no-class") {
			t.Error(err)
		}
	}
}

func TestATestTableIsReadAsItsTrainingTableWas(t *testing.T) {
	const train = "size,sex,kind\n1,m,cat\n2,f,dog\n3,f,eel\n4,m,dog\n"
	for _, texts := range []files{
		{train, "", "kind,note,sex,size\neel,a,f,5\nDog,b,f,6\n"},
		{train, "", "5,f,eel\n6,f,dog\n"},
	} {
		set, _, err := texts.open(Format{}, Choice{})
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(set.Features, set.X, set.Y, set.Held); got != "[size sex=m] [1 1 2 0 3 0 4 1 5 0 6 0] [0 1 2 1 2 1] [false false false false true true]" {
			t.Errorf("%q: %s", texts[2], got)
		}
	}
}

func TestATableTakesItsLabelsFromAnotherFile(t *testing.T) {
	set, _, err := files{"1,7\n2,9\n4,8\n", "kind\ncat\ndog\ncat\n", "5,6\n0,3\n", "dog\ndog\n"}.open(Format{}, Choice{})
	if err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(set.X, set.Classes, set.Y); got != "[1 7 2 9 4 8 5 6 0 3] [cat dog] [0 1 0 1 1]" {
		t.Error(got)
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	s, small := testpictures.New(200, 28, 28, 3), testpictures.New(20, 5, 5, 3)
	pictures, labels, table := s.PicturesIDX(), s.LabelsIDX(), s.CSV()
	zipped := testpictures.Gzip(pictures)
	for key, texts := range map[string]files{
		"idx-cut-header":      {pictures[:9], labels},
		"idx-cut-off":         {pictures[:len(pictures)-1], labels},
		"idx-long":            {pictures, labels + "\x01"},
		"idx-many":            {testpictures.IDX("", math.MaxUint32, 28, 28)},
		"many-pixels":         {testpictures.IDX("", 1, math.MaxUint32, math.MaxUint32)},
		"idx-dimensions":      {testpictures.IDX("", 1, 3, 8, 8)},
		"idx-type":            {"\x00\x00\x0d" + pictures[3:]},
		"not-square":          {testpictures.IDX("abc", 1, 3)},
		"empty":               {testpictures.IDX("", 0, 28, 28)},
		"gzip-cut-off":        {zipped[:len(zipped)-3], labels},
		"gzip-damaged":        {zipped[:len(zipped)-8] + "checksum", labels},
		"needs-labels":        {pictures},
		"only-labels":         {labels},
		"labels-swapped":      {labels, pictures},
		"labels-are-pictures": {pictures, pictures},
		"not-labels":          {pictures, table},
		"label-missing":       {pictures, "1\nNaN\n"},
		"stray-label":         {table + "inf" + strings.Repeat(",0", 784)},
		"label-count":         {pictures, small.LabelsIDX()},
		"label-count-rows":    {"1,2\n3,4\n", labels},
		"labelled-already":    {table, labels},
		"pixels-short":        {table[:len(table)-500]},
		"not-a-pixel":         {table + "1,256" + strings.Repeat(",0", 783)},
		"long-row":            {table + "1" + strings.Repeat(",0", 785)},
		"test-shape":          {pictures, labels, small.PicturesIDX(), small.LabelsIDX()},
		"test-needs-labels":   {pictures, labels, pictures},
		"test-class":          {pictures, labels, pictures, testpictures.New(200, 28, 28, 4).LabelsIDX()},
		"test-other-kind":     {"1,2\n3,4\n", "", pictures, labels},
		"test-columns":        {"a,b\n1,0\n3,1\n", "", "a,c\n1,0\n3,1\n"},
	} {
		_, _, err := texts.open(Format{}, Choice{})
		if !problem.Is(err, "data."+key) {
			t.Errorf("%s: %v", key, err)
		} else if both := problem.Text(err, "en") + problem.Text(err, "zh"); strings.ContainsAny(both, "{⟦") {
			t.Errorf("%s: %s", key, both)
		}
	}
}

// endless repeats a text for ever, and counts what has been read.
type endless struct {
	text string
	read int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.read%len(e.text):])
	e.read += n
	return n, nil
}

func TestAGzipThatUnpacksPastALimitIsNotReadToItsEnd(t *testing.T) {
	zeros := testpictures.Gzip(strings.Repeat("\x00", 1<<20))
	for key, start := range map[string]string{"data.idx-long": testpictures.IDX("", 100, 28, 28), "data.idx-many": testpictures.IDX("", 1e9, 28, 28)} {
		rest := &endless{text: zeros}
		_, err := Open(io.MultiReader(strings.NewReader(testpictures.Gzip(start)), rest), Format{}, nil)
		if !problem.Is(err, key) || rest.read > headSize {
			t.Errorf("%v, after %d bytes", err, rest.read)
		}
	}
	if _, err := Open(&endless{text: testpictures.Gzip(strings.Repeat("1,2,0\n", 1<<18))}, Format{}, nil); !problem.Is(err, "data.too-large") {
		t.Error(err)
	}
}

func TestReadingPicturesCanBeStoppedAnywhere(t *testing.T) {
	s := testpictures.New(300, 28, 28, 3)
	for _, text := range []string{s.PicturesIDX(), s.CSV()} {
		calls := 0
		_, _ = Open(strings.NewReader(text), Format{}, func(float64) bool {
			calls++
			return true
		})
		for _, left := range []int{1, calls / 2, calls - 5, calls} {
			_, err := Open(strings.NewReader(text), Format{}, func(float64) bool {
				left--
				return left > 0
			})
			if !errors.Is(err, sim.ErrStopped) {
				t.Errorf("of %d calls: %v", calls, err)
			}
		}
	}
}

func FuzzIDX(f *testing.F) {
	s := testpictures.New(3, 2, 3, 2)
	f.Add(s.PicturesIDX(), s.LabelsIDX(), "")
	f.Add(testpictures.Gzip(s.PicturesIDX()), "a\nb\na", "a b")
	f.Add(testpictures.IDX("abcdefgh", 2, 4), testpictures.Gzip(testpictures.IDX("\x01\x02", 2)), "")
	f.Fuzz(func(t *testing.T, pictures, labels, classes string) {
		opensOrRefuses(t, files{pictures, labels}, Format{}, Choice{Classes: strings.Fields(classes)})
		opensOrRefuses(t, files{s.PicturesIDX(), s.LabelsIDX(), pictures, labels}, Format{}, Choice{})
	})
}

func FuzzPixelTable(f *testing.F) {
	f.Add(testpictures.New(4, 2, 2, 2).CSV(), "")
	f.Add("r1c1,r1c2,r2c1,r2c2,held-out,y\n0,9,255,0,0,a\n1,,2,3,0,b\n0.0,1,2,3,1,b\n", "y")
	f.Fuzz(func(t *testing.T, text, label string) {
		opensOrRefuses(t, files{text, "", text}, Format{Pixels: "yes", Label: label}, Choice{})
		opensOrRefuses(t, files{text, label, text, label}, Format{}, Choice{})
	})
}

func opensOrRefuses(t *testing.T, texts files, format Format, choice Choice) {
	t.Helper()
	set, r, err := texts.open(format, choice)
	if err == nil && (set.Check(nil) != nil || len(r.Rows) != set.Len() || len(r.Sources) != set.Dim()) {
		t.Fatalf("an unsound set: %+v", set)
	}
	if _, worded := errors.AsType[*problem.Error](err); err != nil && (!worded || strings.Contains(err.Error(), "⟦")) {
		t.Fatal(err)
	}
}
