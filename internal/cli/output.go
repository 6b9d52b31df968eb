package cli

import (
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"perceptronlab/internal/disk"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// writeFile replaces a file in one step, so that a failure or Ctrl-C leaves the old one whole.
func writeFile(path string, data []byte) error {
	if err := disk.Write(path, data); err != nil {
		return problem.New("cli.cannot-write", "file", path, "cause", disk.Reason(err))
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
		fmt.Fprintln(cmd.ErrOrStderr(), scene.Literal(langOf(cmd).Problem(note)))
	}
}
