package dataset

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"testing"

	"perceptronlab/sim"
)

const wideColumns = 300

func wideCell(row, column int) int { return (row*row/7 + row*column + column/3) % 10 }

// wideText has the label and a column of words in the middle, and a gap in its second row.
func wideText(first, rows int) string {
	var text strings.Builder
	for row := first - 1; row < first+rows; row++ {
		for j := range wideColumns {
			switch {
			case row < first && j == 100:
				text.WriteString("label")
			case row < first:
				fmt.Fprint(&text, "c", j)
			case j == 100 || j == 200:
				text.WriteString([]string{"no", "yes"}[wideCell(row+j/200, j+1)%2])
			case row != 1 || j != 5:
				text.WriteByte(byte('0' + wideCell(row, j)))
			}
			text.WriteByte(",\n"[j/(wideColumns-1)])
		}
	}
	return text.String()
}

func wideRow(row int) (x []float64) {
	for j := range wideColumns {
		if j == 200 {
			x = append(x, float64(wideCell(row+1, j+1)%2))
		} else if j != 100 {
			x = append(x, float64(wideCell(row, j)))
		}
	}
	return x
}

func TestALargeTableIsHeldOnceHoweverItIsUsed(t *testing.T) {
	const rows, tests = sim.MostCopied/wideColumns + 200, 50
	text := wideText(0, rows)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)

	file, err := Open(strings.NewReader(text), Format{Size: len(text), Pixels: "no"}, nil)
	if err != nil {
		t.Fatal(err)
	}
	test, _ := Open(strings.NewReader(wideText(rows, tests)), Format{Pixels: "no"}, nil)
	set, _, err := file.Select(test, Choice{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	some, _ := set.Choose(slices.Concat(set.Features[150:], set.Features[:1]), "")
	square := sim.InputMap{Terms: []sim.Term{{Kind: sim.TermProduct, I: 3, J: 199}, {I: 298}}}
	derived, _ := square.View(set.Data(), nil)

	runtime.ReadMemStats(&after)
	const perCell = 2 + 2 + 9 + 4 // the text, its chunks on the way, the table, and all else. A copy would take 8 more
	if got := float64(after.TotalAlloc-before.TotalAlloc) / (rows * wideColumns); got > perCell {
		t.Errorf("%.1f bytes were allocated for each cell", got)
	}
	if set.Len() != rows-1+tests {
		t.Fatalf("%d points", set.Len())
	}
	for _, point := range []int{1, 2, 777, rows - 2, rows - 1, set.Len() - 1} {
		want := wideRow(point + 1)
		if !slices.Equal(set.Row(point), want) || set.Data().At(point, 199) != want[199] {
			t.Errorf("point %d is %v, not %v", point, set.Row(point), want)
		}
		if !slices.Equal(some.Row(point), slices.Concat(want[150:], want[:1])) {
			t.Errorf("some features of point %d are %v", point, some.Row(point))
		}
		if !slices.Equal(derived.Row(point), []float64{want[3] * want[199], want[298]}) {
			t.Errorf("the inputs of point %d are %v", point, derived.Row(point))
		}
	}
}

func TestASizeThatIsWrongChangesNothing(t *testing.T) {
	text := wideText(0, 200)
	for _, size := range []int{0, 1, len(text) / 2, 2 * len(text)} {
		if table, err := Read(strings.NewReader(text), Format{Size: size}, nil); err != nil || table.text != text {
			t.Errorf("with a size of %d the text is another, or %v", size, err)
		}
	}
}
