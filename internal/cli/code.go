package cli

import (
	"bufio"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/disk"
	"perceptronlab/internal/runfile"
	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

func codeCommand(lang locale.Lang) *cobra.Command {
	return fileCommand("code", lang, runfile.Programs(), `  perceptronlab code --data textbook --as python
  perceptronlab code --data moons --hidden 8 --step 5000 --as pytorch -o moons.py
  perceptronlab code points.csv --model pocket --as go -o train.go`)
}

func exportCommand(lang locale.Lang) *cobra.Command {
	return fileCommand("export", lang, runfile.Tables(), `  perceptronlab export --data spiral --points 500 --as points -o spiral500.csv
  perceptronlab export --data textbook --model dual --as updates
  perceptronlab export --run penguins.run --as weights -o weights.json
  perceptronlab export --data target --repeat 1000 --as repeats -o runs.csv`, repeatSettings...)
}

// fileCommand trains a run and writes it as one of the kinds.
func fileCommand(name string, lang locale.Lang, kinds []runfile.Kind, example string, views ...string) *cobra.Command {
	var names []string
	for _, kind := range kinds {
		names = append(names, kind.Name)
	}
	choices := strings.Join(names, ", ")
	cmd := &cobra.Command{
		Use: name + " [FILE]", Short: lang.T("runfile." + name + ".short"), Long: lang.T("runfile." + name + ".long"), Example: example,
	}
	as := cmd.Flags().String("as", "", lang.T("runfile.flag.as", "choices", choices))
	path := cmd.Flags().StringP("output-file", "o", "", lang.T("runfile.flag.output"))
	addRunFlags(cmd, lang, views...)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		i := slices.Index(names, strings.ToLower(*as))
		if *as == "" {
			i = max(0, slices.IndexFunc(kinds, func(kind runfile.Kind) bool { return sameEnding(kind.File, *path) }))
			if cmd.Flags().Changed("repeat") && kinds[i].Name == runfile.Points.Name {
				i = slices.Index(names, runfile.Repeats.Name)
			}
		}
		if i < 0 {
			return usageError{problem.New("runfile.unknown-kind", "name", *as, "choices", choices)}
		}
		for _, view := range views { // so that it gets a note, if it was given for another kind
			cmd.Flags().Lookup(view).Hidden = kinds[i].Name != runfile.Repeats.Name
		}
		if kinds[i].Name == runfile.Repeats.Name && !slices.ContainsFunc([]string{"vary", "run"}, cmd.Flags().Changed) {
			_ = cmd.Flags().Set("vary", "all") // the default, which says that repeats are wanted
		}
		if err := checkEnding(kinds[i], *path); err != nil {
			return err
		}
		return writeRunFile(cmd, args, kinds[i], *path)
	}
	return cmd
}

func sameEnding(a, b string) bool { return strings.EqualFold(filepath.Ext(a), filepath.Ext(b)) }

// checkEnding refuses a path whose ending promises another form than the kind's.
func checkEnding(kind runfile.Kind, path string) error {
	others := []string{".csv", ".json", ".py", ".go", ".xlsx", ".xls", ".ipynb"}
	if sameEnding(kind.File, path) || !slices.ContainsFunc(others, func(ending string) bool { return sameEnding(ending, path) }) {
		return nil
	}
	return usageError{problem.New("runfile.wrong-ending", "file", path, "kind", kind.Name, "ending", filepath.Ext(kind.File))}
}

func writeRunFile(cmd *cobra.Command, args []string, kind runfile.Kind, path string) error {
	write := func(text []byte) error {
		_, err := cmd.OutOrStdout().Write(text)
		return err
	}
	if path != "" && path != "-" {
		out, err := newOutput(cmd, args, path, diskKind(kind))
		if err != nil {
			return err
		}
		write = out.write
	} else if kind.Name == runfile.Updates.Name {
		return printUpdates(cmd, args)
	}
	text, err := produce(cmd, args, func(r *run.Run, pace sim.Pace) ([]byte, error) {
		return kind.Bytes(r, string(langOf(cmd)), pace)
	})
	if err != nil {
		return err
	}
	return write(text)
}

// printUpdates streams, as a trace does: every row is measured on all the points, and there may be a million.
func printUpdates(cmd *cobra.Command, args []string) error {
	r, notes, err := finishRun(cmd, args)
	if err != nil {
		return err
	}
	if r.Step() <= runfile.MaxUpdates { // or the refusal is the one message
		printNotes(cmd, append(notes, unusedViews(cmd, r.Script())...))
	}
	return stream(cmd, func(out *bufio.Writer, pace sim.Pace) error {
		return runfile.Updates.Write(out, r, string(langOf(cmd)), pace)
	})
}

// diskKind counts all programs as one kind, so that one language may replace another.
func diskKind(kind runfile.Kind) disk.Kind {
	if slices.ContainsFunc(runfile.Programs(), func(program runfile.Kind) bool { return program.Name == kind.Name }) {
		return disk.Program
	}
	return disk.Kind(kind.Name)
}
