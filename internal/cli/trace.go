package cli

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// tracing is a run that has made its first updates.
type tracing struct {
	run      *run.Run
	finished bool
}

// each shows visit every update, and finishes the run on the way. The stints grow, since tracing
// one may replay all before it.
func (t tracing) each(withAlpha bool, pace sim.Pace, visit func(run.TraceRow)) error {
	for r, from := t.run, 1; ; {
		err := r.Trace(from, r.Step(), withAlpha, pace, visit)
		if err != nil || t.finished {
			return err
		}
		from = r.Step() + 1
		if t.finished, err = r.FinishBy(4*r.Step(), pace); err != nil {
			return err
		}
	}
}

// traceBlock returns how many rows are printed at a time, so that the first come at once and few are held.
func traceBlock(r *run.Run) int {
	const mostRows, blockWork = 1000, 500_000_000
	return min(mostRows, 1+blockWork/(1+r.Train().Len()*r.Train().Dim))
}

func (p report) writeTrace(t tracing, pace sim.Pace) error {
	block := traceBlock(p.run)
	_ = p.out.Flush() // the pace notices a failure
	table, withAlpha := columns{out: p.out}, p.showsAlpha()
	err := t.each(withAlpha, pace, func(row run.TraceRow) {
		if row.Update == 1 {
			fmt.Fprintln(p.out)
			table.add(p.traceHeads(row))
		}
		table.add(p.traceCells(row))
		if row.Update%block == 0 {
			table.flush()
		}
	})
	table.flush()
	return err
}

// columns aligns cells to the right. A column is as wide as its widest cell so far.
type columns struct {
	out    *bufio.Writer
	widths []int
	held   [][]string
}

func (c *columns) add(cells []string) {
	c.held = append(c.held, cells)
	c.widths = append(c.widths, make([]int, max(0, len(cells)-len(c.widths)))...)
	for i, cell := range cells {
		c.widths[i] = max(c.widths[i], textWidth(cell))
	}
}

func (c *columns) flush() {
	for _, cells := range c.held {
		for i, cell := range cells {
			cells[i] = padding(cell, c.widths[i]) + cell
		}
		fmt.Fprintln(c.out, strings.Join(cells, "  "))
	}
	c.held = c.held[:0]
	_ = c.out.Flush() // the pace notices a failure
}

// showsAlpha reports whether the trace has a column for each point, which takes few points that stay the same.
func (p report) showsAlpha() bool {
	return p.result.Rows <= mostAlphas && !slices.ContainsFunc(p.run.Script().Edits(), run.Edit.ChangesPoints)
}

func (p report) traceHeads(row run.TraceRow) []string {
	heads := []string{p.lang.T("cli.column.update"), p.lang.T("cli.column.point")}
	if row.Class != "" {
		heads = append(heads, p.lang.T("cli.column.class"), p.lang.T("cli.column.predicted"))
	}
	if row.Weights != nil {
		for _, class := range p.run.Points().Classes {
			for j := range row.Weights.W[0] {
				heads = append(heads, "w"+p.run.Points().Subscript(j)+"["+class+"]")
			}
			heads = append(heads, "b["+class+"]")
		}
	}
	if row.Error != nil {
		heads = append(heads, "t−y")
	}
	for j := range row.W {
		if p.notation().Curved {
			heads = append(heads, "w["+plot.InputName(p.run.State, j)+"]")
		} else {
			heads = append(heads, "w"+p.run.Points().Subscript(j))
		}
	}
	if row.B != nil && !p.notation().NoBias {
		heads = append(heads, "b")
	}
	for i := range row.Alpha {
		heads = append(heads, "α"+locale.Subscript(i+1))
	}
	if row.Mistakes != nil {
		heads = append(heads, p.lang.T("cli.column.mistakes"))
	}
	heads = append(heads, p.lang.T("cli.column.loss"))
	if row.AnswerMistakes != nil {
		heads = append(heads, p.lang.T("cli.column.answer-mistakes"), p.lang.T("cli.column.answer-loss"))
	}
	return heads
}

func (p report) traceCells(row run.TraceRow) []string {
	cells := []string{strconv.Itoa(row.Update), strconv.Itoa(row.Point)}
	if row.Points != nil {
		cells[1] = p.lang.T("cli.batch", "n", len(row.Points))
	}
	if row.Class != "" {
		cells = append(cells, row.Class, row.Predicted)
	}
	cells = append(cells, plainAll(row.PlaneValues())...)
	if row.Error != nil {
		cells = append(cells, plain(*row.Error))
	}
	cells = append(cells, plainAll(row.W)...)
	if row.B != nil && !p.notation().NoBias {
		cells = append(cells, plain(*row.B))
	}
	cells = append(cells, plainAll(row.Alpha)...)
	if row.Mistakes != nil {
		cells = append(cells, strconv.Itoa(*row.Mistakes))
	}
	cells = append(cells, plain(row.Loss))
	if row.AnswerMistakes != nil {
		cells = append(cells, strconv.Itoa(*row.AnswerMistakes), plain(*row.AnswerLoss))
	}
	return cells
}
