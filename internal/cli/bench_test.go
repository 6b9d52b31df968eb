package cli

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
)

// noisyTable returns a table of five features whose two classes mix near a hyperplane.
func noisyTable(rows int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var table strings.Builder
	for range rows {
		score := random.NormFloat64()
		for j := range 5 {
			x := random.NormFloat64()
			score += float64(j) * x
			fmt.Fprintf(&table, "%.4f,", x)
		}
		fmt.Fprintln(&table, score > 0)
	}
	return table.String()
}

func BenchmarkCommands(b *testing.B) {
	for _, c := range []struct {
		name string
		rows int
		args string
	}{
		{"trace", 10_000, "train - --trace --step 5000"},
		{"trace-json", 10_000, "train - --trace --json --step 5000"},
		{"trace-pocket", 1000, "train - --model pocket --trace --step 20000"},
		{"network-updates", 1000, "export - --model mlp --as updates --step 10000"},
		{"pocket", 1000, "train - --model pocket"},
	} {
		table := noisyTable(c.rows)
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				if execute(context.Background(), strings.Fields(c.args), strings.NewReader(table), io.Discard, io.Discard, nil) != exitDone {
					b.Fatal("the command failed")
				}
			}
		})
	}
}
