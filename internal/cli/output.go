package cli

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"time"
	"unicode"

	"github.com/natefinch/atomic"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// writeFile replaces a file in one step, so that a failure or Ctrl-C leaves the old one whole.
func writeFile(path string, data []byte) error {
	before, missing := os.Stat(path)
	var err error
	switch {
	case missing == nil && !before.Mode().IsRegular(): // such as /dev/stdout, which must not be replaced
		err = os.WriteFile(path, data, 0o644)
	default:
		if err = atomic.WriteFile(path, bytes.NewReader(data)); err == nil && missing != nil {
			err = os.Chmod(path, 0o644) // it was made as a private temporary file
		}
	}
	if err != nil {
		return problem.New("cli.cannot-write", "file", path, "cause", withoutPath(err))
	}
	return nil
}

// progress returns a pace that Ctrl-C stops, and that draws a bar on a terminal once the work has
// proved long. Call done before writing anything else.
func progress(cmd *cobra.Command) (pace sim.Pace, done func()) {
	const quick, steps = 300 * time.Millisecond, 1000
	screen, isFile := cmd.ErrOrStderr().(*os.File)
	terminal, start := isFile && term.IsTerminal(int(screen.Fd())), time.Now()
	var bar *progressbar.ProgressBar
	pace = func(done float64) bool {
		if terminal && bar == nil && time.Since(start) > quick {
			bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(screen),
				progressbar.OptionThrottle(100*time.Millisecond), progressbar.OptionSetPredictTime(false))
		}
		if bar != nil {
			_ = bar.Set(min(int(done*steps), steps-1)) // the work matters more than its bar
		}
		return cmd.Context().Err() == nil
	}
	return pace, func() {
		if bar != nil {
			_ = bar.Clear()
		}
	}
}

// printNotes tells on standard error how a file was read.
func printNotes(cmd *cobra.Command, notes []error) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), printable(langOf(cmd).Problem(note)))
	}
}

// printable keeps a user's text from steering the terminal or breaking a line.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}
