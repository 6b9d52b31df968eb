package app

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/internal/drill"
	"perceptronlab/internal/lab"
	"perceptronlab/render/ui"
	"perceptronlab/sim"
	"perceptronlab/sim/marginloss"
	"perceptronlab/sim/run"
)

// exhibit is a card's demonstration, open in the app.
type exhibit struct{ *driver }

func (e exhibit) line() sim.Plane {
	p, _ := e.moment().Plane()
	return p
}

func (e exhibit) tally() sim.Fit { return e.line().Tally(e.moment().Train()) }

func (e exhibit) mistakes() int { return e.moment().Metrics().Train.Mistakes }

// with returns the same run with other settings, at a step.
func (e exhibit) with(step int, pairs ...string) *run.Run {
	m, err := moment{script: e.moment().Script()}.with(pairs...)
	r, _ := run.New(m.script, nil)
	if err != nil || r.Seek(step, nil) != nil {
		e.tb.Fatal(pairs, err)
	}
	return r
}

// history returns a measure at every step so far.
func (e exhibit) history(measure func(fit sim.Fit) float64) (values []float64) {
	_ = e.moment().Walk(0, e.moment().Step(), nil, func(s *run.State) { values = append(values, measure(s.Metrics().Train)) })
	return values
}

func rises(values []float64) bool {
	slices.Reverse(values)
	return !slices.IsSorted(values)
}

func (e exhibit) proof() *sim.Separation {
	proof, _ := e.moment().Separation(nil)
	return proof
}

func (e exhibit) gradients() []sim.LayerHealth {
	health, _ := e.moment().Network().Health(e.moment().Train(), nil)
	return health
}

func (e exhibit) endsAsTheTextbook(scale float64) bool {
	p := e.line()
	return e.moment().Step() == 7 && slices.Equal(p.W, []float64{scale, scale}) && math.Abs(p.B+3*scale) < 1e-12
}

func mistakesOf(fit sim.Fit) float64 { return float64(fit.Mistakes) }

// claims hold what each card says that its demonstration shows.
var claims = map[string]func(e exhibit) bool{
	"what":   func(e exhibit) bool { return e.endsAsTheTextbook(1) && e.mistakes() == 0 },
	"normal": func(e exhibit) bool { return e.moment().Shows("weights") && e.line().Exists() && e.mistakes() == 0 },
	"bias":   func(e exhibit) bool { return e.line().Gate() == sim.AND && e.mistakes() == 0 && e.line().B < 0 },
	"loss": func(e exhibit) bool {
		nudged := e.line()
		nudged.B += 1e-3
		after := nudged.Tally(e.moment().Train())
		return e.moment().Shows("distances") && e.mistakes() >= 3 && after.Mistakes == e.mistakes() && after.Distance != e.tally().Distance
	},
	"norm": func(e exhibit) bool {
		return e.moment().Shows("distances") && e.mistakes() == 1 && e.tally().Loss > 3*e.tally().Distance
	},
	"update": func(e exhibit) bool {
		u := e.moment().Learner().Last()
		return e.line().FunctionalMargin(u.X, u.Y) < 0
	},
	"zero": func(e exhibit) bool { return e.moment().Step() == 1 && e.moment().Learner().Last().Score == 0 },
	"falling": func(e exhibit) bool {
		return rises(e.history(mistakesOf)) && rises(e.history(lossOf)) && e.mistakes() == 0 && e.Figures.Metric == "loss"
	},
	"rate": func(e exhibit) bool { return e.endsAsTheTextbook(0.1) && e.mistakes() == 0 },
	"unique": func(e exhibit) bool {
		fan, _ := e.moment().Fan(nil)
		slopes := map[float64]bool{}
		for _, ending := range fan {
			slopes[ending.Plane.W[0]/ending.Plane.W[1]] = true
		}
		return e.moment().Shows("fan") && len(slopes) >= 5 && e.mistakes() == 0
	},
	"novikoff": func(e exhibit) bool {
		return e.mistakes() == 0 && e.result().Novikoff.Bound > 10*float64(e.moment().Step())
	},
	"pocket": func(e exhibit) bool { return !e.proof().Separable && !rises(e.history(mistakesOf)) },
	"cap": func(e exhibit) bool {
		return e.moment().Shows("hulls") && e.mistakes() > 0 && e.proof().Separable && e.with(100_000).Verdict() == "converged"
	},
	"dual": func(e exhibit) bool {
		return e.endsAsTheTextbook(1) && slices.Equal(e.moment().Alpha(), []float64{2, 0, 5})
	},
	"kernel": func(e exhibit) bool {
		return !e.proof().Separable && e.mistakes() == 0 && e.moment().Settings().Int("degree") == 2
	},
	"svm": func(e exhibit) bool {
		return e.moment().Shows("svm") && e.mistakes() == 0 && e.proof().SVM.Margin > 1.5*e.tally().Margin
	},
	"margins": func(e exhibit) bool {
		return math.Abs(e.tally().FunctionalMargin-1) < 1e-9 && math.Abs(e.tally().Margin*e.line().Norm()-1) < 1e-9
	},
	"logistic": func(e exhibit) bool {
		return e.moment().Settings().Model().Name == run.Logistic && marginloss.Perceptron.At(2) == 0 && marginloss.Logistic.At(2) > 0
	},
	"outlier": func(e exhibit) bool { return e.with(0, "c", "1").SVM().Margin > 2*e.moment().SVM().Margin },
	"xor": func(e exhibit) bool {
		return e.moment().Shows("hulls") && math.Hypot(e.proof().Witness.X[0]-0.5, e.proof().Witness.X[1]-0.5) < 1e-9
	},
	"hidden": func(e exhibit) bool { return e.moment().Network().Sizes()[1] == 2 && e.mistakes() == 0 },
	"sign":   func(e exhibit) bool { return e.gradients()[0].Gradient == 0 && e.gradients()[1].Gradient > 0 },
	"linear": func(e exhibit) bool {
		logit := func(x1, x2 float64) float64 {
			p := e.moment().Network().Predict([]float64{x1, x2})[0]
			return math.Log(p / (1 - p))
		}
		return e.moment().Network().Layers() == 3 && e.mistakes() > 0 && math.Abs(logit(-1, 2)+logit(3, -1)-2*logit(1, 0.5)) < 1e-6
	},
	"vanishing": func(e exhibit) bool {
		return len(e.gradients()) == 7 && e.gradients()[0].Gradient < e.gradients()[5].Gradient/100
	},
	"backprop": func(e exhibit) bool {
		trace, _ := e.moment().LastTrace(nil)
		return math.Abs(trace.Change(sim.Param{})+trace.Rate*trace.Gradient.At(sim.Param{})) < 1e-15 && trace.Change(sim.Param{}) != 0
	},
	"batch": func(e exhibit) bool {
		counts := e.moment().Counts()
		return counts.Visits == 10*counts.Updates && counts.Epochs > 1 && counts.Epochs < counts.Updates
	},
	"symmetry": func(e exhibit) bool {
		weights := e.moment().Network().Weights().W[0][0]
		return e.moment().Step() >= 2000 && len(weights) > 1 && slices.Min(weights) == slices.Max(weights) && weights[0] != 0.5
	},
	"universal": func(e exhibit) bool {
		e.settle()
		trials := e.network.seeds.trials
		return slices.ContainsFunc(trials, func(t trial) bool { return t.solved }) && slices.ContainsFunc(trials, func(t trial) bool { return !t.solved })
	},
	"overfit": func(e exhibit) bool {
		r, early := e.result(), e.with(100).Metrics()
		return e.moment().Shows("test") && *r.Accuracy == 1 && *r.TestAccuracy < 0.9 && *r.Loss < early.Train.Loss && *r.TestLoss > early.Test.Loss
	},
	"classes":         func(e exhibit) bool { return e.moment().Network().Outputs() == 3 && *e.result().Accuracy > 0.95 },
	"code-perceptron": func(e exhibit) bool { return e.endsAsTheTextbook(1) },
	"code-gates": func(e exhibit) bool {
		g, _ := asGate(e.moment().State)
		return e.Lab.ScreenName() == lab.GatesScreen && g.isCircuit() && g.got() == sim.XOR && g.wanted == sim.XOR &&
			g.neurons[0].Gate() == sim.NAND && g.neurons[1].Gate() == sim.OR && g.neurons[2].Gate() == sim.AND
	},
	"code-mlp": func(e exhibit) bool {
		return slices.Equal(e.moment().Network().Sizes(), []int{2, 4, 1}) && e.mistakes() == 0
	},
}

func lossOf(fit sim.Fit) float64 { return fit.Loss }

func TestEveryCardOpensWhatItClaimsAndWaits(t *testing.T) {
	if len(drill.Cards()) < 25 || len(drill.Cards()) != len(claims) {
		t.Fatalf("%d cards and %d claims", len(drill.Cards()), len(claims))
	}
	d := start(t, "screen=drill")
	for _, card := range drill.Cards() {
		d.sees(unbroken.Replace(card.Ask(d.Lang)))
		if strings.Contains(d.text(), unbroken.Replace(card.Answer(d.Lang))) {
			t.Errorf("%s gives its answer away", card.ID)
		}
		if words := len(strings.Fields(card.Answer(d.Lang))); words > 75 {
			t.Errorf("%s takes %d words, too many to say aloud", card.ID, words)
		}
		d.keys("Enter")
		d.click("cards.demonstrate")
		_, _, view := demonstration(card)
		if _, ok := d.figureCalled(view.Get("figure")); !ok || d.Lab.View().Get("figure") != view.Get("figure") || d.Lab.ScreenName() == lab.DrillScreen {
			t.Errorf("%s: the %s screen does not show %s", card.ID, d.Lab.ScreenName(), view.Get("figure"))
		}
		if !claims[card.ID](exhibit{d}) {
			t.Errorf("%s does not show this: %s\n%s", card.ID, card.Look(d.Lang), d.State())
		}
		if d.Notice().Text == nil { // it has timed out
			d.click("screen.drill")
		} else {
			d.click("cards.back")
		}
		d.sees(unbroken.Replace(card.Answer(d.Lang)), unbroken.Replace(card.Look(d.Lang)))
		d.keys("Enter")
	}
}

func TestEveryCardFitsInBothLanguages(t *testing.T) {
	for _, size := range [][2]float64{{360, 640}, {844, 390}, {1024, 768}, {1440, 900}} {
		d := startOn(t, newFakeHost(), "screen=drill", size[0], size[1])
		for _, card := range drill.Cards() {
			d.revealCard()
			d.finishWork()
			if d.frames(2); d.control("cards.next").Bounds.Y < 200 {
				t.Errorf("%v %s: the answer has scrolled out of view", size, card.ID)
			}
			for _, lang := range []string{"en", "zh"} {
				d.Lab.SetView("lang", lang)
				d.UI.Invalidate()
				checkPanels(t, d, fmt.Sprint(size, card.ID, " ", lang), false)
			}
			d.keys("ArrowRight")
		}
	}
}

func TestCodeCardsCopyTheProgramOnShow(t *testing.T) {
	d := start(t, "screen=drill")
	for _, card := range drill.Cards() {
		for _, name := range card.Code {
			d.click("card."+card.ID, "cards.reveal", "cards.code."+name, "cards.copy", "dismiss")
			if d.sees(strings.TrimSpace(assets.Code(name))); d.fake.copied != assets.Code(name) || d.fake.copied == "" {
				t.Errorf("%s copied %q", name, d.fake.copied)
			}
		}
	}
}

func TestBackAndReloadReturnToTheSameCard(t *testing.T) {
	for _, id := range []string{"svm", "code-gates"} {
		d := start(t, "screen=drill")
		d.click("card."+id, "cards.reveal", "cards.known")
		d.settle()
		card, here, pushed := d.card(), d.fake.link, d.fake.pushed
		d.click("cards.demonstrate")
		if d.settle(); d.fake.pushed != pushed+1 {
			t.Errorf("%s: the demonstration is not a step in the browser's history", id)
		}
		d.Handle(ui.Event{Kind: ui.EventLink, Text: here})
		d.finishWork()
		for _, back := range []*driver{d, startOn(t, d.fake, here, 1440, 900)} {
			back.sees(unbroken.Replace(card.Answer(d.Lang)), "1 of 33 cards known")
		}
	}
}
