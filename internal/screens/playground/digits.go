package playground

import (
	"slices"
	"strconv"
	"strings"

	"perceptronlab/internal/lab"
	"perceptronlab/internal/screens"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

// Digits is the screen for every run on pictures.
type Digits struct {
	*Playground
	screens.Plain
}

var (
	// usualPairs are two digits that are easy to tell apart, and then those that are hardest.
	usualPairs = []string{"0,1", "3,8", "3,5", "4,9", "7,9"}
	layerSizes = []int{8, 16, 32, 64, 128}
)

// The values of the choice of classes that are no pair.
const allClasses, otherPair = "all", "other"

// Page returns the weights beside the pad.
func (s Digits) Page(m lab.Moment) screens.Page {
	learner := []ui.Choice{s.classesChoice(m), s.pictureModelChoice(m)}
	if m.Network() != nil {
		learner = append(learner, s.unitsChoice(m, 0))
	}
	return screens.Page{
		Figures:  []string{"pixels", "pad", "mistakes", "update", "confusion", "progress"},
		Share:    0.63,
		Bar:      s.bar(m, learner...),
		Setup:    func(c *ui.Column) { s.addSetup(c, m) },
		Timeline: true,
	}
}

func (s Digits) addSetup(c *ui.Column, m lab.Moment) {
	c.Card(func(c *ui.Column) {
		c.Heading(s.T("label.data"))
		c.Select(c.Row(), s.dataChoice(m))
		c.SelectRow(s.classesChoice(m))
		s.addPositiveChoice(c, m)
		if s.Preview != nil {
			s.Preview(c, m)
		}
	})
	c.Card(func(c *ui.Column) {
		c.Heading(s.T("label.model"))
		c.Select(c.Row(), s.pictureModelChoice(m))
		switch {
		case m.Network() != nil:
			for layer := range min(m.Network().Layers(), run.MaxLayers) {
				c.SelectRow(s.unitsChoice(m, layer))
			}
		case !m.Model().Solved:
			s.addTrainingControls(c, m)
		}
		if m.Network() == nil {
			s.addConventions(c, m)
		}
	})
	if m.Network() != nil {
		c.Card(func(c *ui.Column) { s.drawTrainingCard(c, m) })
		c.Card(func(c *ui.Column) { s.drawFineTuningCard(c, m) })
	}
}

// everyClass returns the classes of the pictures, before any are left out.
func everyClass(m lab.Moment) []string {
	if own := m.Script().OwnPoints(); own != nil {
		return own.Classes
	}
	set, _ := dataset.Find(m.DataName()) // points that are not the user's own are built in
	return set.Outline().Classes
}

// classesChoice offers all the classes, the usual pairs, and the way to any other pair.
func (s Digits) classesChoice(m lab.Moment) ui.Choice {
	every, chosen := everyClass(m), strings.Join(m.Points().Classes, ",")
	choice := s.Choice("classes", chosen, func(value string) {
		switch value {
		case allClasses:
			s.setClasses(m, nil)
		case otherPair:
			s.openPairSheet()
		default:
			s.setClasses(m, strings.Split(value, ","))
		}
	})
	offer := func(value, label string) {
		if !choice.Offers(value) {
			choice.Options = append(choice.Options, ui.Option{Value: value, Label: label})
		}
	}
	offer(allClasses, s.T("classes.all", "count", len(every)))
	if len(m.Points().Classes) == len(every) {
		choice.Value = allClasses
	} else {
		offer(chosen, s.classList(m.Points().Classes))
	}
	if len(every) <= 2 {
		return choice
	}
	for _, pair := range usualPairs {
		if names := strings.Split(pair, ","); slices.Contains(every, names[0]) && slices.Contains(every, names[1]) {
			offer(pair, s.classList(names))
		}
	}
	offer(otherPair, s.T("classes.other"))
	return choice
}

func (s Digits) classList(names []string) string {
	if len(names) == 2 {
		return s.T("classes.pair", "first", scene.Body.Shorten(names[0], 70), "second", scene.Body.Shorten(names[1], 70))
	}
	return s.T("classes.some", "count", len(names))
}

// setClasses keeps only the named classes, or all. Any model but a network becomes the perceptron for so many.
func (s Digits) setClasses(m lab.Moment, names []string) {
	settings := []string{"classes", strings.Join(names, ",")}
	if two := len(names) == 2; m.Settings().Given("model") && !m.Model().Network && two == m.Model().Multiclass {
		settings = append(settings, "model", perceptronFor(two))
	}
	s.Lab.Set("", settings...)
}

func perceptronFor(twoClasses bool) string {
	if twoClasses {
		return run.Perceptron
	}
	return run.Multiclass
}

// openPairSheet asks for two classes, and closes on the second.
func (s Digits) openPairSheet() {
	first := ""
	s.OpenSheet("pair", 420, func(c *ui.Column) {
		const across = 5
		m := s.Lab.Moment()
		var row scene.Rect
		for i, name := range everyClass(m) {
			if i%across == 0 {
				row = c.Next(56)
			}
			cell, id := row.Column(i%across, across, ui.Gap), "pair."+strconv.Itoa(i)
			c.Tile(cell, id, c.Theme.Card, name == first)
			c.Text(cell, scene.Title.Shorten(name, cell.W-ui.Gap), scene.Title, c.Theme.Ink, scene.Center)
			c.Clickable(scene.Control{ID: id, Role: scene.RoleChoice, Bounds: cell, Label: name, Checked: name == first}, func() {
				switch first {
				case "":
					first = name
				case name:
					first = ""
				default:
					s.CloseSheet()
					s.setClasses(m, []string{first, name})
				}
			})
		}
	})
}

// pictureModelChoice offers the models that are quick on so many features, and the one in use.
func (s Digits) pictureModelChoice(m lab.Moment) ui.Choice {
	names := []string{run.Multiclass, run.MLP}
	if len(m.Points().Classes) == 2 {
		names = []string{run.Perceptron, run.Averaged, run.Logistic, run.MLP}
	}
	if !slices.Contains(names, m.Model().Name) {
		names = append(names, m.Model().Name)
	}
	return s.SettingChoice(m, "model", names...)
}

// unitsChoice offers the sizes of a hidden layer, which may be the one after the last.
func (s Digits) unitsChoice(m lab.Moment, layer int) ui.Choice {
	units := 0
	if hidden := m.Settings().Ints("hidden"); layer < len(hidden) {
		units = hidden[layer]
	}
	sizes := slices.Compact(slices.Sorted(slices.Values(append([]int{0, units}, layerSizes...))))
	names := []string{s.T("units.none")}
	for _, size := range sizes[1:] {
		names = append(names, s.T("units.count", "n", size))
	}
	choice := s.NamesChoice("units", names, slices.Index(sizes, units), func(i int) { s.Figures.ResizeLayer(m, layer, sizes[i]) })
	choice.ID += strconv.Itoa(layer + 1)
	choice.Label = s.T("units.layer", "n", layer+1)
	return choice
}
