package testmodel_test

import (
	"reflect"
	"strings"
	"testing"

	"perceptronlab/assets"
	"perceptronlab/internal/runfile"
	"perceptronlab/render/plot"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

type wrapped struct{ sim.Learner }

func (w wrapped) Clone() sim.Learner { return wrapped{w.Learner.Clone()} }

type wrappedLinear struct{ sim.Linear }

func (w wrappedLinear) Clone() sim.Learner { return wrappedLinear{w.Linear.Clone().(sim.Linear)} }

// eachWrapping visits every model that has a learner, with a copy of its row whose learner is wrapped.
func eachWrapping(t *testing.T, visit func(t *testing.T, plain, twin *run.Model)) {
	for _, plain := range run.Models() {
		wrappers := map[string]func(sim.Learner) sim.Learner{"learner": func(l sim.Learner) sim.Learner { return wrapped{l} }}
		if plain.New == nil {
			continue
		}
		if plain.Linear {
			wrappers["linear"] = func(l sim.Learner) sim.Learner { return wrappedLinear{l.(sim.Linear)} }
		}
		for name, wrap := range wrappers {
			t.Run(plain.Name+"/"+name, func(t *testing.T) {
				twin := *plain
				twin.Name = "wrapped"
				twin.New = func(d sim.Data, s run.Settings) sim.Learner { return wrap(plain.New(d, s)) }
				t.Cleanup(run.Register(&twin))
				visit(t, plain, &twin)
			})
		}
	}
}

func TestWrappingChangesNothingAlone(t *testing.T) {
	eachWrapping(t, func(t *testing.T, plain, twin *run.Model) {
		for _, link := range []string{"data=textbook", "data=overlap&points=30&rate=0.3"} {
			r := must(run.New(parse(link), nil))
			for order := range sim.OrderNames() {
				train := func(m *run.Model) (seen []any) {
					trainer := sim.NewOnlineTrainer(m.New(r.Train(), r.Settings()), sim.Order(order), 3)
					for _, epochs := range []int{2, 30, 60} {
						outcome := must(trainer.Run(epochs, nil))
						l := trainer.Learner()
						seen = append(seen, outcome, trainer.Counts(), l.Model(), l.Current(), l.Last(), l.Tally())
						trainer = trainer.Clone()
						seen = append(seen, trainer.SetPlane(sim.Plane{W: []float64{1, -0.5}, B: 0.3}), trainer.Force(1))
					}
					return seen
				}
				if got, want := train(twin), train(plain); !reflect.DeepEqual(got, want) {
					t.Errorf("%s, order %d:\n%v, not\n%v", link, order, got, want)
				}
			}
		}
	})
}

// everythingAbout returns what a run shows and exports, with its model's name left out.
func everythingAbout(r *run.Run) []any {
	result := must(r.Result(nil))
	result.Model = ""
	result.Link = ""
	seen := []any{result, r.History(), r.CurrentFit(), must(r.Mistakes(nil)), plot.LinearPhases("en", r.State)}
	repeats := r.Repeats(must(run.NewSettings("repeat", "3")))
	seen = append(seen, repeats.Summary(must(repeats.TryAll(1, nil))))
	for _, kind := range []runfile.Kind{runfile.Points, runfile.Updates, runfile.History, runfile.Weights, runfile.Python, runfile.Go} {
		text := string(must(kind.Bytes(r, "en", nil)))
		for _, ending := range []string{".edited", ""} {
			text = strings.Replace(text, assets.Message("en", "runfile.code.model."+r.Settings().Model().Name+ending), "", 1)
		}
		seen = append(seen, text)
	}
	return seen
}

func TestWrappingChangesNothingThroughARun(t *testing.T) {
	eachWrapping(t, func(t *testing.T, plain, twin *run.Model) {
		for _, link := range []string{
			"data=textbook&step=40", "data=textbook&epochs=5", "data=xor", "data=overlap&points=20&test=0.2&scale=standard&order=worst-mistake&step=50",
		} {
			for _, edited := range []bool{false, true} {
				train := func(m *run.Model) []any {
					script := parse(link + "&model=" + m.Name)
					if edited && m.Linear {
						script = script.Edit(2, run.SetLine([]float64{1, -0.5}, 0.3))
					}
					if edited {
						script = script.Edit(3, run.MovePoint(0, []float64{2, 2.5})).Edit(3, run.ErasePoint(1)).Edit(3, run.Force(1))
					}
					return everythingAbout(finish(script))
				}
				got, want := train(twin), train(plain)
				for i := range want {
					if !reflect.DeepEqual(got[i], want[i]) {
						t.Errorf("%s, edited %v:\n%.600v, not\n%.600v", link, edited, got[i], want[i])
					}
				}
			}
		}
	})
}
