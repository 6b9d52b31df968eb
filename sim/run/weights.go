package run

import (
	"io"
	"math"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/problem"
)

// MaxWeightsBytes is the most that a file of weights may hold, which is room for any that is exported.
const MaxWeightsBytes = 6 << 20

// LineWeights returns w and b as the weights of one layer of one unit.
func LineWeights(w []float64, b float64) sim.Weights {
	return sim.Weights{W: [][][]float64{slices.Collect(slices.Chunk(w, 1))}, B: [][]float64{{b}}}
}

// WeightsFile is a weights file, which is also the value of the setting "weights".
type WeightsFile struct {
	sim.Weights
	Training *Training `json:"trained_on,omitempty"` // nil for bare weights, which take the run as they find it

	text string // once it has been parsed
}

// WeightsFile returns the weights of a network or a linear model, for use on other rows.
func (s *State) WeightsFile() (_ WeightsFile, ok bool) {
	weights, ok := s.Weights()
	return WeightsFile{Weights: weights, Training: s.training()}, ok
}

// ParseWeights reads a weights file. What it returns must not be changed.
func ParseWeights(text string, pace sim.Pace) (WeightsFile, error) {
	var file WeightsFile
	if len(text) > MaxWeightsBytes {
		return WeightsFile{}, problem.New("run.weights-large", "limit", MaxWeightsBytes>>20)
	}
	if err := decodeWeights(text, &file, pace.Part(0, 0.7)); err != nil {
		return WeightsFile{}, err
	}
	if len(file.W) == 0 || len(file.W) != len(file.B) {
		return WeightsFile{}, errWeightsForm
	}
	err := checkWeights(file.Weights)
	if err == nil && file.Training != nil {
		err = file.Training.check()
	}
	if err == nil {
		file.text, err = file.Text(pace.Part(0.7, 1))
	}
	return file, err
}

var errWeightsForm = problem.New("run.weights-form")

// ReadWeights returns the text of a weights file, which PowerShell writes as UTF-16, for ParseWeights.
func ReadWeights(file io.Reader) (string, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxWeightsBytes+1))
	return string(text), err
}

func checkWeights(w sim.Weights) error {
	for layer, biases := range w.B {
		ragged := slices.ContainsFunc(w.W[layer], func(row []float64) bool { return len(row) != len(biases) })
		if ragged || len(biases) == 0 || len(w.W[layer]) == 0 || layer > 0 && len(w.W[layer]) != len(w.B[layer-1]) {
			return problem.New("run.weights-layer", "layer", layer+1)
		}
	}
	if err := w.CheckNorm(); err != nil {
		return err
	}
	if !allInRange(flatten(w)) {
		return problem.New("run.value-range", "limit", dataset.MaxValue)
	}
	hidden, _ := Lookup("hidden")
	_, err := hidden.canonical(hiddenOf(w))
	return err
}

// JSON is Text with no pace.
func (f WeightsFile) JSON() string {
	text, _ := f.Text(nil) // only a Pace can stop it
	return text
}

// WeightsJSON returns the text of a file of bare weights.
func WeightsJSON(w sim.Weights) string { return WeightsFile{Weights: w}.JSON() }

// hiddenOf returns the value of the setting "hidden" that fits the weights.
func hiddenOf(w sim.Weights) string {
	var widths []string
	for _, biases := range w.B[:len(w.B)-1] {
		widths = append(widths, strconv.Itoa(len(biases)))
	}
	return joinList(widths)
}

// flatten returns, for each layer in turn, any β and γ, b and then the rows of W: the order of sim.Parameters.All.
func flatten(w sim.Weights) []float64 {
	var values []float64
	for layer, biases := range w.B {
		if layer < len(w.Norm) {
			values = slices.Concat(values, w.Norm[layer].Beta, w.Norm[layer].Gamma)
		}
		values = append(append(values, biases...), slices.Concat(w.W[layer]...)...)
	}
	return values
}

func allInRange(values []float64) bool {
	return !slices.ContainsFunc(values, func(x float64) bool { return !(math.Abs(x) <= dataset.MaxValue) })
}
