package cli

import (
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// repeatSettings are the view settings that say which repeats are wanted.
var repeatSettings = []string{"repeat", "vary", "repeat-step"}

// wantsRepeats is false of a link that only has their figure in view.
func wantsRepeats(script run.Script) bool {
	return slices.ContainsFunc(repeatSettings, script.Settings().Given)
}

// withRepeatStep makes --step stop every repeated run, if the command has any. The step in a link is
// only where its own run was paused.
func withRepeatStep(cmd *cobra.Command, script run.Script) run.Script {
	flags := cmd.Flags()
	if script.HasRepeats() && flags.Changed("step") && !flags.Changed("repeat-step") && !flags.Lookup("repeat-step").Hidden {
		script, _ = script.With("repeat-step", script.Settings().Get("step")) // their ranges are the same
	}
	return script
}

// addRepeats trains the repeats that the run asks for, if any, on all the cores.
func addRepeats(result *run.Result, r *run.Run, pace sim.Pace) error {
	if !wantsRepeats(r.Script()) {
		return nil
	}
	repeats := r.Repeats(r.Script().Settings())
	trials, err := repeats.TryAll(runtime.GOMAXPROCS(0), pace)
	if err == nil {
		result.Repeats = repeats.Summary(trials)
	}
	return err
}

// repeatNotes says so if the repeats that a run asks for are all alike.
func repeatNotes(r *run.Run) []error {
	if settings := r.Script().Settings(); wantsRepeats(r.Script()) && r.Repeats(settings).Varying == nil {
		return []error{problem.New("repeats.same." + settings.Get("vary"))}
	}
	return nil
}

// endings says how the runs ended. One that is solved at once has not failed by leaving a mistake.
func (p report) endings(summary *run.Summary) string {
	if p.run.Settings().Model().Solved {
		return p.lang.T("cli.repeats-flawless", "count", summary.Converged)
	}
	var verdicts []string
	for _, verdict := range slices.Sorted(maps.Keys(summary.Verdicts)) {
		verdicts = append(verdicts, fmt.Sprint(summary.Verdicts[verdict], " ", verdict))
	}
	return strings.Join(verdicts, ", ")
}

func (p report) writeRepeats() {
	summary := p.result.Repeats
	if summary == nil {
		return
	}
	fmt.Fprintln(p.out)
	repeats := p.run.Repeats(p.run.Script().Settings())
	p.line("repeats", p.lang.T("cli.repeats", "n", summary.Runs, "verdicts", p.endings(summary)))
	if repeats.Varying != nil {
		p.line("", p.lang.Problem(repeats.Changing()))
	}
	if summary.Updates != nil && summary.Verdicts[run.Limit] > 0 && summary.Updates.Max == float64(repeats.Limit) {
		p.line("", p.lang.T("cli.repeats-limit", "n", repeats.Limit))
	}
	const row = "%-13s %11s %11s %11s %11s %11s"
	p.line("", fmt.Sprintf(row, "", "mean", "sd", "min", "median", "max"))
	for _, measure := range repeats.Measures {
		if s := summary.Of(measure); s != nil {
			cells := []any{measure.Key()}
			for _, x := range []float64{s.Mean, s.SD, s.Min, s.Median, s.Max} {
				cells = append(cells, fmt.Sprintf("%.6g", x))
			}
			p.line("", fmt.Sprintf(row, cells...))
		}
	}
}
