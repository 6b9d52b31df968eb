package app

import (
	"time"

	"perceptronlab/internal/lab"
)

// tour plays by itself until someone touches the app. The zero value is not running.
type tour struct {
	loan       *lab.Loan
	next       int
	left       time.Duration
	presenting bool // before it began
}

// tourScenes lists the tour's scenes. Each has a caption, "demo.<name>".
var tourScenes = []struct {
	name, link string
	seconds    int
}{
	{"opening", "points=22&points-seed=21973&figure=neuron", 9},
	{"textbook", "data=textbook&speed=explain&figure=update", 19},
	{"margin", "data=outlier&show=svm,fan&figure=progress", 10},
	{"xor", "data=xor&speed=slow&figure=update", 9},
	{"kernel", "data=circle&model=kernel&speed=slow&figure=progress", 11},
	{"network", "data=xor&model=mlp&figure=network", 11},
	{"hidden", "data=circle&model=mlp&hidden=3&optimizer=adam&rate=0.03&batch=10&figure=hidden", 12},
	{"spiral", "data=spiral&model=mlp&hidden=16,16&activation=relu&optimizer=adam&batch=100&rate=0.02&figure=progress", 16},
}

func (a *App) touring() bool { return a.tour.loan != nil }

func (a *App) startTour() {
	a.CloseSheet()
	a.tour = tour{loan: a.Lab.Lend(), presenting: a.Lab.View().Bool("present")}
	a.Host.SetFullscreen(true)
}

func (a *App) stopTour() {
	ended := a.tour
	a.tour = tour{}
	a.caption = ""
	ended.loan.End()
	a.Host.SetFullscreen(ended.presenting)
}

func (a *App) tickTour(elapsed time.Duration) {
	t := &a.tour
	t.left -= elapsed
	if !a.touring() || t.left > 0 {
		return
	}
	next := tourScenes[t.next]
	t.next = (t.next + 1) % len(tourScenes)
	t.left = time.Duration(next.seconds) * time.Second
	t.loan.Play(next.link+"&present=true", func() {
		a.Dismiss()
		a.caption = "demo." + next.name
	})
}
