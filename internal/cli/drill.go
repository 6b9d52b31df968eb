package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/drill"
	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

const longestWorksheet = 1000

func drillCommand(lang locale.Lang) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "drill",
		Short: lang.T("drill.cli.short"),
		Example: `  perceptronlab drill --seed 7 --count 12 --lang zh
  perceptronlab drill --kind update,converge --count 6 --json`,
		Args: cobra.NoArgs,
	}
	var names []string
	for _, kind := range drill.Kinds() {
		names = append(names, string(kind))
	}
	known := strings.Join(names, ", ")
	seed := cmd.Flags().Uint64("seed", 1, lang.T("drill.cli.seed"))
	count := cmd.Flags().Int("count", len(names), lang.T("drill.cli.count"))
	chosen := cmd.Flags().StringSlice("kind", nil, lang.T("drill.cli.kind", "kinds", known))
	asJSON := cmd.Flags().Bool("json", false, lang.T("drill.cli.json"))
	for _, name := range run.Conventions() {
		setting, _ := run.Lookup(name)
		cmd.Flags().Var(&settingFlag{setting: setting}, name, settingHelp(setting, lang))
	}
	addLangFlag(cmd, lang.T("drill.cli.lang"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 1 || *count > longestWorksheet {
			return problem.New("drill.cli.bad-count", "limit", longestWorksheet)
		}
		if len(*chosen) > 0 {
			names = *chosen
		}
		kinds := make([]drill.Kind, len(names))
		for i, name := range names {
			kinds[i] = drill.Kind(name)
			if !kinds[i].Exists() {
				return problem.New("drill.cli.bad-kind", "name", name, "kinds", known)
			}
		}
		var pairs []string
		for _, name := range run.Conventions() {
			pairs = append(pairs, name, cmd.Flags().Lookup(name).Value.String())
		}
		settings, err := run.NewSettings(pairs...)
		if err != nil {
			return err
		}
		sheet := drill.ConventionsOf(settings).Worksheet(kinds, *seed, *count, lang)
		if *asJSON {
			return writeWorksheetJSON(cmd.OutOrStdout(), sheet)
		}
		_, err = io.WriteString(cmd.OutOrStdout(), worksheetText(lang, *seed, sheet))
		return err
	}
	return cmd
}

func writeWorksheetJSON(out io.Writer, sheet []*drill.Question) error {
	type row struct {
		Kind     drill.Kind `json:"kind"`
		Question string     `json:"question"`
		Answer   string     `json:"answer"`
	}
	rows := make([]row, len(sheet))
	for i, q := range sheet {
		rows[i] = row{q.Kind, q.Text(), q.Answer()}
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(rows)
}

// worksheetText writes the questions and then, after a form feed so that it prints on a page of its
// own, the key.
func worksheetText(lang locale.Lang, seed uint64, sheet []*drill.Question) string {
	const indent = "\n    "
	var questions, key strings.Builder
	fmt.Fprintf(&questions, "%s\n%s\n", lang.T("drill.cli.sheet", "seed", seed), lang.T("drill.tolerance"))
	fmt.Fprintf(&key, "\n\f%s\n", lang.T("drill.cli.key", "seed", seed))
	for i, q := range sheet {
		var blanks []string
		for _, b := range q.Blanks {
			blanks = append(blanks, b.Label+" ______")
		}
		fmt.Fprintf(&questions, "\n%2d. %s\n", i+1, strings.ReplaceAll(q.Text(), "\n", indent)+indent+strings.Join(blanks, "   "))
		fmt.Fprintf(&key, "\n%2d. %s", i+1, q.Answer())
		for _, step := range q.Steps {
			key.WriteString(indent + strings.Join(append([]string{step.Title}, step.Lines...), indent+"  "))
		}
		key.WriteString("\n")
	}
	return questions.String() + key.String()
}
