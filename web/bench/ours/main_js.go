//go:build js

// Command ours is this project's side of the benchmarks in web/bench: it hands the page the same
// jobs that peers.js builds from convnetjs and tfjs.
package main

import (
	"math/rand/v2"
	"slices"
	"syscall/js"

	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

func main() {
	dataset.FetchDigits = func(sim.Pace) ([]byte, error) {
		fetched := js.Global().Get("digitsFile")
		file := make([]byte, fetched.Length())
		js.CopyBytesToGo(file, fetched)
		return file, nil
	}
	js.Global().Set("ours", map[string]any{
		"training": function(training),
		"digits":   function(digits),
		"reading":  function(reading),
		"regions":  function(regions),
		"timeline": function(timeline),
		"seek":     function(seek),
		"solve":    function(solve),
		"repeat":   function(repeat),
	})
	select {}
}

func function(f func(js.Value) any) js.Func {
	return js.FuncOf(func(_ js.Value, args []js.Value) any { return f(args[0]) })
}

// training returns a function that trains on so many samples.
func training(job js.Value) any {
	data := sim.Data{Dim: 2, X: numbers(job.Get("points")), Outputs: 1, Y: numbers(job.Get("labels"))}
	return descent(job, data, sim.CrossEntropy)
}

// digits returns the first so many training pictures of the built-in digits, as bytes, and their classes.
func digits(count js.Value) any {
	data := firstDigits(count.Int())
	var pixels []byte
	var labels []any
	for i := range data.Len() {
		pixels, labels = data.AppendPixels(pixels, i), append(labels, slices.Index(data.Target(i), 1))
	}
	array := js.Global().Get("Uint8Array").New(len(pixels))
	js.CopyBytesToJS(array, pixels)
	return map[string]any{"pixels": array, "labels": labels}
}

func firstDigits(count int) sim.Data { return open("data=digits&model=mlp").Train().Pick(upTo(count)) }

// reading is training on digits.
func reading(job js.Value) any {
	return descent(job, firstDigits(job.Get("labels").Length()), sim.SoftmaxCrossEntropy)
}

func descent(job js.Value, data sim.Data, loss sim.Loss) any {
	trainer := sim.NewTrainer(network(job, loss), sim.Descent{Rate: job.Get("rate").Float()})
	batch, next, rows := job.Get("batch").Int(), 0, upTo(data.Len())
	if batch == 1 {
		return function(func(samples js.Value) any {
			for left := samples.Int(); left > 0; {
				some := rows[next:min(next+left, len(rows))]
				must(trainer.UpdateEach(data, some))
				left -= len(some)
				next = (next + len(some)) % len(rows)
			}
			return nil
		})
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

func upTo(count int) []int {
	rows := make([]int, count)
	for i := range rows {
		rows[i] = i
	}
	return rows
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

// repeat trains a link's repeats, and returns their mean number of updates.
func repeat(link js.Value) any {
	r := open(link.String())
	repeats := r.Repeats(r.Script().Settings())
	trials, err := repeats.TryAll(1, nil)
	must(err)
	return repeats.Summary(trials).Updates.Mean
}

func open(link string) *run.Run {
	script, err := run.Parse(link, nil)
	must(err)
	r, err := run.Open(script, nil)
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

func network(job js.Value, loss sim.Loss) *sim.Network {
	var sizes []int
	for _, size := range numbers(job.Get("sizes")) {
		sizes = append(sizes, int(size))
	}
	named := func(f sim.Activation) bool { return f.String() == job.Get("activation").String() }
	net := sim.NewNetwork(sizes, sim.Activations[slices.IndexFunc(sim.Activations, named)], loss)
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
