// Package cli is the command line: one file for each command, and the helpers that they share.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// version is set by the linker for a release.
var version string

// The exit statuses.
const (
	exitDone        = 0
	exitBadInput    = 1
	exitBadUsage    = 2
	exitInterrupted = 130
)

// Window opens the desktop window and returns when it is closed. At most one of file and link is
// not empty: the path of a table or a saved run ("-" for standard input), or the part of a link after its "#".
type Window func(file, link string) error

// Main runs the process's command line and returns its exit status. It calls open on the caller's goroutine.
func Main(open Window) int {
	return execute(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr, open)
}

func execute(ctx context.Context, args []string, in io.Reader, out, errOut io.Writer, open Window) int {
	lang := language(args)
	root := rootCommand(lang, open)
	root.SetArgs(append([]string{}, args...))
	root.SetIn(in)
	root.SetOut(out)
	root.SetErr(errOut)
	started := false
	for _, cmd := range root.Commands() {
		catchInterrupt(cmd)
	}
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		err := cmd.ValidateRequiredFlags()
		started = err == nil
		return err
	}
	cmd, err := root.ExecuteContextC(context.WithValue(ctx, langKey{}, lang))
	if err == nil {
		return exitDone
	}
	if errors.Is(err, sim.ErrStopped) {
		fmt.Fprintln(errOut, lang.T("cli.interrupted"))
		return exitInterrupted
	}
	fmt.Fprintln(errOut, "perceptronlab: "+scene.Literal(lang.Problem(err)))
	if _, misused := errors.AsType[usageError](err); misused || !started {
		fmt.Fprintln(errOut, lang.T("cli.see-help", "command", cmd.CommandPath()))
		return exitBadUsage
	}
	return exitBadInput
}

// catchInterrupt makes Ctrl-C cancel a command's context. A second one ends the process.
func catchInterrupt(cmd *cobra.Command) {
	work := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, release := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer release()
		context.AfterFunc(ctx, release)
		cmd.SetContext(ctx)
		err := work(cmd, args)
		if err != nil && ctx.Err() != nil {
			return sim.ErrStopped // whatever the work made of it
		}
		return err
	}
}

func rootCommand(lang locale.Lang, open Window) *cobra.Command {
	root := &cobra.Command{
		Use:  "perceptronlab [FILE | LINK]",
		Long: lang.T("cli.root.long"),
		Example: `  perceptronlab
  perceptronlab points.csv
  perceptronlab "#data=xor&model=mlp&step=120"
  perceptronlab train --data textbook --trace`,
		Version:           versionText(),
		Args:              cobra.ArbitraryArgs,
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return open("", "")
			}
			if err := checkCommand(cmd, args[0]); err != nil {
				return err
			}
			if err := oneFile(cmd, args); err != nil {
				return err
			}
			return openWindow(args[0], open)
		},
	}
	cobra.MousetrapHelpText = "" // a double click on Windows is how the window is meant to open
	root.SuggestionsMinimumDistance = 2
	root.SetVersionTemplate("perceptronlab {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.AddCommand(
		trainCommand(lang),
		drillCommand(lang),
		serveCommand(lang),
		renderCommand(lang),
		codeCommand(lang),
		exportCommand(lang),
	)
	return root
}

func openWindow(arg string, open Window) error {
	if isLink(arg) {
		if _, err := run.Parse(arg, nil); err != nil {
			return err
		}
		return open("", run.Fragment(arg))
	}
	if _, err := os.Stat(arg); err != nil && arg != "-" {
		return cannotRead(arg, err)
	}
	return open(arg, "")
}

// isLink reports whether an argument is a link, as opposed to the name of a file.
func isLink(arg string) bool {
	_, err := os.Stat(arg)
	return err != nil && (strings.ContainsAny(arg, "#=") || strings.Contains(arg, "://"))
}

func versionText() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

type langKey struct{}

// langOf returns the language that a running command speaks.
func langOf(cmd *cobra.Command) locale.Lang { return cmd.Context().Value(langKey{}).(locale.Lang) }

// language returns that of --lang, or else of the environment. It is needed before the flags are
// parsed, since their help and their errors are in it.
func language(args []string) locale.Lang {
	for i, arg := range args {
		if tag, ok := strings.CutPrefix(arg, "--lang="); ok {
			return locale.Match(tag)
		}
		if arg == "--lang" && i+1 < len(args) {
			return locale.Match(args[i+1])
		}
	}
	for _, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if tag := os.Getenv(name); tag != "" {
			return locale.Match(tag)
		}
	}
	return locale.English
}
