package importer

import (
	"slices"
	"strings"

	"perceptronlab/render/locale"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
	"perceptronlab/sim/dataset"
)

// Data may come in up to four files, in any order: pictures and their labels, for training and for testing.

// mostHalves is how many files may wait for their other half.
const mostHalves = 4

// receive puts a file that has been read together with those that it goes with, and uses it if it is whole.
func (im *Importer) receive(s source) {
	if s.contents.OnlyLabels() || s.contents.NeedsLabels() {
		whole, paired := im.pair(s)
		if !paired {
			im.askForHalves()
			return
		}
		s = whole
	} else {
		im.halves = nil
	}
	last := im.readingInHand()
	asked := im.testFor == last
	im.testFor = nil
	switch {
	case last != nil && (asked || last.test == nil && s.tests(last.source)):
		im.rechoose(last, func(next *reading) { next.test = &s })
	case last != nil && last.test == nil && last.tests(s):
		im.useReading(&reading{source: s, test: &last.source})
	default:
		im.useReading(&reading{source: s})
	}
}

// readingInHand returns the reading that the user is looking at, or nil.
func (im *Importer) readingInHand() *reading {
	if im.failed != nil {
		return im.failed
	}
	return im.currentReading(im.Lab.Moment())
}

// pair returns pictures with their labels, if s's other half is waiting. Otherwise s waits.
func (im *Importer) pair(s source) (whole source, ok bool) {
	im.halves = slices.DeleteFunc(im.halves, func(other source) bool {
		return other.file == s.file && other.contents.OnlyLabels() == s.contents.OnlyLabels()
	})
	for i, other := range slices.Backward(im.halves) {
		pictures, labels := s, other
		if s.contents.OnlyLabels() {
			pictures, labels = other, s
		}
		labelled, err := pictures.contents.WithLabels(labels.contents, nil) // pictures take no time
		if err == nil && !crossed(pictures.file, labels.file) {
			im.halves = slices.Delete(im.halves, i, i+1)
			pictures.contents = labelled
			pictures.data = nil // reading it again would lose the labels
			return pictures, true
		}
	}
	im.halves = append(im.halves[max(0, len(im.halves)+1-mostHalves):], s)
	return source{}, false
}

// askForHalves says which files are still needed, if any are.
func (im *Importer) askForHalves() {
	if len(im.halves) == 0 {
		return
	}
	im.askForFile("import.halves", func(c *ui.Column) {
		var pictures, labels *source
		for _, s := range im.halves {
			key := "import.needs-labels"
			if s.contents.OnlyLabels() {
				key = "import.needs-pictures"
				labels = &s
			} else {
				pictures = &s
			}
			c.Body(im.T(key, "file", scene.Body.Shorten(s.file, 300), "count", locale.Count(s.contents.Len())))
		}
		if pictures != nil && labels != nil {
			c.Note(im.T("import.misfit"), c.Theme.Mistake, c.Theme.MistakeWash)
		}
		c.Aside(im.T("import.halves"))
	})
}

// asTraining turns the name of a test file into that of its training file.
var asTraining = strings.NewReplacer("t10k", "train", "test", "train", "测试", "训练")

func namesTest(file string) bool {
	return asTraining.Replace(strings.ToLower(file)) != strings.ToLower(file)
}

// crossed reports whether one of two files is named for training and the other for testing.
func crossed(a, b string) bool {
	namesTraining := func(file string) bool { return !namesTest(file) && strings.Contains(strings.ToLower(file), "train") }
	return namesTest(a) && namesTraining(b) || namesTest(b) && namesTraining(a)
}

// tests reports whether s is, by its name, the test file of another. Tables are easily alike by
// chance, so their names must differ in nothing else.
func (s source) tests(other source) bool {
	if a, b := s.contents.Pictures, other.contents.Pictures; a != nil && b != nil {
		return a.Shape == b.Shape && namesTest(s.file) && !namesTest(other.file)
	}
	return namesTest(s.file) && asTraining.Replace(strings.ToLower(s.file)) == strings.ToLower(other.file)
}

// offerTestFile adds the way to a test file, unless there is one.
func (im *Importer) offerTestFile(c *ui.Column, r *reading) {
	if r.test == nil {
		c.Button(c.Row(), im.Button("import.test", func() { im.askForTest(r) }))
	}
}

// drawTestFile names the test file, if there is one, and offers to take it away.
func (im *Importer) drawTestFile(c *ui.Column, r *reading) {
	if r.test == nil {
		return
	}
	c.Body(im.T("import.tested", "file", scene.Body.Shorten(im.sourceName(*r.test), 300), "count", locale.Count(r.test.contents.Len())))
	c.Button(c.Row(), im.Button("import.untest", func() { im.rechoose(r, func(next *reading) { next.test = nil }) }))
}

// askForTest takes whatever data come while its sheet is open as the test file.
func (im *Importer) askForTest(r *reading) {
	im.testFor = r
	im.askForFile("import.test", func(c *ui.Column) { c.Body(im.T("import.test")) })
}

// askForFile opens a sheet that says what is wanted, with a way to choose it.
func (im *Importer) askForFile(id string, explain func(c *ui.Column)) {
	leave := func() {
		im.testFor = nil
		im.CloseSheet()
	}
	forget := func() {
		im.halves = nil
		leave()
	}
	im.ShowAppSheet(func() ui.Sheet {
		return ui.Sheet{ID: id + "/sheet", Title: im.T("title." + id), Width: 460, Close: leave, Content: func(c *ui.Column) {
			explain(c)
			c.Buttons(im.Button("import.forget", forget), im.PrimaryButton("import.pick", im.Host.PickFile))
		}}
	})
}

// formatFor returns how to read a new file.
func (im *Importer) formatFor(name string) dataset.Format {
	last := im.readingInHand()
	if last != nil && (im.testFor == last || last.table() != nil && source{file: name, contents: last.contents}.tests(last.source)) {
		return last.contents.TestFormat(last.format)
	}
	return dataset.Format{AnyWidth: true}
}
