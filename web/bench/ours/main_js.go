//go:build js

// Command ours is this project's side of the benchmarks in web/bench: it hands the page the same
// jobs that peers.js builds from convnetjs and tfjs.
package main

import (
	"math/rand/v2"
	"slices"
	"syscall/js"

	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

func main() {
	js.Global().Set("ours", map[string]any{
		"training": function(training),
		"regions":  function(regions),
		"timeline": function(timeline),
		"seek":     function(seek),
		"solve":    function(solve),
	})
	select {}
}

func function(f func(js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args[0]) })
}

// training returns a function that trains on so many samples.
func training(job js.Value) any {
	data := sim.Data{Dim: 2, X: numbers(job.Get("points")), Outputs: 1, Y: numbers(job.Get("labels"))}
	trainer := sim.NewTrainer(network(job), sim.Descent{Rate: job.Get("rate").Float()})
	batch, next := job.Get("batch").Int(), 0
	rows := make([]int, data.Len())
	for i := range rows {
		rows[i] = i
	}
	return function(func(samples js.Value) any {
		for range samples.Int() / batch {
			must(trainer.Update(data, rows[next:next+batch], nil))
			if next += batch; next == len(rows) {
				next = 0
			}
		}
		return nil
	})
}

// timeline is training as Turbo and links do it: shuffled, with checkpoints and history.
func timeline(job js.Value) any {
	r, batch := open(job.Get("link").String()), job.Get("batch").Int()
	return function(func(samples js.Value) any {
		want := r.Step() + samples.Int()/batch
		must(r.Seek(want, nil))
		if r.Step() != want {
			panic("the run ended early")
		}
		return nil
	})
}

// seek returns a function that goes to a step of a run.
func seek(link js.Value) any {
	r := open(link.String())
	return function(func(step js.Value) any {
		must(r.Seek(step.Int(), nil))
		return r.Step()
	})
}

// solve trains until the test accuracy is 99%, and reports whether it got there in 50,000 updates.
func solve(link js.Value) any {
	for r := open(link.String()); r.Step() < 50_000 && !r.Ended(); {
		must(r.Seek(r.Step()+200, nil))
		if r.Metrics().Test.Accuracy() >= 0.99 {
			return true
		}
	}
	return false
}

func open(link string) *run.Run {
	script, err := run.Parse(link, nil)
	must(err)
	r, err := run.New(script, nil)
	must(err)
	return r
}

// regions returns a function that evaluates the whole grid so many times. The network has learnt
// two spirals first: a long boundary is the hard case for refining.
func regions(job js.Value) any {
	r := open("data=spiral&model=mlp&optimizer=adam&rate=0.005&batch=10&" + job.Get("shape").String())
	must(r.Seek(3000, nil))
	net, side := r.Network(), job.Get("side").Int()
	grid := sim.Grid{Axes: [2]int{0, 1}, First: sim.Point{X: -6.5, Y: -6.5}, Last: sim.Point{X: 6.5, Y: 6.5}, Cols: side, Rows: side}
	var surveyor sim.Surveyor
	return function(func(times js.Value) any {
		for range times.Int() {
			surveyor.Logits(net, sim.InputMap{}, grid, nil)
		}
		return nil
	})
}

func network(job js.Value) *sim.Network {
	var sizes []int
	for _, size := range numbers(job.Get("sizes")) {
		sizes = append(sizes, int(size))
	}
	named := func(f sim.Activation) bool { return f.String() == job.Get("activation").String() }
	net := sim.NewNetwork(sizes, sim.Activations[slices.IndexFunc(sim.Activations, named)], sim.CrossEntropy)
	net.Initialise(sim.InitRandom, rand.New(rand.NewPCG(1, 1)))
	return net
}

func numbers(array js.Value) []float64 {
	values := make([]float64, array.Length())
	for i := range values {
		values[i] = array.Index(i).Float()
	}
	return values
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
