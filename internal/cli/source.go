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

	"perceptronlab/render/locale"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// addRunFlags makes a command take [FILE], --run and a flag for each setting, for readScript or finishRun.
// Of the view settings its help lists only lang and those named.
func addRunFlags(cmd *cobra.Command, lang locale.Lang, views ...string) {
	cmd.Args = cobra.MaximumNArgs(1)
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("run", "", lang.T("cli.flag.run"))
	for _, setting := range run.Table() {
		flags.Var(&settingFlag{setting: setting}, setting.Name, settingHelp(setting, lang))
		flag := flags.Lookup(setting.Name)
		flag.Hidden = setting.Group == run.ViewGroup && setting.Name != "lang" && !slices.Contains(views, setting.Name)
		if setting.Kind == run.Switch {
			flag.NoOptDefVal = "true"
		}
	}
	cmd.SetUsageTemplate(strings.ReplaceAll(cmd.UsageTemplate(), ".FlagUsages ", ".FlagUsagesWrapped 100 "))
}

// settingFlag holds a setting as typed. The table checks it later, so that a bad value is bad input.
type settingFlag struct {
	setting run.Setting
	text    string
}

func (f *settingFlag) String() string { return f.text }

func (f *settingFlag) Set(text string) error {
	f.text = text
	return nil
}

func (f *settingFlag) Type() string {
	if f.setting.Name == "weights" {
		return "FILE"
	}
	return [...]string{
		run.Choice: "NAME", run.Subset: "LIST", run.Whole: "N", run.Number: "X", run.Switch: "bool", run.Numbers: "LIST", run.Words: "TEXT",
	}[f.setting.Kind]
}

func settingHelp(setting run.Setting, lang locale.Lang) string {
	help := lang.T(setting.HelpKey())
	if setting.Choices != nil {
		help += " [" + strings.Join(setting.Choices, ", ") + "]"
	}
	if setting.Default != "" && setting.Kind != run.Switch {
		help += " " + lang.T("cli.default", "value", setting.Default)
	}
	return help
}

// finishRun reads the command's script and runs it to its end. The notes tell how a file was read.
// After Ctrl-C the error is sim.ErrStopped, and the run, if there is one, is where it had got to.
func finishRun(cmd *cobra.Command, args []string) (r *run.Run, notes []error, err error) {
	script, notes, err := readScript(cmd, args)
	if err != nil {
		return nil, nil, err
	}
	pace, done := progress(cmd)
	defer done()
	if r, err = run.New(script, pace); err != nil {
		return nil, nil, err
	}
	return r, notes, r.Finish(pace)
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
	if shared, _ := cmd.Flags().GetString("run"); shared != "" {
		if script, err = readShared(cmd, shared, pace); err != nil {
			return script, nil, err
		}
	}
	table := false
	if len(args) > 0 {
		err = withFile(cmd, args[0], func(file *bufio.Reader) (err error) {
			if head, _ := file.Peek(64); run.IsSaved(head) {
				script, err = readSaved(file, pace)
				return err
			}
			points, reading, err := readTable(file, given, pace)
			script, notes, table = script.WithPoints(points), reading.Notes, true
			return err
		})
	}
	if err != nil {
		return script, nil, err
	}
	if err := checkSource(given, table); err != nil {
		return script, nil, err
	}
	if table {
		given = given.Without("features", "label", "positive", "task", "encoding")
	}
	return override(script, given), notes, nil
}

// checkSource refuses the settings that would go unheeded for want of a table, or because of one.
func checkSource(given run.Settings, table bool) error {
	key, names := "cli.needs-file", []string{"label", "task", "encoding"}
	if table {
		key, names = "cli.not-with-file", []string{"data", "points", "noise"}
	}
	if i := slices.IndexFunc(names, given.Given); i >= 0 {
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
	// Twice, since a later setting can drop an earlier one that it outdates, as hidden does weights.
	for _, name := range slices.Concat(names, names) {
		if now := script.Settings(); given.Get(name) != now.Get(name) || given.Given(name) != now.Given(name) {
			script, _ = script.With(name, given.Get(name)) // flagSettings has checked it
		}
	}
	return script
}

func flagSettings(cmd *cobra.Command) (settings run.Settings, err error) {
	for _, setting := range run.Table() {
		value := cmd.Flags().Lookup(setting.Name).Value.String()
		if setting.Name == "weights" && value != "" && !strings.HasPrefix(value, "{") {
			err = withFile(cmd, value, func(file *bufio.Reader) error {
				text, err := io.ReadAll(io.LimitReader(file, run.MaxLinkBytes+1))
				value = strings.TrimPrefix(string(text), "\ufeff")
				if err == nil {
					_, err = run.ParseWeights(value)
				}
				return err
			})
		}
		if err == nil {
			settings, err = settings.With(setting.Name, value)
		}
		if err != nil {
			return settings, err
		}
	}
	return settings, nil
}

func readShared(cmd *cobra.Command, shared string, pace sim.Pace) (script run.Script, err error) {
	if isLink(shared) {
		return run.Parse(shared, pace)
	}
	err = withFile(cmd, shared, func(file *bufio.Reader) (err error) {
		if head, _ := file.Peek(256); !run.IsSaved(head) && !strings.Contains(string(head), "=") {
			return problem.New("cli.not-a-run")
		}
		script, err = readSaved(file, pace)
		return err
	})
	return script, err
}

func readSaved(file io.Reader, pace sim.Pace) (run.Script, error) {
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(file, 2*run.MaxSavedBytes+1<<10)); err != nil {
		return run.Script{}, err
	}
	return run.Parse(text.String(), pace)
}

func readTable(file io.Reader, given run.Settings, pace sim.Pace) (*dataset.Set, dataset.Reading, error) {
	table, err := dataset.Read(file, given.Get("encoding"), pace)
	if err != nil {
		return nil, dataset.Reading{}, err
	}
	return table.Select(given.Columns(), pace)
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
	return problem.New("cli.in-file", "file", path, "cause", withoutPath(err))
}

// withoutPath returns the system's reason alone, for a message that names the file itself.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
