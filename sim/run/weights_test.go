package run

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"perceptronlab/sim"
)

func TestAFaultInWeightsIsNamed(t *testing.T) {
	for weight, key := range map[string]string{
		"null": "run.weights-number", `"0.5"`: "run.weights-number", "NaN": "run.weights-syntax", "1,": "run.weights-syntax",
		"1 // w₂": "run.weights-syntax",
	} {
		_, err := ParseWeights("{\"trained_on\": null,\r\n \"W\": [[[1],\r\n ["+weight+"]]],\r\n \"b\": [[0]]}", nil)
		wantProblem(t, err, key)
		if !strings.Contains(err.Error(), "Line 3") {
			t.Errorf("%s: %v", weight, err)
		}
	}
	for text, key := range map[string]string{
		"": "run.weights-form", `{"W": [[[[1]]]], "b": [[0]]}`: "run.weights-form", `{"W": [[[1]]`: "run.weights-syntax",
		strings.Repeat(" ", MaxWeightsBytes+1): "run.weights-large",
	} {
		_, err := ParseWeights(text, nil)
		wantProblem(t, err, key)
	}
}

func TestWeightsAreReadAsPowerShellWritesThem(t *testing.T) {
	file, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{"W": [[[0.5]]], "b": [[2]], "norm": null}` + "\r\n")
	check(t, err)
	text, err := ReadWeights(strings.NewReader(file))
	check(t, err)
	if weights, err := ParseWeights(text, nil); err != nil || weights.W[0][0][0] != 0.5 || weights.B[0][0] != 2 {
		t.Errorf("%v, %v", weights, err)
	}
}

func TestTheLargestNetworksWeightsAreReadBackAndSaved(t *testing.T) {
	r := open(t, "data=digits&classes=3,8&hidden=128,128,128,128,128,128&step=1")
	file, _ := r.WeightsFile()
	text, err := json.Marshal(file)
	check(t, err)
	read, err := ReadWeights(strings.NewReader(string(text)))
	check(t, err)
	settings, err := parse(t, "data=digits&classes=3,8").Settings().With("weights", read)
	check(t, err)
	saved, err := NewScript(settings, nil).Saved(nil)
	check(t, err)
	if got := open(t, saved).Checksum(); got != r.Checksum() {
		t.Errorf("%d bytes of weights come back as %s, want %s", len(text), got, r.Checksum())
	}
}

func TestWeightsReadByRowsAreThoseReadWhole(t *testing.T) {
	for _, text := range []string{
		` { "b" : [[2]], "note": {"W": 1}, "W" : [ [ [0.5] , [1e-7] ] ] } `, `{"w": [[[1]]], "b": [[0]]}`,
		`{"W": [[[1]]], "W": [[[2]]], "b": [[0]]}`, `{"W": [[[1]]], "b": [[0]]} x`, `{"W": [[[1] [2]]], "b": [[0]]}`,
		`{"W": [[[1],]], "b": [[0]]}`, `{"W": [[[1]]}, "b": [[0]]}`, `{"W": [null], "b": [[0]]}`, `{"b": [[0]]} "W"`,
		"{\"W\": [[[1],\n[2]]],\n\"b\": [[null]]}",
	} {
		var byRows, whole WeightsFile
		got, want := decodeWeights(text, &byRows, nil), decodeWhole(text, &whole)
		if !reflect.DeepEqual(got, want) || !reflect.DeepEqual(byRows, whole) {
			t.Errorf("%s gives %v, %v; want %v, %v", text, byRows, got, whole, want)
		}
	}
}

func TestLargeWeightsAreReadAndWrittenAtAPace(t *testing.T) {
	file, _ := open(t, "data=digits&classes=3,8&hidden=128,8&norm=batch&step=1").WeightsFile()
	want, err := json.Marshal(file)
	check(t, err)
	calls := 0
	read, err := ParseWeights(string(want), func(float64) bool {
		calls++
		return true
	})
	if err != nil || read.JSON() != string(want) || calls < len(want)/pacedBytes {
		t.Errorf("%v, after %d calls for %d bytes", err, calls, len(want))
	}
	for _, allowed := range []int{1, calls} {
		if _, err := ParseWeights(string(want), stopAfter(allowed)); !errors.Is(err, sim.ErrStopped) {
			t.Errorf("a stop at call %d gave %v", allowed, err)
		}
	}
}
