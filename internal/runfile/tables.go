package runfile

import (
	"bufio"
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// MaxUpdates is the most rows in a table of updates: about what a spreadsheet can open.
const MaxUpdates = 1_000_000

// number writes the shortest text that reads back as x.
func number(x float64) string {
	if size := math.Abs(x); size == 0 || size >= 1e-5 && size < 1e15 {
		return strconv.FormatFloat(x+0, 'f', -1, 64)
	}
	return strconv.FormatFloat(x, 'g', -1, 64)
}

func each[T any](values []T, write func(T) string) []string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = write(value)
	}
	return texts
}

// textCell quotes a user's text. An apostrophe keeps a spreadsheet from running it as a formula,
// and the table reader takes that off again.
func textCell(text string) string {
	if x, err := strconv.ParseFloat(text, 64); err == nil && math.Abs(x) <= math.MaxFloat64 {
		return text
	}
	if start := strings.TrimSpace(text); start != "" && strings.ContainsRune("=+-@'", rune(start[0])) {
		text = "'" + text
	}
	return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
}

func writeRow(out *bufio.Writer, cells ...[]string) {
	_, _ = out.WriteString(strings.Join(slices.Concat(cells...), ",") + "\n") // Flush reports a failure
}

// writePoints writes every point, held-out ones too, with its label last. A test part of the points' own
// gets a column, and pixels run up to 255.
func writePoints(out *bufio.Writer, r *run.Run, _ string, pace sim.Pace) error {
	points := r.Points()
	var split []string
	if points.Held != nil {
		split = []string{dataset.SplitName}
	}
	names, classes := each(slices.Concat(points.Features, split, points.Labels), textCell), each(points.Classes, textCell)
	if strings.ContainsFunc(strings.Join(slices.Concat(names, classes), ""), func(r rune) bool { return r > '~' }) {
		names[0] = "\ufeff" + names[0] // or Excel takes the text for a local encoding
	}
	writeRow(out, names)
	return eachRow(points.Len(), len(names), pace, func(i int) {
		x := featureCells(points, i)
		if split != nil {
			x = append(x, map[bool]string{false: "0", true: "1"}[points.Held[i]])
		}
		if points.Regression() {
			writeRow(out, x, each(points.Target(i), number))
		} else {
			writeRow(out, x, []string{classes[points.Class(i)]})
		}
	})
}

func featureCells(points *dataset.Set, i int) []string {
	if points.IsPictures() {
		return each(points.Data().AppendPixels(nil, i), func(level byte) string { return strconv.Itoa(int(level)) })
	}
	return each(points.Row(i), number)
}

func numbered(prefix string, n int) []string {
	names := make([]string, n)
	for i := range names {
		names[i] = prefix + strconv.Itoa(i+1)
	}
	return names
}

// alphaColumns returns how many points get a column for their α: none unless the model is a dual
// form, and the same few points are there throughout.
func alphaColumns(r *run.Run) int {
	const most = 200
	renumbered := slices.ContainsFunc(editsSoFar(r), func(e run.Edit) bool {
		return e.Step > 0 && (e.Kind == run.Adds || e.Kind == run.Erases)
	})
	if !r.Settings().Model().DualForm || renumbered || r.Points().Len() > most {
		return 0
	}
	return r.Points().Len()
}

func editsSoFar(r *run.Run) []run.Edit {
	return slices.DeleteFunc(r.Script().Edits(), func(e run.Edit) bool { return e.Step > r.Step() })
}

// modelColumns names what a table of updates says of the model, besides α.
func modelColumns(r *run.Run) []string {
	var plane []string
	for j := range r.Points().Dim() {
		plane = append(plane, "w"+strconv.Itoa(r.Points().Number(j)))
	}
	if r.Settings().Curved() {
		plane = numbered("w", r.Train().Dim)
	}
	plane = append(plane, "b")
	switch model := r.Settings().Model(); {
	case r.Settings().Binary():
		return append([]string{"t_minus_y"}, plane...)
	case model.Linear:
		return plane
	case model.Network:
		return nil
	case !model.Multiclass:
		return []string{"b"}
	}
	columns := []string{"class", "predicted"}
	if r.TracesPlanes() {
		for _, class := range r.Points().Classes {
			columns = append(columns, each(plane, func(name string) string { return textCell(name + "[" + class + "]") })...)
		}
	}
	return columns
}

func writeUpdates(out *bufio.Writer, r *run.Run, _ string, pace sim.Pace) error {
	if r.Step() > MaxUpdates {
		return problem.New("runfile.too-many-updates", "limit", MaxUpdates)
	}
	header, alphas := []string{"update", "point"}, alphaColumns(r)
	model := r.Settings().Model()
	header = slices.Concat(header, modelColumns(r), numbered("alpha", alphas))
	if !r.Points().Regression() {
		header = append(header, "mistakes")
	}
	header = append(header, "loss")
	if model.KeepsAnswer {
		header = append(header, "answer_mistakes", "answer_loss")
	}
	writeRow(out, header)
	return r.Trace(1, r.Step(), alphas > 0, pace, func(row run.TraceRow) {
		if row.Points == nil {
			row.Points = []int{row.Point}
		}
		cells := []string{strconv.Itoa(row.Update), strings.Join(each(row.Points, strconv.Itoa), " ")}
		if model.Multiclass {
			cells = slices.Concat(cells, []string{textCell(row.Class), textCell(row.Predicted)}, each(row.PlaneValues(), number))
		}
		if row.Error != nil {
			cells = append(cells, number(*row.Error))
		}
		if row.B != nil {
			cells = slices.Concat(cells, each(row.W, number), []string{number(*row.B)}, each(row.Alpha[:alphas], number))
		}
		if row.Mistakes != nil {
			cells = append(cells, strconv.Itoa(*row.Mistakes))
		}
		cells = append(cells, number(row.Loss))
		if model.KeepsAnswer {
			cells = append(cells, strconv.Itoa(*row.AnswerMistakes), number(*row.AnswerLoss))
		}
		writeRow(out, cells)
	})
}

// writeHistory writes what the progress chart shows: every update at first, then ever fewer.
func writeHistory(out *bufio.Writer, r *run.Run, _ string, pace sim.Pace) error {
	samples := slices.DeleteFunc(slices.Clone(r.History()), func(s run.Sample) bool { return s.Updates >= r.Step() })
	samples = append(samples, r.Sample())
	header := []string{"update", "visits", "epochs", "loss", "mistakes", "accuracy", "test_loss", "test_mistakes", "test_accuracy", "estimated"}
	writeRow(out, header)
	fit := func(f sim.Fit) []string {
		switch {
		case f.Points == 0:
			return []string{"", "", ""}
		case r.Points().Regression():
			return []string{number(f.Loss), "", ""}
		}
		return []string{number(f.Loss), strconv.Itoa(f.Mistakes), number(f.Accuracy())}
	}
	return eachRow(len(samples), len(header), pace, func(i int) {
		s := samples[i]
		writeRow(out, each([]int{s.Updates, s.Visits, s.Epochs}, strconv.Itoa), fit(s.Train), fit(s.Test),
			[]string{strconv.FormatBool(s.Train.Estimated || s.Test.Estimated)})
	})
}

// writeWeights writes a file for the setting "weights". A kernel perceptron has only α and b.
func writeWeights(out *bufio.Writer, r *run.Run, _ string, pace sim.Pace) error {
	if err := checkSolved(r); err != nil {
		return err
	}
	weights, ok := r.WeightsFile()
	if !ok {
		return json.NewEncoder(out).Encode(run.Line{Alpha: r.Alpha(), B: new(r.Learner().Current().B)})
	}
	text, err := weights.Text(pace)
	if err == nil {
		_, err = out.WriteString(text + "\n")
	}
	return err
}

func checkSolved(r *run.Run) error {
	if r.Unsolvable() {
		return problem.New(run.NoHardMargin.Key())
	}
	return nil
}
