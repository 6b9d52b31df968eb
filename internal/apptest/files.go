package apptest

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// HostileTable is a CSV whose names look like markup, formulas and the app's own marks.
const HostileTable = "<script>alert(1)</script>,\"=1+1 \"\"q\"\" 'r'\",\ufdd3la\x07bel\n1,2,</text>&amp;\n2,1,{n}\ufdd1\n3,5,</text>&amp;\n"

// TeachersLesson is a lesson file of one step, whose answer is 9.
const TeachersLesson = `{"lesson-format": 1, "title": "期中复习 <b>", "steps": [{
	"settings": {"data": "or", "step": 50}, "ask": "要更新几次？", "type": ["k"], "answer": "updates", "explain": "共 {updates} 次。"}]}`

// TeachersExercise is an exercise file with one blank, whose answer is X[:, 0].
const TeachersExercise = `{"exercise-format": 1, "id": "column", "title": "第一列 <b>", "given": {"X": {"shape": ["n", "2"], "is": "points"}},
	"lines": [{"name": "x", "say": "第一列", "answer": "X[:, 0]"}], "train": {"data": "or", "steps": 1, "replay": ["x"], "predict": "x - 0.5"}}`

// RandomTable returns a CSV of points in two overlapping classes.
func RandomTable(rows, features int) string {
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
