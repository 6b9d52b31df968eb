package importer

import (
	"errors"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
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
	var weights run.WeightsFile
	im.Work.Do(work.Task{Label: "work.reading", Work: func(pace sim.Pace) (err error) {
		weights, err = run.ParseWeights(text, pace)
		return err
	}, Done: func(err error) {
		if err != nil {
			im.Complain(InFile(name, err))
			return
		}
		im.Lab.InFreeLab(func() { im.startFrom(weights) })
	}})
}

// startFrom starts the run from weights. The change waits behind the reading that it may need.
func (im *Importer) startFrom(weights run.WeightsFile) {
	var r *reading
	im.Work.Do(work.Task{Label: "work.reading", Work: func(pace sim.Pace) (err error) {
		r, err = im.readFor(weights, pace)
		return err
	}})
	im.Lab.Change("", func(p lab.Place) (lab.Place, error) {
		script := p.Script
		if r != nil {
			script = script.WithPoints(r.points)
		}
		script, err := script.WithWeights(weights)
		return p.Starting(script), err
	}, im.Lab.Pause, im.CloseSheet, func() {
		if r != nil {
			im.readings[r.points] = r
		}
		im.docked = false
		im.Tell("import.weights")
	})
}

// readFor reads the table in hand again if its points lack a feature of the weights, as when a column
// holds only some of its words. It returns nil if there is no need, or that does not help.
func (im *Importer) readFor(weights run.WeightsFile, pace sim.Pace) (*reading, error) {
	current := im.currentReading(im.Lab.Moment())
	if current == nil || weights.Training == nil || weights.Training.FindsFeatures(current.points) {
		return nil, nil
	}
	r := &reading{source: current.source, test: current.test}
	r.choice = weights.Training.ColumnsIn(r.table(), dataset.Choice{})
	r.points, r.Reading, r.err = r.contents.Select(r.testContents(), r.choice, pace)
	switch {
	case errors.Is(r.err, sim.ErrStopped):
		return nil, r.err
	case r.err == nil && weights.Training.FindsFeatures(r.points):
		return r, nil
	}
	return nil, nil
}
