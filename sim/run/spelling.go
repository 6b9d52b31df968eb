package run

import (
	"slices"
	"strings"

	"perceptronlab/sim/problem"
)

// synonyms are what other libraries and textbooks call a setting.
var synonyms = map[string]string{
	"lr": "rate", "eta": "rate", "eta0": "rate", "step-size": "rate", "max-iter": "epochs", "iterations": "epochs",
	"layers": "hidden", "units": "hidden", "solver": "optimizer", "lambda": "l2", "weight-decay": "l2",
	"target": "label", "random-state": "seed", "shuffle": "order", "standardise": "scale", "standardize": "scale",
	"normalise": "scale", "normalize": "scale", "batch-norm": "norm", "batchnorm": "norm", "bn": "norm",
}

// Unknown returns the error for a name that is no setting. It names the nearest of the settings
// and of the other names known to the caller.
func Unknown(name string, others ...string) error {
	var known []string
	for _, setting := range table {
		known = append(known, setting.Name)
	}
	name = Excerpt(name)
	nearest := slices.MinFunc(append(known, others...), func(a, b string) int {
		return unlikeness(name, a) - unlikeness(name, b)
	})
	if meant, ok := synonyms[strings.ReplaceAll(strings.ToLower(name), "_", "-")]; ok {
		nearest = meant
	}
	return problem.New("run.unknown-setting", "name", name, "nearest", nearest)
}

// unlikeness is the edit distance, except that a name which holds the other, as learningRate holds
// rate, counts as near, and so does one with two letters swapped.
func unlikeness(typed, known string) int {
	typed = strings.ToLower(typed)
	if len(known) > 2 && strings.Contains(typed, known) || len(typed) > 2 && strings.Contains(known, typed) {
		return 1
	}
	for i := 1; i < len(typed); i++ {
		if typed[:i-1]+typed[i:i+1]+typed[i-1:i]+typed[i+1:] == known {
			return 1
		}
	}
	row := make([]int, len(known)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(typed) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(known) {
			if typed[i] != known[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(known)]
}
