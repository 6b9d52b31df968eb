package cli

import (
	"bufio"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"perceptronlab/render/locale"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// addRunFlags makes a command take [FILE], --run and a flag for each setting, for readScript or finishRun.
// Of the view settings its help lists only lang and those named.
func addRunFlags(cmd *cobra.Command, lang locale.Lang, views ...string) {
	cmd.Args = oneFile
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.String("run", "", lang.T("cli.flag.run"))
	for _, name := range fileFlags {
		flags.String(name, "", lang.T("cli.flag."+name))
	}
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

// unusedViews returns a note for each view setting that was given to a command which makes a file
// and does not list it, unless the script has a note on it already.
func unusedViews(cmd *cobra.Command, script run.Script) (notes []error) {
	for _, name := range script.WithoutIgnored().Settings().Names() {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Hidden {
			notes = append(notes, problem.New("cli.ignored", "setting", name, "command", cmd.Name()))
		}
	}
	return notes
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
		run.Choice: "NAME", run.Subset: "LIST", run.List: "LIST", run.Whole: "N", run.Number: "X", run.Switch: "bool", run.Numbers: "LIST", run.Words: "TEXT",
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

func flagSettings(cmd *cobra.Command) (settings run.Settings, err error) {
	for _, setting := range run.Table() {
		value := cmd.Flags().Lookup(setting.Name).Value.String()
		if setting.Name == "weights" && value != "" && !strings.HasPrefix(value, "{") {
			err = withFile(cmd, value, func(file *bufio.Reader) (err error) {
				value, err = run.ReadWeights(file)
				if err == nil {
					_, err = run.ParseWeights(value, nil)
				}
				return err
			})
		}
		if err == nil && value != "" { // or it would take back what the weights have brought
			settings, err = settings.With(setting.Name, value)
		}
		if err != nil {
			return settings, err
		}
	}
	return settings, nil
}

// addLangFlag gives --lang to a command that takes no other setting.
func addLangFlag(cmd *cobra.Command, help string) {
	tag := cmd.Flags().String("lang", "", help)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		_, err := run.NewSettings("lang", *tag)
		return err
	}
}
