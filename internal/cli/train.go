package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"perceptronlab/internal/disk"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

type trainOptions struct {
	trace, json bool
	save        string
}

func trainCommand(lang locale.Lang) *cobra.Command {
	var options trainOptions
	cmd := &cobra.Command{
		Use:   "train [FILE]",
		Short: lang.T("cli.train.short"),
		Long:  lang.T("cli.train.long"),
		Example: `  perceptronlab train --data textbook --trace
  perceptronlab train --data xor --model mlp --step 600 --json
  perceptronlab train penguins.csv --label species --model mlp --test 0.3 --save penguins.run
  perceptronlab train --run penguins.run --step 50000
  perceptronlab train --data target --order random-mistake --repeat 1000
  cat points.tsv | perceptronlab train - --model svm --c 1`,
		RunE: options.train,
	}
	cmd.Flags().BoolVar(&options.trace, "trace", false, lang.T("cli.flag.trace"))
	cmd.Flags().BoolVar(&options.json, "json", false, lang.T("cli.flag.json"))
	cmd.Flags().StringVar(&options.save, "save", "", lang.T("cli.flag.save"))
	addRunFlags(cmd, lang, repeatSettings...)
	return cmd
}

func (o *trainOptions) train(cmd *cobra.Command, args []string) (err error) {
	var runFile *output
	if o.save != "" {
		if runFile, err = newOutput(cmd, args, o.save, disk.Run); err != nil {
			return err
		}
	}
	var finished bool
	r, notes, err := startRun(cmd, args, func(r *run.Run, pace sim.Pace) (err error) {
		finished, err = r.FinishBy(o.firstStint(r), pace)
		return err
	})
	if errors.Is(err, sim.ErrStopped) && r != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), langOf(cmd).T("cli.reached", "step", r.Step()))
	}
	if err != nil {
		return err
	}
	if r.Hint() == run.NoPoints {
		return problem.New(run.NoPoints.Key())
	}
	if runFile != nil {
		if err := saveRun(cmd, r, runFile); err != nil {
			return err
		}
	}
	if o.json {
		printNotes(cmd, notes)
	}
	if o.trace {
		if err := o.printTrace(cmd, tracing{r, finished}, notes); err != nil {
			return err
		}
	}
	return o.printResult(cmd, r, notes)
}

// firstStint returns how far to train before anything is printed. What is said of the points holds
// after the last edit, and a run is saved before its reader can leave.
func (o *trainOptions) firstStint(r *run.Run) int {
	if !o.trace || o.save != "" {
		return run.MaxStep
	}
	return max(traceBlock(r), r.Script().LastEditStep())
}

func saveRun(cmd *cobra.Command, r *run.Run, file *output) error {
	pace, done := progress(cmd)
	defer done()
	saved, err := r.Script().At(r.Step()).WithoutIgnored().Saved(pace)
	if err != nil {
		return err
	}
	return file.write([]byte(saved))
}

// printTrace finishes the run, and prints all that comes before its result.
func (o *trainOptions) printTrace(cmd *cobra.Command, t tracing, notes []error) error {
	return stream(cmd, func(out *bufio.Writer, pace sim.Pace) error {
		if o.json {
			return writeJSONTrace(out, t, pace)
		}
		p := report{out, langOf(cmd), t.run, t.run.Setup()}
		p.writeSetup(notes)
		return p.writeTrace(t, pace)
	})
}

func (o *trainOptions) printResult(cmd *cobra.Command, r *run.Run, notes []error) error {
	pace, done := progress(cmd)
	result, err := r.Result(pace)
	if err == nil {
		err = addRepeats(&result, r, pace)
	}
	done()
	if err != nil {
		return err
	}
	return stream(cmd, func(out *bufio.Writer, pace sim.Pace) error {
		if o.json {
			return writeJSON(out, withNotes(result, notes, langOf(cmd)), o.trace)
		}
		p := report{out, langOf(cmd), r, result}
		if !o.trace {
			p.writeSetup(notes)
		}
		return p.writeResult(pace)
	})
}

// notedResult is a result with the notes on its table and its settings.
type notedResult struct {
	run.Result
	Notes []string `json:"notes,omitempty"`
}

func withNotes(result run.Result, notes []error, lang locale.Lang) notedResult {
	noted := notedResult{Result: result}
	for _, note := range notes {
		noted.Notes = append(noted.Notes, scene.Literal(lang.Problem(note)))
	}
	return noted
}

// writeJSON writes the result, as the rest of the object that a trace has begun if there was one.
func writeJSON(out io.Writer, result notedResult, traced bool) error {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false) // or every & of the link is spelled out
	err := encoder.Encode(result)
	if traced {
		object.Next(len("{"))
	}
	fmt.Fprint(out, &object)
	return err
}

// writeJSONTrace begins the result's object. The trace goes out a row at a time, since it can be larger than memory.
func writeJSONTrace(out io.Writer, t tracing, pace sim.Pace) error {
	fmt.Fprint(out, `{"trace":[`)
	separator := "\n"
	var rows rowEncoder
	err := t.each(true, pace, func(row run.TraceRow) {
		fmt.Fprint(out, separator)
		rows.write(out, row)
		separator = ",\n"
	})
	if err == nil {
		fmt.Fprintln(out, "],")
	}
	return err
}
