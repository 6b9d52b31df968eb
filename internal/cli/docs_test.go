package cli

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"perceptronlab/render/locale"
	"perceptronlab/sim/run"
)

var updateDocs = flag.Bool("update-docs", false, "write the settings reference into docs/commands.md")

func TestSettingsReferenceMatchesTheTable(t *testing.T) {
	const page, begin, end = "../../docs/commands.md", "<!-- settings: go test ./internal/cli -update-docs -->\n", "<!-- end -->"
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	before, rest, _ := strings.Cut(string(text), begin)
	got, after, _ := strings.Cut(rest, end)
	if want := settingsReference(); *updateDocs {
		if err := os.WriteFile(page, []byte(before+begin+want+end+after), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if got != want {
		t.Error("docs/commands.md is out of date: go test ./internal/cli -update-docs")
	}
}

func settingsReference() string {
	headings := map[run.Group]string{run.DataGroup: "Data", run.ModelGroup: "Model", run.LengthGroup: "Length", run.ViewGroup: "View"}
	var page strings.Builder
	var group run.Group
	for _, s := range run.Table() {
		if s.Group != group {
			group = s.Group
			fmt.Fprintf(&page, "\n### %s\n\n| Name | Values | Default | Meaning |\n|---|---|---|---|\n", headings[group])
		}
		choices := "`" + strings.Join(s.Choices, "`, `") + "`"
		values := map[run.Kind]string{
			run.Choice: choices, run.Subset: "any of " + choices + "; or `none`", run.List: "a list of figures", run.Switch: "`true`, `false`", run.Words: "text",
			run.Whole: fmt.Sprintf("%.0f to %s", s.Min, locale.Count(int(s.Max))), run.Number: fmt.Sprintf("%g to %g", s.Min, s.Max),
			run.Numbers: fmt.Sprintf("up to %d numbers from %g to %g; or `none`", s.Most, s.Min, s.Max),
		}[s.Kind]
		if s.Default != "" {
			s.Default = "`" + s.Default + "`"
		}
		fmt.Fprintf(&page, "| `%s` | %s | %s | %s |\n", s.Name, values, s.Default, locale.English.T(s.HelpKey()))
	}
	return page.String() + "\n"
}
