package run

import (
	"math/rand/v2"
	"testing"

	"perceptronlab/sim"
)

var benchmarkRuns = []struct{ name, link string }{
	{"perceptron", "data=overlap"},
	{"2-4-2-1", "data=circle&hidden=4,2&points=500"},
	{"2-8-8-1", "data=spiral&hidden=8,8&points=500"},
	{"2-32-32-1", "data=spiral&hidden=32,32&activation=relu&points=500&rate=0.003"},
	{"2-8-8-1/100000-rows", "data=spiral&hidden=8,8&points=100000"},
}

// BenchmarkSeek goes to random steps of a run of a million updates.
func BenchmarkSeek(b *testing.B) {
	for _, c := range benchmarkRuns {
		b.Run(c.name, func(b *testing.B) {
			r, random := open(b, c.link+"&step=1000000"), rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				check(b, r.Seek(random.IntN(1_000_000), nil))
			}
		})
	}
}

// BenchmarkTurbo makes the first 200,000 updates, with history and checkpoints, and then the bare
// learner makes the same.
func BenchmarkTurbo(b *testing.B) {
	const updates = 200_000
	for _, c := range benchmarkRuns {
		measure := func(name string, play func(*Run)) {
			b.Run(c.name+"/"+name, func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					r := open(b, c.link)
					b.StartTimer()
					play(r)
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*updates), "ns/update")
			})
		}
		measure("timeline", func(r *Run) {
			for r.Step() < updates {
				_, _ = r.Advance(updates-r.Step(), stopAfter(16))
			}
		})
		measure("bare", func(r *Run) { r.learner.clone().advance(updates, unknown, -1, nil) })
	}
}

// BenchmarkDrag is one frame of dragging one of 2,000 points with the SVM overlay on.
func BenchmarkDrag(b *testing.B) {
	for _, c := range []struct {
		name, link string
		overlay    func(*Run) (*sim.SVM, error)
	}{
		{"hard", "points=2000&step=50", func(r *Run) (*sim.SVM, error) {
			proof, err := r.Separation(nil)
			return &proof.SVM, err
		}},
		{"soft", "data=overlap&points=2000&step=50", func(r *Run) (*sim.SVM, error) { return r.SoftMargin(1, nil) }},
	} {
		b.Run(c.name, func(b *testing.B) {
			r := open(b, c.link)
			base, from := r.Script(), r.Points().Row(0)
			for frame := 0; b.Loop(); frame++ {
				check(b, r.SetScript(base.Edit(50, MovePoint(0, []float64{from[0] + float64(frame%50)/100, from[1]})), 50, nil))
				_, err := c.overlay(r)
				check(b, err)
				r.Verdict()
			}
		})
	}
}

func BenchmarkParse(b *testing.B) {
	large, err := NewScript(Settings{}, noisyPoints(100_000, 2)).Saved(nil)
	check(b, err)
	for _, c := range []struct{ name, text string }{
		{"settings", "#data=xor&model=mlp&hidden=4,2&step=120"},
		{"1000-rows", linkOf(b, NewScript(Settings{}, noisyPoints(1000, 2)))},
		{"100000-rows", large},
	} {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				parse(b, c.text)
			}
		})
	}
}

// BenchmarkDigitsFrame is the work of a frame that makes one update and shows its fit.
func BenchmarkDigitsFrame(b *testing.B) {
	for _, model := range []string{"model=mlp", "model=mlp&hidden=128&batch=10", "model=multiclass", "classes=3,8"} {
		b.Run(model, func(b *testing.B) {
			r := open(b, "data=digits&step=500&"+model)
			b.ReportAllocs()
			for b.Loop() {
				check(b, r.Seek(500+(r.Step()+1)%500, nil))
				_, _ = r.Metrics(), r.Hint()
			}
		})
	}
}
