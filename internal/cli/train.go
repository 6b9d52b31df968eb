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
	r, notes, err := finishRun(cmd, args)
	if errors.Is(err, sim.ErrStopped) && r != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), langOf(cmd).T("cli.reached", "step", r.Step()))
	}
	if err != nil {
		return err
	}
	if r.Hint() == run.NoPoints {
		return problem.New(run.NoPoints.Key())
	}
	result, err := conclude(cmd, r, runFile)
	if err != nil {
		return err
	}
	return stream(cmd, func(out *bufio.Writer, pace sim.Pace) error {
		if o.json {
			printNotes(cmd, notes)
			return writeJSON(out, r, withNotes(result, notes, langOf(cmd)), o.trace, pace)
		}
		return report{out, langOf(cmd), r, result}.write(notes, o.trace, pace)
	})
}

// conclude works out the result and saves the run if there is a file for it.
func conclude(cmd *cobra.Command, r *run.Run, runFile *output) (run.Result, error) {
	pace, done := progress(cmd)
	defer done()
	result, err := r.Result(pace)
	if err == nil {
		err = addRepeats(&result, r, pace)
	}
	if err != nil || runFile == nil {
		return result, err
	}
	saved, err := r.Script().At(r.Step()).WithoutIgnored().Saved(pace)
	if err != nil {
		return result, err
	}
	return result, runFile.write([]byte(saved))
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

// writeJSON writes the result. Its trace goes out a row at a time, since it can be larger than memory.
func writeJSON(out io.Writer, r *run.Run, result notedResult, trace bool, pace sim.Pace) error {
	var object bytes.Buffer
	encoder := json.NewEncoder(&object)
	encoder.SetEscapeHTML(false) // or every & of the link is spelled out
	if err := encoder.Encode(result); err != nil || !trace {
		fmt.Fprint(out, &object)
		return err
	}
	fmt.Fprintf(out, `%s,"trace":[`, bytes.TrimSuffix(object.Bytes(), []byte("}\n")))
	separator := "\n"
	var rows rowEncoder
	err := r.Trace(1, r.Step(), true, pace, func(row run.TraceRow) {
		fmt.Fprint(out, separator)
		rows.write(out, row)
		separator = ",\n"
	})
	if err == nil {
		fmt.Fprintln(out, "]}")
	}
	return err
}
