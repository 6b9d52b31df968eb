package app_test

import (
	"slices"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/internal/figure"
	"perceptronlab/internal/testmodel"
	"perceptronlab/sim"
)

// addMargin follows the recipe: the model's row, and its two messages.
func addMargin(t *testing.T) {
	testmodel.AddMargin(t)
	for lang, name := range map[string]string{"en": "Margin perceptron", "zh": "间隔感知机"} {
		for _, key := range []string{"label.model.margin", "hint.model.margin"} {
			assets.Catalogue(lang)[key] = name
			t.Cleanup(func() { delete(assets.Catalogue(lang), key) })
		}
	}
}

func TestAnAddedModelPlaysInTheAppAsAlone(t *testing.T) {
	addMargin(t)
	for _, data := range []string{"textbook", "blobs"} {
		w := open(t, "step=0&data="+data)
		w.Click("model", "model.margin", "play")
		w.Sees("Margin perceptron", "A line can separate these points.")
		w.playUntil(func() bool {
			if w.Moment().Playing {
				w.seesNo("Converged", "forward", "must end")
			}
			return w.Idle()
		})
		alone := sim.NewOnlineTrainer(testmodel.NewMarginPerceptron(w.Moment().Train(), 1), sim.Cyclic, 1)
		if outcome, err := alone.Run(sim.NoLimit, nil); err != nil || outcome != sim.Converged {
			t.Fatal(outcome, err)
		}
		w.ExpectStep(alone.Counts().Updates)
		w.ExpectLine(alone.Learner().Current().B, alone.Learner().Current().W...)
		w.Sees("Converged after")
		w.expectRings(0)
		if data == "textbook" {
			w.ExpectStep(14)
		}
	}
}

func TestAnAddedModelGivesUpOnOverlappingPoints(t *testing.T) {
	addMargin(t)
	w := open(t, "data=overlap&points=60&step=0")
	w.Click("model", "model.margin", "play")
	w.playUntil(w.Idle)
	w.ExpectStep(300)
	w.Sees("No line can separate these points")
	w.expectRings(*w.Result().Mistakes)
}

func TestAnAddedModelBorrowsNoCardBoundOrProgram(t *testing.T) {
	addMargin(t)
	for _, lang := range []string{"zh", "en"} {
		w := open(t, "data=textbook&model=margin&speed=explain&step=9&phase=2&repeat=9&lang="+lang)
		names := figure.Names(w.Moment())
		if slices.Contains(names, "update") || !slices.Contains(names, "proof") {
			t.Errorf("its figures are %q", names)
		}
		for _, name := range names {
			w.Lab.SetView("figure", name)
			w.FinishWork()
			w.checkFrame()
			w.CheckLayout(name)
			w.seesNo("Novikoff", "(R/γ)²", "≤ 0", "η y x")
		}
	}
	w := open(t, "data=textbook&model=margin&step=9")
	w.Click("export", "export.tab.code")
	for _, program := range []string{"python", "numpy", "pytorch", "go"} {
		w.Click("export.program." + program)
		w.Sees("cannot be written as a program")
		w.seesNo("trains this model")
		if !w.Control("export.save").Disabled || !w.Control("export.copy").Disabled {
			t.Errorf("a %s program is on offer", program)
		}
	}
}
