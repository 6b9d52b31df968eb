package dataset

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"perceptronlab/sim/problem"
)

func FuzzRead(f *testing.F) {
	for _, seed := range []string{
		plainFile, "sep=;\n\"a\"\"\";b\n1.234,5;(2%)\nTotal;1", "+1 qid:1 0:1 3:2 # c\n-1", "\xff\xfe1\x00",
		"# u v\n1 2\n@attribute a b\n", ",0,1\n0,1.5,2\n1,'a b',-\n2,3,+\n3,4,none", "|a|b|\n|---|---|\n|1|2|\n(1 row)",
		arffFile, truthTable, twinFile, "4,2,cat,dog\n1,2,0\n", workbook(f, nil),
	} {
		f.Add(seed, "", "", uint8(0))
	}
	f.Fuzz(func(t *testing.T, text, label, features string, pick uint8) {
		readsOrRefuses(t, text, Format{Header: headers[pick/3%3]}, Choice{Label: label, Features: strings.Fields(features), Task: Task(pick % 3)})
	})
}

var headers = []string{"", "yes", "no"}

// Damage to a zip file seldom gets past its checksums, so this fuzzes what is inside.
func FuzzWorkbook(f *testing.F) {
	f.Add(workbookParts["xl/worksheets/sheet2.xml"], workbookParts["xl/sharedStrings.xml"])
	f.Fuzz(func(t *testing.T, sheet, shared string) {
		readsOrRefuses(t, workbook(t, map[string]string{"xl/worksheets/sheet2.xml": sheet, "xl/sharedStrings.xml": shared}), Format{}, Choice{})
	})
}

func readsOrRefuses(t *testing.T, text string, format Format, choice Choice) {
	t.Helper()
	table, err := Read(strings.NewReader(text), format, nil)
	if err == nil {
		for i := range table.Len() {
			table.Cells(i)
		}
		var set *Set
		var r Reading
		if set, r, err = table.Select(choice, nil); err == nil {
			if set.Check(nil) != nil || len(r.Sources) != set.Dim() || set.Len()+set.Skipped != table.Len() {
				t.Fatalf("%q: %d + %d of %d rows: %v", text, set.Len(), set.Skipped, table.Len(), set.Check(nil))
			}
			return
		}
	}
	if message := problem.Text(err, "zh"); strings.HasPrefix(message, "⟦") {
		t.Fatal(message)
	}
}

// Nearly right tables reach corners that random bytes seldom do.
func TestOddCellsAnywhere(t *testing.T) {
	odd := []string{
		"", "1,234", "-", "+", "a", "#N/A", "#", "# ", "%", "@attribute a b", `"`, "'", `""`, ",", ";", "\t", " ", "\n", "\r",
		"0:1", "qid:1", "Total", "y", "label", "id", "sep=", "---", "\x01", "(1)", "，", "\ufeff", "rows", "none",
		"A", "b", "TRUE", "{a,b}", "{0 1}",
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 40_000 {
		separator, width, sparse := separators[random.IntN(len(separators))], 2+random.IntN(3), random.IntN(3) == 0
		text := rows(1+random.IntN(7), func(int) string {
			cells := make([]string, width)
			for j := range cells {
				if cells[j] = fmt.Sprint(float64(random.IntN(5)) / 2); random.IntN(4) == 0 {
					cells[j] = odd[random.IntN(len(odd))]
				} else if sparse && j > 0 {
					cells[j] = fmt.Sprint(j, ":", cells[j])
				}
			}
			return strings.Join(cells, separator)
		})
		if random.IntN(5) == 0 {
			text = rows(random.IntN(5), func(j int) string {
				return fmt.Sprint("@attribute a", j, " ", []string{"real", "{a,b}"}[random.IntN(2)])
			}) + "@data\n" + text
		}
		choice := Choice{Task: Task(random.IntN(3)), Features: []string{"1", "2"}[:random.IntN(3)]}
		readsOrRefuses(t, text, Format{Header: headers[random.IntN(3)]}, choice)
	}
}

func TestNumbersAgreeWithStrconv(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringMatching(`[-+]?[0-9]{1,12}(\.[0-9]{0,12})?([eE]-?[0-9])?`).Draw(t, "text")
		want, _ := strconv.ParseFloat(text, 64)
		if got, f := classify(text); !f.number() || got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestAnyStyleReadsBackOrIsRefused(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		separator := rapid.SampledFrom([]string{",", ";", "\t", " ", "  ", ", ", "|"}).Draw(t, "separator")
		end := rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\n\n"}).Draw(t, "end")
		mark := rapid.SampledFrom([]string{".", ","}).Draw(t, "mark")
		quoted := rapid.Bool().Draw(t, "quoted") || mark == separator[:1]
		labels := rapid.SampledFrom([][]string{{"0", "1"}, {"-1", "+1"}, {"no", "yes"}, {"否", "是"}}).Draw(t, "labels")
		text := rapid.SampledFrom([]string{"", "A title" + end, "# a, b; c" + end}).Draw(t, "top")
		line := func(cells ...string) {
			for i := range cells {
				if quoted {
					cells[i] = `"` + cells[i] + `"`
				}
			}
			text += strings.Join(cells, separator) + end
		}
		if rapid.Bool().Draw(t, "header") {
			line("u", "v", "kind")
		}
		var x, y []float64
		for i := range rapid.IntRange(2, 12).Draw(t, "rows") {
			number := func() string {
				x = append(x, float64(rapid.IntRange(-20000, 20000).Draw(t, "x")*2+1)/1000)
				return strings.Replace(fmt.Sprint(x[len(x)-1]), ".", mark, 1)
			}
			line(number(), number(), labels[i%2])
			y = append(y, float64(i%2))
		}
		set, r, err := read(text, "", Choice{})
		if problem.Is(err, "data.unclear-mark") || slices.ContainsFunc(r.Notes, func(note error) bool { return problem.Is(note, "data.note.thousands") }) {
			return
		}
		if err != nil || !slices.Equal(set.X, x) || !slices.Equal(set.Y, y) || set.Positive != 1 {
			t.Fatalf("%q: %+v, %v", text, set, err)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []struct {
		name, cell string
		features   int
	}{
		{"2 features", "%.4[2]f,", 2},
		{"4 features of 17 digits", "%[2]v,", 4},
		{"13 features as LIBSVM", "%d:%.4f ", 13},
		{"50 MB", "%.5[2]f,", 60},
	} {
		text := rows(MaxRows, func(i int) string {
			var line []byte
			for j := range c.features {
				line = fmt.Appendf(line, c.cell, j+1, random.NormFloat64())
			}
			if label := []string{"no", "yes"}[i%2]; strings.HasSuffix(c.cell, ",") {
				return string(line) + label
			}
			return strconv.Itoa(i%2) + " " + string(line)
		})
		b.Run(c.name, func(b *testing.B) {
			b.SetBytes(int64(len(text)))
			b.ReportAllocs()
			last, longest := time.Now(), time.Duration(0)
			pace := func(float64) bool {
				last, longest = time.Now(), max(longest, time.Since(last))
				return true
			}
			for b.Loop() {
				table, err := Read(strings.NewReader(text), Format{}, pace)
				if err != nil {
					b.Fatal(err)
				}
				if set, _, err := table.Select(Choice{}, pace); err != nil || set.Len() != MaxRows {
					b.Fatal(err)
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "ms-longest-slice")
		})
	}
}
