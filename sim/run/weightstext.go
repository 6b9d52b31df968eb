package run

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"perceptronlab/sim"
	"perceptronlab/sim/problem"
)

// Nearly all of a weights file is its W. encoding/json cannot be paced, so it is given that a row at a time.

// Text returns the file's text. The only error is sim.ErrStopped.
func (f WeightsFile) Text(pace sim.Pace) (string, error) {
	if f.text != "" {
		return f.text, nil
	}
	layers := f.W
	f.W = nil
	rest, _ := json.Marshal(f) // fails only on NaN or infinity, which no run holds
	var text strings.Builder
	text.WriteString(`{"W":[`)
	for l, rows := range layers {
		text.WriteString(commaBefore(l) + "[")
		err := pace.EachRow(len(rows), numberWork*len(f.B[l]), func(i int) {
			row, _ := json.Marshal(rows[i])
			text.WriteString(commaBefore(i))
			text.Write(row)
		})
		if err != nil {
			return "", err
		}
		text.WriteString("]")
	}
	text.WriteString("]" + strings.TrimPrefix(string(rest), `{"W":null`))
	return text.String(), nil
}

// numberWork is the work of reading or writing a number.
const numberWork = 50

func commaBefore(item int) string { return ","[:min(item, 1)] }

// decodeWeights is decodeWhole at a pace.
func decodeWeights(text string, file *WeightsFile, pace sim.Pace) error {
	layers, rest, err := cutLayers(text, pace)
	if errors.Is(err, sim.ErrStopped) {
		return err
	}
	if err != nil || decodeWhole(rest, file) != nil || file.W != nil {
		*file = WeightsFile{}
		return decodeWhole(text, file) // which names the fault
	}
	file.W = layers
	return nil
}

// cutLayers returns the value of "W", and the text with null in its place.
func cutLayers(text string, pace sim.Pace) (layers [][][]float64, rest string, err error) {
	d := json.NewDecoder(strings.NewReader(text))
	if err := seekField(d, "W"); err != nil {
		return nil, "", err
	}
	start, due := d.InputOffset(), int64(pacedBytes)
	err = eachItem(d, func() error {
		var rows [][]float64
		err := eachItem(d, func() error {
			if d.InputOffset() > due {
				due += pacedBytes
				if !pace.Continue(float64(d.InputOffset()) / float64(len(text))) {
					return sim.ErrStopped
				}
			}
			rows = append(rows, nil)
			return d.Decode(&rows[len(rows)-1])
		})
		layers = append(layers, rows)
		return err
	})
	end := d.InputOffset()
	if err == nil && strings.Contains(text[start:end], "null") {
		err = errWeightsForm
	}
	return layers, text[:start] + ":null" + text[end:], err
}

// seekField reads an object as far as the name of a field.
func seekField(d *json.Decoder, name string) error {
	if token, _ := d.Token(); token != json.Delim('{') {
		return errWeightsForm
	}
	for {
		if token, err := d.Token(); err != nil || token == name {
			return err
		}
		if err := d.Decode(new(json.RawMessage)); err != nil {
			return err
		}
	}
}

// eachItem reads a list, whose items are left to read.
func eachItem(d *json.Decoder, read func() error) error {
	if token, _ := d.Token(); token != json.Delim('[') {
		return errWeightsForm
	}
	for d.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err := d.Token()
	return err
}

// decodeWhole is json.Unmarshal with errors that name their place.
func decodeWhole(text string, file *WeightsFile) error {
	faultAt := func(key string, end int64) error {
		before := text[:min(int(end), len(text))]
		line := before[strings.LastIndexByte(strings.TrimRight(before, "\r\n"), '\n')+1:]
		near := strings.TrimSpace(strings.ToValidUTF8(line[max(0, len(line)-30):], ""))
		return problem.New(key, "line", 1+strings.Count(before[:len(before)-len(line)], "\n"), "near", near)
	}
	err := json.Unmarshal([]byte(text), file)
	if slip, ok := errors.AsType[*json.SyntaxError](err); ok && strings.Contains(text, `"W"`) {
		return faultAt("run.weights-syntax", slip.Offset)
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && kind.Type.Kind() == reflect.Float64 && kind.Value != "array" {
		return faultAt("run.weights-number", kind.Offset)
	}
	if err != nil {
		return errWeightsForm
	}
	if end := nullInList(text); end > 0 {
		return faultAt("run.weights-number", end)
	}
	return nil
}

// nullInList returns where the first null in a list ends, or 0. JavaScript and pandas write it for a
// weight that has diverged, and json.Unmarshal would leave that at 0.
func nullInList(text string) int64 {
	if !strings.Contains(text, "null") {
		return 0
	}
	for tokens := json.NewDecoder(strings.NewReader(text)); ; {
		token, err := tokens.Token()
		if err != nil {
			return 0
		}
		end := tokens.InputOffset()
		if token == nil && !strings.HasSuffix(strings.TrimSpace(text[:int(end)-len("null")]), ":") {
			return end
		}
	}
}
