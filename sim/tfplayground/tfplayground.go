// Package tfplayground opens the links of TensorFlow Playground as runs.
package tfplayground

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// defaults are what Playground takes a missing key to mean.
var defaults = map[string]string{
	"problem": "classification", "dataset": "circle", "regDataset": "reg-plane", "noise": "0", "percTrainData": "50", "seed": "0",
	"networkShape": "4,2", "activation": "tanh", "initZero": "false", "learningRate": "0.03", "batchSize": "10",
	"regularization": "none", "regularizationRate": "0", "showTestData": "false", "discretize": "false",
	"x": "true", "y": "true", "xSquared": "false", "ySquared": "false", "xTimesY": "false", "sinX": "false", "sinY": "false",
}

// dataset is the built-in set that stands for one of Playground's.
type dataset struct {
	name   string
	points int
	noise  float64 // here, for a noise of 100 there, so that points stray about as far
}

var datasets = map[string]dataset{
	"dataset=circle": {"circle", 500, 1}, "dataset=xor": {"quadrants", 500, 1},
	"dataset=gauss": {"blobs", 500, 1}, "dataset=spiral": {"spiral", 500, 0.2},
	"regDataset=reg-plane": {"plane", 1200, 0.5}, "regDataset=reg-gauss": {"bumps", 1200, 0.5},
}

var inputs = [][2]string{
	{"x", "x1"}, {"y", "x2"}, {"xSquared", "x1x1"}, {"ySquared", "x2x2"}, {"xTimesY", "x1x2"}, {"sinX", "sinx1"}, {"sinY", "sinx2"},
}

// unused are the keys that do nothing in Playground either.
var unused = []string{"", "cosX", "cosY", "collectStats", "hideText", "tutorial"}

// IsLink reports whether text is a link to Playground, or the part of one after its "#". That has a
// key which only Playground knows, and none which only this program does: with both, it is ours with a slip.
func IsLink(text string) bool {
	if address, _, _ := strings.Cut(text, "#"); strings.Contains(address, "://playground.tensorflow.org") {
		return true
	}
	found := false
	for field := range strings.SplitSeq(run.Fragment(text), "&") {
		key, _, _ := strings.Cut(field, "=")
		_, theirs := defaults[key]
		_, ours := run.Lookup(key)
		if ours && !theirs {
			return false
		}
		found = found || theirs && !ours && len(key) > 1
	}
	return found
}

// Parse returns the same set-up as a link to Playground, with notes on what could not be carried over.
func Parse(text string) (run.Script, []error, error) {
	l := link{given: map[string]string{}}
	l.notes = []error{problem.New("playground.opened")}
	l.read(run.Fragment(text))
	l.setData()
	l.setNetwork()
	l.setView()
	return run.NewScript(l.settings, nil), l.notes, l.err
}

// link is one that is being turned into settings.
type link struct {
	given    map[string]string
	settings run.Settings
	notes    []error
	err      error // the first
}

func (l *link) read(fragment string) {
	const mostNamed = 5
	var hides bool
	var unknown []string
	for field := range strings.SplitSeq(fragment, "&") {
		key, value, _ := strings.Cut(field, "=")
		_, known := defaults[key]
		switch {
		case known:
			plain, err := url.PathUnescape(value)
			l.check(key, err == nil)
			l.given[key] = plain
		case strings.HasSuffix(key, "_hide"):
			hides = hides || value == "true"
		case !slices.Contains(unused, key) && len(unknown) < mostNamed:
			unknown = append(unknown, run.Excerpt(key))
		}
	}
	if hides {
		l.note("playground.hidden")
	}
	if unknown != nil {
		l.note("playground.unknown", "keys", strings.Join(unknown, ", "))
	}
}

func (l *link) setData() {
	key := "dataset"
	if l.oneOf("problem", "classification", "regression") == "regression" {
		key = "regDataset"
	}
	data, known := datasets[key+"="+l.get(key)]
	l.check(key, known)
	l.set(key, "data", data.name)
	l.set(key, "points", strconv.Itoa(data.points))
	l.set("noise", "noise", decimal(l.number("noise")/100*data.noise))
	l.set("percTrainData", "test", decimal(1-l.number("percTrainData")/100))
	l.set("seed", "seed", decimal(math.Round(l.number("seed")*1e5))) // it writes five decimals
	if key == "dataset" {
		l.note("playground.output")
	}
}

func (l *link) setNetwork() {
	l.set("problem", "model", run.MLP)
	l.set("problem", "loss", "squared")
	l.set("networkShape", "hidden", cmp.Or(l.get("networkShape"), run.None))
	if l.get("networkShape") != "" {
		l.set("activation", "activation", l.get("activation"))
	}
	l.set("learningRate", "rate", decimal(l.number("learningRate")))
	l.set("batchSize", "batch", decimal(l.number("batchSize")))
	if l.isOn("initZero") {
		l.set("initZero", "init", "zero")
	}
	if penalty := l.oneOf("regularization", "none", "L1", "L2"); penalty != "none" {
		l.set("regularizationRate", strings.ToLower(penalty), decimal(l.number("regularizationRate")))
	} else if _, given := l.given["regularization"]; !given && l.number("regularizationRate") > 0 {
		l.note("playground.penalty")
	}
	var chosen []string
	for _, input := range inputs {
		if l.isOn(input[0]) {
			chosen = append(chosen, input[1])
		}
	}
	if list := strings.Join(chosen, ","); list != l.settings.Get("inputs") {
		l.set("x", "inputs", cmp.Or(list, run.None))
	}
}

func (l *link) setView() {
	var show []string
	if l.isOn("showTestData") {
		show = append(show, "test")
	}
	if l.isOn("discretize") {
		show = append(show, "hard")
	}
	l.set("discretize", "show", strings.Join(show, ","))
	l.set("problem", "speed", "epoch")
}

func (l *link) get(key string) string {
	if value, given := l.given[key]; given {
		return value
	}
	return defaults[key]
}

func (l *link) oneOf(key string, values ...string) string {
	l.check(key, slices.Contains(values, l.get(key)))
	return l.get(key)
}

func (l *link) isOn(key string) bool { return l.oneOf(key, "true", "false") == "true" }

func (l *link) number(key string) float64 {
	x, err := strconv.ParseFloat(l.get(key), 64)
	l.check(key, err == nil)
	return x
}

// set gives a setting the value that a key has led to.
func (l *link) set(key, name, value string) {
	var err error
	l.settings, err = l.settings.With(name, value)
	l.check(key, err == nil)
}

// check refuses the link, in Playground's own terms, unless a key's value is good.
func (l *link) check(key string, good bool) {
	if !good && l.err == nil {
		l.err = problem.New("playground.bad", "key", key, "value", run.Excerpt(l.get(key)))
	}
}

func (l *link) note(key string, args ...any) { l.notes = append(l.notes, problem.New(key, args...)) }

// decimal writes x without the noise that arithmetic leaves in its last digits.
func decimal(x float64) string { return strconv.FormatFloat(x, 'g', 12, 64) }
