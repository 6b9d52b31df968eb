package run

import (
	"encoding/json"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAFaultInWeightsIsNamed(t *testing.T) {
	for weight, key := range map[string]string{
		"null": "run.weights-number", `"0.5"`: "run.weights-number", "NaN": "run.weights-syntax", "1,": "run.weights-syntax",
		"1 // w₂": "run.weights-syntax",
	} {
		_, err := ParseWeights("{\"trained_on\": null,\r\n \"W\": [[[1],\r\n [" + weight + "]]],\r\n \"b\": [[0]]}")
		wantProblem(t, err, key)
		if !strings.Contains(err.Error(), "Line 3") {
			t.Errorf("%s: %v", weight, err)
		}
	}
	for text, key := range map[string]string{
		"": "run.weights-form", `{"W": [[[[1]]]], "b": [[0]]}`: "run.weights-form", `{"W": [[[1]]`: "run.weights-syntax",
		strings.Repeat(" ", MaxWeightsBytes+1): "run.weights-large",
	} {
		_, err := ParseWeights(text)
		wantProblem(t, err, key)
	}
}

func TestWeightsAreReadAsPowerShellWritesThem(t *testing.T) {
	file, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(`{"W": [[[0.5]]], "b": [[2]], "norm": null}` + "\r\n")
	check(t, err)
	text, err := ReadWeights(strings.NewReader(file))
	check(t, err)
	if weights, err := ParseWeights(text); err != nil || weights.W[0][0][0] != 0.5 || weights.B[0][0] != 2 {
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
