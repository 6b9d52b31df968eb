// Package figure holds the views of a run that can stand on a card, in a lesson, in an embed or in
// an export. A figure is drawn from a [lab.Moment], and knows nothing of what is around it.
package figure

import (
	"slices"

	"perceptronlab/internal/lab"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/run"
)

// Figure is one view of a run. As an interface it would put a wrapper of every method of [Set] in the
// page's download, for each figure.
type Figure struct {
	// Draw adds the figure to a column. A picture takes what room is left with c.Rest.
	Draw func(c *ui.Column, m lab.Moment)
	// Fill is set for a picture from edge to edge, which needs no card around it. It draws the figure
	// in r, with its own border and tools if framed.
	Fill func(r scene.Rect, m lab.Moment, framed bool)
	// DrawTools is set for a figure with tools, for which its pane finds a place.
	DrawTools func(r scene.Rect, m lab.Moment)
}

// Spec is a row of the table of figures.
type Spec struct {
	// Name is a value of the setting "figure". Package run says which models it is for. Of the rows
	// that share one, the first that Suits is used.
	Name  string
	Suits func(m lab.Moment) bool
	New   func(s *Set) Figure

	// Whole, if set, returns the height that shows all of a figure which would otherwise scroll.
	Whole func(m lab.Moment) float64

	// About, if set, returns the message that says what its marks mean, unless it says so itself.
	About func(m lab.Moment) string

	Wide     bool    // it needs half of the stage's width
	Tall     bool    // it needs all of the stage's height
	Words    bool    // it is all words, and does not stretch to fill its room
	Titled   bool    // it writes its own title
	Complete bool    // it says which update it shows, or belongs to none, so an export needs no caption
	Under    float64 // the height that it needs under another figure, or 0 if it must go beside
}

// PlotName is the figure that suits every run but one on pictures.
const PlotName = "plot"

var table = []Spec{
	{Name: PlotName, Suits: onGates, New: newGatePlanes},
	{Name: PlotName, Suits: always, New: func(s *Set) Figure { return Figure{s.Plot.Draw, s.Plot.Fill, s.Plot.DrawTools} }, About: aboutPlot},
	{Name: curveName, Suits: onCurve, New: newCurve, About: aboutCurve, Wide: true, Under: 300},
	{Name: "circuit", Suits: isGate, New: func(s *Set) Figure { return Figure{Draw: circuit{s}.Draw} }, About: says("about.circuit"), Complete: true},

	{Name: "pixels", Suits: hasTemplates, New: func(s *Set) Figure { return Figure{Draw: templates{s}.Draw} }, Titled: true, Under: 300},
	{Name: "pixels", Suits: isNetwork, New: func(s *Set) Figure { return Figure{Draw: units{s}.Draw} }, Titled: true, Under: 300},
	{Name: "pad", Suits: always, New: func(s *Set) Figure { return Figure{Draw: pad{s}.Draw} }, Under: 290},
	{Name: "best", Suits: always, New: newBestOfPictures, About: aboutBest, Under: 300},
	{Name: "confusion", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&errorFigure{Set: s, name: "confusion"}).Draw} }, Titled: true, Under: 260},
	{Name: "mistakes", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&errorFigure{Set: s, name: "mistakes"}).Draw} }, Titled: true, Under: 200},

	{Name: "update", Suits: hasPictureUpdate, New: func(s *Set) Figure { return Figure{Draw: pictureUpdate{s}.Draw} }, Titled: true, Complete: true, Under: 240},
	{
		Name: "update", Suits: hasCard(run.PrimalCard, run.DualCard, run.LogisticCard, run.AdalineCard), New: func(s *Set) Figure { return Figure{Draw: linearUpdate{s}.Draw} },
		Words: true, Titled: true, Complete: true,
	},
	{Name: "update", Suits: hasCard(run.MulticlassCard), New: func(s *Set) Figure { return Figure{Draw: classUpdate{s}.Draw} }, Words: true, Titled: true, Complete: true},
	{Name: "update", Suits: hasCard(run.LeastSquaresCard), New: func(s *Set) Figure { return Figure{Draw: leastSquaresCard{s}.Draw} }, Words: true, Titled: true, Complete: true},
	{Name: "update", Suits: hasCard(run.SVMCard), New: func(s *Set) Figure { return Figure{Draw: svmCard{s}.Draw} }, Words: true, Titled: true, Complete: true},
	{Name: "update", Suits: hasCard(run.BackpropCard), New: func(s *Set) Figure { return Figure{Draw: (&networkUpdate{Set: s}).Draw} }, Tall: true, Words: true, Titled: true, Complete: true},
	{Name: "neuron", Suits: hasPlane, New: func(s *Set) Figure { return Figure{Draw: neuron{s}.Draw} }, Under: 240},
	{Name: "progress", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&progress{Set: s}).Draw} }, About: says("about.progress"), Complete: true, Under: 300},
	{Name: "compare", Suits: noCircuit, New: newCompare, Complete: true, Under: 260},
	{Name: "table", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&updates{Set: s}).Draw} }, About: says("about.table"), Whole: tableHeight, Complete: true, Under: 290},

	{Name: "gram", Suits: always, New: func(s *Set) Figure { return Figure{Draw: gram{s}.Draw} }, Words: true, Under: 270},
	{Name: "weight-space", Suits: always, New: func(s *Set) Figure { return Figure{Draw: (&weightSpace{Set: s}).Draw} }},
	{Name: "losses", Suits: always, New: func(s *Set) Figure { return Figure{Draw: (&losses{Set: s}).Draw} }, About: says("about.losses")},
	{Name: "proof", Suits: always, New: func(s *Set) Figure { return Figure{Draw: proof{s}.Draw} }, Words: true, Complete: true, Under: 340},
	{Name: "repeats", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&repeats{Set: s}).Draw} }, Titled: true, Complete: true, Under: 220},
	{Name: "seeds", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&seeds{Set: s}).Draw} }, Complete: true},

	{Name: "network", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: s.Diagram.Draw} }, Wide: true, Under: 330},
	{Name: "hidden", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&hidden{Set: s}).Draw} }, About: says("about.hidden")},
	{Name: "lifted", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&lifted{Set: s}).Draw} }, Under: 300},
	{Name: "gradients", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&gradients{Set: s}).Draw} }, Under: 330},
	{Name: "landscape", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&landscape{Set: s}).Draw} }, Under: 300},
	{Name: "shapes", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: shapes{s}.Draw} }, Words: true, Complete: true},
	{Name: "softmax", Suits: hasSoftmax, New: func(s *Set) Figure { return Figure{Draw: (&softmax{Set: s}).Draw} }, About: says("about.softmax"), Words: true, Under: 260},
	{Name: "step", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: optimiserStep{s}.Draw} }, About: says("about.step"), Words: true, Under: 240},
	{Name: "activity", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: (&activity{Set: s}).Draw} }, Under: 330},
	{Name: "activations", Suits: noCircuit, New: func(s *Set) Figure { return Figure{Draw: activations{s}.Draw} }, Complete: true},
}

func always(lab.Moment) bool      { return true }
func noCircuit(m lab.Moment) bool { return !IsCircuit(m) }
func isNetwork(m lab.Moment) bool { return m.Model().Network }

func says(key string) func(lab.Moment) string { return func(lab.Moment) string { return key } }

// MakesUpdates reports whether the run has a timeline to play.
func MakesUpdates(m lab.Moment) bool { return !m.Model().Solved && !IsCircuit(m) }

func hasCard(cards ...run.Card) func(lab.Moment) bool {
	return func(m lab.Moment) bool { return slices.Contains(cards, m.Model().Card) && !IsCircuit(m) }
}

// Find returns the row of that name that suits the moment, or nil.
func Find(m lab.Moment, name string) *Spec {
	name = standIn(m, name)
	for i := range table {
		if table[i].Name == name && table[i].Suits(m) && m.Script().Suits("figure", name) {
			return &table[i]
		}
	}
	return nil
}

// standIn returns the figure that is shown when one is named. With one feature, the plot of a
// regression would be only stripes.
func standIn(m lab.Moment, name string) string {
	if name == PlotName && onCurve(m) {
		return curveName
	}
	return name
}

// Suiting returns the figures of those names that suit the moment, each once.
func Suiting(m lab.Moment, names ...string) (suiting []string) {
	for _, name := range names {
		if spec := Find(m, name); spec != nil && !slices.Contains(suiting, spec.Name) {
			suiting = append(suiting, spec.Name)
		}
	}
	return suiting
}

// Names returns every figure that suits the moment, in the order of the setting's choices.
func Names(m lab.Moment) []string { return Suiting(m, run.Choices("figure")...) }

// OrPlot returns name if that figure suits the moment, and otherwise the plot's, or that of
// what takes the plot's place on pictures.
func OrPlot(m lab.Moment, name string) string {
	for _, name := range [...]string{name, PlotName, "pixels", "pad"} {
		if spec := Find(m, name); spec != nil {
			return spec.Name
		}
	}
	return "progress"
}
