package runfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// A run that was edited on the way cannot be trained again by rule alone. Its program lists the
// points of each update and makes the edits between them. A point that was moved or relabelled gets
// a further row in the program's table, and an erased one is simply never listed again.

// MaxReplayed is the most points that such a program lists.
const MaxReplayed = 500_000

// absent is the row of a point that is left out, erased or not yet added.
const absent = -1

func needsReplay(r *run.Run, start *run.State) bool {
	// An edit at step 0 is only another start, unless a clean pass had used up some of the order.
	return slices.ContainsFunc(editsSoFar(r), func(e run.Edit) bool {
		return e.Step > 0 || r.Step() > 0 && (e.Kind == run.Forces || start.Counts().Visits > 0)
	})
}

type replay struct {
	*program
	updates    []string // since the last edit
	statements []string

	// For the averaged perceptron: the visits that the mean holds, and those of them that the
	// current plane got from its own update.
	averaged, credited int
}

func (p *program) describeEdits(pace sim.Pace) error {
	listed := p.run.Step()
	if p.facts["batches"] {
		listed = p.run.Counts().Visits
	}
	if listed > MaxReplayed {
		return problem.New("runfile.too-long-to-replay", "limit", MaxReplayed)
	}
	r := replay{program: p}
	p.values["FIRST_ROWS"] = strconv.Itoa(p.table.Len())
	edits := slices.DeleteFunc(editsSoFar(p.run), func(e run.Edit) bool { return e.Step == 0 || e.Kind == run.Forces })
	err := p.run.Walk(1, p.run.Step(), pace, func(s *run.State) {
		r.addUpdate(s)
		if len(edits) > 0 && edits[0].Step == s.Step() && p.mayBeAtLimit(s) {
			r.endStretch()
			r.statements = append(r.statements, "forget()")
			r.facts["forgets"] = true
			r.credited = 0
		}
		for ; len(edits) > 0 && edits[0].Step == s.Step(); edits = edits[1:] {
			r.endStretch()
			r.statements = append(r.statements, p.comment+" "+p.say("edit", "n", s.Step(), "edit", r.describe(edits[0])))
			r.addEdit(edits[0], s)
		}
	})
	r.endStretch()
	p.values["REPLAY"] = strings.Join(r.statements, "\n")
	if p.dialect == golang {
		p.values["REPLAY"] = p.indented(p.values["REPLAY"])
	}
	present := slices.DeleteFunc(slices.Clone(r.rows), func(row int) bool { return row == absent })
	p.values["LAST_ROWS"] = p.typed("[]int", p.ints(present))
	if mean := averagerOf(p.run.State); mean != nil {
		_, held := mean.Visits()
		p.values["LAST_HOLD"] = strconv.Itoa(held - r.credited)
	}
	return err
}

func (r *replay) addUpdate(s *run.State) {
	rows := s.LastPointsThen()
	for i, point := range rows {
		rows[i] = r.rows[point]
	}
	switch mean := averagerOf(s); {
	case r.facts["batches"]:
		r.updates = append(r.updates, r.ints(rows))
	case mean != nil:
		earlier, _ := mean.Visits()
		survived := max(0, earlier-r.averaged-r.credited) // 0 where a line set by hand has emptied the mean
		r.updates = append(r.updates, r.ints([]int{survived, rows[0]}))
		r.averaged = earlier
		r.credited = 1
	default:
		r.updates = append(r.updates, strconv.Itoa(rows[0]))
	}
}

func (r *replay) endStretch() {
	if len(r.updates) == 0 {
		return
	}
	goType := "[]int"
	if strings.HasPrefix(r.updates[0], r.open) {
		goType = "[][]int"
	}
	r.statements = append(r.statements, "replay("+r.typed(goType, r.wrapped(r.updates))+")")
	r.updates = nil
}

var editKeys = map[run.EditKind]string{run.Adds: "added", run.Moves: "moved", run.Relabels: "relabelled", run.Erases: "erased"}

func (r *replay) describe(e run.Edit) string {
	switch {
	case e.Kind == run.Adds:
		e.At[0] = len(r.rows)
	case e.Setting() != "":
		return r.say("edit.setting", "name", e.Setting())
	case !e.ChangesPoints():
		return r.say("edit.weights")
	}
	return r.say("edit."+editKeys[e.Kind], "point", e.At[0]+1)
}

// addEdit makes an edit. s is the state after all the edits at its step.
func (r *replay) addEdit(e run.Edit, s *run.State) {
	state := func(format string, args ...any) { r.statements = append(r.statements, fmt.Sprintf(format, args...)) }
	switch last := len(e.Values) - 1; {
	case e.ChangesPoints():
		old, next := r.changePoint(e)
		if old != next && r.form.ReadsAllPoints {
			r.facts["replaces"] = true
			state("replace(%d, %d)", old, next)
		}
	case e.Setting() != "":
		r.facts["penalised"] = r.facts["penalised"] || e.Kind != run.SetsRate
		state("%s = %s", e.Setting(), number(e.Values[0]))
	case e.Kind == run.SetsLine:
		r.facts["sets-line"] = true
		r.credited = 0
		state("%s(%s, %s)", r.setLine, r.vector(e.Values[:last]), number(e.Values[last]))
	case r.model.Multiclass:
		state("w, b = %s", r.planes(s.Multiclass().Planes()))
		if r.facts["exact"] {
			state("restart()")
		}
	case e.Kind == run.SetsWeights:
		for at, value := range s.Network().All() {
			state("%s", r.setParameter(at, value))
		}
	default:
		state("%s", r.setParameter(e.Param(), e.Values[0]))
	}
}

// changePoint returns a point's rows in the table before and after an edit.
func (r *replay) changePoint(e run.Edit) (old, next int) {
	if e.Kind == run.Adds {
		next = r.addRow(e.Values[:r.table.Dim()], e.Values[r.table.Dim():])
		r.rows = append(r.rows, next)
		return absent, next
	}
	point := e.At[0]
	old = r.rows[point]
	switch {
	case e.Kind == run.Erases:
		r.rows = slices.Delete(r.rows, point, point+1)
		return old, absent
	case old == absent:
	case e.Kind == run.Moves:
		r.rows[point] = r.addRow(e.Values, r.table.Target(old))
	default:
		r.rows[point] = r.addRow(r.table.Row(old), e.Values)
	}
	return old, r.rows[point]
}
