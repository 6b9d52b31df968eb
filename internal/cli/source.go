package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/internal/disk"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
	"perceptronlab/sim/tfplayground"
)

// finishRun reads the command's script and runs it to its end. The notes tell how a file was read,
// and which settings do not apply.
// After Ctrl-C the error is sim.ErrStopped, and the run, if there is one, is where it had got to.
func finishRun(cmd *cobra.Command, args []string) (*run.Run, []error, error) {
	return startRun(cmd, args, (*run.Run).Finish)
}

// startRun is finishRun for a run that goes only as far as train takes it.
func startRun(cmd *cobra.Command, args []string, train func(*run.Run, sim.Pace) error) (r *run.Run, notes []error, err error) {
	script, notes, err := readScript(cmd, args)
	if err != nil {
		return nil, nil, err
	}
	pace, done := progress(cmd)
	defer done()
	r, err = run.New(withRepeatStep(cmd, script), pace)
	if err != nil {
		return nil, nil, err
	}
	return r, slices.Concat(notes, script.Notes(), repeatNotes(r)), train(r, pace)
}

// produce runs the command's script to its end and makes a file of it. Nothing is written meanwhile,
// so that Ctrl-C leaves no half of one.
func produce(cmd *cobra.Command, args []string, write func(*run.Run, sim.Pace) ([]byte, error)) ([]byte, error) {
	r, notes, err := finishRun(cmd, args)
	if err != nil {
		return nil, err
	}
	pace, done := progress(cmd)
	file, err := write(r, pace)
	done()
	if err == nil {
		printNotes(cmd, append(notes, unusedViews(cmd, r.Script())...))
	}
	return file, err
}

// readScript makes a script of FILE, --run and the settings' flags, which override those of --run.
// The notes tell how a file was read.
func readScript(cmd *cobra.Command, args []string) (script run.Script, notes []error, err error) {
	given, err := flagSettings(cmd)
	if err != nil {
		return script, nil, err
	}
	pace, done := progress(cmd)
	defer done()
	if shared, _ := cmd.Flags().GetString("run"); tfplayground.IsLink(shared) {
		script, notes, err = tfplayground.Parse(shared)
	} else if shared != "" {
		script, err = readShared(cmd, shared, pace)
	}
	if err != nil {
		return script, nil, err
	}
	var data *dataset.File
	if len(args) > 0 {
		err = withFile(cmd, args[0], func(file *bufio.Reader) (err error) {
			if head, _ := file.Peek(64); run.IsSaved(head) {
				script, err = run.Read(file, pace)
				return err
			}
			data, err = dataset.Open(file, given.Format(), pace)
			return nameFlags(err)
		})
	}
	if err != nil {
		return script, nil, err
	}
	table := data != nil
	if err := checkSource(cmd, table); err != nil {
		return script, nil, err
	}
	if table {
		var points *dataset.Set
		points, notes, err = readPoints(cmd, args[0], data, given, pace)
		if err != nil {
			return script, nil, err
		}
		script = script.WithPoints(points)
		if !given.Given("weights") { // whose own positive class it must override
			given = given.Without("positive")
		}
		given = given.Without("features", "label", "classes", "task", "encoding", "header", "sheet", "pixels")
	}
	next := override(script, given.Without("rate"))
	if table || next.Settings().Model().Network && !script.Settings().Model().Network {
		var chosen []error
		next, chosen = next.WithTableDefaults()
		notes = append(notes, chosen...)
	}
	if given.Given("rate") { // last, since it writes down a scale that would then pass for the user's
		next, err = next.Change("rate", given.Get("rate"))
	}
	return next, notes, err
}

// checkSource refuses the settings that would go unheeded for want of a table, or because of one.
func checkSource(cmd *cobra.Command, table bool) error {
	key, names := "cli.needs-file", append([]string{"label", "task", "encoding", "header", "sheet", "pixels"}, fileFlags...)
	if table {
		key = "cli.not-with-file"
		names = []string{"data", "points", "noise", "flip"}
	}
	if i := slices.IndexFunc(names, func(name string) bool { return flagText(cmd, name) != "" }); i >= 0 {
		return usageError{problem.New(key, "name", names[i])}
	}
	return nil
}

// override changes the script's settings to those given. A cap that is given replaces the script's own.
func override(script run.Script, given run.Settings) run.Script {
	names := given.Names()
	if given.Given("step") || given.Given("epochs") {
		names = append(names, "step", "epochs")
	}
	wasRaw := script.Settings().Get("scale") == run.None
	// Twice, since a later setting can drop an earlier one that it outdates, as hidden does weights.
	for _, name := range slices.Concat(names, names) {
		if now := script.Settings(); given.Get(name) != now.Get(name) || given.Given(name) != now.Given(name) {
			script, _ = script.Change(name, given.Get(name)) // flagSettings has checked it
		}
	}
	if wasRaw {
		return script.ScaledAsEdited()
	}
	return script
}

func readShared(cmd *cobra.Command, shared string, pace sim.Pace) (script run.Script, err error) {
	if isLink(shared) {
		return run.Parse(shared, pace)
	}
	err = withFile(cmd, shared, func(file *bufio.Reader) (err error) {
		if head, _ := file.Peek(256); !run.IsSaved(head) && !strings.Contains(string(head), "=") {
			return problem.New("cli.not-a-run")
		}
		script, err = run.Read(file, pace)
		return err
	})
	return script, err
}

// withFile hands read a file, or standard input for "-", and names the file in any error.
func withFile(cmd *cobra.Command, path string, read func(*bufio.Reader) error) error {
	if path == "-" {
		return read(bufio.NewReader(interruptible(cmd, cmd.InOrStdin())))
	}
	file, err := os.Open(path)
	if err != nil {
		return cannotRead(path, err)
	}
	defer file.Close()
	if err = read(bufio.NewReader(file)); err != nil {
		return cannotRead(path, err)
	}
	return nil
}

// interruptible returns a reader that Ctrl-C ends even while it waits for input.
func interruptible(cmd *cobra.Command, in io.Reader) io.Reader {
	reader, writer := io.Pipe()
	go func() {
		_, err := io.Copy(writer, in)
		writer.CloseWithError(err)
	}()
	context.AfterFunc(cmd.Context(), func() { writer.CloseWithError(sim.ErrStopped) })
	return reader
}

func cannotRead(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return problem.New("cli.no-file", "file", path)
	}
	return problem.New("cli.in-file", "file", path, "cause", disk.Reason(err))
}
