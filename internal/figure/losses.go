package figure

import (
	"perceptronlab/internal/lab"
	"perceptronlab/internal/work"
	"perceptronlab/render/locale"
	"perceptronlab/render/plot"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

// losses compares the ways to say how bad a line is.
type losses struct {
	*Set
	fit work.Lazy[*run.State, sim.Fit]
}

func (f *losses) Draw(c *ui.Column, m lab.Moment) {
	plane, _ := m.Plane()
	sign := "y"
	if Notation(m).Binary {
		sign = "(t − y)"
	}
	stats := []plot.Stat{
		{Value: locale.Missing, Label: f.T("losses.mistakes")},
		{Value: locale.Missing, Label: f.T("losses.distance")},
		{Value: locale.Missing, Label: "L = −Σ " + sign + " " + Notation(m).ScoreFactor()},
	}
	d, ready := f.unscaled(m)
	var margins []float64
	var fit sim.Fit
	if ready {
		fit, ready = f.fit.Get(f.Work, m.State, func(pace sim.Pace) (sim.Fit, error) { return m.Settings().Tie().Measure(plane, d, pace) })
	}
	if ready {
		stats[0] = plot.Stat{Value: locale.Count(fit.Mistakes), Label: f.T("losses.mistakes", "n", fit.Mistakes)}
		stats[2].Value = locale.Digits(fit.Loss, 3)
		if plane.Exists() {
			stats[1].Value = locale.Digits(fit.Distance, 3)
		}
		margins = make([]float64, min(d.Len(), 300))
	}
	f.Pen().Stats(c.Next(plot.StatsHeight), stats...)
	if plane.Exists() {
		c.Aside(f.T("losses.relation", "norm", locale.Digits(plane.Norm(), 3)))
	} else {
		c.Aside(f.T("losses.zero"))
	}
	if Notation(m).Curved {
		c.Aside(f.T("proof.derived"))
	}
	for i := range margins {
		row := i * d.Len() / len(margins)
		margins[i] = plane.FunctionalMargin(d.Row(row), d.Y[row])
	}
	f.Pen().LossCurves(c.Rest(140), margins)
}
