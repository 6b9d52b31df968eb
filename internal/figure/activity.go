package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/widget"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// activity is each layer's activations and gradients as histograms, in training and at test time.
type activity struct {
	*Set
	measured work.Lazy[*run.State, *measuredActivity]
}

type measuredActivity struct {
	*plot.Activity
	training, test sim.Fit
}

func (f *activity) Draw(c *ui.Column, m lab.Moment) {
	s := m.State
	a, _ := f.measured.Get(f.Work, s, func(pace sim.Pace) (*measuredActivity, error) {
		spreads, err := s.Spreads(pace)
		if err != nil {
			return nil, err
		}
		return &measuredActivity{plot.NewActivity(spreads), spreads.Training, spreads.Test}, nil
	})
	if a == nil {
		c.Aside(f.T("activity.measuring"))
		return
	}
	notes := []string{f.T("sentences", "first", f.diagnosis(a.Layers), "second", f.T("activity.about", "n", locale.Count(a.test.Points)))}
	if s.Network().TrainsDifferently() {
		notes = slices.Insert(notes, 0, f.T("activity.compared", "training", f.fitText(m, a.training), "test", f.fitText(m, a.test)))
	}
	below := 0.0
	for _, note := range notes {
		below += c.TextHeight(note, scene.Small, c.W) + c.Gap
	}
	rows := float64(len(a.Layers)) * plot.ActivityRow
	r := widget.RestAbove(c, below, rows+plot.ActivityMargin)
	r.H = min(r.H, 7*rows+plot.ActivityMargin)
	c.Y = r.Bottom() + c.Gap
	f.Pen().Activity(r, a.Activity)
	for _, note := range notes {
		c.Aside(note)
	}
}

func (f *activity) fitText(m lab.Moment, fit sim.Fit) string {
	if m.Points().Regression() {
		return f.T("activity.loss", "loss", locale.Digits(fit.Loss, 3))
	}
	return f.T("activity.fit", "loss", locale.Digits(fit.Loss, 3), "accuracy", locale.Percent(fit.Accuracy()))
}

// diagnosis names the plainest thing that is wrong with the layers, if anything is.
func (f *activity) diagnosis(layers []plot.LayerActivity) string {
	const much = 100
	if len(layers) == 1 {
		return f.T("hidden.none")
	}
	first, last, output := layers[0], layers[len(layers)-2], layers[len(layers)-1]
	dead := 0
	for _, layer := range layers {
		dead += layer.Dead
	}
	signal, gradient := last.A.Size/first.A.Size, first.Delta.Size/output.Delta.Size
	var says string
	switch {
	case gradient > much:
		says = f.T("activity.gradient-explodes", "ratio", locale.Digits(gradient, 2))
	case signal > much:
		says = f.T("activity.signal-explodes", "ratio", locale.Digits(signal, 2))
	case gradient < 1.0/much:
		says = f.T("activity.gradient-vanishes", "ratio", locale.Digits(gradient, 2))
	case dead == 0:
		return f.T("activity.sound")
	default:
		return f.T("activity.dead", "n", dead)
	}
	if dead > 0 {
		return f.T("sentences", "first", says, "second", f.T("activity.dead", "n", dead))
	}
	return says
}
