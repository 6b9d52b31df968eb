package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"perceptronlab/internal/disk"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// output is a file that a command will write.
type output struct {
	path   string
	inputs []fs.FileInfo
}

// newOutput refuses a path that must not be written, so it comes before any training.
func newOutput(cmd *cobra.Command, args []string, path string, kind disk.Kind) (*output, error) {
	o := &output{path, inputFiles(cmd, args)}
	return o, o.explain(disk.Check(path, kind, o.inputs))
}

// write replaces the file in one step, so that a failure or Ctrl-C leaves the old one whole.
func (o *output) write(data []byte) error { return o.explain(disk.Write(o.path, data, o.inputs)) }

func (o *output) explain(err error) error {
	if err == nil {
		return nil
	}
	return problem.New("cli.cannot-write", "file", o.path, "cause", disk.Reason(err))
}

// inputFiles returns the files that readScript reads. A link, or weights given as text, is none.
func inputFiles(cmd *cobra.Command, args []string) (files []fs.FileInfo) {
	paths := slices.Clone(args)
	for _, name := range append([]string{"run", "weights"}, fileFlags...) {
		paths = append(paths, flagText(cmd, name))
	}
	for _, path := range paths {
		info, err := os.Stat(path)
		if stdin, isFile := cmd.InOrStdin().(*os.File); isFile && path == "-" {
			info, err = stdin.Stat()
		}
		if err == nil {
			files = append(files, info)
		}
	}
	return files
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

// stream writes to standard output as the work goes on. The pace stops it at Ctrl-C, or once a write has failed.
func stream(cmd *cobra.Command, write func(*bufio.Writer, sim.Pace) error) error {
	out := bufio.NewWriter(cmd.OutOrStdout())
	withBar := isRegularFile(cmd.OutOrStdout()) // or the bar could stand among the rows
	pace, done := progress(cmd)
	defer done()
	err := write(out, func(share float64) bool {
		_, failure := out.Write(nil) // it repeats its first error
		return failure == nil && cmd.Context().Err() == nil && (!withBar || pace(share))
	})
	return cmp.Or(out.Flush(), err)
}

func isRegularFile(w io.Writer) bool {
	file, isFile := w.(*os.File)
	if !isFile {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

// printNotes writes the notes on standard error.
func printNotes(cmd *cobra.Command, notes []error) {
	for _, note := range notes {
		fmt.Fprintln(cmd.ErrOrStderr(), scene.Literal(langOf(cmd).Problem(note)))
	}
}
