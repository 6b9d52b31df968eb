package importer

import (
	"errors"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/problem"
	"perceptronlab/sim/run"
)

// InFile names the file in an error, or says that it is about a paste if there is no name.
func InFile(name string, err error) error {
	switch {
	case err == nil || errors.Is(err, sim.ErrStopped):
		return err
	case name == "":
		return problem.New("import.in-paste", "cause", err)
	}
	return problem.New("import.in-file", "file", scene.Body.Shorten(name, 300), "cause", err)
}

// OpenWeights starts the run from a file of weights.
func (im *Importer) OpenWeights(name, text string) {
	weights, err := run.ParseWeights(text)
	if err != nil {
		im.Complain(InFile(name, err))
		return
	}
	im.Lab.InFreeLab(func() {
		im.Lab.Change("", func(p lab.Place) (lab.Place, error) {
			script, err := p.Script.WithWeights(weights)
			return p.Starting(script), err
		}, im.Lab.Pause, im.CloseSheet, func() {
			im.docked = false
			im.Tell("import.weights")
		})
	})
}
