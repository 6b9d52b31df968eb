package run

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// fixture is a link or a saved run from a released version, and what it opened as then. If one
// fails, mend the code and never the fixture: docs/formats.md says how to change the format.
type fixture struct {
	Link string `json:"link,omitempty"`
	File string `json:"file,omitempty"` // of a saved run
	opened
}

type opened struct {
	Step     int    `json:"step"`
	Checksum string `json:"checksum"`
	Points   string `json:"points"` // a digest of them as edited, with their names and their split
	Edits    int    `json:"edits"`
	Given    string `json:"given"` // a digest of the settings that were given, those of the view too
}

func digest(values ...any) string {
	sum := sha256.Sum256(fmt.Appendln(nil, values...))
	return fmt.Sprintf("%x", sum[:6])
}

// describe leaves out the settings that the text does not name, so that a later version is free to
// spell the old defaults out.
func describe(r *Run, text string) opened {
	var given []string
	for field := range strings.SplitSeq(Fragment(text), "&") {
		name, _, _ := strings.Cut(field, "=")
		if _, isSetting := Lookup(name); isSetting {
			given = append(given, r.Script().Settings().Get(name))
		}
	}
	p := r.Points()
	return opened{
		Step: r.Step(), Checksum: r.Checksum(), Edits: len(r.Script().Edits()), Given: digest(given),
		Points: digest(p.Features, p.Labels, p.Classes, p.Positive, p.Skipped, p.X, p.Y, r.Rows()),
	}
}

// released returns the fixtures of every version, with each saved run's text as its Link.
func released(t *testing.T) (all []fixture) {
	t.Helper()
	for version := 1; version <= FormatVersion; version++ {
		folder := fmt.Sprintf("testdata/v%d", version)
		lines, err := os.ReadFile(filepath.Join(folder, "runs.jsonl"))
		check(t, err)
		for line := range strings.Lines(string(lines)) {
			var f fixture
			if check(t, json.Unmarshal([]byte(line), &f)); f.File != "" {
				text, err := os.ReadFile(filepath.Join(folder, f.File))
				check(t, err)
				f.Link = string(text)
			}
			all = append(all, f)
		}
	}
	return all
}

func TestReleasedRunsOpenWhole(t *testing.T) {
	for _, f := range released(t) {
		if IsSaved([]byte(f.Link)) != (f.File != "") {
			t.Errorf("%.200s is taken for another kind of file", f.Link)
		}
		r := open(t, f.Link)
		if got := describe(r, f.Link); got != f.opened {
			t.Errorf("%.200s opens as %+v, want %+v", f.Link, got, f.opened)
		}
		if got := describe(open(t, linkOf(t, r.Script())), f.Link); got != f.opened {
			t.Errorf("%.200s, shared again, opens as %+v, want %+v", f.Link, got, f.opened)
		}
	}
}

func TestAVersion1LinkKeepsItsColumnsAndANewOneItsBestView(t *testing.T) {
	for link, want := range map[string]string{
		"v=1&data=iris&end": "1,2", "v=1&data=iris&axes=3,4&end": "3,4", "v=1&data=iris&features=3,4&end": None,
		"v=1&data=digits&end": None, "data=iris": None, "data=iris&biases=frozen": None,
	} {
		script := parse(t, link)
		again := parse(t, linkOf(t, script))
		if got := script.Settings().Get("axes"); got != want || !again.Equal(script) {
			t.Errorf("%s has the axes %s, and once shared %s, want %s", link, got, again.Settings().Get("axes"), want)
		}
	}
}

func TestEverySettingAndEditHasAFixture(t *testing.T) {
	forReadingFiles := []string{"label", "task", "encoding", "header", "sheet", "pixels"} // a link holds the points that they made
	used, kinds := map[string][]string{}, map[EditKind]bool{}
	for _, f := range released(t) {
		script := parse(t, f.Link)
		for _, name := range script.Settings().Names() {
			used[name] = append(used[name], script.Settings().List(name)...)
			used[name] = append(used[name], script.Settings().Get(name))
		}
		for _, e := range script.Edits() {
			kinds[e.Kind] = true
		}
	}
	used["figure"] = append(used["figure"], used["panes"]...) // either serves for a figure's name
	used["panes"] = used["figure"]
	for _, row := range table {
		if slices.Contains(forReadingFiles, row.Name) {
			continue
		}
		if used[row.Name] == nil {
			t.Errorf("no fixture sets %s", row.Name)
		}
		for _, choice := range row.Choices {
			if !slices.Contains(used[row.Name], choice) {
				t.Errorf("no fixture has %s=%s", row.Name, choice)
			}
		}
	}
	if len(kinds) != int(editKinds) {
		t.Errorf("the fixtures hold %d of the %d kinds of edit", len(kinds), editKinds)
	}
}
