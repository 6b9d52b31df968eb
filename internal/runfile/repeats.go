package runfile

import (
	"bufio"
	"math"
	"runtime"
	"strconv"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// writeRepeats trains the repeats that the run's own script asks for, and writes a row for each.
func writeRepeats(out *bufio.Writer, r *run.Run, _ string, pace sim.Pace) error {
	repeats := r.Repeats(r.Script().Settings())
	trials, err := repeats.TryAll(runtime.GOMAXPROCS(0), pace)
	if err != nil {
		return err
	}
	writeRow(out, []string{"run", "seed", "verdict"}, each(repeats.Measures, run.Measure.Key), []string{"checksum"})
	return eachRow(len(trials), len(repeats.Measures), pace.Part(1, 1), func(i int) {
		t := trials[i]
		values := each(repeats.Measures, func(m run.Measure) string {
			if math.IsNaN(t.Values[m]) {
				return ""
			}
			return number(t.Values[m])
		})
		writeRow(out, []string{strconv.Itoa(i + 1), strconv.FormatUint(uint64(t.Seed), 10), string(t.Verdict)}, values, []string{t.Checksum})
	})
}
