package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

func worksheet(t *testing.T, args ...string) (rows []map[string]string) {
	t.Helper()
	o := invoke("", append([]string{"drill", "--json"}, args...)...)
	if err := json.Unmarshal([]byte(o.out), &rows); err != nil || o.status != exitDone {
		t.Fatalf("drill %v: status %d, %v: %s", args, o.status, err, o.errOut)
	}
	return rows
}

func TestAWorksheetFollowsItsSeedAndRepeatsNothing(t *testing.T) {
	rows, chinese, other := worksheet(t, "--seed", "7", "--count", "170"), worksheet(t, "--seed", "7", "--lang", "zh"), worksheet(t, "--seed", "8")
	kinds, questions := map[string]int{}, map[string]bool{}
	for _, row := range rows {
		kinds[row["kind"]]++
		if questions[row["question"]] = true; len(row) != 3 || row["answer"] == "" {
			t.Errorf("a row is %v", row)
		}
	}
	if len(kinds) != 17 || kinds["gate"] != 10 || len(questions) != 170 || questions[other[0]["question"]] {
		t.Errorf("%d different questions, of kinds %v", len(questions), kinds)
	}
	for i, row := range chinese {
		if row["kind"] != rows[i]["kind"] || !strings.Contains(row["question"], "约定") {
			t.Errorf("question %d is %v in Chinese", i+1, row)
		}
	}
	questionPage, keyPage, _ := strings.Cut(invoke("", "drill", "--seed", "7").out, "\f")
	for _, row := range rows[:17] {
		if !strings.Contains(questionPage, strings.ReplaceAll(row["question"], "\n", "\n    ")) || !strings.Contains(keyPage, row["answer"]) {
			t.Errorf("the printed sheet lacks %v", row)
		}
	}
	if rows := worksheet(t, "--kind", "gate", "--count", "1000"); len(rows) != 1000 || rows[999]["kind"] != "gate" {
		t.Error("a sheet longer than its kind's stock of questions is not filled")
	}
}

func TestDrillNamesWhatIsWrong(t *testing.T) {
	for args, cause := range map[string]string{"--count 0": "1 to 1000", "--count 1001": "1 to 1000", "--kind poetry": "poetry", "--lang fr": "fr"} {
		if o := invoke("", strings.Fields("drill "+args)...); o.status != exitBadInput || o.out != "" || !strings.Contains(o.errOut, cause) {
			t.Errorf("%s: %+v", args, o)
		}
	}
}
