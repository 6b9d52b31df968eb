package exercise

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/numpy"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
)

const (
	sigmoidSource = `def sigmoid(z):
    return 1 / (1 + np.exp(-z))`

	uniformSource = `def uniform(*shape, state=[%d]):
    numbers = np.empty(shape)
    for at in np.ndindex(shape):
        state[0] = state[0] * %d %% %d
        numbers[at] = state[0] / %[3]d
    return numbers`
)

// Program returns Python that trains as Train does, and prints what it has learned. The candidate's
// lines are written from what was parsed, so nothing else of their text gets in.
func (ex *Exercise) Program(typed Typed, lang locale.Lang) (string, error) {
	if i := slices.IndexFunc(ex.Lines, func(l *Line) bool { return l.Blank && !typed.Has(l) }); i >= 0 {
		return "", problem.New("exercise.unwritten", "name", ex.Lines[i].Target())
	}
	code, err := ex.program(typed)
	if err == nil {
		err = ex.checkNames(code)
	}
	if err != nil {
		return "", err
	}
	w := &source{Exercise: ex, code: code, lang: lang}
	w.opening()
	w.loop()
	w.ending()
	return w.String(), nil
}

// checkNames refuses a name that the exercise does not give, to which Python might give another meaning.
func (ex *Exercise) checkNames(code map[*Line]*numpy.Expr) error {
	s := ex.inputs(0)
	for _, l := range ex.Lines {
		_, err := s.value(code[l], nil)
		if fault, ok := errors.AsType[*numpy.Error](err); ok && (fault.Fault == numpy.Unknown || fault.Fault == numpy.Unsupported) {
			return l.failed(err)
		}
		if l.At == "" {
			s[l.Name], _ = s.value(l.Answer, nil) // Verify has run it
		}
	}
	return nil
}

// source is a program while it is being written.
type source struct {
	*Exercise
	strings.Builder
	code map[*Line]*numpy.Expr
	lang locale.Lang
}

func (w *source) write(format string, args ...any) { fmt.Fprintf(w, format+"\n", args...) }

func (w *source) opening() {
	// The title is not in the first two lines, where Python would obey a "coding:" in it.
	w.write("import numpy as np\n\n# %s\n\n\n%s\n\n", w.Title.In(w.lang), sigmoidSource)
	if slices.ContainsFunc(w.Given, func(g Given) bool { return g.kind == uniform }) {
		w.write("# %s", w.lang.T("exercise.code.uniform"))
		w.write(uniformSource+"\n\n", lehmerSeed, lehmerFactor, lehmerModulus)
	}
	s := w.start()
	for _, name := range w.sizes {
		w.write("%s = %d", name, s.size(name))
	}
	for _, g := range w.Given {
		if g.kind != index && g.kind != step && g.kind != uniform {
			w.write("%s = %s", g.Name, literal(s[g.Name]))
		}
	}
}

func (w *source) loop() {
	w.lines("", func(l *Line) bool { return l.once })
	w.write("\nfor step in range(1, %d):", w.plan.steps+1)
	for _, g := range w.Given {
		switch g.kind {
		case index:
			w.write("    %s = (step - 1) %% %s", g.Name, rows)
		case step:
			w.write("    %s = step", g.Name)
		case uniform:
			w.write("    %s = uniform(%s)", g.Name, strings.Join(g.Shape, ", "))
		}
	}
	w.lines("    ", func(l *Line) bool { return !l.once })
}

func (w *source) lines(indent string, wanted func(*Line) bool) {
	condition := ""
	for _, l := range w.Lines {
		if !wanted(l) {
			continue
		}
		inner := indent
		if l.If != "" {
			inner += "    "
			if l.If != condition {
				w.write("%sif %s:", indent, l.If)
			}
		}
		condition = l.If
		w.write("%s%s = %s", inner, l.Target(), w.code[l].String())
	}
}

func (w *source) ending() {
	w.write("")
	for _, name := range w.learned() {
		w.write(`print("%s =", np.asarray(%[1]s).tolist())`, name)
	}
	w.lines("", func(l *Line) bool { return slices.Contains(w.plan.replay, l.Name) })
	w.write(`print("scores =", np.asarray(%s).tolist())`, w.plan.predict.String())
}

// literal writes a value so that Python reads the same bits.
func literal(a numpy.Array) string {
	numbers := make([]string, len(a.Data))
	for k, x := range a.Data {
		numbers[k] = strconv.FormatFloat(x, 'g', -1, 64)
		if !strings.ContainsAny(numbers[k], ".e") {
			numbers[k] += ".0"
		}
	}
	switch {
	case len(a.Shape) == 0:
		return numbers[0]
	case !slices.ContainsFunc(a.Data, func(x float64) bool { return x != 0 }):
		return "np.zeros(" + numpy.ShapeText(a.Shape) + ")"
	}
	const perLine = 8
	items := numbers
	if len(a.Shape) == 2 {
		items = nil
		for row := range slices.Chunk(numbers, a.Shape[1]) {
			items = append(items, "["+strings.Join(row, ", ")+"]")
		}
	}
	text := "np.array([\n"
	for line := range slices.Chunk(items, max(1, perLine*len(items)/len(numbers))) {
		text += "    " + strings.Join(line, ", ") + ",\n"
	}
	return text + "])"
}
