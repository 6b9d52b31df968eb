package cli

import (
	"bufio"
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// shortReader takes so many bytes and then fails, like a pipe to head.
type shortReader struct {
	room int
	text strings.Builder
}

func (r *shortReader) Write(text []byte) (int, error) {
	if r.text.Len() > r.room {
		return 0, errors.New("the reader has left")
	}
	return r.text.Write(text)
}

func TestLongOutputFailsWhenItsReaderLeaves(t *testing.T) {
	table := noisyTable(200)
	for _, args := range []string{"train - --trace", "train - --trace --json", "export - --as updates"} {
		reader, errOut := shortReader{room: 20_000}, strings.Builder{}
		status := execute(context.Background(), strings.Fields(args+" --step 5000"), strings.NewReader(table), &reader, &errOut, nil)
		if status != exitBadInput || !strings.Contains(errOut.String(), "the reader has left") || strings.Count(reader.text.String(), "\n") < 3 {
			t.Errorf("%s: status %d after %d bytes, and %q", args, status, reader.text.Len(), errOut.String())
		}
	}
}

func TestAStreamStopsWithinABufferOfItsReader(t *testing.T) {
	cmd, reader := &cobra.Command{}, shortReader{room: 10_000}
	cmd.SetOut(&reader)
	cmd.SetContext(context.Background())
	written := 0
	err := stream(cmd, func(out *bufio.Writer, pace sim.Pace) error {
		for ; written < 1_000_000 && pace(0); written++ {
			_ = out.WriteByte('x')
		}
		return sim.ErrStopped
	})
	if err == nil || errors.Is(err, sim.ErrStopped) || written > 20_000 {
		t.Errorf("after %d bytes: %v", written, err)
	}
}

func TestColumnsOfALongTraceOnlyWiden(t *testing.T) {
	o := invoke(noisyTable(100), "train", "-", "--trace", "--step", "12000")
	lines := strings.Split(strings.Split(o.out, "\n\n")[1], "\n")[1:]
	if len(lines) != 12_000 {
		t.Fatalf("there are %d rows", len(lines))
	}
	for i := 1; i < len(lines); i++ {
		if grew := len(lines[i]) - len(lines[i-1]); grew < 0 || grew > 0 && i%1000 != 0 {
			t.Fatalf("row %d is %q, after %q", i+1, lines[i], lines[i-1])
		}
	}
}

func TestATraceBeginsBeforeTrainingEnds(t *testing.T) {
	for _, link := range []string{
		"data=overlap", "data=overlap&model=pocket", "data=narrow", "data=xor", "data=circle&model=mlp&epochs=20",
		"data=blobs&model=logistic&step=700", "data=textbook&step=99", "data=overlap&model=adaline&rate=9",
	} {
		script, err := run.Parse(link, nil)
		if err != nil {
			t.Fatal(err)
		}
		whole, _ := run.New(script, nil)
		inStints, _ := run.New(script, nil)
		finished, err := inStints.FinishBy(1, nil)
		rows := 0
		err = errors.Join(err, whole.Finish(nil), tracing{inStints, finished}.each(false, nil, func(row run.TraceRow) {
			if rows++; row.Update != rows || inStints.Step() > 4*rows {
				t.Fatalf("%s: row %d is of update %d, with %d made", link, rows, row.Update, inStints.Step())
			}
		}))
		if err != nil || rows != whole.Step() || inStints.Checksum() != whole.Checksum() || inStints.Verdict() != whole.Verdict() {
			t.Errorf("%s: %d rows, %s, and not %d, %s: %v", link, rows, inStints.Verdict(), whole.Step(), whole.Verdict(), err)
		}
	}
}
