package cli

import (
	"cmp"
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// usageError is a wrong use of a command, as opposed to bad input. So is any error before it starts.
type usageError struct{ error }

func (e usageError) Unwrap() error { return e.error }

// oneFile refuses a second argument.
func oneFile(_ *cobra.Command, args []string) error {
	if len(args) > 1 {
		return usageError{problem.New("cli.one-file", "first", args[0], "second", args[1])}
	}
	return nil
}

// checkCommand refuses a first argument that is no file or link, and looks meant as a command.
func checkCommand(root *cobra.Command, arg string) error {
	_, err := os.Stat(arg)
	switch similar := root.SuggestionsFor(arg); {
	case err == nil || arg == "-" || isLink(arg):
	case len(similar) > 0:
		return usageError{problem.New("cli.unknown-command-near", "name", arg, "nearest", similar[0])}
	case !strings.ContainsAny(arg, `./\`):
		return usageError{problem.New("cli.unknown-command", "name", arg)}
	}
	return nil
}

// explainFlagError names the likely cause of an unknown flag: a misspelt command before it, or a misspelt setting.
func explainFlagError(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	switch {
	case !ok:
	case !cmd.HasParent() && cmd.Flags().NArg() > 0:
		return cmp.Or(checkCommand(cmd, cmd.Flags().Arg(0)), err)
	case cmd.Flags().Lookup("model") != nil && unknown.GetSpecifiedShortnames() == "":
		var others []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { others = append(others, flag.Name) })
		return run.Unknown(unknown.GetSpecifiedName(), others...)
	}
	return err
}
