package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"perceptronlab/sim/run"
)

func TestKeptAlphasAreWrittenAsFreshOnesWouldBe(t *testing.T) {
	var rows rowEncoder
	for update, points := range []int{0, 1, 150, 150, 150, 128, 151, 0} {
		row := run.TraceRow{Update: update, Line: run.Line{Alpha: make([]float64, points)}}
		if points > 0 {
			row.Alpha[70*update%points] = 0.1 * float64(update)
		}
		var got strings.Builder
		rows.write(&got, row)
		if want, _ := json.Marshal(row); got.String() != string(want) {
			t.Errorf("wrote %s, want %s", &got, want)
		}
	}
}
