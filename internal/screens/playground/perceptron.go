package playground

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/figure"
	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Perceptron is the screen for every model but the network.
type Perceptron struct {
	*Playground
	screens.Plain
}

// Page returns the plot, with the update beside it.
func (s Perceptron) Page(m lab.Moment) screens.Page {
	learner := []ui.Choice{s.modelChoice(m)}
	if !m.Model().Solved {
		learner = append(learner, s.rateChoice(m))
	}
	return screens.Page{
		Figures: withLifted(m, "plot", "update", "neuron", "progress", "table", "proof"),
		Share:   0.61,
		Bar:     s.bar(m, learner...),
		Welcome: s.welcome(m),
		Setup: func(c *ui.Column) {
			s.dataCard(c, m, "blobs", "textbook", "overlap", "xor", "circle", "outlier")
			c.Card(func(c *ui.Column) { s.drawLearnerCard(c, m) })
			c.Card(func(c *ui.Column) { s.drawOverlayCard(c, m) })
		},
		Timeline: true,
	}
}

// welcome says what the bare page is for, until the visitor sets up another run.
func (s Perceptron) welcome(m lab.Moment) *screens.Welcome {
	if !lab.IsFirstLine(m.Script()) {
		return nil
	}
	welcome := &screens.Welcome{Text: s.T("welcome.perceptron")}
	if offer, first := s.Offer(); first {
		welcome.Offer = &offer
	}
	if s.Cramped() {
		welcome.Text = s.T("welcome.perceptron.short")
		if welcome.Offer != nil {
			welcome.Offer.Label = s.T("welcome.offer.short")
		}
	}
	return welcome
}

// modelChoice offers every model but the network.
func (g *Playground) modelChoice(m lab.Moment) ui.Choice {
	models := map[string]*run.Model{}
	var names []string
	for _, model := range run.Models() {
		if !model.Network {
			models[model.Name] = model
			names = append(names, model.Name)
		}
	}
	return g.Choice("model", m.Model().Name, func(name string) {
		model := models[name]
		if model.Updates != "" && model.Updates == m.Model().Updates { // the step is kept, for comparing them
			g.Lab.Amend("", "model", name)
		} else {
			g.Lab.Set("", "model", name)
		}
		if model.DualForm && model.Linear {
			g.Lab.SetView("figure", "gram")
		}
	}, names...)
}

func (s Perceptron) drawLearnerCard(c *ui.Column, m lab.Moment) {
	model := m.Model()
	c.Heading(s.T("label.model"))
	c.Select(c.Row(), s.modelChoice(m))
	for _, name := range m.Script().InUse() {
		if slices.Contains(model.Settings, name) && name != "c" {
			s.drawOwnSetting(c, m, name)
		}
	}
	if model.WidestMargin {
		s.drawMarginControls(c, m)
	} else if !model.Solved {
		s.addTrainingControls(c, m)
	}
	s.addConventions(c, m)
	if figure.LineIsEditable(m) {
		s.drawLineFields(c, m)
	}
	c.SwitchRow(s.settingSwitch(m, "scale", "standard", run.None))
	if model.Takes("inputs") {
		c.Y += c.Gap
		c.Write(s.T("label.inputs"), scene.Body, c.Theme.Ink)
		c.Y -= c.Gap / 2
		s.Figures.Diagram.AddInputChips(c, m)
	}
	s.settingDial(c, m, "test", testStops)
}

// addTrainingControls adds the rate and the order of a model that takes one point at a time.
func (g *Playground) addTrainingControls(c *ui.Column, m lab.Moment) {
	g.Dial(c, "rate", m.Settings().Float("rate"), rateStops, g.setRate)
	c.SelectRow(g.SettingChoice(m, "order"))
	if m.Settings().Order().IsRandom() {
		c.Button(c.Row(), g.Button("new-order", g.Lab.NewStart))
	}
	if m.Script().Applies("batch") {
		g.addBatchControls(c, m)
	}
}

// drawOwnSetting adds the control for a setting that only some models have.
func (s Perceptron) drawOwnSetting(c *ui.Column, m lab.Moment, name string) {
	switch row, _ := run.Lookup(name); row.Kind {
	case run.Choice:
		c.Segments(c.Row(), s.SettingChoice(m, name))
	case run.Whole:
		s.settingDial(c, m, name, []float64{1, 2, 3, 4, 5, 6})
	default:
		s.settingDial(c, m, name, powerStops)
	}
}

// drawLineFields adds fields for the plotted weights and the bias.
func (s Perceptron) drawLineFields(c *ui.Column, m lab.Moment) {
	plane, _ := m.CurrentPlane()
	features := slices.DeleteFunc([]int{figure.Axes(m)[0], figure.Axes(m)[1]}, func(j int) bool { return j >= len(plane.W) })
	names := c.Next(16)
	c.Y -= c.Gap - 2
	row, fields := c.Row(), len(features)+1
	if figure.Notation(m).NoBias {
		fields--
	}
	add := func(column int, id, name string, value float64, set func(float64)) {
		field := s.NumberField(id, name, value, set)
		field.Hint = s.T("hint.line")
		cell := row.Column(column, fields, 6)
		// The field shortens a power of ten itself, and rounding twice could change its first digit.
		for digits := 5; digits > 1 && !strings.Contains(field.Text, "×") && scene.Body.Measure(field.Text) > cell.W-2*ui.Gap; digits-- {
			field.Text = locale.Digits(value, digits)
		}
		c.Text(names.Column(column, fields, 6).Inset(2, 0), name, scene.Small, c.Theme.Muted, scene.Left)
		c.Field(cell, field)
	}
	for column, j := range features {
		add(column, "w"+strconv.Itoa(j+1), "w"+m.Points().Subscript(j), plane.W[j], func(value float64) {
			w := slices.Clone(plane.W)
			w[j] = value
			s.Lab.Edit("", run.SetLine(w, plane.B))
		})
	}
	if fields > len(features) {
		add(len(features), "b", "b", plane.B, func(value float64) { s.Lab.Edit("", run.SetLine(plane.W, value)) })
	}
}

// drawMarginControls adds the choice between the hard margin and a soft one.
func (s Perceptron) drawMarginControls(c *ui.Column, m lab.Moment) {
	settings := m.Settings()
	c.SwitchRow(s.Toggle("soft", settings.Given("c"), func(on bool) {
		cost := ""
		if on {
			cost = "1"
		}
		s.Lab.Amend("", "c", cost)
	}))
	if settings.Given("c") {
		s.Dial(c, "c", settings.Float("c"), powerStops, func(gesture string, value float64) { s.Lab.Amend(gesture, "c", lab.SettingText(value)) })
	}
}

func (s Perceptron) drawOverlayCard(c *ui.Column, m lab.Moment) {
	c.Heading(s.T("label.show"))
	for _, overlay := range []string{"weights", "previous", "distances", "hard", "hulls", "fan", run.Logistic, run.SVM} {
		if m.Script().Suits("show", overlay) {
			c.SwitchRow(s.overlaySwitch(m, overlay))
		}
	}
	c.Y += c.Gap - 2
	if m.Script().Suits("show", run.SVM) && m.Shows(run.SVM) {
		if proof := s.Figures.Separation(m); proof != nil && !proof.Separable && !m.Settings().Given("c") {
			c.Aside(s.Figures.Say(m, "verdict.no-margin"))
		}
		s.drawMarginControls(c, m)
	}
}
